//! Steps through text by grapheme or by word.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

/// The most characters in one step, so that a file with no spaces can't stall a key.
const MAX_WORD_LENGTH: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Class {
    Break,
    Space,
    Word,
    Punctuation,
}

fn class(grapheme: &str) -> Class {
    match grapheme.chars().next() {
        None | Some('\r' | '\n') => Class::Break,
        Some(first) if first.is_whitespace() => Class::Space,
        Some(first) if first.is_alphanumeric() || matches!(first, '_' | '’') => Class::Word,
        Some(_) => Class::Punctuation,
    }
}

pub fn previous(text: &str, at: usize) -> usize {
    at - text[..at].graphemes(true).next_back().map_or(0, str::len)
}

pub fn next(text: &str, at: usize) -> usize {
    at + text[at..].graphemes(true).next().map_or(0, str::len)
}

pub fn previous_word(text: &str, at: usize) -> usize {
    at - word_step(text[..at].graphemes(true).rev())
}

pub fn next_word(text: &str, at: usize) -> usize {
    at + word_step(text[at..].graphemes(true))
}

/// The word, the spaces or the punctuation that `at` is in or next to.
pub fn around(text: &str, at: usize) -> Range<usize> {
    let (before, after) = (class(&text[previous(text, at)..at]), class(&text[at..]));
    let wanted = if before == Class::Word || after == Class::Break { before } else { after };
    if wanted == Class::Break {
        return at..at;
    }
    at - run(text[..at].graphemes(true).rev(), wanted)..at + run(text[at..].graphemes(true), wanted)
}

/// The spaces and tabs that a line starts with.
pub fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

fn run<'a>(graphemes: impl Iterator<Item = &'a str>, wanted: Class) -> usize {
    graphemes
        .take(MAX_WORD_LENGTH)
        .take_while(|grapheme| class(grapheme) == wanted)
        .map(str::len)
        .sum()
}

/// The length of any gap and the word beyond it. The end of a line is a stop of its own.
fn word_step<'a>(graphemes: impl Iterator<Item = &'a str> + Clone) -> usize {
    let gap = run(graphemes.clone(), Class::Space);
    let mut rest = graphemes
        .take(MAX_WORD_LENGTH)
        .skip_while(|grapheme| class(grapheme) == Class::Space)
        .peekable();
    match rest.peek().map(|first| (class(first), first.len())) {
        Some((Class::Break, length)) if gap == 0 => length,
        Some((Class::Break, _)) | None => gap,
        Some((wanted, _)) => gap + run(rest, wanted),
    }
}
