//! Exhibits on the desk, and the story that remembers them.

use egui::{Key, Role};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::window::{Window, file};

const STORY: &str = r#"<scenario format="1" id="papers" start="desk"><title>Papers</title>
  <client name="Aiko"><target category="finance" at-least="70"/></client>
  <term word="riser">The upright part of a step.</term>
  <scene id="desk"><text>Three papers wait.</text>
    <exhibit id="spec" title="The specification" sets="spec"><text>Each riser is 170.</text></exhibit>
    <exhibit id="shop" title="The shop drawing" sets="shop" art="house"><text>It says 190.</text></exhibit>
    <exhibit id="memo" title="The memo" sets="memo"><text>Say nothing.</text></exhibit>
    <choice id="query" next="end" if="spec and shop"><label>Query the difference.</label></choice>
    <choice id="sign" next="end"><label>Sign it.</label></choice>
    <choice id="wait" next="end"><label>Wait.</label></choice>
  </scene>
  <ending id="end" title="Done"><text>It is built.</text></ending></scenario>"#;

fn at_the_desk(mut window: Window) -> Window {
    window.open(file(STORY));
    window.press(Key::Enter);
    window
}

fn flags(window: &Window) -> serde_json::Value {
    window.record_of("papers", 1)["flags"].clone()
}

fn is_dimmed(window: &Window, label: &str) -> bool {
    window.button(label).accesskit_node().is_disabled()
}

#[test]
fn two_papers_lie_side_by_side_and_only_they_are_read() {
    let mut window = at_the_desk(Window::new());
    assert!(is_dimmed(&window, "Query the difference.") && !window.shows("riser"));
    window.press(Key::Num1);
    assert!(window.shows("Three papers wait."), "a dimmed choice has no key");
    window.press(Key::D);
    let [left, right] =
        ["Each riser is 170.", "It says 190."].map(|it| window.0.get_by_label(it).rect());
    assert!(left.right() < right.left() && (left.top() - right.top()).abs() < 1.0);
    assert!(window.shows("riser: The upright part of a step.") && !window.shows("Say nothing."));
    assert_eq!(flags(&window), serde_json::json!(["shop", "spec"]));

    window.press(Key::Num3);
    assert!(window.shows("Say nothing.") && window.shows("Each riser is 170."));
    window.press(Key::Escape);
    assert!(!is_dimmed(&window, "Query the difference."), "Escape stays in the game");
    window.press(Key::Num1);
    assert!(window.shows("Query the difference.") && window.has_button("Continue"));
}

#[test]
fn a_paper_that_has_no_room_or_is_only_in_the_history_is_not_read() {
    let mut window = at_the_desk(Window::sized(640.0, 400.0));
    window.press(Key::D);
    assert!(window.shows("Each riser is 170.") && !window.shows("It says 190."));
    window.press(Key::D);
    window.press(Key::H);
    window.click("Exhibit: The memo");
    assert!(window.shows("You haven’t read this.") && !window.shows("Say nothing."));
    assert_eq!(flags(&window), serde_json::json!(["spec"]));
}

#[test]
fn a_tab_opens_its_paper_alone_and_a_picture_opens_large() {
    let mut window = at_the_desk(Window::new());
    window.click("Exhibit: The shop drawing");
    assert_eq!(flags(&window), serde_json::json!(["shop"]));
    window.click("Enlarge the picture: The shop drawing");
    assert!(window.0.get_by_role(Role::Image).rect().width() > 1200.0 && window.shows("at 100%"));
    window.click("Zoom in");
    window.press(Key::Plus);
    assert!(window.shows("at 200%"));
    window.press(Key::Minus);
    assert!(window.shows("at 150%"));
    window.press(Key::Escape);
    assert!(window.shows("It says 190."));
    window.press(Key::Z);
    assert!(window.has_button("Back to the papers"));
}

#[test]
fn a_written_visitor_is_drawn_and_heard_like_any_other() {
    let mut window = Window::new();
    window.open("tests/cases/memory.xml");
    for key in [Key::Enter, Key::Num2, Key::Enter, Key::Num3, Key::Enter] {
        window.press(key);
    }
    window.wait_for_pictures();
    window
        .0
        .get_by_role_and_label(Role::Image, "Your desk. Ilse Brandt leans in behind a coffee cup");
    window.click("Talk");
    assert!(window.shows("“It floods every March.”") && window.shows("Office Relations up 5"));
}
