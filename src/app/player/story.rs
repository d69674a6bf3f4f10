//! The pages of a game in progress: a scene, what came of a choice, and an event.

use egui::Ui;

use super::standing;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, card, exhibit, page, speech, text};
use crate::play::{Decision, Game, Page};
use crate::scenario::Scenario;

pub fn scene(ui: &mut Ui, game: &Game, page: &Page, place: &str) -> Option<Command> {
    let scenario = game.scenario();
    let story = |ui: &mut Ui| {
        prose(ui, scenario, page, place);
        exhibit::exhibits(ui, scenario, &page.exhibits)
    };
    page::compose(ui, place, story, |ui| {
        let mut chosen = None;
        for (index, (_, label)) in game.choices().enumerate() {
            ui.add_space(10.0);
            let words = vec![Type::Choice.job(label, Palette::of(ui.ctx()).ink)];
            if card::numbered(ui, index + 1, label, words) || Command::Choose(index).pressed(ui) {
                chosen = chosen.or(Some(Command::Choose(index)));
            }
        }
        chosen
    })
}

pub fn outcome(ui: &mut Ui, scenario: &Scenario, decision: &Decision, place: &str) -> Option<Command> {
    let story = |ui: &mut Ui| {
        text::heading(ui, Type::Title, scenario.node(decision.scene).title().unwrap_or(place));
        ui.add_space(4.0);
        consequences(ui, scenario, decision);
        0.0
    };
    page::compose(ui, place, story, onward)
}

pub fn event(ui: &mut Ui, scenario: &Scenario, page: &Page, place: &str) -> Option<Command> {
    let story = |ui: &mut Ui| {
        prose(ui, scenario, page, place);
        standing::changes(ui, page.before, page.after);
        0.0
    };
    page::compose(ui, place, story, onward)
}

/// A page's title, or else `untitled`, and its paragraphs.
pub fn prose(ui: &mut Ui, scenario: &Scenario, page: &Page, untitled: &str) {
    text::heading(ui, Type::Title, scenario.node(page.node).title().unwrap_or(untitled));
    speech::lines(ui, scenario, &page.lines, Type::Story);
}

/// The chosen label, what followed from it, and what it moved.
pub fn consequences(ui: &mut Ui, scenario: &Scenario, decision: &Decision) {
    let palette = Palette::of(ui.ctx());
    card::flagged(ui, palette.accent, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, "You chose");
        ui.add_space(6.0);
        text::paragraph(ui, Type::Choice, palette.ink, &decision.label);
    });
    ui.add_space(16.0);
    speech::lines(ui, scenario, &decision.outcomes, Type::Story);
    standing::changes(ui, decision.before, decision.after);
}

fn onward(ui: &mut Ui) -> Option<Command> {
    ui.add_space(16.0);
    button::primary(ui, Command::Continue).then_some(Command::Continue)
}
