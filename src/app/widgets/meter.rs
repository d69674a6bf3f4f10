//! One score as a bar.

use egui::{Align2, Id, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::{change, text};
use crate::app::theme::{Palette, SLIDE, Type};

pub fn meter(ui: &mut Ui, name: &str, value: i16, change: i16, height: f32) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    describe(&response, name, value, change::spoken(value, change));
    let line = rect.center().y - 7.0;
    let painter = ui.painter();
    text::paint(painter, (rect.left(), line).into(), Align2::LEFT_CENTER, Type::Control.job(name, palette.ink));
    text::paint(
        painter,
        (rect.right(), line).into(),
        Align2::RIGHT_CENTER,
        Type::Strong.job(&value.to_string(), palette.ink),
    );
    change::paint(ui, (rect.right() - 34.0, line).into(), Align2::RIGHT_CENTER, change);

    let track = Rect::from_min_size((rect.left(), line + 13.0).into(), vec2(rect.width(), 7.0));
    painter.rect_filled(track, 3.5, palette.track);
    painter.rect_filled(track.with_max_x(track.left() + track.width() * share(ui, name, value)), 3.5, palette.accent);
}

/// How full a figure from 0 to 100 is drawn, as it slides to `value`.
pub(super) fn share(ui: &Ui, name: &str, value: i16) -> f32 {
    ui.ctx().animate_value_with_time(Id::unique(("meter", name)), f32::from(value) / 100.0, SLIDE)
}

pub(super) fn describe(response: &Response, name: &str, value: i16, spoken: String) {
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
