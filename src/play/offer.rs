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

/// The indices of the first three choices whose `if` holds. At least one always does.
#[inline(always)]
pub fn offered(scenario: &Scenario, scene: &Scene, state: &State) -> impl Iterator<Item = usize> {
    let indices = 0..scene.choices.len();
    indices.filter(|&index| state.meets(scenario, &scene.choices[index].condition)).take(3)
}

#[inline(always)]
pub fn is_offered(scenario: &Scenario, scene: &Scene, state: &State, choice: usize) -> bool {
    // One of the first three can't be crowded out, so only its own `if` matters.
    if choice < 3 {
        return state.meets(scenario, &scene.choices[choice].condition);
    }
    std::hint::cold_path();
    offered(scenario, scene, state).any(|index| index == choice)
}

impl Offer {
    /// If fewer than three choices are offered, the first of the others make up the three, dimmed.
    pub fn of(scenario: &Scenario, scene: &Scene, state: &State) -> Self {
        if !scene.has_conditional_choices {
            return Self([0, 1, 2].map(|choice| Slot { choice, is_available: true }));
        }
        let mut slots = [Slot { choice: 0, is_available: false }; 3];
        let mut count = 0;
        for choice in offered(scenario, scene, state) {
            slots[count] = Slot { choice, is_available: true };
            count += 1;
        }
        for choice in 0..3 {
            if count < 3 && slots[..count].iter().all(|slot| slot.choice != choice) {
                slots[count].choice = choice;
                count += 1;
            }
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
