//! The editor without a window, against plain strings.

use fastrand::Rng;

use super::super::syntax::State;
use super::super::{Editor, find};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::edit::{Document, EditKind, Splice};

fn random_text(rng: &mut Rng) -> String {
    let pieces =
        ["\r", "\n", "\r\n", "<!--", "-->", "<a b=\"", "\">", "é", "e\u{301}", "語", "word ", ""];
    let fragment = |rng: &mut Rng| {
        pieces[rng.usize(..pieces.len())].repeat(if rng.u8(..50) == 0 { 900 } else { 1 })
    };
    (0..rng.usize(..6)).map(|_| fragment(rng)).collect()
}

fn check_index(editor: &mut Editor, document: &Document, at: usize) {
    editor.catch_up(document);
    let paragraph = editor.index.paragraph(document, at);
    let lines = |text: &str| text.replace("\r\n", "\n").matches(['\r', '\n']).count();
    let before = &document.text()[..paragraph.range.start];
    assert_eq!((paragraph.line, paragraph.state), (lines(before), State::Prose.after(before)));
    assert_eq!(editor.index.lines(document), lines(document.text()) + 1);
    assert!((paragraph.range.start..paragraph.next.unwrap_or(usize::MAX)).contains(&at));
    assert!(paragraph.range.len() < 6000 && lines(&document.text()[paragraph.range]) == 0);
}

#[test]
fn random_edits_undos_and_redos_agree_with_a_string() {
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let mut versions = vec![(0..60).map(|_| random_text(rng)).collect::<String>()];
        let mut document = Document::new(versions[0].clone());
        let mut editor = Editor::new(&document);
        let mut now = 0_usize;
        for _ in 0..80 {
            let (mut text, revision) = (versions[now].clone(), document.revision());
            let mut cuts = [0; 4].map(|_| rng.usize(..=text.len()));
            cuts.sort_unstable();
            let reach = [0, 3, 3, 9000][rng.usize(..4)];
            let splices = [(cuts[0], cuts[1]), (cuts[2], cuts[3])].map(|(start, end)| Splice {
                range: text.floor_char_boundary(start)
                    ..text.floor_char_boundary(end.min(start + reach)),
                text: random_text(rng),
            });
            let splices = &splices[rng.usize(..2)..];
            let old = text.clone();
            match rng.u8(..7) {
                0 | 1 => {
                    document.undo();
                    now = now.saturating_sub(1);
                }
                2 => {
                    document.redo();
                    now = (now + 1).min(versions.len() - 1);
                }
                choice => {
                    for splice in splices.iter().rev() {
                        text.replace_range(splice.range.clone(), &splice.text);
                    }
                    editor.select(&mut document, cuts[1]..cuts[2]);
                    if choice == 3 {
                        document.replace_all(&text)
                    } else {
                        document.apply(splices)
                    }
                    if document.revision() != revision {
                        now += 1;
                        versions.splice(now.., [text.clone()]);
                    }
                    assert!(document.text() == text, "seed {seed}");
                }
            }
            assert!(document.text() == versions[now], "seed {seed}");
            assert!(document.text() == old || document.revision() > revision);
            let (before, after) = document.text().split_at(document.cursor());
            assert!(!(before.ends_with('\r') && after.starts_with('\n')));
            let at = rng.usize(..=document.text().len());
            // Not always, so that the editor also has several changes to catch up with at once.
            if rng.bool() {
                check_index(&mut editor, &document, at);
            }
        }
    }
}

#[test]
fn faults_follow_typing_even_when_their_report_comes_late() {
    let mut document = Document::new("go to nowhere now".into());
    let mut editor = Editor::new(&document);
    document.write(6..6, "a ", EditKind::Typing);
    let fault = Diagnostic::new(Code::UnknownTarget, Span::new(6, 13), "lost", "fix it");
    editor.set_faults(&document, 0, &[fault]);
    document.write(0..3, "", EditKind::Erasing);
    editor.catch_up(&document);
    assert_eq!(&document.text()[editor.faults[0].range.clone()], "nowhere");
}

#[test]
fn an_editor_that_was_hidden_for_thousands_of_edits_catches_up() {
    let mut document = Document::new("<a>".into());
    let mut editor = Editor::new(&document);
    for _ in 0..5000 {
        document.write(0..0, "line\n", EditKind::Typing);
    }
    check_index(&mut editor, &document, 20_000);
}

#[test]
fn find_ignores_case_in_any_script() {
    assert_eq!(find::matches("İ École, éCOLE", "ÉcoLe"), [3, 11]);
    assert_eq!(find::matches("οδος", "ΟΔΟΣ"), [0]);
    assert!(find::matches("abc", "").is_empty());
}
