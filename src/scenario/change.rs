//! What a choice, an event, a route, a reading or the response to a visit does to the game.

use super::{Condition, CounterStep, Effects, FlagMask, FlagUse};

/// `play::effects` interprets it.
#[derive(Debug, Default)]
pub struct Change {
    written: WrittenChange,
    mask: Option<FlagMask>,
}

/// A change as the file states it.
#[derive(Debug, Default)]
pub struct WrittenChange {
    /// The `effects` without an `if`, added up.
    pub effects: Effects,
    pub conditional: Vec<ConditionalEffects>,
    pub sets: Vec<FlagUse>,
    pub clears: Vec<FlagUse>,
    /// One for each counter that it names.
    pub counters: Vec<CounterStep>,
}

/// An `effects` element with an `if`.
#[derive(Debug)]
pub struct ConditionalEffects {
    pub condition: Condition,
    pub effects: Effects,
}

impl Change {
    pub fn new(written: WrittenChange) -> Self {
        let sets = written.sets.iter().map(|used| (used.flag, true));
        let clears = written.clears.iter().map(|used| (used.flag, false));
        let is_simple = written.conditional.is_empty() && written.counters.is_empty();
        let mask = if is_simple { FlagMask::of(sets.chain(clears)) } else { None };
        Self { written, mask }
    }

    /// The flags that it writes. None if they don't fit a mask, or if it has a counter or an `if`.
    #[inline(always)]
    pub fn mask(&self) -> Option<FlagMask> {
        self.mask
    }

    /// Only for `play::effects` and the fingerprint. `clippy.toml` refuses any other caller.
    #[inline(always)]
    pub fn written(&self) -> &WrittenChange {
        &self.written
    }

    /// The `if` of each of its `effects` that has one.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.written.conditional.iter().map(|part| &part.condition)
    }

    /// Roughly the work of applying it, for an analysis to charge to its budget.
    #[inline]
    pub fn cost(&self) -> usize {
        let WrittenChange { effects: _, conditional: _, sets, clears, counters } = &self.written;
        let tests: usize = self.conditions().map(Condition::size).sum();
        sets.len() + clears.len() + counters.len() + tests
    }
}
