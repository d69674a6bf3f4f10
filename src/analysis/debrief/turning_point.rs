//! Weighs each decision of a game, exactly or from sample games, and finds the weightiest.

use super::exact_odds::exact_outlooks;
use super::history::History;
use super::limits::Limits;
use super::outlook::{Odds, Outlook};
use super::sampled_odds::{Samples, play_rounds};
use super::sampler::Sampler;
use crate::analysis::liveness::LivenessQuery;
use crate::analysis::topology::Topology;
use crate::scenario::NodeId;

/// A decision that weighs less than this, in percentage points, is no turning point.
const LEAST_WEIGHT: f64 = 1.0;
/// How many estimated decisions, the weightiest, get fresh games and may be the turning point.
const FINALISTS: usize = 4;

pub struct Weighing {
    /// One for each decision.
    pub outlooks: Vec<Outlook>,
    /// From this decision on, every ending that a choice opens or closes is known.
    pub first_exact: usize,
    /// The index of the decision that most changed the odds of the ending.
    pub turning_point: Option<usize>,
    /// Whether the story reads a score that a random visit can move.
    pub depends_on_visits: bool,
}

pub fn weigh_decisions(history: &History, ending: NodeId, limits: &Limits) -> Weighing {
    let scenario = history.scenario;
    let mut query = LivenessQuery::new(scenario);
    for (node, _) in scenario.endings() {
        query.node(node);
    }
    let mut exploring = limits.budget(limits.exploring);
    let liveness = query.liveness(&Topology::of(scenario), &mut exploring);
    let mut solving = limits.budget(limits.solving);
    let exact = exact_outlooks(history, ending, &liveness, &mut exploring, &mut solving);
    let steps: Vec<_> = history.decisions().collect();
    let first_exact = steps.len() - exact.len();
    // The endings may be known exactly where the odds are not.
    let first_with_odds = first_exact + exact.iter().filter(|it| it.odds.is_none()).count();

    let mut samples: Vec<_> =
        steps[..first_with_odds].iter().map(|step| Samples::new(scenario, step)).collect();
    let finalists = estimate(history, &mut samples, ending, limits);
    let mut linking = limits.budget(limits.linking);
    let outlook = |samples: &Samples| samples.outlook(history, ending, &mut linking);
    let mut outlooks: Vec<_> = samples[..first_exact].iter().map(outlook).collect();
    outlooks.extend(exact);
    for (outlook, samples) in outlooks.iter_mut().zip(&samples) {
        outlook.odds = samples.odds();
    }

    let mut turning_point = None;
    // In tenths of a point, so that a tie goes to the earlier decision.
    let mut heaviest = 10.0 * LEAST_WEIGHT - 1.0;
    for index in finalists.into_iter().chain(first_with_odds..steps.len()) {
        let odds = outlooks[index].odds.as_ref().filter(|odds| odds.is_significant());
        let weight = (10.0 * odds.map_or(0.0, Odds::weight)).round();
        if weight > heaviest {
            heaviest = weight;
            turning_point = Some(index);
        }
    }
    let depends_on_visits = liveness.depends_on_visits();
    Weighing { outlooks, first_exact, turning_point, depends_on_visits }
}

/// Plays sample games for all of `samples`, and then fresh ones for the finalists. Returns the
/// indices of the finalists, sorted.
fn estimate(
    history: &History,
    samples: &mut [Samples],
    ending: NodeId,
    limits: &Limits,
) -> Vec<usize> {
    if samples.is_empty() {
        return Vec::new();
    }
    let sampler = Sampler::new(history);
    // The last decisions come first, because their games are the shortest.
    let mut all: Vec<_> = samples.iter_mut().rev().collect();
    play_rounds(&mut all, &sampler, ending, &mut limits.budget(limits.sampling));

    let weights: Vec<_> =
        samples.iter().map(|it| it.odds().map_or(0.0, |it| it.weight())).collect();
    let mut finalists: Vec<_> = (0..samples.len()).filter(|&at| weights[at] > 0.0).collect();
    finalists.sort_by(|&first, &second| weights[second].total_cmp(&weights[first]));
    finalists.truncate(FINALISTS);
    finalists.sort_unstable();
    let mut fresh = Vec::new();
    for (index, samples) in samples.iter_mut().enumerate() {
        if finalists.contains(&index) {
            samples.start_afresh();
            fresh.push(samples);
        }
    }
    play_rounds(&mut fresh, &sampler, ending, &mut limits.budget(limits.confirming));
    finalists
}
