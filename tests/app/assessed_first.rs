//! An assessed game must be finished, or given up, before another of its scenario.

use egui::Key;

use crate::window::Window;

const QUESTION: &str = "Give up your assessed game?";

/// From the menu, begins the built-in Roof Terrace.
fn begin(window: &mut Window, way: Key) {
    for key in [Key::Num1, way, Key::Enter] {
        window.press(key);
    }
}

fn make_one_decision(window: &mut Window, way: Key) {
    begin(window, way);
    window.press(Key::Num1);
    window.press(Key::Escape);
}

#[test]
fn starting_another_game_asks_and_giving_up_keeps_the_game_as_practice() {
    let mut window = Window::new();
    make_one_decision(&mut window, Key::Num2);
    let before = window.record(1);
    begin(&mut window, Key::Num1);
    assert!(window.shows(QUESTION));
    window.click("Keep it");
    assert!(window.has_button("Begin") && window.record(1) == before);
    window.click("Begin");
    window.click("Give it up");
    assert_eq!(window.meter("Ethics"), "50");
    assert!(window.record(1)["mode"] == "practice" && window.record(1)["steps"] == before["steps"]);
}

#[test]
fn an_older_game_is_no_way_round_it() {
    let mut window = Window::new();
    make_one_decision(&mut window, Key::Num1);
    begin(&mut window, Key::Num1);
    window.play_out(|_| {});
    window.press(Key::Escape);
    make_one_decision(&mut window, Key::Num2);

    window.press(Key::C);
    window.press(Key::Num2);
    window.click("Continue: The Roof Terrace, attempt 1");
    window.click("Keep it");
    window.open(window.games().join("roof-terrace.1.json"));
    window.click("Keep it");
    window.click("Debrief: The Roof Terrace, attempt 2");
    window.press_with_ctrl(Key::Enter);
    window.press(Key::R);
    window.click("Keep it");
    window.press(Key::Escape);

    window.click("Continue: The Roof Terrace, attempt 3");
    assert!(!window.shows(QUESTION), "the assessed game itself goes on");
    window.press(Key::R);
    assert!(window.shows(QUESTION));
    window.click("Keep it");
    window.press(Key::Escape);
    window.press(Key::Num2);
    window.press(Key::Enter);
    assert!(window.shows("Decision 1"), "another scenario is free");
}

#[test]
fn a_record_counts_the_games_that_were_begun_before_it_ended() {
    let mut window = Window::new();
    make_one_decision(&mut window, Key::Num1);
    assert_eq!(window.record(1)["earlier-games"], 0);
    make_one_decision(&mut window, Key::Num1);
    window.click("Continue: The Roof Terrace, attempt 1");
    window.play_out(|_| {});
    assert_eq!([1, 2].map(|attempt| window.record(attempt)["earlier-games"].clone()), [1, 1]);

    window.press(Key::Escape);
    make_one_decision(&mut window, Key::Num1);
    window.open(window.games().join("roof-terrace.1.json"));
    window.play_out(|_| {});
    window.press(Key::Enter);
    window.0.event(egui::Event::Text("Later words.".into()));
    window.press_with_ctrl(Key::Enter);
    assert_eq!(window.record(1)["reflections"][0]["answer"], "Later words.");
    assert_eq!(window.record(1)["earlier-games"], 1, "a later game is not counted");
}
