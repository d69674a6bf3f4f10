//! Two students at one keyboard.

use egui::Key;
use egui_kittest::kittest::NodeT;
use serde_json::json;

use crate::modes::everything;
use crate::window::{ROOF_TERRACE, SURVEY, Window};

fn as_partners() -> Window {
    let mut window = Window::new();
    window.open(ROOF_TERRACE);
    window.press(Key::Num3);
    window.press(Key::Enter);
    window
}

#[test]
fn a_choice_that_is_locked_in_is_unseen_and_final() {
    let screens = [Key::Num8, Key::Num0].map(|key| {
        let mut window = as_partners();
        window.press(key);
        window.press(Key::Num9);
        assert!(window.shows("Right partner has locked in"));
        window.wait_for_pictures();
        let screen = everything(&window);
        window.press(Key::Num1);
        assert_eq!(window.shows("You agree."), key == Key::Num8);
        screen
    });
    assert_eq!(screens[0], screens[1]);
}

#[test]
fn partners_who_differ_must_agree_and_the_debrief_marks_it() {
    let mut window = as_partners();
    window.press(Key::Num1);
    window.press(Key::Num9);
    assert!(window.shows("You differ."));
    assert_eq!(window.button(SURVEY).accesskit_node().description().unwrap(), "Left partner");
    window.press(Key::Enter);
    assert!(window.shows("You differ."), "only a choice goes on");
    window.press(Key::Num1);

    window.reopen();
    window.click("Continue: The Roof Terrace, attempt 1");
    for key in [Key::Enter, Key::Num2, Key::Num9, Key::Num1] {
        window.press(key);
    }
    assert!(window.shows("You agree."), "no other choice can be taken");
    window.press(Key::Enter);
    window.play_out(|_| {});
    let record = window.record(1);
    assert_eq!((&record["mode"], &record["format"]), (&json!("practice"), &json!(1)));
    assert_eq!(record["partners"][0], json!({"decision": 1, "picks": ["survey", "precedent"]}));

    window.reveal_debrief();
    window.press(Key::Num2);
    assert!(window.shows("You differed here.") && window.shows(SURVEY));
    assert_eq!(everything(&window).iter().filter(|it| it.starts_with("You differed")).count(), 1);
}

#[test]
fn going_back_asks_both_partners_again() {
    let mut window = as_partners();
    for key in [Key::Num1, Key::Num9, Key::Num2, Key::B] {
        window.press(key);
    }
    assert!(window.shows("Left partner: press 1, 2, 3"));
    assert_eq!(window.record(1)["partners"], json!([]));
}
