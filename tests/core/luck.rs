//! Luck is pinned: these results hold in every release.

use charrette::{Game, GameOptions};

use crate::support::{ending, scene, story};

/// Seed, fork, earlier arrivals, and the first three rolls, as in `docs/luck.md`.
const VECTORS: [(u64, &str, usize, [u8; 3]); 5] = [
    (0, "inspection", 0, [45, 63, 29]),
    (7, "inspection", 0, [73, 56, 26]),
    (7, "inspection", 1, [97, 11, 28]),
    (7, "café", 0, [57, 59, 56]),
    (9007199254740991, "door", 2, [31, 9, 49]),
];

/// Whether the roll numbered `nth` hits, on an arrival whose other rolls are all made to miss.
fn hits(seed: u64, fork: &str, earlier_arrivals: usize, nth: usize, chance: u8) -> bool {
    let routes = "<route if='armed' chance='50' to='end'/>".repeat(nth);
    let nodes = format!(
        "{}<fork id='{fork}'>{routes}<route if='armed' chance='{chance}' to='end'/><route to='s0'/></fork>{}",
        scene("s0", fork).replace("id='b'", "id='b' sets='armed'"),
        ending("end")
    );
    let mut options = GameOptions::seeded(seed);
    options.rolls = vec![false; nth];
    let mut game = Game::new(charrette::load(story(&nodes).as_bytes()).unwrap(), options);
    // These arrivals make no roll, and still count.
    (0..earlier_arrivals).for_each(|_| game.choose("a").unwrap());
    game.choose("b").unwrap();
    game.ending().is_some()
}

#[test]
fn a_roll_hits_exactly_when_the_documented_number_is_below_the_chance() {
    for (seed, fork, earlier_arrivals, rolls) in VECTORS {
        for (nth, roll) in rolls.into_iter().enumerate() {
            for chance in 1..=99 {
                assert_eq!(
                    hits(seed, fork, earlier_arrivals, nth, chance),
                    roll < chance,
                    "{seed} {fork} {nth} {chance}"
                );
            }
        }
    }
}

#[test]
fn a_chance_of_30_hits_in_about_30_games_of_100() {
    let count = (0..2000).filter(|&seed| hits(seed, "door", 0, 0, 30)).count();
    // The standard deviation is 20.
    assert!((520..=680).contains(&count), "{count}");
}
