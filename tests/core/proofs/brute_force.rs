//! Every state of a story with the office off, and what follows from them.

use std::collections::{BTreeSet, HashMap};

use super::rules::State;
use super::story::{Line, Story};

pub struct StateGraph {
    pub states: Vec<State>,
    /// For each way out of a state, where it leads and its probability. Empty at an ending.
    pub next: Vec<Vec<(usize, f64)>>,
    /// The elements that happen in some game.
    pub happened: BTreeSet<Line>,
    /// The nodes whose `assumes` is false in some game.
    pub broken: BTreeSet<Line>,
}

impl StateGraph {
    pub fn from(story: &Story, first: State) -> Self {
        let mut all = Self {
            states: vec![first],
            next: Vec::new(),
            happened: BTreeSet::new(),
            broken: BTreeSet::new(),
        };
        let mut ids = HashMap::from([(first, 0)]);
        let mut happened = vec![false; story.xml.lines().count()];
        while let Some(&state) = all.states.get(all.next.len()) {
            let mut next = Vec::new();
            for way in story.ways(&state) {
                for &line in &way.happened {
                    happened[line] = true;
                }
                all.broken.extend(way.breaks_assumption.then_some(story.nodes[state.node].line));
                if !story.is_ending(&state) {
                    let id = *ids.entry(way.state).or_insert_with(|| {
                        all.states.push(way.state);
                        all.states.len() - 1
                    });
                    next.push((id, way.probability));
                }
            }
            all.next.push(next);
        }
        all.happened = (0..happened.len()).filter(|&line| happened[line]).collect();
        all
    }

    /// The lowest and the highest value of a measure on arrival at a node.
    pub fn range(&self, story: &Story, node: usize, measure: usize) -> Option<(u8, u8)> {
        let there = self.states.iter().filter(|state| state.node == node);
        let values = there.map(|state| story.read(state, measure) as u8);
        values.clone().min().zip(values.max())
    }

    /// Which states can reach an ending.
    pub fn can_end(&self) -> Vec<bool> {
        self.leading_to(|state| self.next[state].is_empty())
    }

    /// Which states can reach one that is `wanted`.
    fn leading_to(&self, wanted: impl Fn(usize) -> bool) -> Vec<bool> {
        let mut leads: Vec<bool> = (0..self.states.len()).map(wanted).collect();
        loop {
            let before = leads.clone();
            for state in (0..leads.len()).rev() {
                leads[state] |= self.next[state].iter().any(|&(next, _)| leads[next]);
            }
            if leads == before {
                return leads;
            }
        }
    }

    /// For each node, the probability that the random player ends there. It moves all the games on
    /// together, until next to none are left that could still end.
    pub fn odds(&self, story: &Story) -> Vec<f64> {
        let can_end = self.can_end();
        let (mut odds, mut games) = (vec![0.0; story.nodes.len()], vec![0.0; self.states.len()]);
        games[0] = 1.0;
        while games.iter().sum::<f64>() > 1e-12 {
            let mut after = vec![0.0; games.len()];
            for state in (0..games.len()).filter(|&state| can_end[state]) {
                if self.next[state].is_empty() {
                    odds[self.states[state].node] += games[state];
                }
                for &(next, probability) in &self.next[state] {
                    after[next] += probability * games[state];
                }
            }
            games = after;
        }
        odds
    }

    /// The number of paths to `ending`; None if there is no end to them.
    pub fn paths(&self, ending: usize) -> Option<u128> {
        let useful = self.leading_to(|state| self.states[state].node == ending);
        self.paths_from(0, &useful, &mut HashMap::new())
    }

    fn paths_from(
        &self,
        state: usize,
        useful: &[bool],
        known: &mut HashMap<usize, Option<u128>>,
    ) -> Option<u128> {
        if !useful[state] || self.next[state].is_empty() {
            return Some(u128::from(useful[state]));
        }
        // While a state is being counted it stands as None, so coming back to it is a cycle.
        if let Some(&count) = known.get(&state) {
            return count;
        }
        known.insert(state, None);
        let each = self.next[state].iter().map(|&(next, _)| self.paths_from(next, useful, known));
        let paths = each.sum();
        known.insert(state, paths);
        paths
    }
}
