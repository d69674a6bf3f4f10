//! Which way the open questions would like each flag and counter to go. One search can then steer
//! toward thousands of questions at once.

use crate::play::effects;
use crate::scenario::{Change, Scenario, Term};

/// For each flag and counter: 1 to set or raise it, −1 to clear or lower it, and otherwise 0.
pub struct Wishes {
    flags: Vec<i8>,
    counters: Vec<i8>,
}

impl Wishes {
    pub fn none(scenario: &Scenario) -> Self {
        Self { flags: vec![0; scenario.flags.len()], counters: vec![0; scenario.counters.len()] }
    }

    /// Replaces any earlier wish for the same name.
    pub fn add(&mut self, term: Term) {
        match term {
            Term::Set(flag) => self.flags[flag.index()] = 1,
            Term::Unset(flag) => self.flags[flag.index()] = -1,
            Term::CounterAtLeast(counter, _) => self.counters[counter.index()] = 1,
            Term::CounterBelow(counter, _) => self.counters[counter.index()] = -1,
            Term::AtLeast(..) | Term::Below(..) => {}
        }
    }

    /// Higher is better. A flag counts for more, since there may be only one chance to set it.
    pub fn met_by(&self, change: &Change) -> i32 {
        let mut sum = 0;
        for write in effects::flag_writes(change) {
            sum += i32::from(self.flags[write.flag.index()]) * if write.value { 4 } else { -4 };
        }
        for step in effects::counter_steps(change) {
            sum += i32::from(self.counters[step.counter.index()]) * i32::from(step.amount.signum());
        }
        sum
    }
}
