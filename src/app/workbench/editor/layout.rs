//! Lays out one paragraph at a time, so that the size of the file doesn't matter.

use std::ops::Range;
use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::text::{CCursor, LayoutJob};
use egui::{Galley, Painter, Rect, Vec2};
use unicode_segmentation::UnicodeSegmentation;

use super::Editing;
use super::index::Paragraph;
use super::syntax::Token;
use super::words;
use crate::app::theme::{Palette, Type};

/// The line height of `Type::Code`.
pub const ROW: f32 = 20.0;

/// Where and how the text is drawn in this frame.
pub struct Page {
    pub painter: Painter,
    pub palette: Palette,
    /// The text alone, without the gutter or the scroll bar.
    pub rect: Rect,
    /// The width of a character.
    pub cell: f32,
}

/// A paragraph, wrapped. Its positions are relative to its top left corner.
pub struct Block {
    pub paragraph: Paragraph,
    pub galley: Arc<Galley>,
}

impl Page {
    fn lay_out(&self, paragraph: Paragraph, text: &str) -> Block {
        let mut job = LayoutJob { keep_trailing_whitespace: true, ..LayoutJob::default() };
        job.wrap.max_width = self.rect.width();
        for (run, token) in paragraph.state.runs(text) {
            let Palette { ink, syntax, .. } = self.palette;
            let color = match token {
                Token::Prose => ink,
                Token::Tag => syntax.tag,
                Token::Attribute => syntax.attribute,
                Token::Value => syntax.value,
                Token::Comment => syntax.comment,
                Token::Entity => syntax.entity,
            };
            // A `?` has the same length, and lets the writer see a control character to delete it.
            let shown = text[run].replace(|c: char| c.is_ascii_control() && c != '\t', "?");
            job.append(&shown, 0.0, Type::Code.format(color));
        }
        if text.is_empty() {
            job.append("", 0.0, Type::Code.format(self.palette.ink));
        }
        let indent = words::indent(text);
        let depth: usize = indent.bytes().map(|byte| if byte == b'\t' { 4 } else { 1 }).sum();
        let wrap_indent = depth + if text[indent.len()..].starts_with('<') { 2 } else { 0 };
        let wrap_indent = (wrap_indent as f32 * self.cell).min(self.rect.width() / 2.0);
        // Between pixels, the wrapped rows would blur.
        let wrap_indent = wrap_indent.round_to_pixels(self.painter.pixels_per_point());
        for section in &mut job.sections {
            section.wrap_indent = wrap_indent;
        }
        Block { paragraph, galley: self.painter.layout_job(job) }
    }
}

impl Editing<'_> {
    /// The paragraph around `at`.
    pub(super) fn block(&mut self, page: &Page, at: usize) -> Block {
        let paragraph = self.editor.index.paragraph(self.document, at);
        let text = &self.document.text()[paragraph.range.clone()];
        page.lay_out(paragraph, text)
    }

    /// The block that lies `y` below the top of `block`, and how far down it that is.
    pub(super) fn walk(&mut self, page: &Page, mut block: Block, mut y: f32) -> (Block, f32) {
        while y < 0.0 && block.paragraph.range.start > 0 {
            block = self.block(page, block.paragraph.range.start - 1);
            y += block.height();
        }
        while let Some(next) = block.paragraph.next.filter(|_| y >= block.height()) {
            y -= block.height();
            block = self.block(page, next);
        }
        (block, y)
    }
}

impl Block {
    pub fn height(&self) -> f32 {
        self.galley.size().y.max(1.0)
    }

    /// How many of its characters come before `at`.
    pub fn characters(&self, at: usize) -> usize {
        let text = self.galley.text();
        text[..text.floor_char_boundary(at.saturating_sub(self.paragraph.range.start))]
            .chars()
            .count()
    }

    /// Where a row wraps, one place is both the end of that row and the start of the next.
    pub fn caret(&self, at: usize, at_row_end: bool) -> Rect {
        self.galley.pos_from_cursor(CCursor {
            prefer_next_row: !at_row_end,
            ..CCursor::new(self.characters(at))
        })
    }

    /// The place nearest to a point, and whether it is meant as the end of a row.
    pub fn hit(&self, point: Vec2) -> (usize, bool) {
        let range = &self.paragraph.range;
        if !(0.0..self.height()).contains(&point.y) {
            return (if point.y < 0.0 { range.start } else { range.end }, false);
        }
        let (cursor, text) = (self.galley.cursor_from_pos(point), self.galley.text());
        let byte = text.char_indices().nth(cursor.index.0).map_or(text.len(), |(byte, _)| byte);
        let whole = text.grapheme_indices(true).map(|(byte, _)| byte).find(|&start| start >= byte);
        let at = range.start + whole.unwrap_or(text.len());
        (at, at > range.start && (at == range.end || self.caret(at, false).top() > point.y))
    }

    /// What a range of the text covers of each row. An empty range has one rectangle, of no width.
    pub fn rects(&self, range: &Range<usize>) -> Vec<Rect> {
        if range.is_empty() {
            return vec![self.caret(range.start, false)];
        }
        let (from, to) = (self.characters(range.start), self.characters(range.end));
        let (mut rects, mut first) = (Vec::new(), 0);
        for row in &self.galley.rows {
            let count = row.glyphs.len();
            let glyphs = &row.glyphs
                [from.saturating_sub(first).min(count)..to.saturating_sub(first).min(count)];
            if let (Some(left), Some(right)) = (glyphs.first(), glyphs.last()) {
                let across = row.pos.x + left.pos.x..=row.pos.x + right.max_x();
                rects.push(Rect::from_x_y_ranges(across, row.rect().y_range()));
            }
            first += count;
        }
        rects
    }
}
