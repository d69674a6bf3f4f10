//! Which choices each scene offers together, and with what effects, in the states that reach it.
//! The rules of craft share this.
//!
//! A scene with no `if` on a choice or on its effects has one offer, and needs no search. The rest
//! are found by one exploration, on a budget that is linear in the size of the story.

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, Cancel};
use super::exact::{Exploration, Observer};
use super::liveness::{Liveness, LivenessQuery};
use super::topology::Topology;
use crate::diagnostic::Witness;
use crate::play::effects;
use crate::play::offer::Offer;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Category, Choice, Effects, Kind, Measure, NodeId, Scenario, Scene, Test};

pub struct SceneOffers<'s> {
    pub id: &'s str,
    pub scene: &'s Scene,
    /// Each holds one, two or three choices, in the order of the file.
    pub offers: Vec<Vec<OfferedChoice<'s>>>,
    /// False if some game may get an offer that is not listed.
    pub is_complete: bool,
}

pub struct OfferedChoice<'s> {
    pub choice: &'s Choice,
    /// Among the scene's choices.
    pub index: usize,
    /// Among the three on screen, dimmed ones too.
    pub place: usize,
    pub effects: Effects,
}

/// One for each scene, in the order of the file.
pub fn offers<'s>(
    scenario: &'s Scenario,
    topology: &Topology,
    cancel: &Cancel,
) -> Vec<SceneOffers<'s>> {
    let mut recorder = Recorder { scenario, searches: FxHashMap::default(), work: 0 };
    let mut query = LivenessQuery::new(scenario);
    for (node, scene) in scenario.scenes() {
        let tests = tests_of(scene);
        if !tests.is_empty() {
            query.node(node);
            recorder.searches.insert(node, SceneSearch { tests, ..SceneSearch::default() });
        }
    }
    let mut explored_below = 0;
    if !recorder.searches.is_empty() {
        let size = scenario.graph.node_count();
        let budget = &mut Budget::new(400_000 + 20 * size, 30_000 + 4 * size, cancel);
        let liveness = query.liveness(topology, budget);
        let exploration = Exploration::run(scenario, &liveness, budget, &mut recorder);
        explored_below = first_unexplored_rank(&exploration, &liveness, topology)
            .min(first_rank_that_visits_sway(scenario, topology));
    }

    let start = State::start(scenario, false);
    let mut all = Vec::new();
    for (node, scene) in scenario.scenes() {
        let id = &scenario.node(node).id;
        let (offers, is_complete) = match recorder.searches.remove(&node) {
            Some(search) => {
                let is_complete = search.has_every_case() || topology.rank(node) < explored_below;
                (search.offers, is_complete)
            }
            None => (vec![offer_in(scenario, scene, &start)], true),
        };
        all.push(SceneOffers { id, scene, offers, is_complete });
    }
    all
}

/// The tests that decide a scene's offer. A test that repeats or negates an earlier one is left
/// out.
fn tests_of(scene: &Scene) -> Vec<&Test> {
    let mut tests = Vec::new();
    let mut known = FxHashSet::default();
    for choice in &scene.choices {
        for condition in choice.condition.iter().chain(choice.change.conditions()) {
            let test = &condition.test;
            if !known.contains(test) && !known.contains(&test.negated()) {
                known.insert(test);
                tests.push(test);
            }
        }
    }
    tests
}

fn offer_in<'s>(scenario: &Scenario, scene: &'s Scene, state: &State) -> Vec<OfferedChoice<'s>> {
    let mut offer = Vec::new();
    for (place, slot) in Offer::of(scenario, scene, state).0.into_iter().enumerate() {
        if slot.is_available {
            let choice = &scene.choices[slot.choice];
            let effects = effects::resolve(scenario, state, &choice.change).effects;
            offer.push(OfferedChoice { choice, index: slot.choice, place, effects });
        }
    }
    offer
}

/// Every state of the nodes below this rank was explored.
fn first_unexplored_rank(
    exploration: &Exploration,
    liveness: &Liveness,
    topology: &Topology,
) -> u32 {
    if exploration.complete {
        return u32::MAX;
    }
    let mut ranks = Vec::new();
    for (index, state) in exploration.states.iter().enumerate() {
        if liveness.relevant(state.node) && exploration.moves(index).is_empty() {
            ranks.push(topology.rank(state.node));
        }
    }
    ranks.into_iter().min().unwrap_or(0)
}

/// The exploration leaves out random visits. From this rank on, they can change the course of play.
fn first_rank_that_visits_sway(scenario: &Scenario, topology: &Topology) -> u32 {
    let visited = scenario.scenes().filter(|(_, scene)| scene.random_visits);
    let Some(first_visit) = visited.map(|(node, _)| topology.rank(node)).min() else {
        return u32::MAX;
    };
    let is_office = |score| matches!(score, Category::TimeManagement | Category::OfficeRelations);
    let sways_client = scenario.client.targets.iter().any(|target| is_office(target.category));
    let mut first = u32::MAX;
    for (id, node) in scenario.nodes().filter(|&(id, _)| topology.rank(id) >= first_visit) {
        let mut is_swayed = sways_client && matches!(node.kind, Kind::Tracks(_));
        for condition in node.deciding_conditions() {
            condition.test.each_term(&mut |term| match term.measure() {
                Some(Measure::Score(category)) => is_swayed |= is_office(category),
                Some(Measure::Satisfaction) => is_swayed |= sways_client,
                None => {}
            });
        }
        if is_swayed {
            first = first.min(topology.rank(id));
        }
    }
    first
}

/// What has been found at one scene.
#[derive(Default)]
struct SceneSearch<'s> {
    tests: Vec<&'s Test>,
    /// The results of `tests`, for each of `offers`.
    cases: FxHashSet<Vec<bool>>,
    offers: Vec<Vec<OfferedChoice<'s>>>,
}

impl SceneSearch<'_> {
    /// Whether the tests have come out in every way that they can.
    fn has_every_case(&self) -> bool {
        self.tests.len() < 32 && self.cases.len() == 1 << self.tests.len()
    }
}

struct Recorder<'s> {
    scenario: &'s Scenario,
    searches: FxHashMap<NodeId, SceneSearch<'s>>,
    work: usize,
}

impl Sink for Recorder<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let scenario = self.scenario;
        let StepEvent::Chose(_) = step_event else { return };
        let Some(search) = self.searches.get_mut(&state.node) else { return };
        let Some(scene) = scenario.node(state.node).scene() else { return };
        if search.has_every_case() {
            return;
        }
        let mut case = Vec::with_capacity(search.tests.len());
        for test in &search.tests {
            test.each_term(&mut |_| self.work += 1);
            case.push(state.passes(scenario, test));
        }
        if search.cases.insert(case) {
            self.work += scene.choices.iter().map(|one| 1 + one.change.cost()).sum::<usize>();
            search.offers.push(offer_in(scenario, scene, state));
        }
    }
}

impl Observer for Recorder<'_> {
    fn after_step(&mut self, _: impl Fn() -> Witness) -> Option<usize> {
        Some(std::mem::take(&mut self.work))
    }
}
