//! The text, with a sparse index that makes any place in it as quick to show as the first.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::syntax::State;
use crate::edit::Splice;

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

/// Where a splice took text out, and where its own text went.
#[derive(Clone)]
pub struct Shift {
    old: Range<usize>,
    new: Range<usize>,
}

impl Shift {
    /// From a batch of splices and the batch that undoes it.
    pub fn between(done: &[Splice], undo: &[Splice]) -> Vec<Self> {
        done.iter()
            .zip(undo)
            .map(|(done, undo)| Self { old: done.range.clone(), new: undo.range.clone() })
            .collect()
    }

    /// Where a place has gone. It stays before text that was inserted just there.
    pub fn follow(shifts: &[Self], at: usize) -> usize {
        match shifts[..shifts.partition_point(|shift| shift.old.start < at)].last() {
            None => at,
            Some(Self { old, new }) if at >= old.end => at - old.end + new.end,
            Some(Self { old, new }) => new.end.min(at - old.start + new.start),
        }
    }
}

pub struct Buffer {
    text: String,
    /// Never empty: the first is at 0.
    bookmarks: Vec<Bookmark>,
    /// How many bookmarks have a true `state`. The rest get theirs when they are looked at.
    coloured: usize,
}

impl Buffer {
    pub fn new(text: String) -> Self {
        let mut buffer = Self { text, bookmarks: Vec::new(), coloured: 1 };
        buffer.bookmarks = buffer.bookmarks_between(Bookmark::default(), buffer.text.len());
        buffer
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn lines(&self) -> usize {
        let last = self.bookmarks[self.bookmarks.len() - 1];
        last.line + self.breaks(last.at..self.text.len()) + 1
    }

    /// The nearest place at or before `at` that splits neither a character nor a CRLF.
    pub fn snap(&self, at: usize) -> usize {
        let at = self.text.floor_char_boundary(at);
        at - usize::from(self.text[..at].ends_with('\r') && self.text[at..].starts_with('\n'))
    }

    pub fn starts_line(&self, at: usize) -> bool {
        at == 0 || matches!(self.text.as_bytes()[at - 1], b'\r' | b'\n')
    }

    /// The line around `at`, without its break.
    pub fn line(&self, at: usize) -> Range<usize> {
        let (before, after) = self.text.as_bytes().split_at(at);
        memrchr2(b'\r', b'\n', before).map_or(0, |end| end + 1)
            ..at + memchr2(b'\r', b'\n', after).unwrap_or(after.len())
    }

    /// The place after the line break at `at`, if there is one.
    pub fn past_break(&self, at: usize) -> usize {
        match self.text.as_bytes()[at..] {
            [b'\r', b'\n', ..] => at + 2,
            [b'\r' | b'\n', ..] => at + 1,
            _ => at,
        }
    }

    /// The line break that most of the first lines end with.
    pub fn ending(&self) -> &'static str {
        let mut votes = [("\r", 0), ("\r\n", 0), ("\n", 0)];
        for at in memchr2_iter(b'\r', b'\n', self.text.as_bytes())
            .take(2000)
            .filter(|&at| self.snap(at) == at)
        {
            let ending = &self.text[at..self.past_break(at)];
            votes.iter_mut().filter(|vote| vote.0 == ending).for_each(|vote| vote.1 += 1);
        }
        votes.into_iter().max_by_key(|vote| vote.1).map_or("\n", |vote| vote.0)
    }

    pub fn paragraph(&mut self, at: usize) -> Paragraph {
        let at = self.snap(at);
        let index = self.bookmarks.partition_point(|mark| mark.at <= at) - 1;
        self.colour(index);
        let (mark, following) =
            (self.bookmarks[index], self.bookmarks.get(index + 1).map(|mark| mark.at));
        let (bytes, limit) = (self.text.as_bytes(), following.unwrap_or(self.text.len()));
        let start = mark.at + memrchr2(b'\r', b'\n', &bytes[mark.at..at]).map_or(0, |end| end + 1);
        let end = memchr2(b'\r', b'\n', &bytes[at..limit]).map(|length| at + length);
        Paragraph {
            range: start..end.unwrap_or(limit),
            next: end.map(|end| self.past_break(end)).or(following),
            line: mark.line + self.breaks(mark.at..start),
            state: mark.state.after(&self.text[mark.at..start]),
        }
    }

    /// Makes the splices in one pass, and returns those that undo them.
    pub fn splice(&mut self, splices: &[Splice]) -> Vec<Splice> {
        let (Some(first), Some(last)) = (splices.first(), splices.last()) else {
            return Vec::new();
        };
        let covered = first.range.start..last.range.end;
        let (mut fresh, mut undo, mut read) = (String::new(), Vec::new(), covered.start);
        for Splice { range, text } in splices {
            fresh.push_str(&self.text[read..range.start]);
            let start = covered.start + fresh.len();
            undo.push(Splice {
                range: start..start + text.len(),
                text: self.text[range.clone()].into(),
            });
            fresh.push_str(text);
            read = range.end;
        }
        self.text.replace_range(covered.clone(), &fresh);
        self.reindex(covered, fresh.len());
        undo
    }

    fn reindex(&mut self, old: Range<usize>, length: usize) {
        // One more bookmark goes on each side, as the line that it cuts may no longer be long.
        let first = self.bookmarks.partition_point(|mark| mark.at < old.start).saturating_sub(2);
        let kept =
            self.bookmarks.len().min(self.bookmarks.partition_point(|mark| mark.at <= old.end) + 1);
        let mut tail = self.bookmarks.split_off(kept);
        tail.iter_mut().for_each(|mark| mark.at = mark.at - old.len() + length);
        let fresh = self.bookmarks_between(
            self.bookmarks[first],
            tail.first().map_or(self.text.len(), |mark| mark.at),
        );
        let last = fresh[fresh.len() - 1];
        let coloured_tail = self.coloured.saturating_sub(kept);
        self.bookmarks.splice(first.., fresh);
        self.coloured = self.coloured.min(first + 1);

        let Some(&seam) = tail.first() else { return };
        let (index, line) = (self.bookmarks.len(), last.line + self.breaks(last.at..seam.at));
        self.bookmarks.extend(
            tail.iter().map(|mark| Bookmark { line: mark.line - seam.line + line, ..*mark }),
        );
        if coloured_tail > 0 {
            self.colour(index);
            if self.bookmarks[index].state == seam.state {
                self.coloured = index + coloured_tail;
            }
        }
    }

    fn colour(&mut self, index: usize) {
        while self.coloured <= index {
            let (from, to) =
                (self.bookmarks[self.coloured - 1], &mut self.bookmarks[self.coloured]);
            to.state = from.state.after(&self.text[from.at..to.at]);
            self.coloured += 1;
        }
    }

    /// `mark`, and those that follow it before `end`.
    fn bookmarks_between(&self, mut mark: Bookmark, end: usize) -> Vec<Bookmark> {
        let mut marks = vec![mark];
        while let Some(at) = self.cut(mark.at + STRIDE).filter(|&at| at < end) {
            mark = Bookmark {
                at,
                line: mark.line + self.breaks(mark.at..at),
                state: State::default(),
            };
            marks.push(mark);
        }
        marks
    }

    /// The next start of a line, or failing that a tidy place to cut this one.
    fn cut(&self, from: usize) -> Option<usize> {
        let rest = self.text.as_bytes().get(from..)?;
        if let Some(length) = memchr2(b'\r', b'\n', &rest[..rest.len().min(LONG + 1)]) {
            return Some(self.past_break(from + length));
        }
        let tidy = memrchr2(b' ', b'>', rest.get(..LONG)?);
        Some(self.snap(from + tidy.map_or(LONG, |length| length + 1)))
    }

    fn breaks(&self, range: Range<usize>) -> usize {
        let bytes = &self.text.as_bytes()[range];
        memchr2_iter(b'\r', b'\n', bytes).filter(|&at| !bytes[at..].starts_with(b"\r\n")).count()
    }
}
