//! `charrette explain`, its examples, and the page of the manual that has the same source.

use charrette::LintOptions;
use charrette::internal::{rule_examples, rules_page};

use crate::support::{charrette, project};

#[test]
fn every_bad_example_gives_its_code_and_every_good_one_is_clean() {
    let mut failures = Vec::new();
    for (code, bad, good) in rule_examples() {
        let [bad, good] =
            [bad, good].map(|file| charrette::lint(file.as_bytes(), &LintOptions::default()));
        if !bad.diagnostics().iter().any(|fault| fault.code() == code) {
            failures.push(format!("the bad example of {code} gives:\n{bad}"));
        }
        if !good.diagnostics().is_empty() {
            failures.push(format!("the good example of {code} gives:\n{good}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn every_code_is_listed_and_explained() {
    let list = charrette(&["explain"], "").out;
    for (code, ..) in rule_examples() {
        assert!(list.contains(&format!("\n  {code} ")), "{code}");
        let run = charrette(&["explain", code], "");
        assert_eq!(run.code, 0);
        assert!(
            run.out.starts_with(code)
                && run.out.contains("Bad:\n\n    <")
                && run.out.contains("Good:\n\n    <")
        );
    }
}

#[test]
fn an_unknown_code_is_a_wrong_call() {
    let run = charrette(&["explain", "no-tensoin"], "");
    assert_eq!((run.code, run.out.as_str()), (2, ""));
    assert!(run.err.contains("did you mean no-tension?"));
}

#[test]
fn the_page_of_rules_is_up_to_date() {
    let path = project("docs/rules.md");
    if std::env::var_os("CHARRETTE_REGENERATE").is_some() {
        std::fs::write(&path, rules_page()).unwrap();
    }
    assert!(
        std::fs::read_to_string(path).unwrap().replace("\r\n", "\n") == rules_page(),
        "docs/rules.md is stale; run `CHARRETTE_REGENERATE=1 cargo test --test core explain`"
    );
}
