//! Facts about a few flags and counters, in stories with far too many states to explore.

use super::{assert_proven, choice, plain, proven, scene_with, with_end};
use crate::support::{ending, read, scene};

const SCENES: usize = 40;

/// Scenes with uneven effects and a flag each, then forks that read the scores and all those flags,
/// and then `last`. `attributes` gives those of each scene's three choices.
fn noisy(attributes: impl Fn(usize) -> [String; 3], last: &str) -> String {
    let mut nodes = String::new();
    for number in 0..SCENES {
        let next = if number + 1 < SCENES { format!("s{}", number + 1) } else { "mood".into() };
        let mut choices = String::new();
        for (index, own) in attributes(number).iter().enumerate() {
            let amount = (number * 7 + index * 5) as i32 % 13 - 6;
            let effects = format!("<effects finance='{amount}' ethics='{}'/>", 1 - amount);
            choices += &choice(["a", "b", "c"][index], &next, own, &effects);
        }
        let paper = format!("<exhibit id='x' title='X' sets='n{number}'><text>T</text></exhibit>");
        nodes += &scene_with(&format!("s{number}"), "", &[&paper, &choices]);
    }
    nodes += "<tracks id='mood' low='k0' middle='k0' high='k0'/>";
    for number in 0..SCENES {
        let next = if number + 1 < SCENES { format!("k{}", number + 1) } else { "last".into() };
        nodes += &format!(
            "<fork id='k{number}'><route if='n{number}' to='e{number}'/><route to='{next}'/></fork>\
             <event id='e{number}' next='{next}'/>\n"
        );
    }
    with_end(&(nodes + last))
}

fn told_or_hid(number: usize) -> [String; 3] {
    let own = if number == 0 { ["sets='told'", "sets='hid'", "sets='hid'"] } else { [""; 3] };
    own.map(String::from)
}

#[test]
fn the_first_scene_of_told_or_hid_always_sets_one_of_the_two() {
    assert_proven(&String::from_utf8(read("tests/cases/hard/told-or-hid.xml")).unwrap(), &[]);
}

#[test]
fn two_flags_that_exclude_each_other_are_decided() {
    let last = "<event id='last' next='end' assumes='told or hid'><text if='told and hid'>T</text></event>";
    assert_proven(&noisy(told_or_hid, last), &["this text is never shown"]);
}

#[test]
fn a_name_that_the_question_does_not_mention_is_added() {
    let last = "<fork id='last'><route if='told' to='open'/><route to='end'/></fork>\
        <ending id='open' title='Open' assumes='not hid'><text>T</text></ending>";
    assert_proven(&noisy(told_or_hid, last), &[]);
}

#[test]
fn two_counters_that_add_up_are_decided() {
    let counted = |_| ["raises='kind'", "raises='curt'", ""].map(String::from);
    let last = "<counter id='kind' most='40'/><counter id='curt' most='40'/>\
        <event id='last' next='end' assumes='kind below 21 or curt below 20'>\
        <text if='kind at-least 20 and curt at-least 20'>Just possible.</text></event>";
    assert_proven(&noisy(counted, last), &[]);
}

#[test]
fn the_one_game_that_opens_twelve_gates_is_found() {
    // Each `b` is on offer only after the one before, and only the last flag is mentioned.
    let gated = |number: usize| {
        let own = match number {
            0 => "sets='g0'".into(),
            1..12 => format!("if='g{}' sets='g{number}'", number - 1),
            _ => String::new(),
        };
        [String::new(), own, String::new()]
    };
    let last = "<event id='last' next='end' assumes='not g11'><text>T</text></event>";
    let found = proven(&noisy(gated, last));
    assert_eq!(found.len(), 1, "{found:#?}");
    let moves = &found[0].witness().unwrap().choices;
    let decisions = moves.iter().filter(|word| !word.contains(':'));
    assert_eq!(decisions.take(12).filter(|id| *id == "b").count(), 12);
}

#[test]
fn a_gated_hub_is_a_trap_only_if_its_key_can_be_lost() {
    let hub = |ask: &str| {
        let choices = [
            choice("a", "last", &format!("sets='asked' {ask}"), "<effects finance='3'/>"),
            choice("b", "last", "", "<effects ethics='-1'/>"),
            choice("c", "end", "if='asked'", ""),
        ];
        noisy(told_or_hid, &scene_with("last", "", &[&choices.concat()]))
    };
    assert_proven(&hub("if='told or hid'"), &[]);
    let found = proven(&hub("if='hid'"));
    assert_eq!((found.len(), found[0].code()), (1, "trap"), "{found:#?}");
    let mut moves = found[0].witness().unwrap().choices.iter();
    assert_eq!(moves.find(|word| !word.contains(':')).unwrap(), "a");
}

#[test]
fn witnesses_of_many_traps_are_capped() {
    const ROOMS: usize = 1200;
    let mut nodes = String::new();
    for number in 0..ROOMS {
        let (room, next) = (format!("r{number}"), format!("s{}", number + 1));
        let enter = choice("c", &room, &format!("sets='in{number}'"), "");
        nodes += &scene_with(&format!("s{number}"), "", &[&plain("ab", &next), &enter]);
        nodes += &scene(&room, &format!("door{number}"));
        nodes += &format!(
            "<fork id='door{number}'><route if='in{number}' to='{room}'/><route to='{next}'/></fork>"
        );
    }
    let mut found = proven(&crate::support::story(&(nodes + &ending(&format!("s{ROOMS}")))));
    found.retain(|fault| fault.code() == "trap");
    let steps: usize =
        found.iter().flat_map(|trap| trap.witness()).map(|one| one.choices.len()).sum();
    assert_eq!(found.len(), ROOMS);
    assert!(steps <= 500_000 + 20 * (3 * ROOMS + 1) + ROOMS, "{steps}");
    assert!(found[ROOMS - 1].help().contains("too many to give a game for each"));
}
