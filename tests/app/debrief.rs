//! The debrief: its questions, its answers, trying again and exporting.

use egui::{Event, Key, Modifiers, Role};
use egui_kittest::kittest::Queryable;

use crate::layout::assert_nothing_overhangs;
use crate::window::{ROOF_TERRACE, SURVEY, Window, file, one_scene};

const QUESTION: &str = "What did you owe Dana here, and what did you owe her guests?";
const LESSON: &str = "The delay is the price of knowing";

/// At the ending that the survey and the posted limit lead to.
fn evacuated(mut window: Window) -> Window {
    window.open(ROOF_TERRACE);
    window.press(Key::Enter);
    window.play_out(|_| {});
    window
}

fn write(window: &mut Window, words: &str) {
    window.0.event(Event::Text(words.into()));
    window.0.run();
}

fn shows_all(window: &Window, all: &[&str]) {
    for words in all {
        assert!(window.shows(words), "{words}");
    }
}

#[test]
fn the_questions_come_before_any_answer() {
    let mut window = evacuated(Window::new());
    let gives_nothing_away = |window: &Window| {
        for words in [LESSON, "not a win", "really wanted", "Who was relying on your guess"] {
            assert!(!window.shows(words), "{words}");
        }
    };
    gives_nothing_away(&window);
    window.press(Key::Enter);
    window.press(Key::Num2);
    gives_nothing_away(&window);
    assert!(
        window.shows("you chose: Post a limit of forty") && !window.has_button("Export as a page")
    );
    assert!(window.0.get_by_role_and_label(Role::MultilineTextInput, QUESTION).is_focused());
    write(&mut window, "Her money.");
    window.press(Key::Enter);
    write(&mut window, "Their lives.");
    window.press(Key::Escape);
    assert!(window.shows("First, in your own words"), "Escape only leaves the field");
    window.click("See the debrief");
    window.press(Key::Num3);
    shows_all(
        &window,
        &["Her money.\nTheir lives.", "Who was relying on your guess", "model-labelled"],
    );
}

#[test]
fn the_answers_cover_the_whole_game() {
    let mut window = evacuated(Window::new());
    window.click("On to the debrief");
    window.click("Skip the questions");
    shows_all(
        &window,
        &[
            "Saturday, 9:40 p.m.",
            "A happy client is not a win",
            "Finance over the game: 50, 40, 60. The client wanted it at 70 or more.",
            "Ethics over the game: 50, 60, 40.",
            "Client satisfaction over the game: 60, 35, 75.",
            "Finance at 70 or more (weight 3): missed, at 60.",
            "raised the odds of this ending from 33% to 100%",
        ],
    );
    window.click("Next sheet");
    shows_all(
        &window,
        &[
            LESSON,
            "THE TURNING POINT",
            "The building code's table",
            "Add steel for all sixty",
            "Finance +10, Ethics −10, Time Management +10",
            "closed the way to “Saturday, 9:40 p.m.”",
        ],
    );
    window.click("Next sheet");
    assert!(window.shows("You left this one blank."));
    window.press(Key::Escape);
    assert!(
        window.shows("Every line is a decision"),
        "with nothing written, there is nothing to ask about"
    );
}

#[test]
fn a_game_without_questions_goes_straight_to_its_answers() {
    let file = file(&one_scene("Small", "A site.", "Build.", "end"));
    let mut window = Window::new();
    window.open(&file);
    for key in [Key::Enter, Key::Num2, Key::Enter, Key::Enter, Key::Enter, Key::Num2] {
        window.press(key);
    }
    shows_all(&window, &["You chose: Wait.", "Cover the work."]);
}

#[test]
fn a_story_with_memory_gets_its_facts_its_notes_and_its_terms() {
    const TERM: &str = "The sloping beam that carries";
    let mut window = Window::new();
    window.open(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/cases/memory.xml"));
    window.press(Key::Enter);
    let mut keys = [Key::Num1, Key::Num1, Key::Num3, Key::Num1, Key::Num1].into_iter();
    while !window.has_button("Play again") {
        let key = if window.has_button("Continue") { Key::Enter } else { keys.next().unwrap() };
        window.press(key);
    }
    window.click("On to the debrief");
    shows_all(&window, &["The stringer was", "at decision 4. You didn’t open it.", TERM]);
    window.click("Next sheet");
    shows_all(&window, &["Ilse Brandt came by, and you stopped to talk.", "Afterwards:", TERM]);
    // Two for each decision but the third, where the other choices were dimmed.
    assert_eq!(window.0.query_all_by_label("NOT TAKEN").count(), 6);
}

#[test]
fn trying_again_has_the_same_luck_and_is_practice() {
    let mut fates = Vec::new();
    for seed in 0..6 {
        let mut window = Window::seeded(seed);
        window.open(ROOF_TERRACE);
        for key in [Key::Num2, Key::Enter, Key::Num2, Key::Enter] {
            window.press(key);
        }
        let inspected = window.shows("A red tag");
        window.play_out(|_| {});
        window.reveal_debrief();
        assert!(window.shows(if inspected {
            "the chance of that was 60%"
        } else {
            "the chance of that was 40%"
        }));
        window.press(Key::Num2);
        window.click("Try again from here: Decision 1 · Sixty covers by May");
        assert!(window.has_button(SURVEY) && window.meter("Finance") == "50");
        window.press(Key::Num2);
        window.press(Key::Enter);
        assert_eq!(window.shows("A red tag"), inspected, "seed {seed}");
        fates.push(inspected);
    }
    assert!(fates.contains(&true) && fates.contains(&false));
}

#[test]
fn the_keyboard_alone_answers_reads_and_tries_again() {
    let mut window = evacuated(Window::new());
    window.press(Key::Enter);
    write(&mut window, "More than a sign.");
    window.press_with_ctrl(Key::Enter);
    window.press(Key::Enter);
    let retry = "Try again from here: Decision 2 · Forty, not sixty";
    for _ in 0..12 {
        if !window.button(retry).is_focused() {
            window.press(Key::Tab);
        }
    }
    assert!(window.button(retry).rect().bottom() <= 800.0);
    window.press(Key::Enter);
    assert!(window.has_button("Add steel for all sixty, and open in late June."));
    assert_eq!(window.meter("Ethics"), "60, up 10");
}

#[test]
fn the_page_is_exported_with_what_the_player_wrote() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("taken.html"), "mine").unwrap();
    let mut window = evacuated(Window::new());
    window.press(Key::Enter);
    write(&mut window, "A <b>sound</b> roof.");
    window.click("See the debrief");
    window.click("Export as a page");
    for (name, told) in [
        ("taken", "exists already"),
        ("nowhere/page", "folder doesn't exist"),
        ("page", "Exported to"),
    ] {
        window.0.key_press_modifiers(Modifiers::COMMAND, Key::A);
        write(&mut window, folder.path().join(name).to_str().unwrap());
        window.press(Key::Enter);
        assert!(window.shows(told), "{told}");
    }
    assert_eq!(std::fs::read_to_string(folder.path().join("taken.html")).unwrap(), "mine");
    let page = std::fs::read_to_string(folder.path().join("page.html")).unwrap();
    assert!(page.contains(LESSON) && page.contains("A &lt;b&gt;sound"), "{page}");
}

#[test]
fn every_sheet_fits_a_small_window_and_large_text() {
    // The harness keeps its size in points, so large text is a window of half the size.
    for (width, height) in [(900.0, 600.0), (640.0, 400.0), (450.0, 300.0)] {
        let mut window = Window::sized(width, height);
        let window_rect = window.0.ctx.content_rect();
        let fits = |window: &Window| assert_nothing_overhangs(window, window_rect.width());
        for key in [Key::R, Key::Escape, Key::Num2, Key::Num2, Key::Enter] {
            window.press(key);
            fits(&window);
        }
        window.play_out(|window| fits(window));
        window.press(Key::Enter);
        fits(&window);
        window.press_with_ctrl(Key::Enter);
        for (key, last) in
            [(Key::Num1, "Next sheet"), (Key::Num2, "Next sheet"), (Key::Num3, "Play again")]
        {
            window.press(key);
            fits(&window);
            window.press(Key::End);
            assert!(window_rect.contains_rect(window.button(last).rect()), "{last} at {width}");
        }
    }
}
