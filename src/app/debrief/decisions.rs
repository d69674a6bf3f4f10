//! The second sheet: each decision with its lesson, its rules and the choices not taken.

use egui::text::LayoutJob;
use egui::{Frame, Margin, Stroke, Ui};

use super::command::SheetCommand;
use super::terms;
use crate::app::command::ScreenCommand;
use crate::app::theme::{CORNER, MEASURE, Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, text, tiles};
use crate::view::debrief::{
    DebriefView, DecisionView, EffectsView, LessonView, NotTakenView, NoteView,
};

/// Returns the index of a decision that the player wants to try again from.
pub fn ui(ui: &mut Ui, debrief: &DebriefView) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Display, "Your decisions");
    let lead = "Try again from any of them: the luck stays the same, and the new game is practice.";
    text::paragraph(ui, Type::Story, palette.soft_ink, lead);
    let mut retry = None;
    for (index, made) in debrief.decisions.iter().enumerate() {
        ui.add_space(16.0);
        let color = if made.is_turning_point { palette.loss } else { palette.accent };
        card::flagged(ui, color, |ui| {
            if decision(ui, made) {
                retry = Some(index);
            }
        });
    }
    if !debrief.lessons.is_empty() {
        text::section(ui, "The ending’s lesson");
        card::frame(ui, |ui| lessons(ui, &debrief.lessons));
    }
    terms::ui(ui, &debrief.terms.decisions);
    retry
}

/// True if the player wants to try again from it.
fn decision(ui: &mut Ui, made: &DecisionView) -> bool {
    let (palette, heading) = (Palette::of(ui.ctx()), &made.heading);
    if made.is_turning_point {
        text::paragraph(ui, Type::Eyebrow, palette.loss, "The turning point");
        ui.add_space(2.0);
    }
    text::subheading(ui, heading);
    ui.add_space(6.0);
    for before in &made.before {
        note(ui, before);
        ui.add_space(10.0);
    }
    text::paragraph(ui, Type::Choice, palette.ink, &format!("You chose: {}", made.label));
    effects(ui, &made.effects);
    if let Some(difference) = &made.difference {
        ui.add_space(8.0);
        text::paragraph(ui, Type::Hearsay, palette.loss, difference);
    }
    for after in &made.after {
        ui.add_space(10.0);
        note(ui, after);
    }
    if !made.lessons.is_empty() {
        ui.add_space(12.0);
        lessons(ui, &made.lessons);
    }
    if !made.not_taken.is_empty() {
        ui.add_space(16.0);
        let rule = Stroke::new(1.0, palette.rule);
        ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), rule);
        ui.add_space(14.0);
        tiles::Grid::new(ui, 300.0, 2)
            .show(ui, made.not_taken.len(), |ui, index| not_taken(ui, &made.not_taken[index]));
    }
    ui.add_space(14.0);
    let button = button::draw(ui, SheetCommand::TryAgain, Weight::Slight);
    let name = format!("{}: {heading}", SheetCommand::TryAgain.label());
    ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(name));
    button.clicked()
}

fn note(ui: &mut Ui, note: &NoteView) {
    text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, &note.text);
    if let Some(moved) = &note.effects {
        effects(ui, moved);
    }
}

fn not_taken(ui: &mut Ui, choice: &NotTakenView) {
    let palette = Palette::of(ui.ctx());
    text::paragraph(ui, Type::Eyebrow, palette.soft_ink, "Not taken");
    ui.add_space(4.0);
    text::paragraph(ui, Type::Choice, palette.ink, &choice.label);
    effects(ui, &choice.effects);
    if let Some(endings) = &choice.endings {
        ui.add_space(6.0);
        text::paragraph(ui, Type::Hearsay, palette.ink, endings);
    }
}

/// Such as "Finance +10, Ethics −5.", with each part in the colour of its sign.
fn effects(ui: &mut Ui, effects: &EffectsView) {
    let palette = Palette::of(ui.ctx());
    let mut job = LayoutJob::default();
    for (index, part) in effects.parts.iter().enumerate() {
        let color = if part.amount > 0 { palette.gain } else { palette.loss };
        let end = if index + 1 == effects.parts.len() { "." } else { ", " };
        // A line may break between two parts, but not inside one.
        job.append(&(part.text.replace(' ', "\u{A0}") + end), 0.0, Type::Small.format(color));
    }
    if effects.parts.is_empty() {
        job = Type::Small.job(&effects.text, palette.soft_ink);
    }
    ui.add_space(4.0);
    let label = ui.label(text::wrapped(ui, job, ui.available_width()));
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(&*effects.text));
}

fn lessons(ui: &mut Ui, lessons: &[LessonView]) {
    let palette = Palette::of(ui.ctx());
    for (index, lesson) in lessons.iter().enumerate() {
        ui.add_space(if index == 0 { 0.0 } else { 14.0 });
        text::paragraph(ui, Type::Story, palette.ink, &lesson.text);
        for citation in &lesson.citations {
            ui.add_space(8.0);
            let frame = Frame::new()
                .fill(palette.sheet)
                .corner_radius(CORNER)
                .inner_margin(Margin::symmetric(14, 10));
            frame.show(ui, |ui| {
                ui.set_width(ui.available_width().min(MEASURE - 28.0));
                text::paragraph(ui, Type::Strong, palette.accent, &citation.source);
                ui.add_space(3.0);
                text::paragraph(ui, Type::Small, palette.ink, &citation.text);
                if let Some(url) = &citation.url {
                    text::link(ui, url);
                }
            });
        }
    }
}
