//! The office as data: who works there, what they say, and the numbers of each edition.

use std::sync::Arc;

use crate::scenario::{Category, Effects, Person, Pose, Target, Text};

/// How many colleagues an edition has.
pub const CAST: usize = 4;

/// The most that a visit moves a score, in any edition. The loader enforces it for lint's proofs.
pub const MAX_VISIT_EFFECT: i16 = 5;

#[derive(Debug)]
pub struct Office {
    /// Oldest first. There is at least one.
    pub editions: Vec<Arc<Edition>>,
    pub colleagues: Vec<Arc<Colleague>>,
    pub wishes: Vec<Wish>,
}

/// The numbers that decide visits and their effects. A released edition never changes.
#[derive(Debug)]
pub struct Edition {
    pub number: u32,
    pub odds: Odds,
    /// How many times running a colleague can be ignored before they stop bringing advice.
    pub patience: u8,
    /// The effects of a visit, indexed by [`Errand`] and then by `Response`.
    pub amounts: [[Effects; 2]; 4],
    pub regulars: [Regular; CAST],
}

/// The office of one game: its colleagues, under one edition's numbers.
#[derive(Clone, Debug)]
pub struct OfficeEdition {
    pub office: Arc<Office>,
    pub edition: Arc<Edition>,
}

impl OfficeEdition {
    pub fn latest(office: &Arc<Office>) -> Self {
        Self { office: office.clone(), edition: office.latest().clone() }
    }

    pub fn numbered(office: &Arc<Office>, number: u32) -> Option<Self> {
        Some(Self { office: office.clone(), edition: office.edition(number)?.clone() })
    }
}

/// Percentages.
#[derive(Debug)]
pub struct Odds {
    pub visit: u8,
    pub favour: u8,
    pub retry: u8,
    pub rumour: u8,
}

/// A colleague's part in one edition.
#[derive(Debug)]
pub struct Regular {
    /// An index into the office's colleagues.
    pub colleague: usize,
    /// The weight of each [`Pose`], from 1 up.
    pub pose_weights: [u8; 3],
}

#[derive(Debug)]
pub struct Colleague {
    pub person: Person,
    pub temperament: Text,
    /// By [`Errand`].
    pub exchanges: [Vec<Exchange>; 4],
    /// Advice for a scene that has none.
    pub tips: Vec<Text>,
    /// Opening words for gossip that reveals one of the client's targets.
    pub rumours: Vec<Text>,
    /// What they say when they have been ignored too many times running.
    pub partings: Vec<Text>,
    /// By [`Regard`].
    pub regards: [Text; 5],
}

#[derive(Clone, Debug)]
pub struct Exchange {
    pub opening: Text,
    /// By `Response`.
    pub replies: [Text; 2],
}

/// What gossip says of a client's target.
#[derive(Debug)]
pub struct Wish {
    pub category: Category,
    pub wants: Wants,
    pub text: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wants {
    More,
    Less,
    Balance,
}

/// Why a colleague has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Errand {
    Advice,
    Help,
    Gossip,
    /// To repay your help. It looks like advice.
    Favour,
}

/// How a colleague sees the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Regard {
    Ally,
    Warm,
    Stranger,
    Cool,
    Offended,
}

impl Office {
    pub fn edition(&self, number: u32) -> Option<&Arc<Edition>> {
        self.editions.iter().find(|edition| edition.number == number)
    }

    /// The edition of new games.
    pub fn latest(&self) -> &Arc<Edition> {
        &self.editions[self.editions.len() - 1]
    }

    /// The colleague who is this edition's regular number `seat`.
    pub fn colleague(&self, edition: &Edition, seat: usize) -> &Arc<Colleague> {
        &self.colleagues[edition.regulars[seat].colleague]
    }

    pub fn wish(&self, target: &Target) -> Option<&Wish> {
        let wants = match target.range() {
            (0, 100) => return None,
            (_, 100) => Wants::More,
            (0, _) => Wants::Less,
            _ => Wants::Balance,
        };
        self.wishes.iter().find(|wish| wish.category == target.category && wish.wants == wants)
    }
}

impl Wants {
    pub const ALL: [Self; 3] = [Self::More, Self::Less, Self::Balance];
    pub const NAMES: [&'static str; 3] = ["more", "less", "balance"];
}

impl Errand {
    pub const ALL: [Self; 4] = [Self::Advice, Self::Help, Self::Gossip, Self::Favour];
    pub const NAMES: [&'static str; 4] = ["advice", "help", "gossip", "favour"];

    pub fn pose(self) -> Pose {
        Pose::ALL[self as usize % 3]
    }
}

impl Regard {
    pub const NAMES: [&'static str; 5] = ["ally", "warm", "stranger", "cool", "offended"];
}
