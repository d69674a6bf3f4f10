use std::path::{Path, PathBuf};
use std::process::Output;

use charrette::{LintOptions, Severity};
use proptest::test_runner::{Config, RngSeed};

pub const CLEAN: &str = include_str!("../cases/inputs/clean.xml");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

pub fn read(path: &str) -> Vec<u8> {
    std::fs::read(project(path)).unwrap()
}

pub fn xml_files(folder: &str) -> Vec<PathBuf> {
    let entries = std::fs::read_dir(project(folder)).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> =
        entries.filter(|path| path.extension().is_some_and(|end| end == "xml")).collect();
    files.sort();
    assert!(!files.is_empty());
    files
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A scenario around `nodes`, which starts at the node `s0`.
pub fn story(nodes: &str) -> String {
    format!(
        "<scenario format='1' id='test' start='s0'><title>Test</title>\
         <client name='Dana'><target category='finance' at-least='70'/></client>\n{nodes}\n</scenario>"
    )
}

/// A scene whose choices `a`, `b` and `c` all lead to `next`.
pub fn scene(id: &str, next: &str) -> String {
    let choices = ["a", "b", "c"]
        .map(|choice| format!("<choice id='{choice}' next='{next}'><label>L</label></choice>"));
    format!("<scene id='{id}'><text>T</text>{}</scene>\n", choices.concat())
}

pub fn ending(id: &str) -> String {
    format!("<ending id='{id}' title='End'><text>Over.</text></ending>\n")
}

/// Each error as `line:column: error[code]: message; help`.
pub fn errors(file: impl AsRef<[u8]>) -> Vec<String> {
    let report = charrette::lint(file.as_ref(), &LintOptions::default());
    report
        .diagnostics()
        .iter()
        .filter(|fault| fault.severity() == Severity::Error)
        .map(ToString::to_string)
        .collect()
}

#[track_caller]
pub fn assert_one_error(file: impl AsRef<[u8]>, code: &str, words: &str) {
    let errors = errors(file);
    let expected =
        |error: &String| error.contains(&format!("error[{code}]")) && error.contains(words);
    assert!(
        matches!(&errors[..], [error] if expected(error)),
        "expected one {code} with {words:?}, got {errors:#?}"
    );
}

pub struct Run {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out)
            .unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

/// Runs the program in the project's folder, with no display.
pub fn charrette(args: &[&str], input: &str) -> Run {
    let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_charrette"));
    for variable in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    let Output { status, stdout, stderr } =
        command.current_dir(project("")).args(args).write_stdin(input).output().unwrap();
    Run {
        code: status.code().unwrap(),
        out: String::from_utf8(stdout).unwrap(),
        err: String::from_utf8(stderr).unwrap(),
    }
}

/// Runs xmllint, where it is installed. In CI it has to be.
pub fn xmllint(args: &[&std::ffi::OsStr]) -> Option<Output> {
    let output =
        std::process::Command::new("xmllint").args(["--noout", "--nonet"]).args(args).output().ok();
    if output.is_none() {
        assert!(std::env::var_os("CHARRETTE_NEEDS_XMLLINT").is_none(), "xmllint is not installed");
        eprintln!("xmllint is not installed, so nothing was compared with it");
    }
    output
}
