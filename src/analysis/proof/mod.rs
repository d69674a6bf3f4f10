//! Decides what can and can't happen in a story, on a budget that is linear in its size.
//!
//! The cheapest method goes first. A guided search of real games shows what can happen. Range
//! analysis shows what can't. Exploring every state decides the rest.

mod abstract_state;
mod abstract_step;
mod ending_bounds;
mod goal;
mod question;
mod questions;
mod range_analysis;
mod ranges;
mod replay;
mod search;
mod traps;

pub use ending_bounds::EndingBounds;
pub use question::{ConditionalElement, Moment, Question, QuestionKind, Reachability};
pub use ranges::Ranges;
pub use traps::Trap;

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::liveness::{Liveness, LivenessQuery};
use super::topology::Topology;
use crate::diagnostic::Witness;
use crate::scenario::{NodeId, Scenario};
use questions::Questions;
use range_analysis::{Approximation, Merge, NodeRanges, RangeAnalysis};
use search::GuidedSearch;
use traps::Traps;

/// Lint must decide any story of 100,000 states. This is larger because each roll that a fork waits
/// for counts as a state here.
const STATES: usize = 250_000;

pub struct Proof<'s> {
    questions: Questions<'s>,
    pub traps: Vec<Trap>,
    ranges: NodeRanges,
}

impl<'s> Proof<'s> {
    pub fn of(scenario: &'s Scenario, topology: &Topology, cancel: &Cancel) -> Self {
        let mut proof = Prover::new(
            Questions::every(scenario),
            topology,
            topology.possible_traps(scenario),
            cancel,
        )
        .prove();
        replay::check_witnesses(&mut proof.questions, &mut proof.traps);
        proof
    }

    /// The questions to report on. Those inside a node, a visit, an exhibit or a choice that is never
    /// seen are left out, so that one cause gives one warning.
    pub fn questions(&self) -> impl Iterator<Item = &Question<'s>> {
        let all = &self.questions.all;
        all.iter().filter(|question| question.parent.is_none_or(|at| all[at].answer.happens()))
    }

    /// Whether any game gets to `node`.
    pub fn reached(&self, node: NodeId) -> &Reachability {
        &self.questions.all[self.questions.at(node).start].answer
    }

    /// Bounds on the scores and counters that explain a "never" at this node and moment.
    pub fn ranges(&self, node: NodeId, moment: Moment) -> Option<&Ranges> {
        let NodeRanges { on_arrival, when_shown } = &self.ranges;
        if moment.is_on_arrival() { on_arrival.get(&node) } else { when_shown.get(&node) }
    }
}

/// Whether each ending can be reached.
pub fn endings(
    scenario: &Scenario,
    topology: &Topology,
    cancel: &Cancel,
) -> Vec<(NodeId, Reachability)> {
    let questions = Questions::arrivals(scenario, |_, node| node.ending().is_some());
    let proof = Prover::new(questions, topology, Vec::new(), cancel).prove();
    proof.questions.all.into_iter().map(|question| (question.node, question.answer)).collect()
}

/// A game that arrives at `node` with the office off: a shortest one, if that is quick to find.
pub fn way_to(scenario: &Scenario, node: NodeId, cancel: &Cancel) -> Option<Witness> {
    let topology = Topology::of(scenario);
    let questions = Questions::arrivals(scenario, |id, _| id == node);
    let mut prover = Prover::new(questions, &topology, Vec::new(), cancel);
    let liveness = prover.liveness(&[]);
    Exploration::run(
        scenario,
        &liveness,
        &mut Budget::new(500_000, STATES, cancel),
        &mut prover.questions,
    );
    match prover.prove().questions.all.pop()?.answer {
        Reachability::Happens(witness) => witness,
        _ => None,
    }
}

struct Prover<'a, 's> {
    questions: Questions<'s>,
    topology: &'a Topology,
    possible_traps: Vec<NodeId>,
    traps: Traps,
    ranges: NodeRanges,
    cancel: &'a Cancel,
}

impl<'a, 's> Prover<'a, 's> {
    fn new(
        questions: Questions<'s>,
        topology: &'a Topology,
        possible_traps: Vec<NodeId>,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            questions,
            topology,
            traps: Traps::suspected(&possible_traps, topology),
            possible_traps,
            ranges: NodeRanges::default(),
            cancel,
        }
    }

    fn prove(mut self) -> Proof<'s> {
        let mut search = GuidedSearch::new(self.topology);
        let mut budget = self.budget(200_000, 300);
        search.search_randomly(&mut self.questions, &mut budget);
        self.rule_out(Merge::All);
        budget = self.budget(500_000, 300);
        search.search_for_questions(&mut self.questions, &mut budget);
        self.explore();
        self.tighten_ranges();
        Proof { questions: self.questions, traps: self.traps.into_vec(), ranges: self.ranges }
    }

    /// Each stage has its own budget, so that one that runs out doesn't stop the others.
    fn budget(&self, steps: usize, per_question: usize) -> Budget {
        let size = self.questions.all.len().max(self.questions.scenario.graph.node_count());
        Budget::new(steps + per_question * size, STATES + 4 * size, self.cancel)
    }

    fn liveness(&self, also: &[NodeId]) -> Liveness {
        let mut query = self.questions.query();
        for &node in also {
            query.node(node);
        }
        query.liveness(self.topology, &mut self.budget(20_000_000, 200))
    }

    fn approximation(&self, liveness: &Liveness, merge: Merge) -> Option<Approximation> {
        let analysis =
            RangeAnalysis { questions: &self.questions, topology: self.topology, liveness };
        analysis.run(merge, &mut self.budget(20_000_000, 500))
    }

    /// Answers "never" for each question that range analysis excludes. False if the budget ran out.
    fn rule_out(&mut self, merge: Merge) -> bool {
        if !self.questions.all.iter().any(|question| question.answer.is_unsettled()) {
            return true;
        }
        let Some(approximation) = self.approximation(&self.liveness(&[]), merge) else {
            return false;
        };
        for index in 0..self.questions.all.len() {
            let is_unsettled = self.questions.all[index].answer.is_unsettled();
            if is_unsettled && !approximation.possible.contains(&index) {
                self.questions.settle(index, Reachability::Never);
            }
        }
        if merge == Merge::All {
            self.ranges = approximation.ranges;
        }
        true
    }

    fn explore(&mut self) {
        if self.questions.open == 0 && self.possible_traps.is_empty() {
            return;
        }
        let scenario = self.questions.scenario;
        let liveness = self.liveness(&self.possible_traps);
        self.questions.stop_when_settled = self.possible_traps.is_empty();
        let mut budget = self.budget(40_000_000, 500);
        let exploration = Exploration::run(scenario, &liveness, &mut budget, &mut self.questions);
        if !self.possible_traps.is_empty() {
            let mut budget = self.budget(5_000_000, 500);
            let (questions, topology) = (&mut self.questions, self.topology);
            self.traps.search(&exploration, questions, topology, &liveness, &mut budget);
        }
        if !exploration.complete {
            self.rule_out(Merge::Visits);
            return;
        }
        if self.traps.any_open() {
            let with_visits = liveness
                .depends_on_visits()
                .then(|| self.approximation(&liveness, Merge::Visits))
                .flatten();
            self.traps.close(with_visits.as_ref(), self.topology);
        }
        let answer = if liveness.depends_on_visits() {
            Reachability::NotWithoutVisits
        } else {
            Reachability::Never
        };
        for index in 0..self.questions.all.len() {
            if self.questions.is_open(index) {
                self.questions.settle(index, answer.clone());
            }
        }
        self.rule_out(Merge::Visits);
        self.rule_out(Merge::Nothing);
    }

    /// Lint explains a "never" by the range of scores on arrival. The first ranges are too loose
    /// for that, so this computes tighter ones.
    fn tighten_ranges(&mut self) {
        let mut query = LivenessQuery::new(self.questions.scenario);
        let mut any = false;
        for question in
            self.questions.all.iter().filter(|question| question.answer == Reachability::Never)
        {
            any |= question.add_reasons(self.questions.scenario, &mut query);
        }
        if any {
            let liveness = query.liveness(self.topology, &mut self.budget(1_000_000, 20));
            if let Some(approximation) = self.approximation(&liveness, Merge::Visits) {
                self.ranges = approximation.ranges;
            }
        }
    }
}
