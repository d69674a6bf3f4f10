//! A scenario, with the file that its pictures are beside.

use std::path::Path;
use std::sync::Arc;

use super::widgets::sheet::Art;
use crate::scenario::{Scenario, Text};

#[derive(Clone)]
pub struct Script {
    pub scenario: Arc<Scenario>,
    /// None for a built-in scenario.
    pub path: Option<Arc<Path>>,
}

impl Script {
    pub fn art<'a>(&'a self, name: Option<&'a Text>) -> Art<'a> {
        Art { name, scenario: self.path.as_ref() }
    }
}
