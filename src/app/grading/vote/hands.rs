//! The shows of hands, scene by scene. They outlast the vote's screen, and grading again.

use std::collections::HashMap;

use crate::classroom::seminar::Split;
use crate::scenario::Text;

/// By the ids of a scenario, its scene and the three choices, since another copy may order them differently.
#[derive(Default)]
pub struct Hands(HashMap<Vec<Text>, Tally>);

#[derive(Default)]
pub struct Tally {
    pub hands: [usize; 3],
    /// Whether the first vote is shown.
    pub revealed: bool,
    earlier: Vec<[usize; 3]>,
}

impl Hands {
    pub fn at(&mut self, split: &Split) -> &mut Tally {
        self.0.entry(key(split)).or_default()
    }

    pub fn counted(&self, split: &Split) -> Option<[usize; 3]> {
        self.0.get(&key(split)).filter(|tally| tally.total() > 0).map(|tally| tally.hands)
    }

    pub fn any(&self) -> bool {
        self.0.values().any(|tally| tally.total() > 0)
    }
}

fn key(split: &Split) -> Vec<Text> {
    let scene = [&split.version.id, &split.version.node(split.node).id];
    scene.into_iter().chain(split.votes.iter().take(3).map(|votes| &votes.id)).cloned().collect()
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
