//! What a story remembers: flags and counters.

use super::Text;
use crate::diagnostic::Span;

/// An index into a scenario's flag names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Flag(pub u32);

/// An index into a scenario's counters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Counter(pub u32);

impl Flag {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Counter {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A `counter` element. Its value runs from 0 to `most`.
#[derive(Clone, Debug)]
pub struct CounterDeclaration {
    pub id: Text,
    pub start: u8,
    pub most: u8,
    pub span: Span,
}

/// A flag as `sets` or `clears` names it.
#[derive(Clone, Copy, Debug)]
pub struct FlagUse {
    pub flag: Flag,
    pub span: Span,
}

/// All of one element's `raises` and `lowers` of one counter, added up.
#[derive(Clone, Copy, Debug)]
pub struct CounterStep {
    pub counter: Counter,
    /// From −100 to 100.
    pub amount: i16,
    /// The attribute that first names it.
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
