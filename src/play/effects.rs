//! What a choice or an event does to a game. [`apply`] is the only place where that is applied.
//!
//! The fields of a [`Change`] are private, so other code asks here:
//!
//! | question | function |
//! | --- | --- |
//! | what does it do in this state? | [`resolve`] |
//! | what might it do, in any state? | [`bounds`], [`flag_writes`] |
//! | what can a simulation work out in advance? | [`fixed_effects`] |
//!
//! Each function names every field of [`WrittenChange`], so a new kind of effect doesn't compile
//! until all of them handle it.

#![expect(clippy::disallowed_methods, reason = "this file interprets a written change")]

use super::state::State;
use crate::diagnostic::Span;
use crate::scenario::{Change, Effects, Flag, FlagUse, Scenario, Scores, WrittenChange};

/// What a change does in one state.
#[derive(Clone, Copy, Debug)]
pub struct ResolvedChange<'a> {
    /// What is added to each score, before clamping.
    pub effects: Effects,
    sets: &'a [FlagUse],
    clears: &'a [FlagUse],
}

/// A flag that is set or cleared.
#[derive(Clone, Copy, Debug)]
pub struct FlagWrite {
    pub flag: Flag,
    /// True to set it, and false to clear it.
    pub value: bool,
    /// The attribute that names it.
    pub span: Span,
}

/// The least and the most that a change adds to each score, before clamping.
#[derive(Clone, Copy, Debug)]
pub struct EffectBounds {
    pub least: Effects,
    pub most: Effects,
}

/// What `change` does if it is taken in `state`. The format has no conditional effects, so the
/// result is the same in every state, but callers must not rely on that.
#[inline(always)]
pub fn resolve<'a>(_scenario: &Scenario, _state: &State, change: &'a Change) -> ResolvedChange<'a> {
    let WrittenChange { effects, sets, clears } = change.written();
    ResolvedChange { effects: *effects, sets, clears }
}

/// Moves the scores and writes the flags. Only the step function calls this.
#[inline(always)]
pub(super) fn apply(change: &ResolvedChange, state: &mut State) {
    let ResolvedChange { effects: _, sets, clears } = change;
    state.scores = change.scores_after(state);
    if sets.len() + clears.len() > 0 {
        std::hint::cold_path();
        for write in change.flag_writes() {
            state.flags.put(write.flag, write.value);
        }
    }
}

/// Bounds on the effects of `change` that hold in every state.
pub fn bounds(change: &Change) -> EffectBounds {
    let WrittenChange { effects, sets: _, clears: _ } = change.written();
    EffectBounds { least: *effects, most: *effects }
}

/// The flags that `change` writes, in every state. No flag is both set and cleared.
pub fn flag_writes(change: &Change) -> impl Iterator<Item = FlagWrite> {
    let WrittenChange { effects: _, sets, clears } = change.written();
    writes(sets, clears)
}

/// What `change` adds to the scores in every state, for the tables of a simulation.
pub fn fixed_effects(change: &Change) -> Effects {
    let WrittenChange { effects, sets: _, clears: _ } = change.written();
    *effects
}

impl ResolvedChange<'_> {
    /// The scores that applying this to `state` would leave.
    #[inline(always)]
    pub fn scores_after(&self, state: &State) -> Scores {
        state.scores.after(self.effects)
    }

    /// Whether applying this to `state` would leave `flag` set.
    pub fn is_set_after(&self, state: &State, flag: Flag) -> bool {
        match self.flag_writes().find(|write| write.flag == flag) {
            Some(write) => write.value,
            None => state.flags.has(flag),
        }
    }

    #[inline]
    pub fn flag_writes(&self) -> impl Iterator<Item = FlagWrite> {
        writes(self.sets, self.clears)
    }
}

#[inline]
fn writes(sets: &[FlagUse], clears: &[FlagUse]) -> impl Iterator<Item = FlagWrite> {
    let write = |value| move |used: &FlagUse| FlagWrite { flag: used.flag, value, span: used.span };
    sets.iter().map(write(true)).chain(clears.iter().map(write(false)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::step::{Input, advance};
    use crate::scenario::Category;

    const STORY: &str = "<scenario format='1' id='s' start='first'><title>S</title>
        <client name='Dana'><target category='finance' at-least='70'/></client>
        <event id='first' next='desk' sets='late'/>
        <scene id='desk'><text>T</text>
          <choice id='a' next='end' sets='paid' clears='late'>
            <label>A</label><effects finance='+80' ethics='-5'/></choice>
          <choice id='b' next='end' sets='late'><label>B</label><effects finance='-80'/></choice>
          <choice id='c' next='end'><label>C</label></choice></scene>
        <ending id='end' title='End'><text>T</text></ending></scenario>";

    #[test]
    fn every_query_agrees_with_playing_the_choice() {
        let scenario = crate::load(STORY.as_bytes()).unwrap();
        let mut before = State::start(&scenario, false);
        advance(&scenario, &mut before, Input::Enter, &mut ());
        let choices = &scenario.node(before.node).scene().unwrap().choices;
        let expected = [(100, "paid"), (0, "late"), (50, "late")];

        for (index, (finance, set_flag)) in expected.into_iter().enumerate() {
            let mut after = before.clone();
            advance(&scenario, &mut after, Input::Choice(index), &mut ());
            let set: Vec<_> = after.flags.set().map(|flag| scenario.flag_name(flag)).collect();
            assert_eq!((after.scores[Category::Finance], set), (finance, vec![set_flag]));

            let change = &choices[index].change;
            let resolved = resolve(&scenario, &before, change);
            assert_eq!(resolved.scores_after(&before), after.scores);
            for flag in [Flag(0), Flag(1)] {
                assert_eq!(resolved.is_set_after(&before, flag), after.flags.has(flag));
            }
            for effects in [bounds(change).least, bounds(change).most, fixed_effects(change)] {
                assert_eq!(before.scores.after(effects), after.scores);
            }
            for write in flag_writes(change) {
                assert_eq!(after.flags.has(write.flag), write.value);
            }
        }
    }
}
