//! The state that the step function reads and writes.

use crate::scenario::{Condition, Flags, NodeId, Scenario, Scores};

/// All that the rules remember. Luck and history belong to whoever drives them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub node: NodeId,
    pub scores: Scores,
    pub flags: Flags,
    /// At a fork, the route whose roll is awaited.
    pub route: u32,
    pub visits: VisitPhase,
}

/// Whether a colleague may come by on arrival at a scene.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VisitPhase {
    /// The office is off.
    Off,
    /// Until the first decision.
    NotYet,
    Allowed,
    /// Play has arrived, and waits to hear who came.
    Pending,
}

impl State {
    pub fn start(scenario: &Scenario, office: bool) -> Self {
        let visits = if office { VisitPhase::NotYet } else { VisitPhase::Off };
        Self {
            node: scenario.start,
            scores: Scores::START,
            flags: Flags::none(scenario.flags.len()),
            route: 0,
            visits,
        }
    }

    /// Whether an `if` holds now. No `if` always does.
    #[inline]
    pub fn meets(&self, scenario: &Scenario, condition: &Option<Condition>) -> bool {
        condition
            .as_ref()
            .is_none_or(|condition| condition.holds(&scenario.client, self.scores, &self.flags))
    }
}
