//! The client's satisfaction as a dial, with their mood in words.

use std::f32::consts::PI;

use egui::{
    Align, Align2, Color32, Painter, Pos2, Role, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, pos2,
    vec2,
};

use super::{change, meter, text};
use crate::app::theme::{Palette, Type};
use crate::view::{ClientMood, Meter, MoodView};

pub fn color(palette: Palette, mood: &MoodView) -> Color32 {
    match mood.level {
        ClientMood::Furious | ClientMood::Unhappy => palette.loss,
        ClientMood::Uneasy | ClientMood::Hopeful => palette.caution,
        ClientMood::Pleased | ClientMood::Delighted => palette.gain,
    }
}

/// The gauge in one line, for a small window.
pub fn small(ui: &mut Ui, satisfaction: &Meter, mood: &MoodView) {
    let palette = Palette::of(ui.ctx());
    let Meter { name, value, change, .. } = *satisfaction;
    let color = color(palette, mood);
    let (rect, response) = ui.allocate_exact_size(vec2(184.0, 34.0), Sense::hover());
    let spoken = format!("{}: {}", mood.text, change::spoken(value, change));
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &spoken));
    let (painter, centre) = (ui.painter(), rect.left_bottom() + vec2(28.0, -5.0));
    arc(painter, centre, 24.0, 1.0, palette.track);
    arc(painter, centre, 24.0, meter::share(ui, name, value), color);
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
    let mood = text::paint(
        painter,
        rect.min + vec2(66.0, 16.0),
        Align2::LEFT_TOP,
        Type::Control.job(mood.level.word(), palette.ink),
    );
    change::paint(ui, mood.right_center() + vec2(8.0, 0.0), Align2::LEFT_CENTER, change);
}

pub fn gauge(ui: &mut Ui, satisfaction: &Meter, mood: &MoodView, radius: f32) {
    let palette = Palette::of(ui.ctx());
    let Meter { name, value, change, .. } = *satisfaction;
    let color = color(palette, mood);
    let mut caption = Type::Control.job(&mood.text, palette.ink);
    caption.halign = Align::Center;
    let caption = text::wrapped(ui, caption, ui.available_width());

    let height = 34.0 + radius + 14.0 + caption.size().y + 28.0;
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    meter::describe(
        &response,
        name,
        value,
        format!("{}. {}", change::spoken(value, change), mood.text),
    );

    let painter = ui.painter();
    let centre = pos2(rect.center().x, rect.top() + 34.0 + radius);
    text::paint(painter, rect.min, Align2::LEFT_TOP, Type::Eyebrow.job(name, palette.soft_ink));
    arc(painter, centre, radius, 1.0, palette.track);
    arc(painter, centre, radius, meter::share(ui, name, value), color);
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
