//! The debrief of a finished game. All of it is computed, so every scenario gets one.

mod causes;
mod odds;
#[cfg(test)]
mod tests;

pub use causes::{Consequence, Luck};
pub use odds::Odds;

use super::budget::Cancel;
use crate::play::{Decision, Entry, Game, ShownLesson, Standing};
use crate::scenario::{Effects, NodeId, Target, Text};

pub struct Debrief {
    pub game: Game,
    pub ending: NodeId,
    /// The scores just before each decision, and then at the ending.
    pub chart: Vec<Standing>,
    pub reviews: Vec<Review>,
    /// An index into `reviews`. None if no decision changed the odds of this ending.
    pub turning_point: Option<usize>,
    pub luck: Vec<Luck>,
    pub consequences: Vec<Consequence>,
    /// The ending's own lessons.
    pub lessons: Vec<ShownLesson>,
}

/// What the debrief says about one decision.
pub struct Review {
    pub decision: Decision,
    /// The choice's effects before clamping, as for the choices not taken.
    pub effects: Effects,
    /// The lessons of the events that came before the next decision.
    pub aftermath: Vec<ShownLesson>,
    /// The odds of this game's ending before the decision, and after it. None for the early
    /// decisions of a very long game.
    pub odds: Option<(Odds, Odds)>,
    pub not_taken: Vec<Road>,
}

/// A choice that was not made.
pub struct Road {
    pub label: Text,
    pub effects: Effects,
    /// What it would have done to satisfaction.
    pub satisfaction: i16,
    /// Endings that it would have left possible, and that the player's choice did not.
    pub opens: Vec<NodeId>,
    /// Endings that the player's choice left possible, and that it would not.
    pub closes: Vec<NodeId>,
    /// Whether those two come from sample games and not from proof.
    pub estimated: bool,
}

/// A target of the client's, beside the score that the game ended on.
pub struct Wish {
    pub target: Target,
    pub score: i16,
    pub met: bool,
}

impl Debrief {
    /// None until the game is over. It takes milliseconds for a story of ordinary size, and at most
    /// a few seconds.
    pub fn of(game: &Game) -> Option<Self> {
        Self::within(game, odds::STATES)
    }

    fn within(game: &Game, states: usize) -> Option<Self> {
        let Some(Entry::Ending(last)) = game.entries().last() else { return None };
        let (scenario, causes) = (game.scenario(), causes::find_causes(game));
        let mut debrief = Self {
            game: game.clone(),
            ending: last.node,
            chart: Vec::new(),
            reviews: Vec::new(),
            turning_point: None,
            luck: causes.luck,
            consequences: causes.consequences,
            lessons: Vec::new(),
        };
        debrief.read_journal(&causes.choice_results);
        let outlooks = odds::outlooks(
            scenario,
            &causes.decision_states,
            last.node,
            states,
            &Cancel::default(),
        );
        for (review, outlooks) in debrief.reviews.iter_mut().rev().zip(outlooks) {
            if review.decision.offer.available().ne(0..3) {
                continue;
            }
            let taken = review.decision.index;
            let (mine, estimated) = (&outlooks[taken], outlooks[taken].odds.estimated);
            let before = Odds {
                share: outlooks.iter().map(|outlook| outlook.odds.share).sum::<f64>() / 3.0,
                estimated,
            };
            review.odds = Some((before, mine.odds));
            for (road, other) in review
                .not_taken
                .iter_mut()
                .zip((0..3).filter(|&index| index != taken).map(|index| &outlooks[index]))
            {
                road.opens = other.endings.difference(&mine.endings).copied().collect();
                road.closes = mine.endings.difference(&other.endings).copied().collect();
                road.estimated = estimated;
            }
        }
        // Rounded to tenths of a percentage point, so that a tie goes to the earlier decision. A
        // change of under one point doesn't count.
        let swing = |review: &Review| {
            review.odds.map_or(0, |(before, after)| {
                ((after.share - before.share).abs() * 1000.0).round() as u32
            })
        };
        let swings =
            debrief.reviews.iter().map(swing).enumerate().filter(|&(_, swing)| swing >= 10);
        debrief.turning_point =
            swings.rev().max_by_key(|&(_, swing)| swing).map(|(index, _)| index);
        Some(debrief)
    }

    fn read_journal(&mut self, choice_results: &[Vec<causes::ChoiceResult>]) {
        let scenario = self.game.scenario();
        for entry in self.game.entries() {
            match (entry, self.reviews.last_mut()) {
                (Entry::Choice(decision), _) => {
                    let choices = scenario
                        .node(decision.scene)
                        .scene()
                        .into_iter()
                        .flat_map(|scene| &scene.choices);
                    let mut effects = Effects::default();
                    let mut not_taken = Vec::new();
                    for (index, (choice, result)) in
                        choices.zip(&choice_results[self.reviews.len()]).enumerate()
                    {
                        if !decision.offer.allows(index) {
                            continue;
                        }
                        if choice.id == decision.id {
                            effects = result.effects;
                            continue;
                        }
                        let satisfaction = scenario.client.satisfaction(result.scores);
                        not_taken.push(Road {
                            label: choice.label.clone(),
                            effects: result.effects,
                            satisfaction: satisfaction - decision.before.satisfaction,
                            opens: Vec::new(),
                            closes: Vec::new(),
                            estimated: false,
                        });
                    }
                    self.chart.push(decision.before);
                    self.reviews.push(Review {
                        decision: decision.clone(),
                        effects,
                        aftermath: Vec::new(),
                        odds: None,
                        not_taken,
                    });
                }
                (Entry::Event(page), Some(review)) => {
                    review.aftermath.extend(page.lessons.iter().cloned())
                }
                (Entry::Event(page) | Entry::Ending(page), _) => {
                    self.lessons.extend(page.lessons.iter().cloned())
                }
                (
                    Entry::Scene(_) | Entry::Roll { .. } | Entry::Fact { .. } | Entry::Visit(_),
                    _,
                ) => {}
            }
        }
        self.chart.push(self.game.standing());
    }

    /// The client's targets, by descending weight.
    pub fn wishes(&self) -> Vec<Wish> {
        let scores = self.game.standing().scores;
        let wish = |&target: &Target| {
            let ((least, most), score) = (target.range(), scores[target.category]);
            Wish { target, score, met: (least..=most).contains(&score) }
        };
        let mut wishes: Vec<_> = self.game.scenario().client.targets.iter().map(wish).collect();
        wishes.sort_by_key(|wish| -wish.target.weight);
        wishes
    }
}
