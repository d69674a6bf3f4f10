//! Spreads work over the machine's cores. `RAYON_NUM_THREADS` sets how many.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use crate::analysis::simulate::{SimulateOptions, Simulator, Tally};
use crate::library;
use crate::scenario::Scenario;

/// Runs that a thread takes at a time: enough to keep contention low, few enough to cancel quickly.
const BATCH: u64 = 512;

/// Simulates on every core. `progress` is called from any thread, with the runs just finished.
///
/// Setting `cancel` stops it early, with a tally of the runs made so far.
pub fn simulate(
    scenario: &Scenario,
    options: &SimulateOptions,
    progress: impl Fn(u64) + Sync,
    cancel: &AtomicBool,
) -> Tally {
    let next_batch = AtomicU64::new(0);
    // One simulator for each thread, since its setup time grows with the story.
    let work = |_| {
        let mut simulator = Simulator::new(scenario, options, library::office().latest());
        while !cancel.load(Relaxed) {
            let first = next_batch.fetch_add(1, Relaxed).saturating_mul(BATCH);
            let runs = options.runs.saturating_sub(first).min(BATCH);
            if runs == 0 {
                break;
            }
            simulator.play(first..first + runs);
            progress(runs);
        }
        simulator.finish()
    };
    (0..rayon::current_num_threads()).into_par_iter().map(work).reduce(Tally::default, Tally::merge)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cancelling_keeps_the_runs_that_progress_reported() {
        let scenario = crate::load(include_bytes!("../../tests/cases/roof-terrace.xml")).unwrap();
        let options = SimulateOptions { runs: u64::MAX, ..SimulateOptions::default() };
        let (cancel, reported) = (AtomicBool::new(false), AtomicU64::new(0));
        let progress = |runs| {
            reported.fetch_add(runs, Relaxed);
            cancel.store(true, Relaxed);
        };
        let tally = simulate(&scenario, &options, progress, &cancel);
        assert!(tally.runs >= BATCH);
        assert_eq!(tally.runs, reported.into_inner());
    }
}
