//! The client's satisfaction as a dial, with their mood in words.

use std::f32::consts::PI;

use egui::{
    Align, Align2, Color32, Painter, Pos2, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::{change, meter, text};
use crate::app::theme::{Palette, Type};
use crate::scenario::Client;

const NAME: &str = "Client satisfaction";

/// It changes only where the words of [`Client::mood`] do, so it tells no more than they.
pub fn color(palette: Palette, value: i16) -> Color32 {
    match value {
        ..35 => palette.loss,
        35..70 => palette.caution,
        _ => palette.gain,
    }
}

/// The gauge in one line, for a small window.
pub fn small(ui: &mut Ui, client: &Client, value: i16, change: i16) {
    let palette = Palette::of(ui.ctx());
    let (mood, color) = (client.mood(value), color(palette, value));
    let (rect, response) = ui.allocate_exact_size(vec2(184.0, 34.0), Sense::hover());
    let spoken = format!("{mood}: {}", change::spoken(value, change));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    let (painter, centre) = (ui.painter(), rect.left_bottom() + vec2(28.0, -5.0));
    arc(painter, centre, 24.0, 1.0, palette.track);
    arc(painter, centre, 24.0, meter::share(ui, NAME, value), color);
    text::paint(
        painter,
        centre + vec2(0.0, 3.0),
        Align2::CENTER_BOTTOM,
        Type::Strong.job(&value.to_string(), palette.ink),
    );
    text::paint(
        painter,
        rect.min + vec2(66.0, 1.0),
        Align2::LEFT_TOP,
        Type::Eyebrow.job("Client", palette.soft_ink),
    );
    let mood = mood.rsplit(' ').next().unwrap_or_default();
    let mood = text::paint(
        painter,
        rect.min + vec2(66.0, 16.0),
        Align2::LEFT_TOP,
        Type::Control.job(mood, palette.ink),
    );
    change::paint(ui, mood.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, change);
}

pub fn gauge(ui: &mut Ui, client: &Client, value: i16, change: i16, radius: f32) {
    let palette = Palette::of(ui.ctx());
    let (mood, color) = (client.mood(value), color(palette, value));
    let mut caption = Type::Control.job(&mood, palette.ink);
    caption.halign = Align::Center;
    let caption = text::wrapped(ui, caption, ui.available_width());

    let height = 34.0 + radius + 14.0 + caption.size().y + 28.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    meter::describe(&response, NAME, value, format!("{}. {mood}", change::spoken(value, change)));

    let painter = ui.painter();
    let centre = pos2(rect.center().x, rect.top() + 34.0 + radius);
    text::paint(painter, rect.min, Align2::LEFT_TOP, Type::Eyebrow.job(NAME, palette.soft_ink));
    arc(painter, centre, radius, 1.0, palette.track);
    arc(painter, centre, radius, meter::share(ui, NAME, value), color);
    text::paint(
        painter,
        centre,
        Align2::CENTER_BOTTOM,
        Type::Figure.job(&value.to_string(), palette.ink),
    );
    painter.galley(centre + vec2(0.0, 14.0), caption, palette.ink);
    change::paint(ui, rect.center_bottom() - vec2(0.0, 15.0), Align2::CENTER_CENTER, change);
}

/// The first `share` of a half circle, with round ends.
fn arc(painter: &Painter, centre: Pos2, radius: f32, share: f32, color: Color32) {
    let thickness = (radius / 4.0).min(11.0);
    let point = |along: f32| centre + radius * Vec2::angled(PI * (1.0 + share * along));
    if share > 0.0 {
        let points = (0..=48u8).map(|step| point(f32::from(step) / 48.0)).collect();
        painter.add(Shape::line(points, Stroke::new(thickness, color)));
    }
    for end in [0.0, 1.0] {
        painter.circle_filled(point(end), thickness / 2.0, color);
    }
}
