//! The facts of the player's case, and the papers and visitors that depend on each.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::history::History;
use crate::analysis::budget::Budget;
use crate::play::effects;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{
    Condition, Flag, Kind, NodeId, Paragraph, Route, Scenario, Scene, Term, Test,
};

/// A route that the player's game took: one of a `facts` fork, or one with a `fact`.
pub struct TakenFact<'s> {
    pub fork: NodeId,
    pub routes: &'s [Route],
    pub route: usize,
    /// The index of the step in which it was first taken.
    pub step: usize,
    /// The value that it left in each flag that a route of the fork sets.
    flags: FxHashMap<Flag, bool>,
    /// The flags that it set, and that were unset before.
    newly_set: Vec<Flag>,
}

/// A paper or a written visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Source {
    pub scene: NodeId,
    pub kind: SourceKind,
}

/// An index into the scene's visits or exhibits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum SourceKind {
    Visit(usize),
    Exhibit(usize),
}

/// A source with an `if` that names one of a fact's flags.
pub struct Clue {
    /// An index into the facts.
    pub fact: usize,
    pub source: Source,
}

/// A clue that is on show and gives its fact away.
pub struct Sighting {
    /// An index into the clues.
    pub clue: usize,
    /// For a visit, whether each [`Response`](crate::Response) hears it.
    pub responses: [bool; 2],
}

/// In the order of play. A route that is taken again counts once.
pub fn taken_facts<'s>(history: &History<'s>) -> Vec<TakenFact<'s>> {
    let scenario = history.scenario;
    let mut finder = FactFinder { scenario, step: 0, seen: FxHashSet::default(), facts: vec![] };
    for (index, step) in history.steps.iter().enumerate() {
        finder.step = index;
        step.replay(scenario, &mut finder);
    }
    finder.facts
}

struct FactFinder<'s> {
    scenario: &'s Scenario,
    step: usize,
    seen: FxHashSet<(NodeId, usize)>,
    facts: Vec<TakenFact<'s>>,
}

impl Sink for FactFinder<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if let StepEvent::Routed(route) = step_event
            && let Kind::Fork { routes, decides_facts } = &self.scenario.node(state.node).kind
            && (*decides_facts || routes[route].fact.is_some())
            && self.seen.insert((state.node, route))
        {
            let mut flags: FxHashMap<_, _> =
                routes.iter().flat_map(sets).map(|flag| (flag, state.flags.has(flag))).collect();
            let newly_set: Vec<_> = sets(&routes[route]).filter(|flag| !flags[flag]).collect();
            flags.extend(newly_set.iter().map(|&flag| (flag, true)));
            let (fork, step) = (state.node, self.step);
            self.facts.push(TakenFact { fork, routes, route, step, flags, newly_set });
        }
    }
}

fn sets(route: &Route) -> impl Iterator<Item = Flag> {
    effects::flag_writes(&route.change).map(|write| write.flag)
}

/// By fact, and then in the order of the file. None if the budget runs out.
pub fn clues(scenario: &Scenario, facts: &[TakenFact], budget: &mut Budget) -> Option<Vec<Clue>> {
    let mut readers: FxHashMap<Flag, Vec<Source>> = FxHashMap::default();
    for (node, scene) in scenario.scenes() {
        let visits = (0..scene.visits.len()).map(SourceKind::Visit);
        for kind in visits.chain((0..scene.exhibits.len()).map(SourceKind::Exhibit)) {
            let (presence, texts) = parts(scene, kind);
            let texts = texts.into_iter().flatten().flat_map(|text| &text.condition);
            for term in presence.iter().chain(texts).flat_map(Condition::terms) {
                if let Term::Set(flag) | Term::Unset(flag) = term {
                    readers.entry(flag).or_default().push(Source { scene: node, kind });
                }
            }
        }
    }
    let mut clues = Vec::new();
    for (index, fact) in facts.iter().enumerate() {
        let mut sources = BTreeSet::new();
        for readers in fact.flags.keys().filter_map(|flag| readers.get(flag)) {
            budget.spend(40 * readers.len())?;
            sources.extend(readers.iter().copied());
        }
        clues.extend(sources.into_iter().map(|source| Clue { fact: index, source }));
    }
    Some(clues)
}

/// A source's own `if`, and its texts: a visit's by response, and an exhibit's twice.
fn parts(scene: &Scene, kind: SourceKind) -> (&Option<Condition>, [&[Paragraph]; 2]) {
    match kind {
        SourceKind::Visit(index) => {
            let visit = &scene.visits[index];
            (&visit.condition, [&visit.replies[0].texts, &visit.replies[1].texts])
        }
        SourceKind::Exhibit(index) => {
            let exhibit = &scene.exhibits[index];
            (&exhibit.condition, [&exhibit.texts; 2])
        }
    }
}

impl TakenFact<'_> {
    /// Whether the source can't be there while this fact holds.
    pub fn rules_out(&self, scenario: &Scenario, source: Source) -> bool {
        let scene = scenario.node(source.scene).scene();
        let presence = scene.and_then(|scene| parts(scene, source.kind).0.as_ref());
        presence.is_some_and(|condition| self.fails(&condition.test))
    }

    fn fails(&self, test: &Test) -> bool {
        match test {
            Test::Term(Term::Set(flag)) => self.flags.get(flag) == Some(&false),
            Test::Term(Term::Unset(flag)) => self.flags.get(flag) == Some(&true),
            Test::Term(_) => false,
            Test::All(parts) => parts.iter().any(|part| self.fails(part)),
            Test::Any(parts) => parts.iter().all(|part| self.fails(part)),
        }
    }

    /// For each response, whether the source is there in `state`, and would be absent or read
    /// otherwise had the fork taken another route. A visit that comes tells those who talk.
    fn is_told(
        &self,
        scenario: &Scenario,
        scene: &Scene,
        kind: SourceKind,
        state: &State,
    ) -> [bool; 2] {
        let (presence, texts) = parts(scene, kind);
        let still_holds = self.flags.iter().all(|(&flag, &value)| state.flags.has(flag) == value);
        let mut told = [false; 2];
        if !still_holds || !state.meets(scenario, presence) {
            return told;
        }
        for (index, route) in self.routes.iter().enumerate() {
            if index == self.route {
                continue;
            }
            let mut other = state.clone();
            for &flag in &self.newly_set {
                other.flags.put(flag, false);
            }
            for flag in sets(route) {
                other.flags.put(flag, true);
            }
            let differs =
                |condition| state.meets(scenario, condition) != other.meets(scenario, condition);
            told[0] |= differs(presence);
            for (told, texts) in told.iter_mut().zip(texts) {
                *told |= texts.iter().any(|text| differs(&text.condition));
            }
        }
        told
    }
}

/// Notes the clues that a game passes.
pub struct ClueWatcher<'a> {
    scenario: &'a Scenario,
    facts: &'a [TakenFact<'a>],
    clues: &'a [Clue],
    /// The indices of the clues to watch for, by scene.
    pub watched: FxHashMap<NodeId, Vec<usize>>,
    /// The game is the player's up to this step.
    first_step: usize,
    /// The routes taken from that step on.
    routes_taken: FxHashSet<(NodeId, usize)>,
    pub sightings: Vec<Sighting>,
    /// Work that is still to be charged to a budget.
    pub work: usize,
}

impl<'a> ClueWatcher<'a> {
    pub fn new(scenario: &'a Scenario, facts: &'a [TakenFact<'a>], clues: &'a [Clue]) -> Self {
        let mut watched: FxHashMap<NodeId, Vec<usize>> = FxHashMap::default();
        for (index, clue) in clues.iter().enumerate() {
            watched.entry(clue.source.scene).or_default().push(index);
        }
        let routes_taken = FxHashSet::default();
        let sightings = Vec::new();
        Self { scenario, facts, clues, watched, first_step: 0, routes_taken, sightings, work: 0 }
    }

    /// Starts on a game that is the player's up to this step.
    pub fn start(&mut self, first_step: usize) {
        self.first_step = first_step;
        self.routes_taken.clear();
        self.sightings.clear();
    }

    pub fn stop_watching(&mut self, clue: usize) {
        let scene = self.clues[clue].source.scene;
        if let Some(clues) = self.watched.get_mut(&scene) {
            self.work += clues.len();
            clues.retain(|&other| other != clue);
            if clues.is_empty() {
                self.watched.remove(&scene);
            }
        }
    }

    fn look(&mut self, scene: &Scene, state: &State, is_due: impl Fn(SourceKind) -> bool) {
        for &clue in self.watched.get(&state.node).into_iter().flatten() {
            let (fact, kind) = (&self.facts[self.clues[clue].fact], self.clues[clue].source.kind);
            let is_decided =
                fact.step < self.first_step || self.routes_taken.contains(&(fact.fork, fact.route));
            self.work += 4;
            if is_decided && is_due(kind) {
                self.work += 30 * fact.routes.len();
                let responses = fact.is_told(self.scenario, scene, kind, state);
                if responses.contains(&true) {
                    self.sightings.push(Sighting { clue, responses });
                }
            }
        }
    }
}

impl Sink for ClueWatcher<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        match (step_event, &self.scenario.node(state.node).kind) {
            (StepEvent::Routed(route), _) => {
                self.work += 8;
                self.routes_taken.insert((state.node, route));
            }
            (StepEvent::Responded(visit, _), Kind::Scene(scene)) => {
                self.look(scene, state, |kind| kind == SourceKind::Visit(visit));
            }
            (StepEvent::Shown, Kind::Scene(scene)) => {
                self.look(scene, state, |kind| matches!(kind, SourceKind::Exhibit(_)));
            }
            _ => {}
        }
    }
}
