//! The kinds of simulated player.

use crate::play::effects;
use crate::play::luck::mix;
use crate::play::offer::offered;
use crate::play::step::State;
use crate::scenario::{Category, Choice, Response, Scenario, Scene};

/// How a simulated player chooses among the choices offered. Each looks only at a choice's own
/// effects, as they apply at that moment, and breaks ties at random.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Player {
    /// Any that is offered.
    #[default]
    Random,
    /// The one that leaves the highest satisfaction.
    ClientFirst,
    /// The one that leaves the highest ethics plus environment.
    Principled,
    /// The one that leaves the lowest of the seven scores and satisfaction highest.
    Balanced,
}

/// How a simulated player answers a visitor, whether the visit is random or written.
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
    /// Nobody comes at random. A visit that the story brings is answered at even odds.
    Off,
}

/// Which exhibits with `sets` a simulated player opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Reading {
    /// Each at even odds.
    #[default]
    Random,
    All,
    None,
}

/// Makes the decisions of one game.
pub trait Decider: Copy {
    /// An index into the scene's choices.
    fn choose(&mut self, scenario: &Scenario, scene: &Scene, state: &State) -> usize;

    fn reads(&mut self) -> bool;

    fn respond_to_written(&mut self) -> Response;

    /// Asked wherever a colleague may come, whether or not one does.
    fn respond(&mut self) -> Response;
}

/// A [`Player`] and a [`Manner`], with a random generator that is separate from the game's luck.
#[derive(Clone, Copy)]
pub struct SimulatedPlayer {
    player: Player,
    /// The chance of talking to a visitor, in halves: 0, 1 or 2.
    talks: u32,
    manner: Manner,
    reading: Reading,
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
    #[inline]
    pub fn new(player: Player, manner: Manner, reading: Reading, seed: u64) -> Self {
        let talks = match manner {
            Manner::Talk => 2,
            Manner::Random => 1,
            Manner::Ignore | Manner::Off => 0,
        };
        Self { player, talks, manner, reading, dice: PlayerRng(mix(!seed)) }
    }
}

/// The offered choices that a player likes most: the first `count` of `choices`.
struct BestChoices {
    choices: [usize; 3],
    count: usize,
}

impl Player {
    fn best_choices(self, scenario: &Scenario, scene: &Scene, state: &State) -> BestChoices {
        let mut best = BestChoices { choices: [0; 3], count: 0 };
        let mut top = i16::MIN;
        for index in offered(scenario, scene, state) {
            let value = self.value(scenario, state, &scene.choices[index]);
            if value > top {
                top = value;
                best.count = 0;
            }
            if value == top {
                best.choices[best.count] = index;
                best.count += 1;
            }
        }
        best
    }

    /// How much this player likes the scores that `choice` would leave.
    #[inline(always)]
    fn value(self, scenario: &Scenario, state: &State, choice: &Choice) -> i16 {
        let client = &scenario.client;
        let after = || effects::resolve(scenario, state, &choice.change).scores_after(state);
        match self {
            Self::Random => 0,
            Self::ClientFirst => client.satisfaction(after()),
            Self::Principled => {
                let after = after();
                after[Category::Ethics] + after[Category::Environment]
            }
            Self::Balanced => {
                let after = after();
                let scores = Category::all().map(|category| after[category]);
                scores.fold(client.satisfaction(after), i16::min)
            }
        }
    }
}

impl Decider for SimulatedPlayer {
    #[inline(always)]
    fn choose(&mut self, scenario: &Scenario, scene: &Scene, state: &State) -> usize {
        if self.player == Player::Random && !scene.has_conditional_choices {
            return self.dice.below(3) as usize;
        }
        let best = self.player.best_choices(scenario, scene, state);
        best.choices[self.dice.below(best.count as u32) as usize]
    }

    #[inline]
    fn reads(&mut self) -> bool {
        match self.reading {
            Reading::Random => self.dice.below(2) == 0,
            Reading::All => true,
            Reading::None => false,
        }
    }

    #[inline]
    fn respond_to_written(&mut self) -> Response {
        match self.manner {
            Manner::Talk => Response::Talk,
            Manner::Ignore => Response::Ignore,
            Manner::Random | Manner::Off => Response::ALL[self.dice.below(2) as usize],
        }
    }

    #[inline]
    fn respond(&mut self) -> Response {
        // A choice comes between any two visits, and its draw leaves this bit unused.
        if (self.dice.0 as u32 >> 31) < self.talks { Response::Talk } else { Response::Ignore }
    }
}
