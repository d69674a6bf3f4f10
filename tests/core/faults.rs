//! Each file in `tests/faults` expects its errors in comments: `<!-- code | words -->` on the line
//! above the fault.

use crate::support::{CLEAN, assert_one_error, errors, xml_files};

#[test]
fn every_expected_error_is_reported_and_no_other() {
    for path in xml_files("tests/faults") {
        let text = std::fs::read_to_string(&path).unwrap();
        let mut found = errors(&text).into_iter();
        for (index, line) in text.lines().enumerate() {
            let Some((code, words)) = line
                .trim()
                .strip_prefix("<!-- ")
                .and_then(|rest| rest.strip_suffix(" -->")?.split_once(" | "))
            else {
                continue;
            };
            let error = found.next().unwrap_or_default();
            let fits = error.starts_with(&format!("{}:", index + 2))
                && error.contains(&format!("[{code}]"))
                && error.contains(words);
            assert!(
                fits,
                "{}:{}: expected {code} with {words:?}, got {error:?}",
                path.display(),
                index + 2
            );
        }
        assert_eq!(found.next(), None, "{}", path.display());
    }
}

#[test]
fn a_column_counts_characters_and_points_at_the_attribute() {
    let file = CLEAN.replace("name=\"Hale and Müller\"", "name=\"Müller 日本\" tolerance=\"0\"");
    assert!(errors(file)[0].starts_with("4:28: error[bad-value]"));
}

#[test]
fn another_kind_of_document_or_a_newer_format_is_one_error() {
    assert_one_error("<html><p>Hello</p></html>", "unsupported-format", "not a Charrette scenario");
    assert_one_error(
        CLEAN.replace("format=\"1\"", "format=\"2\" weather=\"rain\""),
        "unsupported-format",
        "update the program",
    );
}

#[test]
fn a_story_without_an_ending_is_one_fault() {
    let (head, _) = CLEAN.split_once("<ending").unwrap();
    assert_one_error(
        format!("{}</scenario>", head.replace("\"done\"", "\"ask\"")),
        "missing",
        "no `ending`",
    );
}
