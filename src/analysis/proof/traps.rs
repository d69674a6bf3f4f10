//! Loops that a player can enter and never leave.
//!
//! If a state can reach no ending, play from it comes to a state that can't leave its loop. This
//! looks for those states, and reports each loop once.

use std::collections::{BTreeMap, BTreeSet};

use super::abstract_state::AbstractState;
use super::predecessors::Predecessors;
use super::question::{Evidence, Reachability};
use super::questions::Questions;
use super::range_analysis::{Approximation, RangeAnalysis};
use crate::analysis::budget::Budget;
use crate::analysis::exact::Exploration;
use crate::analysis::liveness::Liveness;
use crate::analysis::topology::Topology;
use crate::play::branch::Branch;
use crate::scenario::{NodeId, Scenario};

/// Whether a player can be stuck for ever at this scene. Here `NotWithoutVisits` means that the
/// answer depends on visits.
pub struct Trap {
    pub scene: NodeId,
    pub answer: Reachability,
    /// Whether a player can be stuck here with the office off, though a visit might free them.
    pub is_stuck_without_visits: bool,
    pub evidence: Option<Box<Evidence>>,
}

/// The loops that may be traps, by topological rank.
pub struct Traps(BTreeMap<u32, Trap>);

impl Traps {
    pub fn suspected(possible_traps: &[NodeId], topology: &Topology) -> Self {
        let mut traps = BTreeMap::new();
        for &scene in possible_traps {
            let answer = Reachability::Open;
            let trap = Trap { scene, answer, is_stuck_without_visits: false, evidence: None };
            traps.entry(topology.rank(scene)).or_insert(trap);
        }
        Self(traps)
    }

    /// A scene of each loop that is not settled.
    pub fn unsettled(&self) -> Vec<NodeId> {
        self.0.values().filter(|trap| trap.answer.is_unsettled()).map(|trap| trap.scene).collect()
    }

    /// The trap of a scene from [`Self::unsettled`].
    pub fn of(&mut self, scene: NodeId, topology: &Topology) -> &mut Trap {
        self.0.get_mut(&topology.rank(scene)).expect("the loop is suspected")
    }

    pub fn into_vec(self) -> Vec<Trap> {
        self.0.into_values().filter(|trap| trap.answer != Reachability::Never).collect()
    }

    /// Clears each loop that `projection` shows a certain way out of. It must cover them all.
    pub fn rule_out(&mut self, projection: &Approximation, topology: &Topology) {
        let suspected = loops_that_may_trap(projection, topology);
        for (rank, trap) in &mut self.0 {
            if trap.answer.is_unsettled() && !suspected.contains(rank) {
                trap.answer = Reachability::Never;
            }
        }
    }

    /// Finds the traps with the office off, and checks whether visits could free the player.
    pub fn search(
        &mut self,
        exploration: &Exploration,
        questions: &mut Questions,
        topology: &Topology,
        liveness: &Liveness,
        budget: &mut Budget,
    ) {
        let scenario = questions.scenario;
        for index in stuck_arrivals(exploration, topology) {
            let state = &exploration.states[index];
            let Some(trap) = self.0.get_mut(&topology.rank(state.node)) else { continue };
            if !trap.answer.is_unsettled() || scenario.node(state.node).scene().is_none() {
                continue;
            }
            if liveness.depends_on_visits() {
                let memory = exploration.memory(state);
                let mut states = AbstractState::at(state.scores(), &memory.flags, index != 0);
                for &(counter, value) in &memory.counters {
                    states.ranges.counters.put(scenario, counter, value, value);
                }
                let analysis = RangeAnalysis { questions, topology, liveness };
                if is_stuck(analysis, state.node, states, budget) != Some(true) {
                    if !trap.is_stuck_without_visits {
                        trap.scene = state.node;
                        trap.answer = Reachability::NotWithoutVisits;
                        trap.is_stuck_without_visits = true;
                    }
                    continue;
                }
            }
            let witness = questions.witnesses.record(|| exploration.witness(index, &[]));
            trap.scene = state.node;
            trap.answer = Reachability::Happens(witness);
        }
    }

    /// Settles the remaining loops after a complete search. A loop that is no trap with the office
    /// off may still be one with visits.
    pub fn close(&mut self, with_visits: Option<&Approximation>, topology: &Topology) {
        let mut suspected = BTreeSet::new();
        if let Some(approximation) = with_visits {
            let stuck = stuck_slots(approximation, topology);
            for (slot, _) in approximation.slots.iter().zip(stuck).filter(|&(_, stuck)| stuck) {
                suspected.insert(topology.rank(slot.node));
            }
        }
        for (rank, trap) in &mut self.0 {
            if trap.answer == Reachability::Open {
                trap.answer = if suspected.contains(rank) {
                    Reachability::NotWithoutVisits
                } else {
                    Reachability::Never
                };
            }
        }
    }
}

/// Whether a player who arrives at `node` in `states` can't leave its loop, with any visits. None
/// if the budget runs out.
pub fn is_stuck(
    analysis: RangeAnalysis,
    node: NodeId,
    states: AbstractState,
    budget: &mut Budget,
) -> Option<bool> {
    let reachable = analysis.run_on_loop(node, states, budget)?;
    Some(stuck_slots(&reachable, analysis.topology).first() == Some(&true))
}

/// The slots at scenes of the loop with this rank, from which there is certainly no way out.
pub fn stuck_scenes(
    scenario: &Scenario,
    projection: &Approximation,
    topology: &Topology,
    rank: u32,
) -> Vec<u32> {
    let mut found = Vec::new();
    for (index, is_stuck) in stuck_slots(projection, topology).into_iter().enumerate() {
        let node = projection.slots[index].node;
        if is_stuck && topology.rank(node) == rank && scenario.node(node).scene().is_some() {
            found.push(index as u32);
        }
    }
    found
}

/// The ranks of the loops with a slot whose way out is not certain. It is certain if a move that is
/// certainly possible leads to one, or if all the moves do.
pub fn loops_that_may_trap(projection: &Approximation, topology: &Topology) -> BTreeSet<u32> {
    let rank = |slot: u32| topology.rank(projection.slots[slot as usize].node);
    let (mut inner, mut certain, mut free) = (Vec::new(), Vec::new(), Vec::new());
    // For each slot, its moves that are not yet known to lead to a way out.
    let mut doubts = vec![0; projection.slots.len()];
    for from in 0..projection.slots.len() as u32 {
        for step in projection.moves(from as usize) {
            match step.to.filter(|&to| rank(to) == rank(from)) {
                Some(to) => {
                    doubts[from as usize] += 1;
                    inner.push((from, to));
                    certain.extend(step.is_certain.then_some((from, to)));
                }
                None => free.extend(step.is_certain.then_some(from)),
            }
        }
        free.extend((doubts[from as usize] == 0).then_some(from));
    }
    let (inner, certain) = (Predecessors::new(inner), Predecessors::new(certain));
    let mut is_free = vec![false; doubts.len()];
    while let Some(slot) = free.pop() {
        if std::mem::replace(&mut is_free[slot as usize], true) {
            continue;
        }
        free.extend(certain.of(slot));
        for from in inner.of(slot) {
            doubts[from as usize] -= 1;
            free.extend((doubts[from as usize] == 0).then_some(from));
        }
    }
    (0..is_free.len() as u32).filter(|&slot| !is_free[slot as usize]).map(rank).collect()
}

/// The explored states that can't leave their loop. Those partway through a scene are left out,
/// since range analysis begins on an arrival. They all lead to one that is in.
fn stuck_arrivals(exploration: &Exploration, topology: &Topology) -> Vec<usize> {
    let nodes: Vec<_> = exploration.states.iter().map(|state| state.node).collect();
    let mut is_arrival = vec![false; nodes.len()];
    let mut moves = Vec::new();
    for from in 0..nodes.len() {
        // A state without moves is an ending or was not explored, so it counts as a way out.
        if exploration.moves(from).is_empty() {
            moves.push((from as u32, None));
        }
        for step in exploration.moves(from) {
            moves.push((from as u32, Some(step.to)));
            is_arrival[step.to as usize] |=
                matches!(step.branch, Branch::Choice(_) | Branch::Roll { .. });
        }
    }
    let stuck = stuck(&nodes, moves.into_iter(), topology);
    (0..nodes.len()).filter(|&index| stuck[index] && (index == 0 || is_arrival[index])).collect()
}

fn stuck_slots(approximation: &Approximation, topology: &Topology) -> Vec<bool> {
    let nodes: Vec<_> = approximation.slots.iter().map(|slot| slot.node).collect();
    stuck(&nodes, approximation.all_moves(), topology)
}

/// For each state, whether it is on a loop that no moves lead out of.
fn stuck(
    nodes: &[NodeId],
    moves: impl Iterator<Item = (u32, Option<u32>)>,
    topology: &Topology,
) -> Vec<bool> {
    let rank = |state: u32| topology.rank(nodes[state as usize]);
    let (mut inner, mut free) = (Vec::new(), Vec::new());
    for (from, to) in moves {
        match to.filter(|&to| rank(to) == rank(from)) {
            Some(to) => inner.push((from, to)),
            None => free.push(from),
        }
    }
    let predecessors = Predecessors::new(inner);
    let mut stuck: Vec<bool> = nodes.iter().map(|&node| topology.on_loop(node)).collect();
    while let Some(state) = free.pop() {
        if std::mem::take(&mut stuck[state as usize]) {
            free.extend(predecessors.of(state));
        }
    }
    stuck
}
