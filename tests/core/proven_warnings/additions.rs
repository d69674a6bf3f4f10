//! Counters, offers, readings, written visits and routes that set flags.

use super::{assert_proven, choice, plain, play_printed_command, proven, scene_with, with_end};
use crate::support::{ending, read, scene};

fn visit(attributes: &str, talk_attributes: &str, talk: &str) -> String {
    format!(
        "<visit who='gus' pose='help' {attributes}><opening>O</opening>\
         <talk {talk_attributes}>{talk}</talk><ignore/></visit>\n"
    )
}

fn exhibit(id: &str, attributes: &str) -> String {
    format!("<exhibit id='{id}' title='X' sets='{id}' {attributes}><text>T</text></exhibit>\n")
}

#[test]
fn the_story_with_every_addition_leaves_nothing_undecided() {
    let file = String::from_utf8(read("tests/cases/memory.xml")).unwrap();
    let found = proven(&file);
    assert!(found.iter().all(|fault| fault.code() != "undecided"), "{found:#?}");
}

#[test]
fn a_choice_that_is_never_offered_gives_one_warning_with_the_counter_s_range() {
    let gate = |bound: u8| {
        let inside =
            "<effects if='trust at-least 1' ethics='5'/><outcome if='trust at-least 1'>O</outcome>";
        let gated = choice("c", "end", &format!("if='trust at-least {bound}'"), inside);
        let first = scene_with(
            "s0",
            "",
            &[&plain("ab", "s1"), &choice("c", "s1", "raises='trust trust'", "")],
        );
        let second = scene_with("s1", "", &[&plain("ab", "end"), &gated]);
        with_end(&format!("<counter id='trust'/>{first}{second}"))
    };
    assert_proven(&gate(2), &[]);
    let words = "never offered: it needs `trust` 3, and no game arrives with more than 2";
    assert_proven(&gate(3), &[words]);
}

#[test]
fn a_choice_is_dead_if_three_above_it_always_hold() {
    let third = choice("c", "end", "if='finance at-least 50'", "");
    let choices = [plain("ab", "end"), third, choice("d", "lost", "", "")].concat();
    assert_proven(
        &with_end(&(scene_with("s0", "", &[&choices]) + &ending("lost"))),
        &["three of the choices above it always are", "`s0` never offers the choice"],
    );
}

#[test]
fn each_condition_is_judged_at_its_own_time() {
    let talk = "<text if='heard'>Too early.</text><effects if='heard' ethics='5'/>";
    let children = [
        &*visit("", "sets='heard'", talk),
        "<text if='heard'>After the visit.</text><text if='memo'>Before the reading.</text>\n",
        &exhibit("memo", "if='heard'"),
        &exhibit("note", "if='memo'"),
        &choice("a", "end", "if='memo'", "<outcome if='heard and memo'>O</outcome>"),
        &choice("b", "end", "sets='done'", "<effects if='done' ethics='5'/>"),
        &choice("c", "end", "if='memo and not heard'", ""),
    ];
    assert_proven(
        &with_end(&scene_with("s0", "", &children)),
        &[
            "this text is never shown: it needs `heard`",
            "this `effects` never applies: it needs `heard`",
            "this text is never shown: it needs `memo`",
            "this exhibit is never shown",
            "this `effects` never applies: it needs `done`",
            "this choice is never offered",
        ],
    );
}

#[test]
fn a_visit_that_never_comes_gives_one_warning() {
    let text = "<text if='finance below 10'>T</text>";
    let visits = [visit("if='ethics below 10'", "", text), visit("", "", ""), visit("", "", text)];
    assert_proven(
        &with_end(&scene_with("s0", "", &[&visits.concat(), &plain("abc", "end")])),
        &["never comes: it needs ethics below 10", "one of the visits above it always does"],
    );
}

#[test]
fn no_random_visit_comes_with_a_written_one_or_where_visits_are_off() {
    let late = "<text if='time-management below 50'>Late.</text>";
    for (attributes, written) in [("visits='no'", String::new()), ("", visit("", "", ""))] {
        let second = scene_with("s1", attributes, &[&written, late, &plain("abc", "end")]);
        let words = "needs time-management below 50, and no game arrives with less than 50";
        assert_proven(&with_end(&(scene("s0", "s1") + &second)), &[words]);
    }
}

#[test]
fn a_witness_spells_out_answers_and_readings_and_replays() {
    let first = scene_with(
        "s0",
        "",
        &[&visit("", "sets='heard'", ""), &exhibit("memo", ""), &plain("abc", "fact")],
    );
    let file = with_end(&format!(
        "{first}<fork id='fact' kind='facts'><route chance='10' sets='rot' to='told'/><route to='told'/></fork>\
         <event id='told' next='end' assumes='not (heard and memo and rot)'><text>T</text></event>"
    ));
    let found = proven(&file);
    let witness = found[0].witness().unwrap();
    assert_eq!(witness.choices[..2], ["visit:talk", "read:memo"]);
    assert_eq!((found.len(), &witness.rolls[..]), (1, &[true][..]));
    assert_eq!(play_printed_command(&file)["flags"], serde_json::json!(["heard", "memo", "rot"]));
}

#[test]
fn a_gate_that_a_reading_can_shut_for_ever_is_a_trap() {
    let hub = |condition: &str| {
        let leave = choice("c", "end", &format!("if='{condition}'"), "");
        with_end(&scene_with("s0", "", &[&exhibit("memo", ""), &plain("ab", "s0"), &leave]))
    };
    assert_proven(&hub("memo"), &[]);
    assert_proven(&hub("not memo and time-management at-least 1"), &["warning[trap]"]);
    assert_eq!(proven(&hub("not memo"))[0].witness().unwrap().choices[0], "read:memo");
}

#[test]
fn forty_exhibits_in_one_scene_are_settled() {
    let exhibits: String = (0..40).map(|number| exhibit(&format!("e{number}"), "")).collect();
    let all: Vec<_> = (0..40).map(|number| format!("e{number}")).collect();
    let gated = choice("c", "end", &format!("if='{}'", all.join(" and ")), "");
    assert_proven(&with_end(&scene_with("s0", "", &[&exhibits, &plain("ab", "end"), &gated])), &[]);
}
