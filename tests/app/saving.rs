//! A game is never lost.

use std::fs;

use egui::{Event, Key, ViewportCommand, ViewportEvent, ViewportId};

use crate::opening::drop_files;
use crate::window::{ROOF_TERRACE, SURVEY, Window, file};

const STEEL: &str = "Add steel for all sixty, and open in late June.";
const CONTINUE: &str = "Continue: The Roof Terrace, attempt 1";

/// A file where the folder of games should be stops every save, even root's.
fn unable_to_save() -> Window {
    let mut window = Window::playing();
    fs::write(window.games(), "").unwrap();
    window.press(Key::Num1);
    window
}

/// Whether the window lets itself be closed.
fn closes(window: &mut Window) -> bool {
    window
        .0
        .input_mut()
        .viewports
        .entry(ViewportId::ROOT)
        .or_default()
        .events
        .push(ViewportEvent::Close);
    window.0.step();
    !window.0.output().viewport_output[&ViewportId::ROOT]
        .commands
        .contains(&ViewportCommand::CancelClose)
}

#[test]
fn continue_works_after_a_crash_whatever_became_of_the_scenario() {
    let source = fs::read_to_string(ROOF_TERRACE).unwrap();
    for edited in [
        Some(source.replace("Add steel", "Add timber").replace("survey", "look")),
        Some("<".into()),
        None,
    ] {
        let (mut window, file) = (Window::new(), file(&source));
        window.open(&file);
        window.click("Begin");
        window.click(SURVEY);
        edited.map_or_else(|| fs::remove_file(&file), |text| fs::write(&file, text)).unwrap();
        window.reopen();
        assert!(window.shows("At decision 2"));
        window.click(CONTINUE);
        assert!(window.shows("Dana signs the extra fee"));
        window.click("Continue");
        assert!(window.has_button(STEEL));
        assert_eq!(window.meter("Ethics"), "60, up 10");
    }
}

#[test]
fn a_saved_game_is_left_with_no_question() {
    let mut window = Window::playing();
    window.click("Menu");
    assert!(!window.games().exists(), "a game with no decision is no attempt");
    let mut window = Window::playing();
    window.press(Key::Num1);
    window.click("Menu");
    window.click(CONTINUE);
    assert!(closes(&mut window));
}

#[test]
fn words_are_saved_as_they_are_typed_and_on_the_way_out() {
    let mut window = Window::playing();
    window.play_out(|_| {});
    window.press(Key::Enter);
    window.0.event(Event::Text("Her money".into()));
    window.0.run_steps(8);
    assert_eq!(window.record(1)["reflections"][0]["answer"], "Her money");
    window.0.event(Event::Text(", their lives.".into()));
    window.0.step();
    assert!(closes(&mut window));
    assert_eq!(window.record(1)["reflections"][0]["answer"], "Her money, their lives.");
}

#[test]
fn a_failed_save_is_told_once_and_the_next_one_catches_up() {
    let mut window = unable_to_save();
    assert!(window.shows("Can't save the game in") && window.shows("Dana signs the extra fee"));
    window.click("Dismiss");
    window.press(Key::B);
    window.click(SURVEY);
    assert!(!window.shows("Can't save"));
    fs::remove_file(window.games()).unwrap();
    window.play_out(|_| {});
    assert_eq!(window.record(1)["ending"], "evacuated");
}

#[test]
fn a_game_that_is_not_saved_is_never_left_unasked() {
    let mut window = unable_to_save();
    for key in [Key::Enter, Key::Escape, Key::Num1] {
        window.press(key);
    }
    assert!(window.shows("This game is not saved"));
    window.press(Key::Enter);
    assert!(window.has_button(STEEL), "no key reached the game behind the question");
    drop_files(&mut window, &[ROOF_TERRACE]);
    window.click("Keep playing");
    assert!(!closes(&mut window));
    window.0.run();
    window.click("Keep playing");
    window.click("Menu");
    window.click("Leave the game");
    assert!(window.shows("Every line is a decision"));
}

#[test]
fn exploring_leaves_the_first_result_as_it_was() {
    let mut window = Window::playing();
    window.play_out(|_| {});
    let first = window.record(1);
    window.press(Key::B);
    window.click(STEEL);
    window.play_out(|_| {});
    window.reveal_debrief();
    window.press(Key::Num2);
    window.click("Try again from here: Decision 1 · Sixty covers by May");
    window.press(Key::Num2);
    assert_eq!(window.record(1), first);
    assert_eq!(
        [2, 3].map(|attempt| window.record(attempt)["steps"][0]["choice"].clone()),
        ["survey", "precedent"]
    );
    assert_eq!(window.record(2)["steps"][1]["choice"], "steel");
}

#[test]
fn a_game_that_another_window_played_on_is_kept_beside_it() {
    let mut window = Window::playing();
    window.press(Key::Num1);
    window.press(Key::Enter);
    let other = window.another();
    let first = std::mem::replace(&mut window.0, other);
    window.click(CONTINUE);
    window.click("Continue");
    window.click(STEEL);
    window.0 = first;
    window.press(Key::Num3);
    assert!(window.shows("Both are kept: this is attempt 2"));
    assert_eq!(
        [1, 2].map(|attempt| window.record(attempt)["steps"][1]["choice"].clone()),
        ["steel", "phase"]
    );
}

#[test]
fn a_damaged_save_is_explained_and_left_untouched() {
    let mut window = Window::new();
    fs::create_dir(window.games()).unwrap();
    let damaged = window.games().join("roof-terrace.1.json");
    fs::write(&damaged, "{\"format\": 1, \"scen").unwrap();
    window.reopen();
    assert!(window.shows("A saved game can’t be opened"));
    window.click("Career");
    assert!(window.shows("roof-terrace.1.json is a damaged record: it is cut short"));
    window.open(ROOF_TERRACE);
    window.click("Begin");
    window.press(Key::Num1);
    assert_eq!(window.record(2)["attempt"], 2);
    assert_eq!(fs::read_to_string(damaged).unwrap(), "{\"format\": 1, \"scen");
}
