//! More than all that can happen, whatever visits come. What lies outside it never happens.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::cloud::{Cloud, Ranges};
use super::questions::{Asks, Questions};
use crate::analysis::budget::Budget;
use crate::analysis::reads::Reads;
use crate::analysis::topology::Topology;
use crate::scenario::{Condition, Kind, Measure, NodeId, Term, Track};

/// Rounds of a loop before its ranges are given up on.
const PATIENCE: u8 = 30;

/// Which clouds at a node become one. The more are merged, the cheaper and the looser the envelope.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Merge {
    All,
    /// Those that differ only in what visits can move.
    Visits,
    Nothing,
}

pub struct Envelope {
    /// For each question, whether it may happen.
    pub possible: Vec<bool>,
    /// The scores with which each node may be shown.
    pub ranges: Vec<Option<Ranges>>,
    /// The node of each cloud.
    pub nodes: Vec<NodeId>,
    /// From one cloud to another, or to None where nothing matters any more.
    pub moves: Vec<(u32, Option<u32>)>,
}

struct Slot {
    cloud: Cloud,
    rounds: u8,
    queued: bool,
}

pub struct Survey<'a, 's> {
    pub questions: &'a Questions<'s>,
    pub topology: &'a Topology,
    pub reads: &'a Reads,
}

impl Survey<'_, '_> {
    /// The envelope of all games that go on from `cloud` at `node`. None if the budget runs out.
    pub fn from(
        &self,
        node: NodeId,
        cloud: Cloud,
        merge: Merge,
        budget: &mut Budget,
    ) -> Option<Envelope> {
        let ranges = vec![None; self.questions.scenario.graph.node_count()];
        budget.spend(ranges.len() / 8)?;
        let envelope = Envelope {
            possible: vec![false; self.questions.all.len()],
            ranges,
            nodes: Vec::new(),
            moves: Vec::new(),
        };
        let mut spread = Spread {
            survey: self,
            merge,
            budget,
            envelope,
            slots: Vec::new(),
            ids: FxHashMap::default(),
            pending: BinaryHeap::new(),
        };
        spread.arrive(None, node, cloud)?;
        while let Some(Reverse((_, _, slot))) = spread.pending.pop() {
            spread.leave(slot)?;
        }
        Some(spread.envelope)
    }
}

struct Spread<'a, 's> {
    survey: &'a Survey<'a, 's>,
    merge: Merge,
    budget: &'a mut Budget,
    envelope: Envelope,
    slots: Vec<Slot>,
    ids: FxHashMap<(NodeId, Cloud), u32>,
    /// Upstream first, so that outside loops each cloud is whole before it moves on; on a loop, round by round.
    pending: BinaryHeap<Reverse<(u32, u8, u32)>>,
}

impl Spread<'_, '_> {
    fn arrive(&mut self, from: Option<u32>, node: NodeId, mut cloud: Cloud) -> Option<()> {
        let Survey { questions, topology, reads } = *self.survey;
        self.budget.spend(4 * cloud.weight())?;
        if !reads.matters(node) {
            self.envelope.moves.extend(from.map(|from| (from, None)));
            return Some(());
        }
        let client = &questions.scenario.client;
        if cloud.decided && questions.scenario.node(node).scene().is_some() {
            cloud = cloud.visited(client);
        }
        let Some(cloud) = cloud.arriving(node, reads, client) else { return Some(()) };
        let key = match self.merge {
            Merge::All => Cloud::blank(),
            Merge::Visits => cloud.apart_from_visits(),
            Merge::Nothing => cloud.clone(),
        };
        let id = *self.ids.entry((node, key)).or_insert(self.slots.len() as u32);
        self.envelope.moves.extend(from.map(|from| (from, Some(id))));
        let grown = match self.slots.get_mut(id as usize) {
            Some(slot) => {
                let mut wider = cloud.joined(&slot.cloud);
                if slot.rounds >= PATIENCE {
                    wider.widen(&slot.cloud);
                }
                std::mem::replace(&mut slot.cloud, wider) != slot.cloud
            }
            None => {
                self.envelope.nodes.push(node);
                self.slots.push(Slot { cloud, rounds: 0, queued: false });
                true
            }
        };
        let slot = &mut self.slots[id as usize];
        if grown && !std::mem::replace(&mut slot.queued, true) {
            self.pending.push(Reverse((topology.rank(node), slot.rounds, id)));
        }
        (self.slots.len() <= self.budget.states).then_some(())
    }

    fn leave(&mut self, id: u32) -> Option<()> {
        let Survey { questions, reads, .. } = *self.survey;
        let client = &questions.scenario.client;
        let (node, slot) = (self.envelope.nodes[id as usize], &mut self.slots[id as usize]);
        (slot.queued, slot.rounds) = (false, slot.rounds.saturating_add(1));
        let mut cloud = slot.cloud.clone();
        self.envelope.ranges[node.index()].get_or_insert(cloud.ranges).join(&cloud.ranges);
        self.ask(node, &cloud)?;
        match &questions.scenario.node(node).kind {
            Kind::Scene(scene) => {
                cloud.decided = true;
                scene.choices.iter().try_for_each(|choice| {
                    self.arrive(Some(id), choice.change.next, cloud.changed(&choice.change, client))
                })
            }
            Kind::Event(event) => {
                self.arrive(Some(id), event.change.next, cloud.changed(&event.change, client))
            }
            Kind::Tracks(tracks) => Track::ALL.into_iter().try_for_each(|track| {
                let (low, high) = tracks.band(track);
                let band = [
                    Term::AtLeast(Measure::Satisfaction, low),
                    Term::Below(Measure::Satisfaction, high + 1),
                ];
                let within = band
                    .into_iter()
                    .try_fold(cloud.clone(), |cloud, term| cloud.meeting_term(term, reads, client));
                within.map_or(Some(()), |cloud| {
                    self.arrive(Some(id), tracks.to[track as usize], cloud)
                })
            }),
            Kind::Fork(routes) => {
                // A fork's questions are its own and then one for each route, unless it raises none.
                let mut asked = questions.at(node).skip(1);
                for route in routes {
                    let question = asked.next();
                    self.charge(&cloud, route.condition.as_ref())?;
                    if let Some(taking) = route
                        .condition
                        .as_ref()
                        .map_or(Some(cloud.clone()), |test| cloud.meeting(test, reads, client))
                    {
                        question.into_iter().for_each(|index| self.envelope.possible[index] = true);
                        self.arrive(Some(id), route.to, taking)?;
                    }
                    if route.chance.is_none() {
                        let Some(rest) = route
                            .condition
                            .as_ref()
                            .and_then(|test| cloud.failing(test, reads, client))
                        else {
                            break;
                        };
                        cloud = rest;
                    }
                }
                Some(())
            }
            Kind::Ending(_) => Some(()),
        }
    }

    fn ask(&mut self, node: NodeId, cloud: &Cloud) -> Option<()> {
        let Survey { questions, reads, .. } = *self.survey;
        let client = &questions.scenario.client;
        self.budget.spend(questions.at(node).len() / 8)?;
        for index in questions.at(node) {
            if self.envelope.possible[index] || !questions.all[index].answer.is_unsettled() {
                continue;
            }
            self.envelope.possible[index] = match questions.all[index].asks {
                Asks::Reached => true,
                Asks::Taken(_) => false,
                Asks::Shown { condition, within, .. } => {
                    self.charge(cloud, Some(condition))?;
                    let shown = cloud.meeting(condition, reads, client);
                    shown.is_some_and(|shown| {
                        within.is_none_or(|outer| shown.meeting(outer, reads, client).is_some())
                    })
                }
                Asks::Broken(condition) => {
                    self.charge(cloud, Some(condition))?;
                    cloud.failing(condition, reads, client).is_some()
                }
            };
        }
        Some(())
    }

    fn charge(&mut self, cloud: &Cloud, condition: Option<&Condition>) -> Option<()> {
        self.budget.spend(cloud.weight() * condition.map_or(1, Condition::terms))
    }
}
