//! Counters, offers, readings and written visits, through the command line and the public API.

use charrette::{Game, GameOptions};
use serde_json::json;

use crate::support::{charrette, read};

const STAIR: &str = "tests/cases/memory.xml";

fn play(choices: &str, more: &[&str]) -> crate::support::Run {
    let args = ["play", STAIR, "--seed", "1", "--rolls", "hit", "--choices", choices];
    charrette(&[&args, more].concat(), "")
}

fn played(choices: &str, office: &str) -> serde_json::Value {
    play(choices, &["--format", "json", "--office", office]).json()
}

#[test]
fn the_json_gives_counters_the_offer_readings_and_written_visits() {
    let game = played("probe,ask,decide,visit:talk,read:report", "off");
    assert_eq!(game["counters"], json!({"errands": 2, "trust": 2}));
    assert_eq!(game["offered"], json!(["quote", "keep", "replace"]));
    let [.., visit, reading] = &game["steps"].as_array().unwrap()[..] else { panic!() };
    assert_eq!(reading, &json!({"kind": "read", "scene": "board", "exhibit": "report"}));
    let keys = ["scene", "colleague", "written", "response"].map(|key| &visit[key]);
    assert_eq!(json!(keys), json!(["board", "ilse", true, "talk"]));
    assert_eq!(played("probe,ask", "off")["offered"], json!(["decide"]));
}

#[test]
fn a_visit_that_the_script_leaves_open_gets_the_answer_of_the_office_flag() {
    for (office, trust, tipped) in [("off", 1, false), ("ignore", 1, false), ("talk", 2, true)] {
        let game = played("ask,decide", office);
        assert_eq!(game["counters"]["trust"], trust, "{office}");
        assert_eq!(game["flags"].as_array().unwrap().contains(&json!("tipped")), tipped);
    }
    assert_eq!(played("ask,decide,visit:ignore", "talk")["counters"]["trust"], 1);
}

#[test]
fn a_move_that_is_not_possible_is_a_wrong_call_that_says_why() {
    for (choices, cause) in [
        ("probe,ask,price", "doesn't offer `price` in this game; it offers `decide`"),
        ("decide", "doesn't offer `decide`"),
        ("ask,decide,read:report", "`report` is hidden in this game"),
        ("probe,decide,read:report,read:report", "`report` has been read already"),
        ("probe,decide,read:reprot", "you can read `report`"),
        ("visit:talk", "nobody is visiting at `week`"),
        ("visit:chat", "`visit:chat` in `--choices` is not a move"),
    ] {
        let run = play(choices, &[]);
        assert_eq!(run.code, 2, "{choices}");
        assert!(run.err.contains(cause), "{choices}: {}", run.err);
    }
}

#[test]
fn a_player_is_asked_about_a_written_visit_and_sees_a_paper_only_by_reading_it() {
    let args = ["play", STAIR, "--seed", "1", "--rolls", "hit", "--office", "off"];
    let unread = charrette(&args, "1\n1\n1\n3\n1\nq\n");
    for shown in ["Ilse Brandt (Caretaker) leans in", "(Not open to you now.)", "stringer: The"] {
        assert!(unread.out.contains(shown), "{shown}: {}", unread.out);
    }
    assert!(unread.err.contains("Choose 3 (u undoes") && unread.err.contains("(r1 reads, u"));
    assert!(!unread.out.contains("The probe sank"));
    assert!(charrette(&args, "1\n1\n3\n1\nr1\nq\n").out.contains("The probe sank 40 mm."));
}

#[test]
fn going_back_keeps_the_answer_and_the_reading_of_that_arrival() {
    let story = String::from_utf8(read(STAIR)).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("again.xml");
    std::fs::write(
        &file,
        story.replace("id=\"quote\" next=\"winter\"", "id=\"quote\" next=\"week\""),
    )
    .unwrap();
    let args = ["play", file.to_str().unwrap(), "--rolls", "hit", "--format", "json"];
    let game = charrette(&args, "probe\nask\ndecide\n1\nr1\nquote\nu\nq\n").json();
    assert_eq!(game["at"], "board");
    assert_eq!(game["flags"], json!(["asked", "probed", "read-report", "rotten", "tipped"]));
}

#[test]
fn a_program_that_knows_nothing_of_written_visits_plays_past_them() {
    let scenario = std::sync::Arc::new(charrette::load(&read(STAIR)).unwrap());
    let at_the_visit = |options| {
        let mut game = Game::new(scenario.clone(), options);
        game.choose("ask").unwrap();
        game.choose("decide").unwrap();
        assert_eq!(game.visit().map(|visit| visit.colleague()), Some("ilse"));
        game
    };
    let mut game = at_the_visit(GameOptions::seeded(1));
    assert_eq!(Vec::from_iter(game.choices().map(|(id, _)| id)), ["keep", "replace", "prop"]);
    assert!(game.choose("quote").is_err());
    assert!(game.visit().is_some(), "a refusal leaves the game as it was");
    game.choose("replace").unwrap();
    assert!(game.ending().is_some());

    let mut game = at_the_visit(GameOptions::seeded(1).with_office());
    assert_eq!(game.choices().count(), 0);
    assert!(game.choose("replace").is_err());
}
