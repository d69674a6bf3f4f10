//! The lowest and the highest value that each score and each counter may have.

use crate::analysis::liveness::OFFICE_CATEGORIES;
use crate::office::MAX_VISIT_EFFECT;
use crate::play::effects::{self, EffectBounds};
use crate::scenario::{Client, Counter, CounterStep, Measure, Scenario, Scores};

/// Scores don't use the eighth lane. It holds what is known of satisfaction since they last
/// changed.
const SATISFACTION: usize = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ScoreRanges {
    low: [i16; 8],
    high: [i16; 8],
}

impl ScoreRanges {
    pub const ANY: Self = Self { low: [0; 8], high: [100; 8] };

    pub fn at(scores: Scores) -> Self {
        let mut ranges = Self { low: scores.0, high: scores.0 };
        ranges.forget(1 << SATISFACTION);
        ranges
    }

    pub fn of(&self, measure: Measure) -> (i16, i16) {
        (self.low[lane(measure)], self.high[lane(measure)])
    }

    pub fn join(&mut self, other: &Self) {
        self.low = std::array::from_fn(|lane| self.low[lane].min(other.low[lane]));
        self.high = std::array::from_fn(|lane| self.high[lane].max(other.high[lane]));
    }

    /// Sends each bound that has moved since `before` to its limit.
    pub fn widen(&mut self, before: &Self) {
        for lane in 0..8 {
            if self.low[lane] < before.low[lane] {
                self.low[lane] = 0;
            }
            if self.high[lane] > before.high[lane] {
                self.high[lane] = 100;
            }
        }
    }

    /// Forgets every score whose bit is not set in `categories`. None if no value is left.
    pub fn keep_only(&mut self, categories: u8, client: &Client) -> Option<()> {
        let satisfaction_is_read =
            client.targets.iter().all(|target| categories >> target.category as u8 & 1 == 1);
        self.forget(!categories & !(u8::from(satisfaction_is_read) << SATISFACTION));
        self.narrow_satisfaction(client)
    }

    pub fn forget_office_scores(&mut self) {
        self.forget(OFFICE_CATEGORIES | 1 << SATISFACTION);
    }

    /// Covers any random visit, or none.
    pub fn add_visit(&mut self, client: &Client) {
        let mut bounds = EffectBounds { least: Default::default(), most: Default::default() };
        for lane in (0..7).filter(|lane| OFFICE_CATEGORIES >> lane & 1 == 1) {
            bounds.least.0[lane] = -MAX_VISIT_EFFECT;
            bounds.most.0[lane] = MAX_VISIT_EFFECT;
        }
        self.add(bounds, client);
    }

    pub fn add(&mut self, EffectBounds { least, most }: EffectBounds, client: &Client) {
        self.low = Scores(self.low).after(least).0;
        self.high = Scores(self.high).after(most).0;
        let mut targets = client.targets.iter();
        if targets.any(|target| least[target.category] != 0 || most[target.category] != 0) {
            self.forget(1 << SATISFACTION);
        }
    }

    /// Keeps the values of `measure` from `low` to `high`. None if there are none.
    pub fn narrow(&mut self, measure: Measure, low: i16, high: i16, client: &Client) -> Option<()> {
        self.narrow_lane(lane(measure), low, high)?;
        self.narrow_satisfaction(client)
    }

    /// Resets each lane whose bit is set in `lanes` to the full range.
    fn forget(&mut self, lanes: u8) {
        for lane in (0..8).filter(|lane| lanes >> lane & 1 == 1) {
            (self.low[lane], self.high[lane]) = (0, 100);
        }
    }

    /// Narrows satisfaction to what the scores allow. None if that leaves nothing.
    fn narrow_satisfaction(&mut self, client: &Client) -> Option<()> {
        let (mut best, mut worst) = (Scores::START, Scores::START);
        for target in &client.targets {
            let (lane, (least, most)) = (target.category as usize, target.range());
            let (low, high) = (self.low[lane], self.high[lane]);
            best.0[lane] = least.clamp(low, high);
            worst.0[lane] = if least - low > high - most { low } else { high };
        }
        self.narrow_lane(SATISFACTION, client.satisfaction(worst), client.satisfaction(best))
    }

    fn narrow_lane(&mut self, lane: usize, low: i16, high: i16) -> Option<()> {
        (self.low[lane], self.high[lane]) = (self.low[lane].max(low), self.high[lane].min(high));
        (self.low[lane] <= self.high[lane]).then_some(())
    }
}

fn lane(measure: Measure) -> usize {
    match measure {
        Measure::Score(category) => category as usize,
        Measure::Satisfaction => SATISFACTION,
    }
}

/// Sorted by counter. One that is certainly at its `start` is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct CounterRanges(Vec<CounterRange>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct CounterRange {
    counter: Counter,
    low: u8,
    high: u8,
}

impl CounterRanges {
    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn of(&self, scenario: &Scenario, counter: Counter) -> (u8, u8) {
        match self.place(counter) {
            Ok(place) => (self.0[place].low, self.0[place].high),
            Err(_) => (scenario.counter(counter).start, scenario.counter(counter).start),
        }
    }

    pub fn put(&mut self, scenario: &Scenario, counter: Counter, low: u8, high: u8) {
        let range = CounterRange { counter, low, high };
        let is_at_start = low == high && low == scenario.counter(counter).start;
        match (self.place(counter), is_at_start) {
            (Ok(place), false) => self.0[place] = range,
            (Ok(place), true) => drop(self.0.remove(place)),
            (Err(place), false) => self.0.insert(place, range),
            (Err(_), true) => {}
        }
    }

    pub fn keep_only(&mut self, is_kept: impl Fn(Counter) -> bool) {
        self.0.retain(|range| is_kept(range.counter));
    }

    pub fn add(&mut self, scenario: &Scenario, step: &CounterStep) {
        let (low, high) = self.of(scenario, step.counter);
        let after = |value| effects::counter_after(scenario, step, value);
        self.put(scenario, step.counter, after(low), after(high));
    }

    pub fn join(&mut self, other: &Self, scenario: &Scenario) {
        if self == other {
            return;
        }
        let mut counters: Vec<_> = self.0.iter().chain(&other.0).map(|one| one.counter).collect();
        counters.sort();
        counters.dedup();
        let joined = |counter| {
            let (mine, theirs) = (self.of(scenario, counter), other.of(scenario, counter));
            CounterRange { counter, low: mine.0.min(theirs.0), high: mine.1.max(theirs.1) }
        };
        self.0 = counters.into_iter().map(joined).collect();
    }

    /// Sends each bound that has moved since `before` to its limit.
    pub fn widen(&mut self, before: &Self, scenario: &Scenario) {
        for range in &mut self.0 {
            let (low, high) = before.of(scenario, range.counter);
            if range.low < low {
                range.low = 0;
            }
            if range.high > high {
                range.high = scenario.counter(range.counter).most;
            }
        }
    }

    fn place(&self, counter: Counter) -> Result<usize, usize> {
        self.0.binary_search_by_key(&counter, |range| range.counter)
    }
}

/// The scores and counters of many states.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Ranges {
    pub scores: ScoreRanges,
    pub counters: CounterRanges,
}

impl Ranges {
    pub fn join(&mut self, other: &Self, scenario: &Scenario) {
        self.scores.join(&other.scores);
        self.counters.join(&other.counters, scenario);
    }
}
