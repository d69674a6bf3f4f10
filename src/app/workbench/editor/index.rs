//! A sparse index of the text, which makes any line as quick to show as the first.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::syntax::State;
use crate::edit::Document;

/// The least distance between checkpoints.
const MIN_SPACING: usize = 1024;
/// A longer line may be cut into several paragraphs, so that none is slow to lay out.
const LONG_LINE: usize = 4096;

/// The start of a paragraph, with its line number and its syntax state.
#[derive(Clone, Copy, Default)]
struct Checkpoint {
    at: usize,
    line: usize,
    state: State,
}

/// The unit of layout: a line, or a part of a very long one.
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
    checkpoints: Vec<Checkpoint>,
    /// How many checkpoints have a correct `state`. The rest get theirs when they are looked at.
    coloured: usize,
    /// The length of the text that the checkpoints are for.
    length: usize,
}

impl LineIndex {
    pub fn new(document: &Document) -> Self {
        let length = document.text().len();
        let checkpoints = checkpoints_between(document, Checkpoint::default(), length);
        Self { checkpoints, coloured: 1, length }
    }

    pub fn lines(&self, document: &Document) -> usize {
        let last = self.checkpoints[self.checkpoints.len() - 1];
        last.line + breaks(document, last.at..document.text().len()) + 1
    }

    pub fn paragraph(&mut self, document: &Document, at: usize) -> Paragraph {
        let at = document.snap(at);
        let index = self.checkpoints.partition_point(|mark| mark.at <= at) - 1;
        self.colour(document, index);
        let (mark, following) =
            (self.checkpoints[index], self.checkpoints.get(index + 1).map(|mark| mark.at));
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
        // One more checkpoint is redone on each side, since the line it cuts may now be short.
        let first = self.checkpoints.partition_point(|mark| mark.at < old.start).saturating_sub(2);
        let kept = self
            .checkpoints
            .len()
            .min(self.checkpoints.partition_point(|mark| mark.at <= old.end) + 1);
        let mut tail = self.checkpoints.split_off(kept);
        for mark in &mut tail {
            mark.at = mark.at - old.len() + length;
        }
        let fresh = checkpoints_between(
            document,
            self.checkpoints[first],
            tail.first().map_or(document.text().len(), |mark| mark.at),
        );
        let last = fresh[fresh.len() - 1];
        let coloured_tail = self.coloured.saturating_sub(kept);
        self.checkpoints.splice(first.., fresh);
        self.coloured = self.coloured.min(first + 1);

        let Some(&first_kept) = tail.first() else { return };
        let (index, line) =
            (self.checkpoints.len(), last.line + breaks(document, last.at..first_kept.at));
        self.checkpoints.extend(
            tail.iter()
                .map(|mark| Checkpoint { line: mark.line - first_kept.line + line, ..*mark }),
        );
        if coloured_tail > 0 {
            self.colour(document, index);
            if self.checkpoints[index].state == first_kept.state {
                self.coloured = index + coloured_tail;
            }
        }
    }

    fn colour(&mut self, document: &Document, index: usize) {
        while self.coloured <= index {
            let (from, to) =
                (self.checkpoints[self.coloured - 1], &mut self.checkpoints[self.coloured]);
            to.state = from.state.after(&document.text()[from.at..to.at]);
            self.coloured += 1;
        }
    }
}

/// `mark`, and those that follow it before `end`.
fn checkpoints_between(document: &Document, mut mark: Checkpoint, end: usize) -> Vec<Checkpoint> {
    let mut marks = vec![mark];
    while let Some(at) = cut(document, mark.at + MIN_SPACING).filter(|&at| at < end) {
        mark = Checkpoint {
            at,
            line: mark.line + breaks(document, mark.at..at),
            state: State::default(),
        };
        marks.push(mark);
    }
    marks
}

/// The next start of a line. In a very long line, a place after a space or a tag.
fn cut(document: &Document, from: usize) -> Option<usize> {
    let rest = document.text().as_bytes().get(from..)?;
    if let Some(length) = memchr2(b'\r', b'\n', &rest[..rest.len().min(LONG_LINE + 1)]) {
        return Some(document.past_break(from + length));
    }
    let word_end = memrchr2(b' ', b'>', rest.get(..LONG_LINE)?);
    Some(document.snap(from + word_end.map_or(LONG_LINE, |length| length + 1)))
}

fn breaks(document: &Document, range: Range<usize>) -> usize {
    let bytes = &document.text().as_bytes()[range];
    memchr2_iter(b'\r', b'\n', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
}
