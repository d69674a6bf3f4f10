//! One score as a bar.

use egui::{Align2, Id, Rect, Response, Role, Sense, Shape, Stroke, Ui, WidgetInfo, vec2};

use super::{change, text};
use crate::app::motion;
use crate::app::theme::{Palette, Type};
use crate::view::{Meter, TargetView};

/// `target` is what the client wants of this score, once the player has heard it.
pub fn meter(
    ui: &mut Ui,
    name: &str,
    value: i16,
    change: i16,
    target: Option<&TargetView>,
    height: f32,
) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let heard =
        target.map(|target| format!(". The client wants it {}", target.wanted)).unwrap_or_default();
    describe(&response, name, value, change::spoken(value, change) + &heard);
    let line = rect.center().y - 7.0;
    let painter = ui.painter();
    text::paint(
        painter,
        (rect.left(), line).into(),
        Align2::LEFT_CENTER,
        Type::Control.job(name, palette.ink),
    );
    text::paint(
        painter,
        (rect.right(), line).into(),
        Align2::RIGHT_CENTER,
        Type::Strong.job(&value.to_string(), palette.ink),
    );
    change::paint(ui, (rect.right() - 34.0, line).into(), Align2::RIGHT_CENTER, change);

    let track = Rect::from_min_size((rect.left(), line + 13.0).into(), vec2(rect.width(), 7.0));
    painter.rect_filled(track, 3.5, palette.track);
    painter.rect_filled(
        track.with_max_x(track.left() + track.width() * share(ui, name, value)),
        3.5,
        palette.accent,
    );
    for bound in target.into_iter().flat_map(|target| [target.at_least, target.at_most]).flatten() {
        let tip = track.left_bottom() + vec2(track.width() * f32::from(bound) / 100.0, 0.0);
        painter.vline(tip.x, track.y_range().expand(1.0), Stroke::new(2.0, palette.loss));
        let corners = vec![tip, tip + vec2(5.0, 7.0), tip + vec2(-5.0, 7.0)];
        painter.add(Shape::convex_polygon(corners, palette.loss, Stroke::NONE));
    }
}

/// A small meter, for a small window: a short name, its value or its change, and its bar.
pub fn small(ui: &mut Ui, meter: &Meter, width: f32) {
    let Meter { name, short_name, value, change, .. } = *meter;
    let palette = Palette::of(ui.ctx());
    let (rect, _) = ui.allocate_exact_size(vec2(width, 34.0), Sense::hover());
    let painter = ui.painter();
    text::paint(
        painter,
        rect.min - vec2(0.0, 2.0),
        Align2::LEFT_TOP,
        Type::Caption.job(short_name, palette.soft_ink),
    );
    let line = rect.left_center() + vec2(0.0, 3.0);
    if change == 0 {
        text::paint(
            painter,
            line,
            Align2::LEFT_CENTER,
            Type::Control.job(&value.to_string(), palette.ink),
        );
    }
    change::paint(ui, line, Align2::LEFT_CENTER, change);
    let track = rect.with_min_y(rect.bottom() - 4.0);
    painter.rect_filled(track, 2.0, palette.track);
    painter.rect_filled(
        track.with_max_x(track.left() + width * share(ui, name, value)),
        2.0,
        palette.accent,
    );
}

/// How full a figure from 0 to 100 is drawn, as it slides to `value`.
pub(super) fn share(ui: &Ui, name: &str, value: i16) -> f32 {
    motion::slide(ui.ctx(), Id::unique(("meter", name)), f32::from(value) / 100.0)
}

pub fn describe(response: &Response, name: &str, value: i16, spoken: String) {
    response.widget_info(|| WidgetInfo {
        value: Some(value.into()),
        current_text_value: Some(spoken.clone()),
        ..WidgetInfo::labeled(Role::Meter, true, name)
    });
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value(0.0);
        node.set_max_numeric_value(100.0);
    });
}
