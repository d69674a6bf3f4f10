//! The settings, the first run, and restarting.

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::window::{ROOF_TERRACE, Window};
use crate::workbench::Workbench;

#[test]
fn settings_and_the_first_explanation_are_remembered() {
    let mut window = Window::new();
    window.forget(None);
    assert!(window.shows("READ THE ROOM"));
    window.press(Key::Enter);
    window.press(Key::S);
    for label in ["Dark blueprint", "Reduced motion", "Sound", "Text size 200%"] {
        window.0.get_by_label(label).click();
        window.0.run();
    }
    window.reopen();
    assert!(!window.shows("READ THE ROOM"));
    assert_eq!((window.0.ctx.zoom_factor(), window.0.ctx.theme()), (2.0, egui::Theme::Dark));
    let stored = std::fs::read_to_string(window.settings_file()).unwrap();
    assert!(
        stored.contains(r#""sound": false"#) && stored.contains(r#""reduced-motion": true"#),
        "{stored}"
    );
    window.press(Key::F1);
    assert!(window.shows("READ THE ROOM"));
}

#[test]
fn the_first_explanation_leaves_a_writer_alone_and_waits_for_a_player() {
    let mut window = Window::new();
    window.forget(None);
    let mut bench = Workbench::with(&std::fs::read_to_string(ROOF_TERRACE).unwrap(), window);
    assert!(bench.window.has_button("Add scene") && !bench.shows("READ THE ROOM"));
    bench.window.reopen();
    assert!(bench.shows("READ THE ROOM"));
}

#[test]
fn settings_that_cannot_be_read_or_saved_are_explained() {
    let mut window = Window::new();
    window.forget(Some("{"));
    window.press(Key::Enter);
    assert!(window.shows("are damaged"));
    window.click("Dismiss");
    window.press(Key::S);
    window.0.get_by_label("Dark blueprint").click();
    window.0.run();
    assert!(window.shows("mend or delete the file") && window.0.ctx.theme() == egui::Theme::Dark);
}

#[test]
fn every_screen_reaches_the_settings() {
    let check = |window: &mut Window| {
        window.press(Key::S);
        assert!(window.0.query_by_role_and_label(Role::CheckBox, "Sound").is_some());
        window.press(Key::Escape);
        assert!(!window.shows("Reduced motion"));
    };
    let mut window = Window::new();
    check(&mut window);
    for file in ["tests/faults/links.xml", ROOF_TERRACE] {
        window.open(file);
        check(&mut window);
    }
    for key in [Key::Enter, Key::H] {
        window.press(key);
        check(&mut window);
    }
    assert!(window.shows("The story so far"));
}

#[test]
fn r_restarts_after_asking() {
    let mut window = Window::playing();
    for key in [Key::Num1, Key::R, Key::R, Key::Enter] {
        window.press(key);
    }
    assert!(window.shows("Dana signs the extra fee") && !window.shows("Restart this game?"));
    window.press(Key::R);
    window.click("Start again");
    assert!(window.shows("Sixty covers by May") && window.shows("Decision 1"));
    assert_eq!(window.meter("Finance"), "50");
}
