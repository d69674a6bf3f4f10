//! Small random stories, with flags, clamping, chance, tracks and loops. Two in three also have
//! counters, offers, conditional effects, readings, written visits and facts.

use fastrand::Rng;

use super::story::{
    COUNTERS, Change, Choice, Condition, Counter, Element, Exhibit, FLAGS, Guard, Kind, Line,
    MEASURES, Node, Number, Reply, Route, SATISFACTION, Scene, Story, TIME, Target, Visit,
};

pub fn random_story(seed: u64) -> Story {
    let mut random = Rng::with_seed(seed);
    let mut author = Author {
        story: Story { reads_time: random.bool(), ..Story::default() },
        lines: 0,
        size: random.usize(5..11),
        loops: random.bool(),
        remembers: !seed.is_multiple_of(3),
        random_visits: true,
        random,
    };
    author.opening();
    for index in 0..author.size {
        let node = author.node(index);
        author.story.nodes.push(node);
    }
    author.write("</scenario>");
    author.story
}

/// Writes the file and the model side by side.
struct Author {
    story: Story,
    lines: Line,
    random: Rng,
    size: usize,
    loops: bool,
    remembers: bool,
    random_visits: bool,
}

impl Author {
    fn write(&mut self, line: &str) -> Line {
        self.story.xml += line;
        self.story.xml.push('\n');
        self.lines += 1;
        self.lines
    }

    /// Writes an opening tag with this `if`, followed by `rest`.
    fn open(
        &mut self,
        name: &'static str,
        within: Option<Line>,
        condition: Option<Condition>,
        rest: &str,
    ) -> Guard {
        let line = self.write(&format!("<{name}{}{rest}", attribute("if", &condition)));
        self.story.elements.push(Element { line, name, within });
        Guard { line, condition }
    }

    fn one_in(&mut self, times: u8) -> bool {
        self.random.u8(..times) == 0
    }

    /// Whether to use a part of the format that only a story that remembers has.
    fn adds(&mut self, one_in: u8) -> bool {
        self.remembers && self.one_in(one_in)
    }

    fn opening(&mut self) {
        self.random_visits = !self.adds(4);
        let visits = if self.random_visits { "" } else { " visits='no'" };
        self.write(&format!("<scenario format='1' id='tale' start='n0'{visits}><title>T</title>"));
        self.story.tolerance = self.random.i32(20..70);
        self.write(&format!("<client name='C' tolerance='{}'>", self.story.tolerance));
        let second = Target {
            score: if self.story.reads_time { TIME } else { 1 },
            least: self.random.i32(0..60),
            most: self.random.i32(60..=100),
            weight: 1,
        };
        let targets = [Target { score: 0, least: 70, most: 100, weight: 2 }, second];
        for target in targets.into_iter().take(self.random.usize(1..=2)) {
            let Target { score, least, most, weight } = target;
            let range = format!("at-least='{least}' at-most='{most}'");
            let category = MEASURES[score];
            self.write(&format!("<target category='{category}' {range} weight='{weight}'/>"));
            self.story.targets.push(target);
        }
        self.write("</client><person id='ilse' name='Ilse'/>");
        for counter in 0..if self.remembers { COUNTERS } else { 0 } {
            let most = self.random.i32(1..=3);
            let start = self.random.i32(0..=most);
            self.write(&format!("<counter id='c{counter}' start='{start}' most='{most}'/>"));
            self.story.counters.push(Counter { start, most });
        }
    }

    fn node(&mut self, index: usize) -> Node {
        match self.random.u8(..10) {
            _ if index + 2 >= self.size => {
                let node = self.heading("ending", index, " title='E'");
                self.write("</ending>");
                node
            }
            0..5 => self.scene(index),
            5 => {
                let (mut change, next) = (self.change(), self.link(index));
                let rest = format!(" next='n{next}'{}", change_attributes(&change));
                let node = self.heading("event", index, &rest);
                self.effects(&mut change, node.line);
                self.write("</event>");
                Node { kind: Kind::Event { change, next }, ..node }
            }
            6..9 => self.fork(index),
            _ => {
                let to = [(); 3].map(|()| self.link(index));
                let (middle_from, high_from) = (self.random.i32(1..60), self.random.i32(60..=100));
                let [low, middle, high] = to;
                let rest = format!(
                    " id='n{index}' low='n{low}' middle='n{middle}' high='n{high}' \
                     middle-from='{middle_from}' high-from='{high_from}'/>"
                );
                let line = self.open("tracks", None, None, &rest).line;
                let kind = Kind::Tracks { to, middle_from, high_from };
                Node { line, kind, assumes: None, texts: Vec::new() }
            }
        }
    }

    /// Opens a node that is shown, and writes its texts. The caller replaces its kind.
    fn heading(&mut self, name: &'static str, index: usize, attributes: &str) -> Node {
        let assumes = self.condition_once_in(3);
        let rest = format!(" id='n{index}'{}{attributes}>", attribute("assumes", &assumes));
        let line = self.open(name, None, None, &rest).line;
        let condition = self.condition_once_in(1);
        let texts = vec![self.text("text", line, None), self.text("text", line, condition)];
        Node { line, kind: Kind::Ending, assumes, texts }
    }

    fn text(&mut self, name: &'static str, within: Line, condition: Option<Condition>) -> Guard {
        self.open(name, Some(within), condition, &format!(">{}</{name}>", self.lines + 1))
    }

    fn scene(&mut self, index: usize) -> Node {
        let own_rule = self.adds(4).then(|| self.random.bool());
        let rule = own_rule.map_or("", |yes| if yes { " visits='yes'" } else { " visits='no'" });
        let node = self.heading("scene", index, rule);
        let mut scene = Scene {
            random_visits: own_rule.unwrap_or(self.random_visits),
            visits: Vec::new(),
            exhibits: Vec::new(),
            choices: Vec::new(),
        };
        while scene.visits.len() < 2 && self.adds(3) {
            let visit = self.visit(node.line);
            let is_certain = visit.guard.condition.is_none();
            scene.visits.push(visit);
            if is_certain {
                break;
            }
        }
        while scene.exhibits.len() < 2 && self.adds(3) {
            scene.exhibits.push(self.exhibit(node.line, scene.exhibits.len()));
        }
        let has_offers = self.adds(2);
        let count = if has_offers { self.random.usize(3..=5) } else { 3 };
        let (certain, mut without_if) = (self.random.usize(..count), 0);
        for (place, id) in (0..count).zip('a'..) {
            let has_if = has_offers && place != certain && !self.one_in(4);
            scene.choices.push(self.choice(index, node.line, id, has_if));
            without_if += usize::from(!has_if);
            if without_if == 3 {
                break;
            }
        }
        self.write("</scene>");
        Node { kind: Kind::Scene(scene), ..node }
    }

    fn visit(&mut self, scene: Line) -> Visit {
        let condition = (!self.one_in(4)).then(|| self.condition(1));
        let who = if self.random.bool() { "ilse" } else { "gus" };
        let rest = format!(" who='{who}' pose='help'><opening>O</opening>");
        let guard = self.open("visit", Some(scene), condition, &rest);
        let [talk, ignore] = ["talk", "ignore"].map(|name| {
            let mut change = self.change();
            self.write(&format!("<{name}{}>", change_attributes(&change)));
            let condition = self.condition_once_in(2);
            let text = self.text("text", guard.line, condition);
            self.effects(&mut change, guard.line);
            self.write(&format!("</{name}>"));
            Reply { text, change }
        });
        self.write("</visit>");
        Visit { guard, talk, ignore }
    }

    fn exhibit(&mut self, scene: Line, index: usize) -> Exhibit {
        let sets = (!self.one_in(4)).then(|| self.random.usize(..FLAGS));
        let rest = format!(" id='x{index}' title='X'{}>", flag_attribute("sets", sets));
        let condition = self.condition_once_in(2);
        let guard = self.open("exhibit", Some(scene), condition, &rest);
        let condition = self.condition_once_in(2);
        let text = self.text("text", guard.line, condition);
        self.write("</exhibit>");
        Exhibit { guard, text, sets }
    }

    fn choice(&mut self, from: usize, scene: Line, id: char, has_if: bool) -> Choice {
        let (mut change, next) = (self.change(), self.link(from));
        let attributes = change_attributes(&change);
        let rest = format!(" id='{id}' next='n{next}'{attributes}><label>L</label>");
        let condition = has_if.then(|| self.condition(1));
        let guard = self.open("choice", Some(scene), condition, &rest);
        let outcome = self.condition_once_in(4);
        let outcome = outcome.map(|condition| self.text("outcome", guard.line, Some(condition)));
        self.effects(&mut change, guard.line);
        self.write("</choice>");
        Choice { guard, outcome, change, next }
    }

    fn fork(&mut self, index: usize) -> Node {
        let is_facts = self.adds(3);
        let kind = if is_facts { " kind='facts'" } else { "" };
        let line = self.open("fork", None, None, &format!(" id='n{index}'{kind}>")).line;
        let mut routes = Vec::new();
        for left in (0..self.random.u8(2..5)).rev() {
            let style = self.random.u8(..5);
            let condition = (left > 0 && style != 0).then(|| self.condition(2));
            let chance = (left > 0 && style < 2).then(|| self.random.u8(10..=90));
            let (sets, to) = (self.adds(3).then(|| self.random.usize(..FLAGS)), self.link(index));
            let rest = format!(
                " to='n{to}'{}{}{}/>",
                chance.map_or(String::new(), |chance| format!(" chance='{chance}'")),
                flag_attribute("sets", sets),
                if is_facts { " fact='It is so.'" } else { "" }
            );
            let guard = self.open("route", Some(line), condition, &rest);
            routes.push(Route { guard, chance, sets, to });
        }
        self.write("</fork>");
        Node { line, kind: Kind::Fork(routes), assumes: None, texts: Vec::new() }
    }

    fn link(&mut self, from: usize) -> usize {
        match self.random.u8(..10) {
            0..4 if self.loops => self.random.usize(from.saturating_sub(2)..=from),
            0..8 => self.random.usize(from + 1..(from + 3).min(self.size)),
            _ => self.random.usize(from + 1..self.size),
        }
    }

    /// All but its effects, which are written after the opening tag.
    fn change(&mut self) -> Change {
        let mut change = Change::default();
        match self.random.u8(..8) {
            0..3 => change.sets = Some(self.random.usize(..FLAGS)),
            3 => change.clears = Some(self.random.usize(..FLAGS)),
            _ => {}
        }
        for mentions in [&mut change.raises, &mut change.lowers] {
            while self.adds(3) {
                mentions.push(self.random.usize(..COUNTERS));
            }
        }
        change
    }

    fn effects(&mut self, change: &mut Change, within: Line) {
        let mut condition = None;
        loop {
            let amounts = [(); 3].map(|()| [0, 0, 0, 25, -25, 50, -75][self.random.usize(..7)]);
            let mut rest = String::new();
            for (name, amount) in MEASURES.iter().zip(amounts) {
                rest += &format!(" {name}='{amount}'");
            }
            let guard = self.open("effects", Some(within), condition, &(rest + "/>"));
            change.effects.push((guard, amounts));
            if !self.adds(5) {
                return;
            }
            condition = (!self.one_in(4)).then(|| self.condition(1));
        }
    }

    fn condition_once_in(&mut self, times: u8) -> Option<Condition> {
        self.one_in(times).then(|| self.condition(2))
    }

    fn condition(&mut self, depth: u8) -> Condition {
        if depth == 0 {
            return self.term();
        }
        match self.random.u8(..7) {
            0..2 => Condition::And(Box::new([(); 2].map(|()| self.condition(depth - 1)))),
            2..4 => Condition::Or(Box::new([(); 2].map(|()| self.condition(depth - 1)))),
            4 => Condition::Not(Box::new(self.condition(depth - 1))),
            _ => self.term(),
        }
    }

    fn term(&mut self) -> Condition {
        let (number, bound) = if self.adds(2) {
            let counter = self.random.usize(..COUNTERS);
            (Number::Counter(counter), self.random.i32(1..=self.story.counters[counter].most))
        } else {
            let last = if self.story.reads_time { TIME } else { 0 };
            let measure = [0, 1, SATISFACTION, last, last][self.random.usize(..5)];
            // Near a value that scores take, so that a random visit can tip it.
            let near = if self.random.bool() { 50 } else { 25 * self.random.i32(0..5) };
            let bound = near + self.random.i32(-7..8);
            (Number::Measure(measure), bound.clamp(0, 100))
        };
        let flag = Condition::Flag(self.random.usize(..FLAGS));
        match self.random.u8(..4) {
            0 => Condition::AtLeast(number, bound),
            1 => Condition::Below(number, bound),
            2 => flag,
            _ => Condition::Not(Box::new(flag)),
        }
    }
}

fn attribute(name: &str, condition: &Option<Condition>) -> String {
    condition.as_ref().map_or(String::new(), |test| format!(" {name}='{}'", test.in_words()))
}

fn flag_attribute(name: &str, flag: Option<usize>) -> String {
    flag.map_or(String::new(), |flag| format!(" {name}='f{flag}'"))
}

fn change_attributes(change: &Change) -> String {
    let mut attributes = flag_attribute("sets", change.sets);
    attributes += &flag_attribute("clears", change.clears);
    for (name, mentions) in [("raises", &change.raises), ("lowers", &change.lowers)] {
        if !mentions.is_empty() {
            let ids: Vec<_> = mentions.iter().map(|counter| format!("c{counter}")).collect();
            attributes += &format!(" {name}='{}'", ids.join(" "));
        }
    }
    attributes
}
