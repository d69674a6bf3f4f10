//! A rise or a fall, told by shape as well as colour.

use egui::{Align2, Color32, Pos2, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::button;
use crate::app::theme::{Palette, Type};
use crate::view::Meter;

const ARROW: f32 = 15.0;

/// A figure and its last change, for a screen reader: "40, down 10".
pub fn spoken(value: i16, change: i16) -> String {
    if change == 0 { value.to_string() } else { format!("{value}, {}", direction(change)) }
}

fn direction(change: i16) -> String {
    format!("{} {}", if change > 0 { "up" } else { "down" }, change.abs())
}

/// Paints an arrow and the amount; nothing for no change.
pub fn paint(ui: &Ui, at: Pos2, anchor: Align2, change: i16) {
    if change == 0 {
        return;
    }
    let palette = Palette::of(ui.ctx());
    let (color, up) = if change > 0 { (palette.gain, 1.0) } else { (palette.loss, -1.0) };
    let amount = ui.painter().layout_job(Type::Strong.job(&change.abs().to_string(), color));
    let rect = anchor.anchor_size(at, amount.size() + vec2(ARROW, 0.0));
    let middle = rect.left_center() + vec2(5.5, 0.0);
    let corners =
        [vec2(0.0, -4.5), vec2(5.5, 4.5), vec2(-5.5, 4.5)].map(|corner| middle + corner * up);
    ui.painter().add(Shape::convex_polygon(corners.into(), color, Stroke::NONE));
    ui.painter().galley(rect.min + vec2(ARROW, 0.0), amount, color);
}

/// A pill for each meter that moved.
pub fn chips(ui: &mut Ui, moved: &[Meter]) {
    if moved.is_empty() {
        return;
    }
    button::row(ui, |ui| {
        for meter in moved {
            chip(ui, meter.name, meter.change);
        }
    });
}

fn chip(ui: &mut Ui, name: &str, change: i16) {
    let palette = Palette::of(ui.ctx());
    let words = ui.painter().layout_job(Type::Control.job(name, palette.ink));
    let amount =
        ui.painter().layout_job(Type::Strong.job(&change.abs().to_string(), Color32::PLACEHOLDER));
    let (rect, response) = ui.allocate_exact_size(
        vec2(words.size().x + amount.size().x + ARROW + 36.0, 30.0),
        Sense::hover(),
    );
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("{name} {}", direction(change)))
    });
    ui.painter().rect(rect, 15.0, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    ui.painter().galley(rect.left_center() + vec2(14.0, -words.size().y / 2.0), words, palette.ink);
    paint(ui, rect.right_center() - vec2(14.0, 0.0), Align2::RIGHT_CENTER, change);
}
