//! The story's map: its nodes and links, their layout, and how they are drawn.

pub mod dot;
pub mod draw;
pub mod geometry;
pub mod layout;
mod marks;
mod notes;
mod outline;
pub mod svg;
#[cfg(test)]
mod tests;
mod text_width;
mod written;

use std::sync::Arc;

pub use layout::Layout;
pub use marks::{Faults, Traffic};
pub use outline::Outline;

#[derive(Clone, Debug, Default)]
pub struct Map {
    pub outline: Outline,
    pub layout: Arc<Layout>,
}

impl Map {
    /// Most edits change only the prose, and those keep the `previous` layout.
    pub fn new(outline: Outline, previous: Option<&Map>) -> Self {
        let layout = match previous.filter(|previous| previous.outline.has_same_layout(&outline)) {
            Some(previous) => previous.layout.clone(),
            None => Arc::new(Layout::of(&outline)),
        };
        Self { outline, layout }
    }
}
