//! The horizontal positions within a layer.

use super::grid::Grid;

const BETWEEN_SLOTS: f32 = 18.0;

/// An item's preferred centre, the weight of that preference, and its extent on each side.
#[derive(Clone, Copy)]
pub struct Preference {
    pub x: f32,
    pub weight: f32,
    pub left: f32,
    pub right: f32,
}

/// Neighbours that touch, and so move as one.
struct Run {
    shift: f64,
    weight: f64,
    length: usize,
}

/// The centres nearest to the preferred ones that keep their order and stay `gap` apart. This is an
/// isotonic regression.
pub fn place_in_order(preferences: impl Iterator<Item = Preference>, gap: f32) -> Vec<f32> {
    let (mut offsets, mut edge) = (Vec::new(), 0.0);
    let mut runs: Vec<Run> = Vec::new();
    for preference in preferences {
        let offset = edge + f64::from(preference.left);
        edge = offset + f64::from(preference.right + gap);
        offsets.push(offset);
        let mut run = Run {
            shift: f64::from(preference.x) - offset,
            weight: f64::from(preference.weight),
            length: 1,
        };
        while let Some(before) = runs.pop_if(|before| before.shift > run.shift) {
            let weight = before.weight + run.weight;
            let shift = (before.shift * before.weight + run.shift * run.weight) / weight;
            run = Run { shift, weight, length: before.length + run.length };
        }
        runs.push(run);
    }
    let shifts = runs.into_iter().flat_map(|run| std::iter::repeat_n(run.shift, run.length));
    shifts.zip(offsets).map(|(shift, offset)| (shift + offset) as f32).collect()
}

impl Grid {
    /// Moves each slot towards its neighbours. Long edges weigh most, so they come out straight.
    pub fn space(&mut self) {
        let passes = self.pass_count(60);
        for pass in 0..passes {
            for step in 0..self.layers.len() {
                let layer = if pass % 2 == 0 { step } else { self.layers.len() - 1 - step };
                let stiffness = if pass * 4 < passes * 3 { 3.0 } else { 60.0 };
                let preferences = self.layers[layer]
                    .iter()
                    .map(|&slot| self.preference(slot, stiffness, pass == 0));
                for (&slot, x) in
                    self.layers[layer].iter().zip(place_in_order(preferences, BETWEEN_SLOTS))
                {
                    self.slots[slot].x = x;
                }
            }
        }
        self.straighten();
    }

    /// Takes the last kinks out of long edges, where there is room.
    fn straighten(&mut self) {
        for layer in &self.layers {
            for (at, &index) in layer.iter().enumerate() {
                let slot = &self.slots[index];
                if !slot.passing {
                    continue;
                }
                let passing =
                    slot.above.iter().chain(&slot.below).find(|&&other| self.slots[other].passing);
                let Some(x) = passing.map(|&other| self.slots[other].x) else { continue };
                let before = at.checked_sub(1).map(|at| &self.slots[layer[at]]);
                let after = layer.get(at + 1).map(|&other| &self.slots[other]);
                if before.is_none_or(|other| other.x + other.right + 6.0 <= x - slot.left)
                    && after.is_none_or(|other| x + slot.right + 6.0 <= other.x - other.left)
                {
                    self.slots[index].x = x;
                }
            }
        }
    }

    fn preference(&self, slot: usize, stiffness: f32, first_pass: bool) -> Preference {
        let slot = &self.slots[slot];
        // A slight pull to the middle keeps a long story from drifting sideways.
        let (mut sum, mut weight) = (0.0, 0.02);
        let below = if first_pass { &[] } else { &slot.below[..] };
        for other in slot.above.iter().chain(below).map(|&other| &self.slots[other]) {
            let pull = if slot.passing && other.passing { stiffness } else { 1.0 };
            sum += pull * other.x;
            weight += pull;
        }
        Preference { x: sum / weight, weight, left: slot.left, right: slot.right }
    }
}
