//! Slots in layers, joined only to the layers next to them, and their order from left to right.

use rust_sugiyama::configure::{Config, RankingType};

/// rust-sugiyama recurses along a graph, so it only sees those up to this size.
const MAX_SUGIYAMA_SLOTS: usize = 600;

/// Room in a layer: for a node, a stub, or an edge passing through.
#[derive(Default)]
pub struct Slot {
    pub layer: usize,
    /// How far it reaches on each side of `x`.
    pub left: f32,
    pub right: f32,
    pub passing: bool,
    pub above: Vec<usize>,
    pub below: Vec<usize>,
    pub x: f32,
}

#[derive(Default)]
pub struct Grid {
    pub slots: Vec<Slot>,
    pub layers: Vec<Vec<usize>>,
}

/// The order with the fewest crossings so far.
struct BestOrder {
    crossings: usize,
    layers: Vec<Vec<usize>>,
}

impl Grid {
    pub fn add(&mut self, layer: usize, width: f32, passing: bool) -> usize {
        self.layers.resize_with(self.layers.len().max(layer + 1), Vec::new);
        self.layers[layer].push(self.slots.len());
        self.slots.push(Slot {
            layer,
            left: width / 2.0,
            right: width / 2.0,
            passing,
            ..Slot::default()
        });
        self.slots.len() - 1
    }

    pub fn join(&mut self, a: usize, b: usize) {
        let (upper, lower) =
            if self.slots[a].layer < self.slots[b].layer { (a, b) } else { (b, a) };
        self.slots[upper].below.push(lower);
        self.slots[lower].above.push(upper);
    }

    /// How many passes to spend on improving something: fewer as the story grows.
    pub fn pass_count(&self, most: usize) -> usize {
        (200_000 / (self.slots.len() + 1)).clamp(2, most)
    }

    /// Starts from the writer's own order, and keeps rust-sugiyama's instead if that has fewer
    /// crossings.
    pub fn reduce_crossings(&mut self) {
        let mut best = BestOrder { crossings: usize::MAX, layers: Vec::new() };
        self.improve(&mut best);
        if best.crossings > 0
            && self.slots.len() <= MAX_SUGIYAMA_SLOTS
            && self.slots.iter().all(|slot| slot.below.len() < 20)
        {
            self.sort_by_sugiyama();
            self.improve(&mut best);
        }
        self.layers = best.layers;
        self.mirror_to_choice_order();
    }

    /// Mirrors the story if that puts more of its choices in their own order, from left to right.
    fn mirror_to_choice_order(&mut self) {
        let place = self.places();
        let pairs = self.slots.iter().flat_map(|slot| slot.below.windows(2));
        if pairs.map(|pair| place[pair[0]].cmp(&place[pair[1]]) as i64).sum::<i64>() > 0 {
            for layer in &mut self.layers {
                layer.reverse();
            }
        }
    }

    /// Each slot's place in its layer.
    fn places(&self) -> Vec<usize> {
        let mut place = vec![0; self.slots.len()];
        for (at, &slot) in self.layers.iter().flat_map(|layer| layer.iter().enumerate()) {
            place[slot] = at;
        }
        place
    }

    /// For each layer, whether edges cross in the gap below it.
    pub fn has_crossings(&self) -> Vec<bool> {
        let place = self.places();
        let crossed = |layer: &Vec<usize>| {
            let mut reached = 0;
            layer.iter().any(|&slot| {
                let ends = || self.slots[slot].below.iter().map(|&to| place[to]);
                let crosses = ends().any(|end| end < reached);
                reached = ends().fold(reached, usize::max);
                crosses
            })
        };
        self.layers.iter().map(crossed).collect()
    }

    fn sort_by_sugiyama(&mut self) {
        let slots = (0..).zip(&self.slots);
        let vertices: Vec<_> = slots.clone().map(|(id, _)| (id, (1.0, 1.0))).collect();
        let edges: Vec<_> = slots
            .flat_map(|(id, slot)| slot.below.iter().map(move |&to| (id, to as u32)))
            .collect();
        // Its default ranking can hang.
        let config =
            Config { ranking_type: RankingType::Up, transpose: false, ..Config::default() };
        let mut places = vec![(0, 0); self.slots.len()];
        for (part, ..) in rust_sugiyama::from_vertices_and_edges(&vertices, &edges, &config) {
            let first = part.iter().map(|&(slot, _)| slot).min().unwrap_or(0);
            for (slot, (x, _)) in part {
                places[slot] = (first, x.round() as i64);
            }
        }
        for layer in &mut self.layers {
            layer.sort_by_key(|&slot| places[slot]);
        }
    }

    fn improve(&mut self, best: &mut BestOrder) {
        let mut place = self.places();
        for pass in 0..self.pass_count(12) {
            let down = pass % 2 == 0;
            for step in 0..self.layers.len() {
                let layer = if down { step } else { self.layers.len() - 1 - step };
                self.follow_neighbours(layer, down, &mut place);
            }
            for _ in 0..self.pass_count(4) - 1 {
                for layer in 0..self.layers.len() {
                    self.swap_pairs(layer, &mut place);
                }
            }
            let crossings = self.crossings(&place);
            if crossings < best.crossings {
                *best = BestOrder { crossings, layers: self.layers.clone() };
            }
            if crossings == 0 {
                return;
            }
        }
    }

    /// Sorts a layer by where its neighbours are. Slots without any stay put, and ties keep the
    /// order of the choices.
    fn follow_neighbours(&mut self, layer: usize, down: bool, place: &mut [usize]) {
        let (mut free, mut moving) = (Vec::new(), Vec::new());
        for (at, &slot) in self.layers[layer].iter().enumerate() {
            let near = if down { &self.slots[slot].above } else { &self.slots[slot].below };
            if !near.is_empty() {
                free.push(at);
                moving.push((
                    near.iter().map(|&other| place[other]).sum::<usize>() as f64
                        / near.len() as f64,
                    slot,
                ));
            }
        }
        moving.sort_by(|a, b| a.0.total_cmp(&b.0));
        for (at, (_, slot)) in free.into_iter().zip(moving) {
            self.layers[layer][at] = slot;
            place[slot] = at;
        }
    }

    fn swap_pairs(&mut self, layer: usize, place: &mut [usize]) {
        let layer = &mut self.layers[layer];
        for at in 1..layer.len() {
            let (left, right) = (&self.slots[layer[at - 1]], &self.slots[layer[at]]);
            let sides = [(&left.above, &right.above), (&left.below, &right.below)];
            if sides.iter().any(|(a, b)| a.len() * b.len() > 400) {
                continue;
            }
            let mut gain = 0;
            for (ours, theirs) in sides {
                for &a in ours {
                    gain += theirs.iter().map(|&b| place[a].cmp(&place[b]) as i32).sum::<i32>();
                }
            }
            if gain > 0 {
                layer.swap(at - 1, at);
                place[layer[at - 1]] = at - 1;
                place[layer[at]] = at;
            }
        }
    }

    fn crossings(&self, place: &[usize]) -> usize {
        let mut crossings = 0;
        for pair in self.layers.windows(2) {
            // A Fenwick tree of the edges so far, by their lower ends, counted from the right.
            let mut ends = vec![0; pair[1].len() + 1];
            for &slot in &pair[0] {
                let lower = || self.slots[slot].below.iter().map(|&to| pair[1].len() - place[to]);
                for end in lower() {
                    let mut at = end - 1;
                    while at > 0 {
                        crossings += ends[at];
                        at &= at - 1;
                    }
                }
                for mut at in lower() {
                    while at < ends.len() {
                        ends[at] += 1;
                        at += at & at.wrapping_neg();
                    }
                }
            }
        }
        crossings
    }
}
