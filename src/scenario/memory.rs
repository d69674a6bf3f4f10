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

/// The flags that are set, a bit for each.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Flags {
    /// The first 64, which are all that most stories have.
    first: u64,
    rest: Vec<u64>,
}

/// Values for some of the first 64 flags, which can then be tested or written all at once.
#[derive(Clone, Copy, Debug)]
pub struct FlagMask {
    named: u64,
    values: u64,
}

impl Flags {
    pub fn none(count: usize) -> Self {
        Self { first: 0, rest: vec![0; count.saturating_sub(1) / 64] }
    }

    pub fn set(&self) -> impl Iterator<Item = Flag> {
        (0..64 * (1 + self.rest.len() as u32)).map(Flag).filter(|&flag| self.has(flag))
    }

    #[inline]
    pub fn has(&self, flag: Flag) -> bool {
        let word = match flag.index() / 64 {
            0 => self.first,
            index => self.rest[index - 1],
        };
        word >> (flag.0 % 64) & 1 == 1
    }

    #[inline]
    pub fn put(&mut self, flag: Flag, set: bool) {
        let word = match flag.index() / 64 {
            0 => &mut self.first,
            index => &mut self.rest[index - 1],
        };
        let bit = flag.0 % 64;
        *word = (*word & !(1 << bit)) | (u64::from(set) << bit);
    }

    /// Whether each flag that `mask` names has the value given there.
    #[inline]
    pub fn matches(&self, mask: FlagMask) -> bool {
        self.first & mask.named == mask.values
    }

    #[inline]
    pub fn write(&mut self, mask: FlagMask) {
        self.first = (self.first & !mask.named) | mask.values;
    }

    /// The present value of every flag that a mask can name.
    #[inline]
    pub fn as_mask(&self) -> FlagMask {
        FlagMask { named: u64::MAX, values: self.first }
    }
}

impl FlagMask {
    /// None if a flag is not among the first 64, or is named twice.
    pub fn of(values: impl IntoIterator<Item = (Flag, bool)>) -> Option<Self> {
        let mut mask = Self { named: 0, values: 0 };
        for (flag, value) in values {
            let bit = 1u64.checked_shl(flag.0).filter(|bit| mask.named & bit == 0)?;
            mask.named |= bit;
            if value {
                mask.values |= bit;
            }
        }
        Some(mask)
    }
}
