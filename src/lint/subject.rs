//! What a rule looks at.

use super::LintOptions;
use crate::scenario::Scenario;

pub struct Subject<'a> {
    pub scenario: &'a Scenario,
    pub options: &'a LintOptions,
}

impl<'a> Subject<'a> {
    pub fn new(scenario: &'a Scenario, options: &'a LintOptions) -> Self {
        Self { scenario, options }
    }
}
