//! The second sheet: each decision with its lesson, its rules and its roads not taken.

use egui::text::LayoutJob;
use egui::{Frame, Margin, Stroke, Ui};

use crate::analysis::debrief::{Debrief, Road};
use crate::app::command::{Command, ScreenCommand};
use crate::app::theme::{CORNER, MEASURE, Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, text, tiles};
use crate::library;
use crate::play::ShownLesson;
use crate::scenario::Scenario;

/// Returns the number of moves to keep, if the player wants to try again from a decision.
pub fn ui(ui: &mut Ui, debrief: &Debrief) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Display, "Your decisions");
    let lead = "Try again from any of them: the luck stays the same, and the new game is practice.";
    text::paragraph(ui, Type::Story, palette.soft_ink, lead);
    let mut retry = None;
    for (index, review) in debrief.reviews.iter().enumerate() {
        ui.add_space(16.0);
        let color =
            if debrief.turning_point == Some(index) { palette.loss } else { palette.accent };
        card::flagged(ui, color, |ui| {
            if decision(ui, debrief, index) {
                retry = Some(review.moves_before);
            }
        });
    }
    if !debrief.lessons.is_empty() {
        text::section(ui, "The ending’s lesson");
        card::frame(ui, |ui| lessons(ui, debrief.game.scenario(), debrief.lessons.iter()));
    }
    retry
}

/// True if the player wants to try again from it.
fn decision(ui: &mut Ui, debrief: &Debrief, index: usize) -> bool {
    let (palette, review, heading) =
        (Palette::of(ui.ctx()), &debrief.reviews[index], debrief.heading(index));
    if debrief.turning_point == Some(index) {
        text::paragraph(ui, Type::Eyebrow, palette.loss, "The turning point");
        ui.add_space(2.0);
    }
    text::subheading(ui, &heading);
    ui.add_space(6.0);
    text::paragraph(
        ui,
        Type::Choice,
        palette.ink,
        &format!("You chose: {}", review.decision.label),
    );
    effects(ui, &review.tell_effects());
    ui.add_space(12.0);
    lessons(ui, debrief.game.scenario(), review.decision.lessons.iter().chain(&review.aftermath));

    ui.add_space(16.0);
    ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), Stroke::new(1.0, palette.rule));
    ui.add_space(14.0);
    let roads = &review.not_taken;
    tiles::Grid::new(ui, 300.0, 2)
        .show(ui, roads.len(), |ui, index| road(ui, debrief, &roads[index]));
    ui.add_space(14.0);
    let button = button::draw(ui, Command::TryAgain, Weight::Slight);
    let name = format!("{}: {heading}", Command::TryAgain.label());
    ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(name));
    button.clicked()
}

fn road(ui: &mut Ui, debrief: &Debrief, road: &Road) {
    let palette = Palette::of(ui.ctx());
    text::paragraph(ui, Type::Eyebrow, palette.soft_ink, "Not taken");
    ui.add_space(4.0);
    text::paragraph(ui, Type::Choice, palette.ink, &road.label);
    effects(ui, &road.tell_effects());
    if let Some(endings) = debrief.tell_road(road) {
        ui.add_space(6.0);
        text::paragraph(ui, Type::Hearsay, palette.ink, &endings);
    }
}

/// Such as "Finance +10, Ethics −5.", with each part in the colour of its sign.
fn effects(ui: &mut Ui, told: &str) {
    let palette = Palette::of(ui.ctx());
    let mut job = LayoutJob::default();
    for part in told.split_inclusive(", ") {
        let signed = [('+', palette.gain), ('−', palette.loss)]
            .into_iter()
            .find(|(sign, _)| part.contains(*sign));
        // A line may break between two parts, but not inside one.
        let part = part.replace(' ', "\u{A0}").replace(",\u{A0}", ", ");
        job.append(
            &part,
            0.0,
            Type::Small.format(signed.map_or(palette.soft_ink, |(_, color)| color)),
        );
    }
    ui.add_space(4.0);
    let label = ui.label(text::wrapped(ui, job, ui.available_width()));
    ui.ctx().accesskit_node_builder(label.id, |node| node.set_value(told));
}

fn lessons<'a>(ui: &mut Ui, scenario: &Scenario, lessons: impl Iterator<Item = &'a ShownLesson>) {
    let palette = Palette::of(ui.ctx());
    for (index, lesson) in lessons.enumerate() {
        ui.add_space(if index == 0 { 0.0 } else { 14.0 });
        text::paragraph(ui, Type::Story, palette.ink, &lesson.text);
        for citation in lesson.cites.iter().map(|key| library::codes().cite(scenario, key)) {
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
