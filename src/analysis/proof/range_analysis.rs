//! An over-approximation of the reachable states, with any visits or none. What it excludes never
//! happens.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::abstract_state::{AbstractState, Scope};
use super::abstract_step::{AbstractSink, AbstractStep};
use super::question::{Moment, QuestionKind};
use super::questions::Questions;
use super::ranges::Ranges;
use crate::analysis::budget::Budget;
use crate::analysis::liveness::Liveness;
use crate::analysis::topology::Topology;
use crate::scenario::{Condition, NodeId};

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

/// The scores and counters that games may have at each node.
#[derive(Default)]
pub struct NodeRanges {
    pub on_arrival: FxHashMap<NodeId, Ranges>,
    pub when_shown: FxHashMap<NodeId, Ranges>,
}

#[derive(Default)]
pub struct Approximation {
    /// The unsettled questions that may happen.
    pub possible: FxHashSet<usize>,
    pub ranges: NodeRanges,
    /// The first is where the analysis began.
    pub slots: Vec<Slot>,
    /// Each leads to a slot, or to None if it leaves the nodes that are followed.
    moves: Vec<Option<u32>>,
}

/// An abstract state, on arrival at a node.
pub struct Slot {
    pub node: NodeId,
    states: AbstractState,
    moves: Range<usize>,
    rounds: u8,
    queued: bool,
}

impl Approximation {
    pub fn moves(&self, slot: usize) -> &[Option<u32>] {
        &self.moves[self.slots[slot].moves.clone()]
    }
}

#[derive(Clone, Copy)]
pub struct RangeAnalysis<'a, 's> {
    pub questions: &'a Questions<'s>,
    pub topology: &'a Topology,
    pub liveness: &'a Liveness,
}

impl RangeAnalysis<'_, '_> {
    /// Approximates every game. None if the budget runs out.
    pub fn run(self, merge: Merge, budget: &mut Budget) -> Option<Approximation> {
        let start = self.questions.scenario.start;
        Worklist::new(self, merge, None, budget).run(start, AbstractState::start())
    }

    /// Approximates every game with the office off, merging all the states at a node.
    pub fn run_without_visits(self, budget: &mut Budget) -> Option<Approximation> {
        let worklist = Worklist { office: false, ..Worklist::new(self, Merge::All, None, budget) };
        worklist.run(self.questions.scenario.start, AbstractState::start())
    }

    /// Approximates the games that arrive at `node` in `states`, as far as they stay on its loop.
    pub fn run_on_loop(
        self,
        node: NodeId,
        states: AbstractState,
        budget: &mut Budget,
    ) -> Option<Approximation> {
        Worklist::new(self, Merge::Visits, Some(self.topology.rank(node)), budget).run(node, states)
    }
}

struct Worklist<'a, 's> {
    analysis: RangeAnalysis<'a, 's>,
    scope: Scope<'a>,
    merge: Merge,
    only_rank: Option<u32>,
    /// Whether colleagues may come at random.
    office: bool,
    budget: &'a mut Budget,
    approximation: Approximation,
    ids: FxHashMap<(NodeId, AbstractState), u32>,
    /// By topological rank, so that outside loops each state is fully merged before it is followed.
    /// On a loop, by iteration.
    pending: BinaryHeap<Reverse<(u32, u8, u32)>>,
    /// The slot that is being followed.
    current: usize,
}

impl<'a, 's> Worklist<'a, 's> {
    fn new(
        analysis: RangeAnalysis<'a, 's>,
        merge: Merge,
        only_rank: Option<u32>,
        budget: &'a mut Budget,
    ) -> Self {
        Self {
            analysis,
            scope: Scope { scenario: analysis.questions.scenario, liveness: analysis.liveness },
            merge,
            only_rank,
            office: true,
            budget,
            approximation: Approximation::default(),
            ids: FxHashMap::default(),
            pending: BinaryHeap::new(),
            current: 0,
        }
    }

    fn run(mut self, node: NodeId, states: AbstractState) -> Option<Approximation> {
        self.go(node, states)?;
        while let Some(Reverse((_, _, id))) = self.pending.pop() {
            self.current = id as usize;
            let slot = &mut self.approximation.slots[id as usize];
            slot.queued = false;
            slot.rounds = slot.rounds.saturating_add(1);
            let (node, mut states) = (slot.node, slot.states.clone());
            states.decided &= self.office;
            let first_move = self.approximation.moves.len();
            let (scope, merges) = (self.scope, self.merge == Merge::All);
            AbstractStep { scope, node, merges, sink: &mut self }.run(states)?;
            // A slot only grows, so its latest moves cover all the earlier ones.
            self.approximation.slots[id as usize].moves =
                first_move..self.approximation.moves.len();
        }
        Some(self.approximation)
    }

    fn key(&self, states: &AbstractState) -> AbstractState {
        match self.merge {
            Merge::All => AbstractState::any(),
            Merge::Visits => {
                let mut key = states.clone();
                key.ranges.scores.forget_office_scores();
                key
            }
            Merge::Nothing => states.clone(),
        }
    }

    fn may_happen(&mut self, kind: QuestionKind, states: &AbstractState) -> Option<bool> {
        let scope = self.scope;
        let mut charge =
            |condition: &Condition| self.budget.spend(states.copy_cost() * condition.size());
        Some(match kind {
            QuestionKind::ElementShown { condition, within, .. } => {
                charge(condition)?;
                let shown = states.where_true(Some(condition), scope);
                shown.is_some_and(|shown| shown.where_true(within, scope).is_some())
            }
            QuestionKind::AssumptionBroken(condition) => {
                charge(condition)?;
                states.where_false(Some(condition), scope).is_some()
            }
            _ => true,
        })
    }
}

impl AbstractSink for Worklist<'_, '_> {
    fn budget(&mut self) -> &mut Budget {
        self.budget
    }

    fn note(&mut self, moment: Moment, states: &AbstractState) -> Option<()> {
        let questions = self.analysis.questions;
        let node = self.approximation.slots[self.current].node;
        let ranges = match moment {
            Moment::Arrival => Some(&mut self.approximation.ranges.on_arrival),
            Moment::Shown => Some(&mut self.approximation.ranges.when_shown),
            _ => None,
        };
        if let Some(ranges) = ranges {
            let known = ranges.entry(node).or_insert_with(|| states.ranges.clone());
            known.join(&states.ranges, questions.scenario);
        }
        let asked = questions.at_moment(node, moment);
        self.budget.spend(asked.len() / 8)?;
        for index in asked {
            let question = &questions.all[index];
            if question.answer.is_unsettled()
                && !self.approximation.possible.contains(&index)
                && self.may_happen(question.kind, states)?
            {
                self.approximation.possible.insert(index);
            }
        }
        Some(())
    }

    fn go(&mut self, node: NodeId, states: AbstractState) -> Option<()> {
        let RangeAnalysis { questions, topology, liveness } = self.analysis;
        self.budget.spend(4 * states.copy_cost())?;
        if !liveness.relevant(node)
            || self.only_rank.is_some_and(|only| topology.rank(node) != only)
        {
            self.approximation.moves.push(None);
            return Some(());
        }
        let Some(states) = states.live_part(node, self.scope) else { return Some(()) };
        let key = self.key(&states);
        let slots = &mut self.approximation.slots;
        let id = *self.ids.entry((node, key)).or_insert(slots.len() as u32);
        self.approximation.moves.push(Some(id));
        let grown = match slots.get_mut(id as usize) {
            Some(slot) => {
                self.budget.spend(slot.states.copy_cost())?;
                let mut wider = states.joined(&slot.states, questions.scenario);
                if slot.rounds >= WIDEN_AFTER {
                    wider.widen(&slot.states, questions.scenario);
                }
                std::mem::replace(&mut slot.states, wider) != slot.states
            }
            None => {
                slots.push(Slot { node, states, moves: 0..0, rounds: 0, queued: false });
                true
            }
        };
        let slot = &mut slots[id as usize];
        if grown && !slot.queued {
            slot.queued = true;
            self.pending.push(Reverse((topology.rank(node), slot.rounds, id)));
        }
        (slots.len() <= self.budget.states).then_some(())
    }
}
