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
use super::ranges::{Ranges, ScoreRanges};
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
    /// Those that differ only in their scores.
    Scores,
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
    /// If only one question is asked, the slots in which it may happen.
    pub goals: Vec<u32>,
    moves: Vec<Move>,
    ids: FxHashMap<(NodeId, AbstractState), u32>,
}

#[derive(Clone, Copy)]
pub struct Move {
    /// A slot, or None if the move leaves the nodes that are followed.
    pub to: Option<u32>,
    /// Whether it can be made from every state of its slot. Only [`Merge::Scores`] gets this right.
    pub is_certain: bool,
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
    pub fn moves(&self, slot: usize) -> &[Move] {
        &self.moves[self.slots[slot].moves.clone()]
    }

    /// Each as `(from, to)`.
    pub fn all_moves(&self) -> impl Iterator<Item = (u32, Option<u32>)> {
        let of_slot = |from| self.moves(from).iter().map(move |step| (from as u32, step.to));
        (0..self.slots.len()).flat_map(of_slot)
    }

    /// Under [`Merge::Scores`], the key is [`AbstractState::names_in`] a state of the slot.
    pub fn slot_with_key(&self, node: NodeId, key: AbstractState) -> Option<usize> {
        self.ids.get(&(node, key)).map(|&id| id as usize)
    }
}

#[derive(Clone, Copy)]
pub struct RangeAnalysis<'a, 's> {
    pub questions: &'a Questions<'s>,
    pub topology: &'a Topology,
    pub liveness: &'a Liveness,
}

impl RangeAnalysis<'_, '_> {
    /// Follows the flags and counters that are tracked exactly, and finds the slots where the
    /// question with this index may happen.
    pub fn run_for(self, question: usize, budget: &mut Budget) -> Option<Approximation> {
        let mut worklist = Worklist::new(self, Merge::Scores, None, budget);
        worklist.only_question = Some(question);
        worklist.run(self.questions.scenario.start, AbstractState::start())
    }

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
    /// By topological rank, so that outside loops each state is fully merged before it is followed.
    /// On a loop, by iteration.
    pending: BinaryHeap<Reverse<(u32, u8, u32)>>,
    /// The slot that is being followed.
    current: usize,
    /// The one question to ask, instead of all the unsettled ones.
    only_question: Option<usize>,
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
            pending: BinaryHeap::new(),
            current: 0,
            only_question: None,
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
            Merge::Scores => {
                let mut key = states.clone();
                (key.ranges.scores, key.decided) = (ScoreRanges::ANY, true);
                key
            }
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
        if let Some(index) = self.only_question {
            let question = &questions.all[index];
            if (question.node, question.moment) == (node, moment)
                && self.may_happen(question.kind, states)?
            {
                self.approximation.goals.push(self.current as u32);
            }
            return Some(());
        }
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
        if questions.is_never_reached(node) {
            return Some(());
        }
        let is_certain = states.is_certain;
        if !liveness.relevant(node)
            || self.only_rank.is_some_and(|only| topology.rank(node) != only)
        {
            self.approximation.moves.push(Move { to: None, is_certain });
            return Some(());
        }
        let Some(states) = states.live_part(node, self.scope) else { return Some(()) };
        let key = self.key(&states);
        let slots = &mut self.approximation.slots;
        let id = *self.approximation.ids.entry((node, key)).or_insert(slots.len() as u32);
        self.approximation.moves.push(Move { to: Some(id), is_certain });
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
