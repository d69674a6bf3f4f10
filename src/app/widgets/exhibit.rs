//! Documents that the player may open and read, one at a time.

use std::path::Path;
use std::sync::Arc;

use egui::{
    CursorIcon, Frame, Margin, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2,
};

use super::sheet::{self, Art};
use super::{button, focus, speech, text};
use crate::app::theme::{CORNER, Palette, Type};
use crate::view::ExhibitView;

/// Which of a page's documents is open.
#[derive(Clone, Copy, Default)]
pub struct ExhibitTabs {
    open: Option<usize>,
    /// It has just been opened, and has yet to be scrolled to.
    fresh: bool,
}

/// A row of tabs, and the open document below it. Returns what [`ExhibitTabs::tabs`] does.
pub fn exhibits(ui: &mut Ui, documents: &[ExhibitView], file: Option<&Arc<Path>>) -> Option<usize> {
    if documents.is_empty() {
        return None;
    }
    let id = ui.next_auto_id();
    let mut tabs: ExhibitTabs = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let top = ui.cursor().top();
    let to_read = tabs.tabs(ui, documents);
    tabs.document(ui, documents, file, top);
    ui.data_mut(|data| data.insert_temp(id, tabs));
    to_read
}

impl ExhibitTabs {
    /// Returns the index of an unread exhibit that was just opened.
    pub fn tabs(&mut self, ui: &mut Ui, documents: &[ExhibitView]) -> Option<usize> {
        let mut to_read = None;
        // Long titles are cut short before they take a second row from a small window.
        let (room, count) = (ui.available_width(), documents.len() as f32);
        let widest = ((room + 10.0) / count - 11.0).max(room.min(125.0));
        button::row(ui, |ui| {
            for (index, document) in documents.iter().enumerate() {
                if tab(ui, &document.title, self.open == Some(index), widest) {
                    *self = Self { open: (self.open != Some(index)).then_some(index), fresh: true };
                    to_read = self.open.filter(|_| document.unread.is_some());
                    ui.ctx().request_repaint();
                }
            }
        });
        ui.add_space(8.0);
        to_read
    }

    /// The open document, which scrolls into view from `top` down as it opens. Returns the height
    /// that it adds. Its picture is looked for beside `file`.
    pub fn document(
        &mut self,
        ui: &mut Ui,
        documents: &[ExhibitView],
        file: Option<&Arc<Path>>,
        top: f32,
    ) -> f32 {
        let (palette, start) = (Palette::of(ui.ctx()), ui.cursor().top());
        ui.scope(|ui| {
            let Some(document) = self.open.and_then(|index| documents.get(index)) else { return };
            let frame = Frame::new()
                .fill(palette.sheet)
                .stroke(Stroke::new(1.0, palette.glass))
                .corner_radius(CORNER);
            let shown = frame
                .inner_margin(Margin { left: 22, right: 22, top: 16, bottom: 4 })
                .show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    text::paragraph(ui, Type::Eyebrow, palette.accent, &document.title);
                    ui.add_space(6.0);
                    if document.unread.is_some() {
                        text::paragraph(
                            ui,
                            Type::Aside,
                            palette.soft_ink,
                            "You haven’t read this.",
                        );
                        ui.add_space(10.0);
                    }
                    if let Some(name) = &document.art {
                        sheet::sheet(ui, Art { name: Some(name), scenario: file }, f32::INFINITY);
                    }
                    speech::lines(ui, &document.lines, Type::Document);
                    speech::terms(ui, &document.terms);
                });
            ui.add_space(8.0);
            if std::mem::take(&mut self.fresh) {
                let bottom =
                    (shown.response.rect.bottom() + 12.0).min(top + ui.clip_rect().height() - 12.0);
                ui.scroll_to_rect(
                    Rect::from_x_y_ranges(shown.response.rect.x_range(), top..=bottom),
                    None,
                );
            }
        });
        ui.cursor().top() - start
    }
}

/// The button that opens and closes a document. True when it is clicked.
fn tab(ui: &mut Ui, title: &str, open: bool, widest: f32) -> bool {
    let palette = Palette::of(ui.ctx());
    let (fill, ink) =
        if open { (palette.accent, palette.on_accent) } else { (palette.sheet, palette.accent) };
    let mut words = Type::Strong.job(title, ink);
    (words.wrap.max_rows, words.wrap.break_anywhere) = (1, true);
    let words = text::wrapped(ui, words, widest - 54.0);
    let (rect, response) = ui.allocate_exact_size(words.size() + vec2(53.0, 20.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Exhibit: {title}")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(open));

    let painter = ui.painter();
    let edge =
        Stroke::new(1.0, if open || response.hovered() { palette.accent } else { palette.glass });
    painter.rect(rect, CORNER, fill, edge, StrokeKind::Inside);
    let pen = Stroke::new(1.2, palette.accent);
    let leaf = Rect::from_center_size(rect.left_center() + vec2(20.0, 0.0), vec2(13.0, 17.0));
    let fold = [leaf.right_top() - vec2(4.5, 0.0), leaf.right_top() + vec2(0.0, 4.5)];
    let outline = vec![leaf.left_top(), fold[0], fold[1], leaf.right_bottom(), leaf.left_bottom()];
    painter.add(Shape::convex_polygon(outline, palette.card, pen));
    for down in [0.0, 4.0] {
        painter.hline(leaf.x_range().shrink(3.0), leaf.center().y + down, pen);
    }
    painter.galley(rect.min + vec2(37.0, 10.0), words, ink);
    focus::ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
