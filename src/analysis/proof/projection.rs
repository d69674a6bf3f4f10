//! Decides one question at a time, by following only the names that matter to it.
//!
//! A projection follows some flags and counters exactly, and lets every other test go both ways.
//! What it excludes never happens. What it allows is then looked for in a real game. If that fails,
//! the names that stopped the game are added, and all is tried again. This is known as
//! counterexample-guided abstraction refinement.

use super::abstract_state::Scope;
use super::directed_search::{DirectedSearch, Obstacle, Path};
use super::goal::{self, Target};
use super::question::{QuestionKind, Reachability};
use super::questions::Questions;
use super::range_analysis::{Approximation, Merge, RangeAnalysis};
use super::replay;
use super::search::GuidedSearch;
use super::traps::{self, Traps};
use crate::analysis::budget::Budget;
use crate::analysis::liveness::{Liveness, LivenessQuery};
use crate::analysis::names::Names;
use crate::analysis::topology::Topology;
use crate::play::branch::witness;
use crate::scenario::{NodeId, Test};

pub struct Projections<'a, 's> {
    pub questions: &'a mut Questions<'s>,
    pub traps: &'a mut Traps,
    pub topology: &'a Topology,
    pub budget: Budget,
}

struct Task {
    target: Target,
    /// None until it is first tried.
    names: Option<Names>,
    /// It is tried again only with more states than these.
    failed_within: usize,
}

enum Outcome {
    Never,
    Found(Path),
    TooManyStates,
    /// Scores stand in the way, and their ranges don't decide it.
    Unsure,
}

impl Projections<'_, '_> {
    /// Everything is first tried within `few_states`, so that a hard question starves no other.
    pub fn decide_all(&mut self, few_states: usize) {
        let most_states = std::mem::replace(&mut self.budget.states, few_states);
        self.rule_out_together();
        let mut questions: Vec<_> =
            (0..self.questions.all.len()).filter(|&index| self.questions.is_open(index)).collect();
        questions.sort_by_key(|&index| self.topology.rank(self.questions.all[index].node));
        let targets = questions.into_iter().map(Target::Question);
        let mut tasks: Vec<_> = targets
            .chain(self.traps.unsettled().into_iter().map(Target::Trap))
            .map(|target| Task { target, names: None, failed_within: 0 })
            .collect();
        for states in [few_states, most_states] {
            self.budget.states = states;
            while self.try_each(&mut tasks) == Some(true) {}
        }
        for task in tasks {
            let evidence = match task.target {
                Target::Question(index) => &mut self.questions.all[index].evidence,
                Target::Trap(scene) => &mut self.traps.of(scene, self.topology).evidence,
            };
            if let Some(names) = task.names.filter(|_| task.failed_within >= most_states) {
                evidence.get_or_insert_default().depends_on = Some(names);
            }
        }
    }

    /// One projection for everything. In a long story whose flags are read soon after they are set,
    /// this saves a pass over the story for each question.
    fn rule_out_together(&mut self) -> Option<()> {
        let mut query = self.questions.query();
        for scene in self.traps.unsettled() {
            query.node(scene);
        }
        let liveness = self.liveness(query, &Names::all_but_scores(self.questions.scenario))?;
        let projection = self.project(&liveness, None)?;
        self.questions.rule_out_all_but(&projection.possible);
        self.traps.rule_out(&projection, self.topology);
        Some(())
    }

    /// Whether any task was decided. None once the budget is spent.
    fn try_each(&mut self, tasks: &mut [Task]) -> Option<bool> {
        let mut any = false;
        for task in tasks {
            self.budget.spend(1)?;
            if task.failed_within >= self.budget.states || !self.is_ready(task.target) {
                continue;
            }
            let names = task.names.get_or_insert_with(|| self.first_names(task.target));
            match self.decide(task.target, names) {
                Outcome::Never => self.settle(task.target, None),
                Outcome::Found(path) => self.settle(task.target, Some(path)),
                Outcome::TooManyStates => task.failed_within = self.budget.states,
                Outcome::Unsure => task.failed_within = usize::MAX,
            }
            any |= !self.is_ready(task.target);
        }
        Some(any)
    }

    fn is_ready(&mut self, target: Target) -> bool {
        match target {
            Target::Question(index) => {
                self.questions.is_open(index) && self.questions.is_next(index)
            }
            Target::Trap(scene) => self.traps.of(scene, self.topology).answer.is_unsettled(),
        }
    }

    /// `path` is the game in which it happens, or None if it never does.
    fn settle(&mut self, target: Target, path: Option<Path>) {
        let scenario = self.questions.scenario;
        match (target, path) {
            (Target::Question(index), None) => self.questions.settle(index, Reachability::Never),
            (Target::Question(index), Some(path)) => {
                // The search has answered the question. Much may lie behind a node or a choice that
                // was hard to get to, so play goes on from there.
                if !matches!(self.questions.all[index].kind, QuestionKind::ElementShown { .. }) {
                    let mut search = GuidedSearch::after(path, self.topology);
                    search.search_randomly(self.questions, &mut self.budget);
                }
            }
            (Target::Trap(scene), None) => {
                self.traps.of(scene, self.topology).answer = Reachability::Never;
            }
            (Target::Trap(scene), Some(path)) => {
                let trap = self.traps.of(scene, self.topology);
                trap.scene = replay::last_node(scenario, &path);
                let game = self.questions.witnesses.record(|| witness(scenario, path.into_iter()));
                trap.answer = Reachability::Happens(game);
            }
        }
    }

    /// What a question mentions, or the flags and counters that steer play on a loop.
    fn first_names(&self, target: Target) -> Names {
        let scenario = self.questions.scenario;
        let mut names = Names::default();
        match target {
            Target::Question(index) => {
                if let Some(condition) = self.questions.all[index].condition(scenario) {
                    names.add_flags_and_counters(&condition.test);
                }
            }
            Target::Trap(scene) => {
                for test in self.tests_on_loop(scene) {
                    names.add_flags_and_counters(&test);
                }
            }
        }
        names
    }

    fn decide(&mut self, target: Target, names: &mut Names) -> Outcome {
        let (scenario, topology) = (self.questions.scenario, self.topology);
        loop {
            let mut query = LivenessQuery::new(scenario);
            match target {
                Target::Question(index) => self.questions.all[index].add_to(&mut query),
                Target::Trap(scene) => query.node(scene),
            }
            let Some(liveness) = self.liveness(query, names) else { return Outcome::TooManyStates };
            let Some(projection) = self.project(&liveness, target.question()) else {
                return Outcome::TooManyStates;
            };
            let goals = match target {
                Target::Question(_) if projection.goals.is_empty() => return Outcome::Never,
                Target::Question(_) => projection.goals.clone(),
                Target::Trap(scene) => {
                    let rank = topology.rank(scene);
                    if !traps::loops_that_may_trap(&projection, topology).contains(&rank) {
                        return Outcome::Never;
                    }
                    traps::stuck_scenes(scenario, &projection, topology, rank)
                }
            };
            let scope = Scope { scenario, liveness: &liveness };
            let mut search = DirectedSearch::new(scope, &projection, &goals);
            let is_done = |questions: &Questions, is_in_goal| match target {
                Target::Question(index) => !questions.is_open(index),
                Target::Trap(_) => is_in_goal,
            };
            if let Some(path) = search.run(self.questions, is_done, &mut self.budget) {
                return Outcome::Found(path);
            }
            if self.budget.is_spent() {
                return Outcome::TooManyStates;
            }
            if !self.add_names(target, &search.obstacles(&goals), names) {
                return Outcome::Unsure;
            }
        }
    }

    /// Adds the names that the nearest obstacle tests: the flags and counters that decide its way
    /// on, or else its other ones, or else scores. False if there are none to add.
    fn add_names(&mut self, target: Target, obstacles: &[Obstacle], names: &mut Names) -> bool {
        let scenario = self.questions.scenario;
        let mut candidates = Vec::new();
        for &Obstacle { node, next } in obstacles {
            let content = scenario.node(node);
            let own = match (next, target) {
                (Some(next), _) => goal::tests_to_get_to(content, next),
                (None, Target::Question(index)) => {
                    goal::tests_for(scenario, &self.questions.all[index])
                }
                (None, Target::Trap(_)) => Vec::new(),
            };
            // A scene's visits and exhibits may be what its choices need.
            let others = content.scene().map(|_| goal::steering_tests(content)).unwrap_or_default();
            if self.budget.spend(4 * (own.len() + others.len())).is_none() {
                return false;
            }
            candidates.push((own, others));
        }
        if let Target::Trap(scene) = target {
            candidates.push((self.tests_on_loop(scene), Vec::new()));
        }
        let own = || candidates.iter().map(|(own, _)| own);
        let others = || candidates.iter().map(|(_, others)| others);
        let adders: [fn(&mut Names, &Test); 2] =
            [Names::add_flags_and_counters, Names::add_measures];
        let before = names.count();
        for add in adders {
            for tests in own().chain(others()) {
                for test in tests {
                    add(names, test);
                }
                if names.count() > before {
                    return true;
                }
            }
        }
        false
    }

    fn tests_on_loop(&self, scene: NodeId) -> Vec<Test> {
        let rank = self.topology.rank(scene);
        let on_loop =
            self.questions.scenario.nodes().filter(|&(node, _)| self.topology.rank(node) == rank);
        on_loop.flat_map(|(_, content)| goal::steering_tests(content)).collect()
    }

    fn liveness(&mut self, query: LivenessQuery, names: &Names) -> Option<Liveness> {
        let scenario = self.questions.scenario;
        self.budget.spend(4 * scenario.graph.edge_count() + scenario.flags.len())?;
        let liveness = query.only(names.clone()).liveness(self.topology, &mut self.budget);
        (!self.budget.is_spent()).then_some(liveness)
    }

    fn project(&mut self, liveness: &Liveness, only: Option<usize>) -> Option<Approximation> {
        let analysis =
            RangeAnalysis { questions: self.questions, topology: self.topology, liveness };
        match only {
            Some(question) => analysis.run_for(question, &mut self.budget),
            None => analysis.run(Merge::Scores, &mut self.budget),
        }
    }
}
