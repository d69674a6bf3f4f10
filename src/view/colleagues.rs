//! How the colleagues regard the player.

use serde::Serialize;

use super::people::PersonView;
use crate::office::Regard;
use crate::play::Game;
use crate::scenario::Text;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ColleagueView {
    pub person: PersonView,
    /// Such as "An ally".
    pub regard: &'static str,
    pub feeling: Feeling,
    pub owes_favour: bool,
    /// Their opinion in a sentence or two, for when the game is over.
    pub opinion: Text,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Feeling {
    Good,
    Neutral,
    Bad,
}

impl ColleagueView {
    /// Empty with the office off.
    pub(super) fn all(game: &Game) -> Vec<Self> {
        let mut views = Vec::new();
        for opinion in game.regards() {
            let (regard, feeling) = match opinion.regard {
                Regard::Ally => ("An ally", Feeling::Good),
                Regard::Warm => ("Warm", Feeling::Good),
                Regard::Stranger => ("A stranger", Feeling::Neutral),
                Regard::Cool => ("Cool", Feeling::Bad),
                Regard::Offended => ("Offended", Feeling::Bad),
            };
            views.push(Self {
                person: PersonView::of(&opinion.colleague.person),
                regard,
                feeling,
                owes_favour: opinion.owes_favour,
                opinion: opinion.text,
            });
        }
        views
    }

    /// Such as "An ally · Owes you a favour".
    pub fn in_words(&self) -> String {
        let favour = if self.owes_favour { " · Owes you a favour" } else { "" };
        format!("{}{favour}", self.regard)
    }
}
