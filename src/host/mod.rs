//! All that touches the machine.

pub mod files;

use crate::play::luck::MAX_SEED;

/// A seed for a new game.
pub fn random_seed() -> u64 {
    fastrand::u64(..=MAX_SEED)
}
