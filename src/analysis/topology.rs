//! The story's loops (strongly connected components) and their order, from the links alone.

use petgraph::Direction::Incoming;
use petgraph::algo::kosaraju_scc;

use crate::scenario::{Kind, NodeId, Scenario};

pub struct Topology {
    /// Nodes on a loop together share a rank, and every other link leads to a higher one.
    ranks: Vec<u32>,
    on_loop: Vec<bool>,
}

impl Topology {
    pub fn of(scenario: &Scenario) -> Self {
        let graph = &scenario.graph;
        let mut ranks = vec![0; graph.node_count()];
        let mut on_loop = vec![false; graph.node_count()];
        for (rank, part) in kosaraju_scc(graph).iter().rev().enumerate() {
            for node in part {
                ranks[node.index()] = rank as u32;
                on_loop[node.index()] = part.len() > 1 || graph.contains_edge(*node, *node);
            }
        }
        Self { ranks, on_loop }
    }

    pub fn rank(&self, node: NodeId) -> u32 {
        self.ranks[node.index()]
    }

    pub fn on_loop(&self, node: NodeId) -> bool {
        self.on_loop[node.index()]
    }

    /// The scenes on loops whose way out depends on scores, flags or counters.
    pub fn possible_traps(&self, scenario: &Scenario) -> Vec<NodeId> {
        let mut free: Vec<bool> = self.on_loop.iter().map(|on_loop| !on_loop).collect();
        let mut pending: Vec<NodeId> =
            scenario.graph.node_indices().filter(|&node| self.on_loop(node)).collect();
        while let Some(node) = pending.pop() {
            let escapes = |to: NodeId| self.rank(to) != self.rank(node) || free[to.index()];
            if !free[node.index()] && can_escape(&scenario.node(node).kind, escapes) {
                free[node.index()] = true;
                pending.extend(
                    scenario
                        .graph
                        .neighbors_directed(node, Incoming)
                        .filter(|from| !free[from.index()]),
                );
            }
        }
        scenario.scenes().map(|(node, _)| node).filter(|node| !free[node.index()]).collect()
    }
}

/// Whether, in every state, some choice or roll leads to a node for which `escapes` holds.
fn can_escape(kind: &Kind, escapes: impl Fn(NodeId) -> bool) -> bool {
    match kind {
        Kind::Scene(scene) => {
            // A way out that has no `if` is offered unless three choices above it are. So some way
            // out is certain if at most two of those stay on the loop.
            let mut trapping = 0;
            for choice in &scene.choices {
                if !escapes(choice.next) {
                    trapping += 1;
                } else if choice.condition.is_none() {
                    return trapping < 3;
                }
            }
            false
        }
        Kind::Event(event) => escapes(event.next),
        Kind::Tracks(tracks) => tracks.to.into_iter().all(escapes),
        Kind::Ending(_) => true,
        // A chance can be missed, so only a route without one can be forced on the player.
        Kind::Fork { routes, .. } => {
            for route in routes {
                if escapes(route.to) && route.condition.is_none() {
                    return true;
                }
                if !escapes(route.to) && route.chance.is_none() {
                    return false;
                }
            }
            false
        }
    }
}
