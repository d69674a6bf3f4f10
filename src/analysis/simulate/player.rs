//! The kinds of player that stand in for a student.

use crate::office::Response;
use crate::play::luck::{Dice, Stream};
use crate::scenario::{Category, Client, Scene, Scores};

/// How a simulated player chooses. Each looks only at the choice's own effects, and breaks ties at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Any of the three.
    #[default]
    Random,
    /// The one that leaves the highest satisfaction.
    ClientFirst,
    /// The one that leaves the highest ethics plus environment.
    Principled,
    /// The one that leaves the lowest of the seven scores and satisfaction highest.
    Balanced,
}

/// How a simulated player answers a colleague.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Manner {
    /// Talks or ignores, at even odds.
    #[default]
    Random,
    /// Always talks.
    Talk,
    /// Always keeps working.
    Ignore,
    /// Nobody comes.
    Off,
}

/// Makes the decisions of one game.
pub trait Decider {
    /// 0, 1 or 2.
    fn choose(&mut self, client: &Client, scene: &Scene, scores: Scores) -> usize;

    fn respond(&mut self) -> Response;
}

/// A [`Player`] with a [`Manner`], and dice of their own that leave the game's luck alone.
pub struct StandIn {
    player: Player,
    manner: Manner,
    dice: Dice,
}

impl StandIn {
    pub fn new(player: Player, manner: Manner, seed: u64) -> Self {
        Self { player, manner, dice: Dice::new(seed, Stream::Whims, 0, 0) }
    }

    fn best(&mut self, scene: &Scene, scores: Scores, worth: impl Fn(Scores) -> i16) -> usize {
        let worths = scene.choices.each_ref().map(|choice| worth(scores.after(choice.change.effects)));
        let top = worths[0].max(worths[1]).max(worths[2]);
        let [first, second, third] = worths.map(|worth| u32::from(worth == top));
        let draw = self.dice.below(first + second + third);
        usize::from(draw >= first) + usize::from(draw >= first + second)
    }
}

impl Decider for StandIn {
    #[inline(always)]
    fn choose(&mut self, client: &Client, scene: &Scene, scores: Scores) -> usize {
        match self.player {
            Player::Random => self.dice.below(3) as usize,
            Player::ClientFirst => self.best(scene, scores, |after| client.satisfaction(after)),
            Player::Principled => {
                self.best(scene, scores, |after| after[Category::Ethics] + after[Category::Environment])
            }
            Player::Balanced => self.best(scene, scores, |after| {
                Category::all().map(|category| after[category]).fold(client.satisfaction(after), i16::min)
            }),
        }
    }

    #[inline]
    fn respond(&mut self) -> Response {
        let talks = match self.manner {
            Manner::Random => self.dice.below(2) == 0,
            manner => manner == Manner::Talk,
        };
        if talks { Response::Talk } else { Response::Ignore }
    }
}
