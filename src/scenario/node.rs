//! The five kinds of node, and their parts. A `span` is the name in an element's opening tag.

use super::{Change, Condition, Text, Written, WrittenVisit};
use crate::diagnostic::Span;

pub type NodeId = petgraph::graph::NodeIndex;

#[derive(Debug)]
pub struct Node {
    pub id: Text,
    pub kind: Kind,
    pub span: Span,
}

#[derive(Debug)]
// A plain tag is quicker to read than one that the compiler hides in `routes`.
#[repr(u8)]
pub enum Kind {
    Scene(Box<Scene>),
    Event(Box<Event>),
    /// Two routes or more. The last, and no other, always passes.
    Fork {
        /// True for `kind="facts"`, whose rolls decide what is true and not who is lucky.
        decides_facts: bool,
        routes: Vec<Route>,
    },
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
    pub visits: Vec<WrittenVisit>,
    /// Whether a colleague may come at random, if no written visit does.
    pub random_visits: bool,
    pub exhibits: Vec<Exhibit>,
    pub advice: Option<Text>,
    pub reflect: Option<Text>,
    /// Three or more. One at least has no `if`, and none follows three without one.
    pub choices: Vec<Choice>,
    /// Whether any exhibit has `sets`, so that an arrival needn't search for one.
    pub has_readings: bool,
    /// Whether any choice has an `if`. If none has, there are just three.
    pub has_conditional_choices: bool,
}

#[derive(Debug)]
pub struct Choice {
    pub id: Text,
    pub label: Text,
    pub condition: Option<Condition>,
    pub change: Change,
    pub next: NodeId,
    pub outcomes: Vec<Paragraph>,
    pub lessons: Vec<Lesson>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Event {
    pub heading: Heading,
    pub change: Change,
    pub next: NodeId,
    pub lessons: Vec<Lesson>,
}

#[derive(Debug)]
pub struct Route {
    pub condition: Option<Condition>,
    /// A percentage from 1 to 99.
    pub chance: Option<u8>,
    /// Only sets flags.
    pub change: Change,
    /// What is true once this route is taken, in a sentence.
    pub fact: Option<Text>,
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
    /// Empty if it has none. One with `sets` always has one.
    pub id: Text,
    pub title: Text,
    pub art: Option<Written>,
    pub texts: Vec<Paragraph>,
    pub condition: Option<Condition>,
    /// What opening it sets. None if it has no `sets`, and then opening it is not a move.
    pub reading: Option<Change>,
}

#[derive(Debug)]
pub struct Lesson {
    pub text: Text,
    pub cites: Vec<Written>,
    pub condition: Option<Condition>,
}

impl Node {
    #[inline]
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
            Kind::Fork { .. } | Kind::Tracks(_) => None,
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

    /// Every change that can be applied at this node.
    pub fn changes(&self) -> Vec<&Change> {
        match &self.kind {
            Kind::Scene(scene) => {
                let choices = scene.choices.iter().map(|choice| &choice.change);
                scene.changes_before_choosing().chain(choices).collect()
            }
            Kind::Event(event) => vec![&event.change],
            Kind::Fork { routes, .. } => routes.iter().map(|route| &route.change).collect(),
            Kind::Tracks(_) | Kind::Ending(_) => Vec::new(),
        }
    }

    /// Every condition at this node that can change the course of a game, and not just its words.
    pub fn deciding_conditions(&self) -> Vec<&Condition> {
        let mut found = Vec::new();
        match &self.kind {
            Kind::Scene(scene) => {
                found.extend(scene.visits.iter().flat_map(|visit| &visit.condition));
                let readable = scene.exhibits.iter().filter(|exhibit| exhibit.reading.is_some());
                found.extend(readable.flat_map(|exhibit| &exhibit.condition));
                found.extend(scene.choices.iter().flat_map(|choice| &choice.condition));
            }
            Kind::Fork { routes, .. } => {
                found.extend(routes.iter().flat_map(|route| &route.condition));
            }
            Kind::Event(_) | Kind::Tracks(_) | Kind::Ending(_) => {}
        }
        found.extend(self.changes().into_iter().flat_map(Change::conditions));
        found
    }

    /// What leaving by `link` does. A track does nothing.
    #[inline]
    pub fn change(&self, link: Link) -> Option<&Change> {
        match (&self.kind, link) {
            (Kind::Scene(scene), Link::Choice(index)) => {
                scene.choices.get(index as usize).map(|choice| &choice.change)
            }
            (Kind::Event(event), Link::Next) => Some(&event.change),
            (Kind::Fork { routes, .. }, Link::Route(index)) => {
                routes.get(index as usize).map(|route| &route.change)
            }
            _ => None,
        }
    }

    /// Roughly the work of leaving by `link`, for an analysis to charge to its budget.
    #[inline]
    pub fn cost(&self, link: Link) -> usize {
        let size = |condition: &Option<Condition>| condition.as_ref().map_or(0, Condition::size);
        let tests: usize = match (&self.kind, link) {
            (Kind::Fork { routes, .. }, Link::Route(index)) => {
                routes[..=index as usize].iter().map(|route| size(&route.condition)).sum()
            }
            (Kind::Scene(scene), _) => {
                let visits = scene.visits.iter().map(|visit| size(&visit.condition));
                visits.chain(scene.choices.iter().map(|choice| size(&choice.condition))).sum()
            }
            _ => 0,
        };
        1 + tests + self.change(link).map_or(0, Change::cost)
    }

    /// Every way out, in the order of the file.
    pub fn links(&self) -> Vec<(Link, NodeId)> {
        match &self.kind {
            Kind::Scene(scene) => (0..)
                .map(Link::Choice)
                .zip(scene.choices.iter().map(|choice| choice.next))
                .collect(),
            Kind::Event(event) => vec![(Link::Next, event.next)],
            Kind::Fork { routes, .. } => {
                (0..).map(Link::Route).zip(routes.iter().map(|route| route.to)).collect()
            }
            Kind::Tracks(tracks) => {
                Track::ALL.map(Link::Track).into_iter().zip(tracks.to).collect()
            }
            Kind::Ending(_) => Vec::new(),
        }
    }
}

impl Scene {
    /// Those of its visits' replies and of its exhibits.
    pub fn changes_before_choosing(&self) -> impl Iterator<Item = &Change> {
        let replies = self.visits.iter().flat_map(|visit| &visit.replies);
        let readings = self.exhibits.iter().flat_map(|exhibit| &exhibit.reading);
        replies.map(|reply| &reply.change).chain(readings)
    }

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

    #[inline]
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
