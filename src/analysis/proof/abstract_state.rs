//! An abstract state stands for many real ones: each score and counter is a range, and each flag is
//! set, unset or either.

use super::ranges::{CounterRanges, Ranges, ScoreRanges};
use crate::analysis::liveness::{Liveness, OFFICE_CATEGORIES};
use crate::play::effects;
use crate::play::step::State;
use crate::scenario::{
    Change, Condition, Counter, Flag, Measure, NodeId, Scenario, Scores, Term, Test,
};

/// The story, and which of its names are followed where.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub scenario: &'a Scenario,
    pub liveness: &'a Liveness,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AbstractState {
    pub ranges: Ranges,
    /// The flags that may be set, sorted. Each has `true` if it is certainly set.
    flags: Vec<(Flag, bool)>,
    /// Whether a decision may have been made, so that a colleague may come.
    pub decided: bool,
    /// Whether every test since the arrival was sure to pass, so that each state that arrived can
    /// get here.
    pub is_certain: bool,
}

impl AbstractState {
    pub fn start() -> Self {
        Self::at(Scores::START, &[], false)
    }

    /// One state, with each counter at its `start`. `flags` is sorted.
    pub fn at(scores: Scores, flags: &[Flag], decided: bool) -> Self {
        let ranges = Ranges { scores: ScoreRanges::at(scores), counters: CounterRanges::default() };
        Self {
            ranges,
            flags: flags.iter().map(|&flag| (flag, true)).collect(),
            decided,
            is_certain: true,
        }
    }

    /// The live flags and counters of a real state, with any scores.
    pub fn names_in(state: &State, Scope { scenario, liveness }: Scope) -> Self {
        let mut names = Self::any();
        let live = liveness.live_flags(state.node).iter();
        names.flags.extend(live.filter(|&&flag| state.flags.has(flag)).map(|&flag| (flag, true)));
        for (counter, &value) in (0..).map(Counter).zip(&state.counters) {
            if liveness.is_counter_live(state.node, counter) {
                names.ranges.counters.put(scenario, counter, value, value);
            }
        }
        names
    }

    pub fn with_scores(mut self, scores: Scores) -> Self {
        self.ranges.scores = ScoreRanges::at(scores);
        self
    }

    /// A constant key, under which all the states at a node are merged.
    pub fn any() -> Self {
        let ranges = Ranges { scores: ScoreRanges::ANY, counters: CounterRanges::default() };
        Self { ranges, flags: Vec::new(), decided: true, is_certain: true }
    }

    /// The steps to charge to the budget for a copy.
    pub fn copy_cost(&self) -> usize {
        1 + (self.flags.len() + self.ranges.counters.size()) / 4
    }

    /// Keeps only what can still be read at `node`. None if no state is left.
    pub fn live_part(mut self, node: NodeId, scope: Scope) -> Option<Self> {
        let Scope { scenario, liveness } = scope;
        let categories = liveness.categories(node);
        self.forget_dead_names(node, liveness);
        self.is_certain = true;
        self.decided |= categories & OFFICE_CATEGORIES == 0;
        self.ranges.scores.keep_only(categories, &scenario.client)?;
        Some(self)
    }

    /// Drops the flags and counters that can't be read from `node` on.
    pub fn forget_dead_names(&mut self, node: NodeId, liveness: &Liveness) {
        self.flags.retain(|&(flag, _)| liveness.is_live(node, flag));
        self.ranges.counters.keep_only(|counter| liveness.is_counter_live(node, counter));
    }

    pub fn after_change(&self, change: &Change, scope: Scope) -> Self {
        let mut states = self.clone();
        let bounds = effects::bounds_given(change, |condition| self.judge(condition, scope));
        states.ranges.scores.add(bounds, &scope.scenario.client);
        for step in effects::counter_steps(change) {
            states.ranges.counters.add(scope.scenario, step);
        }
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

    /// Whether `condition` holds, if that is the same in all the states.
    fn judge(&self, condition: &Condition, scope: Scope) -> Option<bool> {
        if self.where_test_is(true, &condition.test, scope).is_none() {
            return Some(false);
        }
        self.where_test_is(false, &condition.test, scope).is_none().then_some(true)
    }

    /// The states in which an `if` holds, if any. An absent `if` always does.
    pub fn where_true(&self, condition: Option<&Condition>, scope: Scope) -> Option<Self> {
        match condition {
            Some(condition) => self.where_test_is(true, &condition.test, scope),
            None => Some(self.clone()),
        }
    }

    pub fn where_false(&self, condition: Option<&Condition>, scope: Scope) -> Option<Self> {
        self.where_test_is(false, &condition?.test, scope)
    }

    fn where_test_is(&self, wanted: bool, test: &Test, scope: Scope) -> Option<Self> {
        match (test, wanted) {
            (Test::Term(term), true) => self.clone().where_term_true(*term, scope),
            (Test::Term(term), false) => self.clone().where_term_true(term.negated(), scope),
            (Test::All(parts), true) | (Test::Any(parts), false) => {
                let mut states = self.where_test_is(wanted, &parts[0], scope)?;
                for part in &parts[1..] {
                    states = states.where_test_is(wanted, part, scope)?;
                }
                Some(states)
            }
            (Test::Any(parts), true) | (Test::All(parts), false) => {
                let each = parts.iter().filter_map(|part| self.where_test_is(wanted, part, scope));
                each.reduce(|a, b| a.joined(&b, scope.scenario))
            }
        }
    }

    fn where_term_true(mut self, term: Term, scope: Scope) -> Option<Self> {
        let place = |flag| self.flags.binary_search_by_key(&flag, |&(flag, _)| flag).ok();
        match term {
            Term::Set(flag) | Term::Unset(flag) if !scope.liveness.tracks_flag(flag) => {
                Some(Self { is_certain: false, ..self })
            }
            Term::CounterAtLeast(counter, _) | Term::CounterBelow(counter, _)
                if !scope.liveness.tracks_counter(counter) =>
            {
                Some(Self { is_certain: false, ..self })
            }
            Term::Set(flag) => {
                let place = place(flag)?;
                self.is_certain &= std::mem::replace(&mut self.flags[place].1, true);
                Some(self)
            }
            Term::Unset(flag) => {
                let Some(place) = place(flag) else { return Some(self) };
                let (_, is_set) = self.flags.remove(place);
                (!is_set).then_some(Self { is_certain: false, ..self })
            }
            Term::AtLeast(measure, bound) => self.where_between(measure, bound, 100, scope),
            Term::Below(measure, bound) => self.where_between(measure, 0, bound - 1, scope),
            Term::CounterAtLeast(counter, bound) => {
                self.where_counter_between(counter, bound, u8::MAX, scope)
            }
            Term::CounterBelow(counter, bound) => {
                self.where_counter_between(counter, 0, bound.checked_sub(1)?, scope)
            }
        }
    }

    /// The states in which `measure` is from `low` to `high`, if any.
    pub fn where_between(
        mut self,
        measure: Measure,
        low: i16,
        high: i16,
        scope: Scope,
    ) -> Option<Self> {
        let (least, most) = self.ranges.scores.of(measure);
        self.is_certain &= low <= least && most <= high;
        self.ranges.scores.narrow(measure, low, high, &scope.scenario.client)?;
        Some(self)
    }

    fn where_counter_between(
        mut self,
        counter: Counter,
        least: u8,
        most: u8,
        scope: Scope,
    ) -> Option<Self> {
        let (low, high) = self.ranges.counters.of(scope.scenario, counter);
        self.is_certain &= least <= low && high <= most;
        let (low, high) = (low.max(least), high.min(most));
        if low > high {
            return None;
        }
        self.ranges.counters.put(scope.scenario, counter, low, high);
        Some(self)
    }

    pub fn joined(mut self, other: &Self, scenario: &Scenario) -> Self {
        self.ranges.join(&other.ranges, scenario);
        self.decided |= other.decided;
        self.is_certain |= other.is_certain;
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
    pub fn widen(&mut self, before: &Self, scenario: &Scenario) {
        self.ranges.scores.widen(&before.ranges.scores);
        self.ranges.counters.widen(&before.ranges.counters, scenario);
    }
}
