//! One file for each warning: what it finds, why that matters, a bad and a good example, and the check.

mod unknown_citation;
mod broken_assumption;
mod dead_route;
mod dead_text;
mod farmable_loop;
mod trap;
mod undecided;
mod unreachable;

use super::Subject;
use crate::diagnostic::{Code, Diagnostic};

pub struct Rule {
    pub code: Code,
    /// One sentence.
    pub finds: &'static str,
    /// Paragraphs of Markdown, with no markup but backticks.
    pub why: &'static str,
    /// Gives this code. See [`super::example`] for what an example may leave out.
    pub bad: &'static str,
    /// Gives no diagnostic at all.
    pub good: &'static str,
    pub check: fn(&Subject, &mut Vec<Diagnostic>),
}

/// In any order: reports are sorted by place, and the manual by code.
pub const RULES: &[Rule] = &[broken_assumption::RULE, dead_route::RULE, dead_text::RULE, farmable_loop::RULE, trap::RULE, undecided::RULE, unreachable::RULE, unknown_citation::RULE];
