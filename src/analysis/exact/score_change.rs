//! A sequence of clamped additions, stored as one addition with a floor and a ceiling.

use crate::scenario::{Effects, Scores};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoreChange {
    /// The effects as they are written, added up.
    pub sum: Effects,
    /// The result for a score of 0.
    floor: Scores,
    /// The result for a score of 100.
    ceiling: Scores,
}

impl ScoreChange {
    pub const NONE: Self =
        Self { sum: Effects([0; 8]), floor: Scores([0; 8]), ceiling: Scores([100; 8]) };

    #[inline]
    pub fn then(self, effects: Effects) -> Self {
        // Saturation is harmless: by then the floor equals the ceiling, and they decide the result.
        Self {
            sum: self.sum.plus(effects),
            floor: self.floor.after(effects),
            ceiling: self.ceiling.after(effects),
        }
    }

    #[inline]
    pub fn apply(&self, scores: Scores) -> Scores {
        Scores(std::array::from_fn(|lane| {
            scores.0[lane]
                .saturating_add(self.sum.0[lane])
                .max(self.floor.0[lane])
                .min(self.ceiling.0[lane])
        }))
    }
}
