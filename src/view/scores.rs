//! The meters, and the client's mood. `sealing.rs` decides which of them a page gets.

use std::cmp::Ordering;

use serde::Serialize;

use crate::play::Standing;
use crate::scenario::{Category, Measure, Target, Text};

/// In the order of [`Category::all`].
const SHORT_NAMES: [&str; 7] = ["Finance", "Ethics", "Envir.", "Comm.", "Public", "Time", "Office"];

/// A sealed game has no numbers to leak.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum ScoresView {
    Open { meters: Vec<Meter>, satisfaction: Meter, mood: MoodView },
    Sealed { mood: MoodView },
}

/// One score, or the client's satisfaction.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Meter {
    pub name: &'static str,
    pub short_name: &'static str,
    /// From 0 to 100.
    pub value: i16,
    /// Negative for a fall.
    pub change: i16,
    /// What the client wants of it, once the player has heard.
    pub target: Option<TargetView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct TargetView {
    /// The name of the score.
    pub name: &'static str,
    pub at_least: Option<i16>,
    pub at_most: Option<i16>,
    /// Such as "at 60 or more", to follow the name.
    pub wanted: String,
}

/// Gossip about what the client wants.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RumourView {
    pub text: Text,
    /// None in a sealed game.
    pub target: Option<TargetView>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoodView {
    pub level: ClientMood,
    /// Such as "Dana is uneasy".
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ClientMood {
    Furious,
    Unhappy,
    Uneasy,
    Hopeful,
    Pleased,
    Delighted,
}

impl ScoresView {
    /// Whether things got better or worse: by satisfaction, or else by the scores together.
    pub fn trend(&self) -> Ordering {
        let Self::Open { meters, satisfaction, .. } = self else { return Ordering::Equal };
        let total: i16 = meters.iter().map(|meter| meter.change).sum();
        satisfaction.change.cmp(&0).then(total.cmp(&0))
    }
}

impl Meter {
    pub(super) fn score(category: Category, before: Standing, after: Standing) -> Self {
        Self {
            name: category.title(),
            short_name: SHORT_NAMES[category as usize],
            value: after.scores[category],
            change: after.scores[category] - before.scores[category],
            target: None,
        }
    }

    pub(super) fn satisfaction(before: Standing, after: Standing) -> Self {
        Self {
            name: Measure::Satisfaction.title(),
            short_name: "Satisfaction",
            value: after.satisfaction,
            change: after.satisfaction - before.satisfaction,
            target: None,
        }
    }
}

impl TargetView {
    pub(super) fn of(target: &Target) -> Self {
        Self {
            name: target.category.title(),
            at_least: target.at_least,
            at_most: target.at_most,
            wanted: target.wanted(),
        }
    }
}

impl MoodView {
    pub fn new(client: &str, level: ClientMood) -> Self {
        Self { level, text: format!("{client} is {}", level.word()) }
    }
}

impl ClientMood {
    pub(super) fn of(satisfaction: i16) -> Self {
        match satisfaction {
            ..20 => Self::Furious,
            20..35 => Self::Unhappy,
            35..55 => Self::Uneasy,
            55..70 => Self::Hopeful,
            70..85 => Self::Pleased,
            _ => Self::Delighted,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Furious => "furious",
            Self::Unhappy => "unhappy",
            Self::Uneasy => "uneasy",
            Self::Hopeful => "hopeful",
            Self::Pleased => "pleased",
            Self::Delighted => "delighted",
        }
    }
}
