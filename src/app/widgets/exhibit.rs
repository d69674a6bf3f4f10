//! Documents that the player may open and read, one at a time.

use egui::{CursorIcon, Frame, Margin, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::{button, focus, speech, text};
use crate::app::theme::{CORNER, Palette, Type};
use crate::play::Document;
use crate::scenario::Scenario;

/// A row of tabs, and the open document below it. Returns the height that this document adds.
pub fn exhibits(ui: &mut Ui, scenario: &Scenario, documents: &[Document]) -> f32 {
    if documents.is_empty() {
        return 0.0;
    }
    let palette = Palette::of(ui.ctx());
    let id = ui.next_auto_id();
    let was_open: Option<usize> = ui.data(|data| data.get_temp(id)).flatten();
    let mut open = was_open;
    let tabs = ui.cursor().top();
    button::row(ui, |ui| {
        for (index, document) in documents.iter().enumerate() {
            if tab(ui, &document.title, was_open == Some(index)) {
                open = (was_open != Some(index)).then_some(index);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, open));
    ui.add_space(8.0);

    let top = ui.cursor().top();
    ui.scope(|ui| {
        let Some(document) = open.and_then(|index| documents.get(index)) else { return };
        let frame = Frame::new().fill(palette.sheet).stroke(Stroke::new(1.0, palette.glass)).corner_radius(CORNER);
        let shown = frame.inner_margin(Margin { left: 22, right: 22, top: 16, bottom: 4 }).show(ui, |ui| {
            ui.set_width(ui.available_width());
            speech::lines(ui, scenario, &document.lines, Type::Document);
        });
        ui.add_space(8.0);
        if open != was_open {
            // As much of it as fits, with its tab still in sight.
            let bottom = shown.response.rect.bottom().min(tabs + ui.clip_rect().height() - 24.0);
            ui.scroll_to_rect(Rect::from_x_y_ranges(shown.response.rect.x_range(), tabs..=bottom), None);
        }
    });
    ui.cursor().top() - top
}

/// The button that opens and closes a document. True when it is clicked.
fn tab(ui: &mut Ui, title: &str, open: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let (fill, ink) = if open { (palette.accent, palette.on_accent) } else { (palette.sheet, palette.accent) };
    let words = text::wrapped(ui, Type::Strong.job(title, ink), ui.max_rect().width() - 54.0);
    let (rect, response) = ui.allocate_exact_size(words.size() + vec2(53.0, 20.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Exhibit: {title}")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(open));

    let painter = ui.painter();
    let edge = Stroke::new(1.0, if open || response.hovered() { palette.accent } else { palette.glass });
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
