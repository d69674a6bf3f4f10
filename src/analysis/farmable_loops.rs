//! Finds loops that raise a score and lower none, for the `farmable-loop` warning.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use petgraph::visit::EdgeRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::liveness::LivenessQuery;
use super::topology::Topology;
use crate::diagnostic::Span;
use crate::play::branch::{Branch, witness};
use crate::play::effects;
use crate::scenario::{Change, Effects, Kind, NodeId, Scenario};

pub struct FarmableLoop {
    pub scene: NodeId,
    /// One round, as `--choices` spells it.
    pub moves: Vec<String>,
    /// The round's first choice.
    pub span: Span,
    pub gain: Effects,
}

/// At most one cycle for each loop of the story. Each can be played. The search is bounded, so it
/// may miss one.
pub fn farmable_loops(
    scenario: &Scenario,
    topology: &Topology,
    cancel: &Cancel,
) -> Vec<FarmableLoop> {
    let mut query = LivenessQuery::new(scenario);
    let mut gaining = FxHashSet::default();
    for edge in scenario
        .graph
        .edge_references()
        .filter(|edge| topology.rank(edge.source()) == topology.rank(edge.target()))
    {
        if scenario.node(edge.source()).change(*edge.weight()).is_some_and(may_gain) {
            gaining.insert(topology.rank(edge.source()));
            query.node(edge.source());
        }
    }
    // The loops on which a score decides what is offered, who visits, or what an effect is.
    let mut score_dependent = FxHashSet::default();
    for (id, node) in scenario.nodes().filter(|&(id, _)| topology.on_loop(id)) {
        if node.scene().is_some_and(|scene| scene.changes_before_choosing().any(may_gain)) {
            gaining.insert(topology.rank(id));
            query.node(id);
        }
        let mut terms = node.deciding_conditions().into_iter().flat_map(|one| one.terms());
        if !matches!(node.kind, Kind::Fork { .. }) && terms.any(|term| term.measure().is_some()) {
            score_dependent.insert(topology.rank(id));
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
        let rank = topology.rank(state.node);
        let must_replay = score_dependent.contains(&rank);
        if gaining.contains(&rank)
            && let Some(cycle) =
                cycle_from(scenario, topology, &exploration, start, must_replay, budget)
        {
            gaining.remove(&rank);
            cycles.push(cycle);
        }
    }
    cycles
}

fn may_gain(change: &Change) -> bool {
    effects::bounds(change).most.0.iter().any(|&amount| amount > 0)
}

/// A path from the start of a cycle.
struct Path {
    state: usize,
    sum: Effects,
    /// The path that this one extends, and by which move.
    before: Option<(usize, usize)>,
}

fn cycle_from(
    scenario: &Scenario,
    topology: &Topology,
    exploration: &Exploration,
    start: usize,
    must_replay: bool,
    budget: &mut Budget,
) -> Option<FarmableLoop> {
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
                let mut round = Vec::new();
                for (index, nth) in moves {
                    let from = paths[index].state;
                    round
                        .push((exploration.states[from].node, exploration.moves(from)[nth].branch));
                }
                round.reverse();
                if !must_replay || always_pays(exploration, start, &round, sum, budget).is_some() {
                    return Some(FarmableLoop {
                        scene: origin.node,
                        moves: witness(scenario, round.iter().copied()).choices,
                        span: first_choice(scenario, &round)?,
                        gain: sum,
                    });
                }
            }
        }
    }
    None
}

/// Plays `round` until the scores stop moving. None unless it brings `gain` every time.
fn always_pays(
    exploration: &Exploration,
    mut state: usize,
    round: &[(NodeId, Branch)],
    gain: Effects,
    budget: &mut Budget,
) -> Option<()> {
    let mut starts = FxHashSet::default();
    while starts.insert(state) {
        let mut sum = Effects::default();
        for &(node, branch) in round {
            budget.spend(1)?;
            if exploration.states[state].node != node {
                return None;
            }
            let step = *exploration.moves(state).iter().find(|step| step.branch == branch)?;
            sum = sum.plus(exploration.score_change(step).sum);
            state = step.to as usize;
        }
        if sum != gain {
            return None;
        }
    }
    Some(())
}

/// Every round has one, since the loader refuses a loop without a scene.
fn first_choice(scenario: &Scenario, round: &[(NodeId, Branch)]) -> Option<Span> {
    round.iter().find_map(|&(node, branch)| match branch {
        Branch::Choice(index) => Some(scenario.node(node).scene()?.choices[index as usize].span),
        _ => None,
    })
}
