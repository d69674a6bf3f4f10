//! `play --save` and `--resume`.

use serde_json::{Value, json};

use super::{ROOF, Room, edited};
use crate::support::read;

#[test]
fn a_record_is_the_json_of_play_and_more() {
    let room = Room::new();
    let words = "play @roof.xml --seed 7 --office talk --assessed --format json --save @a.json --student Inês --student-id 007";
    let game = room.ok(words, "survey\nphase\n  The truth.  \n").json();
    let mut record = room.json("a.json");
    let keys = record.as_object_mut().unwrap();
    for (key, value) in game.as_object().unwrap() {
        assert_eq!(keys.remove(key).as_ref(), Some(value), "{key}");
    }
    assert_eq!(keys.remove("fingerprint").unwrap().as_str().unwrap().len(), 64);
    let question = "What did you owe Dana here, and what did you owe her guests?";
    let rest = json!({
        "format": 1, "student": "Inês", "student-id": "007", "mode": "assessed", "attempt": 1, "source": ROOF,
        "reflections": [{"node": "joists", "question": question, "answer": "The truth."}],
    });
    assert_eq!(record, rest);
}

#[test]
fn a_game_played_one_answer_at_a_time_is_the_same_game() {
    let room = Room::new();
    for seed in 0..3 {
        let begin = format!("play the-substitution --seed {seed} --save");
        let answers = Vec::from_iter((0..40).map(|turn| ["1\n", "2\n", "2\n"][(turn + seed) % 3]));
        room.ok(&format!("{begin} @whole-{seed}.json"), &answers.concat());
        let file = format!("parts-{seed}.json");
        room.ok(&format!("{begin} @{file}"), "");
        let whole = room.text(&format!("whole-{seed}.json"));
        assert!(whole.contains("\"kind\": \"visit\"") && whole.contains("\"answer\""));
        let same = answers.iter().any(|answer| {
            room.ok(&format!("play --resume @{file}"), answer);
            room.text(&file) == whole
        });
        assert!(same, "seed {seed}");
    }
}

#[test]
fn a_game_goes_on_after_its_scenario_was_edited_or_deleted() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 7, "precedent");
    let whole =
        room.ok("play @roof.xml --seed 7 --choices precedent,halt,phase --format json", "").json();
    let rest = "--resume @a.json --choices halt,phase --format json";
    room.put("roof.xml", edited(ROOF, "id=\"halt\"", "id=\"stop\"").replace("Dana", "Dina"));
    assert_eq!(room.ok(&format!("play {rest}"), "").json(), whole);
    assert_eq!(room.ok(&format!("play @roof.xml {rest}"), "").json(), whole);
    std::fs::remove_file(room.path("roof.xml")).unwrap();
    assert_eq!(room.ok(&format!("play {rest}"), "").json(), whole);
    assert_eq!(whole["ending"], "retained");
}

#[test]
fn a_scenario_in_any_encoding_resumes() {
    let room = Room::new();
    for name in ["windows-1252", "utf-16", "byte-order-mark", "crlf-wrapped-text"] {
        room.put("story.xml", read(&format!("tests/cases/inputs/{name}.xml")));
        let game = room
            .ok(&format!("play @story.xml --choices check --format json --save @{name}.json"), "")
            .json();
        assert_eq!(room.opened(&format!("{name}.json")), game);
    }
}

#[test]
fn the_seed_and_the_office_of_the_record_win() {
    let room = Room::new();
    room.ok("play @roof.xml --seed 7 --choices= --save @off.json", "");
    room.ok("play @roof.xml --seed 7 --choices= --office talk --save @on.json", "");
    let go_on = |words| {
        room.ok(&format!("play --seed 8 --choices survey --format json --resume {words}"), "")
            .json()
    };
    let (off, on) = (go_on("@off.json --office talk"), go_on("@on.json --office off"));
    assert_eq!(
        [&off["seed"], &off["office"], &on["seed"], &on["office"]],
        [&json!(7), &Value::Null, &json!(7), &json!(1)]
    );
}

#[test]
fn a_visit_that_was_not_answered_comes_again() {
    let room = Room::new();
    let stops_at_visit = |seed: &u64| {
        let run = room.ok(&format!("play @roof.xml --seed {seed} --save @{seed}.json"), "survey\n");
        run.err.contains("1 to talk")
    };
    let seed = (0..).find(stops_at_visit).unwrap();
    let file = format!("{seed}.json");
    assert_eq!(room.json(&file)["steps"].as_array().unwrap().len(), 1);
    assert!(!room.json(&file)["shown"].to_string().contains("two pages long"));
    assert_eq!(room.grade(&format!("@roof.xml @{file}")).0[0]["status"], "unfinished");
    room.ok(&format!("play --resume @{file}"), "talk\n");
    assert_eq!(room.json(&file)["steps"][1]["response"], "talk");
}

#[test]
fn choices_leave_a_resumed_record_alone_unless_it_is_saved() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 7, "survey");
    let before = room.text("a.json");
    room.ok("play --resume @a.json --choices sign", "");
    room.refuses("play --resume @a.json --choices sign --student Bo", 2, "add `--save FILE`");
    room.ok("play --resume @a.json --choices phase --save @b.json --student-id 2", "");
    assert_eq!(room.text("a.json"), before);
    let copy = room.json("b.json");
    assert_eq!(
        [&copy["student"], &copy["student-id"], &copy["ending"]],
        ["Ana", "2", "signed-off"]
    );
}

#[test]
fn a_new_game_replaces_an_earlier_one_only_once_it_is_begun() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 7, "survey,phase");
    let before = room.text("a.json");
    assert!(room.ok("play @roof.xml --save @a.json", "q\n").err.contains("holds an earlier game"));
    assert_eq!(room.text("a.json"), before);
    room.ok("play @roof.xml --office off --save @a.json", "survey\n");
    assert_eq!(
        [&room.json("a.json")["attempt"], &room.json("a.json")["at"]],
        [&json!(2), &json!("joists")]
    );
}

#[test]
fn a_damaged_or_newer_record_is_explained_and_left_untouched() {
    let room = Room::new();
    room.hand_in("good.json", ("Ana", "1"), 7, "survey");
    let newer_story = edited(ROOF, "format=\"1\"", "format=\"2\"");
    let changes = [
        ("/format", json!(3), "from a newer Charrette"),
        ("/office", json!(99), "from a newer Charrette"),
        ("/source", json!(newer_story), "from a newer Charrette"),
        ("/source", json!("<scenario"), "the story that it holds has errors"),
        ("/format", json!("1"), "`format` should be a whole number"),
        ("/seed", json!(-1), "`seed` should be a whole number"),
        ("/mode", json!("exam"), "`mode` should be `practice` or `assessed`"),
        ("/steps/0/choice", json!("flee"), "its move 1 has no place"),
        ("/steps/0/kind", json!("choise"), "its step 1 is of no known kind"),
        ("/reflections", json!([{"node": "sag", "answer": "No."}]), "which was not asked"),
    ];
    for (place, value, cause) in changes {
        room.alter("good.json", "bad.json", |record| *record.pointer_mut(place).unwrap() = value);
        let before = room.text("bad.json");
        room.refuses("play --resume @bad.json", 1, cause);
        assert_eq!(room.text("bad.json"), before);
    }
    room.put("short.json", &room.text("good.json")[..300]);
    room.refuses("play --resume @short.json", 1, "cut short");
    room.refuses("play --resume @roof.xml", 1, "is not a record");
}

#[test]
fn a_wrong_call_writes_nothing() {
    let room = Room::new();
    room.hand_in("a.json", ("Ana", "1"), 7, "survey,phase");
    room.alter("a.json", "newer.json", |record| record["format"] = json!(3));
    let files = || ["a.json", "newer.json", "roof.xml"].map(|name| room.text(name));
    let before = files();
    room.refuses("play @roof.xml --choices precedent --rolls hit --save @a.json", 2, "--rolls");
    room.refuses("play @roof.xml --choices survey,flee --save @a.json", 2, "no choice `flee`");
    room.refuses("play @roof.xml --student Ana", 2, "--save");
    room.refuses("play @roof.xml --choices survey --save @roof.xml", 2, "left as it is");
    room.refuses("play @roof.xml --choices survey --save @newer.json", 2, "from a newer Charrette");
    room.refuses("play --resume @a.json --debrief @a.json", 2, "would be lost");
    room.refuses(
        "play @roof.xml --choices survey,phase --save @b.json --debrief @b.json",
        2,
        "would be lost",
    );
    room.refuses("play --resume @absent.json", 2, "no such file");
    room.refuses("play the-seal --resume @a.json", 2, "is a game of `roof-terrace`");
    assert_eq!(files(), before);
}
