//! Practice and assessed play.

use egui::epaint::ClippedShape;
use egui::{Key, Role, Shape};
use egui_kittest::kittest::{NodeT, Queryable};

use crate::window::{ROOF_TERRACE, SURVEY, Window, file};

/// All that is painted as text, and all that a screen reader is given.
pub fn everything(window: &Window) -> Vec<String> {
    let painted =
        window.0.output().shapes.iter().filter_map(|ClippedShape { shape, .. }| match shape {
            Shape::Text(text) => Some(text.galley.text().to_owned()),
            _ => None,
        });
    let spoken = window.0.root().children_recursive().map(|node| {
        let node = node.accesskit_node();
        format!(
            "{:?}",
            (node.role(), node.label(), node.value(), node.description(), node.numeric_value())
        )
    });
    painted.chain(spoken).collect()
}

/// Each page and its history before the ending, in a story whose every effect on ethics is
/// `ethics`.
fn pages(size: [f32; 2], mode: Key, ethics: i32) -> Vec<Vec<String>> {
    // Finance keeps satisfaction between 88 and 100, all of which is one mood.
    let effects = format!(r#"<effects ethics="{ethics:+}" finance="{:+}"/>"#, ethics.signum());
    let scene = |nth: usize| {
        let choice = |id| {
            format!(r#"<choice id="{id}" next="e{nth}"><label>Do {id}.</label>{effects}</choice>"#)
        };
        let next = if nth == 4 { "end".into() } else { format!("s{}", nth + 1) };
        let (choices, words) =
            (["a", "b", "c"].map(choice).concat(), ["", "<text>It rains.</text>"][nth % 2]);
        format!(
            r#"<scene id="s{nth}"><text>A site.</text>{choices}</scene>
            <event id="e{nth}" next="{next}">{words}{effects}</event>"#
        )
    };
    let story = file(&format!(
        r#"<scenario format="1" id="small" start="s0"><title>Small</title>
        <client name="Aiko" tolerance="100"><target category="finance" at-least="52"/></client>
        {}<ending id="end" title="Done"><text>It is built.</text></ending></scenario>"#,
        (0..5).map(scene).collect::<String>()
    ));
    let (mut window, mut seen) = (Window::with_office_at(size, 1), Vec::new());
    window.open(&story);
    window.press(mode);
    window.press(Key::Enter);
    window.play_out(|window| {
        for _ in 0..2 {
            window.wait_for_pictures();
            seen.push(everything(window));
            window.press(Key::H);
        }
    });
    assert!(
        seen.concat().iter().any(|words| words.contains("You talk with")),
        "the game has a visit"
    );
    assert_eq!(window.meter("Ethics").starts_with("80"), ethics > 0, "the ending shows the scores");
    seen
}

#[test]
fn assessed_play_reads_the_same_whatever_the_scores_do() {
    for size in [[1280.0, 800.0], [640.0, 400.0]] {
        let [rising, falling] = [3, -3].map(|ethics| pages(size, Key::Num2, ethics));
        assert_eq!(rising, falling);
        for words in rising.concat() {
            assert!(
                !["Meter", " up ", " down ", "50"].iter().any(|leak| words.contains(leak)),
                "{words}"
            );
        }
    }
    let [rising, falling] = [3, -3].map(|ethics| pages([1280.0, 800.0], Key::Num1, ethics));
    assert_ne!(rising, falling, "practice shows the difference");
}

#[test]
fn assessed_play_shows_the_mood_and_has_no_way_back() {
    let mut window = Window::new();
    window.open(ROOF_TERRACE);
    window.0.get_by_role_and_label(Role::RadioButton, "Assessed").click();
    window.click("Begin");
    assert!(window.shows("Dana Okafor is hopeful"));
    window.click(SURVEY);
    window.press(Key::B);
    assert!(
        window.shows("Dana Okafor is uneasy")
            && window.shows("Dana signs")
            && !window.has_button("Go back")
    );
    window.press(Key::R);
    window.click("Give it up");
    assert!(window.shows("Your scores are sealed"), "a restart keeps the way of play");
    window.play_out(|_| {});
    assert!(!window.has_button("Go back"));
}

#[test]
fn practice_goes_back_a_decision_at_a_time() {
    let mut window = Window::playing();
    assert!(!window.has_button("Go back"));
    window.play_out(|_| {});
    window.click("Go back");
    assert!(window.shows("Decision 2") && window.shows("Add steel for all sixty"));
    assert_eq!(window.meter("Ethics"), "60, up 10");
    window.press(Key::B);
    assert!(window.has_button(SURVEY) && !window.has_button("Go back"));
    assert_eq!(window.meter("Ethics"), "50");
    window.press(Key::Num3);
    assert!(window.shows("Walt reads the note"));
}
