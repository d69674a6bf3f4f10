//! The list of scenarios, and the page of rules.

use egui::{Event, Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::window::Window;

#[test]
fn each_card_gives_its_topic_and_length_and_the_first_is_the_place_to_start() {
    let mut window = Window::new();
    let about = |title| window.button(title).accesskit_node().description().unwrap();
    let (first, seal) = (about("The Roof Terrace"), about("The Seal"));
    assert!(first.starts_with("Start here. Learn to play. 3 to 4 decisions, about "), "{first}");
    assert!(
        seal.starts_with("Responsible control. ") && seal.contains(" decisions, about "),
        "{seal}"
    );
    assert!(window.button("The Roof Terrace").rect().bottom() < 766.0);
    window.press(Key::Num9);
    assert!(window.has_button("Begin") && window.shows("The Neighbours"));
}

#[test]
fn the_rules_can_be_searched_and_say_who_cites_them() {
    let mut window = Window::new();
    window.click("Rules");
    for words in
        ["AIA Code of Ethics (2024)", "NCARB Model Rules of Conduct (July 2023)", "model-labelled"]
    {
        assert!(window.shows(words), "{words}");
    }
    window.press_with_ctrl(Key::F);
    window.0.event(Event::Text("GIFT officials".into()));
    window.press(Key::Escape);
    assert!(
        window.shows("No gifts to officials")
            && window.shows("The Expediter")
            && !window.shows("Reasonable care")
    );
    window.0.get_by_role_and_label(Role::RadioButton, "Show NCARB Model Rules of Conduct").click();
    window.0.run();
    assert!(!window.shows("aia-2.102") && !window.shows("AIA Code of Ethics (2024)"));
    window.press_with_ctrl(Key::F);
    window.0.event(Event::Text(" gargoyle".into()));
    window.press(Key::Escape);
    assert!(window.shows("No rule matches"));
    window.press(Key::Escape);
    assert!(window.shows("Every line is a decision"));
}
