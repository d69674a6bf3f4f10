//! What typing does to the text.

use std::ops::Range;

use egui::ImeEvent;

use super::history::Kind;
use super::{Editor, Selection, words};
use crate::edit::Splice;

impl Editor {
    /// Replaces `range`, and puts the cursor after the new text, whose line breaks become the file's.
    pub(super) fn write(&mut self, range: Range<usize>, text: &str, kind: Kind) {
        if range.is_empty() && text.is_empty() {
            return;
        }
        let mut text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\n', self.ending);
        // Among mixed endings, a new break must not fuse with its neighbour into one CRLF.
        if text.starts_with('\n') && self.text()[..range.start].ends_with('\r') {
            text.insert(0, '\r');
        }
        if text.ends_with('\r') && self.text()[range.end..].starts_with('\n') {
            text.push('\n');
        }
        let (before, end) = (self.selection, range.start + text.len());
        let undo = self.splice(&[Splice { range, text }]);
        self.selection = Selection::at(self.buffer.snap(end));
        self.history.record(kind, undo, before, self.selection);
        self.show_cursor();
    }

    pub(super) fn type_in(&mut self, text: &str) {
        let range = self.selection.range();
        if self.text()[..range.start].ends_with(char::is_whitespace)
            && !text.starts_with(char::is_whitespace)
        {
            self.history.close_step();
        }
        self.write(range, text, Kind::Typing);
    }

    /// Erases the selection, or else from the cursor to `to`.
    pub(super) fn erase(&mut self, to: usize) {
        let Selection { anchor, head } = self.selection;
        let range = Selection { anchor: if anchor == head { to } else { anchor }, head }.range();
        let ends_word = self.text()[range.clone()].contains(char::is_whitespace);
        self.write(range, "", if anchor == head { Kind::Erasing } else { Kind::Alone });
        if ends_word {
            self.history.close_step();
        }
    }

    /// Starts a line as deep as this one, or a level deeper after a tag that opens an element.
    pub(super) fn new_line(&mut self) {
        let range = self.selection.range();
        let line = &self.text()[self.buffer.line(range.start).start..range.start];
        let opens =
            line.trim_end().strip_suffix('>').and_then(|line| line.rsplit_once('<')).is_some_and(
                |(_, tag)| {
                    !tag.starts_with(['/', '!', '?'])
                        && !tag.ends_with('/')
                        && !self.text()[range.end..].starts_with("</")
                },
            );
        let text =
            format!("\n{}{}", words::indent(line), if opens { self.indent_unit() } else { "" });
        self.history.close_step();
        self.write(range, &text, Kind::Typing);
    }

    /// Tab, or with `outdent` Shift+Tab. A selection moves as whole lines.
    pub(super) fn indent(&mut self, outdent: bool) {
        let (range, unit) = (self.selection.range(), self.indent_unit().to_owned());
        if range.is_empty() && !outdent {
            return self.type_in(&unit);
        }
        let (mut splices, mut start) = (Vec::new(), self.buffer.line(range.start).start);
        loop {
            let line = self.buffer.line(start);
            let indent = words::indent(&self.text()[line.clone()]);
            if outdent && !indent.is_empty() {
                let level = if unit == "\t" { 4 } else { unit.len() };
                let width = indent.find('\t').map_or(indent.len(), |tab| tab + 1).min(level);
                splices.push(Splice { range: start..start + width, text: String::new() });
            } else if !outdent && !line.is_empty() {
                splices.push(Splice { range: start..start, text: unit.clone() });
            }
            start = self.buffer.past_break(line.end);
            if start >= range.end {
                break;
            }
        }
        self.apply(&splices);
        self.show_cursor();
    }

    /// One level, as the file's first indented tag has it.
    fn indent_unit(&self) -> &str {
        let opening = &self.text()[..self.buffer.snap(1 << 16)];
        let tags = opening.split(['\r', '\n']).filter(|line| line.trim_start().starts_with('<'));
        tags.map(words::indent).find(|indent| (1..=4).contains(&indent.len())).unwrap_or("  ")
    }

    /// An input method's draft stands in the text, underlined, until it is committed or withdrawn.
    pub(super) fn compose(&mut self, event: &ImeEvent) {
        match event {
            ImeEvent::Preedit { text, .. } | ImeEvent::Commit(text) => {
                if matches!(text.as_str(), "\n" | "\r") || (text.is_empty() && self.draft.is_none())
                {
                    return;
                }
                let range = self.draft.take().unwrap_or(self.selection.range());
                self.write(range.clone(), text, Kind::Composing);
                if matches!(event, ImeEvent::Commit(_)) || text.is_empty() {
                    self.history.close_step();
                } else {
                    self.draft = Some(range.start.min(self.cursor())..self.cursor());
                }
            }
            ImeEvent::DeleteSurrounding { before_chars, after_chars } => {
                let range = self.draft.clone().unwrap_or(self.selection.range());
                let before: usize = self.text()[..range.start]
                    .chars()
                    .rev()
                    .take(*before_chars)
                    .map(char::len_utf8)
                    .sum();
                let after: usize =
                    self.text()[range.end..].chars().take(*after_chars).map(char::len_utf8).sum();
                let (start, composing) =
                    (self.buffer.snap(range.start - before), self.draft.is_some());
                let sides = [start..range.start, range.end..self.buffer.snap(range.end + after)];
                self.apply(&sides.map(|range| Splice { range, text: String::new() }));
                self.draft = composing
                    .then(|| self.buffer.snap(start)..self.buffer.snap(start + range.len()));
            }
            _ => {}
        }
    }
}
