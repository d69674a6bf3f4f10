//! Work is counted in steps and not in seconds, so that every machine gives the same result.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Lets another thread stop an analysis early. The result must then be discarded.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub struct Budget {
    steps: usize,
    /// The most states that one exploration may hold, which bounds its memory.
    pub states: usize,
    cancel: Cancel,
}

impl Budget {
    pub fn new(steps: usize, states: usize, cancel: &Cancel) -> Self {
        Self { steps, states, cancel: cancel.clone() }
    }

    pub fn is_spent(&self) -> bool {
        self.steps == 0 || self.cancel.is_cancelled()
    }

    /// None once the budget is spent.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.saturating_sub(steps);
        (self.steps > 0 && !self.cancel.is_cancelled()).then_some(())
    }
}
