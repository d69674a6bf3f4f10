//! What is drawn on top of a map: faults, and how often each part is seen.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Outline;
use crate::diagnostic::{Code, Diagnostic, Severity};

/// The share of runs, from 0 to 1, that saw each part of a story.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traffic {
    pub nodes: Vec<f32>,
    /// For each node, each of its links.
    pub links: Vec<Vec<f32>>,
}

impl Traffic {
    /// In a loop one run can take several of these links, so the sum is capped.
    pub fn along(&self, node: usize, links: &[usize]) -> Option<f32> {
        let shares = self.links.get(node)?;
        Some(links.iter().filter_map(|&link| shares.get(link)).sum::<f32>().min(1.0))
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

/// Diagnostics, each on the node or the link whose text holds it.
#[derive(Default)]
pub struct Faults<'a> {
    placed: FxHashMap<(usize, Option<usize>), Vec<&'a Diagnostic>>,
    worst: FxHashMap<usize, Severity>,
    unreachable: FxHashSet<usize>,
}

impl<'a> Faults<'a> {
    pub fn locate(outline: &Outline, diagnostics: &'a [Diagnostic]) -> Self {
        let mut faults = Self::default();
        for fault in diagnostics {
            let Some(node) = outline.node_at(fault.span.start()) else { continue };
            let link = outline.nodes[node].links.iter().position(|link| {
                // A link that isn't written yet has only the span of its node's name.
                link.span.start != outline.nodes[node].span.start
                    && link.span.range().contains(&fault.span.start())
            });
            if fault.code == Code::Unreachable {
                faults.unreachable.insert(node);
            }
            if faults.worst_in(node) != Some(Severity::Error) {
                faults.worst.insert(node, fault.severity());
            }
            faults.placed.entry((node, link)).or_default().push(fault);
        }
        faults
    }

    pub fn on_node(&self, node: usize) -> impl Iterator<Item = &'a Diagnostic> {
        self.placed.get(&(node, None)).into_iter().flatten().copied()
    }

    pub fn on_links(&self, node: usize, links: &[usize]) -> impl Iterator<Item = &'a Diagnostic> {
        links
            .iter()
            .filter_map(move |&link| self.placed.get(&(node, Some(link))))
            .flatten()
            .copied()
    }

    /// Over a node and all its links.
    pub fn worst_in(&self, node: usize) -> Option<Severity> {
        self.worst.get(&node).copied()
    }

    pub fn is_greyed(&self, outline: &Outline, node: usize) -> bool {
        !outline.nodes[node].linked || self.unreachable.contains(&node)
    }

    pub fn worst<'d>(faults: impl Iterator<Item = &'d Diagnostic>) -> Option<Severity> {
        faults.map(Diagnostic::severity).max_by_key(|&severity| severity == Severity::Error)
    }
}
