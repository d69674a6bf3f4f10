//! What XML forbids is refused, once, with its cure.

use crate::support::{CLEAN, assert_one_error, errors};

#[test]
fn each_kind_of_ill_formed_xml_is_one_error() {
    let cases = [
        ("</scenario>", "", "not closed before the end of the file"),
        ("</scenario>", "</scenario><scenario/>", "one outermost element"),
        ("</scenario>", "</scenario>The end.", "outside the outermost element"),
        ("</scenario>", "</scenario><![CDATA[]]>", "outside the outermost element"),
        ("</scenario>", "</scenario><!DOCTYPE a>", "before the first element"),
        ("</scenario>", "</scenario></scenario>", "closes nothing"),
        ("</scenario>", "<!-- </scenario>", "comment never ends"),
        ("<?xml", "\n<?xml", "very first thing"),
        ("<?xml", "<?XML", "small letters"),
        ("\"1.0\"", "\"2.0\"", "XML 1.0"),
        ("\"1.0\"", "\"1.\"", "XML 1.0"),
        ("version=\"1.0\" ", "", "XML 1.0"),
        ("<scenario", "<!doctype scenario><scenario", "DOCTYPE is broken"),
        ("<title>", "<? pi?><title>", "followed by a name"),
        ("<title>", "<!-- a -- b --><title>", "`--` inside a comment"),
        ("<title>", "<!-- a ---><title>", "`--` inside a comment"),
        ("</title>", "</Title>", "write `</title>`"),
        ("</title>", "", "`title` is not closed"),
        ("By Friday", "a < b", "write &lt;"),
        ("By Friday", "a ]]> b", "`]]>`"),
        ("By Friday", "a \u{B} b", "U+000B"),
        ("By Friday", "a \u{FFFF} b", "U+FFFF"),
        ("By Friday", "&#0;", "not a character"),
        ("By Friday", "&#xD800;", "not a character"),
        ("By Friday", "&#+65;", "not a character"),
        ("By Friday", "R&D; more", "XML has no &D;"),
        ("Hale and", "Hale &", "write &amp;"),
        ("Hale and", "Hale <", "`<` between quotes"),
        ("Hale and", "Hale \"and\"", "&quot;"),
        ("id=\"ask\"", "id=\"ask\" id=\"b\"", "given twice"),
        ("id=\"ask\"", "id=ask", "has no quotes"),
        ("id=\"ask\"", "id", "has no value"),
        ("id=\"ask\"", "id=\"ask", "no closing quote"),
        ("id=\"ask\"", "id=\"ask”", "curly quotes"),
        ("id=\"ask\"", "id=\"ask\"title=\"T\"", "space between attributes"),
        ("id=\"ask\"", "1d=\"ask\"", "`1` can't stand here"),
        ("id=\"ask\">", "id=\"ask\"", "never ends"),
        ("scene id", "scene\u{A0}id", "unusual space"),
        ("at-least=\"60\"/>", "at-least=\"60\">", "`/>`"),
    ];
    for (good, bad, words) in cases {
        assert!(CLEAN.contains(good));
        assert_one_error(CLEAN.replacen(good, bad, 1), "xml-syntax", words);
    }
    assert_one_error("", "xml-syntax", "empty");
    assert_one_error(b"PK\x03\x04", "xml-syntax", "word processor");
}

#[test]
fn well_formed_markup_without_content_is_accepted() {
    let cases = [
        ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>", ""),
        ("\"UTF-8\"?>", "'utf-8' standalone = 'yes' ?><?xml-model href='scenario.xsd'?>"),
        (
            "<scenario",
            "<!DOCTYPE scenario SYSTEM 'a.dtd' [ ]><scenario xmlns='urn:a' xmlns:b='urn:b'",
        ),
        ("\"1.0\"", "\"1.1\""),
        ("\"1.0\"", "\"1.23\""),
        ("</title>", "</title\n>"),
        ("By Friday", "a > b ]] &#x1F3D7; <!----> <![CDATA[<]]>"),
        ("id=\"ask\"", "id = 'ask' title='a > \"b\"'"),
    ];
    for (plain, other) in cases {
        assert_eq!(errors(CLEAN.replacen(plain, other, 1)), Vec::<String>::new());
    }
}

#[test]
fn one_run_finds_every_pair_of_curly_quotes() {
    assert_eq!(errors(CLEAN.replace("\"done\"", "“done”")).len(), 4);
}

#[test]
fn words_that_other_languages_reserve_are_ordinary_flags() {
    let file = CLEAN.replace("<scene ", "<scene assumes='else or over and not is or AND' ");
    assert_eq!(errors(file), Vec::<String>::new());
}
