//! `charrette new`

use std::fs;

use crate::support::charrette;

#[test]
fn the_starter_is_named_after_its_file_and_lints_clean() {
    let folder = tempfile::tempdir().unwrap();
    let names = [
        ("bike-shed.xml", "bike-shed", "Bike shed"),
        ("Inês & Walt's -- v2.1.xml", "inês-walts-v2-1", "Inês & Walt's v2.1"),
        ("屋根.xml", "屋根", "屋根"),
        ("!!!.xml", "story", "!!!"),
        ("-.xml", "story", "Untitled"),
    ];
    for (name, id, title) in names {
        let path = folder.path().join(name);
        assert_eq!(charrette(&["new", path.to_str().unwrap()], "").code, 0);
        let text = fs::read_to_string(&path).unwrap();
        assert!(text.contains(&format!("<scenario format=\"1\" id=\"{id}\"")), "{name}");
        assert_eq!(charrette::load(text.as_bytes()).unwrap().title(), title);
        let lint = charrette(&["lint", "--format", "json", path.to_str().unwrap()], "");
        assert_eq!(lint.json()["diagnostics"], serde_json::json!([]));
    }
}

#[test]
fn the_experiment_that_the_starter_suggests_breaks_its_assumption() {
    let starter = include_str!("../../assets/starter.xml");
    let changed = starter.replace(r#"id="redraw" next="verdict""#, r#"id="redraw" next="fence""#);
    let report = charrette::lint(changed.as_bytes(), &charrette::LintOptions::default());
    assert!(report.diagnostics().iter().any(|fault| fault.code() == "broken-assumption"));
}

#[test]
fn only_force_overwrites() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.xml");
    fs::write(&path, "mine").unwrap();
    let run = charrette(&["new", path.to_str().unwrap()], "");
    assert!(run.code == 2 && run.err.contains("--force"), "{}", run.err);
    assert_eq!(fs::read(&path).unwrap(), b"mine");
    assert_eq!(charrette(&["new", path.to_str().unwrap(), "--force"], "").code, 0);
    assert_eq!(charrette::load(&fs::read(&path).unwrap()).unwrap().title(), "Mine");

    let run = charrette(&["new", folder.path().join("absent/a.xml").to_str().unwrap()], "");
    assert!(run.code == 2 && run.err.contains("folder doesn't exist"), "{}", run.err);
}
