//! Draws `ScoresView::Sealed`: the client's mood, in the place of the meters.

use egui::{Align, Align2, Label, Layout, Rect, Sense, Stroke, Ui, Vec2, pos2, vec2};

use crate::app::pictures;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{gauge, speech, text};
use crate::scenario::Category;
use crate::view::{MoodView, PersonView};

const NOTE: &str = "Your scores are sealed until the ending.";

/// The client's face, ringed in the colour of their mood.
fn face(ui: &mut Ui, client: &PersonView, mood: &MoodView, size: f32) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
    let ring = Stroke::new((size / 24.0).max(2.5), gauge::color(Palette::of(ui.ctx()), mood));
    ui.painter().circle_stroke(rect.center(), size / 2.0 - ring.width, ring);
    pictures::paint(ui.painter(), &speech::face(client), rect.shrink(ring.width * 1.8));
}

/// In the place of the gauge.
pub fn large(ui: &mut Ui, client: &PersonView, mood: &MoodView, size: f32) {
    let palette = Palette::of(ui.ctx());
    text::paragraph(ui, Type::Eyebrow, palette.soft_ink, "Your client");
    ui.add_space(6.0);
    ui.with_layout(Layout::top_down(Align::Center), |ui| {
        face(ui, client, mood, size);
        ui.add_space(8.0);
        ui.add(Label::new(Type::Strong.job(&mood.text, palette.ink)).wrap());
    });
    ui.add_space(14.0);
}

/// In the place of the meters, down to `bottom`: their names, over bars that are hatched out.
pub fn hatched_meters(ui: &mut Ui, bottom: f32) {
    let palette = Palette::of(ui.ctx());
    text::paragraph(ui, Type::Small, palette.soft_ink, NOTE);
    let height = ((bottom - ui.cursor().top()) / 7.0).max(30.0);
    for category in Category::all() {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        let line = pos2(rect.left(), rect.center().y - 4.0);
        text::paint(
            ui.painter(),
            line,
            Align2::LEFT_CENTER,
            Type::Control.job(category.title(), palette.soft_ink),
        );
        let track = Rect::from_min_size(line + vec2(0.0, 11.0), vec2(rect.width(), 7.0));
        ui.painter().rect_filled(track, 3.5, palette.track);
        for step in (4..(track.width() as usize).saturating_sub(10)).step_by(7) {
            let foot = track.left_bottom() + vec2(step as f32, 0.0);
            ui.painter()
                .line_segment([foot, foot + vec2(7.0, -7.0)], Stroke::new(1.0, palette.pencil));
        }
    }
}

/// All of it in one line, for a small window.
pub fn small(ui: &mut Ui, client: &PersonView, mood: &MoodView) {
    let palette = Palette::of(ui.ctx());
    face(ui, client, mood, 36.0);
    let mut words = Type::Strong.job(&mood.text, palette.ink);
    if ui.available_width() > 520.0 {
        words.append(&format!(" · {NOTE}"), 0.0, Type::Control.format(palette.soft_ink));
    }
    ui.add(Label::new(words).truncate());
}
