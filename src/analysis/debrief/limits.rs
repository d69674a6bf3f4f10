//! How much work a debrief may do. Together these keep it under a second; see `benches/debrief.rs`.

use crate::analysis::budget::{Budget, Cancel};

/// All but `states` are the steps of a [`Budget`].
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most states to explore. Earlier decisions are judged from sample games.
    pub states: usize,
    pub exploring: usize,
    /// For the odds and the endings of the explored states.
    pub solving: usize,
    /// For the sample games of all the other decisions.
    pub sampling: usize,
    /// For the fresh games of the weightiest of those.
    pub confirming: usize,
    /// For ruling endings out by the story's links.
    pub linking: usize,
    /// For finding what would have told the player each fact.
    pub evidence: usize,
}

impl Limits {
    pub const USUAL: Self = Self {
        states: 100_000,
        exploring: 8_000_000,
        solving: 20_000_000,
        sampling: 80_000_000,
        confirming: 25_000_000,
        linking: 3_000_000,
        evidence: 15_000_000,
    };

    pub fn budget(&self, steps: usize) -> Budget {
        Budget::new(steps, self.states, &Cancel::default())
    }
}
