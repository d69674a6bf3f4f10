//! The five kinds of node, and their parts. A `span` is the name in an element's opening tag.

use super::{Condition, Effects, FlagUse, Text, Written};
use crate::diagnostic::Span;

pub type NodeId = petgraph::graph::NodeIndex;

#[derive(Debug)]
pub struct Node {
    pub id: Text,
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug)]
pub enum Kind {
    Scene(Box<Scene>),
    Event(Box<Event>),
    /// Two routes or more. The last, and no other, always passes.
    Fork(Vec<Route>),
    Tracks(Tracks),
    Ending(Box<Ending>),
}

/// An edge of the graph: the way by which play leaves a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Link {
    Choice(u32),
    Next,
    Route(u32),
    Track(Track),
}

/// What the nodes that a player sees have in common.
#[derive(Debug)]
pub struct Heading {
    pub title: Option<Text>,
    pub art: Option<Written>,
    pub assumes: Option<Condition>,
    pub texts: Vec<Paragraph>,
}

#[derive(Debug)]
pub struct Scene {
    pub heading: Heading,
    pub exhibits: Vec<Exhibit>,
    pub advice: Option<Text>,
    pub reflect: Option<Text>,
    pub choices: [Choice; 3],
}

#[derive(Debug)]
pub struct Choice {
    pub id: Text,
    pub label: Text,
    pub change: Change,
    pub outcomes: Vec<Paragraph>,
    pub lessons: Vec<Lesson>,
    pub span: Span,
}

/// What a choice or an event does to the game, and where it leads. `play::effects` interprets it.
#[derive(Debug)]
pub struct Change {
    written: WrittenChange,
    pub next: NodeId,
}

/// A change as the file states it.
#[derive(Debug)]
pub struct WrittenChange {
    pub effects: Effects,
    pub sets: Vec<FlagUse>,
    pub clears: Vec<FlagUse>,
}

#[derive(Debug)]
pub struct Event {
    pub heading: Heading,
    pub change: Change,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug)]
pub struct Route {
    pub condition: Option<Condition>,
    /// A percentage from 1 to 99.
    pub chance: Option<u8>,
    pub to: NodeId,
    pub span: Span,
}

#[derive(Debug)]
pub struct Tracks {
    /// Where each [`Track`] leads.
    pub to: [NodeId; 3],
    pub middle_from: i16,
    pub high_from: i16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Track {
    Low,
    Middle,
    High,
}

#[derive(Debug)]
pub struct Ending {
    /// An ending always has a title.
    pub heading: Heading,
    pub lessons: Vec<Lesson>,
    pub reflect: Option<Text>,
}

/// A `text` or an `outcome`.
#[derive(Debug)]
pub struct Paragraph {
    pub text: Text,
    pub speaker: Option<Speaker>,
    pub condition: Option<Condition>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Speaker {
    Client,
    /// An index into the scenario's people.
    Person(u32),
}

#[derive(Debug)]
pub struct Exhibit {
    pub title: Text,
    pub texts: Vec<Paragraph>,
    pub condition: Option<Condition>,
}

#[derive(Debug)]
pub struct Lesson {
    pub text: Text,
    pub cites: Vec<Written>,
    pub condition: Option<Condition>,
}

impl Node {
    pub fn scene(&self) -> Option<&Scene> {
        match &self.kind {
            Kind::Scene(scene) => Some(scene),
            _ => None,
        }
    }

    pub fn ending(&self) -> Option<&Ending> {
        match &self.kind {
            Kind::Ending(ending) => Some(ending),
            _ => None,
        }
    }

    pub fn heading(&self) -> Option<&Heading> {
        match &self.kind {
            Kind::Scene(scene) => Some(&scene.heading),
            Kind::Event(event) => Some(&event.heading),
            Kind::Ending(ending) => Some(&ending.heading),
            Kind::Fork(_) | Kind::Tracks(_) => None,
        }
    }

    pub fn title(&self) -> Option<&str> {
        self.heading()?.title.as_deref()
    }

    /// Its own, or those of its choices.
    pub fn lessons(&self) -> impl Iterator<Item = &Lesson> {
        let own = match &self.kind {
            Kind::Event(event) => &event.lessons[..],
            Kind::Ending(ending) => &ending.lessons,
            _ => &[],
        };
        self.scene()
            .into_iter()
            .flat_map(|scene| &scene.choices)
            .flat_map(|choice| &choice.lessons)
            .chain(own)
    }

    /// The changes of a scene's choices, or an event's change.
    pub fn changes(&self) -> impl Iterator<Item = &Change> {
        let (choices, event) = match &self.kind {
            Kind::Scene(scene) => (&scene.choices[..], None),
            Kind::Event(event) => (&[][..], Some(&event.change)),
            Kind::Fork(_) | Kind::Tracks(_) | Kind::Ending(_) => (&[][..], None),
        };
        choices.iter().map(|choice| &choice.change).chain(event)
    }

    /// What leaving by `link` does, if it is a choice or an event's `next`.
    #[inline]
    pub fn change(&self, link: Link) -> Option<&Change> {
        match (&self.kind, link) {
            (Kind::Scene(scene), Link::Choice(index)) => {
                scene.choices.get(index as usize).map(|choice| &choice.change)
            }
            (Kind::Event(event), Link::Next) => Some(&event.change),
            _ => None,
        }
    }

    /// Roughly the work of leaving by `link`, for an analysis to charge to its budget.
    #[inline]
    pub fn cost(&self, link: Link) -> usize {
        1 + match (&self.kind, link) {
            (Kind::Fork(routes), Link::Route(index)) => routes[..=index as usize]
                .iter()
                .flat_map(|route| &route.condition)
                .map(Condition::terms)
                .sum(),
            _ => self.change(link).map_or(0, Change::cost),
        }
    }

    /// Every way out, in the order of the file.
    pub fn links(&self) -> Vec<(Link, NodeId)> {
        match &self.kind {
            Kind::Scene(scene) => (0..)
                .map(Link::Choice)
                .zip(scene.choices.iter().map(|choice| choice.change.next))
                .collect(),
            Kind::Event(event) => vec![(Link::Next, event.change.next)],
            Kind::Fork(routes) => {
                (0..).map(Link::Route).zip(routes.iter().map(|route| route.to)).collect()
            }
            Kind::Tracks(tracks) => {
                Track::ALL.map(Link::Track).into_iter().zip(tracks.to).collect()
            }
            Kind::Ending(_) => Vec::new(),
        }
    }
}

impl Change {
    pub fn new(written: WrittenChange, next: NodeId) -> Self {
        Self { written, next }
    }

    /// Only for `play::effects` and the fingerprint. `clippy.toml` refuses any other caller.
    #[inline(always)]
    pub fn written(&self) -> &WrittenChange {
        &self.written
    }

    #[inline]
    fn cost(&self) -> usize {
        let WrittenChange { effects: _, sets, clears } = &self.written;
        sets.len() + clears.len()
    }
}

impl Scene {
    /// The index of the choice with this id.
    pub fn choice(&self, id: &str) -> Option<usize> {
        self.choices.iter().position(|choice| &*choice.id == id)
    }
}

impl Tracks {
    /// The lowest and the highest satisfaction that lead to `track`.
    pub fn band(&self, track: Track) -> (i16, i16) {
        match track {
            Track::Low => (0, self.middle_from - 1),
            Track::Middle => (self.middle_from, self.high_from - 1),
            Track::High => (self.high_from, 100),
        }
    }

    pub fn track(&self, satisfaction: i16) -> Track {
        if satisfaction >= self.high_from {
            Track::High
        } else if satisfaction >= self.middle_from {
            Track::Middle
        } else {
            Track::Low
        }
    }
}

impl Track {
    pub const ALL: [Self; 3] = [Self::Low, Self::Middle, Self::High];

    /// The attribute that says where this track leads.
    pub fn name(self) -> &'static str {
        ["low", "middle", "high"][self as usize]
    }
}
