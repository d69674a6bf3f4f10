//! Long text in small windows.

use egui::{Key, Role};
use egui_kittest::kittest::Queryable;

use crate::window::{Window, file, one_scene};

pub fn assert_nothing_overhangs(window: &Window, width: f32) {
    for role in [
        Role::Label,
        Role::Heading,
        Role::Button,
        Role::Meter,
        Role::TextInput,
        Role::MultilineTextInput,
        Role::Image,
        Role::Tab,
        Role::RadioButton,
    ] {
        for node in window.0.query_all_by_role(role) {
            assert!(
                node.rect().left() >= 0.0 && node.rect().right() <= width,
                "at width {width}: {node:?}"
            );
        }
    }
}

#[test]
fn long_text_wraps_and_the_keyboard_scrolls_to_its_end() {
    let label = ["deliberate"; 60].join(" ");
    let file =
        file(&one_scene(&"屋上テラスの改修".repeat(8), &["masonry"; 500].join(" "), &label, "end"));
    for (width, height) in [(1280.0, 800.0), (900.0, 600.0), (450.0, 300.0)] {
        let mut window = Window::sized(width, height);
        assert_nothing_overhangs(&window, width);
        window.open(&file);
        assert_nothing_overhangs(&window, width);
        window.press(Key::Enter);
        assert!(window.0.get_by_label_contains("masonry").rect().bottom() > height);
        window.press(Key::End);
        assert!(window.0.get_by_label_contains("masonry").rect().bottom() <= height);
        let meter = window.0.get_by_role_and_label(Role::Meter, "Office Relations").rect();
        assert!(window.button("Go home.").rect().bottom() <= height && meter.bottom() <= height);
        for key in [Key::Num1, Key::H, Key::H, Key::Enter, Key::Escape] {
            assert_nothing_overhangs(&window, width);
            window.press(key);
        }
    }
}

#[test]
fn focus_scrolls_into_view() {
    let file = file(&one_scene("Small", &["masonry"; 500].join(" "), "Build.", "end"));
    let mut window = Window::sized(450.0, 300.0);
    window.open(&file);
    for key in [Key::Enter, Key::Tab, Key::Tab, Key::Tab, Key::Tab] {
        window.press(key);
    }
    let choice = window.button("Build.");
    assert!(choice.is_focused() && choice.rect().top() >= 40.0 && choice.rect().bottom() <= 300.0);
}

#[test]
fn exhibit_tabs_stay_in_view_and_open_their_document_in_sight() {
    let exhibit =
        r#"</text><exhibit title="The log"><text>Rain on Monday.</text></exhibit><choice id="a""#;
    let story = one_scene("Small", &["masonry"; 500].join(" "), "Build.", "end");
    let file = file(&story.replace("</text>\n    <choice id=\"a\"", exhibit));
    for (width, height) in [(1280.0, 800.0), (900.0, 600.0), (450.0, 300.0)] {
        let mut window = Window::sized(width, height);
        window.open(&file);
        for key in [Key::Enter, Key::End, Key::Home] {
            window.press(key);
            let tab = window.button("Exhibit: The log").rect();
            assert!(tab.top() >= 40.0 && tab.bottom() <= height, "{tab} at {width}");
        }
        window.click("Exhibit: The log");
        let words = window.0.get_by_label("Rain on Monday.").rect();
        assert!(words.top() >= 40.0 && words.bottom() <= height, "{words}");
    }
}

#[test]
fn the_drawing_gives_way_to_the_begin_button() {
    let mut window = Window::sized(900.0, 600.0);
    window.open("the-substitution");
    assert!(window.button("Begin").rect().bottom() <= 560.0);
}

#[test]
fn every_page_holds_its_buttons_in_view() {
    let mut window = Window::with_office(1);
    window.press(Key::Num2);
    window.press(Key::Enter);
    window.play_out(|window| {
        let lowest = window.0.get_all_by_role(Role::Button).last().unwrap().rect();
        assert!(lowest.bottom() <= 766.0, "{lowest}");
    });
}

/// How many bytes of text the last frame laid out.
fn laid_out(window: &Window) -> usize {
    let sizes = window.0.output().shapes.iter().map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => text.galley.text().len(),
        _ => 0,
    });
    sizes.sum()
}

#[test]
fn a_huge_paragraph_or_label_is_laid_out_a_part_at_a_time() {
    let huge = format!("Opening words. {}Closing words.", "Béton brut. ".repeat(100_000));
    let story = file(&one_scene("Huge", &huge, &huge, "end"));
    let mut window = Window::new();
    window.open(&story);
    window.click("Begin");
    assert!((1..40_000).contains(&laid_out(&window)));
    assert!(window.shows("1 to 1 of 163"));
    window.click("Previous part of this paragraph");
    assert!(window.shows("163 to 163 of 163"));
}

#[test]
fn a_scene_of_very_many_paragraphs_is_shown_a_page_at_a_time() {
    let texts: Vec<_> = (1..=5000).map(|number| format!("Paragraph {number}.")).collect();
    let story = file(&one_scene("Long", &texts.join("</text><text>"), "Go.", "end"));
    let mut window = Window::new();
    window.open(&story);
    window.click("Begin");
    assert!(window.shows("Paragraph 50.") && !window.shows("Paragraph 51."));
    window.click("Next paragraphs");
    assert!(window.shows("Paragraph 51."));
}
