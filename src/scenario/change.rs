//! What a choice, an event, a route, a reading or the response to a visit does to the game.

use super::{Condition, CounterStep, Effects, FlagUse};
use crate::diagnostic::Span;

/// `play::effects` interprets it.
#[derive(Debug, Default)]
pub struct Change(WrittenChange);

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
    pub span: Span,
}

impl Change {
    pub fn new(written: WrittenChange) -> Self {
        Self(written)
    }

    /// Only for `play::effects` and the fingerprint. `clippy.toml` refuses any other caller.
    #[inline(always)]
    pub fn written(&self) -> &WrittenChange {
        &self.0
    }

    /// The `if` of each of its `effects` that has one.
    pub fn conditions(&self) -> impl Iterator<Item = &Condition> {
        self.0.conditional.iter().map(|part| &part.condition)
    }

    /// Roughly the work of applying it, for an analysis to charge to its budget.
    #[inline]
    pub fn cost(&self) -> usize {
        let WrittenChange { effects: _, conditional: _, sets, clears, counters } = &self.0;
        let tests: usize = self.conditions().map(Condition::size).sum();
        sets.len() + clears.len() + counters.len() + tests
    }
}
