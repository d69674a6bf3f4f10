//! A game with its script. It passes from the desk to the debrief, and changes only in [`Sitting::act`].

use super::script::Script;
use crate::office::Response;
use crate::play::{Game, Mode};
use crate::scenario::NodeId;

#[derive(Clone)]
pub struct Sitting {
    script: Script,
    game: Game,
}

/// All that a player can do to a game.
pub enum Act<'a> {
    /// 0, 1 or 2.
    Choose(usize),
    Respond(Response),
    /// To the last decision. Only in practice.
    GoBack,
    Reflect(NodeId, &'a str),
}

impl Sitting {
    /// `game` is one of `script`'s scenario, at any point of play.
    pub fn new(script: Script, game: Game) -> Self {
        Self { script, game }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn act(&mut self, act: Act) {
        match act {
            Act::Choose(index) => self.game.pick(index),
            Act::Respond(response) => self.game.respond(response),
            Act::GoBack => {
                if let Some(earlier) = self.game.stepped_back().filter(|_| self.game.mode() == Mode::Practice) {
                    self.game = earlier;
                }
            }
            Act::Reflect(node, answer) => self.game.reflect(node, answer),
        }
    }

    /// Another game, in practice, with the luck and the first `moves` of this one.
    pub fn tried_again(&self, moves: usize) -> Self {
        Self::new(self.script.clone(), self.game.rewound(moves))
    }
}
