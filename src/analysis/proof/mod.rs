//! Decides what can and can't happen in a story, on a budget that is linear in its size.
//!
//! The cheapest method goes first. A guided search of real games shows what can happen. Range
//! analysis shows what can't. Exploring every state decides the rest.

mod abstract_state;
mod questions;
mod range_analysis;
mod replay;
mod search;
mod traps;

pub use questions::{Question, QuestionKind, Reachability};
pub use traps::Trap;

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::liveness::Liveness;
use super::topology::Topology;
use crate::diagnostic::Witness;
use crate::scenario::{Measure, NodeId, Scenario, Scores};
use abstract_state::{AbstractState, Ranges};
use questions::{ConditionalElement, Questions};
use range_analysis::{Approximation, Merge, RangeAnalysis};
use search::GuidedSearch;
use traps::Traps;

/// Lint must decide any story of 100,000 states. This is larger because each roll that a fork waits
/// for counts as a state here.
const STATES: usize = 250_000;

pub struct Proof<'s> {
    questions: Questions<'s>,
    pub traps: Vec<Trap>,
    ranges: Vec<Option<Ranges>>,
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
        replay::check_witnesses(&mut proof);
        proof
    }

    /// The questions to report on. Those inside a node or an exhibit that is never seen are left
    /// out.
    pub fn questions(&self) -> impl Iterator<Item = &Question<'s>> {
        let mut seen = true;
        let mut exhibit_seen = true;
        self.questions.all.iter().filter(move |question| {
            let happens = matches!(question.answer, Reachability::Happens(_));
            match question.kind {
                QuestionKind::NodeReached => {
                    seen = happens;
                    return true;
                }
                QuestionKind::ElementShown { what: ConditionalElement::Exhibit, .. } => {
                    exhibit_seen = happens
                }
                QuestionKind::ElementShown { within: Some(_), .. } if !exhibit_seen => {
                    return false;
                }
                _ => {}
            }
            seen
        })
    }

    /// Whether any game gets to `node`.
    pub fn reached(&self, node: NodeId) -> &Reachability {
        &self.questions.all[self.questions.at(node).start].answer
    }

    /// Bounds on `measure` in every game that is shown `node`, if they were needed for a proof.
    pub fn range(&self, node: NodeId, measure: Measure) -> Option<(i16, i16)> {
        Some(self.ranges.get(node.index())?.as_ref()?.of(measure))
    }
}

/// Whether each ending can be reached.
pub fn endings(
    scenario: &Scenario,
    topology: &Topology,
    cancel: &Cancel,
) -> Vec<(NodeId, Reachability)> {
    let proof = Prover::new(Questions::endings(scenario), topology, Vec::new(), cancel).prove();
    proof.questions.all.into_iter().map(|question| (question.node, question.answer)).collect()
}

/// A game that arrives at `node` with the office off: a shortest one, if that is quick to find.
pub fn way_to(scenario: &Scenario, node: NodeId, cancel: &Cancel) -> Option<Witness> {
    let topology = Topology::of(scenario);
    let mut prover = Prover::new(Questions::arrival(scenario, node), &topology, Vec::new(), cancel);
    let liveness = prover.liveness(Reachability::is_unsettled, &[]);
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
    ranges: Vec<Option<Ranges>>,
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
            ranges: Vec::new(),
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

    fn liveness(&self, wanted: impl Fn(&Reachability) -> bool, also: &[NodeId]) -> Liveness {
        let mut query = self.questions.query(wanted);
        for &node in also {
            query.node(node);
        }
        query.liveness(self.topology, &mut self.budget(20_000_000, 200))
    }

    fn approximation(&self, liveness: &Liveness, merge: Merge) -> Option<Approximation> {
        let analysis =
            RangeAnalysis { questions: &self.questions, topology: self.topology, liveness };
        analysis.run_from(
            self.questions.scenario.start,
            AbstractState::at(Scores::START, &[], false),
            merge,
            &mut self.budget(20_000_000, 500),
        )
    }

    /// Answers "never" for each question that range analysis excludes. False if the budget ran out.
    fn rule_out(&mut self, merge: Merge) -> bool {
        if !self.questions.all.iter().any(|question| question.answer.is_unsettled()) {
            return true;
        }
        let Some(approximation) =
            self.approximation(&self.liveness(Reachability::is_unsettled, &[]), merge)
        else {
            return false;
        };
        for (index, possible) in approximation.possible.into_iter().enumerate() {
            if !possible && self.questions.all[index].answer.is_unsettled() {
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
        let liveness = self.liveness(Reachability::is_unsettled, &self.possible_traps);
        self.questions.stop_when_settled = self.possible_traps.is_empty();
        let mut budget = self.budget(40_000_000, 500);
        let exploration = Exploration::run(scenario, &liveness, &mut budget, &mut self.questions);
        if !self.possible_traps.is_empty() {
            let analysis = RangeAnalysis {
                questions: &self.questions,
                topology: self.topology,
                liveness: &liveness,
            };
            let mut budget = self.budget(5_000_000, 500);
            self.traps.search(&exploration, &analysis, &mut budget);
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
        let mut query = self.questions.query(|_| false);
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
