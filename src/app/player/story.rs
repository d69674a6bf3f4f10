//! The pages of a game in progress: a scene, what came of a choice, and an event.

use egui::Ui;

use crate::app::command::{Command, ScreenCommand};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, card, speech, text};
use crate::play::{Decision, Page};
use crate::scenario::Scenario;

pub fn choices<'a>(ui: &mut Ui, labels: impl IntoIterator<Item = &'a str>) -> Option<Command> {
    let mut chosen = None;
    for (index, label) in labels.into_iter().enumerate() {
        ui.add_space(if index == 0 { 2.0 } else { 8.0 });
        let words = vec![Type::Choice.job(label, Palette::of(ui.ctx()).ink)];
        if card::numbered(ui, index + 1, label, words) || Command::Choose(index).pressed(ui) {
            chosen = chosen.or(Some(Command::Choose(index)));
        }
    }
    chosen
}

pub fn outcome(ui: &mut Ui, scenario: &Scenario, decision: &Decision, place: &str) {
    text::heading(ui, Type::Title, scenario.node(decision.scene).title().unwrap_or(place));
    ui.add_space(4.0);
    consequences(ui, scenario, decision);
}

/// A page's title, or else `untitled`, and its paragraphs.
pub fn prose(ui: &mut Ui, scenario: &Scenario, page: &Page, untitled: &str) {
    text::heading(ui, Type::Title, scenario.node(page.node).title().unwrap_or(untitled));
    speech::lines(ui, scenario, &page.lines, Type::Story);
}

/// The chosen label, and what followed from it.
pub fn consequences(ui: &mut Ui, scenario: &Scenario, decision: &Decision) {
    let palette = Palette::of(ui.ctx());
    card::flagged(ui, palette.accent, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, "You chose");
        ui.add_space(6.0);
        text::paragraph(ui, Type::Choice, palette.ink, &decision.label);
    });
    ui.add_space(16.0);
    speech::lines(ui, scenario, &decision.outcomes, Type::Story);
}

/// The one button of a page that asks nothing.
pub fn onward(ui: &mut Ui, command: Command) -> Option<Command> {
    ui.add_space(8.0);
    button::primary(ui, command).then_some(command)
}
