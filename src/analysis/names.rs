//! A set of the things that a condition can name.

use std::collections::BTreeSet;

use crate::diagnostic::quoted;
use crate::scenario::{Counter, Flag, Measure, Scenario, Term, Test};

#[derive(Clone, Debug, Default)]
pub struct Names {
    pub flags: BTreeSet<Flag>,
    pub counters: BTreeSet<Counter>,
    pub measures: Vec<Measure>,
}

impl Names {
    pub fn all_but_scores(scenario: &Scenario) -> Self {
        Self {
            flags: (0..scenario.flags.len() as u32).map(Flag).collect(),
            counters: (0..scenario.counters.len() as u32).map(Counter).collect(),
            measures: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.flags.len() + self.counters.len() + self.measures.len()
    }

    pub fn add_flags_and_counters(&mut self, test: &Test) {
        test.each_term(&mut |term| match term {
            Term::Set(flag) | Term::Unset(flag) => {
                self.flags.insert(flag);
            }
            Term::CounterAtLeast(counter, _) | Term::CounterBelow(counter, _) => {
                self.counters.insert(counter);
            }
            Term::AtLeast(..) | Term::Below(..) => {}
        });
    }

    pub fn add_measures(&mut self, test: &Test) {
        test.each_term(&mut |term| {
            if let Some(measure) = term.measure().filter(|one| !self.measures.contains(one)) {
                self.measures.push(measure);
            }
        });
    }

    /// Each name as a message shows it, with the scores first.
    pub fn in_words(&self, scenario: &Scenario) -> impl Iterator<Item = String> {
        let measures = self.measures.iter().map(|measure| measure.name().to_owned());
        let counters = self.counters.iter().map(|&counter| quoted(&scenario.counter(counter).id));
        let flags = self.flags.iter().map(|&flag| quoted(scenario.flag_name(flag)));
        measures.chain(counters).chain(flags)
    }
}
