//! How much work each stage of `analyze` may do, and how it reports its progress.

use super::figures::EndingAnalysis;
use crate::analysis::budget::{Budget, Cancel};
use crate::diagnostic::Witness;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Change, Condition, NodeId, Scenario};

/// This many states, with their data, take under 1 GB.
const MOST_STATES: usize = 3_500_000;
/// Thousands of endings deep in one story would need more witnesses than memory holds.
const WITNESS_STEPS: usize = 5_000_000;

/// How to analyze.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AnalyzeOptions {
    pub(crate) cancel: Cancel,
    /// A lower limit on states, for a caller that needs a quick answer. All other work shrinks too.
    pub(crate) most_states: Option<usize>,
}

/// What `analyze` is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Exploring { moves: u64 },
    Solving,
    Bounding,
    Sampling { games: u64, of: u64 },
    Steering,
}

pub struct Work<'a> {
    pub cancel: &'a Cancel,
    pub progress: &'a dyn Fn(Progress),
    states: usize,
    witnesses: Budget,
}

impl<'a> Work<'a> {
    pub fn new(options: &'a AnalyzeOptions, progress: &'a dyn Fn(Progress)) -> Self {
        let (cancel, states) = (&options.cancel, options.most_states.unwrap_or(MOST_STATES));
        Self { cancel, progress, states, witnesses: Budget::new(WITNESS_STEPS, 0, cancel) }
    }

    /// `amount` in a full analysis, and less under a lower limit on states.
    pub fn scaled(&self, amount: usize) -> usize {
        amount / (MOST_STATES / self.states.max(1)).clamp(1, 200)
    }

    pub fn budget(&self, steps: usize) -> Budget {
        Budget::new(self.scaled(steps), self.states, self.cancel)
    }

    /// Marks `ending` as reached, unless it is already or there is no room for its witness.
    pub fn witness(&mut self, ending: &mut EndingAnalysis, witness: impl FnOnce() -> Witness) {
        if ending.witness.is_none() && self.witnesses.spend(1).is_some() {
            let witness = witness();
            self.witnesses.spend(witness.choices.len() + witness.rolls.len());
            ending.witness = Some(witness);
            ending.reachable = Some(true);
        }
    }
}

/// Adds up the work of playing games, and notes where play has got to.
pub struct Meter {
    /// For each node, the steps to charge for passing it.
    costs: Vec<usize>,
    steps: usize,
    pub node: NodeId,
}

impl Meter {
    pub fn new(scenario: &Scenario) -> Self {
        let mut costs = Vec::new();
        for (_, node) in scenario.nodes() {
            let tests: usize = node.deciding_conditions().into_iter().map(Condition::size).sum();
            let change = node.changes().into_iter().map(Change::cost).max().unwrap_or(0);
            let exhibits = node.scene().map_or(0, |scene| scene.exhibits.len());
            costs.push(1 + exhibits + (tests + change) / 8);
        }
        Self { costs, steps: 0, node: scenario.start }
    }

    /// The work since this was last asked.
    pub fn take_steps(&mut self) -> usize {
        std::mem::take(&mut self.steps)
    }
}

impl Sink for Meter {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if matches!(step_event, StepEvent::Arrived) {
            self.steps += self.costs[state.node.index()];
            self.node = state.node;
        }
    }
}
