//! The client's brief, read before play. What the client wants most stays hidden.

use egui::Ui;

use super::story;
use crate::app::Request;
use crate::app::command::Command;
use crate::app::script::Script;
use crate::app::theme::{MEASURE, Palette, Type};
use crate::app::widgets::page::{self, Parts, Place};
use crate::app::widgets::{bar, card, sheet, speech, text};

pub struct Brief {
    script: Script,
}

impl Brief {
    pub fn new(script: Script) -> Self {
        Self { script }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let commands = &[Command::Edit, Command::Settings, Command::Menu][usize::from(self.script.path.is_none())..];
        let command = bar::top(ui, self.script.scenario.title(), "The brief", commands);
        bar::hints(ui, "", &[(Command::Begin, "to begin"), (Command::Menu, "for the menu")]);
        let place = Place::centred(ui, MEASURE + 40.0);
        Some(match page::compose(ui, "brief", place, self).or(command)? {
            Command::Begin => Request::Play(self.script.clone()),
            Command::Edit => Request::Edit(self.script.path.as_deref()?.into()),
            Command::Settings => Request::Settings,
            _ => Request::Menu,
        })
    }
}

impl Parts for Brief {
    type Answer = Command;

    fn picture(&mut self, ui: &mut Ui, room: f32) {
        sheet::sheet(ui, self.script.art(None), room);
    }

    fn story(&mut self, ui: &mut Ui) -> f32 {
        let palette = Palette::of(ui.ctx());
        let scenario = &self.script.scenario;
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
        speech::beside(ui, &speech::client_face(scenario), 76.0, |ui| {
            text::paragraph(ui, Type::Subtitle, palette.ink, &client.name);
            if let Some(role) = &client.role {
                text::paragraph(ui, Type::Control, palette.soft_ink, role);
            }
        });
        ui.add_space(12.0);
        let advice = "Your client cares about some of your seven scores more than others. Listen, and work out which.";
        text::paragraph(ui, Type::Small, palette.soft_ink, advice);
        0.0
    }

    fn actions(&mut self, ui: &mut Ui) -> Option<Command> {
        story::onward(ui, Command::Begin)
    }
}
