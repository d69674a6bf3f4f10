//! What each choice at a decision leads to, for a player who goes on at random.

use crate::scenario::NodeId;

/// Exact odds below this may be off by more than their own size.
const EXACT_PRECISION: f64 = 1e-9;
/// Fewer sample games than this at an ending say little about a ratio.
const LEAST_HITS: f64 = 10.0;
/// A doubling or a halving of the odds weighs as much as this many percentage points.
const POINTS_PER_DOUBLING: f64 = 10.0;

/// The odds of the ending that the player reached, after each choice at one decision.
#[derive(Clone, Debug)]
pub struct Odds {
    /// From 0 to 1.
    pub taken: f64,
    /// For the other choices that could be taken, in the order of the file.
    pub others: Vec<f64>,
    /// How many sample games each figure comes from. None if they are exact.
    pub games: Option<u32>,
}

/// What is known of the endings that can follow one choice. Both lists are sorted.
#[derive(Clone, Debug, Default)]
pub struct Endings {
    /// A game was found for each.
    pub reached: Vec<NodeId>,
    /// Every other ending is impossible. The same as `reached`, if every game was counted.
    pub not_ruled_out: Vec<NodeId>,
}

/// All that is known of one decision.
#[derive(Clone, Debug)]
pub struct Outlook {
    /// None if they are not known.
    pub odds: Option<Odds>,
    /// For the choice that was taken, and then for each of the others.
    pub endings: Vec<Endings>,
}

impl Odds {
    /// The odds before the decision, where each choice is as likely as another.
    pub fn before(&self) -> f64 {
        (self.taken + self.others.iter().sum::<f64>()) / (1 + self.others.len()) as f64
    }

    /// How far the decision moved the odds, in percentage points, or by ratio if that is more.
    pub fn weight(&self) -> f64 {
        let floor = self.games.map_or(EXACT_PRECISION, |games| LEAST_HITS / f64::from(games));
        let ratio = self.taken.max(floor) / self.before().max(floor);
        let points = 100.0 * (self.taken - self.before()).abs();
        points.max(POINTS_PER_DOUBLING * ratio.log2().abs())
    }

    /// Whether the change is real: exact, or four standard errors or more.
    pub fn is_significant(&self) -> bool {
        let Some(games) = self.games.map(f64::from) else { return true };
        let variance = |share: f64| {
            // Two imagined games each way, so that a share of 0 or 1 is not taken as certain.
            let share = (share * games + 2.0) / (games + 4.0);
            share * (1.0 - share) / games
        };
        let others = self.others.len() as f64;
        let spread = others.powi(2) * variance(self.taken)
            + self.others.iter().map(|&share| variance(share)).sum::<f64>();
        (self.taken - self.before()).abs() >= 4.0 * spread.sqrt() / (others + 1.0)
    }

    /// Whether it is known that every choice leaves the same odds.
    pub fn is_unchanged(&self) -> bool {
        let is_same = |other: &f64| (other - self.taken).abs() <= self.taken * 1e-6;
        let is_known = self.games.is_none() && self.taken > EXACT_PRECISION;
        self.others.is_empty() || (is_known && self.others.iter().all(is_same))
    }
}

impl Endings {
    /// The endings known to be possible after this choice, and impossible after `other`.
    pub fn beyond(&self, other: &Self) -> Vec<NodeId> {
        let mut endings = self.reached.clone();
        endings.retain(|ending| other.not_ruled_out.binary_search(ending).is_err());
        endings
    }
}
