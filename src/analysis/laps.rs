//! Laps that raise a score for nothing.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::visit::EdgeRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::reads::Interest;
use super::topology::Topology;
use crate::play::effects;
use crate::scenario::{Choice, Effects, NodeId, Scenario};

pub struct Lap<'s> {
    pub scene: NodeId,
    pub choices: Vec<&'s Choice>,
    pub gain: Effects,
}

/// At most one lap for each loop. Each can be played; the search for them is bounded, so one may be missed.
pub fn free_laps<'s>(scenario: &'s Scenario, topology: &Topology, cancel: &Cancel) -> Vec<Lap<'s>> {
    let mut interest = Interest::new(scenario);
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
            interest.node(edge.source());
        }
    }
    if gaining.is_empty() {
        return Vec::new();
    }
    let size = scenario.graph.node_count();
    let budget = &mut Budget::new(2_000_000 + 100 * size, 30_000 + 4 * size, cancel);
    let found = Exploration::run(scenario, &interest.reads(topology, budget), budget, &mut ());

    let budget = &mut Budget::new(150_000 + 50 * size, 0, cancel);
    let mut laps = Vec::new();
    for (start, stop) in found
        .stops
        .iter()
        .enumerate()
        .filter(|(_, stop)| scenario.node(stop.node).scene().is_some())
    {
        if gaining.contains(&topology.rank(stop.node))
            && let Some(lap) = lap_from(scenario, topology, &found, start, budget)
        {
            gaining.remove(&topology.rank(stop.node));
            laps.push(lap);
        }
    }
    laps
}

/// A way from the start of a lap.
struct Way {
    stop: usize,
    sum: Effects,
    /// The way that this one continues, and by which move.
    before: Option<(usize, usize)>,
}

fn lap_from<'s>(
    scenario: &'s Scenario,
    topology: &Topology,
    found: &Exploration,
    start: usize,
    budget: &mut Budget,
) -> Option<Lap<'s>> {
    /// How many different sums are followed through one place.
    const SUMS: u32 = 64;
    let home = found.stops[start];
    let mut ways = vec![Way { stop: start, sum: Effects::default(), before: None }];
    let (mut known, mut passes) = (FxHashSet::default(), FxHashMap::default());
    // Those that have lost least go first, since a loss has to be made up.
    let mut pending = BinaryHeap::from([Reverse((0, 0))]);
    while let Some(Reverse((_, index))) = pending.pop() {
        let Way { stop, sum, .. } = ways[index];
        let here = found.stops[stop];
        let passed = passes.entry((here.node, here.route, here.flags)).or_insert(0);
        *passed += 1;
        for (nth, &step) in found.moves(stop).iter().enumerate().filter(|_| *passed <= SUMS) {
            budget.spend(1)?;
            let (to, sum) = (found.stops[step.to as usize], sum.plus(found.shift(step).sum));
            if topology.rank(to.node) != topology.rank(home.node) || !known.insert((step.to, sum)) {
                continue;
            }
            ways.push(Way { stop: step.to as usize, sum, before: Some((index, nth)) });
            let loss: i32 = sum.0.iter().map(|&amount| -i32::from(amount.min(0))).sum();
            if (to.node, to.flags) != (home.node, home.flags) {
                pending.push(Reverse((loss, ways.len() - 1)));
            } else if loss == 0 && sum != Effects::default() {
                let moves =
                    std::iter::successors(Some((index, nth)), |&(index, _)| ways[index].before);
                let choice = |(index, nth): (usize, usize)| {
                    Some(&scenario.node(found.stops[ways[index].stop].node).scene()?.choices[nth])
                };
                let mut choices: Vec<_> = moves.filter_map(choice).collect();
                choices.reverse();
                return Some(Lap { scene: home.node, choices, gain: sum });
            }
        }
    }
    None
}
