//! Loops that a player can enter and never leave.
//!
//! If a state can reach no ending, play from it comes to a state that can't leave its loop. This
//! looks for those states, and reports each loop once.

use std::collections::BTreeMap;

use super::abstract_state::AbstractState;
use super::question::Reachability;
use super::questions::Questions;
use super::range_analysis::{Approximation, RangeAnalysis};
use crate::analysis::budget::Budget;
use crate::analysis::exact::Exploration;
use crate::analysis::liveness::Liveness;
use crate::analysis::topology::Topology;
use crate::play::branch::Branch;
use crate::scenario::NodeId;

/// Whether a player can be stuck for ever at this scene. Here `NotWithoutVisits` means that the
/// answer depends on visits.
pub struct Trap {
    pub scene: NodeId,
    pub answer: Reachability,
}

/// The loops that may be traps, by topological rank.
pub struct Traps(BTreeMap<u32, Trap>);

impl Traps {
    pub fn suspected(possible_traps: &[NodeId], topology: &Topology) -> Self {
        Self(
            possible_traps
                .iter()
                .rev()
                .map(|&scene| (topology.rank(scene), Trap { scene, answer: Reachability::Open }))
                .collect(),
        )
    }

    pub fn any_open(&self) -> bool {
        self.0.values().any(|trap| trap.answer == Reachability::Open)
    }

    pub fn into_vec(self) -> Vec<Trap> {
        self.0.into_values().filter(|trap| trap.answer != Reachability::Never).collect()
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
            if trap.answer.happens() || scenario.node(state.node).scene().is_none() {
                continue;
            }
            if liveness.depends_on_visits() {
                let memory = exploration.memory(state);
                let mut states = AbstractState::at(state.scores(), &memory.flags, index != 0);
                for &(counter, value) in &memory.counters {
                    states.ranges.counters.put(scenario, counter, value, value);
                }
                let analysis = RangeAnalysis { questions, topology, liveness };
                let reachable = analysis.run_on_loop(state.node, states, budget);
                if reachable.is_none_or(|all| stuck_slots(&all, topology).first() != Some(&true)) {
                    if trap.answer == Reachability::Open {
                        *trap = Trap { scene: state.node, answer: Reachability::NotWithoutVisits };
                    }
                    continue;
                }
            }
            let witness = questions.witnesses.record(|| exploration.witness(index, &[]));
            *trap = Trap { scene: state.node, answer: Reachability::Happens(witness) };
        }
    }

    /// Settles the remaining loops after a complete search. A loop that is no trap with the office
    /// off may still be one with visits.
    pub fn close(&mut self, with_visits: Option<&Approximation>, topology: &Topology) {
        if let Some(approximation) = with_visits {
            let stuck = stuck_slots(approximation, topology);
            for (slot, _) in approximation.slots.iter().zip(stuck).filter(|&(_, stuck)| stuck) {
                if let Some(trap) = self
                    .0
                    .get_mut(&topology.rank(slot.node))
                    .filter(|trap| trap.answer == Reachability::Open)
                {
                    trap.answer = Reachability::NotWithoutVisits;
                }
            }
        }
        for trap in self.0.values_mut() {
            if trap.answer == Reachability::Open {
                trap.answer = Reachability::Never;
            }
        }
    }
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
    let moves = (0..nodes.len())
        .flat_map(|from| approximation.moves(from).iter().map(move |&to| (from as u32, to)));
    stuck(&nodes, moves, topology)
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
            Some(to) => inner.push((to, from)),
            None => free.push(from),
        }
    }
    inner.sort_unstable();
    let mut stuck: Vec<bool> = nodes.iter().map(|&node| topology.on_loop(node)).collect();
    while let Some(state) = free.pop() {
        if std::mem::take(&mut stuck[state as usize]) {
            let before = inner[inner.partition_point(|&(to, _)| to < state)..]
                .iter()
                .take_while(|&&(to, _)| to == state);
            free.extend(before.map(|&(_, from)| from));
        }
    }
    stuck
}
