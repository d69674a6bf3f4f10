//! A document that the player may open and read.

use egui::{Align2, CursorIcon, Frame, Margin, Rect, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use super::{focus, speech, text};
use crate::app::theme::{CORNER, Palette, Type};
use crate::play::Document;
use crate::scenario::Scenario;

pub fn exhibits(ui: &mut Ui, scenario: &Scenario, documents: &[Document]) {
    let palette = Palette::of(ui.ctx());
    for document in documents {
        let id = ui.next_auto_id();
        Frame::new().fill(palette.sheet).stroke(Stroke::new(1.0, palette.glass)).corner_radius(CORNER).show(ui, |ui| {
            let was_open = ui.data(|data| data.get_temp(id)).unwrap_or(false);
            let open = was_open != tab(ui, &document.title, was_open);
            ui.data_mut(|data| data.insert_temp(id, open));
            if open {
                let margin = Margin { left: 44, right: 20, top: 2, bottom: 2 };
                Frame::new()
                    .inner_margin(margin)
                    .show(ui, |ui| speech::lines(ui, scenario, &document.lines, Type::Document));
            }
        });
        ui.add_space(8.0);
    }
}

/// The row that opens and closes a document. True when it is clicked.
fn tab(ui: &mut Ui, title: &str, open: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let words = text::wrapped(ui, Type::Strong.job(title, palette.accent), ui.available_width() - 116.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), words.size().y + 22.0), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Exhibit: {title}")));
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_expanded(open));

    let painter = ui.painter();
    let pen = Stroke::new(1.2, palette.accent);
    let leaf = Rect::from_center_size(rect.left_center() + vec2(23.0, 0.0), vec2(13.0, 17.0));
    let fold = [leaf.right_top() - vec2(4.5, 0.0), leaf.right_top() + vec2(0.0, 4.5)];
    let outline = vec![leaf.left_top(), fold[0], fold[1], leaf.right_bottom(), leaf.left_bottom()];
    painter.add(Shape::convex_polygon(outline, palette.card, pen));
    for down in [0.0, 4.0] {
        painter.hline(leaf.x_range().shrink(3.0), leaf.center().y + down, pen);
    }
    painter.galley(rect.min + vec2(44.0, 11.0), words, palette.accent);
    let ink = if response.hovered() { palette.ink } else { palette.soft_ink };
    let action = Type::Eyebrow.job(if open { "Close" } else { "Read" }, ink);
    text::paint(painter, rect.right_center() - vec2(16.0, 0.0), Align2::RIGHT_CENTER, action);
    focus::ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
