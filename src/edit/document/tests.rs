use super::{CHANGES_KEPT, Document, EditKind, Selection};

#[test]
fn typing_and_a_rename_share_one_undo_history() {
    let start = "<scenario start='a'><ending id='a'/></scenario>";
    let mut document = Document::new(start.into());
    document.write(20..20, "<title>", EditKind::Typing);
    document.write(27..27, "</title>", EditKind::Typing);
    let typed = document.text().to_owned();
    let rename = crate::edit::rename(document.text(), "a", "end").unwrap();
    document.apply(&rename.splices);
    let renamed = typed.replace("'a'", "'end'");
    assert_eq!((document.text(), document.cursor()), (&*renamed, 37));

    assert!(document.undo());
    assert_eq!((document.text(), document.cursor()), (&*typed, 35));
    assert!(document.undo() && !document.undo());
    assert_eq!(document.text(), start);
    assert!(document.redo() && document.redo() && !document.redo());
    assert_eq!(document.text(), renamed);
}

#[test]
fn new_line_breaks_take_the_files_ending_and_old_ones_stay() {
    for (file, expected) in [
        ("a\r\nb\nc\r\n", "1\r\n2\r\n3\r\na\r\nb\nc\r\n"),
        ("a\rb\r", "1\r2\r3\ra\rb\r"),
        ("\na\rb\r", "1\r2\r3\r\n\na\rb\r"),
        ("", "1\n2\n3\n"),
    ] {
        let mut document = Document::new(file.into());
        document.write(0..0, "1\n2\r\n3\r", EditKind::Separate);
        assert_eq!(document.text(), expected);
    }
}

#[test]
fn a_reload_keeps_the_selection_with_its_text() {
    let mut document = Document::new("é one two".into());
    document.select(Selection { anchor: 10, head: 7 });
    document.replace_all("è and one two");
    assert_eq!(&document.text()[document.selection().range()], "two");
}

#[test]
fn an_edit_that_changes_nothing_is_no_revision_and_no_undo_step() {
    let mut document = Document::new("same".into());
    document.replace_all("same");
    document.write(2..2, "", EditKind::Erasing);
    assert_eq!(document.revision(), 0);
    assert!(!document.undo());
}

#[test]
fn only_the_latest_changes_are_kept() {
    let mut document = Document::new(String::new());
    for _ in 0..=CHANGES_KEPT {
        document.write(0..0, "x", EditKind::Typing);
    }
    assert!(document.changes_since(0).is_none());
    assert_eq!(document.changes_since(1).unwrap().count(), CHANGES_KEPT);
    assert_eq!(document.changes_since(document.revision()).unwrap().count(), 0);
}
