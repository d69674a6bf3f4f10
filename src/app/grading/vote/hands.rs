//! The shows of hands, scene by scene. They are kept when a vote closes or files are added.

use std::collections::HashMap;

use crate::view::class::SceneView;

/// By the key of each scene.
#[derive(Default)]
pub struct Hands(HashMap<Vec<String>, Tally>);

#[derive(Default)]
pub struct Tally {
    pub hands: [usize; 3],
    /// Whether the first vote is shown.
    pub revealed: bool,
    earlier: Vec<[usize; 3]>,
}

impl Hands {
    pub fn at(&mut self, scene: &SceneView) -> &mut Tally {
        self.0.entry(scene.key.clone()).or_default()
    }

    pub fn counted(&self, scene: &SceneView) -> Option<[usize; 3]> {
        self.0.get(&scene.key).filter(|tally| tally.total() > 0).map(|tally| tally.hands)
    }

    pub fn any(&self) -> bool {
        self.0.values().any(|tally| tally.total() > 0)
    }
}

impl Tally {
    pub fn total(&self) -> usize {
        self.hands.iter().sum()
    }

    pub fn count(&mut self, choice: usize, step: isize) {
        let mut hands = self.hands;
        hands[choice] = hands[choice].saturating_add_signed(step);
        self.set(hands);
    }

    pub fn set(&mut self, hands: [usize; 3]) {
        if hands != self.hands {
            self.earlier.push(std::mem::replace(&mut self.hands, hands));
        }
    }

    pub fn undo(&mut self) {
        self.hands = self.earlier.pop().unwrap_or(self.hands);
    }
}
