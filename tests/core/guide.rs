//! The examples of `docs/writing.md`, made one after another in the starter, as its reader makes
//! them.

use std::collections::BTreeSet;

use charrette::{LintOptions, SimulateOptions};

const GUIDE: &str = include_str!("../../docs/writing.md");
const STARTER: &str = include_str!("../../assets/starter.xml");

/// The story after each example, with the codes that the comment above the example expects of it.
fn steps() -> Vec<(String, BTreeSet<String>)> {
    let (guide, mut story) = (GUIDE.replace("\r\n", "\n"), STARTER.to_owned());
    let step = |example: &str| {
        let (codes, rest) = example.split_once(" -->\n```").unwrap();
        let (language, body) = rest.split("```").next().unwrap().split_once('\n').unwrap();
        if language == "xml" {
            story = story.replacen("<tracks ", &format!("{body}<tracks "), 1);
        } else {
            for pair in body.lines().collect::<Vec<_>>().chunks(2) {
                let (old, new) =
                    (pair[0].strip_prefix('-').unwrap(), pair[1].strip_prefix('+').unwrap());
                assert_eq!(story.matches(old).count(), 1, "{old}");
                story = story.replace(old, new);
            }
        }
        (story.clone(), codes.split(' ').filter(|&code| code != "none").map(String::from).collect())
    };
    guide.split("<!-- faults: ").skip(1).map(step).collect()
}

#[test]
fn each_example_has_just_the_faults_that_the_guide_speaks_of() {
    let steps = steps();
    assert_eq!(steps.len(), GUIDE.matches("```xml").count() + GUIDE.matches("```diff").count());
    for (story, expected) in steps {
        let report = charrette::lint(story.as_bytes(), &LintOptions::default());
        let codes: BTreeSet<_> =
            report.diagnostics().iter().map(|fault| fault.code().to_owned()).collect();
        assert_eq!(codes, expected, "{report}");
    }
}

#[test]
fn the_finished_story_has_five_scenes_and_shares_out_its_endings() {
    let (story, _) = steps().pop().unwrap();
    assert_eq!(story.matches("</scene>").count(), 5);
    let games = charrette::simulate(
        &charrette::load(story.as_bytes()).unwrap(),
        &SimulateOptions::default(),
    );
    for (ending, reached) in games.endings() {
        assert!((25..=42).contains(&(100 * reached / games.runs())), "{ending}: {reached}");
    }
}
