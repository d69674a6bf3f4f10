//! All that touches the machine.

#[cfg(feature = "gui")]
pub mod checker;
pub mod cores;
pub mod data;
pub mod drafts;
pub mod files;
#[cfg(feature = "gui")]
pub mod manuscript;
pub mod pictures;
#[cfg(feature = "gui")]
pub mod settings;
#[cfg(feature = "gui")]
pub mod sound;

use crate::play::luck::MAX_SEED;

/// A seed for a new game.
pub fn random_seed() -> u64 {
    fastrand::u64(..=MAX_SEED)
}
