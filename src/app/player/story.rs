//! The parts of a page: prose, what came of a choice, and the choices.

use egui::Ui;

use super::command::PlayCommand;
use crate::app::command::ScreenCommand;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, speech, text};
use crate::view::{ChoiceView, LineView};

pub fn choices(ui: &mut Ui, choices: &[ChoiceView]) -> Option<PlayCommand> {
    let mut chosen = None;
    for (index, choice) in choices.iter().enumerate() {
        chosen = numbered(ui, index, &choice.label, choice.is_available).or(chosen);
    }
    chosen
}

/// One choice, or one response to a visit.
pub fn numbered(ui: &mut Ui, index: usize, label: &str, is_available: bool) -> Option<PlayCommand> {
    ui.add_space(if index == 0 { 2.0 } else { 8.0 });
    let command = PlayCommand::Choose(index);
    let clicked = card::Numbered::new(index + 1, label, is_available).ui(ui);
    (is_available && (clicked || command.pressed(ui))).then_some(command)
}

pub fn prose(ui: &mut Ui, title: &str, lines: &[LineView]) {
    text::heading(ui, Type::Title, title);
    speech::lines(ui, lines, Type::Story);
}

/// A little smaller, for a scene that would otherwise scroll.
pub fn compact_prose(ui: &mut Ui, title: &str, lines: &[LineView]) {
    text::heading(ui, Type::Subtitle, title);
    speech::lines(ui, lines, Type::CompactStory);
}

/// The chosen label, and what followed from it.
pub fn outcome(ui: &mut Ui, label: &str, lines: &[LineView]) {
    let palette = Palette::of(ui.ctx());
    card::flagged(ui, palette.accent, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, "You chose");
        ui.add_space(6.0);
        text::paragraph(ui, Type::Choice, palette.ink, label);
    });
    ui.add_space(16.0);
    speech::lines(ui, lines, Type::Story);
}
