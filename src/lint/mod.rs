//! Everything that can be said against a file.

use std::borrow::Cow;

use crate::diagnostic::Report;
use crate::load::office::load_office;
use crate::load::{decode, load_source, xml};

/// How to lint.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct LintOptions {}

/// Checks the bytes of a file, and reports every fault that one run can find.
pub fn lint(bytes: &[u8], options: &LintOptions) -> Report {
    check(bytes.into(), options)
}

pub fn check(bytes: Cow<'_, [u8]>, _: &LintOptions) -> Report {
    let checked = decode::decode(bytes).and_then(|source| {
        match xml::root_name(&source).as_deref() {
            Some("office") => drop(load_office(&source)?),
            _ => drop(load_source(source.clone())?),
        }
        Ok(Report::new(source, Vec::new()))
    });
    checked.unwrap_or_else(|errors| errors)
}
