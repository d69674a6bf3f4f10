//! The client's satisfaction as a dial, with their mood in words.

use std::f32::consts::PI;

use egui::{Align, Align2, Color32, Painter, Pos2, Sense, Shape, Stroke, Ui, Vec2, pos2, vec2};

use super::{change, meter, text};
use crate::app::theme::{Palette, Type};

const NAME: &str = "Client satisfaction";
const THICKNESS: f32 = 11.0;

pub fn gauge(ui: &mut Ui, client: &str, value: i16, change: i16, radius: f32) {
    let palette = Palette::of(ui.ctx());
    let (mood, color) = match value {
        ..20 => ("furious", palette.loss),
        20..35 => ("unhappy", palette.loss),
        35..55 => ("uneasy", palette.caution),
        55..70 => ("hopeful", palette.caution),
        70..85 => ("pleased", palette.gain),
        _ => ("delighted", palette.gain),
    };
    let mood = format!("{client} is {mood}");
    let mut caption = Type::Control.job(&mood, palette.ink);
    caption.halign = Align::Center;
    let caption = text::wrapped(ui, caption, ui.available_width());

    let height = 34.0 + radius + 14.0 + caption.size().y + 28.0;
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    meter::describe(&response, NAME, value, format!("{}. {mood}", change::spoken(value, change)));

    let painter = ui.painter();
    let centre = pos2(rect.center().x, rect.top() + 34.0 + radius);
    text::paint(painter, rect.min, Align2::LEFT_TOP, Type::Eyebrow.job(NAME, palette.soft_ink));
    arc(painter, centre, radius, 1.0, palette.track);
    arc(painter, centre, radius, meter::share(ui, NAME, value), color);
    text::paint(painter, centre, Align2::CENTER_BOTTOM, Type::Figure.job(&value.to_string(), palette.ink));
    painter.galley(centre + vec2(0.0, 14.0), caption, palette.ink);
    change::paint(ui, rect.center_bottom() - vec2(0.0, 15.0), Align2::CENTER_CENTER, change);
}

/// The first `share` of a half circle, with round ends.
fn arc(painter: &Painter, centre: Pos2, radius: f32, share: f32, color: Color32) {
    let point = |along: f32| centre + radius * Vec2::angled(PI * (1.0 + share * along));
    if share > 0.0 {
        let points = (0..=48u8).map(|step| point(f32::from(step) / 48.0)).collect();
        painter.add(Shape::line(points, Stroke::new(THICKNESS, color)));
    }
    for end in [0.0, 1.0] {
        painter.circle_filled(point(end), THICKNESS / 2.0, color);
    }
}
