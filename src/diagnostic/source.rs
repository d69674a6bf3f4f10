//! A file's decoded text, and places in it.

use std::borrow::Cow;
use std::fmt;
use std::ops::Range;
use std::sync::OnceLock;

/// A range of bytes in the decoded text. The limit on a file's size keeps it within 32 bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub fn start(self) -> usize {
        self.start as usize
    }

    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn range(self) -> Range<usize> {
        self.start()..self.end()
    }
}

/// How a file's bytes held its text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Encoding {
    #[default]
    Utf8,
    Utf8WithMark,
    Utf16Le,
    Utf16Be,
    Windows1252,
}

/// The text of a file, with its own line endings and without a byte-order mark.
pub struct Source {
    pub text: String,
    pub encoding: Encoding,
    /// Built on the first fault, so a clean file doesn't need it.
    index: OnceLock<Index>,
}

/// The part of one line around a fault, safe to print.
#[derive(Debug, PartialEq, Eq)]
pub struct Excerpt {
    pub line: usize,
    pub text: String,
    /// The bytes of `text` to underline.
    pub marked: Range<usize>,
}

struct Index {
    line_starts: Vec<u32>,
    /// Characters before each block, so that a column costs the same on a line of any length.
    characters: Vec<u32>,
}

const BLOCK: usize = 256;
/// Bytes shown on each side of a fault, and of the fault itself.
const CONTEXT: usize = 100;

impl Source {
    pub fn new(text: String, encoding: Encoding) -> Self {
        Self { text, encoding, index: OnceLock::new() }
    }

    /// The line and the column, both from 1, of a byte offset.
    pub fn position(&self, offset: usize) -> (usize, usize) {
        let offset = offset.min(self.text.len());
        let (line, start) = self.line_of(offset);
        (line, self.characters_before(offset) - self.characters_before(start) + 1)
    }

    pub fn line(&self, span: Span) -> usize {
        self.line_of(span.start()).0
    }

    pub fn excerpt(&self, span: Span) -> Excerpt {
        let text = &self.text;
        let start = text.floor_char_boundary(span.start());
        let (line, line_start) = self.line_of(start);
        let from = text.ceil_char_boundary(start.saturating_sub(CONTEXT).max(line_start));
        let limit = text.floor_char_boundary(span.end().clamp(start, start + CONTEXT) + CONTEXT);
        let line_end = text[start..limit].find(['\n', '\r']).map(|length| start + length);
        let to = line_end.unwrap_or(limit);
        let end = text.floor_char_boundary(span.end().clamp(start, to));

        let mut shown = String::from(if from > line_start { "…" } else { "" });
        let mut append = |range: Range<usize>| {
            shown.push_str(&printable(&text[range].replace('\t', "    ")));
            shown.len()
        };
        let marked = append(from..start)..append(start..end);
        append(end..to);
        if line_end.is_none() && to < text.len() {
            shown.push('…');
        }
        Excerpt { line, text: shown, marked }
    }

    fn line_of(&self, offset: usize) -> (usize, usize) {
        let starts = &self.index().line_starts;
        let line = starts.partition_point(|&start| start as usize <= offset);
        (line, starts[line - 1] as usize)
    }

    fn characters_before(&self, offset: usize) -> usize {
        let block = offset / BLOCK;
        self.index().characters[block] as usize
            + characters(&self.text.as_bytes()[block * BLOCK..offset])
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let breaks = memchr::memchr2_iter(b'\n', b'\r', bytes)
                .filter(|&at| !bytes[at..].starts_with(b"\r\n"))
                .map(|at| at as u32 + 1);
            let totals = bytes.chunks(BLOCK).scan(0, |total, block| {
                *total += characters(block) as u32;
                Some(*total)
            });
            Index {
                line_starts: [0].into_iter().chain(breaks).collect(),
                characters: [0].into_iter().chain(totals).collect(),
            }
        })
    }
}

impl fmt::Debug for Source {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Source({} bytes, {:?})", self.text.len(), self.encoding)
    }
}

fn characters(utf8: &[u8]) -> usize {
    utf8.iter().filter(|&&byte| byte & 0xC0 != 0x80).count()
}

/// `text` with control characters replaced, so that it is safe to print in a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let obeyed =
        |c: char| c.is_control() || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    if text.contains(obeyed) { text.replace(obeyed, "\u{FFFD}").into() } else { text.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn source(text: &str) -> Source {
        Source::new(text.into(), Encoding::Utf8)
    }

    #[test]
    fn every_line_ending_counts_once_and_columns_count_characters() {
        let source = source("a\r\nb\rc\né日x");
        assert_eq!(source.position(3), (2, 1));
        assert_eq!(source.position(5), (3, 1));
        assert_eq!(source.position(12), (4, 3));
    }

    #[test]
    fn a_long_line_is_clipped_around_the_fault() {
        let source = source(&format!("{}bad{}", "é".repeat(5000), "x".repeat(5000)));
        let excerpt = source.excerpt(Span::new(10_000, 10_003));
        assert_eq!(source.position(10_000), (1, 5001));
        assert_eq!(&excerpt.text[excerpt.marked.clone()], "bad");
        assert_eq!(excerpt.text, format!("…{}bad{}…", "é".repeat(50), "x".repeat(100)));
    }

    #[test]
    fn escape_sequences_are_not_printed() {
        assert_eq!(printable("a\u{1b}[2J\u{9b}b"), "a\u{FFFD}[2J\u{FFFD}b");
    }
}
