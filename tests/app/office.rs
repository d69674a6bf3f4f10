//! Colleagues at the desk.

use egui::accesskit::Live;
use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::window::Window;

#[test]
fn the_keyboard_alone_plays_a_game_with_visits() {
    let mut window = Window::with_office(1);
    window.press(Key::Num2);
    window.press(Key::Enter);
    let mut visits = 0;
    window.play_out(|window| {
        if window.has_button("Talk") {
            let temperaments =
                ["Dry, exact", "A contented pessimist", "Eager, over-prepared", "Knows everything"];
            assert!(temperaments.iter().any(|words| window.shows(words)));
            let (key, heading) =
                [(Key::Num1, "You talk with"), (Key::Num2, "You keep working")][visits % 2];
            window.press(key);
            assert!(window.shows(heading) && !window.shows("No score has changed"));
            visits += 1;
        }
    });
    assert!(visits >= 2, "{visits} visits");
    window.press(Key::H);
    assert_eq!(window.0.query_all_by_role_and_label(Role::Heading, "At your desk").count(), visits);
    window.press(Key::H);
    window.reveal_debrief();
    window.press(Key::Num3);
    for words in
        ["How the office sees you", "PRIYA NAIR", "GUS LINDQVIST", "TEO ADEYEMI", "JUNE CASTELLANO"]
    {
        assert!(window.shows(words), "{words}");
    }
}

#[test]
fn a_rumour_is_marked_on_its_meter_and_explained() {
    let mut window = Window::hearing_a_rumour();
    assert!(!window.meter("Finance").contains("wants") && !window.shows("Heard in the office"));
    window.press(Key::Num1);
    assert!(window.meter("Finance").ends_with("The client wants it at 65 or more"));
    assert!(window.shows("Heard in the office") && window.shows("Finance at 65 or more"));
    assert!(!window.meter("Time Management").contains("wants"));
}

#[test]
fn a_screen_reader_is_told_the_story_the_choices_and_each_change() {
    let mut window = Window::playing();
    for words in ["The building dates from 1926", "Open the ceiling"] {
        assert_eq!(
            window.0.get_by_label_contains(words).accesskit_node().live(),
            Live::Polite,
            "{words}"
        );
    }
    window.press(Key::Num1);
    let news = "Finance 40, down 10. Ethics 60, up 10. Time Management 40, down 10. Client satisfaction 35, down 25.";
    assert_eq!(window.0.get_by_label(news).accesskit_node().live(), Live::Polite);
}
