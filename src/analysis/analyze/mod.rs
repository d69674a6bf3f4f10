//! `analyze`: what can happen and how likely it is, with the office off.
//!
//! Where the states fit, every figure is exact. Otherwise the odds come from sample games, and each
//! range is narrowed from both sides: by proven bounds, and by games steered towards them.

mod explored;
mod figures;
mod samples;
mod steering;
mod work;

pub use figures::{Analysis, Count, EndingAnalysis, Ranges, SampleSize};
pub use work::{AnalyzeOptions, Progress};

use super::proof::{self, EndingBounds, Reachability};
use super::topology::Topology;
use crate::scenario::{Measure, Scenario};
use work::Work;

/// Finds out what can happen over every playthrough, and the odds of each ending, with the office
/// off. It ends within a fixed budget of steps.
pub fn analyze(scenario: &Scenario, options: &AnalyzeOptions) -> Analysis {
    analyze_with_progress(scenario, options, &|_| {})
}

pub fn analyze_with_progress(
    scenario: &Scenario,
    options: &AnalyzeOptions,
    progress: &dyn Fn(Progress),
) -> Analysis {
    let (topology, work) = (Topology::of(scenario), &mut Work::new(options, progress));
    let mut analysis = Analysis::unknown(scenario);
    let explored = explored::add_figures(&mut analysis, scenario, &topology, work);
    if analysis.endings.iter().any(EndingAnalysis::lacks_a_range) {
        progress(Progress::Bounding);
        if !explored.every_state {
            add_reachability(&mut analysis, scenario, &topology, work);
        }
        add_bounds(&mut analysis, scenario, &topology, work);
    }
    if !explored.odds {
        samples::add_figures(&mut analysis, scenario, work);
    }
    if analysis.endings.iter().any(EndingAnalysis::lacks_a_range) {
        progress(Progress::Steering);
        steering::widen_seen(&mut analysis, scenario, work);
    }
    analysis
}

/// Which endings can be reached, by lint's method.
fn add_reachability(
    analysis: &mut Analysis,
    scenario: &Scenario,
    topology: &Topology,
    work: &mut Work,
) {
    for (node, answer) in proof::endings(scenario, topology, work.cancel) {
        let Some(ending) = analysis.ending_mut(node) else { continue };
        match answer {
            Reachability::Happens(Some(witness)) => work.witness(ending, || witness),
            Reachability::Never | Reachability::NotWithoutVisits => ending.rule_out(),
            Reachability::Happens(None) | Reachability::Open => {}
        }
    }
}

/// Narrows `within` to what range analysis allows.
fn add_bounds(analysis: &mut Analysis, scenario: &Scenario, topology: &Topology, work: &Work) {
    let bounds = EndingBounds::of(scenario, topology, work.cancel);
    for ending in analysis.endings.iter_mut().filter(|ending| ending.lacks_a_range()) {
        for measure in Measure::all() {
            let Some((least, most)) = bounds.at(ending.node, measure) else {
                ending.rule_out();
                break;
            };
            let (low, high) = ending.within.of(measure).unwrap_or((0, 100));
            ending.within.set(measure, Some((low.max(least as u8), high.min(most as u8))));
        }
    }
}
