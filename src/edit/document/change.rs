//! How one revision moved the text, for whatever keeps offsets into it.

use std::ops::Range;

use crate::edit::Splice;

pub struct Change {
    /// How many bytes at the start of the text were left as they were.
    pub same_prefix: usize,
    /// The same for the end of the text.
    pub same_suffix: usize,
    shifts: Vec<Shift>,
}

/// What one splice took out of the old text, and where its own text is in the new.
struct Shift {
    old: Range<usize>,
    new: Range<usize>,
}

impl Change {
    pub(super) fn new(splices: &[Splice], inverse: &[Splice], old_length: usize) -> Self {
        let mut shifts = Vec::new();
        for (splice, inverse) in splices.iter().zip(inverse) {
            shifts.push(Shift { old: splice.range.clone(), new: inverse.range.clone() });
        }
        Self {
            same_prefix: splices.first().map_or(old_length, |first| first.range.start),
            same_suffix: splices.last().map_or(0, |last| old_length - last.range.end),
            shifts,
        }
    }

    /// Where an offset has moved to. It stays before text that was inserted exactly there.
    pub fn follow(&self, at: usize) -> usize {
        let earlier = self.shifts.partition_point(|shift| shift.old.start < at);
        match self.shifts[..earlier].last() {
            None => at,
            Some(Shift { old, new }) if at >= old.end => at - old.end + new.end,
            Some(Shift { old, new }) => new.end.min(at - old.start + new.start),
        }
    }

    /// Where a range has moved to. Text inserted at either end stays outside it.
    pub fn follow_range(&self, range: &Range<usize>) -> Range<usize> {
        let end = self.follow(range.end);
        let start = self.follow(range.start + 1).saturating_sub(1);
        start.min(end)..end
    }
}
