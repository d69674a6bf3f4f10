//! Everything that can be said against a file.

use std::borrow::Cow;

use crate::diagnostic::Report;
use crate::load::{decode, load_source};

/// How to lint.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LintOptions {}

/// Checks the bytes of a file, and reports every fault that one run can find.
pub fn lint(bytes: &[u8], options: &LintOptions) -> Report {
    check(bytes.into(), options)
}

pub fn check(bytes: Cow<'_, [u8]>, _: &LintOptions) -> Report {
    match decode::decode(bytes).and_then(load_source) {
        Ok(scenario) => Report::new(scenario.source, Vec::new()),
        Err(report) => report,
    }
}
