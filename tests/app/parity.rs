//! The window and the terminal show the same facts, and hide the same facts.

use std::collections::BTreeSet;

use egui::Key;
use egui_kittest::kittest::NodeT;

use crate::window::Window;

const SCENARIO: &str = "tests/frozen/scenario-1/the-seal.xml";
const OFFICE: &str = "scenarios/office.xml";
const METERS: [&str; 8] = [
    "Finance",
    "Ethics",
    "Environment",
    "Communication",
    "Public Relations",
    "Time Management",
    "Office Relations",
    "Client satisfaction",
];
const MOODS: [&str; 6] = ["furious", "unhappy", "uneasy", "hopeful", "pleased", "delighted"];

/// What a front end let the player know before the ending.
#[derive(Debug, Default, PartialEq)]
struct Facts {
    /// The scenario's and the office's paragraphs and labels.
    texts: BTreeSet<String>,
    /// Such as "Finance up 10".
    changes: BTreeSet<String>,
    /// The client's targets, in numbers.
    targets: BTreeSet<String>,
}

/// Letters and digits alone, so that wrapping and quotation marks don't count.
fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

/// Every text of some length between two tags, shown in this game or not.
fn written_texts() -> Vec<String> {
    let mut texts = Vec::new();
    for file in [SCENARIO, OFFICE] {
        for piece in std::fs::read_to_string(file).unwrap().split('>') {
            let text = piece.split('<').next().unwrap();
            texts.extend(text.split("{client}").map(letters).filter(|text| text.len() > 25));
        }
    }
    texts
}

fn facts(shown: &str) -> Facts {
    let shown = letters(&shown.replace('▲', "up").replace('▼', "down"));
    let mut facts = Facts::default();
    facts.texts.extend(written_texts().into_iter().filter(|text| shown.contains(text)));
    for meter in METERS.map(letters) {
        for rest in shown.split(&meter).skip(1) {
            for word in ["up", "down", "at", "between"] {
                let Some(rest) = rest.strip_prefix(word) else { continue };
                let number: String = rest.chars().take_while(char::is_ascii_digit).collect();
                let kind = match word {
                    _ if number.is_empty() => continue,
                    "up" | "down" => &mut facts.changes,
                    _ => &mut facts.targets,
                };
                kind.insert(format!("{meter} {word} {number}"));
            }
        }
    }
    facts
}

fn spoken(window: &Window) -> String {
    let mut words = String::new();
    for node in window.0.root().children_recursive() {
        let node = node.accesskit_node();
        for text in [node.label(), node.value()].into_iter().flatten() {
            words += &format!("{text} x ");
        }
    }
    words
}

/// Takes the first answer to everything, and opens every exhibit. Returns all that was shown,
/// and how many answers it took.
fn in_the_window(seed: u64, assessed: bool) -> (String, usize) {
    let mut window = Window::with_office(seed);
    window.open(SCENARIO);
    window.press(if assessed { Key::Num2 } else { Key::Num1 });
    let mut shown = spoken(&window);
    window.press(Key::Enter);
    let mut answers = 0;
    window.play_out(|window| {
        answers += usize::from(!window.has_button("Continue"));
        shown += &spoken(window);
        let nodes = window.0.root().children_recursive();
        let labels: Vec<_> = nodes.filter_map(|node| node.accesskit_node().label()).collect();
        for exhibit in labels.iter().filter(|label| label.starts_with("Exhibit: ")) {
            window.click(exhibit);
            shown += &spoken(window);
            window.press(Key::Escape);
        }
    });
    let ending = spoken(&window);
    assert!(ending.contains("Ethics"), "the ending unseals the scores");
    // Only its prose, since its meters are open in both modes.
    for text in facts(&ending).texts {
        shown += &text;
    }
    (shown, answers)
}

fn in_the_terminal(seed: u64, assessed: bool, answers: usize) -> String {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_charrette"));
    command.args(["play", SCENARIO, "--seed", &seed.to_string()]);
    command.args(assessed.then_some("--assessed"));
    let output = command.write_stdin("1\n".repeat(answers)).output().unwrap();
    let story = String::from_utf8(output.stdout).unwrap();
    let (before_debrief, _) = story.split_once("── How it went").expect("the game ends");
    // The first question follows the ending at once. The window asks it in the debrief.
    let (before_question, _) = before_debrief.trim_end().rsplit_once("\n\n").unwrap();
    before_question.into()
}

#[test]
fn the_window_and_the_terminal_show_and_hide_the_same_facts() {
    let mut targets_heard = 0;
    for seed in [3, 8] {
        let mut texts = Vec::new();
        for assessed in [false, true] {
            let (window, answers) = in_the_window(seed, assessed);
            let terminal = in_the_terminal(seed, assessed, answers);
            let found = facts(&window);
            assert_eq!(found, facts(&terminal), "seed {seed}, assessed {assessed}");
            assert!(found.texts.len() > 30 && terminal.contains("At your desk"));
            assert_eq!(found.changes.is_empty(), assessed);
            if assessed {
                assert!(found.targets.is_empty());
                let moods = |shown: &str| MOODS.map(|mood| shown.contains(&format!("n is {mood}")));
                assert_eq!(moods(&window), moods(&terminal.replace('\n', " ")));
            }
            targets_heard += found.targets.len();
            texts.push(found.texts);
        }
        assert_eq!(texts[0], texts[1], "sealing hides no words");
    }
    assert!(targets_heard > 0, "no game had gossip to hide");
}
