//! The line of each edge, and the place of its label.

use super::grid::Grid;
use super::spacing::{Preference, place_in_order};
use super::{ARROW, Edge, EdgePlan, End, LABEL_HEIGHT, LOOP_WIDTH};
use crate::map::geometry::{Area, Curve, Point, s_curve, straight};

/// The width at each end of a node that may be slanted or round, so that no edge meets it there.
const END_MARGIN: f32 = 18.0;
const BETWEEN_PORTS: f32 = 16.0;

/// How far below a layer the labels hang, where edges cross.
const LABEL_DROP: f32 = 12.0;

/// Where an edge is as it crosses the row of labels in its first gap.
#[derive(Clone, Copy, Default)]
struct LabelPosition {
    x: f32,
    hangs: bool,
}

/// One end of an edge, before it has its place on a node.
struct PortRequest {
    slot: usize,
    /// The layer that the edge heads for, which tells the node's top from its bottom.
    towards_layer: usize,
    towards_x: f32,
    preference: Preference,
    edge: usize,
    /// 0 where the edge leaves, and 1 where it arrives.
    end: usize,
}

/// An edge's label, before it has its place in the gap below a layer.
struct LabelRequest {
    gap: usize,
    preference: Preference,
    edge: usize,
}

pub fn route(
    plans: Vec<EdgePlan>,
    grid: &Grid,
    areas: &[Area],
    has_crossings: &[bool],
) -> Vec<Edge> {
    // Labels push their edges aside, and the ends then follow, so that an edge has no needless
    // bend.
    let first = ports(&plans, grid, areas, has_crossings, |_| 0.0);
    let pushed = label_positions(&plans, grid, &first, has_crossings);
    let ports = ports(&plans, grid, areas, has_crossings, |index| {
        let ([from, to], LabelPosition { x, hangs }) = (first[index], pushed[index]);
        if hangs || plans[index].slots.len() > 2 { 0.0 } else { x - from.midpoint(to) }
    });
    let label_positions = label_positions(&plans, grid, &ports, has_crossings);
    let edges = plans.into_iter().zip(ports).zip(label_positions);
    edges
        .map(|((plan, ports), label_position)| edge(plan, ports, label_position, grid, areas))
        .collect()
}

/// Where each edge leaves and arrives: as near as it can to where it is going, and clear of the
/// others.
fn ports(
    plans: &[EdgePlan],
    grid: &Grid,
    areas: &[Area],
    has_crossings: &[bool],
    push: impl Fn(usize) -> f32,
) -> Vec<[f32; 2]> {
    let flat = |slot: usize| areas[slot].grown(-END_MARGIN, 0.0);
    let mut ends = Vec::new();
    for (index, plan) in plans.iter().enumerate().filter(|(_, plan)| plan.slots.len() > 1) {
        let last = plan.slots.len() - 1;
        for (end, (slot, far)) in [(0, 1), (last, last - 1)].into_iter().enumerate() {
            let (slot, far) = (plan.slots[slot], plan.slots[far]);
            let (own, other) = (&grid.slots[slot], &grid.slots[far]);
            let (left, right) =
                (flat(slot).left.max(flat(far).left), flat(slot).right.min(flat(far).right));
            let hung = last == 1 && other.layer > own.layer && has_crossings[own.layer];
            let x = if other.passing {
                other.x
            } else if hung {
                own.x
            } else if left <= right {
                // One is above the other, so the edge can be vertical.
                own.x.midpoint(other.x).clamp(left, right)
            } else {
                other.x
            };
            let half = if hung { plan.label_width() / 2.0 } else { 0.0 };
            let preference = Preference {
                x: (x + push(index)).clamp(flat(slot).left, flat(slot).right),
                weight: 1.0,
                left: half,
                right: half,
            };
            ends.push(PortRequest {
                slot,
                towards_layer: other.layer,
                towards_x: other.x,
                preference,
                edge: index,
                end,
            });
        }
    }
    let side_of = |port: &PortRequest| (port.slot, port.towards_layer);
    ends.sort_by(|a, b| side_of(a).cmp(&side_of(b)).then(a.towards_x.total_cmp(&b.towards_x)));
    let mut ports = vec![[0.0; 2]; plans.len()];
    for side in ends.chunk_by(|a, b| side_of(a) == side_of(b)) {
        let flat = flat(side[0].slot);
        let gap = BETWEEN_PORTS.min(flat.width() / side.len() as f32);
        let placed = place_in_order(side.iter().map(|port| port.preference), gap);
        for (at, (port, x)) in side.iter().zip(placed).enumerate() {
            let leftmost = flat.left + gap * at as f32;
            let rightmost = flat.right - gap * (side.len() - 1 - at) as f32;
            ports[port.edge][port.end] = x.max(leftmost).min(rightmost);
        }
    }
    ports
}

/// The labels in a gap push each other aside, and their edges too.
fn label_positions(
    plans: &[EdgePlan],
    grid: &Grid,
    ports: &[[f32; 2]],
    has_crossings: &[bool],
) -> Vec<LabelPosition> {
    let mut label_positions = vec![LabelPosition::default(); plans.len()];
    let mut labels = Vec::new();
    for (index, (plan, &[from, to])) in plans.iter().zip(ports).enumerate() {
        if let [first, second, ref rest @ ..] = plan.slots[..] {
            let (first, second) = (&grid.slots[first], &grid.slots[second]);
            let (to, width) =
                if rest.is_empty() { (to, plan.label_width()) } else { (second.x, 0.0) };
            let (gap, upper) =
                if first.layer < second.layer { (first.layer, from) } else { (second.layer, to) };
            let x = if has_crossings[gap] { upper } else { from.midpoint(to) };
            let preference = Preference { x, weight: 1.0, left: width / 2.0, right: width / 2.0 };
            labels.push(LabelRequest { gap, preference, edge: index });
        }
    }
    labels.sort_by(|a, b| a.gap.cmp(&b.gap).then(a.preference.x.total_cmp(&b.preference.x)));
    for row in labels.chunk_by(|a, b| a.gap == b.gap) {
        let placed = place_in_order(row.iter().map(|label| label.preference), 2.0);
        for (label, x) in row.iter().zip(placed) {
            label_positions[label.edge] = LabelPosition { x, hangs: has_crossings[label.gap] };
        }
    }
    label_positions
}

fn edge(
    plan: EdgePlan,
    ports: [f32; 2],
    label_position: LabelPosition,
    grid: &Grid,
    areas: &[Area],
) -> Edge {
    let last = plan.slots[plan.slots.len() - 1];
    let is_back_edge = grid.slots[last].layer <= grid.slots[plan.from].layer;
    let (curves, arrow, label_at) = match plan.slots.len() {
        1 => self_loop(areas[plan.from], plan.label_width()),
        _ => line(&plan.slots, ports, label_position, is_back_edge, areas),
    };
    let end = match plan.to {
        Some(to) if to == last => End::Node(to),
        Some(to) => End::Far(to, areas[last]),
        None => End::Missing(areas[last]),
    };
    let label_area = Area::around(
        label_at,
        plan.label_width(),
        if plan.label.is_empty() { 0.0 } else { LABEL_HEIGHT },
    );
    let points = curves.iter().flatten().chain(&arrow).map(|&point| Area::around(point, 2.0, 2.0));
    let bounds = points.chain(end.stub()).fold(label_area, Area::with);
    Edge {
        from: plan.from,
        links: plan.links,
        end,
        is_back_edge,
        curves,
        arrow,
        label: plan.label,
        label_area,
        bounds,
    }
}

/// The curves, the arrowhead, and the middle of the label.
type Line = (Vec<Curve>, [Point; 3], Point);

fn line(
    slots: &[usize],
    [from, to]: [f32; 2],
    label_position: LabelPosition,
    upwards: bool,
    areas: &[Area],
) -> Line {
    let sides = |slot: usize| {
        let Area { top, bottom, .. } = areas[slot];
        if upwards { (bottom, top) } else { (top, bottom) }
    };
    let tip = sides(slots[slots.len() - 1]).0;
    let base = if upwards { tip + ARROW } else { tip - ARROW };
    let mut at = [from, sides(slots[0]).1];
    let mut curves = Vec::new();
    let even = |from: Point, to: Point| s_curve(from, from[0].midpoint(to[0]), to);
    let cross = |curves: &mut Vec<Curve>, from: Point, to: Point| {
        if !curves.is_empty() {
            curves.extend(even(from, to));
        } else if label_position.hangs {
            let label = [label_position.x, from[1].min(to[1]) + LABEL_DROP];
            curves.extend([even(from, label), even(label, to)].concat());
        } else {
            curves.extend(s_curve(from, label_position.x, to));
        }
    };
    for &slot in &slots[1..slots.len() - 1] {
        let ([x, _], (near, far)) = (areas[slot].centre(), sides(slot));
        cross(&mut curves, at, [x, near]);
        curves.push(straight([x, near], [x, far]));
        at = [x, far];
    }
    cross(&mut curves, at, [to, base]);
    let label_at = if slots.len() > 2 {
        areas[slots[1]].centre()
    } else {
        curves[usize::from(label_position.hangs)][3]
    };
    (curves, [[to, tip], [to - 3.5, base], [to + 3.5, base]], label_at)
}

fn self_loop(node: Area, label_width: f32) -> Line {
    let (x, [_, y]) = (node.right, node.centre());
    let curve = [[x, y + 2.0], [x + 28.0, y + 22.0], [x + 30.0, y - 18.0], [x + ARROW, y - 7.0]];
    let arrow = [[x, y - 4.0], [x + ARROW - 1.5, y - 10.2], [x + ARROW + 1.5, y - 3.8]];
    (vec![curve], arrow, [x + LOOP_WIDTH + label_width / 2.0, y])
}
