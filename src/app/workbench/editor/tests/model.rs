//! The editor without a window, against plain strings.

use fastrand::Rng;

use super::super::history::Kind;
use super::super::syntax::State;
use super::super::{Editor, find};
use crate::diagnostic::{Code, Diagnostic, Span};
use crate::edit::Splice;

fn scraps(rng: &mut Rng) -> String {
    let pieces =
        ["\r", "\n", "\r\n", "<!--", "-->", "<a b=\"", "\">", "é", "e\u{301}", "語", "word ", ""];
    let scrap = |rng: &mut Rng| {
        pieces[rng.usize(..pieces.len())].repeat(if rng.u8(..50) == 0 { 900 } else { 1 })
    };
    (0..rng.usize(..6)).map(|_| scrap(rng)).collect()
}

fn check_index(editor: &mut Editor, at: usize) {
    let paragraph = editor.buffer.paragraph(at);
    let lines = |text: &str| text.replace("\r\n", "\n").matches(['\r', '\n']).count();
    let before = &editor.text()[..paragraph.range.start];
    assert_eq!((paragraph.line, paragraph.state), (lines(before), State::Prose.after(before)));
    assert_eq!(editor.buffer.lines(), lines(editor.text()) + 1);
    assert!((paragraph.range.start..paragraph.next.unwrap_or(usize::MAX)).contains(&at));
    assert!(paragraph.range.len() < 6000 && lines(&editor.text()[paragraph.range]) == 0);
}

#[test]
fn random_edits_undos_and_redos_agree_with_a_string() {
    for seed in 0..12 {
        let rng = &mut Rng::with_seed(seed);
        let mut versions = vec![(0..60).map(|_| scraps(rng)).collect::<String>()];
        let (mut editor, mut now) = (Editor::new(versions[0].clone()), 0_usize);
        for _ in 0..80 {
            let (mut text, revision) = (versions[now].clone(), editor.revision());
            let mut cuts = [0; 4].map(|_| rng.usize(..=text.len()));
            cuts.sort_unstable();
            let reach = [0, 3, 3, 9000][rng.usize(..4)];
            let splices = [(cuts[0], cuts[1]), (cuts[2], cuts[3])].map(|(start, end)| Splice {
                range: text.floor_char_boundary(start)
                    ..text.floor_char_boundary(end.min(start + reach)),
                text: scraps(rng),
            });
            let splices = &splices[rng.usize(..2)..];
            let old = text.clone();
            match rng.u8(..7) {
                0 | 1 => {
                    editor.undo();
                    now = now.saturating_sub(1);
                }
                2 => {
                    editor.redo();
                    now = (now + 1).min(versions.len() - 1);
                }
                choice => {
                    splices
                        .iter()
                        .rev()
                        .for_each(|splice| text.replace_range(splice.range.clone(), &splice.text));
                    editor.select(cuts[1]..cuts[2]);
                    if choice == 3 {
                        editor.replace_all(&text)
                    } else {
                        editor.apply(splices)
                    }
                    if editor.revision() != revision {
                        now += 1;
                        versions.splice(now.., [text.clone()]);
                    }
                    assert!(editor.text() == text, "seed {seed}");
                }
            }
            assert!(editor.text() == versions[now], "seed {seed}");
            assert!(editor.text() == old || editor.revision() > revision);
            let (before, after) = editor.text().split_at(editor.cursor());
            assert!(!(before.ends_with('\r') && after.starts_with('\n')));
            let at = rng.usize(..=editor.text().len());
            check_index(&mut editor, at);
        }
    }
}

#[test]
fn new_line_breaks_take_the_files_ending_and_old_ones_stay() {
    for (file, expected) in [
        ("a\r\nb\nc\r\n", "1\r\n2\r\n3\r\na\r\nb\nc\r\n"),
        ("a\rb\r", "1\r2\r3\ra\rb\r"),
        ("\na\rb\r", "1\r2\r3\r\n\na\rb\r"),
        ("", "1\n2\n3\n"),
    ] {
        let mut editor = Editor::new(file.into());
        editor.write(0..0, "1\n2\r\n3\r", Kind::Alone);
        assert_eq!(editor.text(), expected);
    }
}

#[test]
fn a_reload_keeps_the_cursor_with_its_text() {
    let mut editor = Editor::new("é one two".into());
    editor.select(7..10);
    editor.replace_all("è and one two");
    assert_eq!(&editor.text()[editor.selection.range()], "two");
}

#[test]
fn faults_follow_typing_even_when_their_report_comes_late() {
    let mut editor = Editor::new("go to nowhere now".into());
    editor.write(6..6, "a ", Kind::Typing);
    editor.set_faults(
        0,
        &[Diagnostic::new(Code::UnknownTarget, Span::new(6, 13), "lost", "mend it")],
    );
    editor.write(0..3, "", Kind::Erasing);
    assert_eq!(&editor.text()[editor.faults.list[0].range.clone()], "nowhere");
}

#[test]
fn find_ignores_case_in_any_script() {
    assert_eq!(find::matches("İ École, éCOLE", "ÉcoLe"), [3, 11]);
    assert_eq!(find::matches("οδος", "ΟΔΟΣ"), [0]);
    assert!(find::matches("abc", "").is_empty());
}
