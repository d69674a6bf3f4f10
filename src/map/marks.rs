//! What is drawn on top of a map: faults, and how often each part is seen.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Outline;
use crate::diagnostic::{Code, Diagnostic, Severity};

/// The share of runs, from 0 to 1, that saw each part of a story.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traffic {
    pub nodes: Vec<f32>,
    /// For each node, each of its ways.
    pub ways: Vec<Vec<f32>>,
}

impl Traffic {
    /// In a loop one run can take several of these ways, so the sum is capped.
    pub fn along(&self, node: usize, ways: &[usize]) -> Option<f32> {
        let shares = self.ways.get(node)?;
        Some(ways.iter().filter_map(|&way| shares.get(way)).sum::<f32>().min(1.0))
    }

    /// Rounding never turns "rarely" into "never", nor "mostly" into "always".
    pub fn percent(share: f32) -> String {
        match share {
            ..=0.0 => "0%".into(),
            ..0.01 => "<1%".into(),
            0.99..0.99999 => "99%".into(),
            _ => format!("{:.0}%", share * 100.0),
        }
    }
}

/// Diagnostics, each on the node or the way whose text holds it.
#[derive(Default)]
pub struct Faults<'a> {
    placed: FxHashMap<(usize, Option<usize>), Vec<&'a Diagnostic>>,
    worst: FxHashMap<usize, Severity>,
    unreachable: FxHashSet<usize>,
}

impl<'a> Faults<'a> {
    pub fn place(outline: &Outline, diagnostics: &'a [Diagnostic]) -> Self {
        let mut faults = Self::default();
        for fault in diagnostics {
            let Some(node) = outline.node_at(fault.span.start()) else { continue };
            let way = outline.nodes[node].ways.iter().position(|way| {
                // A link that is yet to be written has only its node's name to stand on.
                way.span.start != outline.nodes[node].span.start
                    && way.span.range().contains(&fault.span.start())
            });
            if fault.code == Code::Unreachable {
                faults.unreachable.insert(node);
            }
            if faults.worst_in(node) != Some(Severity::Error) {
                faults.worst.insert(node, fault.severity());
            }
            faults.placed.entry((node, way)).or_default().push(fault);
        }
        faults
    }

    pub fn on_node(&self, node: usize) -> impl Iterator<Item = &'a Diagnostic> {
        self.placed.get(&(node, None)).into_iter().flatten().copied()
    }

    pub fn on_ways(&self, node: usize, ways: &[usize]) -> impl Iterator<Item = &'a Diagnostic> {
        ways.iter().filter_map(move |&way| self.placed.get(&(node, Some(way)))).flatten().copied()
    }

    /// Over a node and all its ways.
    pub fn worst_in(&self, node: usize) -> Option<Severity> {
        self.worst.get(&node).copied()
    }

    pub fn greys(&self, outline: &Outline, node: usize) -> bool {
        !outline.nodes[node].linked || self.unreachable.contains(&node)
    }

    pub fn worst<'d>(faults: impl Iterator<Item = &'d Diagnostic>) -> Option<Severity> {
        faults.map(Diagnostic::severity).max_by_key(|&severity| severity == Severity::Error)
    }
}
