//! Where each node, edge and label stands. The story runs down the page in layers.
//!
//! Nothing can overlap, because everything has room of its own: nodes, stubs and passing edges have
//! slots in a layer, and the labels of short edges share the gap between two layers. Edges bend
//! only in those gaps. Where edges cross, their labels hang under the upper nodes, and the crossing
//! is done below them.

mod grid;
mod ranks;
mod routes;
mod spacing;

use super::geometry::{Area, Curve, Point};
use super::{Outline, text_width};
use crate::load::draft::NodeKind;
use grid::Grid;

pub const NODE_HEIGHT: f32 = 26.0;
pub const LABEL_HEIGHT: f32 = 13.0;
pub const TITLE_SIZE: f32 = 13.5;
pub const LABEL_SIZE: f32 = 11.0;
pub const NOTE_SIZE: f32 = 9.5;
pub const ARROW: f32 = 6.0;
const START_WIDTH: f32 = 58.0;
const LOOP_WIDTH: f32 = 26.0;
const MARGIN: f32 = 10.0;
/// An edge across more layers than this is hard to follow, so it ends in a stub.
const LONGEST_EDGE: usize = 24;

#[derive(Debug, Default, PartialEq)]
pub struct Layout {
    /// One for each node of the outline.
    pub nodes: Vec<Area>,
    pub edges: Vec<Edge>,
    /// The tag that points at the start.
    pub start: Option<Area>,
    /// The stub for a start that names no node.
    pub missing_start: Option<Area>,
    pub bounds: Area,
}

/// All the links from one node to one target.
#[derive(Debug, PartialEq)]
pub struct Edge {
    pub from: usize,
    pub links: Vec<usize>,
    pub end: End,
    /// Whether it leads back up the page, or to its own node.
    pub is_back_edge: bool,
    pub curves: Vec<Curve>,
    pub arrow: [Point; 3],
    pub label: String,
    /// With no label, only a point on the edge.
    pub label_area: Area,
    pub bounds: Area,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    Node(usize),
    /// A node too far away for a line. The edge ends in a stub, a small box that names the node.
    Far(usize, Area),
    Missing(Area),
}

impl End {
    pub fn node(self) -> Option<usize> {
        match self {
            Self::Node(node) | Self::Far(node, _) => Some(node),
            Self::Missing(_) => None,
        }
    }

    pub fn stub(self) -> Option<Area> {
        match self {
            Self::Far(_, area) | Self::Missing(area) => Some(area),
            Self::Node(_) => None,
        }
    }
}

/// An edge before it is routed.
struct EdgePlan {
    from: usize,
    links: Vec<usize>,
    to: Option<usize>,
    label: String,
    /// The slots from its node to its end. A self-loop has only the first.
    slots: Vec<usize>,
}

impl EdgePlan {
    /// With room for a percentage after the words.
    fn label_width(&self) -> f32 {
        if self.label.is_empty() { 0.0 } else { text_width::width(&self.label, LABEL_SIZE) + 30.0 }
    }
}

impl Layout {
    pub fn of(outline: &Outline) -> Self {
        let mut plans = plan(outline);
        let mut next = vec![Vec::new(); outline.nodes.len()];
        for plan in &plans {
            next[plan.from].extend(plan.to.filter(|&to| to != plan.from));
        }
        let ranks = ranks::ranks(&next, outline.start);

        // A node's slot has the node's index.
        let mut grid = Grid::default();
        let mut widths: Vec<f32> = outline
            .nodes
            .iter()
            .map(|node| node_width(node.kind, node.caption()) + notes_width(&node.notes))
            .collect();
        for (&rank, &width) in ranks.iter().zip(&widths) {
            grid.add(rank, width, false);
        }
        let start = outline.start.or_else(|| {
            (!outline.start_target.is_empty()).then(|| {
                widths.push(stub_width(&outline.start_target));
                grid.add(0, stub_width(&outline.start_target), false)
            })
        });
        if let Some(start) = start {
            grid.slots[start].left += START_WIDTH;
        }
        let longest = longest_edge(&plans, &ranks);
        for plan in &mut plans {
            reserve(plan, outline, longest, &mut grid);
        }
        widths.extend(grid.slots[widths.len()..].iter().map(|slot| slot.left + slot.right));
        grid.reduce_crossings();
        let has_crossings = grid.has_crossings();
        widen_for_labels(&plans, &has_crossings, &mut grid);
        grid.space();

        let rows = rows(&grid, &has_crossings);
        let areas = grid.slots.iter().zip(widths);
        let mut areas: Vec<_> = areas
            .map(|(slot, width)| Area::around([slot.x, rows[slot.layer]], width, NODE_HEIGHT))
            .collect();
        let edges = routes::route(plans, &grid, &areas, &has_crossings);
        let missing_start = start.filter(|_| outline.start.is_none()).map(|slot| areas[slot]);
        let start = start.map(|slot| areas[slot].grown(0.0, -4.0));
        let start = start.map(|area| Area {
            left: area.left - START_WIDTH,
            right: area.left - 3.0,
            ..area
        });
        let all = areas.iter().copied().chain(start).chain(edges.iter().map(|edge| edge.bounds));
        let bounds = all.reduce(Area::with).unwrap_or_default().grown(MARGIN, MARGIN);
        areas.truncate(outline.nodes.len());
        Self { nodes: areas, edges, start, missing_start, bounds }
    }
}

fn plan(outline: &Outline) -> Vec<EdgePlan> {
    let mut plans = Vec::new();
    for (from, node) in outline.nodes.iter().enumerate() {
        plans.extend(node.links_by_target().into_iter().map(|links| {
            let label = text_width::fit(&node.label(&links), LABEL_SIZE, 220.0);
            EdgePlan { from, to: node.links[links[0]].to, links, label, slots: vec![from] }
        }));
    }
    plans
}

/// Wider than its title needs, so that the title can stay legible as the map shrinks.
fn node_width(kind: NodeKind, caption: &str) -> f32 {
    let points = if matches!(kind, NodeKind::Fork | NodeKind::Tracks) { 44.0 } else { 30.0 };
    (text_width::width(caption, TITLE_SIZE) * 1.2 + points).clamp(120.0, 280.0)
}

/// The room that a node's notes take, at the right of its caption.
pub fn notes_width(notes: &[String]) -> f32 {
    let widths = notes.iter().map(|note| text_width::width(note, NOTE_SIZE) * 1.1 + 12.0);
    widths.fold(0.0, f32::max).min(180.0)
}

fn stub_width(name: &str) -> f32 {
    (text_width::width(name, TITLE_SIZE) * 1.2 + 44.0).clamp(100.0, 260.0)
}

/// The most layers that an edge may span, so that the slots stay in proportion to the story.
fn longest_edge(plans: &[EdgePlan], ranks: &[usize]) -> usize {
    let spans = || plans.iter().filter_map(|plan| Some(ranks[plan.to?].abs_diff(ranks[plan.from])));
    let slots = |longest| {
        spans().filter(|span| (2..=longest).contains(span)).map(|span| span - 1).sum::<usize>()
    };
    (2..=LONGEST_EDGE).rev().find(|&longest| slots(longest) <= 500 + 4 * ranks.len()).unwrap_or(2)
}

/// Takes the slots that an edge needs.
fn reserve(plan: &mut EdgePlan, outline: &Outline, longest: usize, grid: &mut Grid) {
    if plan.to == Some(plan.from) {
        grid.slots[plan.from].right += LOOP_WIDTH + plan.label_width();
        return;
    }
    let layer = grid.slots[plan.from].layer;
    if let Some(to) = plan.to.filter(|&to| grid.slots[to].layer.abs_diff(layer) <= longest) {
        let last = grid.slots[to].layer;
        for step in 1..last.abs_diff(layer) {
            let width = if step == 1 { plan.label_width() } else { 0.0 };
            plan.slots.push(grid.add(
                if last > layer { layer + step } else { layer - step },
                width,
                true,
            ));
        }
        plan.slots.push(to);
    } else {
        let name = &outline.nodes[plan.from].links[plan.links[0]].target;
        plan.slots.push(grid.add(layer + 1, stub_width(name), false));
    }
    for pair in plan.slots.windows(2) {
        grid.join(pair[0], pair[1]);
    }
}

/// Where labels hang under their node, it needs the width for them.
fn widen_for_labels(plans: &[EdgePlan], has_crossings: &[bool], grid: &mut Grid) {
    for plans in plans.chunk_by(|a, b| a.from == b.from) {
        let slot = &mut grid.slots[plans[0].from];
        if has_crossings[slot.layer] {
            let half = plans
                .iter()
                .filter(|plan| plan.slots.len() == 2)
                .map(EdgePlan::label_width)
                .sum::<f32>()
                / 2.0;
            slot.left = slot.left.max(half);
            slot.right = slot.right.max(half);
        }
    }
}

/// The middle of each layer. A story that can be made to fit one screen is drawn tighter, so that
/// it does.
fn rows(grid: &Grid, has_crossings: &[bool]) -> Vec<f32> {
    let extra = |(layer, &crossed): (&Vec<usize>, &bool)| {
        let edges = layer.iter().map(|&slot| grid.slots[slot].below.len()).sum::<usize>() as f32;
        if crossed { (6.0 + edges * 3.0).min(400.0) } else { 0.0 }
    };
    let extras: Vec<f32> = grid.layers.iter().zip(has_crossings).map(extra).collect();
    let count = extras.len() as f32;
    let fitting =
        (780.0 - count * NODE_HEIGHT - extras.iter().sum::<f32>()) / (count - 1.0).max(1.0);
    let gap = if fitting < 20.0 { 44.0 } else { fitting.floor().clamp(28.0, 56.0) };
    let mut y = 0.0;
    let rows = extras.into_iter().map(|extra| {
        let row = y;
        y += NODE_HEIGHT + gap + extra;
        row
    });
    rows.collect()
}
