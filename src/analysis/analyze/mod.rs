//! `analyze`: what can happen, over every playthrough with the office off.

use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::liveness::LivenessQuery;
use super::proof::{self, Reachability};
use super::topology::Topology;
use crate::diagnostic::Witness;
use crate::scenario::{Category, Measure, NodeId, Scenario, Scores};

/// This many states, with their data, take under 1 GB.
const MAX_STATES: usize = 3_500_000;
const STEPS: usize = 80_000_000;

/// What was proven about a story. A figure that was not proven is None.
#[derive(Clone, Debug)]
pub struct Analysis {
    playthroughs: Option<Count>,
    endings: Vec<EndingAnalysis>,
}

/// What was proven about one ending.
#[derive(Clone, Debug)]
pub struct EndingAnalysis {
    pub(crate) node: NodeId,
    id: String,
    reachable: Option<bool>,
    playthroughs: Option<Count>,
    witness: Option<Witness>,
    scores: Option<ScoreRanges>,
    satisfaction: Option<(u8, u8)>,
}

/// A number of playthroughs. It prints in decimal, or as `infinite`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(Option<BigUint>);

/// How to analyze.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct AnalyzeOptions {
    pub(crate) cancel: Cancel,
    /// A lower limit on states, for a caller that needs a quick answer.
    pub(crate) most_states: Option<usize>,
}

/// The lowest and the highest of each score. Clamped addition is monotonic, so following these two
/// gives exact ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct ScoreRanges {
    low: [u8; 8],
    high: [u8; 8],
}

/// Proves what can happen over every playthrough, with the office off. It ends within a fixed
/// budget of steps.
pub fn analyze(scenario: &Scenario, options: &AnalyzeOptions) -> Analysis {
    let topology = Topology::of(scenario);
    // Satisfaction's range needs every target's score in the state. If that gives too many states,
    // try for the other figures without it.
    let exact =
        |with_satisfaction| analyze_exactly(scenario, &topology, options, with_satisfaction);
    exact(true)
        .or_else(|| exact(false))
        .unwrap_or_else(|| analyze_reachability(scenario, &topology, options))
}

fn analyze_exactly(
    scenario: &Scenario,
    topology: &Topology,
    options: &AnalyzeOptions,
    with_satisfaction: bool,
) -> Option<Analysis> {
    let states = options.most_states.unwrap_or(MAX_STATES);
    let budget =
        &mut Budget::new(STEPS / (MAX_STATES / states.max(1)).max(1), states, &options.cancel);
    let mut query = LivenessQuery::new(scenario);
    for (ending, _) in scenario.endings() {
        query.node(ending);
        if with_satisfaction {
            query.measure(ending, Measure::Satisfaction);
        }
    }
    let exploration =
        Exploration::run(scenario, &query.liveness(topology, budget), budget, &mut ());
    if !exploration.complete {
        return None;
    }
    let order = acyclic_order(&exploration);
    let score_ranges =
        score_ranges(&exploration, &order, &mut Budget::new(STEPS, 0, &options.cancel));
    let mut counts = counts(&exploration, &order, &mut Budget::new(4 * STEPS, 0, &options.cancel));

    let unreached = |node| EndingAnalysis {
        reachable: Some(false),
        playthroughs: Some(Count::zero()),
        ..EndingAnalysis::unknown(scenario, node)
    };
    let mut endings: Vec<_> = scenario.endings().map(|(node, _)| unreached(node)).collect();
    let places: FxHashMap<_, _> =
        endings.iter().enumerate().map(|(place, ending)| (ending.node, place)).collect();
    let witnesses = &mut Budget::new(STEPS / 16, 0, &options.cancel);
    for (index, state) in exploration.states.iter().enumerate() {
        let Some(ending) = places.get(&state.node).map(|&place| &mut endings[place]) else {
            continue;
        };
        if ending.reachable == Some(false) {
            // Thousands of endings deep in one story would need more witnesses than memory holds.
            if witnesses.spend(1).is_some() {
                let witness = exploration.witness(index, &[]);
                witnesses.spend(witness.choices.len() + witness.rolls.len());
                ending.witness = Some(witness);
                ending.reachable = Some(true);
            } else {
                ending.reachable = None;
            }
        }
        let count = counts.as_mut().map(|counts| Count(counts[index].take()));
        ending.playthroughs =
            ending.playthroughs.take().zip(count).map(|(sum, count)| sum.plus(&count));
        ending.scores = score_ranges.as_ref().map(|score_ranges| {
            ending.scores.unwrap_or(ScoreRanges::EMPTY).joined(score_ranges[index])
        });
        if with_satisfaction {
            let satisfaction = scenario.client.satisfaction(state.scores()) as u8;
            let (low, high) = ending.satisfaction.unwrap_or((satisfaction, satisfaction));
            ending.satisfaction = Some((low.min(satisfaction), high.max(satisfaction)));
        }
    }
    let playthroughs = endings
        .iter()
        .try_fold(Count::zero(), |sum, ending| Some(sum.plus(ending.playthroughs.as_ref()?)));
    Some(Analysis { playthroughs, endings })
}

/// For a story with too many states: only which endings can be reached, by lint's method.
fn analyze_reachability(
    scenario: &Scenario,
    topology: &Topology,
    options: &AnalyzeOptions,
) -> Analysis {
    let ending = |(node, answer): (NodeId, Reachability)| {
        let unknown = EndingAnalysis::unknown(scenario, node);
        match answer {
            Reachability::Happens(witness @ Some(_)) => {
                EndingAnalysis { reachable: Some(true), witness, ..unknown }
            }
            Reachability::Never | Reachability::NotWithoutVisits => EndingAnalysis {
                reachable: Some(false),
                playthroughs: Some(Count::zero()),
                ..unknown
            },
            Reachability::Happens(None) | Reachability::Open => unknown,
        }
    };
    Analysis {
        playthroughs: None,
        endings: proof::endings(scenario, topology, &options.cancel)
            .into_iter()
            .map(ending)
            .collect(),
    }
}

/// The states that no cycle leads to, in topological order.
fn acyclic_order(exploration: &Exploration) -> Vec<u32> {
    let mut waiting = vec![0u32; exploration.states.len()];
    for state in 0..exploration.states.len() {
        for step in exploration.moves(state) {
            waiting[step.to as usize] += 1;
        }
    }
    let mut order = if waiting[0] == 0 { vec![0] } else { Vec::new() };
    let mut next = 0;
    while let Some(&state) = order.get(next) {
        for step in exploration.moves(state as usize) {
            waiting[step.to as usize] -= 1;
            if waiting[step.to as usize] == 0 {
                order.push(step.to);
            }
        }
        next += 1;
    }
    order
}

/// The number of paths to each final state, or None for one that a cycle leads to.
fn counts(
    exploration: &Exploration,
    order: &[u32],
    budget: &mut Budget,
) -> Option<Vec<Option<BigUint>>> {
    /// 200 MB of digits.
    const MAX_WORDS: u64 = 25_000_000;
    let words = |count: &BigUint| count.bits() / 64;
    let mut counts = vec![None; exploration.states.len()];
    for &state in order {
        counts[state as usize] = Some(BigUint::from(u8::from(state == 0)));
    }
    let mut held = 0;
    for &state in order.iter().filter(|&&state| !exploration.moves(state as usize).is_empty()) {
        let count = counts[state as usize].take()?;
        for step in exploration.moves(state as usize) {
            if let Some(sum) = &mut counts[step.to as usize] {
                held -= words(sum);
                *sum += &count;
                held += words(sum);
            }
        }
        held -= words(&count);
        budget.spend(words(&count) as usize).filter(|()| held < MAX_WORDS)?;
    }
    Some(counts)
}

/// The ranges of the scores in each state. Loops are iterated to a fixed point.
fn score_ranges(
    exploration: &Exploration,
    order: &[u32],
    budget: &mut Budget,
) -> Option<Vec<ScoreRanges>> {
    let mut score_ranges = vec![ScoreRanges::EMPTY; exploration.states.len()];
    score_ranges[0] = ScoreRanges::between(
        exploration.initial_change.apply(Scores::START),
        exploration.initial_change.apply(Scores::START),
    );
    let mut queued = vec![false; exploration.states.len()];
    let mut pending: std::collections::VecDeque<u32> =
        if order.is_empty() { [0].into() } else { order.iter().copied().collect() };
    for &state in &pending {
        queued[state as usize] = true;
    }
    while let Some(state) = pending.pop_front().map(|state| state as usize) {
        budget.spend(1)?;
        queued[state] = false;
        let [low, high] = [score_ranges[state].low, score_ranges[state].high]
            .map(|lanes| Scores(lanes.map(i16::from)));
        for &step in exploration.moves(state) {
            let (to, score_change) = (step.to as usize, exploration.score_change(step));
            let wider = score_ranges[to]
                .joined(ScoreRanges::between(score_change.apply(low), score_change.apply(high)));
            let grew = wider != score_ranges[to];
            score_ranges[to] = wider;
            if grew && !queued[to] {
                queued[to] = true;
                pending.push_back(step.to);
            }
        }
    }
    Some(score_ranges)
}

impl ScoreRanges {
    const EMPTY: Self = Self { low: [100; 8], high: [0; 8] };

    fn between(low: Scores, high: Scores) -> Self {
        Self { low: low.0.map(|score| score as u8), high: high.0.map(|score| score as u8) }
    }

    fn joined(self, other: Self) -> Self {
        Self {
            low: std::array::from_fn(|lane| self.low[lane].min(other.low[lane])),
            high: std::array::from_fn(|lane| self.high[lane].max(other.high[lane])),
        }
    }
}

impl Count {
    fn zero() -> Self {
        Self(Some(BigUint::ZERO))
    }

    fn plus(self, other: &Self) -> Self {
        Self(self.0.zip(other.0.as_ref()).map(|(sum, other)| sum + other))
    }

    /// Whether a loop on the way can be gone round any number of times.
    pub fn is_infinite(&self) -> bool {
        self.0.is_none()
    }
}

impl std::fmt::Display for Count {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.0 {
            Some(count) => count.fmt(f),
            None => f.pad("infinite"),
        }
    }
}

impl Analysis {
    /// How many sequences of choices and roll results reach an ending.
    pub fn playthroughs(&self) -> Option<&Count> {
        self.playthroughs.as_ref()
    }

    /// Every ending, in the order of the file.
    pub fn endings(&self) -> &[EndingAnalysis] {
        &self.endings
    }
}

impl EndingAnalysis {
    fn unknown(scenario: &Scenario, node: NodeId) -> Self {
        let id = scenario.node(node).id.to_string();
        Self {
            node,
            id,
            reachable: None,
            playthroughs: None,
            witness: None,
            scores: None,
            satisfaction: None,
        }
    }

    /// The ending's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// Whether any game ends here.
    pub fn reachable(&self) -> Option<bool> {
        self.reachable
    }

    /// How many playthroughs end here.
    pub fn playthroughs(&self) -> Option<&Count> {
        self.playthroughs.as_ref()
    }

    /// A game that ends here. Every ending that is known to be reachable has one.
    pub fn witness(&self) -> Option<&Witness> {
        self.witness.as_ref()
    }

    /// The lowest and the highest final score.
    pub fn range(&self, category: Category) -> Option<(u8, u8)> {
        self.scores.map(|ranges| (ranges.low[category as usize], ranges.high[category as usize]))
    }

    /// The lowest and the highest final satisfaction.
    pub fn satisfaction(&self) -> Option<(u8, u8)> {
        self.satisfaction
    }

    pub(crate) fn range_of(&self, measure: Measure) -> Option<(u8, u8)> {
        match measure {
            Measure::Score(category) => self.range(category),
            Measure::Satisfaction => self.satisfaction,
        }
    }
}
