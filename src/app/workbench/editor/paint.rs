//! Draws what is in sight, and tells a screen reader of it.

use std::ops::Range;
use std::sync::Arc;

use egui::emath::TSTransform;
use egui::output::IMEOutput;
use egui::text::{CCursor, CCursorRange, LayoutJob};
use egui::text_selection::accesskit_text::update_accesskit_for_text_widget;
use egui::{
    Align2, Galley, IMEPurpose, Pos2, Rect, Response, Role, Shape, Stroke, Ui, Vec2, WidgetInfo,
    pos2, vec2,
};

use super::Editing;
use super::faults::Fault;
use super::layout::{Block, Page, ROW};
use super::view::Screen;
use crate::app::theme::Type;
use crate::app::widgets::text;

/// The most faults that one tooltip lists.
const MAX_LISTED: usize = 4;

impl Editing<'_> {
    pub(super) fn paint(&mut self, ui: &Ui, page: &Page, screen: &Screen, response: &Response) {
        let Page { painter, palette, .. } = page;
        let (selected, frame) = (self.document.selection().range(), response.rect);
        let current = self.cursor_block(page);
        let in_sight = |fault: &&Fault| {
            (screen.blocks[0].1.paragraph.range.start..=screen.range.end)
                .contains(&fault.range.start)
        };
        let faults: Vec<&Fault> = self.editor.faults.iter().filter(in_sight).collect();
        let mut hovered = Vec::new();
        for (corner, block) in &screen.blocks {
            let (range, next) = (&block.paragraph.range, block.paragraph.next);
            let is_current = block.paragraph.line == current.paragraph.line;
            if is_current && selected.is_empty() {
                let band = Rect::from_x_y_ranges(
                    frame.left()..=ui.max_rect().right(),
                    corner.y..=corner.y + block.height(),
                );
                painter.rect_filled(band, 0.0, palette.syntax.current_line);
            }
            let rects = |range: &Range<usize>| {
                block.rects(range).into_iter().map(|rect| rect.translate(*corner))
            };
            let shown = range.start.max(screen.range.start)..range.end.min(screen.range.end);
            for rect in self
                .editor
                .find
                .within(&shown)
                .filter(|found| *found != selected)
                .flat_map(|found| rects(&found))
            {
                painter.rect_filled(rect, 2.0, palette.syntax.found);
            }
            if !selected.is_empty() && selected.start <= range.end && selected.end > range.start {
                let has_break = selected.end > range.end && next != Some(range.end);
                let line_break = block.caret(range.end, true).translate(*corner);
                let line_break =
                    has_break.then(|| line_break.with_max_x(line_break.left() + page.cell));
                for rect in rects(&selected).chain(line_break) {
                    // The current match has to stand out among the others.
                    let edge = if self.editor.find.open {
                        Stroke::new(1.0, palette.accent)
                    } else {
                        Stroke::NONE
                    };
                    painter.rect(
                        rect,
                        0.0,
                        palette.syntax.selection,
                        edge,
                        egui::StrokeKind::Inside,
                    );
                }
            }
            painter.galley(corner.to_pos2(), block.galley.clone(), palette.ink);
            if self.document.starts_line(range.start) {
                let color = if is_current { palette.ink } else { palette.soft_ink };
                let number = Type::Code.job(&(block.paragraph.line + 1).to_string(), color);
                text::paint(
                    painter,
                    corner.to_pos2() - vec2(2.0 * page.cell, 0.0),
                    Align2::RIGHT_TOP,
                    number,
                );
            }
            let own = faults.iter().filter(|fault| {
                (range.start..next.unwrap_or(usize::MAX)).contains(&fault.range.start)
            });
            hovered.extend(mark_faults(page, *corner, block, own.copied().collect(), response));
            if let Some(preedit) = self.editor.preedit.as_ref().filter(|_| is_current) {
                for rect in rects(preedit) {
                    painter.hline(
                        rect.x_range(),
                        rect.bottom() - 2.0,
                        Stroke::new(1.0, palette.ink),
                    );
                }
            }
            if response.has_focus() && block.paragraph == current.paragraph {
                let cursor_rect = block
                    .caret(self.document.selection().head, self.editor.at_row_end)
                    .translate(*corner);
                painter.vline(
                    cursor_rect.left(),
                    cursor_rect.y_range().shrink(1.0),
                    ui.visuals().text_cursor.stroke,
                );
            }
        }
        if ui.memory(|memory| memory.owns_ime_events(response.id)) {
            let corner =
                screen.blocks.iter().find(|(_, block)| block.paragraph == current.paragraph);
            let caret = corner.map(|(corner, block)| {
                block.caret(self.document.cursor(), self.editor.at_row_end).translate(*corner)
            });
            let cursor_rect = caret.unwrap_or(Rect::from_min_size(page.rect.min, vec2(0.0, ROW)));
            let purpose = IMEPurpose::Normal;
            let ime = IMEOutput {
                purpose,
                rect: cursor_rect,
                cursor_rect,
                should_interrupt_composition: false,
            };
            ui.output_mut(|output| output.ime = Some(ime));
        }
        if !hovered.is_empty() {
            response.clone().on_hover_ui_at_pointer(|ui| explain(ui, page, &hovered));
        }
    }

    pub(super) fn describe(&self, ui: &Ui, screen: &Screen, response: &Response) {
        response.widget_info(|| {
            WidgetInfo::labeled(Role::MultilineTextInput, ui.is_enabled(), "Source")
        });
        let listening = ui.ctx().accesskit_node_builder(response.id, |node| {
            node.set_value(&self.document.text()[screen.range.clone()]);
            node.set_description("Tab indents. To leave, press Escape and then Tab.");
        });
        if listening.is_none() {
            return;
        }
        let galleys: Vec<_> = screen.blocks.iter().map(|(_, block)| block.galley.clone()).collect();
        let text = galleys.iter().map(|galley| galley.text()).collect::<Vec<_>>().join("\n");
        let job = LayoutJob::single_section(text, Type::Code.format(egui::Color32::PLACEHOLDER));
        let galley = Galley::concat(Arc::new(job), &galleys, ui.pixels_per_point());
        let cursor = |at: usize| {
            let before =
                screen.blocks.iter().filter(|(_, block)| block.paragraph.range.start <= at);
            CCursor::new(
                before.map(|(_, block)| block.characters(at) + 1).sum::<usize>().saturating_sub(1),
            )
        };
        let (secondary, primary) =
            (cursor(self.document.selection().anchor), cursor(self.document.selection().head));
        let selection = CCursorRange { primary, secondary, h_pos: None };
        let to_screen = TSTransform::from_translation(screen.blocks[0].0);
        update_accesskit_for_text_widget(
            ui.ctx(),
            response.id,
            Some(selection),
            to_screen,
            &galley,
        );
    }
}

/// Marks the faults that start in a block, each to the end of its first line, and returns those
/// under the pointer.
fn mark_faults<'a>(
    page: &Page,
    corner: Vec2,
    block: &Block,
    mut faults: Vec<&'a Fault>,
    area: &Response,
) -> Vec<&'a Fault> {
    let Page { painter, palette, .. } = page;
    let pointed = |rect: Rect| area.hover_pos().is_some_and(|pointer| rect.contains(pointer));
    // Errors are drawn last, over warnings.
    faults.sort_by_key(|fault| fault.is_error);
    let mut hovered = Vec::new();
    for fault in faults {
        let color = if fault.is_error { palette.loss } else { palette.caution };
        let row = corner.y + block.caret(fault.range.start, false).top();
        let centre = pos2(area.rect.left() + 10.0, row + ROW / 2.0);
        if fault.is_error {
            painter.circle(centre, 5.5, color, Stroke::new(2.0, palette.card));
        } else {
            let corners =
                [vec2(0.0, -5.0), vec2(5.5, 4.5), vec2(-5.5, 4.5)].map(|corner| centre + corner);
            painter.add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
        }
        let mut is_pointed =
            pointed(Rect::from_x_y_ranges(area.rect.left()..=page.rect.left(), row..=row + ROW));
        let mut rects = block.rects(&fault.range);
        if rects.is_empty() {
            rects.push(block.caret(fault.range.start, true));
        }
        for rect in rects {
            let rect = rect.with_max_x(rect.right().max(rect.left() + page.cell)).translate(corner);
            painter.line(wave(rect), Stroke::new(1.2, color));
            is_pointed |= pointed(rect);
        }
        if is_pointed {
            hovered.push(fault);
        }
    }
    hovered.reverse();
    hovered
}

fn wave(under: Rect) -> Vec<Pos2> {
    let point =
        |step: usize| pos2(under.left() + 2.5 * step as f32, under.bottom() - [1.0, 3.2][step % 2]);
    (0..=(under.width() / 2.5).round() as usize).map(point).collect()
}

fn explain(ui: &mut Ui, page: &Page, faults: &[&Fault]) {
    ui.set_max_width(380.0);
    ui.spacing_mut().item_spacing.y = 4.0;
    for fault in faults.iter().take(MAX_LISTED) {
        let color = if fault.is_error { page.palette.loss } else { page.palette.ink };
        text::paragraph(ui, Type::Strong, color, &text::sentence(&fault.message));
        text::paragraph(ui, Type::Small, page.palette.soft_ink, &text::sentence(&fault.help));
    }
    if faults.len() > MAX_LISTED {
        text::paragraph(
            ui,
            Type::Small,
            page.palette.soft_ink,
            &format!("And {} more.", faults.len() - MAX_LISTED),
        );
    }
}
