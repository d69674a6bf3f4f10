//! Loops that a player can enter and never leave.
//!
//! From any state that can reach no ending, play comes to one that can't even leave its loop. So those are looked for,
//! and each loop is one finding.

use std::collections::BTreeMap;

use super::cloud::Cloud;
use super::envelope::{Envelope, Merge, Survey};
use super::questions::Answer;
use crate::analysis::budget::Budget;
use crate::analysis::exact::Exploration;
use crate::analysis::topology::Topology;
use crate::scenario::NodeId;

/// Whether a player can be stuck for ever at this scene. `NotWithoutVisits` means that visits decide it, either way.
pub struct Trap {
    pub scene: NodeId,
    pub answer: Answer,
}

/// The loops in doubt, by rank.
pub struct Traps(BTreeMap<u32, Trap>);

impl Traps {
    pub fn suspected(risky: &[NodeId], topology: &Topology) -> Self {
        Self(
            risky
                .iter()
                .rev()
                .map(|&scene| (topology.rank(scene), Trap { scene, answer: Answer::Open }))
                .collect(),
        )
    }

    pub fn any_open(&self) -> bool {
        self.0.values().any(|trap| trap.answer == Answer::Open)
    }

    pub fn into_vec(self) -> Vec<Trap> {
        self.0.into_values().filter(|trap| trap.answer != Answer::Never).collect()
    }

    /// Finds the traps of the game without visits, and sees whether visits could open them.
    pub fn search(&mut self, found: &Exploration, survey: &Survey, budget: &mut Budget) {
        let nodes: Vec<_> = found.stops.iter().map(|stop| stop.node).collect();
        // A stop without moves is an ending, or was not explored: it may lead anywhere.
        let moves = (0..nodes.len()).flat_map(|from| {
            let moves = found.moves(from);
            moves
                .iter()
                .map(|step| Some(step.to))
                .chain(moves.is_empty().then_some(None))
                .map(move |to| (from as u32, to))
        });
        let stuck = stuck(&nodes, moves, survey.topology);
        for index in (0..nodes.len()).filter(|&index| {
            stuck[index] && survey.questions.scenario.node(nodes[index]).scene().is_some()
        }) {
            let stop = &found.stops[index];
            let Some(trap) = self
                .0
                .get_mut(&survey.topology.rank(stop.node))
                .filter(|trap| !matches!(trap.answer, Answer::Happens(_)))
            else {
                continue;
            };
            let cloud = Cloud::at(stop.scores(), found.flags(stop), index != 0);
            let sealed = !survey.reads.feel_visits()
                || survey.from(stop.node, cloud, Merge::Visits, budget).is_some_and(|onward| {
                    stuck_clouds(&onward, survey.topology).first() == Some(&true)
                });
            if sealed {
                *trap = Trap {
                    scene: stop.node,
                    answer: Answer::Happens(Some(found.witness(index, &[]))),
                };
            } else if trap.answer == Answer::Open {
                *trap = Trap { scene: stop.node, answer: Answer::NotWithoutVisits };
            }
        }
    }

    /// After a complete search: a loop without a trap of its own may still have one that visits lead into.
    pub fn close(&mut self, with_visits: Option<&Envelope>, topology: &Topology) {
        if let Some(envelope) = with_visits {
            let stuck = stuck_clouds(envelope, topology);
            for (&node, _) in envelope.nodes.iter().zip(stuck).filter(|&(_, stuck)| stuck) {
                if let Some(trap) =
                    self.0.get_mut(&topology.rank(node)).filter(|trap| trap.answer == Answer::Open)
                {
                    trap.answer = Answer::NotWithoutVisits;
                }
            }
        }
        self.0
            .values_mut()
            .filter(|trap| trap.answer == Answer::Open)
            .for_each(|trap| trap.answer = Answer::Never);
    }
}

fn stuck_clouds(envelope: &Envelope, topology: &Topology) -> Vec<bool> {
    stuck(&envelope.nodes, envelope.moves.iter().copied(), topology)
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
