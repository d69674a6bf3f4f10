//! Solves a loop by taking its states out one at a time, and joining each way in to each way out.
//!
//! This is sparse Gaussian elimination in the form of Grassmann, Taksar and Heyman. It never
//! subtracts, so it stays accurate in a loop that is left once in 10^100 moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::analysis::budget::Budget;

/// With the lists that index them, this many moves take about 300 MB.
const MOST_MOVES: usize = 6_000_000;
/// Smaller probabilities are too near to what an `f64` can't hold.
const LEAST_ONWARD: f64 = 1e-280;

#[derive(Clone, Copy)]
pub struct Transition {
    pub from: u32,
    pub to: u32,
    pub share: f64,
}

/// A move, as one of its two states lists it.
#[derive(Clone, Copy)]
struct Neighbour {
    state: u32,
    share: f64,
}

/// The states, in the order in which they were taken out.
pub struct Factors(Vec<Pivot>);

/// A state as it was when it was taken out.
struct Pivot {
    state: usize,
    incoming: Vec<Neighbour>,
    outgoing: Vec<Neighbour>,
    /// The probability of moving anywhere but back to itself.
    onward: f64,
}

/// A state that is still in the loop.
#[derive(Clone, Default)]
struct Row {
    /// One for each other state that it leads to.
    outgoing: Vec<Neighbour>,
    /// The probability of leaving the loop.
    exit: f64,
    /// The states that lead here, and some that did until they were taken out.
    sources: Vec<u32>,
    source_count: usize,
    is_out: bool,
}

struct Matrix {
    rows: Vec<Row>,
    moves: usize,
    /// For each state, its place in the row being changed. Stale for the states not in that row.
    places: Vec<usize>,
}

impl Factors {
    /// None if the budget or the memory runs out.
    pub fn of(
        size: usize,
        inner: &[Transition],
        exits: &[Transition],
        budget: &mut Budget,
    ) -> Option<Self> {
        // Half the room is left for the moves that elimination adds.
        budget.spend(size).filter(|()| inner.len() <= MOST_MOVES / 2)?;
        let mut matrix =
            Matrix { rows: vec![Row::default(); size], moves: 0, places: vec![0; size] };
        for step in inner {
            matrix.add(step.from, step.share, &[Neighbour { state: step.to, share: 1.0 }]);
        }
        for exit in exits {
            matrix.rows[exit.from as usize].exit += exit.share;
        }
        // Markowitz's rule: the state that adds the fewest new moves goes first.
        let mut queue: BinaryHeap<_> = (0..size as u32).map(|state| matrix.entry(state)).collect();
        let mut pivots = Vec::with_capacity(size);
        while let Some(entry @ Reverse((_, state))) = queue.pop() {
            if matrix.rows[state as usize].is_out || entry != matrix.entry(state) {
                continue;
            }
            let pivot = matrix.take_out(state, budget)?;
            let changed = pivot.incoming.iter().chain(&pivot.outgoing);
            queue.extend(changed.map(|neighbour| matrix.entry(neighbour.state)));
            pivots.push(pivot);
            if pivots.len() == size {
                break;
            }
        }
        Some(Self(pivots))
    }

    /// Each state's odds of an ending, given the part of them that comes from its own exits.
    pub fn odds(&self, on_leaving: Vec<f64>) -> Option<Vec<f64>> {
        self.solve(on_leaving, |pivot| &pivot.incoming, |pivot| &pivot.outgoing)
    }

    /// How often a game arrives at each state on average, given how often one enters there.
    pub fn arrivals(&self, entering: Vec<f64>) -> Option<Vec<f64>> {
        self.solve(entering, |pivot| &pivot.outgoing, |pivot| &pivot.incoming)
    }

    /// Forward and back substitution. The two questions above are each other's transpose.
    fn solve(
        &self,
        mut values: Vec<f64>,
        forward: fn(&Pivot) -> &[Neighbour],
        back: fn(&Pivot) -> &[Neighbour],
    ) -> Option<Vec<f64>> {
        for pivot in &self.0 {
            let value = values[pivot.state] / pivot.onward;
            for later in forward(pivot) {
                values[later.state as usize] += later.share * value;
            }
        }
        for pivot in self.0.iter().rev() {
            let later = back(pivot).iter().map(|later| later.share * values[later.state as usize]);
            values[pivot.state] = (values[pivot.state] + later.sum::<f64>()) / pivot.onward;
        }
        values.iter().all(|value| value.is_finite()).then_some(values)
    }
}

impl Matrix {
    fn entry(&self, state: u32) -> Reverse<(usize, u32)> {
        let row = &self.rows[state as usize];
        Reverse((row.source_count.saturating_mul(row.outgoing.len()), state))
    }

    fn take_out(&mut self, state: u32, budget: &mut Budget) -> Option<Pivot> {
        let out = Row { is_out: true, ..Row::default() };
        let Row { outgoing, exit, sources, .. } =
            std::mem::replace(&mut self.rows[state as usize], out);
        let onward = exit + outgoing.iter().map(|next| next.share).sum::<f64>();
        if onward < LEAST_ONWARD {
            return None;
        }
        for next in &outgoing {
            self.rows[next.state as usize].source_count -= 1;
        }
        let mut incoming = Vec::new();
        for source in sources {
            let row = &mut self.rows[source as usize];
            let Some(place) = row.outgoing.iter().position(|next| next.state == state) else {
                continue;
            };
            let share = row.outgoing.swap_remove(place).share;
            row.exit += share / onward * exit;
            budget.spend(1 + (row.outgoing.len() + outgoing.len()) / 16)?;
            self.add(source, share / onward, &outgoing);
            incoming.push(Neighbour { state: source, share });
            if self.moves > MOST_MOVES {
                return None;
            }
        }
        Some(Pivot { state: state as usize, incoming, outgoing, onward })
    }

    /// Adds `factor` times each of `moves` to the moves of `from`, but for one back to itself.
    fn add(&mut self, from: u32, factor: f64, moves: &[Neighbour]) {
        let mut outgoing = std::mem::take(&mut self.rows[from as usize].outgoing);
        for (place, next) in outgoing.iter().enumerate() {
            self.places[next.state as usize] = place;
        }
        for next in moves.iter().filter(|next| next.state != from) {
            let share = factor * next.share;
            match outgoing.get_mut(self.places[next.state as usize]) {
                Some(known) if known.state == next.state => known.share += share,
                _ => {
                    outgoing.push(Neighbour { state: next.state, share });
                    let row = &mut self.rows[next.state as usize];
                    row.sources.push(from);
                    row.source_count += 1;
                    self.moves += 1;
                }
            }
        }
        self.rows[from as usize].outgoing = outgoing;
    }
}
