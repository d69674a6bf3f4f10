//! The order in which the methods are tried, and the budget of each.

use super::goal::Target;
use super::hill_climb::HillClimb;
use super::projection::Projections;
use super::question::Reachability;
use super::questions::Questions;
use super::range_analysis::{Approximation, Merge, NodeRanges, RangeAnalysis};
use super::search::GuidedSearch;
use super::traps::Traps;
use crate::analysis::budget::{Budget, Cancel};
use crate::analysis::exact::Exploration;
use crate::analysis::liveness::{Liveness, LivenessQuery};
use crate::analysis::topology::Topology;
use crate::office::Edition;

/// Lint must decide any story of 100,000 states. This is larger because each roll, visit and
/// exhibit that play waits at counts as a state here.
const STATES: usize = 250_000;
/// Enough for a first try, which costs little if it fails.
const FEW_STATES: usize = 5_000;

pub struct Prover<'a, 's> {
    pub questions: Questions<'s>,
    pub traps: Traps,
    pub ranges: NodeRanges,
    topology: &'a Topology,
    cancel: &'a Cancel,
}

impl<'a, 's> Prover<'a, 's> {
    pub fn new(questions: Questions<'s>, topology: &'a Topology, cancel: &'a Cancel) -> Self {
        let traps = Traps::suspected(&[], topology);
        Self { questions, traps, ranges: NodeRanges::default(), topology, cancel }
    }

    /// A breadth-first try, so that the witnesses that it finds are shortest ones.
    pub fn look_for_shortest_games(&mut self) {
        let (liveness, mut budget) = (self.liveness(), Budget::new(500_000, STATES, self.cancel));
        Exploration::run(self.questions.scenario, &liveness, &mut budget, &mut self.questions);
    }

    /// Without an `edition`, no game with random visits is tried.
    pub fn prove(&mut self, edition: Option<&Edition>) {
        let mut search = GuidedSearch::new(self.topology);
        let mut budget = self.budget(200_000, 300);
        search.search_randomly(&mut self.questions, &mut budget);
        self.ranges = self.rule_out(Merge::All).unwrap_or_default();
        budget = self.budget(500_000, 300);
        search.search_for_questions(&mut self.questions, &mut budget);
        // Each projection is a pass over the story. One exploration may be cheaper than many.
        let passes = self.questions.unsettled + self.traps.unsettled().len();
        let is_costly = passes * self.size() > 100 * FEW_STATES;
        let mut is_small = is_costly && self.explore(FEW_STATES);
        if !is_small {
            self.project();
            is_small = self.explore(FEW_STATES);
        }
        if is_small {
            self.rule_out(Merge::Visits);
        } else {
            self.climb(None, self.unsettled_questions(), 1_000_000);
        }
        if edition.is_some() {
            self.climb(edition, self.unsettled_questions(), 6_000_000);
        }
        let is_explored = is_small || self.explore(STATES);
        if !is_small && self.may_rule_out_more() {
            self.rule_out(Merge::Visits);
        }
        if is_explored && self.may_rule_out_more() {
            self.rule_out(Merge::Nothing);
        }
        if edition.is_some() {
            let traps = self.traps.unsettled().into_iter().map(Target::Trap).collect();
            self.climb(edition, traps, 200_000);
        }
        if is_explored {
            self.close_traps();
        }
        self.questions.accept_visit_witnesses();
    }

    fn is_done(&self) -> bool {
        self.questions.unsettled == 0 && self.traps.unsettled().is_empty()
    }

    fn may_rule_out_more(&self) -> bool {
        let mut unsettled = self.questions.all.iter().filter(|one| one.answer.is_unsettled());
        unsettled.any(|question| question.visit_witness().is_none())
    }

    fn size(&self) -> usize {
        self.questions.all.len().max(self.questions.scenario.graph.node_count())
    }

    /// Each stage has its own budget, so that one that runs out doesn't stop the others.
    fn budget(&self, steps: usize, per_question: usize) -> Budget {
        Budget::new(steps + per_question * self.size(), STATES + 4 * self.size(), self.cancel)
    }

    /// For all that is unsettled.
    fn liveness(&self) -> Liveness {
        let mut query = self.questions.query();
        for scene in self.traps.unsettled() {
            query.node(scene);
        }
        query.liveness(self.topology, &mut self.budget(5_000_000, 200))
    }

    fn approximation(&self, liveness: &Liveness, merge: Merge) -> Option<Approximation> {
        let (questions, topology) = (&self.questions, self.topology);
        let analysis = RangeAnalysis { questions, topology, liveness };
        // Without merging, the ranges that visits leave on a loop seldom come to an end.
        let steps = if merge == Merge::Nothing { 2_000_000 } else { 20_000_000 };
        analysis.run(merge, &mut self.budget(steps, 500))
    }

    /// Answers "never" for each question that range analysis excludes.
    fn rule_out(&mut self, merge: Merge) -> Option<NodeRanges> {
        if self.questions.unsettled == 0 {
            return None;
        }
        let budget = &mut self.budget(5_000_000, 200);
        let liveness = self.questions.query().liveness(self.topology, budget);
        let approximation = self.approximation(&liveness, merge)?;
        self.questions.rule_out_all_but(&approximation.possible);
        Some(approximation.ranges)
    }

    fn project(&mut self) {
        if self.is_done() {
            return;
        }
        let (budget, few_states) = (self.budget(40_000_000, 500), FEW_STATES + 16 * self.size());
        let (questions, traps, topology) = (&mut self.questions, &mut self.traps, self.topology);
        let few_states = few_states.min(budget.states);
        Projections { questions, traps, topology, budget }.decide_all(few_states);
        // What lies behind a node that is never reached.
        self.rule_out(Merge::All);
    }

    fn unsettled_questions(&self) -> Vec<Target> {
        let all = &self.questions.all;
        let mut indices: Vec<_> =
            (0..all.len()).filter(|&index| all[index].answer.is_unsettled()).collect();
        indices.sort_by_key(|&index| self.topology.rank(all[index].node));
        indices.into_iter().map(Target::Question).collect()
    }

    fn climb(&mut self, edition: Option<&Edition>, targets: Vec<Target>, steps: usize) {
        if targets.is_empty() {
            return;
        }
        let liveness = &self.liveness();
        if edition.is_some() && !liveness.depends_on_visits() {
            return;
        }
        let budget = self.budget(steps, 100);
        let (questions, traps, topology) = (&mut self.questions, &mut self.traps, self.topology);
        let checked = Default::default();
        HillClimb { questions, traps, topology, liveness, edition, budget, checked }.run(targets);
    }

    /// Tries every game with the office off. False if that takes more than about `states`.
    fn explore(&mut self, states: usize) -> bool {
        if self.is_done() {
            return true;
        }
        let liveness = self.liveness();
        let has_traps = !self.traps.unsettled().is_empty();
        self.questions.stop_when_settled = !has_traps;
        let mut budget = self.budget(160 * states, 500);
        budget.states = states + 4 * self.size();
        let exploration =
            Exploration::run(self.questions.scenario, &liveness, &mut budget, &mut self.questions);
        if has_traps {
            let mut budget = self.budget(20 * states, 500);
            let (questions, topology) = (&mut self.questions, self.topology);
            self.traps.search(&exploration, questions, topology, &liveness, &mut budget);
        }
        if !exploration.complete {
            return self.is_done();
        }
        drop(exploration);
        self.close_questions(liveness.depends_on_visits());
        true
    }

    fn close_traps(&mut self) {
        if self.traps.unsettled().is_empty() {
            return;
        }
        let liveness = self.liveness();
        let with_visits =
            liveness.depends_on_visits().then(|| self.approximation(&liveness, Merge::Visits));
        self.traps.close(with_visits.flatten().as_ref(), self.topology);
    }

    /// After a complete exploration, what is still open doesn't happen with the office off.
    fn close_questions(&mut self, any_depends_on_visits: bool) {
        let scenario = self.questions.scenario;
        let mut budget = self.budget(2_000_000, 100);
        for index in 0..self.questions.all.len() {
            if !self.questions.is_open(index) {
                continue;
            }
            let mut depends_on_visits = any_depends_on_visits;
            if depends_on_visits && budget.spend(4 * scenario.graph.edge_count()).is_some() {
                let mut query = LivenessQuery::new(scenario);
                self.questions.all[index].add_to(&mut query);
                depends_on_visits = query.liveness(self.topology, &mut budget).depends_on_visits();
            }
            let answer = if depends_on_visits {
                Reachability::NotWithoutVisits
            } else {
                Reachability::Never
            };
            self.questions.settle(index, answer);
        }
    }

    /// Lint explains a "never" by the range of a score or a counter. The first ranges are too loose
    /// for that, so this computes tighter ones.
    pub fn tighten_ranges(&mut self) {
        let scenario = self.questions.scenario;
        let mut query = LivenessQuery::new(scenario);
        let mut any = false;
        for question in self.questions.to_report() {
            if question.answer == Reachability::Never {
                any |= question.add_reasons(scenario, &mut query);
            }
        }
        if !any {
            return;
        }
        let liveness = &query.liveness(self.topology, &mut self.budget(1_000_000, 20));
        let (questions, topology) = (&self.questions, self.topology);
        let analysis = RangeAnalysis { questions, topology, liveness };
        if let Some(tighter) = analysis.run(Merge::Visits, &mut self.budget(3_000_000, 100)) {
            self.ranges = tighter.ranges;
        }
    }
}
