//! The rules of play, and the game that a front end drives.

pub mod effects;
mod game;
mod journal;
pub mod luck;
pub mod reflection;
pub mod replay;
mod standing;
mod state;
pub mod step;
mod transcript;
mod visit;
pub mod visitors;

pub use game::{Game, GameOptions, Mode, PlayError};
pub use journal::{Decision, Entry, Line, Page, ShownLesson};
pub use standing::Standing;
pub use transcript::Transcript;
pub use visit::{Rumour, Visit};
