//! The kinds of simulated player.

use crate::office::Response;
use crate::play::luck::mix;
use crate::scenario::{Category, Client, Effects, Scores};

/// How a simulated player chooses. Each looks only at the choice's own effects, and breaks ties at
/// random.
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
pub trait Decider: Copy {
    /// 0, 1 or 2.
    fn choose(&mut self, client: &Client, choices: &[Effects; 3], scores: Scores) -> usize;

    /// Asked wherever a colleague may come, whether or not one does.
    fn respond(&mut self) -> Response;
}

/// A [`Player`] and a [`Manner`], with a random generator that is separate from the game's luck.
#[derive(Clone, Copy)]
pub struct SimulatedPlayer {
    player: Player,
    /// The chance of talking to a visitor, in halves: 0, 1 or 2.
    talks: u32,
    dice: PlayerRng,
}

/// A linear congruential generator. Its top bits are random enough, and it is much faster than the
/// hash that a game uses.
#[derive(Clone, Copy)]
struct PlayerRng(u64);

impl PlayerRng {
    #[inline]
    fn below(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_mul(0xD134_2543_DE82_EF95).wrapping_add(1);
        (((self.0 >> 32) * u64::from(sides)) >> 32) as u32
    }
}

impl SimulatedPlayer {
    pub fn new(player: Player, manner: Manner, seed: u64) -> Self {
        let talks = match manner {
            Manner::Talk => 2,
            Manner::Random => 1,
            Manner::Ignore | Manner::Off => 0,
        };
        Self { player, talks, dice: PlayerRng(mix(!seed)) }
    }
}

impl Player {
    /// For each choice, 1 if it is among the best for this player, and otherwise 0.
    #[inline(never)]
    fn best_choices(self, client: &Client, choices: &[Effects; 3], scores: Scores) -> [u32; 3] {
        let values = choices.map(|effects| {
            let after = scores.after(effects);
            match self {
                Self::Random => 0,
                Self::ClientFirst => client.satisfaction(after),
                Self::Principled => after[Category::Ethics] + after[Category::Environment],
                Self::Balanced => Category::all()
                    .map(|category| after[category])
                    .fold(client.satisfaction(after), i16::min),
            }
        });
        let top = values[0].max(values[1]).max(values[2]);
        values.map(|value| u32::from(value == top))
    }
}

impl Decider for SimulatedPlayer {
    #[inline(always)]
    fn choose(&mut self, client: &Client, choices: &[Effects; 3], scores: Scores) -> usize {
        if self.player == Player::Random {
            return self.dice.below(3) as usize;
        }
        // The other players cost far more than this branch, so optimise for the random one.
        std::hint::cold_path();
        let [first, second, third] = self.player.best_choices(client, choices, scores);
        let draw = self.dice.below(first + second + third);
        usize::from(draw >= first) + usize::from(draw >= first + second)
    }

    #[inline]
    fn respond(&mut self) -> Response {
        // A choice comes between any two visits, and its draw leaves this bit unused.
        if (self.dice.0 as u32 >> 31) < self.talks { Response::Talk } else { Response::Ignore }
    }
}
