//! Scrolling. The view is anchored to an offset in the text, because the text above it is never
//! laid out and its height is unknown.

use std::ops::Range;

use egui::{Id, Rect, Sense, Ui, Vec2, vec2};

use super::Editing;
use super::layout::{Block, Page, ROW};

/// The space above the first line and below the last.
pub const PADDING: f32 = 8.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reveal {
    /// Scrolls as little as it can.
    Minimal,
    /// After a jump, shows what follows too.
    Jump,
}

#[derive(Default)]
pub struct View {
    /// A place in the first paragraph on the screen.
    pub top: usize,
    /// How much of that paragraph is above the page.
    pub scroll_offset: f32,
    pub reveal: Option<Reveal>,
    /// Where the pointer holds the scroll bar's handle.
    drag_offset: f32,
}

/// The blocks in sight, each with its corner on the screen. There is always one.
pub struct Screen {
    pub blocks: Vec<(Vec2, Block)>,
    /// The text of the rows in sight.
    pub range: Range<usize>,
}

impl Editing<'_> {
    pub(super) fn screen(&mut self, page: &Page) -> Screen {
        let mut blocks = self.fill(page);
        if let Some(reveal) = self.editor.view.reveal.take() {
            let block = self.cursor_block(page);
            let (caret, top) = (
                block.caret(self.document.cursor(), self.editor.at_row_end),
                block.paragraph.range.start,
            );
            let y = match blocks.iter().find(|(_, shown)| shown.paragraph.range.start == top) {
                Some((corner, _)) => corner.y + caret.top() - page.rect.top(),
                None if top < self.editor.view.top => f32::NEG_INFINITY,
                None => f32::INFINITY,
            };
            let lowest = (page.rect.height() - caret.height()).max(0.0);
            let wanted = match reveal {
                Reveal::Jump if !(0.0..=lowest - 2.0 * ROW).contains(&y) => (lowest / 4.0).round(),
                _ => y.clamp(0.0, lowest),
            };
            if wanted != y {
                self.editor.view.top = top;
                self.editor.view.scroll_offset = caret.top() - wanted;
                blocks = self.fill(page);
            }
        }
        let ((corner, first), (last_corner, last)) = (&blocks[0], &blocks[blocks.len() - 1]);
        let start = first.hit(vec2(-1.0, page.rect.top() - corner.y)).0;
        let end =
            last.hit(vec2(page.rect.width() * 2.0, page.rect.bottom() + 0.5 - last_corner.y)).0;
        Screen { range: start..end.max(start), blocks }
    }

    fn fill(&mut self, page: &Page) -> Vec<(Vec2, Block)> {
        let (blocks, bottom) = self.stack(page);
        if bottom >= page.rect.bottom()
            || (self.editor.view.top, self.editor.view.scroll_offset) == (0, 0.0)
        {
            return blocks;
        }
        self.editor.view.scroll_offset -= page.rect.bottom() - bottom;
        self.stack(page).0
    }

    /// The blocks from the top of the view down, and where they end.
    fn stack(&mut self, page: &Page) -> (Vec<(Vec2, Block)>, f32) {
        let block = self.block(page, self.editor.view.top);
        let (mut block, scroll_offset) = self.walk(page, block, self.editor.view.scroll_offset);
        self.editor.view.top = block.paragraph.range.start;
        self.editor.view.scroll_offset = scroll_offset.max(0.0);
        let (mut blocks, mut y) = (Vec::new(), page.rect.top() - self.editor.view.scroll_offset);
        loop {
            let (corner, next) = (vec2(page.rect.left(), y), block.paragraph.next);
            y += block.height();
            blocks.push((corner, block));
            match next {
                Some(next) if y < page.rect.bottom() + PADDING => block = self.block(page, next),
                _ => return (blocks, y),
            }
        }
    }

    /// The bar measures in bytes, and its handle's length is an estimate.
    pub(super) fn scroll_bar(
        &mut self,
        ui: &Ui,
        id: Id,
        page: &Page,
        track: Rect,
        shown: &Range<usize>,
    ) {
        let length = self.document.text().len();
        let hidden = length - shown.len();
        if hidden == 0 {
            return;
        }
        let rows = self.editor.index.lines(self.document) as f32
            + 0.6 * length as f32 * page.cell / page.rect.width();
        let size = (track.height() * (page.rect.height() / ROW / rows).min(0.9)).max(28.0);
        let travel = (track.height() - size).max(1.0);
        let mut top = track.top() + travel * shown.start as f32 / hidden as f32;
        let response = ui.interact(track, id, Sense::DRAG);
        if let Some(pointer) = response.interact_pointer_pos() {
            // Otherwise this click, which is outside the text, would take the focus from it.
            self.editor.wants_focus = true;
            ui.ctx().request_repaint();
            let on_handle = (top..top + size).contains(&pointer.y);
            if response.drag_started() {
                self.editor.view.drag_offset = if on_handle { pointer.y - top } else { size / 2.0 };
            }
            let share =
                ((pointer.y - self.editor.view.drag_offset - track.top()) / travel).clamp(0.0, 1.0);
            top = track.top() + travel * share;
            let moved =
                if response.drag_started() { !on_handle } else { response.drag_delta().y != 0.0 };
            if moved {
                let at =
                    if share < 1.0 { (f64::from(share) * hidden as f64) as usize } else { length };
                let block = self.block(page, at);
                self.editor.view.top = block.paragraph.range.start;
                self.editor.view.scroll_offset = block.caret(at, false).top();
            }
        }
        let held = response.hovered() || response.dragged();
        let (width, color) =
            if held { (9.0, page.palette.soft_ink) } else { (5.0, page.palette.pencil) };
        let handle = Rect::from_x_y_ranges(
            track.right() - 3.0 - width..=track.right() - 3.0,
            top..=top + size,
        );
        page.painter.rect_filled(handle, width / 2.0, color);
    }
}
