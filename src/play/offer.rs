//! Which three of a scene's choices are on screen, and which of those can be taken.

use super::state::State;
use crate::scenario::{Scenario, Scene};

/// The three choices on screen, in the order of the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Offer(pub [Slot; 3]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slot {
    /// An index into the scene's choices.
    pub choice: usize,
    /// False for a dimmed choice.
    pub is_available: bool,
}

impl Offer {
    /// The first three choices whose `if` holds are offered. If fewer hold, the first of the
    /// others make up the three, dimmed. At least one always holds.
    pub fn of(scenario: &Scenario, scene: &Scene, state: &State) -> Self {
        let mut slots = [0, 1, 2].map(|choice| Slot { choice, is_available: true });
        if !scene.has_conditional_choices {
            return Self(slots);
        }
        let mut dimmed = [0; 2];
        let (mut offered_count, mut dimmed_count) = (0, 0);
        for (index, choice) in scene.choices.iter().enumerate() {
            if state.meets(scenario, &choice.condition) {
                slots[offered_count].choice = index;
                offered_count += 1;
                if offered_count == 3 {
                    return Self(slots);
                }
            } else if dimmed_count < 2 {
                dimmed[dimmed_count] = index;
                dimmed_count += 1;
            }
        }
        for (slot, choice) in slots[offered_count..].iter_mut().zip(dimmed) {
            *slot = Slot { choice, is_available: false };
        }
        slots.sort_unstable_by_key(|slot| slot.choice);
        Self(slots)
    }

    /// The indices of the choices that can be taken: one, two or three.
    #[inline]
    pub fn available(self) -> impl Iterator<Item = usize> + Clone {
        self.0.into_iter().filter(|slot| slot.is_available).map(|slot| slot.choice)
    }

    #[inline]
    pub fn allows(self, choice: usize) -> bool {
        self.available().any(|available| available == choice)
    }
}
