//! Records of a story with counters, offers, readings, written visits and facts.

use serde_json::json;

use super::{Room, STAIR, column, edited, figures, figures_of};

/// A game with a written visit as its step 5, and a reading as its step 6.
const THOROUGH: &str = "probe,ask,decide,visit:talk,read:report,replace";

fn room() -> Room {
    let room = Room::new();
    room.put("stair.xml", STAIR);
    room
}

#[test]
fn a_game_that_is_resumed_for_each_move_is_the_same_game() {
    let room = room();
    room.ok(
        &format!("play @stair.xml --seed 1 --choices {THOROUGH} --office ask --save @a.json"),
        "",
    );
    let mut from = "@stair.xml --seed 1";
    for step in THOROUGH.split(',') {
        room.ok(&format!("play {from} --choices {step} --office ask --save @b.json"), "");
        from = "--resume @b.json";
    }
    assert_eq!(room.json("b.json"), room.json("a.json"));
    assert_eq!(room.grade("@stair.xml @b.json").0[0]["status"], "complete");
}

#[test]
fn an_edited_reading_visit_counter_or_offer_is_a_mismatch() {
    let room = room();
    room.ok(&format!("play @stair.xml --seed 1 --choices {THOROUGH} --save @a.json"), "");
    let edits = [
        ("/steps/4/response", json!("ignore"), "step 5"),
        ("/steps/4/colleague", json!("gus"), "step 5"),
        ("/steps/4/scene", json!("week"), "step 5"),
        ("/steps/4/written", json!(false), "step 5"),
        ("/steps/4/pose", json!("help"), "step 5"),
        ("/steps/4/scores/office-relations", json!(99), "step 5"),
        ("/steps/5/exhibit", json!("letter"), "step 6"),
        ("/steps/5/scene", json!("week"), "step 6"),
        ("/counters/trust", json!(0), "`counters`"),
        ("/offered", json!(["keep"]), "`offered`"),
    ];
    for (number, (key, value, _)) in edits.iter().enumerate() {
        room.alter("a.json", &format!("in/{number}.json"), |record| {
            *record.pointer_mut(key).unwrap() = value.clone();
        });
    }
    let rows = room.grade("@stair.xml @in").0;
    assert_eq!(rows.len(), edits.len());
    for (row, (key, _, place)) in rows.iter().zip(edits) {
        assert_eq!(row["status"], "mismatch", "{key}");
        assert!(row["note"].ends_with(place), "{key}: {}", row["note"]);
    }
    room.refuses("play --resume @in/6.json", 1, "its move 5 has no place in its story");

    room.alter("a.json", "bare.json", |record| {
        record.as_object_mut().unwrap().retain(|key, _| key != "counters" && key != "offered");
    });
    assert_eq!(room.grade("@stair.xml @bare.json").0[0]["status"], "complete");
}

#[test]
fn games_that_differ_only_in_a_reading_or_an_answer_are_not_the_same() {
    let room = room();
    let unread = edited(THOROUGH, "read:report,", "");
    let ignored = edited(THOROUGH, "talk", "ignore");
    for (number, moves) in [THOROUGH, &unread, &ignored, THOROUGH].iter().enumerate() {
        room.ok(
            &format!("play @stair.xml --seed 1 --choices {moves} --save @in/{number}.json"),
            "",
        );
    }
    let rows = room.grade("@stair.xml @in").0;
    assert_eq!(column(&rows, "same-as"), ["in/3.json", "", "", "in/0.json"]);
}

#[test]
fn other_rules_drop_a_reading_that_is_gone_and_ignore_a_new_visit() {
    let room = room();
    room.ok(&format!("play @stair.xml --seed 1 --choices {THOROUGH} --save @a.json"), "");
    let knock = r#"<scene id="week"><visit who="ilse" pose="help"><opening>Well?</opening>
        <talk><effects ethics="+9"/></talk><ignore><effects ethics="-1"/></ignore></visit>"#;
    let rules = [
        (r#"if="probed" sets"#, r#"if="priced" sets"#, edited(THOROUGH, "read:report,", "")),
        (r#"who="ilse""#, r#"who="teo""#, edited(THOROUGH, "talk", "ignore")),
        (
            r#"gossip" if="trust at-least 2"#,
            r#"gossip" if="priced"#,
            edited(THOROUGH, "visit:talk,", ""),
        ),
        // The script leaves the new visits open, so they are ignored.
        (r#"<scene id="week">"#, knock, THOROUGH.into()),
    ];
    for (old, new, moves) in rules {
        room.put("new.xml", edited(STAIR, old, new));
        let game = room.ok(&format!("play @new.xml --seed 1 --choices {moves} --format json"), "");
        let row = &room.grade("@new.xml @a.json").0[0];
        let expected = ("other-version", figures_of(&game.json()));
        assert_eq!((&*row["status"], figures(row)), expected, "{new}");
    }
}
