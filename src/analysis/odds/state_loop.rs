//! Odds through one strongly connected set of states.
//!
//! A loop that games soon leave is iterated, until what is left in it is too little to show. That
//! is a bound on the error, and not a guess. A slower loop is solved by elimination. That takes too
//! long for a loop over three or more scores, so a large one is first tried with BiCGSTAB.

use rustc_hash::FxHashMap;

use super::bicgstab::{self, add, total};
use super::elimination::{Factors, Transition};
use crate::analysis::budget::Budget;
use crate::analysis::exact::Exploration;

/// The share of a loop's games that iteration may leave unaccounted for.
const TOLERANCE: f64 = 1e-15;
/// Elimination is quick for any loop with fewer states.
const LARGE: usize = 2000;

pub struct Loop<'a> {
    /// The exploration's index of each state. Everything else knows a state by its place here.
    states: &'a [u32],
    /// The moves that stay in the loop, sorted by where they are from.
    inner: Vec<Transition>,
    /// The moves that leave it. Their `to` is an index of the exploration.
    exits: Vec<Transition>,
}

impl<'a> Loop<'a> {
    pub fn of(exploration: &Exploration, states: &'a [u32]) -> Self {
        let places: FxHashMap<u32, u32> = states.iter().copied().zip(0..).collect();
        let (mut inner, mut exits) = (Vec::new(), Vec::new());
        for (from, &state) in (0..).zip(states) {
            for (to, share) in exploration.random_moves(state as usize) {
                match places.get(&(to as u32)) {
                    Some(&to) => inner.push(Transition { from, to, share }),
                    None => exits.push(Transition { from, to: to as u32, share }),
                }
            }
        }
        Self { states, inner, exits }
    }

    /// Fills in the `odds` of the loop's states from those of the states after it.
    pub fn find_odds(&self, odds: &mut [f64], budget: &mut Budget) -> Option<()> {
        let after = |exit: &Transition| odds[exit.to as usize];
        let first = self.exits.first().map_or(0.0, after);
        // Every game leaves a loop that has an exit, however long that takes.
        let found = if self.exits.iter().all(|exit| after(exit) == first) {
            vec![first; self.states.len()]
        } else {
            let mut on_leaving = vec![0.0; self.states.len()];
            for exit in &self.exits {
                on_leaving[exit.from as usize] += exit.share * after(exit);
            }
            match self.iterate_odds(&on_leaving, budget) {
                Some(found) => found,
                None => self.factors(budget)?.odds(on_leaving)?,
            }
        };
        for (&state, found) in self.states.iter().zip(found) {
            odds[state as usize] = found;
        }
        Some(())
    }

    /// Adds the share of games `arriving` at the loop's states to the states by which they leave.
    /// It may misplace a part of `allowed_error`, and takes that off it.
    pub fn pass_on(
        &self,
        arriving: &mut [f64],
        allowed_error: &mut f64,
        budget: &mut Budget,
    ) -> Option<()> {
        let Some(first) = self.exits.first() else { return Some(()) };
        let entering: Vec<_> = self.states.iter().map(|&state| arriving[state as usize]).collect();
        if self.exits.iter().all(|exit| exit.to == first.to) {
            arriving[first.to as usize] += entering.iter().sum::<f64>();
            return Some(());
        }
        let found = self.approximate_arrivals(&entering, allowed_error, budget);
        let arrivals = match found.or_else(|| self.iterate_arrivals(entering.clone(), budget)) {
            Some(arrivals) => arrivals,
            None => self.factors(budget)?.arrivals(entering)?,
        };
        for exit in &self.exits {
            arriving[exit.to as usize] += exit.share * arrivals[exit.from as usize].max(0.0);
        }
        Some(())
    }

    fn factors(&self, budget: &mut Budget) -> Option<Factors> {
        Factors::of(self.states.len(), &self.inner, &self.exits, budget)
    }

    /// Each state's moves in the loop. Every state has at least one.
    fn rows(&self) -> impl DoubleEndedIterator<Item = &[Transition]> {
        self.inner.chunk_by(|a, b| a.from == b.from)
    }

    fn iterate_odds(&self, on_leaving: &[f64], budget: &mut Budget) -> Option<Vec<f64>> {
        let mut odds = vec![0.0; self.states.len()];
        // For each state, the share of its games that `odds` doesn't count yet.
        let mut uncounted = vec![1.0; self.states.len()];
        self.iterate(self.states.len() as f64, TOLERANCE, budget, || {
            for row in self.rows().rev() {
                let from = row[0].from as usize;
                let mean = |values: &[f64]| -> f64 {
                    row.iter().map(|step| step.share * values[step.to as usize]).sum()
                };
                odds[from] = on_leaving[from] + mean(&odds);
                uncounted[from] = mean(&uncounted);
            }
            uncounted.iter().sum()
        })?;
        Some(odds)
    }

    /// How often a game arrives at each state, on average.
    fn iterate_arrivals(&self, mut waiting: Vec<f64>, budget: &mut Budget) -> Option<Vec<f64>> {
        let mut arrivals = vec![0.0; self.states.len()];
        let entering: f64 = waiting.iter().sum();
        self.iterate(entering, TOLERANCE * entering, budget, || {
            self.move_on(&mut waiting, &mut arrivals);
            waiting.iter().sum()
        })?;
        Some(arrivals)
    }

    /// Moves the games that are `waiting` at each state in turn, and counts their `arrivals`.
    fn move_on(&self, waiting: &mut [f64], arrivals: &mut [f64]) {
        for row in self.rows() {
            let from = row[0].from as usize;
            let games = std::mem::take(&mut waiting[from]);
            arrivals[from] += games;
            for step in row {
                waiting[step.to as usize] += step.share * games;
            }
        }
    }

    /// Like [`Self::iterate_arrivals`], for a large loop. Every game leaves by some exit, so the
    /// error in the odds is at most the share of games that the result leaves unbalanced.
    fn approximate_arrivals(
        &self,
        entering: &[f64],
        allowed_error: &mut f64,
        budget: &mut Budget,
    ) -> Option<Vec<f64>> {
        let size = Some(self.states.len()).filter(|&size| size >= LARGE)?;
        let (goal, mut error) = (*allowed_error / 2.0 * total(entering), f64::INFINITY);
        let (mut arrivals, mut unused) = (vec![0.0; size], vec![0.0; size]);
        // Rounding misleads the method about its own error, so each pass starts from the true one.
        loop {
            let mut unbalanced = entering.to_vec();
            add(&mut unbalanced, -1.0, &arrivals);
            for step in &self.inner {
                unbalanced[step.to as usize] += step.share * arrivals[step.from as usize];
            }
            let rounding = f64::EPSILON / 2.0 * total(&arrivals);
            let before = std::mem::replace(&mut error, total(&unbalanced) + rounding);
            if error <= goal {
                *allowed_error -= error;
                return Some(arrivals);
            }
            if error.is_nan() || error >= before / 2.0 {
                return None;
            }
            // One round of `move_on` is the preconditioner.
            let multiply = |games: &[f64], product: &mut [f64]| {
                product.copy_from_slice(games);
                self.move_on(product, &mut unused);
                for (product, games) in product.iter_mut().zip(games) {
                    *product = games - *product;
                }
                budget.spend(self.inner.len() / 8)
            };
            let rounds = 8 * size.isqrt();
            let mut games = bicgstab::approximate(unbalanced, goal / 8.0, rounds, multiply)?;
            self.move_on(&mut games, &mut arrivals);
        }
    }

    /// Repeats `sweep`, which returns what is `left`, until that is down to `goal`. None once
    /// elimination looks quicker, whose work grows with about the square root of the size, too.
    fn iterate(
        &self,
        mut left: f64,
        goal: f64,
        budget: &mut Budget,
        mut sweep: impl FnMut() -> f64,
    ) -> Option<()> {
        let root = self.states.len().isqrt();
        let (sweeps_in_batch, most_batches) = (root / 2 + 4, 60.0);
        loop {
            let before = left;
            for _ in 0..sweeps_in_batch {
                budget.spend(self.inner.len() / 8 + 1)?;
                left = sweep();
                if left <= goal {
                    return Some(());
                }
            }
            if left * (left / before).powf(most_batches) > goal {
                return None;
            }
        }
    }
}
