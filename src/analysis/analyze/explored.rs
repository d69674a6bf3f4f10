//! The exact figures, from an exploration of every state.

use std::collections::VecDeque;

use num_bigint::BigUint;

use super::figures::{Analysis, Count, EndingAnalysis};
use super::work::{Progress, Work};
use crate::analysis::budget::Budget;
use crate::analysis::exact::{Components, Exploration, Observer, ScoreChange};
use crate::analysis::liveness::LivenessQuery;
use crate::analysis::odds::RandomPlay;
use crate::analysis::topology::Topology;
use crate::diagnostic::Witness;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Category, Client, Measure, Scenario, Scores};

/// For each pass over the states.
const STEPS: usize = 80_000_000;

/// What fitted within the limits.
#[derive(Default)]
pub struct Explored {
    pub every_state: bool,
    pub odds: bool,
}

/// The lowest and the highest of each score. Clamped addition is monotonic, so following these two
/// gives exact ranges.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ScoreRanges {
    low: [u8; 8],
    high: [u8; 8],
}

pub fn add_figures(
    analysis: &mut Analysis,
    scenario: &Scenario,
    topology: &Topology,
    work: &mut Work,
) -> Explored {
    let Some(exploration) = explore(scenario, topology, None, work) else {
        return Explored::default();
    };
    (work.progress)(Progress::Solving);
    let play = RandomPlay::of(&exploration);
    add_witnesses(analysis, &exploration, work);
    add_counts(analysis, &exploration, play.components(), &mut work.budget(4 * STEPS));
    if let Some(ranges) = score_ranges(&exploration, play.components(), &mut work.budget(STEPS)) {
        add_score_ranges(analysis, &exploration, &ranges);
        add_satisfaction_of_last_moves(analysis, &scenario.client, &exploration, &ranges);
    }
    let odds = play.odds_of_endings(&mut work.budget(2 * STEPS));
    for ending in &mut analysis.endings {
        let found = odds.as_ref().and_then(|odds| odds.get(&ending.node));
        ending.odds = found.map_or(0.0, |&odds| without_rounding_errors(odds));
    }
    drop(play);
    drop(exploration);

    // With every target's score in the state, satisfaction is exact. That may be too many states.
    let lacks_satisfaction = |ending: &EndingAnalysis| {
        ending.reachable != Some(false) && ending.satisfaction().is_none()
    };
    if analysis.endings.iter().any(lacks_satisfaction)
        && let Some(finer) = explore(scenario, topology, Some(Measure::Satisfaction), work)
    {
        add_satisfaction(analysis, &scenario.client, &finer);
    }
    Explored { every_state: true, odds: odds.is_some() }
}

/// Twelve significant digits, so that a certain ending has odds of 1 and not just under or over.
fn without_rounding_errors(odds: f64) -> f64 {
    format!("{odds:.11e}").parse().unwrap_or(odds).min(1.0)
}

/// Every state on the way to an ending, where `read` is read. None if there are too many.
fn explore<'s>(
    scenario: &'s Scenario,
    topology: &Topology,
    read: Option<Measure>,
    work: &Work,
) -> Option<Exploration<'s>> {
    let mut query = LivenessQuery::new(scenario);
    for (ending, _) in scenario.endings() {
        query.node(ending);
        if let Some(measure) = read {
            query.measure(ending, measure);
        }
    }
    let budget = &mut work.budget(STEPS);
    let liveness = query.liveness(topology, budget);
    let mut counter = MoveCounter { moves: 0, progress: work.progress };
    Some(Exploration::run(scenario, &liveness, budget, &mut counter)).filter(|all| all.complete)
}

struct MoveCounter<'a> {
    moves: u64,
    progress: &'a dyn Fn(Progress),
}

impl Sink for MoveCounter<'_> {
    fn note(&mut self, _: StepEvent, _: &State) {}
}

impl Observer for MoveCounter<'_> {
    fn after_step(&mut self, _: impl Fn() -> Witness) -> Option<usize> {
        if self.moves.is_multiple_of(100_000) {
            (self.progress)(Progress::Exploring { moves: self.moves });
        }
        self.moves += 1;
        Some(0)
    }
}

fn final_states<'a>(exploration: &'a Exploration) -> impl Iterator<Item = usize> + 'a {
    (0..exploration.states.len()).filter(|&state| exploration.is_ending(state))
}

fn add_witnesses(analysis: &mut Analysis, exploration: &Exploration, work: &mut Work) {
    let mut is_reached = vec![false; analysis.endings.len()];
    for state in final_states(exploration) {
        let Some(place) = analysis.place_of(exploration.states[state].node) else { continue };
        is_reached[place] = true;
        work.witness(&mut analysis.endings[place], || exploration.witness(state, &[]));
    }
    for (ending, is_reached) in analysis.endings.iter_mut().zip(is_reached) {
        if !is_reached {
            ending.rule_out();
        }
    }
}

/// Counts the paths to each ending. It adds nothing if the numbers grow too long.
fn add_counts(
    analysis: &mut Analysis,
    exploration: &Exploration,
    components: &Components,
    budget: &mut Budget,
) -> Option<()> {
    /// 200 MB of digits.
    const MOST_WORDS: u64 = 25_000_000;
    let words = |count: &Count| count.0.as_ref().map_or(0, |count| count.bits() / 64);
    let mut counts = vec![Count::zero(); exploration.states.len()];
    counts[0] = Count(Some(BigUint::from(1u8)));
    let mut totals = vec![Count::zero(); analysis.endings.len()];
    let mut held = 0;
    for states in components.in_order() {
        let is_loop = exploration.is_loop(states);
        for state in states.iter().map(|&state| state as usize) {
            let count = std::mem::replace(&mut counts[state], Count(None));
            held -= words(&count);
            let count = if is_loop { Count(None) } else { count };
            let mut add_to = |sum: &mut Count| {
                held -= words(sum);
                sum.add(&count);
                held += words(sum);
            };
            for step in exploration.moves(state) {
                add_to(&mut counts[step.to as usize]);
            }
            if exploration.is_ending(state) {
                add_to(&mut totals[analysis.place_of(exploration.states[state].node)?]);
            }
            budget.spend(words(&count) as usize).filter(|()| held < MOST_WORDS)?;
        }
    }
    let mut all = Count::zero();
    for (ending, total) in analysis.endings.iter_mut().zip(totals) {
        all.add(&total);
        ending.playthroughs = Some(total);
    }
    analysis.playthroughs = Some(all);
    Some(())
}

/// The ranges of the scores in each state. Each loop is iterated to a fixed point.
fn score_ranges(
    exploration: &Exploration,
    components: &Components,
    budget: &mut Budget,
) -> Option<Vec<ScoreRanges>> {
    let mut ranges = vec![ScoreRanges::EMPTY; exploration.states.len()];
    let first = exploration.initial_change.apply(Scores::START);
    ranges[0] = ScoreRanges::between(first, first);
    // A state of a later component is still to come, too.
    let mut is_to_come = vec![true; exploration.states.len()];
    let mut pending = VecDeque::<u32>::new();
    for states in components.in_order() {
        pending.extend(states);
        while let Some(state) = pending.pop_front().map(|state| state as usize) {
            budget.spend(1)?;
            is_to_come[state] = false;
            for &step in exploration.moves(state) {
                let to = step.to as usize;
                let wider = ranges[to].joined(ranges[state].after(exploration.score_change(step)));
                if std::mem::replace(&mut ranges[to], wider) != wider && !is_to_come[to] {
                    is_to_come[to] = true;
                    pending.push_back(step.to);
                }
            }
        }
    }
    Some(ranges)
}

fn add_score_ranges(analysis: &mut Analysis, exploration: &Exploration, ranges: &[ScoreRanges]) {
    for state in final_states(exploration) {
        let Some(ending) = analysis.ending_mut(exploration.states[state].node) else { continue };
        let [low, high] = ranges[state].ends();
        for category in Category::all() {
            ending.seen.include(Measure::Score(category), low[category], high[category]);
            ending.within.include(Measure::Score(category), low[category], high[category]);
        }
    }
}

/// Satisfaction is known on a last move that leaves one value for each target, as a move through
/// `tracks` does. An ending's range is exact if every move to it is like that.
fn add_satisfaction_of_last_moves(
    analysis: &mut Analysis,
    client: &Client,
    exploration: &Exploration,
    ranges: &[ScoreRanges],
) {
    let mut arrive = |state: usize, arriving: ScoreRanges| {
        let Some(ending) = analysis.ending_mut(exploration.states[state].node) else { return };
        let [low, high] = arriving.ends();
        if client.targets.iter().all(|target| low[target.category] == high[target.category]) {
            let satisfaction = client.satisfaction(low);
            ending.seen.include(Measure::Satisfaction, satisfaction, satisfaction);
            ending.within.include(Measure::Satisfaction, satisfaction, satisfaction);
        } else {
            ending.within.include(Measure::Satisfaction, 0, 100);
        }
    };
    // The start may lead straight to an ending.
    arrive(0, ranges[0]);
    for (state, before) in ranges.iter().enumerate() {
        for &step in exploration.moves(state) {
            if exploration.is_ending(step.to as usize) {
                arrive(step.to as usize, before.after(exploration.score_change(step)));
            }
        }
    }
}

/// The final states of this exploration hold the score of each target.
fn add_satisfaction(analysis: &mut Analysis, client: &Client, exploration: &Exploration) {
    for state in final_states(exploration).map(|state| exploration.states[state]) {
        let Some(ending) = analysis.ending_mut(state.node) else { continue };
        let satisfaction = client.satisfaction(state.scores());
        ending.seen.include(Measure::Satisfaction, satisfaction, satisfaction);
        ending.within.set(Measure::Satisfaction, ending.seen.of(Measure::Satisfaction));
    }
}

impl ScoreRanges {
    const EMPTY: Self = Self { low: [100; 8], high: [0; 8] };

    fn between(low: Scores, high: Scores) -> Self {
        Self { low: low.0.map(|score| score as u8), high: high.0.map(|score| score as u8) }
    }

    fn ends(self) -> [Scores; 2] {
        [self.low, self.high].map(|lanes| Scores(lanes.map(i16::from)))
    }

    fn after(self, change: &ScoreChange) -> Self {
        let [low, high] = self.ends();
        Self::between(change.apply(low), change.apply(high))
    }

    fn joined(self, other: Self) -> Self {
        Self {
            low: std::array::from_fn(|lane| self.low[lane].min(other.low[lane])),
            high: std::array::from_fn(|lane| self.high[lane].max(other.high[lane])),
        }
    }
}
