//! Every state of a random story, found with rules that are independent of the engine's.

use std::collections::{BTreeSet, HashMap};

use super::random_story::{Change, Condition, Kind, RandomStory, Term};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct State {
    pub node: usize,
    pub scores: [i32; 3],
    pub flags: [bool; 3],
}

pub const START: State = State { node: 0, scores: [50; 3], flags: [false; 3] };

pub struct StateGraph {
    pub states: Vec<State>,
    /// One entry for each choice or run of rolls.
    pub next: Vec<Vec<usize>>,
    /// Fork and route.
    pub taken: BTreeSet<(usize, usize)>,
}

impl RandomStory {
    pub fn read(&self, state: &State, measure: usize) -> i32 {
        let marks = |&(score, least, most, weight): &(usize, i32, i32, i32)| {
            weight
                * (self.tolerance
                    - (state.scores[score] - state.scores[score].clamp(least, most)).abs())
                .max(0)
        };
        let full: i32 = self.targets.iter().map(|target| target.3 * self.tolerance).sum();
        let satisfaction = (100.0 * f64::from(self.targets.iter().map(marks).sum::<i32>())
            / f64::from(full)
            + 0.5) as i32;
        state.scores.get(measure).copied().unwrap_or(satisfaction)
    }

    pub fn holds(&self, state: &State, condition: &Option<Condition>) -> bool {
        let holds = |term: &Term| match *term {
            Term::Flag(flag, set) => state.flags[usize::from(flag)] == set,
            Term::AtLeast(measure, bound) => self.read(state, measure) >= bound,
            Term::Below(measure, bound) => self.read(state, measure) < bound,
        };
        condition.as_ref().is_none_or(|any| any.iter().any(|all| all.iter().all(holds)))
    }

    /// Each state that can follow, with the index of the choice or route that leads to it.
    pub fn after(&self, state: &State) -> Vec<(usize, State)> {
        let changed = |change: &Change| {
            let scores =
                [0, 1, 2].map(|score| (state.scores[score] + change.effects[score]).clamp(0, 100));
            let mut flags = state.flags;
            change.write.iter().for_each(|&(flag, set)| flags[usize::from(flag)] = set);
            State { node: change.next, scores, flags }
        };
        match &self.nodes[state.node].kind {
            Kind::Scene(changes) => changes.iter().map(changed).enumerate().collect(),
            Kind::Event(change) => vec![(0, changed(change))],
            Kind::Fork(routes) => {
                let open: Vec<_> = routes
                    .iter()
                    .enumerate()
                    .filter(|(_, route)| self.holds(state, &route.0))
                    .collect();
                let sure = open.iter().position(|(_, route)| !route.1).unwrap();
                open[..=sure]
                    .iter()
                    .map(|&(index, route)| (index, State { node: route.2, ..*state }))
                    .collect()
            }
            Kind::Tracks(to, middle, high) => {
                let track =
                    [middle, high].into_iter().filter(|&&from| self.read(state, 3) >= from).count();
                vec![(0, State { node: to[track], ..*state })]
            }
            Kind::Ending => Vec::new(),
        }
    }

    pub fn state_graph(&self, from: State) -> StateGraph {
        let mut all = StateGraph { states: vec![from], next: Vec::new(), taken: BTreeSet::new() };
        let mut ids = HashMap::from([(from, 0)]);
        while let Some(&state) = all.states.get(all.next.len()) {
            let mut next = Vec::new();
            for (way, after) in self.after(&state) {
                all.taken.insert((state.node, way));
                next.push(*ids.entry(after).or_insert_with(|| {
                    all.states.push(after);
                    all.states.len() - 1
                }));
            }
            all.next.push(next);
        }
        all
    }
}

impl StateGraph {
    pub fn at(&self, node: usize) -> impl Iterator<Item = &State> {
        self.states.iter().filter(move |state| state.node == node)
    }

    /// Which states can reach one that is `wanted`.
    pub fn leading_to(&self, wanted: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut leads: Vec<bool> = (0..self.states.len()).map(wanted).collect();
        loop {
            let before = leads.clone();
            (0..leads.len())
                .rev()
                .for_each(|state| leads[state] |= self.next[state].iter().any(|&next| leads[next]));
            if leads == before {
                return leads;
            }
        }
    }

    /// The number of paths to `ending`; None if there is no end to them.
    pub fn paths(&self, ending: usize) -> Option<u64> {
        fn count(
            all: &StateGraph,
            useful: &[bool],
            state: usize,
            known: &mut HashMap<usize, Option<u64>>,
        ) -> Option<u64> {
            if !useful[state] || all.next[state].is_empty() {
                return Some(u64::from(useful[state]));
            }
            // While a state is being counted it stands as None, so coming back to it is a cycle.
            if let Some(&count) = known.get(&state) {
                return count;
            }
            known.insert(state, None);
            let paths = all.next[state].iter().map(|&next| count(all, useful, next, known)).sum();
            known.insert(state, paths);
            paths
        }
        count(
            self,
            &self.leading_to(|state| self.states[state].node == ending),
            0,
            &mut HashMap::new(),
        )
    }
}
