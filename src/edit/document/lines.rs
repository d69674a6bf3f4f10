//! Finding lines in a text whose breaks may be LF, CRLF, CR or a mixture.

use std::ops::Range;

use memchr::{memchr2, memchr2_iter, memrchr2};

use super::Document;

/// How many CR and LF characters are read to learn a file's line ending.
const SAMPLE: usize = 2000;

impl Document {
    /// The nearest offset at or before `at` that splits neither a character nor a CRLF.
    pub fn snap(&self, at: usize) -> usize {
        let at = self.text.floor_char_boundary(at);
        let splits_crlf = self.text[..at].ends_with('\r') && self.text[at..].starts_with('\n');
        if splits_crlf { at - 1 } else { at }
    }

    pub fn starts_line(&self, at: usize) -> bool {
        at == 0 || matches!(self.text.as_bytes()[at - 1], b'\r' | b'\n')
    }

    /// The line around `at`, without its break.
    pub fn line(&self, at: usize) -> Range<usize> {
        let (before, after) = self.text.as_bytes().split_at(at);
        let start = memrchr2(b'\r', b'\n', before).map_or(0, |end| end + 1);
        let end = at + memchr2(b'\r', b'\n', after).unwrap_or(after.len());
        start..end
    }

    /// The offset after the line break at `at`, if there is one.
    pub fn past_break(&self, at: usize) -> usize {
        match self.text.as_bytes()[at..] {
            [b'\r', b'\n', ..] => at + 2,
            [b'\r' | b'\n', ..] => at + 1,
            _ => at,
        }
    }

    /// The break that most of the first lines end with. A tie goes to LF, then to CRLF.
    pub(super) fn usual_line_ending(&self) -> &'static str {
        let (mut lf, mut crlf, mut cr) = (0, 0, 0);
        for at in memchr2_iter(b'\r', b'\n', self.text.as_bytes()).take(SAMPLE) {
            match &self.text[at..self.past_break(at)] {
                "\r\n" => crlf += 1,
                "\r" => cr += 1,
                _ if self.snap(at) == at => lf += 1,
                // The second half of a CRLF.
                _ => {}
            }
        }
        if lf >= crlf.max(cr) {
            "\n"
        } else if crlf >= cr {
            "\r\n"
        } else {
            "\r"
        }
    }
}
