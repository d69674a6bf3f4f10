//! Finds loops that raise a score and lower none, for the `farmable-loop` warning.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::visit::EdgeRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::liveness::LivenessQuery;
use super::topology::Topology;
use crate::play::branch::Branch;
use crate::play::effects;
use crate::scenario::{Choice, Effects, NodeId, Scenario};

pub struct FarmableLoop<'s> {
    pub scene: NodeId,
    pub choices: Vec<&'s Choice>,
    pub gain: Effects,
}

/// At most one cycle for each loop of the story. Each can be played. The search is bounded, so it
/// may miss one.
pub fn farmable_loops<'s>(
    scenario: &'s Scenario,
    topology: &Topology,
    cancel: &Cancel,
) -> Vec<FarmableLoop<'s>> {
    let mut query = LivenessQuery::new(scenario);
    let mut gaining = FxHashSet::default();
    for edge in scenario
        .graph
        .edge_references()
        .filter(|edge| topology.rank(edge.source()) == topology.rank(edge.target()))
    {
        if scenario
            .node(edge.source())
            .change(*edge.weight())
            .is_some_and(|change| effects::bounds(change).most.0.iter().any(|&amount| amount > 0))
        {
            gaining.insert(topology.rank(edge.source()));
            query.node(edge.source());
        }
    }
    if gaining.is_empty() {
        return Vec::new();
    }
    let size = scenario.graph.node_count();
    let budget = &mut Budget::new(2_000_000 + 100 * size, 30_000 + 4 * size, cancel);
    let exploration =
        Exploration::run(scenario, &query.liveness(topology, budget), budget, &mut ());

    let budget = &mut Budget::new(150_000 + 50 * size, 0, cancel);
    let mut cycles = Vec::new();
    for (start, state) in exploration
        .states
        .iter()
        .enumerate()
        .filter(|(_, state)| scenario.node(state.node).scene().is_some())
    {
        if gaining.contains(&topology.rank(state.node))
            && let Some(cycle) = cycle_from(scenario, topology, &exploration, start, budget)
        {
            gaining.remove(&topology.rank(state.node));
            cycles.push(cycle);
        }
    }
    cycles
}

/// A path from the start of a cycle.
struct Path {
    state: usize,
    sum: Effects,
    /// The path that this one extends, and by which move.
    before: Option<(usize, usize)>,
}

fn cycle_from<'s>(
    scenario: &'s Scenario,
    topology: &Topology,
    exploration: &Exploration,
    start: usize,
    budget: &mut Budget,
) -> Option<FarmableLoop<'s>> {
    /// How many different sums of effects are followed through one node with the same flags.
    const MAX_SUMS: u32 = 64;
    let origin = exploration.states[start];
    let mut paths = vec![Path { state: start, sum: Effects::default(), before: None }];
    let mut known = FxHashSet::default();
    let mut passes = FxHashMap::default();
    // Paths with the smallest loss go first, since any loss must be regained.
    let mut pending = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, index))) = pending.pop() {
        let Path { state, sum, .. } = paths[index];
        let here = exploration.states[state];
        let passed = passes.entry((here.node, here.route, here.memory)).or_insert(0);
        *passed += 1;
        for (nth, &step) in
            exploration.moves(state).iter().enumerate().filter(|_| *passed <= MAX_SUMS)
        {
            budget.spend(1)?;
            let (to, sum) = (
                exploration.states[step.to as usize],
                sum.plus(exploration.score_change(step).sum),
            );
            if topology.rank(to.node) != topology.rank(origin.node) || !known.insert((step.to, sum))
            {
                continue;
            }
            paths.push(Path { state: step.to as usize, sum, before: Some((index, nth)) });
            let loss: i32 = sum.0.iter().map(|&amount| -i32::from(amount.min(0))).sum();
            if (to.node, to.memory) != (origin.node, origin.memory) {
                pending.push(Reverse((loss, paths.len() - 1)));
            } else if loss == 0 && sum != Effects::default() {
                let moves =
                    std::iter::successors(Some((index, nth)), |&(index, _)| paths[index].before);
                let choice = |(index, nth): (usize, usize)| {
                    let from = paths[index].state;
                    let Branch::Choice(taken) = exploration.moves(from)[nth].branch else {
                        return None;
                    };
                    Some(
                        &scenario.node(exploration.states[from].node).scene()?.choices
                            [taken as usize],
                    )
                };
                let mut choices: Vec<_> = moves.filter_map(choice).collect();
                choices.reverse();
                return Some(FarmableLoop { scene: origin.node, choices, gain: sum });
            }
        }
    }
    None
}
