//! A story as the tests see it. Each element is known by its line in the file.

/// The three scores in play, and then satisfaction.
pub const MEASURES: [&str; 4] = ["finance", "ethics", "time-management", "satisfaction"];
pub const TIME: usize = 2;
pub const SATISFACTION: usize = 3;
pub const FLAGS: usize = 3;
pub const COUNTERS: usize = 2;

pub type Line = usize;

/// Node `i` has the id `ni`, flag `i` is `fi`, and counter `i` is `ci`.
#[derive(Default)]
pub struct Story {
    pub xml: String,
    pub nodes: Vec<Node>,
    pub targets: Vec<Target>,
    pub tolerance: i32,
    /// Empty, or [`COUNTERS`] of them.
    pub counters: Vec<Counter>,
    /// Whether anything reads a score that random visits move.
    pub reads_time: bool,
    pub elements: Vec<Element>,
}

/// Something that may never happen.
pub struct Element {
    pub line: Line,
    pub name: &'static str,
    /// The element that holds it. Lint reports only the outermost that never happens.
    pub within: Option<Line>,
}

pub struct Target {
    pub score: usize,
    pub least: i32,
    pub most: i32,
    pub weight: i32,
}

pub struct Counter {
    pub start: i32,
    pub most: i32,
}

pub enum Condition {
    Flag(usize),
    AtLeast(Number, i32),
    Below(Number, i32),
    Not(Box<Condition>),
    And(Box<[Condition; 2]>),
    Or(Box<[Condition; 2]>),
}

#[derive(Clone, Copy)]
pub enum Number {
    Measure(usize),
    Counter(usize),
}

/// An element and its `if`. A text's words are its line number.
pub struct Guard {
    pub line: Line,
    pub condition: Option<Condition>,
}

pub struct Node {
    pub line: Line,
    pub kind: Kind,
    pub assumes: Option<Condition>,
    pub texts: Vec<Guard>,
}

pub enum Kind {
    Scene(Scene),
    Event { change: Change, next: usize },
    Fork(Vec<Route>),
    Tracks { to: [usize; 3], middle_from: i32, high_from: i32 },
    Ending,
}

pub struct Scene {
    pub random_visits: bool,
    pub visits: Vec<Visit>,
    /// Exhibit `i` has the id `xi`.
    pub exhibits: Vec<Exhibit>,
    /// Their ids are `a`, `b` and so on.
    pub choices: Vec<Choice>,
}

pub struct Visit {
    pub guard: Guard,
    pub talk: Reply,
    pub ignore: Reply,
}

pub struct Reply {
    pub text: Guard,
    pub change: Change,
}

pub struct Exhibit {
    pub guard: Guard,
    pub text: Guard,
    pub sets: Option<usize>,
}

pub struct Choice {
    pub guard: Guard,
    pub outcome: Option<Guard>,
    pub change: Change,
    pub next: usize,
}

pub struct Route {
    pub guard: Guard,
    pub chance: Option<u8>,
    pub sets: Option<usize>,
    pub to: usize,
}

#[derive(Default)]
pub struct Change {
    pub effects: Vec<(Guard, [i32; 3])>,
    pub sets: Option<usize>,
    pub clears: Option<usize>,
    pub raises: Vec<usize>,
    pub lowers: Vec<usize>,
}

impl Element {
    /// The warning that it draws if it never happens.
    pub fn code(&self) -> &'static str {
        match self.name {
            "route" => "dead-route",
            _ if self.within.is_none() => "unreachable",
            _ => "dead-text",
        }
    }
}

impl Condition {
    /// With only the brackets that it needs.
    pub fn in_words(&self) -> String {
        let name = |number: &Number| match number {
            Number::Measure(measure) => MEASURES[*measure].to_owned(),
            Number::Counter(counter) => format!("c{counter}"),
        };
        match self {
            Self::Flag(flag) => format!("f{flag}"),
            Self::AtLeast(number, bound) => format!("{} at-least {bound}", name(number)),
            Self::Below(number, bound) => format!("{} below {bound}", name(number)),
            Self::Not(inner) => match **inner {
                Self::Not(_) | Self::And(_) | Self::Or(_) => format!("not ({})", inner.in_words()),
                _ => format!("not {}", inner.in_words()),
            },
            Self::And(parts) => {
                let words = parts.each_ref().map(|part| match part {
                    Self::Or(_) => format!("({})", part.in_words()),
                    _ => part.in_words(),
                });
                words.join(" and ")
            }
            Self::Or(parts) => parts.each_ref().map(Self::in_words).join(" or "),
        }
    }
}
