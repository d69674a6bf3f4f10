//! Finds loops that play could never leave. Each loop is one error, however many nodes it has.

use petgraph::algo::kosaraju_scc;
use petgraph::graph::{DiGraph, NodeIndex};

use super::draft::{Draft, DraftNode, NodeKind};
use crate::diagnostic::{Code, Diagnostic, list, quoted};

pub fn check(draft: &Draft, faults: &mut Vec<Diagnostic>) {
    let mut silent = vec![false; draft.nodes.len()];
    for members in loops(draft, |node| node.kind != NodeKind::Scene) {
        for &member in &members {
            silent[member] = true;
        }
        let message = format!(
            "play could circle for ever through {}, with no scene on the way",
            names(draft, &members)
        );
        faults.push(fault(
            draft,
            Code::SilentLoop,
            &members,
            message,
            "put a scene in the loop, or lead one of its links elsewhere",
        ));
    }
    // A story without an ending already has an error for that.
    if !draft.nodes.iter().any(|node| node.kind == NodeKind::Ending) {
        return;
    }
    for members in loops(draft, |_| true) {
        let closed = members.iter().all(|&member| {
            let node = &draft.nodes[member];
            let inside = |to: usize| members.binary_search(&to).is_ok();
            !lacks_a_link(node) && node.links.iter().all(|link| link.to.is_some_and(inside))
        });
        if closed && !members.iter().all(|&member| silent[member]) {
            let message = format!("no path leads from {} to any ending", names(draft, &members));
            faults.push(fault(
                draft,
                Code::NoWayOut,
                &members,
                message,
                "lead one of the links there toward an ending",
            ));
        }
    }
}

/// The link that is yet to be written may be the way out.
fn lacks_a_link(node: &DraftNode) -> bool {
    matches!((node.kind, node.links.len()), (NodeKind::Scene, ..3) | (NodeKind::Fork, ..2))
}

/// The strongly connected components of the `included` nodes that have a cycle, each sorted.
fn loops(draft: &Draft, included: impl Fn(&DraftNode) -> bool) -> Vec<Vec<usize>> {
    let from = draft.nodes.iter().enumerate().filter(|(_, node)| included(node));
    let edges = from.flat_map(|(from, node)| {
        node.links.iter().filter_map(move |link| Some((from as u32, link.to? as u32)))
    });
    let edges: Vec<_> = edges.filter(|&(_, to)| included(&draft.nodes[to as usize])).collect();
    if edges.iter().all(|(from, to)| from < to) {
        return Vec::new();
    }
    let graph = DiGraph::<(), ()>::from_edges(edges);
    // Unlike `tarjan_scc`, this doesn't recurse, so a long chain can't overflow the stack.
    let parts = kosaraju_scc(&graph)
        .into_iter()
        .filter(|part| part.len() > 1 || graph.contains_edge(part[0], part[0]));
    parts
        .map(|mut part| {
            part.sort_unstable();
            part.into_iter().map(NodeIndex::index).collect()
        })
        .collect()
}

fn names(draft: &Draft, members: &[usize]) -> String {
    const SHOWN: usize = 5;
    let more = (members.len() > SHOWN).then(|| format!("{} more", members.len() - SHOWN));
    list(
        members.iter().take(SHOWN).map(|&member| quoted(draft.nodes[member].id())).chain(more),
        "and",
    )
}

fn fault(draft: &Draft, code: Code, members: &[usize], message: String, help: &str) -> Diagnostic {
    Diagnostic::new(code, draft.nodes[members[0]].element.name_span(), message, help)
}
