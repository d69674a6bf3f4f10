use serde_json::{Value, json};

use super::record::{self, Cover, Record};
use super::{Grader, Row, Status, Student, Version};
use crate::play::script::ScriptMove;
use crate::play::{Entry, Game, GameOptions};

fn words(list: &Value) -> Vec<&str> {
    list.as_array().unwrap().iter().map(|word| word.as_str().unwrap()).collect()
}

/// The first seed with which these moves meet these rolls.
fn seed_for(story: &Version, moves: &[ScriptMove], rolls: &[&str]) -> u64 {
    let gives_rolls = |&seed: &u64| {
        let mut game = Game::new(story.clone(), GameOptions::seeded(seed));
        let is_possible = moves.iter().all(|&step| game.make(step).is_ok());
        let rolled = game.entries().iter().filter_map(|entry| match entry {
            Entry::Roll { hit, .. } => Some(if *hit { "hit" } else { "miss" }),
            _ => None,
        });
        is_possible && rolled.eq(rolls.iter().copied())
    };
    (0..200).find(gives_rolls).unwrap()
}

#[test]
fn each_worked_game_is_saved_graded_and_resumed_at_every_point() {
    let story: Version =
        crate::load(include_bytes!("../../tests/cases/memory.xml")).unwrap().into();
    let cases: Value = serde_json::from_str(include_str!("../../tests/cases/memory.json")).unwrap();
    let grader = Grader::new([story.clone()]).unwrap();
    let student = Student { name: "Ana".into(), id: "1".into() };
    let cover = Cover { student, attempt: 1, earlier_games: None, path: None };
    let mut loaded = Vec::new();
    for case in cases["games"].as_array().unwrap() {
        let script = words(&case["choices"]);
        let moves: Vec<_> = script.iter().map(|word| ScriptMove::parse(word).unwrap()).collect();
        let seed = seed_for(&story, &moves, &words(&case["rolls"]));
        let mut game = Game::new(story.clone(), GameOptions::seeded(seed));
        let mut stored = Value::Null;
        for made in 0..=moves.len() {
            let (bytes, so_far) = (record::write(&game, &cover), &script[..made]);
            stored = serde_json::from_slice(&bytes).unwrap();
            let format = if so_far.iter().any(|word| word.contains(':')) { 2 } else { 1 };
            assert_eq!(stored["format"], json!(format), "{so_far:?}");

            let row = Row::grade("a.json".into(), &bytes, |_| Some(&grader));
            let status = if made == moves.len() { Status::Complete } else { Status::Unfinished };
            assert_eq!(row.status, status, "{so_far:?}: {}", row.note);

            game = Record::read(&bytes).unwrap().resume_among(&mut loaded).unwrap();
            assert!(record::write(&game, &cover) == bytes, "{so_far:?}");
            if let Some(&step) = moves.get(made) {
                game.make(step).unwrap();
            }
        }
        for key in ["shown", "ending", "scores", "satisfaction", "flags", "counters"] {
            assert_eq!(stored[key], case[key], "{script:?}: {key}");
        }
    }
}
