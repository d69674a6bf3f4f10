//! The strongly connected components of the explored states. petgraph's Tarjan recurses, and its
//! Kosaraju needs a second copy of every move.

use std::ops::Range;

pub struct Components {
    /// Each component's states stand together, and the components are in reverse topological order.
    states: Vec<u32>,
    ends: Vec<u32>,
}

/// A state on the path of the depth-first search.
struct Frame {
    state: u32,
    /// Its place on the stack of states that have no component yet.
    place: u32,
    tried: usize,
}

const UNSEEN: u32 = u32::MAX;
const ASSIGNED: u32 = u32::MAX - 1;

impl Components {
    /// Tarjan's algorithm. `next(state, n)` is where its `n`th move leads.
    pub(super) fn of(count: usize, next: impl Fn(usize, usize) -> Option<u32>) -> Self {
        let mut components = Self { states: Vec::with_capacity(count), ends: Vec::new() };
        // For a state on the stack, the lowest place on it that the state is known to reach.
        let mut lowest = vec![UNSEEN; count];
        for first in 0..count as u32 {
            if lowest[first as usize] == UNSEEN {
                components.search(first, &mut lowest, &next);
            }
        }
        components
    }

    fn search(
        &mut self,
        first: u32,
        lowest: &mut [u32],
        next: impl Fn(usize, usize) -> Option<u32>,
    ) {
        lowest[first as usize] = 0;
        let (mut stack, mut path) = (vec![first], vec![Frame { state: first, place: 0, tried: 0 }]);
        while let Some(frame) = path.last_mut() {
            let state = frame.state as usize;
            match next(state, frame.tried) {
                Some(to) if lowest[to as usize] == UNSEEN => {
                    let place = stack.len() as u32;
                    lowest[to as usize] = place;
                    stack.push(to);
                    path.push(Frame { state: to, place, tried: 0 });
                }
                Some(to) => {
                    lowest[state] = lowest[state].min(lowest[to as usize]);
                    frame.tried += 1;
                }
                None => {
                    if lowest[state] == frame.place {
                        for member in stack.drain(frame.place as usize..) {
                            lowest[member as usize] = ASSIGNED;
                            self.states.push(member);
                        }
                        self.ends.push(self.states.len() as u32);
                    }
                    path.pop();
                }
            }
        }
    }

    /// The states of each component. Every move stays in its component, or leads to a later one.
    pub fn in_order(&self) -> impl DoubleEndedIterator<Item = &[u32]> {
        (0..self.ends.len()).rev().map(|index| &self.states[self.range(index)])
    }

    fn range(&self, index: usize) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        start as usize..self.ends[index] as usize
    }
}
