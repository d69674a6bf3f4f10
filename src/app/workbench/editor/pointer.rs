//! Clicks, drags and the wheel.

use std::ops::Range;

use egui::{Event, PointerButton, Pos2, Response, Ui, vec2};

use super::layout::Page;
use super::{Editing, words};
use crate::edit::{EditKind, Selection};

/// Seconds within which a second click takes the word, and a third the line.
const MULTI_CLICK_SECONDS: f64 = 0.4;

/// The last press of the button.
pub struct Press {
    time: f64,
    position: Pos2,
    clicks: u8,
    /// What the press selected. A drag extends it.
    origin: Range<usize>,
}

impl Editing<'_> {
    pub(super) fn pointer(&mut self, ui: &Ui, page: &Page, response: &Response) {
        if response.contains_pointer() {
            self.editor.view.scroll_offset -=
                ui.input_mut(|input| std::mem::take(&mut input.smooth_scroll_delta.y));
        }
        let held =
            response.is_pointer_button_down_on() || response.clicked() || response.drag_stopped();
        if !held && !response.contains_pointer() {
            return;
        }
        let (events, time, frame) =
            ui.input(|input| (input.events.clone(), input.time, input.stable_dt.min(0.05)));
        for event in events {
            match event {
                Event::PointerButton {
                    pos,
                    button: PointerButton::Primary,
                    pressed: true,
                    modifiers,
                } if held => {
                    self.press(page, pos, time, modifiers.shift);
                    response.request_focus();
                    ui.memory_mut(|memory| memory.interrupt_ime());
                }
                Event::MiddleClickPaste { pos, text } => {
                    let (at, _) = self.hit(page, pos);
                    self.write(at..at, &text, EditKind::Separate);
                    response.request_focus();
                }
                _ => {}
            }
        }
        let dragging = response.dragged_by(PointerButton::Primary)
            || response.drag_stopped_by(PointerButton::Primary);
        if let Some(position) = response.interact_pointer_pos().filter(|_| dragging) {
            let beyond = position.y - page.rect.y_range().clamp(position.y);
            if beyond != 0.0 {
                self.editor.view.scroll_offset += beyond * frame * 15.0;
                ui.ctx().request_repaint();
            }
            self.drag(page, position - vec2(0.0, beyond));
        }
    }

    fn press(&mut self, page: &Page, position: Pos2, time: f64, extend: bool) {
        let again = self.editor.press.take().filter(|last| {
            time - last.time < MULTI_CLICK_SECONDS && last.position.distance(position) < 5.0
        });
        // A click on a line's number takes the line.
        let in_gutter = position.x < page.rect.left() - 2.0 * page.cell;
        let clicks = if in_gutter { 3 } else { again.map_or(1, |last| last.clicks % 3 + 1) };
        let (at, _) = self.hit(page, position);
        let origin = if extend {
            self.document.selection().anchor..self.document.selection().anchor
        } else {
            self.unit(at, clicks)
        };
        self.editor.press = Some(Press { time, position, clicks, origin });
        self.drag(page, position);
    }

    fn drag(&mut self, page: &Page, position: Pos2) {
        let (at, at_row_end) = self.hit(page, position);
        let Some(Press { clicks, origin, .. }) = &self.editor.press else { return };
        let unit = self.unit(at, *clicks);
        let (anchor, head) = if unit.start < origin.start {
            (origin.end, unit.start)
        } else {
            (origin.start, unit.end.max(origin.end))
        };
        self.editor.place(self.document, Selection { anchor, head });
        self.editor.at_row_end = at_row_end;
        self.editor.view.reveal = None;
    }

    fn unit(&self, at: usize, clicks: u8) -> Range<usize> {
        match clicks {
            1 => at..at,
            2 => words::around(self.document.text(), at),
            _ => {
                let line = self.document.line(at);
                line.start..self.document.past_break(line.end)
            }
        }
    }

    fn hit(&mut self, page: &Page, position: Pos2) -> (usize, bool) {
        let (block, point) = (self.block(page, self.editor.view.top), position - page.rect.min);
        let (block, y) = self.walk(page, block, point.y + self.editor.view.scroll_offset);
        block.hit(vec2(point.x, y.clamp(0.0, block.height() - 0.5)))
    }
}
