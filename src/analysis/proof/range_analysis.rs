//! An over-approximation of the reachable states, with any visits or none. What it excludes never
//! happens.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::abstract_state::{AbstractState, Ranges};
use super::questions::{QuestionKind, Questions};
use crate::analysis::budget::Budget;
use crate::analysis::liveness::Liveness;
use crate::analysis::topology::Topology;
use crate::scenario::{Condition, Kind, Measure, NodeId, Term, Track};

/// Iterations of a loop before its ranges are widened.
const WIDEN_AFTER: u8 = 30;

/// Which abstract states at a node are merged. More merging is faster and less precise.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    All,
    /// Those that differ only in what visits can move.
    Visits,
    Nothing,
}

pub struct Approximation {
    /// For each question, whether it may happen.
    pub possible: Vec<bool>,
    /// The scores with which each node may be shown.
    pub ranges: Vec<Option<Ranges>>,
    /// The node of each abstract state.
    pub nodes: Vec<NodeId>,
    /// From one abstract state to another, or to None if no open question lies ahead.
    pub moves: Vec<(u32, Option<u32>)>,
}

struct Slot {
    states: AbstractState,
    rounds: u8,
    queued: bool,
}

pub struct RangeAnalysis<'a, 's> {
    pub questions: &'a Questions<'s>,
    pub topology: &'a Topology,
    pub liveness: &'a Liveness,
}

impl RangeAnalysis<'_, '_> {
    /// Approximates all the games that continue from `states` at `node`. None if the budget runs
    /// out.
    pub fn run_from(
        &self,
        node: NodeId,
        states: AbstractState,
        merge: Merge,
        budget: &mut Budget,
    ) -> Option<Approximation> {
        let ranges = vec![None; self.questions.scenario.graph.node_count()];
        budget.spend(ranges.len() / 8)?;
        let approximation = Approximation {
            possible: vec![false; self.questions.all.len()],
            ranges,
            nodes: Vec::new(),
            moves: Vec::new(),
        };
        let mut worklist = Worklist {
            analysis: self,
            merge,
            budget,
            approximation,
            slots: Vec::new(),
            ids: FxHashMap::default(),
            pending: BinaryHeap::new(),
        };
        worklist.arrive(None, node, states)?;
        while let Some(Reverse((_, _, slot))) = worklist.pending.pop() {
            worklist.leave(slot)?;
        }
        Some(worklist.approximation)
    }
}

struct Worklist<'a, 's> {
    analysis: &'a RangeAnalysis<'a, 's>,
    merge: Merge,
    budget: &'a mut Budget,
    approximation: Approximation,
    slots: Vec<Slot>,
    ids: FxHashMap<(NodeId, AbstractState), u32>,
    /// By topological rank, so that outside loops each state is fully merged before it is followed.
    /// On a loop, by iteration.
    pending: BinaryHeap<Reverse<(u32, u8, u32)>>,
}

impl Worklist<'_, '_> {
    fn arrive(&mut self, from: Option<u32>, node: NodeId, mut states: AbstractState) -> Option<()> {
        let RangeAnalysis { questions, topology, liveness } = *self.analysis;
        self.budget.spend(4 * states.copy_cost())?;
        if !liveness.relevant(node) {
            self.approximation.moves.extend(from.map(|from| (from, None)));
            return Some(());
        }
        let client = &questions.scenario.client;
        if states.decided && questions.scenario.node(node).scene().is_some() {
            states = states.after_visit(client);
        }
        let Some(states) = states.live_part(node, liveness, client) else { return Some(()) };
        let key = match self.merge {
            Merge::All => AbstractState::any(),
            Merge::Visits => states.without_office_scores(),
            Merge::Nothing => states.clone(),
        };
        let id = *self.ids.entry((node, key)).or_insert(self.slots.len() as u32);
        self.approximation.moves.extend(from.map(|from| (from, Some(id))));
        let grown = match self.slots.get_mut(id as usize) {
            Some(slot) => {
                let mut wider = states.joined(&slot.states);
                if slot.rounds >= WIDEN_AFTER {
                    wider.widen(&slot.states);
                }
                std::mem::replace(&mut slot.states, wider) != slot.states
            }
            None => {
                self.approximation.nodes.push(node);
                self.slots.push(Slot { states, rounds: 0, queued: false });
                true
            }
        };
        let slot = &mut self.slots[id as usize];
        if grown && !slot.queued {
            slot.queued = true;
            self.pending.push(Reverse((topology.rank(node), slot.rounds, id)));
        }
        (self.slots.len() <= self.budget.states).then_some(())
    }

    fn leave(&mut self, id: u32) -> Option<()> {
        let RangeAnalysis { questions, liveness, .. } = *self.analysis;
        let client = &questions.scenario.client;
        let (node, slot) = (self.approximation.nodes[id as usize], &mut self.slots[id as usize]);
        slot.queued = false;
        slot.rounds = slot.rounds.saturating_add(1);
        let mut states = slot.states.clone();
        self.approximation.ranges[node.index()].get_or_insert(states.ranges).join(&states.ranges);
        self.ask(node, &states)?;
        match &questions.scenario.node(node).kind {
            Kind::Scene(scene) => {
                states.decided = true;
                for choice in &scene.choices {
                    let after = states.after_change(&choice.change, client);
                    self.arrive(Some(id), choice.next, after)?;
                }
                Some(())
            }
            Kind::Event(event) => {
                self.arrive(Some(id), event.next, states.after_change(&event.change, client))
            }
            Kind::Tracks(tracks) => Track::ALL.into_iter().try_for_each(|track| {
                let (low, high) = tracks.band(track);
                let band = [
                    Term::AtLeast(Measure::Satisfaction, low),
                    Term::Below(Measure::Satisfaction, high + 1),
                ];
                let within = band.into_iter().try_fold(states.clone(), |states, term| {
                    states.where_term_true(term, liveness, client)
                });
                within.map_or(Some(()), |states| {
                    self.arrive(Some(id), tracks.to[track as usize], states)
                })
            }),
            Kind::Fork { routes, .. } => {
                // A fork has either no questions, or its own followed by one for each route.
                let mut asked = questions.at(node).skip(1);
                for route in routes {
                    let question = asked.next();
                    self.charge(&states, route.condition.as_ref())?;
                    let taking = match &route.condition {
                        Some(test) => states.where_true(test, liveness, client),
                        None => Some(states.clone()),
                    };
                    if let Some(taking) = taking {
                        if let Some(index) = question {
                            self.approximation.possible[index] = true;
                        }
                        self.arrive(Some(id), route.to, taking)?;
                    }
                    if route.chance.is_none() {
                        let Some(rest) = route
                            .condition
                            .as_ref()
                            .and_then(|test| states.where_false(test, liveness, client))
                        else {
                            break;
                        };
                        states = rest;
                    }
                }
                Some(())
            }
            Kind::Ending(_) => Some(()),
        }
    }

    fn ask(&mut self, node: NodeId, states: &AbstractState) -> Option<()> {
        let RangeAnalysis { questions, liveness, .. } = *self.analysis;
        let client = &questions.scenario.client;
        self.budget.spend(questions.at(node).len() / 8)?;
        for index in questions.at(node) {
            if self.approximation.possible[index] || !questions.all[index].answer.is_unsettled() {
                continue;
            }
            self.approximation.possible[index] = match questions.all[index].kind {
                QuestionKind::NodeReached => true,
                QuestionKind::RouteTaken(_) => false,
                QuestionKind::ElementShown { condition, within, .. } => {
                    self.charge(states, Some(condition))?;
                    let shown = states.where_true(condition, liveness, client);
                    shown.is_some_and(|shown| {
                        within
                            .is_none_or(|outer| shown.where_true(outer, liveness, client).is_some())
                    })
                }
                QuestionKind::AssumptionBroken(condition) => {
                    self.charge(states, Some(condition))?;
                    states.where_false(condition, liveness, client).is_some()
                }
            };
        }
        Some(())
    }

    fn charge(&mut self, states: &AbstractState, condition: Option<&Condition>) -> Option<()> {
        self.budget.spend(states.copy_cost() * condition.map_or(1, Condition::size))
    }
}
