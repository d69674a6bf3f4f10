//! Cards: plain ones that hold things, and numbered ones to pick from.

use egui::{
    Align2, Color32, CursorIcon, Frame, Margin, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui,
    WidgetInfo, pos2, vec2,
};

use super::{focus, text};
use crate::app::theme::{CORNER, Palette, Type};

/// Where the words of a numbered card start.
const INDENT: f32 = 66.0;

/// A card as wide as its column.
pub fn frame<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.rule))
        .corner_radius(CORNER);
    let shown = frame.inner_margin(Margin::symmetric(22, 18)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// A card with a coloured edge.
pub fn flagged(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.scope(|ui| frame(ui, contents)).response.rect;
    let edge = Rect::from_min_size(rect.min, vec2(4.0, rect.height()));
    ui.painter().with_clip_rect(edge).rect_filled(rect, CORNER, color);
}

/// A card that is one big button. True when it is picked. One that is not available is dimmed.
pub fn numbered(ui: &mut Ui, number: usize, label: &str, kind: Type, is_available: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let width = ui.available_width();
    let mut words = kind.job(label, if is_available { palette.ink } else { palette.soft_ink });
    if !is_available {
        words.append("Not open to you now", 10.0, Type::Small.format(palette.soft_ink));
    }
    let words = text::wrapped(ui, words, width - INDENT - 20.0);
    let least = if ui.ctx().content_rect().height() < 700.0 { 42.0 } else { 50.0 };
    let height = words.size().y;
    let sense = if is_available { Sense::click() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(width, (height + 16.0).max(least)), sense);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, is_available, label));
    let painter = ui.painter();
    let badge = pos2(rect.left() + 34.0, rect.center().y);
    let words_at = pos2(rect.left() + INDENT, rect.center().y - height / 2.0);
    if !is_available {
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_disabled());
        let pencil = Stroke::new(1.0, palette.pencil);
        let edge = rect.shrink(0.5);
        let outline = [
            edge.left_top(),
            edge.right_top(),
            edge.right_bottom(),
            edge.left_bottom(),
            edge.left_top(),
        ];
        painter.extend(Shape::dashed_line(&outline, pencil, 4.0, 4.0));
        painter.circle_stroke(badge, 14.0, pencil);
        painter.hline(badge.x - 6.0..=badge.x + 6.0, badge.y, Stroke::new(1.5, palette.pencil));
        painter.galley(words_at, words, palette.soft_ink);
        return false;
    }

    let lit = response.hovered() || response.has_focus();
    let edge = if lit { Stroke::new(2.0, palette.accent) } else { Stroke::new(1.0, palette.rule) };
    let (disc, digit) =
        if lit { (palette.accent, palette.on_accent) } else { (palette.card, palette.accent) };
    painter.rect(rect, CORNER, palette.card, edge, StrokeKind::Inside);
    painter.circle(badge, 14.0, disc, Stroke::new(1.3, palette.accent));
    text::paint(
        painter,
        badge,
        Align2::CENTER_CENTER,
        Type::Strong.job(&number.to_string(), digit),
    );
    painter.galley(words_at, words, palette.ink);
    focus::ring(ui, &response);
    // The second half of a double click was aimed at the page before this one.
    let picked = response.clicked() && !response.double_clicked();
    response.on_hover_cursor(CursorIcon::PointingHand);
    picked
}
