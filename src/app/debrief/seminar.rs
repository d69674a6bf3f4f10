//! The last sheet: what to take to the seminar, and how the office sees the player.

use egui::Ui;

use super::command::SheetCommand;
use super::terms;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, colleagues, speech, text, tiles};
use crate::view::QuestionView;
use crate::view::{ColleagueView, DebriefView};

/// True if the player wants to change their answers.
pub fn ui(ui: &mut Ui, debrief: &DebriefView) -> bool {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Display, "To discuss");
    let questions = &debrief.discuss;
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
    let change = answers(ui, &debrief.reflections);
    terms::ui(ui, &debrief.terms.discussion);
    regards(ui, &debrief.regards);
    text::section(ui, "About these scores and rules");
    text::paragraph(ui, Type::Small, palette.soft_ink, &debrief.caveat);
    change
}

fn answers(ui: &mut Ui, questions: &[QuestionView]) -> bool {
    let palette = Palette::of(ui.ctx());
    if questions.is_empty() {
        return false;
    }
    text::section(ui, "In your own words");
    for (index, question) in questions.iter().enumerate() {
        ui.add_space(if index == 0 { 0.0 } else { 14.0 });
        text::paragraph(ui, Type::Aside, palette.ink, &question.question);
        ui.add_space(2.0);
        match question.answer.trim() {
            "" => text::paragraph(ui, Type::Small, palette.soft_ink, "You left this one blank."),
            answer => text::paragraph(ui, Type::Document, palette.accent, answer),
        };
    }
    ui.add_space(14.0);
    button::draw(ui, SheetCommand::ChangeAnswers, Weight::Slight).clicked()
}

fn regards(ui: &mut Ui, opinions: &[ColleagueView]) {
    let palette = Palette::of(ui.ctx());
    if !opinions.is_empty() {
        text::section(ui, "How the office sees you");
    }
    tiles::Grid::new(ui, 380.0, 2).show(ui, opinions.len(), |ui, index| {
        let opinion = &opinions[index];
        let color = colleagues::color(palette, opinion);
        let (person, verdict) = (&opinion.person, opinion.regard);
        speech::beside(ui, person, speech::PORTRAIT, |ui| {
            text::paragraph(ui, Type::Eyebrow, color, &format!("{} · {verdict}", person.name));
            ui.add_space(3.0);
            text::paragraph(ui, Type::Document, palette.ink, &opinion.opinion);
        });
    });
}
