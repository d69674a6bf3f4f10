//! The manual's entry for one code.

use crate::diagnostic::Code;

/// What a code finds, why that matters, and a bad and a good example.
#[derive(Clone, Copy)]
pub struct Entry {
    pub code: Code,
    pub finds: &'static str,
    pub why: &'static str,
    pub bad: &'static str,
    pub good: &'static str,
}
