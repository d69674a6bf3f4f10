//! Flags, exit codes, streams and JSON keys.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::support::{CLEAN, charrette, read};

const ROOF: &str = "tests/cases/roof-terrace.xml";
const BROKEN: &str = "tests/cases/inputs/wrong-case-link.xml";

#[test]
fn play_prints_each_step_as_json() {
    let played = charrette(
        &[
            "play",
            ROOF,
            "--choices",
            "precedent",
            "--rolls",
            "hit",
            "--seed",
            "7",
            "--format",
            "json",
        ],
        "",
    )
    .json();
    let scores = |finance, relations, time| {
        json!({"finance": finance, "ethics": 40, "environment": 50, "communication": 50,
               "public-relations": relations, "time-management": time, "office-relations": 50})
    };
    let steps = json!([
        {"kind": "choice", "scene": "kickoff", "choice": "precedent", "scores": scores(60, 50, 60), "satisfaction": 85},
        {"kind": "roll", "fork": "inspection", "chance": 60, "hit": true},
        {"kind": "event", "event": "stop-work", "scores": scores(45, 40, 40), "satisfaction": 43},
    ]);
    assert_eq!(played["steps"], steps);
    let head = ["scenario", "seed", "office", "ending", "at"].map(|key| played[key].clone());
    assert_eq!(head, [json!("roof-terrace"), json!(7), json!(null), json!(null), json!("joists")]);
}

#[test]
fn a_player_answers_by_number_or_id_and_a_wrong_answer_is_asked_again() {
    let run = charrette(&["play", ROOF, "--office", "off"], "1\n7\nphase\r\n");
    assert_eq!(run.code, 0);
    assert!(
        run.out.contains("Signed off")
            && run.out.contains("Exhibit: The tenant's sketch")
            && run.out.contains("The turning point")
    );
    assert!(
        run.err.contains("not one of the choices")
            && !run.out.contains("Choose 1")
            && !run.out.contains('\u{1b}')
    );
}

#[test]
fn play_stops_where_standard_input_runs_out() {
    assert_eq!(charrette(&["play", ROOF, "--format", "json"], "1\n").json()["at"], "joists");
}

#[test]
fn a_wrong_call_exits_2_and_says_why() {
    let calls: [(&[&str], &str); 8] = [
        (&["play", ROOF, "--choices", "surveys"], "did you mean `survey`"),
        (&["play", ROOF, "--choices", "survey,phase,more"], "left over"),
        (&["play", ROOF, "--choices", "survey,phase", "--rolls", "hit"], "left over"),
        (&["play", ROOF, "--seed", "9007199254740992"], "--seed"),
        (&["play", "the-substitutoin"], "did you mean `the-substitution`"),
        (&["play", "tests"], "it is a folder"),
        (&["lint", "absent.xml"], "no file"),
        (&["lint", "src"], "no .xml file"),
    ];
    for (args, words) in calls {
        let run = charrette(args, "");
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{args:?}");
        assert!(run.err.contains(words), "{}", run.err);
    }
}

#[test]
fn a_scenario_with_errors_does_not_play() {
    let run = charrette(&["play", BROKEN], "");
    assert_eq!((run.code, run.out.as_str()), (1, ""));
    assert!(run.err.contains("unknown-target"));
}

#[test]
fn lint_shows_the_line_a_caret_and_the_cure() {
    let run = charrette(&["lint", BROKEN], "");
    assert_eq!(run.code, 1);
    for part in [
        "error[unknown-target]",
        "wrong-case-link.xml:13:24",
        "<choice id=\"check\" next=\"Done\">",
        " ^^^^^^^^^^^\n",
        "help: did you mean done?",
    ] {
        assert!(run.out.contains(part), "{}", run.out);
    }
}

#[test]
fn lint_writes_json_and_github_annotations() {
    let message = "`next` leads to `Done`, and nothing has that id";
    let expected = json!({"diagnostics": [{"file": BROKEN, "line": 13, "column": 24, "severity": "error",
        "code": "unknown-target", "message": message, "help": "did you mean done?"}]});
    assert_eq!(charrette(&["lint", BROKEN, "--format", "json"], "").json(), expected);
    let annotation = format!(
        "::error file={BROKEN},line=13,col=24,title=unknown-target::{message}%0Ahelp: did you mean done?\n"
    );
    assert_eq!(charrette(&["lint", BROKEN, "--format", "github"], "").out, annotation);
}

#[test]
fn lint_searches_folders_and_goes_on_past_a_path_that_it_cannot_read() {
    let run = charrette(&["lint", "absent.xml", "tests/cases", "--format", "json"], "");
    let errors = run.json()["diagnostics"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|fault| fault["severity"] == "error")
        .count();
    assert_eq!((run.code, errors), (2, 9));
    assert_eq!(charrette(&["lint", ROOF], "").code, 0);
}

#[test]
fn a_writers_text_cannot_command_the_terminal() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.xml");
    for (command, text) in [("play", "&#x9B;2J"), ("lint", "\u{1b}]0;title\u{7}")] {
        std::fs::write(&path, CLEAN.replace("By Friday", text)).unwrap();
        let out = charrette(&[command, path.to_str().unwrap()], "").out;
        assert!(out.contains('\u{FFFD}') && !out.contains(['\u{9B}', '\u{7}']), "{out}");
    }
}

#[test]
fn schema_prints_the_xsd() {
    assert_eq!(charrette(&["schema"], "").out.as_bytes(), read("schemas/scenario.xsd"));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    for args in [
        &["schema"][..],
        &["list"],
        &["play", "the-substitution", "--choices", "", "--format", "json"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = Command::new(env!("CARGO_BIN_EXE_charrette"))
            .args(args)
            .stdout(writer)
            .stderr(Stdio::piped())
            .output()
            .unwrap();
        assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0), "{args:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_app_points_to_the_terminal() {
    let run = charrette(&[], "");
    assert_eq!(run.code, 2);
    assert!(run.err.contains("charrette play"), "{}", run.err);
}
