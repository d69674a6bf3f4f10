//! The state that the step function reads and writes.

use crate::scenario::{Condition, Flags, NodeId, Scenario, Scores};

/// The whole state of the rules. The caller keeps luck and history.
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
    /// Play has arrived at a scene, and waits for the result of the visit.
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

    /// Whether an `if` holds in this state. An absent `if` always does.
    #[inline]
    pub fn meets(&self, scenario: &Scenario, condition: &Option<Condition>) -> bool {
        condition
            .as_ref()
            .is_none_or(|condition| condition.holds(&scenario.client, self.scores, &self.flags))
    }
}
