//! A graded class as plain data, with its wording. The window, the terminal and the report draw it.

mod hand_ins;
mod lists;
mod overview;
mod scene;
mod share;
mod summary;
pub mod text;

pub use hand_ins::HandInsView;
pub use lists::{Concern, FileList, ListEntry};
pub use overview::{ClassView, Names};
pub use scene::SceneView;
pub use share::Share;
pub use summary::ClassSummary;
