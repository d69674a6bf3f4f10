//! The playthroughs and the files in `tests/cases`.

use charrette::{Game, GameOptions};
use serde_json::Value;

use crate::support::{
    CLEAN, assert_one_error, charrette, errors, project, read, xml_files, xmllint,
};

fn assert_playthroughs(name: &str, count: usize) {
    let file: Value = serde_json::from_slice(&read(&format!("tests/cases/{name}.json"))).unwrap();
    let cases = file.get("games").unwrap_or(&file).as_array().unwrap();
    assert_eq!(cases.len(), count);
    for case in cases {
        let list = |key: &str| {
            case[key]
                .as_array()
                .unwrap()
                .iter()
                .map(|item| item.as_str().unwrap())
                .collect::<Vec<_>>()
                .join(",")
        };
        let file = format!("tests/cases/{name}.xml");
        let played = charrette(
            &[
                "play",
                &file,
                "--format",
                "json",
                "--choices",
                &list("choices"),
                "--rolls",
                &list("rolls"),
            ],
            "",
        )
        .json();
        for (key, expected) in case
            .as_object()
            .unwrap()
            .iter()
            .filter(|(key, _)| !["choices", "rolls"].contains(&key.as_str()))
        {
            assert_eq!(&played[key], expected, "{key} after {}", list("choices"));
        }
    }
}

#[test]
fn every_roof_terrace_playthrough_matches() {
    assert_playthroughs("roof-terrace", 19);
}

#[test]
fn every_edge_rules_playthrough_matches() {
    assert_playthroughs("edge-rules", 8);
}

#[test]
fn every_memory_playthrough_matches() {
    assert_playthroughs("memory", 50);
}

const ACCEPTED: [&str; 9] = [
    "clean",
    "byte-order-mark",
    "crlf-wrapped-text",
    "utf-16",
    "windows-1252",
    "comment-in-sentence",
    "cdata",
    "ending-before-scene",
    "schema-hint",
];

const REFUSED: [(&str, &str, usize, &[&str]); 9] = [
    ("bare-ampersand", "xml-syntax", 8, &["write &amp;"]),
    ("curly-quotes", "xml-syntax", 7, &["curly quotes; use straight ones"]),
    ("html-entity", "xml-syntax", 8, &["XML has no &nbsp;"]),
    ("undeclared-1252", "encoding", 4, &["not UTF-8", "save as UTF-8"]),
    ("wrong-case-link", "unknown-target", 13, &["did you mean done"]),
    ("misspelt-category", "unknown-attribute", 15, &["did you mean ethics"]),
    ("word-processor-minus", "bad-value", 11, &["a dash, not a minus sign"]),
    ("markup-in-text", "unknown-element", 8, &["text is plain"]),
    ("duplicate-id", "duplicate-id", 25, &["the first is on line 22"]),
];

#[test]
fn files_as_writers_save_them_play_like_the_clean_one() {
    let play = |name: &str, choice| {
        charrette(
            &[
                "play",
                &format!("tests/cases/inputs/{name}.xml"),
                "--seed",
                "1",
                "--choices",
                choice,
            ],
            "",
        )
        .out
    };
    for choice in ["rush", "check", "stay"] {
        let clean = play("clean", choice);
        assert!(clean.contains("Hale & Müller want the café’s drawings by Friday."));
        ACCEPTED.iter().for_each(|name| assert_eq!(play(name, choice), clean, "{name}"));
    }
}

#[test]
fn faulty_files_are_refused_with_the_place_and_the_cure() {
    assert_eq!(xml_files("tests/cases/inputs").len(), ACCEPTED.len() + REFUSED.len());
    for (name, code, line, phrases) in REFUSED {
        let file = read(&format!("tests/cases/inputs/{name}.xml"));
        phrases.iter().for_each(|words| assert_one_error(&file, code, words));
        assert!(errors(&file)[0].starts_with(&format!("{line}:")), "{name}");
    }
}

fn first_text(bytes: &[u8]) -> String {
    Game::new(charrette::load(bytes).unwrap(), GameOptions::default())
        .shown()
        .next()
        .unwrap()
        .into()
}

#[test]
fn a_byte_order_mark_wins_over_a_declaration() {
    let text = format!("\u{FEFF}{}", CLEAN.replace("UTF-8", "windows-1252"));
    let big_endian: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(first_text(text.as_bytes()), first_text(CLEAN.as_bytes()));
    assert_eq!(first_text(&big_endian), first_text(CLEAN.as_bytes()));
}

#[test]
fn latin_1_is_read_as_windows_1252() {
    let file = read("tests/cases/inputs/windows-1252.xml");
    let body = &file[file.iter().position(|&byte| byte == b'\n').unwrap()..];
    assert!(
        first_text(&[b"<?xml version='1.0' encoding='ISO-8859-1'?>", body].concat())
            .contains("café’s")
    );
}

#[test]
fn an_encoding_that_we_do_not_read_is_named() {
    assert_one_error(CLEAN.replace("UTF-8", "Shift_JIS"), "encoding", "`Shift_JIS`");
    assert_one_error(CLEAN.replace("UTF-8", "UTF-16"), "encoding", "saved as something else");
    assert_one_error(
        CLEAN.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        "encoding",
        "without a byte-order mark",
    );
}

#[test]
fn spaces_collapse_after_entities_are_read_and_a_no_break_space_stays() {
    let file = CLEAN.replace(
        "Hale &amp; Müller want",
        " a&#10;&#9; b<!-- -->\r c&#160;&lt;<![CDATA[ &amp; ]]> <?pi?>want",
    );
    assert_eq!(
        first_text(file.as_bytes()),
        "a b c\u{A0}< &amp; want the café’s drawings by Friday."
    );
}

#[test]
fn ids_are_compared_after_normalisation() {
    let file = CLEAN
        .replace("next=\"done\"", "next=\" cafe\u{301} \"")
        .replace("id=\"done\"", "id=\"café\"")
        .replace("rush", "é");
    let mut game = Game::new(charrette::load(file.as_bytes()).unwrap(), GameOptions::default());
    game.choose("e\u{301}").unwrap();
    assert_eq!(game.ending(), Some("café"));
}

#[test]
fn the_schema_accepts_every_valid_sample() {
    let schema = project("schemas/scenario.xsd");
    let samples =
        ["tests/cases", "tests/cases/inputs", "scenarios"].into_iter().flat_map(xml_files);
    let valid: Vec<_> =
        samples.filter(|path| charrette::load(&std::fs::read(path).unwrap()).is_ok()).collect();
    assert!(valid.len() > ACCEPTED.len() + 2);
    for sample in valid {
        let Some(verdict) = xmllint(&["--schema".as_ref(), schema.as_ref(), sample.as_ref()])
        else {
            return;
        };
        assert!(verdict.status.success(), "{}", String::from_utf8_lossy(&verdict.stderr));
    }
}
