//! The line of each edge, and the place of its label.

use super::grid::Grid;
use super::spacing::{Wish, settle};
use super::{ARROW, Edge, End, LABEL_HEIGHT, LOOP_WIDTH, Plan};
use crate::map::geometry::{Area, Curve, Point, straight, swerve};

/// The part of each end of a node that may be slanted or round.
const SHOULDER: f32 = 18.0;
const BETWEEN_PORTS: f32 = 16.0;

pub fn route(plans: Vec<Plan>, grid: &Grid, areas: &[Area]) -> Vec<Edge> {
    let ports = ports(&plans, grid, areas);
    let middles = middles(&plans, grid, &ports);
    let edges = plans.into_iter().zip(ports).zip(middles);
    edges.map(|((plan, ports), middle)| edge(plan, ports, middle, grid, areas)).collect()
}

/// Where each edge leaves and arrives: as near as it can to where it is going, and clear of the others.
fn ports(plans: &[Plan], grid: &Grid, areas: &[Area]) -> Vec<[f32; 2]> {
    let mut ends = Vec::new();
    for (index, plan) in plans.iter().enumerate().filter(|(_, plan)| plan.slots.len() > 1) {
        let last = plan.slots.len() - 1;
        for (end, (slot, other)) in [(0, 1), (last, last - 1)].into_iter().enumerate() {
            let (slot, other) = (plan.slots[slot], &grid.slots[plan.slots[other]]);
            let own = &grid.slots[slot];
            let towards = if other.passing { other.x } else { own.x.midpoint(other.x) };
            ends.push(((slot, other.layer), towards, index, end));
        }
    }
    ends.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    let mut ports = vec![[0.0; 2]; plans.len()];
    for side in ends.chunk_by(|a, b| a.0 == b.0) {
        let flat = areas[side[0].0.0].grown(-SHOULDER, 0.0);
        let gap = BETWEEN_PORTS.min(flat.width() / side.len() as f32);
        let wishes =
            side.iter().map(|end| Wish { x: end.1.clamp(flat.left, flat.right), weight: 1.0, left: 0.0, right: 0.0 });
        for (at, (&(_, _, index, end), x)) in side.iter().zip(settle(wishes, gap)).enumerate() {
            ports[index][end] = x.max(flat.left + gap * at as f32).min(flat.right - gap * (side.len() - 1 - at) as f32);
        }
    }
    ports
}

/// Where each edge is halfway across its first gap. The labels there push each other aside, and their edges too.
fn middles(plans: &[Plan], grid: &Grid, ports: &[[f32; 2]]) -> Vec<f32> {
    let mut middles = vec![0.0; plans.len()];
    let mut crossing = Vec::new();
    for (index, (plan, [from, to])) in plans.iter().zip(ports).enumerate() {
        if let [first, second, ref rest @ ..] = plan.slots[..] {
            let gap = grid.slots[first].layer.min(grid.slots[second].layer);
            let (to, width) = if rest.is_empty() { (*to, plan.label_width()) } else { (grid.slots[second].x, 0.0) };
            crossing.push((gap, from.midpoint(to), width / 2.0, index));
        }
    }
    crossing.sort_by(|a, b| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)));
    for gap in crossing.chunk_by(|a, b| a.0 == b.0) {
        let wishes = gap.iter().map(|&(_, x, half, _)| Wish { x, weight: 1.0, left: half, right: half });
        for (&(.., index), x) in gap.iter().zip(settle(wishes, 2.0)) {
            middles[index] = x;
        }
    }
    middles
}

fn edge(plan: Plan, ports: [f32; 2], middle: f32, grid: &Grid, areas: &[Area]) -> Edge {
    let last = plan.slots[plan.slots.len() - 1];
    let returns = grid.slots[last].layer <= grid.slots[plan.from].layer;
    let (curves, arrow, label_at) = match plan.slots.len() {
        1 => self_loop(areas[plan.from], plan.label_width()),
        _ => line(&plan.slots, ports, middle, returns, areas),
    };
    let end = match plan.to {
        Some(to) if to == last => End::Node(to),
        Some(to) => End::Far(to, areas[last]),
        None => End::Missing(areas[last]),
    };
    let label_area = Area::around(label_at, plan.label_width(), if plan.label.is_empty() { 0.0 } else { LABEL_HEIGHT });
    let points = curves.iter().flatten().chain(&arrow).map(|&point| Area::around(point, 2.0, 2.0));
    let bounds = points.chain(end.stub()).fold(label_area, Area::with);
    Edge { from: plan.from, ways: plan.ways, end, returns, curves, arrow, label: plan.label, label_area, bounds }
}

/// The curves, the arrowhead, and the middle of the label.
type Line = (Vec<Curve>, [Point; 3], Point);

fn line(slots: &[usize], [from, to]: [f32; 2], middle: f32, upwards: bool, areas: &[Area]) -> Line {
    let sides = |slot: usize| {
        let Area { top, bottom, .. } = areas[slot];
        if upwards { (bottom, top) } else { (top, bottom) }
    };
    let tip = sides(slots[slots.len() - 1]).0;
    let base = if upwards { tip + ARROW } else { tip - ARROW };
    let mut at = [from, sides(slots[0]).1];
    let mut curves = Vec::new();
    for &slot in &slots[1..slots.len() - 1] {
        let ([x, _], (near, far)) = (areas[slot].centre(), sides(slot));
        curves.extend(swerve(at, if curves.is_empty() { middle } else { at[0].midpoint(x) }, [x, near]));
        curves.push(straight([x, near], [x, far]));
        at = [x, far];
    }
    curves.extend(swerve(at, if curves.is_empty() { middle } else { at[0].midpoint(to) }, [to, base]));
    let label_at = if slots.len() > 2 { areas[slots[1]].centre() } else { curves[0][3] };
    (curves, [[to, tip], [to - 3.5, base], [to + 3.5, base]], label_at)
}

fn self_loop(node: Area, label_width: f32) -> Line {
    let (x, [_, y]) = (node.right, node.centre());
    let curve = [[x, y + 2.0], [x + 28.0, y + 22.0], [x + 30.0, y - 18.0], [x + ARROW, y - 7.0]];
    let arrow = [[x, y - 4.0], [x + ARROW - 1.5, y - 10.2], [x + ARROW + 1.5, y - 3.8]];
    (vec![curve], arrow, [x + LOOP_WIDTH + label_width / 2.0, y])
}
