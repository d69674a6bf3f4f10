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
    #[inline(always)]
    pub fn meets(&self, scenario: &Scenario, condition: &Option<Condition>) -> bool {
        condition.as_ref().is_none_or(|condition| self.satisfies(scenario, condition))
    }

    #[inline(always)]
    pub fn satisfies(&self, scenario: &Scenario, condition: &Condition) -> bool {
        match condition.mask_test() {
            Some(test) => self.flags.matches(test.mask) == test.must_match,
            None => self.passes(scenario, &condition.test),
        }
    }

    // Inlined, so that a lone term costs no call.
    #[inline]
    pub fn passes(&self, scenario: &Scenario, test: &Test) -> bool {
        match test {
            Test::Term(term) => self.has(scenario, *term),
            Test::All(parts) => self.passes_all(scenario, parts),
            Test::Any(parts) => self.passes_any(scenario, parts),
        }
    }

    fn passes_all(&self, scenario: &Scenario, parts: &[Test]) -> bool {
        parts.iter().all(|part| self.passes(scenario, part))
    }

    fn passes_any(&self, scenario: &Scenario, parts: &[Test]) -> bool {
        parts.iter().any(|part| self.passes(scenario, part))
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::scenario::Flag;

    /// Flags on both sides of the last one that a mask can name.
    const FLAGS: std::ops::Range<u32> = 60..66;

    fn any_test() -> impl Strategy<Value = Test> {
        let term = (FLAGS, any::<bool>()).prop_map(|(flag, is_set)| {
            Test::Term(if is_set { Term::Set(Flag(flag)) } else { Term::Unset(Flag(flag)) })
        });
        term.prop_recursive(2, 6, 3, |part| {
            let parts = prop::collection::vec(part, 1..4);
            prop_oneof![parts.clone().prop_map(Test::all), parts.prop_map(Test::any)]
        })
    }

    #[test]
    fn a_mask_gives_the_same_answer_as_the_terms() {
        let scenario = crate::load(include_bytes!("../../tests/cases/roof-terrace.xml")).unwrap();
        proptest!(crate::seeded(500), |(test in any_test())| {
            let condition = Condition::new(test, scenario.span);
            let mut state = State::start(&scenario, false);
            state.flags = Flags::none(FLAGS.end as usize);
            for values in 0..1 << FLAGS.len() {
                for (bit, flag) in FLAGS.enumerate() {
                    state.flags.put(Flag(flag), values >> bit & 1 == 1);
                }
                let by_terms = state.passes(&scenario, &condition.test);
                prop_assert_eq!(state.satisfies(&scenario, &condition), by_terms);
            }
        });
    }
}
