//! The last sheet: what to take to the seminar, and how the office sees the player.

use egui::Ui;

use crate::analysis::debrief::Debrief;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, speech, text, tiles};
use crate::library;
use crate::office::Regard;
use crate::play::Game;

/// True if the player wants to change their answers.
pub fn ui(ui: &mut Ui, debrief: &Debrief) -> bool {
    let (palette, game) = (Palette::of(ui.ctx()), &debrief.game);
    text::heading(ui, Type::Display, "To discuss");
    let questions = &game.scenario().discuss;
    if questions.is_empty() {
        text::paragraph(
            ui,
            Type::Story,
            palette.soft_ink,
            "This scenario sets no questions for discussion.",
        );
    }
    for question in questions {
        ui.add_space(10.0);
        card::flagged(ui, palette.accent, |ui| {
            drop(text::paragraph(ui, Type::Story, palette.ink, question))
        });
    }
    let change = answers(ui, game);
    regards(ui, game);
    text::section(ui, "About these scores and rules");
    text::paragraph(ui, Type::Small, palette.soft_ink, &library::codes().caveat);
    change
}

fn answers(ui: &mut Ui, game: &Game) -> bool {
    let (palette, questions) = (Palette::of(ui.ctx()), game.questions());
    if questions.is_empty() {
        return false;
    }
    text::section(ui, "In your own words");
    for (index, question) in questions.iter().enumerate() {
        ui.add_space(if index == 0 { 0.0 } else { 14.0 });
        text::paragraph(ui, Type::Aside, palette.ink, &question.text);
        ui.add_space(2.0);
        match game.reflection(question.node).trim() {
            "" => text::paragraph(ui, Type::Small, palette.soft_ink, "You left this one blank."),
            answer => text::paragraph(ui, Type::Document, palette.accent, answer),
        };
    }
    ui.add_space(14.0);
    button::draw(ui, Command::ChangeAnswers, Weight::Slight).clicked()
}

fn regards(ui: &mut Ui, game: &Game) {
    let (palette, opinions) = (Palette::of(ui.ctx()), game.regards());
    if !opinions.is_empty() {
        text::section(ui, "How the office sees you");
    }
    tiles::Grid::new(ui, 380.0, 2).show(ui, opinions.len(), |ui, index| {
        let opinion = &opinions[index];
        let (verdict, color) = match opinion.regard {
            Regard::Ally => ("An ally", palette.gain),
            Regard::Warm => ("Warm", palette.gain),
            Regard::Stranger => ("A stranger", palette.soft_ink),
            Regard::Cool => ("Cool", palette.loss),
            Regard::Offended => ("Offended", palette.loss),
        };
        let person = &opinion.colleague.person;
        speech::beside(ui, &speech::face(person), speech::PORTRAIT, |ui| {
            text::paragraph(ui, Type::Eyebrow, color, &format!("{} · {verdict}", person.name));
            ui.add_space(3.0);
            text::paragraph(ui, Type::Document, palette.ink, &opinion.text);
        });
    });
}
