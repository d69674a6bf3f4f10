//! An abstract state stands for many real ones: each score is a range, and each flag is set, unset
//! or either.
//!
//! This file and `range_analysis` interpret the rules over ranges. Property tests compare their
//! results with brute force.

use crate::analysis::liveness::{Liveness, OFFICE_CATEGORIES};
use crate::office::MAX_VISIT_EFFECT;
use crate::play::effects::{self, EffectBounds};
use crate::scenario::{Change, Client, Condition, Flag, Measure, NodeId, Scores, Term, Test};

/// Scores don't use the eighth lane. It holds what is known of satisfaction since they last
/// changed.
const SATISFACTION: usize = 7;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AbstractState {
    pub ranges: Ranges,
    /// The flags that may be set, sorted. Each has `true` if it is certainly set.
    flags: Vec<(Flag, bool)>,
    /// Whether a decision may have been made, so that a colleague may come.
    pub decided: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ranges {
    low: [i16; 8],
    high: [i16; 8],
}

impl Ranges {
    const ANY: Self = Self { low: [0; 8], high: [100; 8] };

    pub fn of(&self, measure: Measure) -> (i16, i16) {
        (self.low[lane(measure)], self.high[lane(measure)])
    }

    pub fn join(&mut self, other: &Self) {
        self.low = std::array::from_fn(|lane| self.low[lane].min(other.low[lane]));
        self.high = std::array::from_fn(|lane| self.high[lane].max(other.high[lane]));
    }

    /// Resets each lane whose bit is set in `categories` to the full range.
    fn forget(&mut self, categories: u8) {
        for lane in (0..8).filter(|lane| categories >> lane & 1 == 1) {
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
        self.narrow(SATISFACTION, client.satisfaction(worst), client.satisfaction(best))
    }

    fn narrow(&mut self, lane: usize, low: i16, high: i16) -> Option<()> {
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

impl AbstractState {
    /// One state. `flags` is sorted.
    pub fn at(scores: Scores, flags: &[Flag], decided: bool) -> Self {
        let mut ranges = Ranges { low: scores.0, high: scores.0 };
        ranges.forget(1 << SATISFACTION);
        Self { ranges, flags: flags.iter().map(|&flag| (flag, true)).collect(), decided }
    }

    /// The steps to charge to the budget for a copy.
    pub fn copy_cost(&self) -> usize {
        1 + self.flags.len() / 4
    }

    /// Keeps only what can still be read at `node`. None if no state is left.
    pub fn live_part(mut self, node: NodeId, liveness: &Liveness, client: &Client) -> Option<Self> {
        let categories = liveness.categories(node);
        self.flags.retain(|&(flag, _)| liveness.is_live(node, flag));
        self.decided |= categories & OFFICE_CATEGORIES == 0;
        let satisfaction_is_read =
            client.targets.iter().all(|target| categories >> target.category as u8 & 1 == 1);
        self.ranges.forget(!categories & !(u8::from(satisfaction_is_read) << SATISFACTION));
        self.ranges.narrow_satisfaction(client)?;
        Some(self)
    }

    /// After any visit, or none.
    pub fn after_visit(mut self, client: &Client) -> Self {
        for lane in (0..7).filter(|lane| OFFICE_CATEGORIES >> lane & 1 == 1) {
            self.ranges.low[lane] = (self.ranges.low[lane] - MAX_VISIT_EFFECT).max(0);
            self.ranges.high[lane] = (self.ranges.high[lane] + MAX_VISIT_EFFECT).min(100);
        }
        let moves_satisfaction =
            client.targets.iter().any(|target| OFFICE_CATEGORIES >> target.category as u8 & 1 == 1);
        self.ranges.forget(u8::from(moves_satisfaction) << SATISFACTION);
        self
    }

    pub fn after_change(&self, change: &Change, client: &Client) -> Self {
        let mut states = self.clone();
        let Ranges { low, high } = self.ranges;
        let EffectBounds { least, most } = effects::bounds(change);
        states.ranges =
            Ranges { low: Scores(low).after(least).0, high: Scores(high).after(most).0 };
        let moves_satisfaction = client
            .targets
            .iter()
            .any(|target| least[target.category] != 0 || most[target.category] != 0);
        states.ranges.forget(u8::from(moves_satisfaction) << SATISFACTION);

        let mut set = Vec::new();
        let mut cleared = rustc_hash::FxHashSet::default();
        for write in effects::flag_writes(change) {
            if write.value {
                set.push((write.flag, true));
            } else {
                cleared.insert(write.flag);
            }
        }
        if !set.is_empty() {
            // The sort is stable, so a new entry stays in front of the one that it replaces.
            states.flags.splice(..0, set);
            states.flags.sort_by_key(|&(flag, _)| flag);
            states.flags.dedup_by_key(|&mut (flag, _)| flag);
        }
        if !cleared.is_empty() {
            states.flags.retain(|(flag, _)| !cleared.contains(flag));
        }
        states
    }

    /// The states in which `term` holds, if any.
    pub fn where_term_true(
        mut self,
        term: Term,
        liveness: &Liveness,
        client: &Client,
    ) -> Option<Self> {
        let place = |flag| self.flags.binary_search_by_key(&flag, |&(flag, _)| flag).ok();
        match term {
            Term::Set(flag) | Term::Unset(flag) if !liveness.tracks_flag(flag) => {}
            Term::Set(flag) => {
                let place = place(flag)?;
                self.flags[place].1 = true;
            }
            Term::Unset(flag) => {
                if place(flag).is_some_and(|place| self.flags.remove(place).1) {
                    return None;
                }
            }
            Term::AtLeast(measure, bound) => self.ranges.narrow(lane(measure), bound, 100)?,
            Term::Below(measure, bound) => self.ranges.narrow(lane(measure), 0, bound - 1)?,
            Term::CounterAtLeast(..) | Term::CounterBelow(..) => {}
        }
        self.ranges.narrow_satisfaction(client)?;
        Some(self)
    }

    pub fn where_true(
        &self,
        condition: &Condition,
        liveness: &Liveness,
        client: &Client,
    ) -> Option<Self> {
        self.where_passes(&condition.test, liveness, client)
    }

    fn where_passes(&self, test: &Test, liveness: &Liveness, client: &Client) -> Option<Self> {
        match test {
            Test::Term(term) => self.clone().where_term_true(*term, liveness, client),
            Test::All(parts) => {
                let mut states = self.clone();
                for part in parts {
                    states = states.where_passes(part, liveness, client)?;
                }
                Some(states)
            }
            Test::Any(parts) => {
                let each =
                    parts.iter().filter_map(|part| self.where_passes(part, liveness, client));
                each.reduce(|a, b| a.joined(&b))
            }
        }
    }

    pub fn where_false(
        &self,
        condition: &Condition,
        liveness: &Liveness,
        client: &Client,
    ) -> Option<Self> {
        self.where_passes(&condition.test.negated(), liveness, client)
    }

    pub fn joined(mut self, other: &Self) -> Self {
        self.ranges.join(&other.ranges);
        self.decided |= other.decided;
        if self.flags != other.flags {
            self.flags.extend(&other.flags);
            self.flags.sort_by_key(|&(flag, _)| flag);
            let same_flag = self.flags.chunk_by(|a, b| a.0 == b.0);
            self.flags = same_flag
                .map(|both| (both[0].0, both.len() == 2 && both[0].1 && both[1].1))
                .collect();
        }
        self
    }

    /// Widening: each bound that has moved since `before` goes to its limit, so that the analysis
    /// of a long loop ends.
    pub fn widen(&mut self, before: &Self) {
        let Ranges { low, high } = &mut self.ranges;
        *low = std::array::from_fn(
            |lane| if low[lane] < before.ranges.low[lane] { 0 } else { low[lane] },
        );
        *high = std::array::from_fn(|lane| {
            if high[lane] > before.ranges.high[lane] { 100 } else { high[lane] }
        });
    }

    /// A copy that knows nothing of the scores that visits can move.
    pub fn without_office_scores(&self) -> Self {
        let mut states = self.clone();
        states.ranges.forget(OFFICE_CATEGORIES | 1 << SATISFACTION);
        states
    }

    /// A constant key, under which all the states at a node are merged.
    pub fn any() -> Self {
        Self { ranges: Ranges::ANY, flags: Vec::new(), decided: true }
    }
}
