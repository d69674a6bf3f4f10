//! The first sheet: the verdict, the chart, and why the game ended as it did.

use egui::{Color32, Sense, Shape, Stroke, Ui, Vec2, vec2};

use super::{chart, terms};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, speech, text};
use crate::view::debrief::{DebriefView, FactView};

pub fn ui(ui: &mut Ui, debrief: &DebriefView) {
    let palette = Palette::of(ui.ctx());
    text::paragraph(
        ui,
        Type::Eyebrow,
        palette.accent,
        &format!("Your ending · {} play", debrief.mode.name()),
    );
    text::heading(ui, Type::Display, &debrief.ending);
    // In ink whatever it says, since no satisfaction is a win.
    speech::beside(ui, &debrief.client, speech::PORTRAIT, |ui| {
        text::paragraph(ui, Type::Story, palette.ink, &debrief.verdict);
    });
    ui.add_space(18.0);
    chart::ui(ui, debrief);

    text::section(ui, "What the client really wanted");
    for wish in &debrief.wishes {
        ui.horizontal_top(|ui| {
            mark(ui, wish.met);
            ui.vertical(|ui| text::paragraph(ui, Type::Document, palette.ink, &wish.text));
        });
        ui.add_space(4.0);
    }

    text::section(ui, "The turning point");
    card::flagged(ui, palette.loss, |ui| {
        text::paragraph(ui, Type::Story, palette.ink, &debrief.turning_point.text);
        if let Some(change) = &debrief.turning_point.odds {
            ui.add_space(8.0);
            odds(ui, "Before", change.before, palette.pencil);
            odds(ui, "After", change.after, palette.loss);
        }
        ui.add_space(8.0);
        text::paragraph(ui, Type::Small, palette.soft_ink, &debrief.turning_point.method);
    });
    facts(ui, &debrief.facts);
    findings(ui, "What was luck", palette.caution, &debrief.luck);
    findings(ui, "What came back", palette.accent, &debrief.consequences);
    terms::ui(ui, &debrief.terms.result);
}

fn facts(ui: &mut Ui, facts: &[FactView]) {
    let palette = Palette::of(ui.ctx());
    if !facts.is_empty() {
        text::section(ui, "The facts of your case");
    }
    for (index, fact) in facts.iter().enumerate() {
        ui.add_space(if index == 0 { 0.0 } else { 12.0 });
        card::flagged(ui, palette.pencil, |ui| {
            text::paragraph(ui, Type::Story, palette.ink, &fact.text);
            for source in &fact.sources {
                ui.add_space(8.0);
                text::paragraph(ui, Type::Document, palette.soft_ink, source);
            }
        });
    }
}

/// A tick or a cross. The words beside it say which.
fn mark(ui: &mut Ui, met: bool) {
    let palette = Palette::of(ui.ctx());
    let centre = ui.allocate_exact_size(Vec2::splat(26.0), Sense::hover()).0.center();
    let pen = Stroke::new(2.0, if met { palette.gain } else { palette.loss });
    let tick: &[&[_]] = &[&[(-4.5, 0.0), (-1.5, 3.5), (4.5, -3.5)]];
    let cross: &[&[_]] = &[&[(-3.5, -3.5), (3.5, 3.5)], &[(3.5, -3.5), (-3.5, 3.5)]];
    ui.painter().circle_stroke(centre, 10.0, Stroke::new(1.3, pen.color));
    for stroke in if met { tick } else { cross } {
        ui.painter()
            .add(Shape::line(stroke.iter().map(|&(x, y)| centre + vec2(x, y)).collect(), pen));
    }
}

/// The sentence above gives the figure.
fn odds(ui: &mut Ui, when: &str, share: f64, color: Color32) {
    let palette = Palette::of(ui.ctx());
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width().min(560.0), 22.0), Sense::hover());
    text::paint(
        ui.painter(),
        rect.left_center(),
        egui::Align2::LEFT_CENTER,
        Type::Small.job(when, palette.soft_ink),
    );
    let track = rect.with_min_x(rect.left() + 56.0).shrink2(vec2(0.0, 7.0));
    ui.painter().rect_filled(track, 4.0, palette.track);
    ui.painter().rect_filled(
        track.with_max_x(track.left() + track.width() * share as f32),
        4.0,
        color,
    );
}

/// Nothing at all, if there are none.
fn findings(ui: &mut Ui, heading: &str, color: Color32, sentences: &[String]) {
    if sentences.is_empty() {
        return;
    }
    text::section(ui, heading);
    card::flagged(ui, color, |ui| {
        for (index, sentence) in sentences.iter().enumerate() {
            ui.add_space(if index == 0 { 0.0 } else { 12.0 });
            text::paragraph(ui, Type::Document, Palette::of(ui.ctx()).ink, sentence);
        }
    });
}
