//! Lint's proofs, on cases worked by hand.

mod additions;
mod large_stories;
mod visits;

use charrette::{Diagnostic, LintOptions, Severity};
use serde_json::Value;

use crate::support::{charrette, ending, story};

const PROVEN: [&str; 6] =
    ["unreachable", "dead-route", "dead-text", "broken-assumption", "trap", "undecided"];

fn proven(file: &str) -> Vec<Diagnostic> {
    let report = charrette::lint(file.as_bytes(), &LintOptions::default());
    let all = report.diagnostics();
    assert!(all.iter().all(|fault| fault.severity() != Severity::Error), "{report}");
    all.iter().filter(|fault| PROVEN.contains(&fault.code())).cloned().collect()
}

/// Checks that the proven warnings and the notes hold these words, one each.
#[track_caller]
fn assert_proven(file: &str, expected: &[&str]) {
    let found: Vec<_> = proven(file).iter().map(ToString::to_string).collect();
    let all_match = found.iter().zip(expected).all(|(found, words)| found.contains(words));
    assert!(found.len() == expected.len() && all_match, "{found:#?}");
}

/// A story of `nodes`, with the ending `end`.
fn with_end(nodes: &str) -> String {
    story(&format!("{nodes}{}", ending("end")))
}

fn choice(id: &str, next: &str, attributes: &str, children: &str) -> String {
    format!("<choice id='{id}' next='{next}' {attributes}><label>L</label>{children}</choice>\n")
}

/// Choices that do nothing, one for each letter of `ids`.
fn plain(ids: &str, next: &str) -> String {
    ids.chars().map(|id| choice(&id.to_string(), next, "", "")).collect()
}

fn scene_with(id: &str, attributes: &str, children: &[&str]) -> String {
    format!("<scene id='{id}' {attributes}><text>T</text>\n{}</scene>\n", children.concat())
}

/// Runs the command that lint prints for `file`, and returns the game's JSON.
fn play_printed_command(file: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("story.xml");
    std::fs::write(&path, file).unwrap();
    let path = path.to_str().unwrap();
    let printed = charrette(&["lint", path], "").out;
    let command = printed.lines().find(|line| line.contains("charrette play")).expect(&printed);
    let flags = command[command.find(" --").unwrap()..].split_whitespace();
    let mut args = vec!["play", path, "--format", "json"];
    args.extend(flags.map(|word| word.trim_matches('"')));
    charrette(&args, "").json()
}
