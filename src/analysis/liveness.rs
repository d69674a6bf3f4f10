//! Liveness analysis: at each node, the scores, flags and counters that something later can still
//! read. Two states that agree on those play the same from there on.

use petgraph::Direction::Incoming;
use petgraph::visit::EdgeRef;
use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budget;
use super::names::Names;
use super::topology::Topology;
use crate::play::effects;
use crate::scenario::{Category, Condition, Counter, Flag, Kind, Measure, NodeId, Scenario, Term};

/// A set of categories, one bit each.
pub type CategorySet = u8;

pub const OFFICE_CATEGORIES: CategorySet =
    1 << Category::TimeManagement as u8 | 1 << Category::OfficeRelations as u8;

/// The nodes that an analysis asks about, and what it reads there.
pub struct LivenessQuery<'s> {
    scenario: &'s Scenario,
    nodes: Vec<NodeId>,
    /// For each node, whether [`Self::routing`] has added it.
    routed: Vec<bool>,
    categories: Vec<CategorySet>,
    flag_readers: Vec<Vec<NodeId>>,
    counter_readers: Vec<Vec<NodeId>>,
    only: Option<Names>,
}

pub struct Liveness {
    /// For each node, whether a node of the query can be reached from it.
    relevant: Vec<bool>,
    categories: Vec<CategorySet>,
    /// The live flags of each node, sorted. A flag that can't have been set yet is left out.
    flags: Vec<Vec<Flag>>,
    /// The budget ran out at this flag, so it and all later ones are not tracked.
    first_unknown: Option<Flag>,
    /// The live counters of each node, sorted. None if the budget ran out: then all are live.
    counters: Option<Vec<Vec<Counter>>>,
    depends_on_visits: bool,
    only: Option<Names>,
}

impl<'s> LivenessQuery<'s> {
    pub fn new(scenario: &'s Scenario) -> Self {
        Self {
            scenario,
            nodes: Vec::new(),
            routed: vec![false; scenario.graph.node_count()],
            categories: vec![0; scenario.graph.node_count()],
            flag_readers: vec![Vec::new(); scenario.flags.len()],
            counter_readers: vec![Vec::new(); scenario.counters.len()],
            only: None,
        }
    }

    /// Tracks no other names than these. Only range analysis can use the result.
    pub fn only(mut self, names: Names) -> Self {
        self.only = Some(names);
        self
    }

    pub fn node(&mut self, node: NodeId) {
        self.nodes.push(node);
    }

    pub fn measure(&mut self, node: NodeId, measure: Measure) {
        self.categories[node.index()] |= self.categories_of(measure);
    }

    fn categories_of(&self, measure: Measure) -> CategorySet {
        match measure {
            Measure::Score(category) => 1 << category as u8,
            Measure::Satisfaction => {
                self.scenario.client.targets.iter().map(|target| 1 << target.category as u8).sum()
            }
        }
    }

    pub fn condition(&mut self, node: NodeId, condition: &Condition) {
        condition.test.each_term(&mut |term| self.term(node, term));
    }

    pub fn term(&mut self, node: NodeId, term: Term) {
        match term {
            Term::Set(flag) | Term::Unset(flag) => self.flag_readers[flag.index()].push(node),
            Term::AtLeast(measure, _) | Term::Below(measure, _) => self.measure(node, measure),
            Term::CounterAtLeast(counter, _) | Term::CounterBelow(counter, _) => {
                self.counter_readers[counter.index()].push(node)
            }
        }
    }

    /// Adds all that a node reads to decide what happens there, and where play goes next.
    pub fn routing(&mut self, node: NodeId) {
        if std::mem::replace(&mut self.routed[node.index()], true) {
            return;
        }
        for condition in self.scenario.node(node).deciding_conditions() {
            self.condition(node, condition);
        }
        if let Kind::Tracks(_) = self.scenario.node(node).kind {
            self.measure(node, Measure::Satisfaction);
        }
    }

    pub fn liveness(mut self, topology: &Topology, budget: &mut Budget) -> Liveness {
        let graph = &self.scenario.graph;
        let mut relevant = vec![false; graph.node_count()];
        while let Some(node) = self.nodes.pop() {
            if relevant[node.index()] {
                continue;
            }
            relevant[node.index()] = true;
            // A scene's own visits and exhibits change the state in which the rest of it is judged.
            if graph[node].scene().is_some() {
                self.routing(node);
            }
            for from in graph.neighbors_directed(node, Incoming) {
                self.routing(from);
                self.nodes.push(from);
            }
        }
        self.drop_other_names();
        let mut pending: Vec<NodeId> =
            graph.node_indices().filter(|node| self.categories[node.index()] != 0).collect();
        while let Some(node) = pending.pop() {
            let categories = self.categories[node.index()];
            for from in graph.neighbors_directed(node, Incoming) {
                if categories & !self.categories[from.index()] != 0 {
                    self.categories[from.index()] |= categories;
                    pending.push(from);
                }
            }
        }
        let mut flags = vec![Vec::new(); graph.node_count()];
        let first_unknown = self.find_live_flags(topology, &mut flags, budget);
        let counters = self.find_live_counters(topology, budget);
        let categories = self.categories;
        let depends_on_visits = self.scenario.scenes().any(|(node, scene)| {
            let always_written = scene.visits.iter().any(|visit| visit.condition.is_none());
            let is_read = categories[node.index()] & OFFICE_CATEGORIES != 0;
            is_read && scene.random_visits && !always_written
        });
        Liveness {
            relevant,
            categories,
            flags,
            first_unknown,
            counters,
            depends_on_visits,
            only: self.only,
        }
    }

    fn drop_other_names(&mut self) {
        let Some(names) = &self.only else { return };
        for (flag, readers) in (0..).map(Flag).zip(&mut self.flag_readers) {
            if !names.flags.contains(&flag) {
                readers.clear();
            }
        }
        for (counter, readers) in (0..).map(Counter).zip(&mut self.counter_readers) {
            if !names.counters.contains(&counter) {
                readers.clear();
            }
        }
        let kept = names.measures.iter().fold(0, |kept, &one| kept | self.categories_of(one));
        for categories in &mut self.categories {
            *categories &= kept;
        }
    }

    /// Walks back from each counter's readers, as far as the first node that moves it.
    fn find_live_counters(
        &mut self,
        topology: &Topology,
        budget: &mut Budget,
    ) -> Option<Vec<Vec<Counter>>> {
        let graph = &self.scenario.graph;
        let mut first_moved = vec![u32::MAX; self.counter_readers.len()];
        for (id, node) in self.scenario.nodes() {
            for step in node.changes().into_iter().flat_map(effects::counter_steps) {
                let rank = &mut first_moved[step.counter.index()];
                *rank = topology.rank(id).min(*rank);
            }
        }
        let mut live = vec![Vec::new(); graph.node_count()];
        for (counter, pending) in (0..).map(Counter).zip(&mut self.counter_readers) {
            while let Some(node) = pending.pop() {
                let may_have_moved = topology.rank(node) >= first_moved[counter.index()];
                if may_have_moved && live[node.index()].last() != Some(&counter) {
                    live[node.index()].push(counter);
                    let before = pending.len();
                    pending.extend(graph.neighbors_directed(node, Incoming));
                    budget.spend(1 + pending.len() - before)?;
                }
            }
        }
        Some(live)
    }

    /// Walks back from each flag's readers to where it is written. Returns the flag at which the
    /// budget ran out.
    fn find_live_flags(
        &mut self,
        topology: &Topology,
        live: &mut [Vec<Flag>],
        budget: &mut Budget,
    ) -> Option<Flag> {
        let graph = &self.scenario.graph;
        let mut writes = FxHashSet::default();
        let mut first_set = FxHashMap::default();
        for edge in graph.edge_references() {
            let Some(change) = graph[edge.source()].change(*edge.weight()) else { continue };
            for write in effects::flag_writes(change) {
                if !self.flag_readers[write.flag.index()].is_empty() {
                    writes.insert((edge.id(), write.flag));
                }
                if write.value {
                    let rank = first_set.entry(write.flag).or_insert(u32::MAX);
                    *rank = topology.rank(edge.target()).min(*rank);
                }
            }
        }
        for (node, scene) in self.scenario.scenes() {
            for write in scene.changes_before_choosing().flat_map(effects::flag_writes) {
                if write.value {
                    let rank = first_set.entry(write.flag).or_insert(u32::MAX);
                    *rank = topology.rank(node).min(*rank);
                }
            }
        }
        for (flag, pending) in (0..).map(Flag).zip(&mut self.flag_readers) {
            let Some(&earliest) = first_set.get(&flag) else { continue };
            while let Some(node) = pending.pop() {
                if topology.rank(node) >= earliest && live[node.index()].last() != Some(&flag) {
                    live[node.index()].push(flag);
                    let mut work = 1;
                    for edge in graph.edges_directed(node, Incoming) {
                        work += 1;
                        if !writes.contains(&(edge.id(), flag)) {
                            pending.push(edge.source());
                        }
                    }
                    if budget.spend(work).is_none() {
                        return Some(flag);
                    }
                }
            }
        }
        None
    }
}

impl Liveness {
    pub fn relevant(&self, node: NodeId) -> bool {
        self.relevant[node.index()]
    }

    pub fn categories(&self, node: NodeId) -> CategorySet {
        self.categories[node.index()]
    }

    pub fn is_live(&self, node: NodeId, flag: Flag) -> bool {
        self.flags[node.index()].binary_search(&flag).is_ok()
    }

    /// Sorted.
    pub fn live_flags(&self, node: NodeId) -> &[Flag] {
        &self.flags[node.index()]
    }

    pub fn is_counter_live(&self, node: NodeId, counter: Counter) -> bool {
        let live = self.counters.as_ref();
        live.is_none_or(|live| live[node.index()].binary_search(&counter).is_ok())
    }

    pub fn tracks_flag(&self, flag: Flag) -> bool {
        self.first_unknown.is_none_or(|first| flag < first)
            && self.only.as_ref().is_none_or(|names| names.flags.contains(&flag))
    }

    pub fn tracks_counter(&self, counter: Counter) -> bool {
        self.only.as_ref().is_none_or(|names| names.counters.contains(&counter))
    }

    pub fn tracks_all_flags(&self) -> bool {
        self.first_unknown.is_none() && self.only.is_none()
    }

    /// Whether anything reads a score that a random visit may have moved.
    pub fn depends_on_visits(&self) -> bool {
        self.depends_on_visits
    }
}
