//! Follows a game with random visits by the tests' own rules. The engine supplies only the luck.

use charrette::internal::{make_move, rolls};
use charrette::{Game, GameOptions};

use super::rules::{Move, Way};
use super::story::{Kind, TIME};
use super::{Arrival, Case, SCORES};

impl Case {
    /// `words` must answer every visit before the last of them. One after that is ignored.
    pub fn follow_seeded(&self, seed: u64, words: &[String]) -> Vec<Arrival> {
        let story = &self.story;
        let make = |game: &mut Game, word: &str| {
            assert_eq!(make_move(game, word), Ok(()), "seed {seed}, {words:?}\n{}", story.xml);
        };
        let mut game = Game::new(self.scenario.clone(), GameOptions::seeded(seed).with_office());
        let mut whole_game = game.clone();
        for word in words {
            make(&mut whole_game, word);
        }
        let all_rolls = rolls(&whole_game);
        let all_moves: Vec<_> = words.iter().map(|word| Move::parse(word)).collect();
        let (mut moves, mut rolls) = (&all_moves[..], &all_rolls[..]);
        let (mut state, mut path) = (story.start(), Vec::new());
        loop {
            if let Kind::Scene(scene) = &story.nodes[state.node].kind
                && story.written_visit(&state, scene).is_none()
                && game.visit().is_some()
            {
                make(&mut game, &moves.split_off_first().unwrap_or(&Move::Ignore).word());
                state.scores[TIME] = game.score(SCORES[TIME]).into();
            }
            let mut ways = story.ways(&state);
            let is_spelled =
                |way: &&Way| moves.starts_with(&way.moves) && rolls.starts_with(&way.rolls);
            let whole = ways.iter().find(is_spelled).filter(|_| !story.is_ending(&state));
            let Some(way) = whole.cloned() else {
                // The words stop here, so the player may go on in any way that fits them.
                ways.retain(|way| way.moves.starts_with(moves));
                assert!(!ways.is_empty(), "seed {seed}, {words:?}\n{}", story.xml);
                path.push(Arrival { state, ways });
                return path;
            };
            for one in &way.moves {
                make(&mut game, &one.word());
            }
            (moves, rolls) = (&moves[way.moves.len()..], &rolls[way.rolls.len()..]);
            let next = way.state;
            path.push(Arrival { state, ways: vec![way] });
            state = next;
        }
    }
}
