//! The state that the step function reads and writes, and how a condition is judged on it.

use crate::scenario::{Condition, Flags, NodeId, Scenario, Scores, Term, Test};

/// The whole state of the rules. The caller keeps luck and history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    pub node: NodeId,
    pub scores: Scores,
    pub flags: Flags,
    /// The value of each of the scenario's counters.
    pub counters: Vec<u8>,
    /// At a fork, the route whose roll is awaited.
    pub route: u32,
    pub visits: VisitPhase,
    /// At a scene, the written visit that waits for a response.
    pub written_visit: Option<u32>,
    /// At a scene, the exhibits with `sets` that are on show and not yet read, in the file's order.
    pub unread: Vec<u32>,
}

/// Whether a colleague may come by at random, on arrival at a scene.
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
        Self {
            node: scenario.start,
            scores: Scores::START,
            flags: Flags::none(scenario.flags.len()),
            counters: scenario.counters.iter().map(|counter| counter.start).collect(),
            route: 0,
            visits: if office { VisitPhase::NotYet } else { VisitPhase::Off },
            written_visit: None,
            unread: Vec::new(),
        }
    }

    /// Whether an `if` holds in this state. An absent `if` always does.
    #[inline]
    pub fn meets(&self, scenario: &Scenario, condition: &Option<Condition>) -> bool {
        condition.as_ref().is_none_or(|condition| self.passes(scenario, &condition.test))
    }

    pub fn passes(&self, scenario: &Scenario, test: &Test) -> bool {
        match test {
            Test::Term(term) => self.has(scenario, *term),
            Test::All(parts) => parts.iter().all(|part| self.passes(scenario, part)),
            Test::Any(parts) => parts.iter().any(|part| self.passes(scenario, part)),
        }
    }

    #[inline]
    pub fn has(&self, scenario: &Scenario, term: Term) -> bool {
        match term {
            Term::Set(flag) => self.flags.has(flag),
            Term::Unset(flag) => !self.flags.has(flag),
            Term::AtLeast(measure, bound) => scenario.client.read(measure, self.scores) >= bound,
            Term::Below(measure, bound) => scenario.client.read(measure, self.scores) < bound,
            Term::CounterAtLeast(counter, bound) => self.counters[counter.index()] >= bound,
            Term::CounterBelow(counter, bound) => self.counters[counter.index()] < bound,
        }
    }
}
