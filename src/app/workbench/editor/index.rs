//! A sparse index of the text, which makes any line as quick to show as the first.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::syntax::State;
use crate::edit::Document;

/// The least distance between bookmarks.
const STRIDE: usize = 1024;
/// A longer line may be cut into several paragraphs, so that none is slow to lay out.
const LONG: usize = 4096;

/// The start of a paragraph, with what would take a reading of the whole text to learn.
#[derive(Clone, Copy, Default)]
struct Bookmark {
    at: usize,
    line: usize,
    state: State,
}

/// What is laid out as one: a line, or a part of a very long one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Paragraph {
    /// Without the line break.
    pub range: Range<usize>,
    pub next: Option<usize>,
    /// From 0.
    pub line: usize,
    pub state: State,
}

pub struct LineIndex {
    /// Never empty: the first is at 0.
    bookmarks: Vec<Bookmark>,
    /// How many bookmarks have a correct `state`. The rest get theirs when they are looked at.
    coloured: usize,
    /// The length of the text that the bookmarks are for.
    length: usize,
}

impl LineIndex {
    pub fn new(document: &Document) -> Self {
        let length = document.text().len();
        let bookmarks = bookmarks_between(document, Bookmark::default(), length);
        Self { bookmarks, coloured: 1, length }
    }

    pub fn lines(&self, document: &Document) -> usize {
        let last = self.bookmarks[self.bookmarks.len() - 1];
        last.line + breaks(document, last.at..document.text().len()) + 1
    }

    pub fn paragraph(&mut self, document: &Document, at: usize) -> Paragraph {
        let at = document.snap(at);
        let index = self.bookmarks.partition_point(|mark| mark.at <= at) - 1;
        self.colour(document, index);
        let (mark, following) =
            (self.bookmarks[index], self.bookmarks.get(index + 1).map(|mark| mark.at));
        let (bytes, limit) =
            (document.text().as_bytes(), following.unwrap_or(document.text().len()));
        let start = mark.at + memrchr2(b'\r', b'\n', &bytes[mark.at..at]).map_or(0, |end| end + 1);
        let end = memchr2(b'\r', b'\n', &bytes[at..limit]).map(|length| at + length);
        Paragraph {
            range: start..end.unwrap_or(limit),
            next: end.map(|end| document.past_break(end)).or(following),
            line: mark.line + breaks(document, mark.at..start),
            state: mark.state.after(&document.text()[mark.at..start]),
        }
    }

    /// Catches up with a text that has changed, except for so many bytes at each end.
    pub fn update(&mut self, document: &Document, same_prefix: usize, same_suffix: usize) {
        let old = same_prefix..self.length - same_suffix;
        self.length = document.text().len();
        let length = self.length - same_suffix - same_prefix;
        // One more bookmark goes on each side, as the line that it cuts may no longer be long.
        let first = self.bookmarks.partition_point(|mark| mark.at < old.start).saturating_sub(2);
        let kept =
            self.bookmarks.len().min(self.bookmarks.partition_point(|mark| mark.at <= old.end) + 1);
        let mut tail = self.bookmarks.split_off(kept);
        for mark in &mut tail {
            mark.at = mark.at - old.len() + length;
        }
        let fresh = bookmarks_between(
            document,
            self.bookmarks[first],
            tail.first().map_or(document.text().len(), |mark| mark.at),
        );
        let last = fresh[fresh.len() - 1];
        let coloured_tail = self.coloured.saturating_sub(kept);
        self.bookmarks.splice(first.., fresh);
        self.coloured = self.coloured.min(first + 1);

        let Some(&seam) = tail.first() else { return };
        let (index, line) = (self.bookmarks.len(), last.line + breaks(document, last.at..seam.at));
        self.bookmarks.extend(
            tail.iter().map(|mark| Bookmark { line: mark.line - seam.line + line, ..*mark }),
        );
        if coloured_tail > 0 {
            self.colour(document, index);
            if self.bookmarks[index].state == seam.state {
                self.coloured = index + coloured_tail;
            }
        }
    }

    fn colour(&mut self, document: &Document, index: usize) {
        while self.coloured <= index {
            let (from, to) =
                (self.bookmarks[self.coloured - 1], &mut self.bookmarks[self.coloured]);
            to.state = from.state.after(&document.text()[from.at..to.at]);
            self.coloured += 1;
        }
    }
}

/// `mark`, and those that follow it before `end`.
fn bookmarks_between(document: &Document, mut mark: Bookmark, end: usize) -> Vec<Bookmark> {
    let mut marks = vec![mark];
    while let Some(at) = cut(document, mark.at + STRIDE).filter(|&at| at < end) {
        mark = Bookmark {
            at,
            line: mark.line + breaks(document, mark.at..at),
            state: State::default(),
        };
        marks.push(mark);
    }
    marks
}

/// The next start of a line, or failing that a tidy place to cut this one.
fn cut(document: &Document, from: usize) -> Option<usize> {
    let rest = document.text().as_bytes().get(from..)?;
    if let Some(length) = memchr2(b'\r', b'\n', &rest[..rest.len().min(LONG + 1)]) {
        return Some(document.past_break(from + length));
    }
    let tidy = memrchr2(b' ', b'>', rest.get(..LONG)?);
    Some(document.snap(from + tidy.map_or(LONG, |length| length + 1)))
}

fn breaks(document: &Document, range: Range<usize>) -> usize {
    let bytes = &document.text().as_bytes()[range];
    memchr2_iter(b'\r', b'\n', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}
