//! Compares play, `analyze` and the proven warnings with brute force, on small random stories.

mod analyze;
mod brute_force;
mod play;
mod random_story;
mod rules;
mod seeded;
mod story;
mod warnings;

use std::sync::Arc;

use charrette::{Category, Game, GameOptions, Scenario, Witness};
use rules::{Move, State, Way};
use story::Story;

const SCORES: [Category; 3] = [Category::Finance, Category::Ethics, Category::TimeManagement];

struct Case {
    story: Story,
    scenario: Arc<Scenario>,
}

/// The random stories of the first `seeds` that have no errors, which is most of them.
fn cases(seeds: u64) -> impl Iterator<Item = Case> {
    let seeds = std::env::var("CHARRETTE_STORIES").map_or(seeds, |more| more.parse().unwrap());
    (0..seeds).map(random_story::random_story).filter_map(|story| {
        Some(Case { scenario: charrette::load(story.xml.as_bytes()).ok()?.into(), story })
    })
}

/// An arrival at a node, with the ways through it that agree with a witness. There is only one,
/// unless the witness stops there.
struct Arrival {
    state: State,
    ways: Vec<Way>,
}

impl Case {
    /// Plays a witness in the engine. Every answer to a visit must be spelled out.
    fn replay(&self, witness: &Witness) -> Game {
        let mut options = GameOptions::default();
        options.rolls = witness.rolls.clone();
        let mut game = Game::new(self.scenario.clone(), options);
        for word in &witness.choices {
            let made = charrette::internal::make_move(&mut game, word);
            assert_eq!(made, Ok(()), "{witness:?}\n{}", self.story.xml);
        }
        game
    }

    /// Plays a witness by the tests' own rules.
    fn follow(&self, witness: &Witness) -> Vec<Arrival> {
        let mut moves: Vec<_> = witness.choices.iter().map(|word| Move::parse(word)).collect();
        // The order of reading makes no difference.
        for readings in moves.chunk_by_mut(|a, b| matches!((a, b), (Move::Read(_), Move::Read(_))))
        {
            readings.sort();
        }
        let (mut moves, mut rolls) = (&moves[..], &witness.rolls[..]);
        let (mut state, mut path) = (self.story.start(), Vec::new());
        loop {
            let mut ways = self.story.ways(&state);
            let is_spelled =
                |way: &&Way| moves.starts_with(&way.moves) && rolls.starts_with(&way.rolls);
            let whole = ways.iter().find(is_spelled).filter(|_| !self.story.is_ending(&state));
            let Some(way) = whole.cloned() else {
                ways.retain(|way| way.moves.starts_with(moves) && way.rolls.starts_with(rolls));
                assert!(!ways.is_empty(), "{witness:?}\n{}", self.story.xml);
                path.push(Arrival { state, ways });
                return path;
            };
            (moves, rolls) = (&moves[way.moves.len()..], &rolls[way.rolls.len()..]);
            let next = way.state;
            path.push(Arrival { state, ways: vec![way] });
            state = next;
        }
    }
}

#[test]
fn the_random_stories_use_every_part_of_the_format_that_decides_play() {
    let stories: Vec<_> = cases(150).map(|case| case.story.xml).collect();
    for part in [
        "<counter",
        "raises=",
        "lowers=",
        "c0 at-least",
        "not (",
        "and (",
        "<choice if=",
        " id='e'",
        "<effects if=",
        "title='X' sets=",
        "<visit if=",
        "<talk sets=",
        "visits='no'",
        "visits='yes'",
        "kind='facts'",
        "<tracks",
        "chance=",
    ] {
        assert!(stories.iter().filter(|xml| xml.contains(part)).count() >= 5, "{part}");
    }
}
