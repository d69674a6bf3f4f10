//! Loops that a player can enter and never leave.
//!
//! If a state can reach no ending, play from it comes to a state that can't leave its loop. This
//! looks for those states, and reports each loop once.

use std::collections::BTreeMap;

use super::abstract_state::AbstractState;
use super::questions::Reachability;
use super::range_analysis::{Approximation, Merge, RangeAnalysis};
use crate::analysis::budget::Budget;
use crate::analysis::exact::Exploration;
use crate::analysis::topology::Topology;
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
        analysis: &RangeAnalysis,
        budget: &mut Budget,
    ) {
        let nodes: Vec<_> = exploration.states.iter().map(|state| state.node).collect();
        // A state without moves is an ending or was not explored, so it counts as a way out.
        let moves = (0..nodes.len()).flat_map(|from| {
            let moves = exploration.moves(from);
            moves
                .iter()
                .map(|step| Some(step.to))
                .chain(moves.is_empty().then_some(None))
                .map(move |to| (from as u32, to))
        });
        let stuck = stuck(&nodes, moves, analysis.topology);
        for index in (0..nodes.len()).filter(|&index| {
            stuck[index] && analysis.questions.scenario.node(nodes[index]).scene().is_some()
        }) {
            let state = &exploration.states[index];
            let Some(trap) = self
                .0
                .get_mut(&analysis.topology.rank(state.node))
                .filter(|trap| !matches!(trap.answer, Reachability::Happens(_)))
            else {
                continue;
            };
            let states =
                AbstractState::at(state.scores(), &exploration.memory(state).flags, index != 0);
            let stuck_with_any_visits = !analysis.liveness.depends_on_visits()
                || analysis.run_from(state.node, states, Merge::Visits, budget).is_some_and(
                    |reachable| {
                        stuck_abstract_states(&reachable, analysis.topology).first() == Some(&true)
                    },
                );
            if stuck_with_any_visits {
                *trap = Trap {
                    scene: state.node,
                    answer: Reachability::Happens(Some(exploration.witness(index, &[]))),
                };
            } else if trap.answer == Reachability::Open {
                *trap = Trap { scene: state.node, answer: Reachability::NotWithoutVisits };
            }
        }
    }

    /// Settles the remaining loops after a complete search. A loop that is no trap with the office
    /// off may still be one with visits.
    pub fn close(&mut self, with_visits: Option<&Approximation>, topology: &Topology) {
        if let Some(approximation) = with_visits {
            let stuck = stuck_abstract_states(approximation, topology);
            for (&node, _) in approximation.nodes.iter().zip(stuck).filter(|&(_, stuck)| stuck) {
                if let Some(trap) = self
                    .0
                    .get_mut(&topology.rank(node))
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

fn stuck_abstract_states(approximation: &Approximation, topology: &Topology) -> Vec<bool> {
    stuck(&approximation.nodes, approximation.moves.iter().copied(), topology)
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
