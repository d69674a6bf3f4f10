//! What `analyze` reports.

use num_bigint::BigUint;

use crate::diagnostic::Witness;
use crate::scenario::{Category, Client, Measure, NodeId, Scenario, Scores};

/// What was found out about a story. A figure that was not proven is None.
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) playthroughs: Option<Count>,
    pub(super) endings: Vec<EndingAnalysis>,
    /// None if the odds are exact.
    pub(crate) sample: Option<SampleSize>,
}

/// The seeded games that the odds come from.
#[derive(Clone, Copy, Debug, Default)]
pub struct SampleSize {
    pub games: u64,
    /// Those that were stopped before any ending.
    pub unfinished: u64,
}

/// What was found out about one ending.
#[derive(Clone, Debug)]
pub struct EndingAnalysis {
    pub(crate) node: NodeId,
    id: String,
    pub(super) reachable: Option<bool>,
    pub(super) playthroughs: Option<Count>,
    pub(super) witness: Option<Witness>,
    pub(super) odds: f64,
    pub(super) odds_margin: f64,
    /// Final values that real games have.
    pub(crate) seen: Ranges,
    /// Proven outer bounds on the final values.
    pub(crate) within: Ranges,
}

/// A number of playthroughs. It prints in decimal, or as `infinite`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Count(pub(super) Option<BigUint>);

/// A lowest and a highest value for each measure, where there is one.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ranges([Option<(u8, u8)>; 8]);

impl Ranges {
    pub fn of(&self, measure: Measure) -> Option<(u8, u8)> {
        self.0[Self::place(measure)]
    }

    /// Widens a measure's range to hold `low` and `high`.
    pub(super) fn include(&mut self, measure: Measure, low: i16, high: i16) {
        let range = self.0[Self::place(measure)].get_or_insert((100, 0));
        *range = (range.0.min(low as u8), range.1.max(high as u8));
    }

    pub(super) fn include_game(&mut self, client: &Client, scores: Scores) {
        for measure in Measure::all() {
            let value = client.read(measure, scores);
            self.include(measure, value, value);
        }
    }

    pub(super) fn set(&mut self, measure: Measure, range: Option<(u8, u8)>) {
        self.0[Self::place(measure)] = range;
    }

    fn place(measure: Measure) -> usize {
        match measure {
            Measure::Score(category) => category as usize,
            Measure::Satisfaction => 7,
        }
    }
}

impl Count {
    pub(super) fn zero() -> Self {
        Self(Some(BigUint::ZERO))
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0 = self.0.take().zip(other.0.as_ref()).map(|(sum, other)| sum + other);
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
    /// How many sequences of choices, roll results, answers and readings reach an ending.
    pub fn playthroughs(&self) -> Option<&Count> {
        self.playthroughs.as_ref()
    }

    /// Every ending, in the order of the file.
    pub fn endings(&self) -> &[EndingAnalysis] {
        &self.endings
    }

    /// Nothing is known yet.
    pub(super) fn unknown(scenario: &Scenario) -> Self {
        let ending = |(node, _)| EndingAnalysis {
            node,
            id: scenario.node(node).id.to_string(),
            reachable: None,
            playthroughs: None,
            witness: None,
            odds: 0.0,
            odds_margin: 0.0,
            seen: Ranges::default(),
            within: Ranges::default(),
        };
        Self { playthroughs: None, endings: scenario.endings().map(ending).collect(), sample: None }
    }

    /// The place of this node in `endings`, if it is one.
    pub(super) fn place_of(&self, node: NodeId) -> Option<usize> {
        self.endings.binary_search_by_key(&node, |ending| ending.node).ok()
    }

    pub(super) fn ending_mut(&mut self, node: NodeId) -> Option<&mut EndingAnalysis> {
        self.place_of(node).map(|place| &mut self.endings[place])
    }
}

impl EndingAnalysis {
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

    /// The chance, from 0 to 1, that a player who makes every move at random ends here.
    pub fn odds(&self) -> f64 {
        self.odds
    }

    /// 0 if the odds are exact to nine places. Otherwise they come from seeded games, and this is
    /// the half-width of a 99% interval.
    pub fn odds_margin(&self) -> f64 {
        self.odds_margin
    }

    /// The lowest and the highest final score.
    pub fn range(&self, category: Category) -> Option<(u8, u8)> {
        self.range_of(Measure::Score(category))
    }

    /// The lowest and the highest final satisfaction.
    pub fn satisfaction(&self) -> Option<(u8, u8)> {
        self.range_of(Measure::Satisfaction)
    }

    /// A range is proven once real games reach both of its outer bounds.
    pub(crate) fn range_of(&self, measure: Measure) -> Option<(u8, u8)> {
        self.seen.of(measure).filter(|&seen| Some(seen) == self.within.of(measure))
    }

    /// Whether a game may end here, with some range that is not proven.
    pub(crate) fn lacks_a_range(&self) -> bool {
        self.reachable != Some(false) && Measure::all().any(|one| self.range_of(one).is_none())
    }

    pub(super) fn rule_out(&mut self) {
        self.reachable = Some(false);
        self.playthroughs = Some(Count::zero());
    }
}
