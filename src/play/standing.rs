//! The seven scores and the client's satisfaction, at one moment.

use crate::scenario::{Scenario, Scores};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub scores: Scores,
    pub satisfaction: i16,
}

impl Standing {
    pub fn of(scenario: &Scenario, scores: Scores) -> Self {
        Self { scores, satisfaction: scenario.client.satisfaction(scores) }
    }
}
