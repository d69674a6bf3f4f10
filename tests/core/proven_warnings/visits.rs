//! What only colleagues' random visits can bring about.

use serde_json::json;

use super::{assert_proven, choice, plain, play_printed_command, proven, scene_with, with_end};
use crate::support::{charrette, scene};

/// Four scenes that move no score, and then `last`. Three of them may have a visit.
fn after_three_visits(last: &str) -> String {
    let scenes = [("s0", "s1"), ("s1", "s2"), ("s2", "s3"), ("s3", "last")];
    with_end(&(scenes.map(|(id, next)| scene(id, next)).concat() + last))
}

#[test]
fn a_text_that_takes_the_best_visit_each_time_is_no_fault() {
    let liked = |bound: u8| {
        let text = format!("<text if='office-relations at-least {bound}'>Liked.</text>");
        after_three_visits(&format!("<event id='last' next='end'>{text}</event>"))
    };
    assert_proven(&liked(65), &[]);
    assert_proven(&liked(66), &["no game arrives with more than 65"]);
}

#[test]
fn a_note_says_how_near_the_games_came() {
    // Any edition's visit may take 5, but this edition's takes 4 at the most.
    let text = "<text if='office-relations below 41'>Shunned.</text>";
    let third = scene_with("s2", "", &[text, &plain("abc", "end")]);
    let file = with_end(&(scene("s0", "s1") + &scene("s1", "s2") + &third));
    assert_proven(&file, &["without colleagues' visits no game shows this text"]);
    assert_proven(&file, &["missed by 2 points"]);
}

#[test]
fn an_assumption_that_visits_break_has_a_seeded_game_that_replays() {
    let file = after_three_visits(
        "<fork id='last'><route chance='30' to='calm'/><route to='end'/></fork>\
         <ending id='calm' title='Calm' assumes='time-management at-least 40'><text>T</text></ending>",
    );
    assert_proven(&file, &["with colleagues' visits a player can arrive"]);
    let game = play_printed_command(&file);
    assert_eq!(game["ending"], "calm");
    assert!(game["scores"]["time-management"].as_u64().unwrap() < 40, "{game}");

    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, &file).unwrap();
    let report = charrette(&["lint", path.path().to_str().unwrap(), "--format", "json"], "").json();
    let mut faults = report["diagnostics"].as_array().unwrap().iter();
    let fault = faults.find(|fault| fault["code"] == "broken-assumption").unwrap();
    let witness = &fault["visit-witness"];
    assert_eq!((fault.get("witness"), &witness["office"]), (None, &json!(1)));
    assert_eq!(witness["seed"], game["seed"]);
    let answers =
        witness["choices"].as_array().unwrap().iter().filter(|word| *word == "visit:talk");
    assert_eq!(answers.count(), 3);
}

#[test]
fn a_fault_that_needs_no_visit_has_a_witness_without_any() {
    let late = choice("c", "last", "", "<effects time-management='-1'/>");
    let second = scene_with("s1", "", &[&plain("ab", "last"), &late]);
    let last =
        "<event id='last' next='end' assumes='time-management at-least 50'><text>T</text></event>";
    let found = proven(&with_end(&(scene("s0", "s1") + &second + last)));
    assert_eq!(found[0].witness().unwrap().choices[1], "c");
    assert_eq!(charrette::internal::visit_witness(&found[0]), None);
}

#[test]
fn a_trap_that_visits_lead_to_has_a_seeded_game_that_replays() {
    let leave = choice("c", "end", "if='office-relations at-least 44'", "");
    let file =
        after_three_visits(&scene_with("last", "visits='no'", &[&plain("ab", "last"), &leave]));
    assert_proven(&file, &["after colleagues' visits, a player can be stuck at `last`"]);
    assert_eq!(play_printed_command(&file)["offered"], json!(["a", "b"]));
}

#[test]
fn a_loop_that_only_a_visit_can_end_is_a_note() {
    let leave = choice("c", "end", "if='office-relations at-least 55'", "");
    let file = with_end(&scene_with("s0", "", &[&plain("ab", "s0"), &leave]));
    assert_proven(&file, &["with the office off a player can be stuck for ever at `s0`"]);
}
