//! The faults that the editor underlines.

use std::ops::Range;

use crate::diagnostic::{Diagnostic, Severity};

pub struct Fault {
    /// Moves with the text, as the writer types.
    pub range: Range<usize>,
    pub is_error: bool,
    pub message: String,
    pub help: String,
}

impl Fault {
    pub fn of(diagnostic: &Diagnostic) -> Self {
        Self {
            range: diagnostic.span.range(),
            is_error: diagnostic.severity() == Severity::Error,
            message: diagnostic.message().into(),
            help: diagnostic.help().into(),
        }
    }
}
