//! Which of the player's moves gave each flag and counter the value that it has.

use rustc_hash::FxHashMap;

use super::history::PlayerMove;
use crate::play::effects::{self, ResolvedChange};
use crate::play::step::State;
use crate::scenario::{Change, Counter, Flag, Scenario, Term, Test};

pub struct Causes<'s> {
    scenario: &'s Scenario,
    /// The move that last changed each flag.
    written: FxHashMap<Flag, PlayerMove>,
    /// For an unset flag, the last move in whose place the player could have set it.
    omitted: FxHashMap<Flag, PlayerMove>,
    /// For a counter and a value, the move that last took it up to that value, or down from it.
    crossed: FxHashMap<(Counter, u8), PlayerMove>,
}

/// Whether a move counts as the cause of a flag that it could have set, and didn't.
#[derive(Clone, Copy, PartialEq)]
pub enum Omissions {
    Count,
    Ignore,
}

impl<'s> Causes<'s> {
    pub fn new(scenario: &'s Scenario) -> Self {
        Self {
            scenario,
            written: FxHashMap::default(),
            omitted: FxHashMap::default(),
            crossed: FxHashMap::default(),
        }
    }

    /// Notes a change that is about to be applied. If the player picked it from `alternatives`,
    /// then `cause` answers only for what one of those would have left otherwise.
    pub fn record(
        &mut self,
        change: &ResolvedChange,
        state: &State,
        cause: Option<PlayerMove>,
        alternatives: &[ResolvedChange],
    ) {
        for write in change.flag_writes() {
            if write.value == state.flags.has(write.flag) {
                continue;
            }
            let avoids =
                |other: &ResolvedChange| other.is_set_after(state, write.flag) != write.value;
            let was_avoidable = alternatives.is_empty() || alternatives.iter().any(avoids);
            self.omitted.remove(&write.flag);
            match cause {
                Some(cause) if was_avoidable => self.written.insert(write.flag, cause),
                _ => self.written.remove(&write.flag),
            };
        }
        for step in change.counters {
            let value_after =
                |change: &ResolvedChange| change.value_after(self.scenario, state, step.counter);
            let (before, after) = (state.counters[step.counter.index()], value_after(change));
            for value in before.min(after) + 1..=before.max(after) {
                let avoids = |other| (value_after(other) >= value) != (after >= value);
                let was_avoidable = alternatives.is_empty() || alternatives.iter().any(avoids);
                let key = (step.counter, value);
                match cause {
                    Some(cause) if was_avoidable => self.crossed.insert(key, cause),
                    _ => self.crossed.remove(&key),
                };
            }
        }
    }

    /// Notes that `cause` was made in place of a move with this change.
    pub fn record_omission(&mut self, change: &Change, state: &State, cause: PlayerMove) {
        for write in effects::flag_writes(change) {
            if write.value && !state.flags.has(write.flag) {
                self.omitted.insert(write.flag, cause);
            }
        }
    }

    /// The moves by which `test` passes, in the order of play. None if it fails.
    pub fn of(&self, test: &Test, state: &State, omissions: Omissions) -> Vec<PlayerMove> {
        let mut moves = Vec::new();
        if state.passes(self.scenario, test) {
            self.add_test(test, state, omissions, &mut moves);
        }
        moves.sort_unstable();
        moves.dedup();
        moves
    }

    fn add_test(&self, test: &Test, state: &State, omissions: Omissions, to: &mut Vec<PlayerMove>) {
        match test {
            Test::Term(term) => self.add_term(*term, omissions, to),
            Test::All(parts) => {
                for part in parts {
                    self.add_test(part, state, omissions, to);
                }
            }
            // Only the alternative that came to hold first made a difference.
            Test::Any(parts) => {
                let passing = parts.iter().filter(|part| state.passes(self.scenario, part));
                let causes = passing.map(|part| self.of(part, state, omissions));
                to.extend(causes.min_by_key(|moves| moves.last().copied()).unwrap_or_default());
            }
        }
    }

    fn add_term(&self, term: Term, omissions: Omissions, to: &mut Vec<PlayerMove>) {
        let start = |counter| self.scenario.counter(counter).start;
        // For a counter, each move on the way from its start to the bound.
        let (counter, values) = match term {
            Term::Set(flag) => return to.extend(self.written.get(&flag)),
            Term::Unset(flag) => {
                let omitted = self.omitted.get(&flag).filter(|_| omissions == Omissions::Count);
                return to.extend(omitted.or(self.written.get(&flag)));
            }
            Term::AtLeast(..) | Term::Below(..) => return,
            Term::CounterAtLeast(id, bound) => (id, bound.min(start(id) + 1)..=bound),
            Term::CounterBelow(id, bound) => (id, bound..=bound.max(start(id))),
        };
        for value in values {
            to.extend(self.crossed.get(&(counter, value)));
        }
    }
}
