//! What is drawn on top of a map.

/// The share of runs, from 0 to 1, that saw each part of a story.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Traffic {
    pub nodes: Vec<f32>,
    /// For each node, each of its ways.
    pub ways: Vec<Vec<f32>>,
}
