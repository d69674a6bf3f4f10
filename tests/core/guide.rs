//! The examples of `docs/writing.md`, made one after another in the starter, as its reader makes
//! them. And its recipes, each of which is a whole story.

use std::collections::BTreeSet;

use charrette::{LintOptions, SimulateOptions};
use serde_json::{Value, json};

use crate::support::{charrette, project, xmllint};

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
    let examples = GUIDE.matches("```xml").count() + GUIDE.matches("```diff").count();
    assert_eq!(steps.len() + GUIDE.matches("<!-- recipe: ").count(), examples);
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

/// The recipe under the comment `<!-- recipe: NAME -->`.
fn recipe(name: &str) -> &'static str {
    let (_, rest) = GUIDE.split_once(&format!("<!-- recipe: {name} -->")).unwrap();
    rest.split_once("```xml").unwrap().1.split("```").next().unwrap().trim()
}

/// Plays a recipe, and gives the JSON of `play`.
fn play(name: &str, flags: &str) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, recipe(name)).unwrap();
    let mut args = vec!["play", file.path().to_str().unwrap(), "--format", "json"];
    args.extend(flags.split_whitespace());
    charrette(&args, "").json()
}

#[test]
fn every_recipe_lints_clean_and_fits_the_schema() {
    let schema = project("schemas/scenario.xsd");
    for name in ["hub", "gate", "relationship", "facts"] {
        let report = charrette::lint(recipe(name).as_bytes(), &LintOptions::default());
        assert!(report.diagnostics().is_empty(), "{name}: {report}");
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, recipe(name)).unwrap();
        if let Some(verdict) =
            xmllint(&["--schema".as_ref(), schema.as_ref(), file.path().as_ref()])
        {
            assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stderr));
        }
    }
}

#[test]
fn the_hub_allows_two_errands_out_of_three() {
    assert_eq!(play("hub", "--choices roof")["offered"], json!(["drains", "archive", "report"]));
    assert_eq!(play("hub", "--choices roof,archive")["offered"], json!(["report"]));
    assert_eq!(play("hub", "--choices roof,archive,report")["ending"], "sent");
}

#[test]
fn the_gate_opens_for_a_reader() {
    assert_eq!(play("gate", "")["offered"], json!(["absorb", "refuse", "thin"]));
    assert_eq!(
        play("gate", "--choices read:contract")["offered"],
        json!(["cite", "absorb", "refuse"])
    );
    assert_eq!(play("gate", "--choices read:contract,cite")["ending"], "paid");
}

#[test]
fn two_kindnesses_bring_the_foremans_warning() {
    assert_eq!(play("relationship", "--choices own,stay,visit:talk,check")["ending"], "caught");
    let cold = play("relationship", "--choices own,dock");
    assert_eq!(
        (&cold["counters"], &cold["offered"]),
        (&json!({"trust": 0}), &json!(["pour", "wait"]))
    );
}

#[test]
fn the_same_choice_is_right_or_wrong_by_the_facts() {
    let [failed, passed] =
        ["hit", "miss"].map(|roll| play("facts", &format!("--rolls {roll} --choices accept")));
    assert_eq!([&failed["scores"]["ethics"], &passed["scores"]["ethics"]], [30, 50]);
}
