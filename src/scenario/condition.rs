//! Flags, and the conditions that read them and the scores.

use super::{Client, Measure, Scores};
use crate::diagnostic::Span;

/// An index into a scenario's flag names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(pub u32);

impl Flag {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A flag as `sets` or `clears` names it.
#[derive(Clone, Copy, Debug)]
pub struct FlagUse {
    pub flag: Flag,
    pub span: Span,
}

/// The flags that are set.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flags(Vec<u64>);

impl Flags {
    pub fn none(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    pub fn set(&self) -> impl Iterator<Item = Flag> {
        (0..64 * self.0.len() as u32).map(Flag).filter(|&flag| self.has(flag))
    }

    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        self.0[flag.index() / 64] >> (flag.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn put(&mut self, flag: Flag, set: bool) {
        let word = &mut self.0[flag.index() / 64];
        let bit = flag.0 % 64;
        *word = (*word & !(1 << bit)) | (u64::from(set) << bit);
    }
}

/// An `if` or an `assumes`: it holds when all the terms of any one alternative do.
#[derive(Clone, Debug)]
pub struct Condition {
    pub alternatives: Vec<Vec<Term>>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Term {
    Set(Flag),
    Unset(Flag),
    AtLeast(Measure, i16),
    Below(Measure, i16),
}

impl Condition {
    pub fn terms(&self) -> usize {
        self.alternatives.iter().map(Vec::len).sum()
    }

    pub fn holds(&self, client: &Client, scores: Scores, flags: &Flags) -> bool {
        self.alternatives
            .iter()
            .any(|terms| terms.iter().all(|term| term.holds(client, scores, flags)))
    }
}

impl Term {
    pub fn negated(self) -> Self {
        match self {
            Self::Set(flag) => Self::Unset(flag),
            Self::Unset(flag) => Self::Set(flag),
            Self::AtLeast(measure, bound) => Self::Below(measure, bound),
            Self::Below(measure, bound) => Self::AtLeast(measure, bound),
        }
    }

    pub fn measure(self) -> Option<Measure> {
        match self {
            Self::AtLeast(measure, _) | Self::Below(measure, _) => Some(measure),
            Self::Set(_) | Self::Unset(_) => None,
        }
    }

    pub fn holds(self, client: &Client, scores: Scores, flags: &Flags) -> bool {
        match self {
            Self::Set(flag) => flags.has(flag),
            Self::Unset(flag) => !flags.has(flag),
            Self::AtLeast(measure, bound) => client.read(measure, scores) >= bound,
            Self::Below(measure, bound) => client.read(measure, scores) < bound,
        }
    }
}
