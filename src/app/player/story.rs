//! The parts of a page: prose, what came of a choice, and the choices.

use egui::Ui;

use super::command::PlayCommand;
use crate::app::command::ScreenCommand;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, speech, text};
use crate::view::LineView;

pub fn choices<'a>(ui: &mut Ui, labels: impl IntoIterator<Item = &'a str>) -> Option<PlayCommand> {
    let mut chosen = None;
    for (index, label) in labels.into_iter().enumerate() {
        ui.add_space(if index == 0 { 2.0 } else { 8.0 });
        let words = vec![Type::Choice.job(label, Palette::of(ui.ctx()).ink)];
        let command = PlayCommand::Choose(index);
        if card::numbered(ui, index + 1, label, words) || command.pressed(ui) {
            chosen = chosen.or(Some(command));
        }
    }
    chosen
}

pub fn prose(ui: &mut Ui, title: &str, lines: &[LineView]) {
    text::heading(ui, Type::Title, title);
    speech::lines(ui, lines, Type::Story);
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
