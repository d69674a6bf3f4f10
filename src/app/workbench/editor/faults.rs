//! Where the faults are, as the text changes under them.

use std::collections::VecDeque;
use std::ops::Range;

use super::buffer::Shift;
use crate::diagnostic::{Diagnostic, Severity};

/// How many edits a report may lag behind and still be placed.
const MEMORY: usize = 4096;

pub struct Fault {
    pub range: Range<usize>,
    pub is_error: bool,
    pub message: String,
    pub help: String,
}

#[derive(Default)]
pub struct Faults {
    pub list: Vec<Fault>,
    /// The latest edits, one for each revision.
    edits: VecDeque<Vec<Shift>>,
}

impl Faults {
    /// Takes a report on the text as it was `age` edits ago.
    pub fn set(&mut self, age: usize, diagnostics: &[Diagnostic]) {
        let Some(seen) = self.edits.len().checked_sub(age) else { return };
        self.edits.drain(..seen);
        let fault = |diagnostic: &Diagnostic| Fault {
            range: diagnostic.span.range(),
            is_error: diagnostic.severity() == Severity::Error,
            message: diagnostic.message().into(),
            help: diagnostic.help().into(),
        };
        self.list = diagnostics.iter().map(fault).collect();
        self.edits.iter().for_each(|shifts| shift(&mut self.list, shifts));
    }

    pub fn follow(&mut self, shifts: Vec<Shift>) {
        shift(&mut self.list, &shifts);
        if self.edits.len() == MEMORY {
            self.edits.pop_front();
        }
        self.edits.push_back(shifts);
    }
}

fn shift(faults: &mut [Fault], shifts: &[Shift]) {
    for Fault { range, .. } in faults {
        let end = Shift::follow(shifts, range.end);
        // By its first byte, so that text typed just before a fault stays outside it.
        *range = Shift::follow(shifts, range.start + 1).saturating_sub(1).min(end)..end;
    }
}
