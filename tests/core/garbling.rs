//! Valid files, cut and garbled.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestRunner;

use crate::support::{read, seeded, xmllint};

const SPLINTERS: &[&str] = &[
    "<",
    ">",
    "&",
    ";",
    "\"",
    "'",
    "/",
    "=",
    " ",
    "\n",
    "\r",
    "-",
    "--",
    "?",
    "!",
    "]]>",
    "<![CDATA[",
    "<!--",
    "-->",
    "<?",
    "?>",
    "<?xml version='1.0'?>",
    "<?pi?>",
    "<!DOCTYPE a>",
    "<!DOCTYPE a PUBLIC 'b' 'c' []>",
    "<a>",
    "</a>",
    "<a/>",
    "&amp;",
    "&#0;",
    "&#x41;",
    "&#",
    "\0",
    "\u{1}",
    "\u{85}",
    "\u{A0}",
    "\u{FEFF}",
    "\u{FFFE}",
    "é",
    "“",
    ":",
    " xsi:a='b'",
    " xmlns:a='b'",
    "1",
    "(",
    ")",
    " not ",
    " or ",
    "&&",
    ">=",
    "+2",
    " else=''",
    " if='trust < 2'",
    " raises='trust'",
    "<else/>",
    "<talk/>",
];

#[derive(Clone, Debug)]
enum Damage {
    Cut(Index),
    Delete(Index, usize),
    Insert(Index, &'static str),
    /// Near the head, where the declaration is.
    InsertEarly(usize, &'static str),
    Overwrite(Index, u8),
    Repeat(Index, usize),
}

fn damage() -> impl Strategy<Value = Damage> {
    prop_oneof![
        1 => any::<Index>().prop_map(Damage::Cut),
        3 => (any::<Index>(), 1..12usize).prop_map(|(at, length)| Damage::Delete(at, length)),
        8 => (any::<Index>(), select(SPLINTERS)).prop_map(|(at, splinter)| Damage::Insert(at, splinter)),
        3 => (0..130usize, select(SPLINTERS)).prop_map(|(at, splinter)| Damage::InsertEarly(at, splinter)),
        2 => (any::<Index>(), any::<u8>()).prop_map(|(at, byte)| Damage::Overwrite(at, byte)),
        1 => (any::<Index>(), 1..80usize).prop_map(|(at, length)| Damage::Repeat(at, length)),
    ]
}

fn garble(mut file: Vec<u8>, damage: &Damage) -> Vec<u8> {
    let size = file.len();
    let range =
        |at: &Index, length: usize| at.index(size + 1)..(at.index(size + 1) + length).min(size);
    let (range, new) = match damage {
        Damage::Cut(at) => (range(at, size), Vec::new()),
        Damage::Delete(at, length) => (range(at, *length), Vec::new()),
        Damage::Insert(at, splinter) => (range(at, 0), splinter.as_bytes().to_vec()),
        Damage::InsertEarly(at, splinter) => {
            (size.min(*at)..size.min(*at), splinter.as_bytes().to_vec())
        }
        Damage::Overwrite(at, byte) => (range(at, 1), vec![*byte]),
        Damage::Repeat(at, length) => (range(at, 0), file[range(at, *length)].to_vec()),
    };
    file.splice(range, new);
    file
}

#[test]
fn the_loader_never_panics_and_accepts_nothing_ill_formed() {
    let samples = [
        "edge-rules",
        "memory",
        "inputs/clean",
        "inputs/cdata",
        "inputs/schema-hint",
        "inputs/comment-in-sentence",
        "inputs/utf-16",
    ];
    let mut samples = samples.map(|name| read(&format!("tests/cases/{name}.xml"))).to_vec();
    samples.push(read("tests/faults/first-draft.xml"));
    let accepted = std::cell::RefCell::new(Vec::new());
    let cases = (select(samples), prop::collection::vec(damage(), 1..4));
    TestRunner::new(seeded(8000))
        .run(&cases, |(sample, damages)| {
            let file = damages.iter().fold(sample, garble);
            match charrette::load(&file) {
                Ok(_) => accepted.borrow_mut().extend(String::from_utf8(file)),
                Err(report) => prop_assert!(report.has_errors()),
            }
            Ok(())
        })
        .unwrap();

    let accepted = accepted.into_inner();
    assert!(accepted.len() > 200, "too few files survived to compare with xmllint");
    let folder = tempfile::tempdir().unwrap();
    let paths: Vec<_> =
        (0..accepted.len()).map(|number| folder.path().join(format!("{number}.xml"))).collect();
    paths.iter().zip(accepted).for_each(|(path, text)| std::fs::write(path, text).unwrap());
    for batch in paths.chunks(100) {
        let Some(verdict) = xmllint(&batch.iter().map(|path| path.as_os_str()).collect::<Vec<_>>())
        else {
            return;
        };
        assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stderr));
    }
}
