//! A best-first search for a real game that gets to some goal slots of a projection. It tries one
//! real state for each abstract one, so it is complete if the projection follows all that matters.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use rustc_hash::FxHashSet;

use super::abstract_state::{AbstractState, Scope};
use super::predecessors::Predecessors;
use super::questions::Questions;
use super::range_analysis::Approximation;
use crate::analysis::budget::Budget;
use crate::analysis::exact::Observer;
use crate::play::branch::{Branch, witness};
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::NodeId;

const UNREACHABLE: u32 = u32::MAX;

/// The branches of a game, each with the node at which it is taken.
pub type Path = Vec<(NodeId, Branch)>;

/// A node where the projection can go on toward a goal, and real games could not.
pub struct Obstacle {
    pub node: NodeId,
    /// None if the goal is at `node` itself.
    pub next: Option<NodeId>,
}

pub struct DirectedSearch<'a> {
    scope: Scope<'a>,
    projection: &'a Approximation,
    predecessors: Predecessors,
    /// For each slot, the fewest moves to a goal.
    distances: Vec<u32>,
    /// For each slot, whether a real game has arrived there.
    reached: Vec<bool>,
    /// Each step that was taken, in a tree.
    steps: Vec<Step>,
}

struct Step {
    before: Option<usize>,
    node: NodeId,
    branch: Branch,
}

/// A real state that is still to be followed.
struct Waiting {
    state: State,
    step: Option<usize>,
}

/// What tells one waiting state from another.
#[derive(PartialEq, Eq, Hash)]
struct Key {
    node: NodeId,
    route: u32,
    written_visit: Option<u32>,
    next_unread: Option<u32>,
    names: AbstractState,
}

impl<'a> DirectedSearch<'a> {
    pub fn new(scope: Scope<'a>, projection: &'a Approximation, goals: &[u32]) -> Self {
        let moves = projection.all_moves().filter_map(|(from, to)| Some((from, to?)));
        let predecessors = Predecessors::new(moves);
        let mut distances = vec![UNREACHABLE; projection.slots.len()];
        let mut pending = VecDeque::from_iter(goals.iter().map(|&goal| (goal, 0)));
        while let Some((slot, distance)) = pending.pop_front() {
            if distances[slot as usize] == UNREACHABLE {
                distances[slot as usize] = distance;
                pending.extend(predecessors.of(slot).map(|from| (from, distance + 1)));
            }
        }
        let reached = vec![false; distances.len()];
        Self { scope, projection, predecessors, distances, reached, steps: Vec::new() }
    }

    /// Plays until `is_done` holds after a step. It is also told whether play is in a goal slot.
    /// Returns that game, or None if there is none or the budget ran out.
    pub fn run(
        &mut self,
        questions: &mut Questions,
        is_done: impl Fn(&Questions, bool) -> bool,
        budget: &mut Budget,
    ) -> Option<Path> {
        let scenario = self.scope.scenario;
        let copy_cost = 8 + scenario.flags.len() / 512 + scenario.counters.len() / 64;
        let mut seen = FxHashSet::default();
        // The nearest to a goal first, and of those the latest.
        let mut queue = BinaryHeap::new();
        let mut waiting = Vec::new();
        let start = Waiting { state: State::start(scenario, false), step: None };
        let mut tries = vec![(start, Input::Enter)];
        let mut distance_before = UNREACHABLE;
        loop {
            for (Waiting { mut state, step }, input) in tries.drain(..) {
                let mut sink = Arrivals {
                    search: self,
                    questions,
                    distance: distance_before,
                    work: copy_cost,
                };
                advance(scenario, &mut state, input, &mut sink);
                let Arrivals { distance, work, .. } = sink;
                let judging =
                    questions.after_step(|| witness(scenario, self.path(step).into_iter()));
                if is_done(questions, distance == 0) {
                    return Some(self.path(step));
                }
                budget.spend(work + judging.unwrap_or(0) + state.unread.len() / 8)?;
                if distance != UNREACHABLE && seen.insert(self.key(&state)) {
                    queue.push((Reverse(distance), waiting.len()));
                    waiting.push(Some(Waiting { state, step }));
                }
            }
            let (Reverse(distance), index) = queue.pop()?;
            let Waiting { state, step: before } = waiting[index].take()?;
            distance_before = distance;
            for branch in Branch::all(scenario, &state) {
                let step = Some(self.steps.len());
                self.steps.push(Step { before, node: state.node, branch });
                tries.push((Waiting { state: state.clone(), step }, branch.input()));
            }
        }
    }

    /// After a search that failed: all that stood between its games and the goals, nearest first.
    pub fn obstacles(&self, goals: &[u32]) -> Vec<Obstacle> {
        let node = |slot: u32| self.projection.slots[slot as usize].node;
        let mut obstacles = Vec::new();
        let mut listed = FxHashSet::default();
        let mut walked = vec![false; self.reached.len()];
        let mut pending = VecDeque::from_iter(goals.iter().map(|&goal| (goal, None)));
        while let Some((slot, next)) = pending.pop_front() {
            if self.reached[slot as usize] {
                if listed.insert((node(slot), next)) {
                    obstacles.push(Obstacle { node: node(slot), next });
                }
            } else if !std::mem::replace(&mut walked[slot as usize], true) {
                pending.extend(self.predecessors.of(slot).map(|from| (from, Some(node(slot)))));
            }
        }
        obstacles
    }

    fn key(&self, state: &State) -> Key {
        Key {
            node: state.node,
            route: state.route,
            written_visit: state.written_visit,
            next_unread: state.unread.first().copied(),
            names: AbstractState::names_in(state, self.scope),
        }
    }

    fn path(&self, mut last: Option<usize>) -> Path {
        let mut path = Vec::new();
        while let Some(index) = last {
            let Step { before, node, branch } = self.steps[index];
            path.push((node, branch));
            last = before;
        }
        path.reverse();
        path
    }
}

/// Finds the slot of each arrival.
struct Arrivals<'a, 'p, 's> {
    search: &'a mut DirectedSearch<'p>,
    questions: &'a mut Questions<'s>,
    /// That of the latest arrival.
    distance: u32,
    work: usize,
}

impl Sink for Arrivals<'_, '_, '_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let search = &mut *self.search;
        match step_event {
            StepEvent::Arrived => {
                self.work += 4 + search.scope.liveness.live_flags(state.node).len();
                let names = AbstractState::names_in(state, search.scope);
                self.distance = UNREACHABLE;
                if let Some(slot) = search.projection.slot_with_key(state.node, names) {
                    search.reached[slot] = true;
                    self.distance = search.distances[slot];
                }
            }
            StepEvent::Left(link) => self.work += search.scope.scenario.node(state.node).cost(link),
            _ => {}
        }
        self.questions.note(step_event, state);
    }
}
