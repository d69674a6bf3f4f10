//! Which way the open questions would like each flag and counter to go. One search can then steer
//! toward thousands of questions at once.

use crate::play::effects;
use crate::scenario::{Change, NodeId, Scenario, Term};

pub struct Wishes {
    /// For each flag and counter: 1 to set or raise it, −1 to clear or lower it, and otherwise 0.
    flags: Vec<i8>,
    counters: Vec<i8>,
    /// For each node, whether it can set a flag that is wished for.
    nodes: Vec<bool>,
    /// For each flag, a node that can set it.
    setters: Vec<Option<NodeId>>,
}

impl Wishes {
    pub fn none(scenario: &Scenario) -> Self {
        let mut setters = vec![None; scenario.flags.len()];
        for (id, node) in scenario.nodes() {
            for write in node.changes().into_iter().flat_map(effects::flag_writes) {
                if write.value {
                    setters[write.flag.index()].get_or_insert(id);
                }
            }
        }
        Self {
            flags: vec![0; scenario.flags.len()],
            counters: vec![0; scenario.counters.len()],
            nodes: vec![false; scenario.graph.node_count()],
            setters,
        }
    }

    pub fn clear(&mut self) {
        self.flags.fill(0);
        self.counters.fill(0);
        self.nodes.fill(false);
    }

    /// Replaces any earlier wish for the same name.
    pub fn add(&mut self, term: Term) {
        match term {
            Term::Set(flag) => {
                self.flags[flag.index()] = 1;
                if let Some(setter) = self.setters[flag.index()] {
                    self.nodes[setter.index()] = true;
                }
            }
            Term::Unset(flag) => self.flags[flag.index()] = -1,
            Term::CounterAtLeast(counter, _) => self.counters[counter.index()] = 1,
            Term::CounterBelow(counter, _) => self.counters[counter.index()] = -1,
            Term::AtLeast(..) | Term::Below(..) => {}
        }
    }

    /// How well a change meets the wishes, with the node that it leads to. Higher is better. A flag
    /// counts for more, since there may be only one chance to set it.
    pub fn met_by(&self, change: &Change, next: Option<NodeId>) -> i32 {
        let mut sum = 2 * i32::from(next.is_some_and(|next| self.nodes[next.index()]));
        for write in effects::flag_writes(change) {
            sum += i32::from(self.flags[write.flag.index()]) * if write.value { 4 } else { -4 };
        }
        for step in effects::counter_steps(change) {
            sum += i32::from(self.counters[step.counter.index()]) * i32::from(step.amount.signum());
        }
        sum
    }
}
