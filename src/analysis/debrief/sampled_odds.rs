//! Estimated outlooks, for the decisions that have too many states after them.

use std::collections::BTreeSet;

use petgraph::visit::{Dfs, Walker};

use super::history::{History, Step};
use super::outlook::{Endings, Odds, Outlook};
use super::sampler::{SampleEnd, Sampler};
use crate::analysis::budget::Budget;
use crate::play::step::Input;
use crate::scenario::{NodeId, Scenario};

/// The most sample games for one choice, which put its odds within about two points.
const MOST_GAMES: u32 = 2000;
/// Every decision gets this many games for each choice before any decision gets more.
const ROUND: u32 = 25;

/// The sample games of one decision.
pub struct Samples<'a> {
    step: &'a Step,
    /// The choice that was taken, and then the others.
    choices: Vec<ChoiceSamples>,
    first_seed: u64,
    games: u32,
    /// A game that was stopped may have any ending, so then the odds are not known.
    has_unfinished_game: bool,
}

struct ChoiceSamples {
    choice: usize,
    /// How many games reached the player's ending.
    hits: u32,
    endings: BTreeSet<NodeId>,
}

impl<'a> Samples<'a> {
    pub fn new(scenario: &Scenario, step: &'a Step) -> Self {
        let choices = step.choice().into_iter().chain(step.other_choices(scenario));
        let choices = choices.map(|choice| ChoiceSamples { choice, hits: 0, endings: [].into() });
        Self {
            step,
            choices: choices.collect(),
            first_seed: 0,
            games: 0,
            has_unfinished_game: false,
        }
    }

    /// Forgets the counts, and goes on with other seeds. A decision that was picked for its large
    /// change may only have had lucky games.
    pub fn start_afresh(&mut self) {
        self.first_seed += u64::from(MOST_GAMES);
        self.games = 0;
        for choice in &mut self.choices {
            choice.hits = 0;
        }
    }

    fn wants_games(&self) -> bool {
        self.games < MOST_GAMES && self.choices.len() > 1 && !self.has_unfinished_game
    }

    /// A round that the budget cuts short is not counted, since it would favour short games.
    fn play_round(&mut self, sampler: &Sampler, ending: NodeId, budget: &mut Budget) -> Option<()> {
        let mut hits = vec![0; self.choices.len()];
        for game in self.games..self.games + ROUND {
            // Every choice gets the same seeds, so that what differs between them is not luck.
            let seed = self.first_seed + u64::from(game);
            for (samples, hits) in self.choices.iter_mut().zip(&mut hits) {
                let input = Input::Choice(samples.choice);
                let SampleEnd::Ending(end) =
                    sampler.play(self.step, input, seed, &mut (), budget)?
                else {
                    self.has_unfinished_game = true;
                    return Some(());
                };
                *hits += u32::from(end == ending);
                samples.endings.insert(end);
            }
        }
        self.games += ROUND;
        for (samples, hits) in self.choices.iter_mut().zip(hits) {
            samples.hits += hits;
        }
        Some(())
    }

    /// None if no round was finished, or if any game was unfinished.
    pub fn odds(&self) -> Option<Odds> {
        if self.games == 0 || self.has_unfinished_game {
            return None;
        }
        let share = |samples: &ChoiceSamples| f64::from(samples.hits) / f64::from(self.games);
        Some(Odds {
            taken: share(&self.choices[0]),
            others: self.choices[1..].iter().map(share).collect(),
            games: Some(self.games),
        })
    }

    /// A sample game shows that an ending is possible. Only the story's links can rule one out.
    pub fn outlook(&self, history: &History, ending: NodeId, budget: &mut Budget) -> Outlook {
        let endings = self.endings(history.scenario, ending, budget).unwrap_or_default();
        Outlook { odds: self.odds(), endings }
    }

    fn endings(
        &self,
        scenario: &Scenario,
        ending: NodeId,
        budget: &mut Budget,
    ) -> Option<Vec<Endings>> {
        let scene = scenario.node(self.step.state.node).scene()?;
        let next = |samples: &ChoiceSamples| scene.choices[samples.choice].next;
        if self.choices.iter().all(|samples| next(samples) == next(&self.choices[0])) {
            return None;
        }
        let graph = &scenario.graph;
        let mut all = Vec::new();
        for (place, samples) in self.choices.iter().enumerate() {
            budget.spend(graph.node_count() + graph.edge_count())?;
            let linked = Dfs::new(graph, next(samples)).iter(graph);
            let mut not_ruled_out: Vec<_> =
                linked.filter(|&node| graph[node].ending().is_some()).collect();
            not_ruled_out.sort_unstable();
            let mut reached = samples.endings.clone();
            if place == 0 {
                reached.insert(ending);
            }
            all.push(Endings { reached: reached.into_iter().collect(), not_ruled_out });
        }
        Some(all)
    }
}

/// Plays rounds for each of `decisions` in turn, until all have enough or the budget runs out.
pub fn play_rounds(
    decisions: &mut [&mut Samples],
    sampler: &Sampler,
    ending: NodeId,
    budget: &mut Budget,
) -> Option<()> {
    while decisions.iter().any(|samples| samples.wants_games()) {
        for samples in decisions.iter_mut().filter(|samples| samples.wants_games()) {
            samples.play_round(sampler, ending, budget)?;
        }
    }
    Some(())
}
