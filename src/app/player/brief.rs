//! The client's brief, read before play. What the client wants most stays hidden.

use std::sync::Arc;

use egui::Ui;

use crate::app::Request;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{bar, button, card, page, speech, text};
use crate::scenario::Scenario;

pub struct Brief {
    scenario: Arc<Scenario>,
}

impl Brief {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self { scenario }
    }

    pub fn ui(&self, ui: &mut Ui) -> Option<Request> {
        let palette = Palette::of(ui.ctx());
        let scenario = &self.scenario;
        let left = bar::top(ui, scenario.title(), "The brief", &[Command::Menu]);
        bar::hints(ui, "", &[(Command::Begin, "to begin"), (Command::Menu, "for the menu")]);
        let story = |ui: &mut Ui| {
            text::heading(ui, Type::Display, scenario.title());
            if let Some(summary) = scenario.summary() {
                text::paragraph(ui, Type::Story, palette.ink, summary);
            }
            if let Some(notice) = scenario.notice() {
                ui.add_space(16.0);
                card::flagged(ui, palette.caution, |ui| {
                    text::paragraph(ui, Type::Eyebrow, palette.soft_ink, "Content notice");
                    ui.add_space(4.0);
                    text::paragraph(ui, Type::Document, palette.ink, notice);
                });
            }
            text::section(ui, "Your client");
            let client = &scenario.client.person;
            speech::beside(ui, client, |ui| {
                text::paragraph(ui, Type::Subtitle, palette.ink, &client.name);
                if let Some(role) = &client.role {
                    text::paragraph(ui, Type::Control, palette.soft_ink, role);
                }
            });
            ui.add_space(12.0);
            let advice =
                "Your client cares about some of your seven scores more than others. Listen, and work out which.";
            text::paragraph(ui, Type::Small, palette.soft_ink, advice);
            ui.add_space(20.0);
            0.0
        };
        let begin = |ui: &mut Ui| button::primary(ui, Command::Begin);
        let begun = page::column(ui, "brief", |ui| page::compose(ui, "The brief", story, begin));
        begun.then(|| Request::Play(scenario.clone())).or(left.map(|_| Request::Menu))
    }
}
