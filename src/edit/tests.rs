use super::*;
use crate::load::draft::NodeKind;

const CLEAN: &str = include_str!("../../tests/cases/inputs/clean.xml");
const ROOF: &str = include_str!("../../tests/cases/roof-terrace.xml");

/// The new text, and what is selected in it.
fn applied(text: &str, edit: Result<Edit, String>) -> (String, String) {
    let (edit, mut text) = (edit.unwrap(), text.to_owned());
    for splice in edit.splices.iter().rev() {
        text.replace_range(splice.range.clone(), &splice.text);
    }
    let selected = text[edit.select].to_owned();
    (text, selected)
}

fn codes(text: &str) -> Vec<String> {
    crate::lint(text.as_bytes(), &Default::default())
        .diagnostics()
        .iter()
        .map(|fault| fault.code().into())
        .collect()
}

#[test]
fn renaming_changes_the_id_and_its_links_and_nothing_else() {
    let (text, selected) = applied(ROOF, rename(ROOF, "joists", "report"));
    assert_eq!(text, ROOF.replace("=\"joists\"", "=\"report\""));
    assert_eq!(selected, "report");
    assert_eq!(applied(ROOF, rename(ROOF, "kickoff", "é")).0, ROOF.replace("kickoff", "é"));

    // A choice, a comment and a flag of that name, and a link in single quotes with an entity.
    let odd = CLEAN
        .replace("id=\"rush\" next=\"done\"", "id=\"done\" sets=\"done\" next = ' d&#111;ne'")
        .replace("<title>", "<!-- next=\"done\" --><title>");
    let renamed = applied(&odd, rename(&odd, "done", "sent")).0;
    assert!(
        renamed.contains("id=\"done\" sets=\"done\" next = 'sent'")
            && renamed.contains("<!-- next=\"done\" -->")
    );
    assert_eq!(renamed.matches("sent").count(), 4);
}

#[test]
fn a_rename_that_would_break_the_story_is_refused() {
    for (new, words) in
        [("sag", "already has"), ("two words", "a space"), ("", "empty"), ("a\"b", "holds")]
    {
        assert!(rename(ROOF, "joists", new).unwrap_err().contains(words));
    }
    assert!(
        rename(&ROOF.replacen("</text>", "", 1), "joists", "report")
            .unwrap_err()
            .contains("line 19")
    );
}

#[test]
fn a_new_node_is_valid_but_unreachable_until_it_is_linked() {
    let (text, selected) = applied(ROOF, add_scene(ROOF, Some("kickoff")));
    assert_eq!(
        (codes(&text), selected.as_str()),
        (vec!["unreachable".into()], "Write what happens here.")
    );
    assert!(text.find("scene-4") < text.find("<fork"));
    assert_eq!(codes(&applied(ROOF, add_ending(ROOF)).0), ["unreachable"]);
}

#[test]
fn creating_a_missing_target_of_any_kind_fixes_the_link() {
    let broken = CLEAN.replacen("next=\"done\"", "next=\"later\"", 1);
    for kind in
        [NodeKind::Scene, NodeKind::Event, NodeKind::Fork, NodeKind::Tracks, NodeKind::Ending]
    {
        assert_eq!(
            codes(&applied(&broken, create_target(&broken, "later", kind)).0),
            Vec::<String>::new()
        );
    }
}

#[test]
fn a_new_node_takes_the_files_indentation_and_line_ending_and_leaves_a_comment_in_place() {
    let text = CLEAN
        .replace("</ending>", "</ending> <!-- the only one -->")
        .replace("  ", "\t")
        .replace('\n', "\r\n");
    let new = "\r\n\r\n\t<ending id=\"ending-2\" title=\"A new ending\">\r\n\t\t<text>Write what happens here.</text>\r\n\t</ending>";
    assert_eq!(
        applied(&text, add_ending(&text)).0,
        text.replace("one -->", &format!("one -->{new}"))
    );
}

#[test]
fn renaming_follows_any_number_of_choices_and_leaves_counters_papers_and_visitors() {
    let stair = include_str!("../../tests/cases/memory.xml");
    for old in ["winter", "week", "survey"] {
        let expected = stair.replace(&format!("=\"{old}\""), "=\"trust\"");
        assert_eq!(applied(stair, rename(stair, old, "trust")).0, expected);
        assert_eq!(applied(&expected, rename(&expected, "trust", old)).0, stair);
    }
    for name in ["report", "ilse", "errands"] {
        assert!(rename(stair, name, "other").unwrap_err().contains("no node"));
    }
}
