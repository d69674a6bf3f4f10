//! The story as a drawing: what is in it, and where each part stands.

mod marks;
mod outline;

pub use marks::Traffic;
pub use outline::Outline;

#[derive(Clone, Debug, Default)]
pub struct Map {
    pub outline: Outline,
}

impl Map {
    pub fn new(outline: Outline, _previous: Option<&Map>) -> Self {
        Self { outline }
    }
}
