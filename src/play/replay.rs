//! A game is replayed, never patched.

use std::sync::Arc;

use super::{Entry, Game, GameOptions, Mode};
use crate::diagnostic::Witness;
use crate::office::Response;
use crate::scenario::{Scenario, Text};

/// One thing that the player decided.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Choice { scene: Text, choice: Text },
    Visit(Response),
}

impl Game {
    pub(crate) fn moves(&self) -> Vec<Move> {
        let decided = |entry: &Entry| match entry {
            Entry::Choice(made) => Some(Move::Choice {
                scene: self.scenario().node(made.scene).id.clone(),
                choice: made.id.clone(),
            }),
            Entry::Visit(visit) => visit.answer.as_ref().map(|answer| Move::Visit(answer.response)),
            _ => None,
        };
        self.entries().iter().filter_map(decided).collect()
    }

    /// Makes a move if it fits where play stands, and says whether it did.
    pub(crate) fn make(&mut self, decided: &Move) -> bool {
        match decided {
            Move::Choice { scene, choice } => {
                self.at() == Some(scene) && self.choose(choice).is_ok()
            }
            Move::Visit(response) => {
                let waiting = self.visit().is_some();
                self.respond(*response);
                waiting
            }
        }
    }

    /// The game as it stood before the last choice, if there was one.
    pub(crate) fn stepped_back(&self) -> Option<Self> {
        Some(self.rewound(
            self.moves().iter().rposition(|decided| matches!(decided, Move::Choice { .. }))?,
        ))
    }

    /// The same game, with the same luck, after only its first `moves`. Going back makes it practice.
    pub(crate) fn rewound(&self, moves: usize) -> Self {
        replay(
            self.scenario().clone(),
            GameOptions { mode: Mode::Practice, ..self.options().clone() },
            self.moves().iter().take(moves),
        )
    }
}

/// Plays the longest prefix of `moves` that fits.
pub fn replay<'a>(
    scenario: Arc<Scenario>,
    options: GameOptions,
    moves: impl IntoIterator<Item = &'a Move>,
) -> Game {
    let mut game = Game::new(scenario, options);
    moves.into_iter().all(|decided| game.make(decided));
    game
}

/// The same decisions in an edited story, as far as they still fit.
pub fn carry_over(game: &Game, scenario: Arc<Scenario>) -> Game {
    replay(scenario, game.options().clone(), &game.moves())
}

pub fn follow_witness(scenario: Arc<Scenario>, witness: &Witness) -> Game {
    let mut game =
        Game::new(scenario, GameOptions { rolls: witness.rolls.clone(), ..GameOptions::default() });
    witness.choices.iter().all(|id| game.choose(id).is_ok());
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    const ROOF: &str = include_str!("../../tests/cases/roof-terrace.xml");

    fn roof(text: &str) -> Arc<Scenario> {
        crate::load(text.as_bytes()).unwrap().into()
    }

    #[test]
    fn after_an_edit_a_game_stays_as_far_as_its_decisions_fit() {
        let witness = Witness {
            choices: ["precedent", "halt", "phase"].map(String::from).into(),
            rolls: vec![false],
        };
        let game = follow_witness(roof(ROOF), &witness);
        assert_eq!(
            carry_over(&game, roof(&ROOF.replace("Dana", "Dina"))).ending(),
            Some("retained")
        );
        assert_eq!(
            carry_over(&game, roof(&ROOF.replace("id=\"halt\"", "id=\"stop\""))).at(),
            Some("sag")
        );
        assert_eq!(game.rewound(2).at(), Some("joists"));
    }
}
