//! The source editor. It lays out only what is in sight, and changes no byte that the writer didn't.

mod buffer;
mod faults;
mod find;
mod history;
mod keys;
mod layout;
mod paint;
mod pointer;
mod syntax;
#[cfg(test)]
mod tests;
mod typing;
mod view;
mod words;

use std::ops::Range;

use egui::text_edit::TextEditState;
use egui::{CursorIcon, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use self::buffer::{Buffer, Shift};
use self::history::{History, Kind};
use self::layout::Page;
use self::view::{PADDING, Reveal, View};
use crate::app::command;
use crate::app::theme::{Palette, Type};
use crate::diagnostic::Diagnostic;
use crate::edit::Splice;

/// The width of the scroll bar.
const BAR: f32 = 14.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Selection {
    anchor: usize,
    /// The end with the cursor.
    head: usize,
}

impl Selection {
    fn at(at: usize) -> Self {
        Self { anchor: at, head: at }
    }

    fn range(self) -> Range<usize> {
        self.anchor.min(self.head)..self.anchor.max(self.head)
    }
}

pub struct EditorResponse {
    /// By the user, not by `select` or `apply`.
    pub moved_cursor: bool,
}

pub struct Editor {
    buffer: Buffer,
    /// What a new line break is written as.
    ending: &'static str,
    revision: u64,
    history: History,
    selection: Selection,
    /// Where a row wraps, whether the cursor is drawn before the wrap.
    at_row_end: bool,
    /// The column that Up and Down keep to.
    column: Option<f32>,
    /// What an input method has not yet committed.
    draft: Option<Range<usize>>,
    press: Option<pointer::Press>,
    view: View,
    find: find::Find,
    faults: faults::Faults,
    wants_focus: bool,
    /// Escape was pressed, so Tab moves the focus on.
    leaving: bool,
}

impl Editor {
    pub fn new(text: String) -> Self {
        let buffer = Buffer::new(text);
        Self {
            ending: buffer.ending(),
            buffer,
            revision: 0,
            history: History::default(),
            selection: Selection::at(0),
            at_row_end: false,
            column: None,
            draft: None,
            press: None,
            view: View::default(),
            find: find::Find::default(),
            faults: faults::Faults::default(),
            wants_focus: false,
            leaving: false,
        }
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    /// Rises with every change to the text, an undo too.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn cursor(&self) -> usize {
        self.selection.head
    }

    /// Makes the splices as one step of undo. The cursor and the view stay with their text.
    pub fn apply(&mut self, splices: &[Splice]) {
        if splices.iter().any(|splice| self.text()[splice.range.clone()] != splice.text) {
            let before = self.selection;
            let undo = self.splice(splices);
            self.history.record(Kind::Alone, undo, before, self.selection);
        }
    }

    /// Takes another version of the text as one step of undo, by replacing only what lies between their differences.
    pub fn replace_all(&mut self, text: impl AsRef<str>) {
        let (old, new) = (self.text(), text.as_ref());
        let start = old.floor_char_boundary(
            old.bytes().zip(new.bytes()).take_while(|(old, new)| old == new).count(),
        );
        let ends = old[start..].bytes().rev().zip(new[start..].bytes().rev());
        let end =
            old.ceil_char_boundary(old.len() - ends.take_while(|(old, new)| old == new).count());
        let text = new[start..new.len() - (old.len() - end)].into();
        self.apply(&[Splice { range: start..end, text }]);
        self.ending = self.buffer.ending();
    }

    /// Selects a range and scrolls to its start, where the cursor goes.
    pub fn select(&mut self, range: Range<usize>) {
        self.place(Selection { anchor: range.end, head: range.start });
        self.view.reveal = Some(Reveal::Afar);
    }

    pub fn focus(&mut self) {
        self.wants_focus = true;
    }

    /// Underlines the faults that were found in `revision`, wherever later edits have moved them.
    pub fn set_faults(&mut self, revision: u64, faults: &[Diagnostic]) {
        self.faults.set(self.revision.saturating_sub(revision) as usize, faults);
    }

    /// Fills the space that is left in `ui`.
    pub fn ui(&mut self, ui: &mut Ui) -> EditorResponse {
        let (id, before, was_finding) =
            (ui.make_persistent_id("source"), self.selection, self.find.open);
        if self.find.open {
            self.find_bar(ui, id.with("find"));
        }
        let (_, frame) =
            ui.allocate_space(ui.available_size_before_wrap().min(ui.ctx().content_rect().size()));
        let page = self.page(ui, frame);
        let (area, bar) = frame.split_left_right_at_x(frame.right() - BAR);
        let response =
            ui.interact(area, id, Sense::click_and_drag()).on_hover_cursor(CursorIcon::Text);
        // By this state egui knows a text field, and `ScreenCommand::pressed` leaves single keys to it.
        TextEditState::default().store(ui.ctx(), id);
        if std::mem::take(&mut self.wants_focus) {
            response.request_focus();
            ui.ctx().request_repaint();
        } else if ui.memory(|memory| memory.has_focus(id)) && command::has_keyboard(ui) {
            self.keyboard(ui, &page, &response);
        } else {
            self.draft = None;
        }
        self.pointer(ui, &page, &response);
        self.refresh_find();

        let screen = self.screen(&page);
        page.painter.rect_filled(frame, 0.0, page.palette.card);
        self.paint(ui, &page, &screen, &response);
        self.describe(ui, &screen, &response);
        self.scroll_bar(ui, id.with("bar"), &page, bar.shrink2(vec2(0.0, 3.0)), &screen.range);
        if response.has_focus() {
            let stroke = if self.leaving {
                Stroke::new(2.0, page.palette.ink)
            } else {
                Stroke::new(1.0, page.palette.pencil)
            };
            page.painter.rect_stroke(frame, 0.0, stroke, StrokeKind::Inside);
        }
        if self.find.open != was_finding {
            ui.ctx().request_repaint();
        }
        EditorResponse { moved_cursor: self.selection != before }
    }

    fn page(&self, ui: &Ui, frame: Rect) -> Page {
        let cell = ui.fonts_mut(|fonts| fonts.glyph_width(&Type::Code.font(), '0'));
        let digits = (self.buffer.lines().ilog10() + 1).max(3);
        let gutter = (18.0 + (digits + 2) as f32 * cell).round();
        let size =
            (frame.size() - vec2(gutter + BAR + cell, 2.0 * PADDING)).max(vec2(8.0 * cell, 1.0));
        let rect = Rect::from_min_size(frame.min + vec2(gutter, PADDING), size);
        Page { painter: ui.painter_at(frame), palette: Palette::of(ui.ctx()), rect, cell }
    }

    /// Every change to the text comes through here. Returns the splices that undo it.
    fn splice(&mut self, splices: &[Splice]) -> Vec<Splice> {
        let undo = self.buffer.splice(splices);
        let shifts = Shift::between(splices, &undo);
        for at in [&mut self.selection.anchor, &mut self.selection.head, &mut self.view.top] {
            *at = self.buffer.snap(Shift::follow(&shifts, *at));
        }
        self.faults.follow(shifts);
        (self.draft, self.press) = (None, None);
        self.revision += 1;
        undo
    }

    fn place(&mut self, Selection { anchor, head }: Selection) {
        self.selection =
            Selection { anchor: self.buffer.snap(anchor), head: self.buffer.snap(head) };
        self.draft = None;
        self.history.close_step();
        self.show_cursor();
    }

    fn show_cursor(&mut self) {
        (self.at_row_end, self.column, self.leaving) = (false, None, false);
        self.view.reveal = Some(Reveal::Near);
    }
}
