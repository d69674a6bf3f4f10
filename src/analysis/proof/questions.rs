//! All the questions about a story, and what is known of each. It watches games to answer them.

use std::ops::Range;

use super::question::{Moment, Question, QuestionKind, Reachability, list_questions};
use crate::analysis::exact::Observer;
use crate::analysis::liveness::LivenessQuery;
use crate::diagnostic::Witness;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Condition, Node, NodeId, Scenario};

pub struct Questions<'s> {
    pub scenario: &'s Scenario,
    /// Sorted by node, and then by moment.
    pub all: Vec<Question<'s>>,
    /// Where each node's questions begin, and after the last node, where they end.
    starts: Vec<u32>,
    open_at: Vec<u32>,
    pub open: usize,
    /// Questions that were answered in this step, and still need a witness.
    awaiting_witness: Vec<usize>,
    pub witnesses: WitnessLimit,
    /// Whether "this node is reached" needs a witness.
    witness_arrivals: bool,
    /// Whether to stop an exploration once nothing is open.
    pub stop_when_settled: bool,
    work: usize,
}

/// The steps left for witnesses. Without a limit, one witness for each node of a long story would
/// take quadratic time and memory.
pub struct WitnessLimit(usize);

impl WitnessLimit {
    /// None once the limit is reached.
    pub fn record(&mut self, witness: impl FnOnce() -> Witness) -> Option<Witness> {
        let witness = (self.0 > 0).then(witness)?;
        self.0 = self.0.saturating_sub(witness.choices.len() + witness.rolls.len());
        Some(witness)
    }
}

impl<'s> Questions<'s> {
    /// Every question that lint asks.
    pub fn every(scenario: &'s Scenario) -> Self {
        Self::new(scenario, false, list_questions)
    }

    /// Whether each `wanted` node is reached, with a witness.
    pub fn arrivals(scenario: &'s Scenario, wanted: impl Fn(NodeId, &Node) -> bool) -> Self {
        Self::new(scenario, true, |node, content, all| {
            if wanted(node, content) {
                all.push(Question {
                    node,
                    moment: Moment::Arrival,
                    kind: QuestionKind::NodeReached,
                    parent: None,
                    answer: Reachability::Open,
                });
            }
        })
    }

    fn new(
        scenario: &'s Scenario,
        witness_arrivals: bool,
        list: impl Fn(NodeId, &'s Node, &mut Vec<Question<'s>>),
    ) -> Self {
        let (mut all, mut starts, mut open_at) = (Vec::new(), vec![0], Vec::new());
        for (node, content) in scenario.nodes() {
            let before = all.len();
            list(node, content, &mut all);
            open_at.push((all.len() - before) as u32);
            starts.push(all.len() as u32);
        }
        Self {
            scenario,
            open: all.len(),
            all,
            starts,
            witnesses: WitnessLimit(500_000 + 20 * open_at.len()),
            open_at,
            awaiting_witness: Vec::new(),
            witness_arrivals,
            stop_when_settled: true,
            work: 0,
        }
    }

    pub fn at(&self, node: NodeId) -> Range<usize> {
        self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize
    }

    pub fn at_moment(&self, node: NodeId, moment: Moment) -> Range<usize> {
        let at_node = self.at(node);
        let first = at_node.start;
        let questions = &self.all[at_node];
        first + questions.partition_point(|question| question.moment < moment)
            ..first + questions.partition_point(|question| question.moment <= moment)
    }

    /// Whether some game is known to get to `node`. True if that is not among the questions.
    pub fn is_reached(&self, node: NodeId) -> bool {
        self.at(node).next().is_none_or(|own| self.all[own].answer.happens())
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.all[index].answer == Reachability::Open
    }

    pub fn settle(&mut self, index: usize, answer: Reachability) {
        if self.is_open(index) {
            self.open -= 1;
            self.open_at[self.all[index].node.index()] -= 1;
        }
        self.all[index].answer = answer;
    }

    /// The nodes, scores, flags and counters on which the unsettled questions depend.
    pub fn query(&self) -> LivenessQuery<'s> {
        let mut query = LivenessQuery::new(self.scenario);
        for question in self.all.iter().filter(|question| question.answer.is_unsettled()) {
            question.add_to(&mut query);
        }
        query
    }
}

impl Sink for Questions<'_> {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let Some(moment) = Moment::of(step_event) else { return };
        if self.open_at[state.node.index()] == 0 {
            return;
        }
        for index in self.at_moment(state.node, moment) {
            self.work += 1;
            if !self.is_open(index) {
                continue;
            }
            let question = &self.all[index];
            self.work += question.condition(self.scenario).map_or(0, Condition::size) / 4;
            if question.happens_in(self.scenario, state) {
                let is_fault = matches!(question.kind, QuestionKind::AssumptionBroken(_));
                if is_fault || self.witness_arrivals {
                    self.awaiting_witness.push(index);
                }
                self.settle(index, Reachability::Happens(None));
            }
        }
    }
}

impl Observer for Questions<'_> {
    #[inline]
    fn after_step(&mut self, witness: impl Fn() -> Witness) -> Option<usize> {
        while let Some(index) = self.awaiting_witness.pop() {
            self.all[index].answer = Reachability::Happens(self.witnesses.record(&witness));
        }
        (self.open > 0 || !self.stop_when_settled).then_some(std::mem::take(&mut self.work))
    }
}
