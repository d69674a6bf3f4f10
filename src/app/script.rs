//! A scenario, with the place where its pictures are.

use std::path::Path;
use std::sync::Arc;

use super::widgets::sheet::Art;
use crate::scenario::{NodeId, Scenario};

#[derive(Clone)]
pub struct Script {
    pub scenario: Arc<Scenario>,
    /// None for a built-in scenario.
    pub path: Option<Arc<Path>>,
}

impl Script {
    /// The node's picture, or else the scenario's.
    pub fn art(&self, node: Option<NodeId>) -> Art<'_> {
        let own = node.and_then(|node| self.scenario.node(node).heading()?.art.as_ref());
        Art {
            name: own.or(self.scenario.art.as_ref()).map(|art| &art.text),
            scenario: self.path.as_ref(),
        }
    }
}
