//! The client's brief, read before play. What the client wants most stays hidden.

use egui::Ui;

use crate::app::Request;
use crate::app::command::{Command, ScreenCommand};
use crate::app::script::Script;
use crate::app::theme::{MEASURE, Palette, Type};
use crate::app::widgets::page::{self, Parts, Place};
use crate::app::widgets::{bar, button, card, sheet, speech, switch, text, tiles};
use crate::play::Mode;

const MODES: [(Mode, &str, &str); 2] = [
    (
        Mode::Practice,
        "Practice",
        "You see the meters as you play, and you can go back on a decision.",
    ),
    (
        Mode::Assessed,
        "Assessed",
        "You see only the client’s mood until the end, and there is no going back.",
    ),
];

pub struct Brief {
    script: Script,
    mode: Mode,
}

impl Brief {
    pub fn new(script: Script) -> Self {
        Self { script, mode: Mode::Practice }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let commands = &[Command::Edit, Command::Settings, Command::Menu]
            [usize::from(self.script.path.is_none())..];
        let command = bar::top(ui, self.script.scenario.title(), "The brief", commands);
        bar::hints(
            ui,
            "1 or 2 for the way to play",
            &[(Command::Begin, "to begin"), (Command::Menu, "for the menu")],
        );
        let place = Place::centred(ui, MEASURE + 120.0);
        Some(match page::compose(ui, "brief", place, self).or(command)? {
            Command::Begin => Request::Play(self.script.clone(), self.mode),
            Command::Edit => Request::Edit(self.script.path.as_deref()?.into()),
            Command::Settings => Request::Settings,
            _ => Request::Menu,
        })
    }

    fn modes_ui(&mut self, ui: &mut Ui) {
        tiles::Grid::new(ui, 260.0, 2).show(ui, MODES.len(), |ui, index| {
            let (mode, name, line) = MODES[index];
            if switch::explained(ui, index + 1, name, line, self.mode == mode)
                || Command::Choose(index).pressed(ui)
            {
                self.mode = mode;
                ui.ctx().request_repaint();
            }
        });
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
        if let Some(topic) = &scenario.topic {
            text::paragraph(ui, Type::Eyebrow, palette.accent, topic);
        }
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
        ui.add_space(20.0);
        let client = &scenario.client.person;
        speech::beside(ui, &speech::client_face(scenario), 68.0, |ui| {
            text::paragraph(ui, Type::Eyebrow, palette.accent, "Your client");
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
        ui.add_space(8.0);
        let beside = ui.available_width() - button::width(ui, Command::Begin) - 20.0;
        let begun = if beside < 600.0 {
            self.modes_ui(ui);
            ui.add_space(12.0);
            button::primary(ui, Command::Begin)
        } else {
            let row = ui.horizontal_top(|ui| {
                let modes = ui.vertical(|ui| {
                    ui.set_width(beside);
                    self.modes_ui(ui);
                });
                ui.add_space(9.0);
                ui.vertical(|ui| {
                    ui.add_space((modes.response.rect.height() - button::HEIGHT) / 2.0);
                    button::primary(ui, Command::Begin)
                })
            });
            row.inner.inner
        };
        begun.then_some(Command::Begin)
    }
}
