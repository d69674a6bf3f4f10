//! The rules of `docs/format.md`, written apart from the engine. The engine takes one input at a
//! time; this lists every whole way through a node.

use super::story::{
    COUNTERS, Change, Condition, FLAGS, Guard, Kind, Line, Node, Number, Route, SATISFACTION,
    Scene, Story, Visit,
};

/// On arrival at a node, after any random visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub node: usize,
    pub scores: [i32; 3],
    pub flags: [bool; FLAGS],
    pub counters: [i32; COUNTERS],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Move {
    Talk,
    Ignore,
    Read(usize),
    Choose(usize),
}

/// One way through a node.
#[derive(Clone)]
pub struct Way {
    pub moves: Vec<Move>,
    pub rolls: Vec<bool>,
    /// For the random player.
    pub probability: f64,
    /// The choices that could be taken.
    pub offered: Vec<usize>,
    /// Every element that was shown, offered, taken or applied.
    pub happened: Vec<Line>,
    /// The node's texts and the choice's outcome, in order.
    pub shown: Vec<Line>,
    pub breaks_assumption: bool,
    /// At an ending, the state stays as it is.
    pub state: State,
}

impl Move {
    pub fn word(self) -> String {
        match self {
            Self::Talk => "visit:talk".into(),
            Self::Ignore => "visit:ignore".into(),
            Self::Read(exhibit) => format!("read:x{exhibit}"),
            Self::Choose(choice) => char::from(b'a' + choice as u8).into(),
        }
    }

    pub fn parse(word: &str) -> Self {
        let all = (0..5).flat_map(|index| [Self::Read(index), Self::Choose(index)]);
        all.chain([Self::Talk, Self::Ignore]).find(|one| one.word() == word).unwrap()
    }
}

impl Story {
    pub fn start(&self) -> State {
        let start = |index: usize| self.counters.get(index).map_or(0, |counter| counter.start);
        State { node: 0, scores: [50; 3], flags: [false; FLAGS], counters: [0, 1].map(start) }
    }

    pub fn is_ending(&self, state: &State) -> bool {
        matches!(self.nodes[state.node].kind, Kind::Ending)
    }

    pub fn read(&self, state: &State, measure: usize) -> i32 {
        if measure != SATISFACTION {
            return state.scores[measure];
        }
        let (mut marks, mut full) = (0, 0);
        for target in &self.targets {
            let score = state.scores[target.score];
            let miss = (score - score.clamp(target.least, target.most)).abs();
            marks += target.weight * (self.tolerance - miss).max(0);
            full += target.weight * self.tolerance;
        }
        (100.0 * f64::from(marks) / f64::from(full) + 0.5) as i32
    }

    fn holds(&self, state: &State, condition: &Condition) -> bool {
        let value = |number: &Number| match *number {
            Number::Measure(measure) => self.read(state, measure),
            Number::Counter(counter) => state.counters[counter],
        };
        match condition {
            Condition::Flag(flag) => state.flags[*flag],
            Condition::AtLeast(number, bound) => value(number) >= *bound,
            Condition::Below(number, bound) => value(number) < *bound,
            Condition::Not(inner) => !self.holds(state, inner),
            Condition::And(parts) => parts.iter().all(|part| self.holds(state, part)),
            Condition::Or(parts) => parts.iter().any(|part| self.holds(state, part)),
        }
    }

    fn allows(&self, state: &State, guard: &Guard) -> bool {
        guard.condition.as_ref().is_none_or(|condition| self.holds(state, condition))
    }

    /// Whether the element's `if` holds at this point of `way`. If so, it has happened.
    fn judge(&self, way: &mut Way, guard: &Guard) -> bool {
        let allowed = self.allows(&way.state, guard);
        way.happened.extend(allowed.then_some(guard.line));
        allowed
    }

    pub fn written_visit<'a>(&self, state: &State, scene: &'a Scene) -> Option<&'a Visit> {
        scene.visits.iter().find(|visit| self.allows(state, &visit.guard))
    }

    pub fn ways(&self, state: &State) -> Vec<Way> {
        let node = &self.nodes[state.node];
        let mut way = Way {
            moves: Vec::new(),
            rolls: Vec::new(),
            probability: 1.0,
            offered: Vec::new(),
            happened: vec![node.line],
            shown: Vec::new(),
            breaks_assumption: false,
            state: *state,
        };
        match &node.kind {
            Kind::Scene(scene) => {
                let mut ways = Vec::new();
                for mut answered in self.answers(way, scene) {
                    self.show(&mut answered, node);
                    for read in self.readings(answered, scene) {
                        ways.extend(self.choices(read, scene));
                    }
                }
                return ways;
            }
            Kind::Fork(routes) => return self.routes(way, routes),
            Kind::Event { change, next } => {
                self.show(&mut way, node);
                self.apply(&mut way, change);
                way.state.node = *next;
            }
            Kind::Tracks { to: [low, middle, high], middle_from, high_from } => {
                way.state.node = match self.read(state, SATISFACTION) {
                    satisfaction if satisfaction >= *high_from => *high,
                    satisfaction if satisfaction >= *middle_from => *middle,
                    _ => *low,
                };
            }
            Kind::Ending => self.show(&mut way, node),
        }
        vec![way]
    }

    fn show(&self, way: &mut Way, node: &Node) {
        way.breaks_assumption =
            node.assumes.as_ref().is_some_and(|assumes| !self.holds(&way.state, assumes));
        for text in &node.texts {
            if self.judge(way, text) {
                way.shown.push(text.line);
            }
        }
    }

    fn answers(&self, arrived: Way, scene: &Scene) -> Vec<Way> {
        let Some(visit) = self.written_visit(&arrived.state, scene) else { return vec![arrived] };
        let mut ways = Vec::new();
        for (answer, reply) in [(Move::Talk, &visit.talk), (Move::Ignore, &visit.ignore)] {
            let mut way = arrived.clone();
            way.moves.push(answer);
            way.probability /= 2.0;
            way.happened.push(visit.guard.line);
            self.judge(&mut way, &reply.text);
            self.apply(&mut way, &reply.change);
            ways.push(way);
        }
        ways
    }

    /// One way for each set of exhibits read.
    fn readings(&self, mut shown: Way, scene: &Scene) -> Vec<Way> {
        let mut readable = Vec::new();
        for (index, exhibit) in scene.exhibits.iter().enumerate() {
            if self.judge(&mut shown, &exhibit.guard) {
                self.judge(&mut shown, &exhibit.text);
                readable.extend(exhibit.sets.map(|flag| (index, flag)));
            }
        }
        let sets = 1u8 << readable.len();
        shown.probability /= f64::from(sets);
        let mut ways = vec![shown; sets.into()];
        for (set, way) in ways.iter_mut().enumerate() {
            for (bit, &(exhibit, flag)) in readable.iter().enumerate() {
                if set >> bit & 1 == 1 {
                    way.moves.push(Move::Read(exhibit));
                    way.state.flags[flag] = true;
                }
            }
        }
        ways
    }

    fn choices(&self, mut read: Way, scene: &Scene) -> Vec<Way> {
        let holds = |&index: &usize| self.allows(&read.state, &scene.choices[index].guard);
        read.offered = (0..scene.choices.len()).filter(holds).take(3).collect();
        read.probability /= read.offered.len() as f64;
        let mut ways = Vec::new();
        for &index in &read.offered {
            let (mut way, choice) = (read.clone(), &scene.choices[index]);
            way.moves.push(Move::Choose(index));
            way.happened.push(choice.guard.line);
            if let Some(outcome) = &choice.outcome
                && self.judge(&mut way, outcome)
            {
                way.shown.push(outcome.line);
            }
            self.apply(&mut way, &choice.change);
            way.state.node = choice.next;
            ways.push(way);
        }
        ways
    }

    fn routes(&self, mut missed: Way, routes: &[Route]) -> Vec<Way> {
        let mut ways = Vec::new();
        for route in routes {
            let mut way = missed.clone();
            if !self.judge(&mut way, &route.guard) {
                continue;
            }
            way.state.node = route.to;
            if let Some(flag) = route.sets {
                way.state.flags[flag] = true;
            }
            let Some(chance) = route.chance else {
                ways.push(way);
                break;
            };
            way.rolls.push(true);
            way.probability *= f64::from(chance) / 100.0;
            missed.rolls.push(false);
            missed.probability -= way.probability;
            ways.push(way);
        }
        ways
    }

    fn apply(&self, way: &mut Way, change: &Change) {
        let mut scores = way.state.scores;
        for (guard, amounts) in &change.effects {
            if self.judge(way, guard) {
                scores = [0, 1, 2].map(|score| scores[score] + amounts[score]);
            }
        }
        let state = &mut way.state;
        state.scores = scores.map(|score| score.clamp(0, 100));
        for (index, counter) in self.counters.iter().enumerate() {
            let mentions = |list: &[usize]| list.iter().filter(|&&one| one == index).count() as i32;
            let sum = state.counters[index] + mentions(&change.raises) - mentions(&change.lowers);
            state.counters[index] = sum.clamp(0, counter.most);
        }
        if let Some(flag) = change.sets {
            state.flags[flag] = true;
        }
        if let Some(flag) = change.clears {
            state.flags[flag] = false;
        }
    }
}
