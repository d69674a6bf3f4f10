//! A game with its script and its save. It passes from the desk to the debrief, and changes only in [`Sitting::act`].

use super::script::Script;
use super::widgets::text::sentence;
use crate::host::saves::{SaveOutcome, Slot};
use crate::office::Response;
use crate::play::{Game, Mode};
use crate::scenario::NodeId;

#[derive(Clone)]
pub struct Sitting {
    script: Script,
    game: Game,
    slot: Slot,
    /// Whether words have been typed since the last save. A save for each key would slow the typing.
    typed: bool,
    /// Why the last save failed.
    failure: Option<String>,
    news: Option<News>,
}

/// All that a player can do to a game.
pub enum Act<'a> {
    /// 0, 1 or 2.
    Choose(usize),
    Respond(Response),
    /// To the last decision. Only in practice, and before the ending, since a result stands.
    GoBack,
    Reflect(NodeId, &'a str),
}

/// What the player should be told of their save.
#[derive(Clone)]
pub enum News {
    Trouble(String),
    SavedAgain,
}

impl Sitting {
    /// `game` is at any point of play.
    pub fn new(game: Game, slot: Slot) -> Self {
        let script = Script {
            scenario: game.scenario().clone(),
            path: slot.scenario_file().map(Into::into),
        };
        Self { script, game, slot, typed: false, failure: None, news: None }
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn attempt(&self) -> u32 {
        self.slot.cover.attempt
    }

    pub fn act(&mut self, act: Act) {
        match act {
            Act::Choose(index) => self.game.pick(index),
            Act::Respond(response) => self.game.respond(response),
            Act::GoBack => {
                let Some(earlier) = self.earlier().filter(|_| self.game.ending().is_none()) else {
                    return;
                };
                self.game = earlier;
                if self.slot.file().is_none() {
                    return;
                }
            }
            Act::Reflect(node, answer) => {
                self.typed = true;
                return self.game.reflect(node, answer);
            }
        }
        self.save();
    }

    /// Another game, in practice, with the luck and the first `moves` of this one.
    pub fn tried_again(&self, moves: usize) -> Self {
        self.branch(self.game.rewound(moves))
    }

    /// Another game, at the last decision of this one. Only in practice.
    pub fn stepped_back(&self) -> Option<Self> {
        Some(self.branch(self.earlier()?))
    }

    fn earlier(&self) -> Option<Game> {
        self.game.stepped_back().filter(|_| self.game.mode() == Mode::Practice)
    }

    /// It is first saved at its first decision.
    fn branch(&self, game: Game) -> Self {
        Self::new(game, self.slot.next())
    }

    pub fn has_unsaved_words(&self) -> bool {
        self.typed
    }

    /// Saves what is not yet saved.
    pub fn catch_up(&mut self) {
        if self.typed || self.failure.is_some() {
            self.save();
        }
    }

    /// Why the game is not saved as it stands.
    pub fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    pub fn take_news(&mut self) -> Option<News> {
        self.news.take()
    }

    fn save(&mut self) {
        let saved = self.slot.save(&self.game).map_err(|error| sentence(&error.to_string()));
        match (&saved, &self.failure) {
            (Ok(SaveOutcome::NewAttempt), _) => {
                let attempt = self.attempt();
                let told = format!(
                    "Another window has played this game on. Both are kept: this is attempt {attempt}."
                );
                self.news = Some(News::Trouble(told));
            }
            (Ok(SaveOutcome::InPlace), Some(_)) => self.news = Some(News::SavedAgain),
            (Err(reason), None) => {
                self.news =
                    Some(News::Trouble(format!("{reason} Play on: each decision tries again.")));
            }
            _ => {}
        }
        (self.typed, self.failure) = (false, saved.err());
    }
}
