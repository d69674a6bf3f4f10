//! A game in a few words, for a list of saved games or a hand-in. It holds no score.

use serde::Serialize;

use crate::classroom::career::ending_title;
use crate::play::{Entry, Game, Mode};
use crate::scenario::Text;

#[derive(Clone, Debug, Serialize)]
pub struct GameSummary {
    pub scenario_id: Text,
    pub scenario_title: Text,
    pub mode: Mode,
    pub seed: u64,
    /// The ending's title, once the game is over.
    pub ending: Option<Text>,
    /// The id of the scene where the game waits, until it is over.
    pub scene_id: Option<Text>,
    pub decisions: usize,
    pub questions: usize,
    pub unanswered: usize,
}

impl GameSummary {
    pub fn of(game: &Game) -> Self {
        let choices = game.entries().iter().filter(|entry| matches!(entry, Entry::Choice(_)));
        Self {
            scenario_id: game.scenario().id.clone(),
            scenario_title: game.scenario().title.clone(),
            mode: game.mode(),
            seed: game.seed(),
            ending: ending_title(game).map(Text::from),
            scene_id: game.at().map(Text::from),
            decisions: choices.count(),
            questions: game.questions().len(),
            unanswered: game.unanswered(),
        }
    }

    pub fn progress(&self) -> String {
        match &self.ending {
            Some(title) => format!("Ended at “{title}”"),
            None => format!("At decision {}", self.decisions + 1),
        }
    }

    /// What an instructor may expect of this game as a hand-in, and won't find.
    pub fn missing_from_hand_in(&self) -> Option<String> {
        if self.ending.is_none() {
            return Some("This game is not finished, and the file will say so.".into());
        }
        match (self.unanswered, self.questions) {
            (0, _) => None,
            (1, 1) => Some("Its question has no answer yet. The debrief asks it.".into()),
            (blank, all) => {
                Some(format!("Unanswered: {blank} of its {all} questions. The debrief asks them."))
            }
        }
    }
}
