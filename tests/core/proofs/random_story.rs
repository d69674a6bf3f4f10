//! Small random stories, with flags, clamping, chance, tracks and loops.

use std::fmt::Write;

use fastrand::Rng;

/// The three scores in play, and then satisfaction.
pub const MEASURES: [&str; 4] = ["finance", "ethics", "time-management", "satisfaction"];
pub const TIME: usize = 2;

#[derive(Clone, Copy, Debug)]
pub enum Term {
    Flag(u8, bool),
    AtLeast(usize, i32),
    Below(usize, i32),
}

pub type Condition = Vec<Vec<Term>>;

#[derive(Clone, Debug)]
pub struct Change {
    pub effects: [i32; 3],
    pub write: Option<(u8, bool)>,
    pub next: usize,
}

#[derive(Debug)]
pub enum Kind {
    Scene([Change; 3]),
    Event(Change),
    /// Condition, whether there is a chance, and target.
    Fork(Vec<(Option<Condition>, bool, usize)>),
    Tracks([usize; 3], i32, i32),
    Ending,
}

#[derive(Debug)]
pub struct Node {
    pub kind: Kind,
    pub assumes: Option<Condition>,
    /// The `if` of its second text.
    pub text: Option<Condition>,
}

pub struct RandomStory {
    pub nodes: Vec<Node>,
    /// Score, least, most and weight.
    pub targets: Vec<(usize, i32, i32, i32)>,
    pub tolerance: i32,
    /// Whether anything reads a score that visits move.
    pub reads_time: bool,
}

/// The lines of the file on which things stand.
#[derive(Default)]
pub struct Lines {
    pub nodes: Vec<usize>,
    pub texts: Vec<usize>,
    /// The first route of each fork.
    pub routes: Vec<usize>,
}

struct Author {
    random: Rng,
    size: usize,
    loops: bool,
    reads_time: bool,
}

impl RandomStory {
    pub fn new(seed: u64) -> Self {
        let mut random = Rng::with_seed(seed);
        let mut author = Author {
            size: random.usize(5..11),
            loops: random.bool(),
            reads_time: random.bool(),
            random,
        };
        let nodes = (0..author.size).map(|index| author.node(index)).collect();
        let Author { mut random, reads_time, .. } = author;
        let second = if reads_time { TIME } else { 1 };
        let mut targets =
            vec![(0, 70, 100, 2), (second, random.i32(0..60), random.i32(60..=100), 1)];
        targets.truncate(random.usize(1..=2));
        Self { nodes, targets, tolerance: random.i32(20..70), reads_time }
    }

    pub fn xml(&self) -> (String, Lines) {
        let mut xml = format!(
            "<scenario format='1' id='tale' start='n0'><title>T</title><client name='C' tolerance='{}'>",
            self.tolerance
        );
        for (score, least, most, weight) in &self.targets {
            write!(
                xml,
                "<target category='{}' at-least='{least}' at-most='{most}' weight='{weight}'/>",
                MEASURES[*score]
            )
            .unwrap();
        }
        xml += "</client>\n";
        let mut lines = Lines::default();
        for (index, node) in self.nodes.iter().enumerate() {
            let line = xml.lines().count() + 1;
            lines.nodes.push(line);
            lines.texts.push(line + 1);
            lines.routes.push(line + 1);
            let head = format!("id='n{index}'{}", attribute("assumes", &node.assumes));
            let texts = format!(
                "<text>at {index}</text>\n<text{}>if {index}</text>",
                attribute("if", &node.text)
            );
            xml += &match &node.kind {
                Kind::Scene(changes) => {
                    let choice = |(change, id): (&Change, char)| {
                        format!(
                            "<choice id='{id}'{}><label>L</label>{}</choice>",
                            change.attributes(),
                            change.element()
                        )
                    };
                    format!(
                        "<scene {head}>{texts}{}</scene>\n",
                        changes.iter().zip('a'..).map(choice).collect::<String>()
                    )
                }
                Kind::Event(change) => {
                    format!(
                        "<event {head}{}>{texts}{}</event>\n",
                        change.attributes(),
                        change.element()
                    )
                }
                Kind::Fork(routes) => {
                    let route = |(test, chance, to): &(_, bool, _)| {
                        format!(
                            "<route to='n{to}'{}{}/>\n",
                            attribute("if", test),
                            if *chance { " chance='50'" } else { "" }
                        )
                    };
                    format!(
                        "<fork {head}>\n{}</fork>\n",
                        routes.iter().map(route).collect::<String>()
                    )
                }
                Kind::Tracks([low, middle, high], from, up) => {
                    format!(
                        "<tracks {head} low='n{low}' middle='n{middle}' high='n{high}' middle-from='{from}' high-from='{up}'/>\n"
                    )
                }
                Kind::Ending => format!("<ending {head} title='E'>{texts}</ending>\n"),
            };
        }
        (xml + "</scenario>", lines)
    }
}

impl Change {
    fn attributes(&self) -> String {
        let write = self
            .write
            .map(|(flag, set)| format!(" {}='f{flag}'", if set { "sets" } else { "clears" }));
        format!(" next='n{}'{}", self.next, write.unwrap_or_default())
    }

    fn element(&self) -> String {
        format!(
            "<effects {}/>",
            MEASURES
                .iter()
                .zip(self.effects)
                .map(|(name, amount)| format!("{name}='{amount}' "))
                .collect::<String>()
        )
    }
}

fn attribute(name: &str, condition: &Option<Condition>) -> String {
    let term = |term: &Term| match *term {
        Term::Flag(flag, set) => format!("{}f{flag}", if set { "" } else { "not " }),
        Term::AtLeast(measure, bound) => format!("{} at-least {bound}", MEASURES[measure]),
        Term::Below(measure, bound) => format!("{} below {bound}", MEASURES[measure]),
    };
    let all = |terms: &Vec<Term>| terms.iter().map(term).collect::<Vec<_>>().join(" and ");
    condition.as_ref().map_or(String::new(), |any| {
        format!(" {name}='{}'", any.iter().map(all).collect::<Vec<_>>().join(" or "))
    })
}

impl Author {
    fn node(&mut self, index: usize) -> Node {
        let kind = match self.random.u8(..10) {
            _ if index + 2 >= self.size => Kind::Ending,
            0..5 => Kind::Scene([(); 3].map(|()| self.change(index))),
            5 => Kind::Event(self.change(index)),
            6..9 => {
                let mut routes: Vec<_> =
                    (0..self.random.u8(1..4)).map(|_| self.route(index)).collect();
                routes.push((None, false, self.link(index)));
                Kind::Fork(routes)
            }
            _ => Kind::Tracks(
                [(); 3].map(|()| self.link(index)),
                self.random.i32(1..60),
                self.random.i32(60..=100),
            ),
        };
        let shown = !matches!(kind, Kind::Fork(_) | Kind::Tracks(..));
        let assumes = (shown && self.random.u8(..3) == 0).then(|| self.condition());
        Node { kind, assumes, text: shown.then(|| self.condition()) }
    }

    fn route(&mut self, from: usize) -> (Option<Condition>, bool, usize) {
        let kind = self.random.u8(..5);
        ((kind != 0).then(|| self.condition()), kind < 2, self.link(from))
    }

    fn link(&mut self, from: usize) -> usize {
        match self.random.u8(..10) {
            0..4 if self.loops => self.random.usize(from.saturating_sub(2)..=from),
            0..8 => self.random.usize(from + 1..(from + 3).min(self.size)),
            _ => self.random.usize(from + 1..self.size),
        }
    }

    fn change(&mut self, from: usize) -> Change {
        let effects = [(); 3].map(|()| [0, 0, 0, 25, -25, 50, -75][self.random.usize(..7)]);
        Change {
            effects,
            write: self.random.bool().then(|| (self.random.u8(..3), self.random.u8(..4) > 0)),
            next: self.link(from),
        }
    }

    fn condition(&mut self) -> Condition {
        (0..self.random.u8(1..3))
            .map(|_| (0..self.random.u8(1..3)).map(|_| self.term()).collect())
            .collect()
    }

    fn term(&mut self) -> Term {
        let measure = [0, 1, 3, if self.reads_time { TIME } else { 0 }][self.random.usize(..4)];
        // Near a value that scores take, so that a visit can tip it.
        let bound = (25 * self.random.i32(0..5) + self.random.i32(-7..8)).clamp(0, 100);
        match self.random.u8(..4) {
            0 => Term::AtLeast(measure, bound),
            1 => Term::Below(measure, bound),
            _ => Term::Flag(self.random.u8(..3), self.random.bool()),
        }
    }
}
