//! What the player has seen, with every `if` already judged, ready for a front end to draw.

mod writer;

pub(super) use writer::JournalWriter;

use super::offer::Offer;
use super::office_state::Rumour;
use super::standing::Standing;
use crate::scenario::{Effects, NodeId, Pose, Response, Speaker, Text};

#[derive(Clone, Debug)]
pub enum Entry {
    Visit(Visit),
    Scene(Page),
    Choice(Decision),
    Event(Page),
    Roll {
        fork: NodeId,
        chance: u8,
        hit: bool,
    },
    /// A route of a `facts` fork was taken, or one with a `fact`. The player is not shown it.
    Fact {
        fork: NodeId,
        route: usize,
        text: Option<Text>,
    },
    Ending(Page),
}

/// A scene, an event or an ending as it was shown.
#[derive(Clone, Debug)]
pub struct Page {
    pub node: NodeId,
    pub lines: Vec<Line>,
    pub exhibits: Vec<Document>,
    /// The exhibits with `sets` that were read, in order, as indices into the scene's.
    pub readings: Vec<usize>,
    /// A scene's choices on screen, after those readings.
    pub offer: Option<Offer>,
    pub lessons: Vec<ShownLesson>,
    /// An event's effects whose `if` held, added up, before clamping.
    pub effects: Effects,
    pub before: Standing,
    /// Differs from `before` only for an event.
    pub after: Standing,
}

#[derive(Clone, Debug)]
pub struct Decision {
    pub scene: NodeId,
    /// An index into the scene's choices.
    pub index: usize,
    pub id: Text,
    pub label: Text,
    pub offer: Offer,
    /// Those whose `if` held, added up, before clamping.
    pub effects: Effects,
    pub outcomes: Vec<Line>,
    pub lessons: Vec<ShownLesson>,
    pub before: Standing,
    pub after: Standing,
}

/// A visit to the player's desk, before a scene.
#[derive(Clone, Debug)]
pub struct Visit {
    pub(crate) scene: NodeId,
    pub(crate) visitor: Text,
    /// An index into the scenario's people, unless the visitor is one of the four colleagues.
    pub(crate) person: Option<u32>,
    pub(crate) pose: Pose,
    pub(crate) opening: Text,
    /// An index into the scene's visits, unless the visit came at random.
    pub(crate) written: Option<usize>,
    pub(crate) before: Standing,
    /// None while the visitor waits.
    pub(crate) answer: Option<VisitReply>,
}

/// What came of the player's response to a visit.
#[derive(Clone, Debug)]
pub struct VisitReply {
    pub response: Response,
    /// A line without a speaker is the visitor's.
    pub lines: Vec<Line>,
    pub revealed: Option<Rumour>,
    /// Before clamping.
    pub effects: Effects,
    pub after: Standing,
}

impl Visit {
    /// The visitor's id.
    pub fn colleague(&self) -> &str {
        &self.visitor
    }

    /// How they stand at the desk.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// What they say on arriving.
    pub fn opening(&self) -> &str {
        &self.opening
    }
}

/// A paragraph that was shown.
#[derive(Clone, Debug)]
pub struct Line {
    pub speaker: Option<Speaker>,
    pub text: Text,
}

/// An exhibit that was on show.
#[derive(Clone, Debug)]
pub struct Document {
    /// An index into the scene's exhibits.
    pub index: usize,
    pub lines: Vec<Line>,
}

/// A lesson that applies to this game.
#[derive(Clone, Debug)]
pub struct ShownLesson {
    pub text: Text,
    pub cites: Vec<Text>,
}

/// The scores on either side of a step.
#[derive(Clone, Copy, Debug)]
pub struct ScoreChange {
    pub before: Standing,
    pub after: Standing,
}

impl Entry {
    /// For an entry that can move the scores.
    pub fn change(&self) -> Option<ScoreChange> {
        let before = match self {
            Self::Choice(decision) => decision.before,
            Self::Event(page) => page.before,
            Self::Visit(visit) => visit.before,
            Self::Scene(_) | Self::Ending(_) | Self::Roll { .. } | Self::Fact { .. } => {
                return None;
            }
        };
        Some(ScoreChange { before, after: self.standing()? })
    }

    /// The scores once this entry has happened. A roll doesn't record them.
    pub fn standing(&self) -> Option<Standing> {
        match self {
            Self::Choice(decision) => Some(decision.after),
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => Some(page.after),
            Self::Visit(visit) => Some(visit.answer.as_ref().map_or(visit.before, |it| it.after)),
            Self::Roll { .. } | Self::Fact { .. } => None,
        }
    }

    /// The story's own words: a node's texts, or a choice's outcomes.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => &page.lines,
            Self::Choice(decision) => &decision.outcomes,
            Self::Roll { .. } | Self::Fact { .. } | Self::Visit(_) => &[],
        }
    }

    pub fn lessons(&self) -> &[ShownLesson] {
        match self {
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => &page.lessons,
            Self::Choice(decision) => &decision.lessons,
            Self::Roll { .. } | Self::Fact { .. } | Self::Visit(_) => &[],
        }
    }
}
