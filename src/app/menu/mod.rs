//! The list of scenarios, and the ways to open a file.

mod recent;
mod shelf;

use egui::{Align, Layout, Margin, TextEdit, Ui, vec2};

use super::command::Command;
use super::form::Purpose;
use super::picker::typed_path;
use super::theme::{Palette, Type};
use super::widgets::{bar, button, field, page, text};
use super::{Request, cover};
use crate::host::saves;
use shelf::Shelf;

pub struct Menu {
    pub shelf: Shelf,
    path: String,
    dialog_gave_nothing: bool,
    /// An attempt to open a file has just ended, and what it led to may have pushed the field out of sight.
    attempted: bool,
}

impl Menu {
    pub fn new() -> Self {
        Self {
            shelf: Shelf::new(),
            path: String::new(),
            dialog_gave_nothing: false,
            attempted: false,
        }
    }

    pub fn suggest_typing(&mut self) {
        (self.dialog_gave_nothing, self.attempted) = (true, true);
    }

    pub fn ui(&mut self, ui: &mut Ui, saved: &saves::SavedGames) -> Option<Request> {
        let command = bar::top(ui, "", "", &[Command::Help, Command::Settings]);
        bar::hints(
            ui,
            &format!("1–{} for a scenario · Tab to move", crate::library::SCENARIOS.len().min(9)),
            &[
                (Command::Career, "for your career"),
                (Command::Rules, "for the rules"),
                (Command::Browse, "for a file"),
                (Command::New, "to write one"),
            ],
        );
        let place = page::Place::centred(ui, 1216.0);
        let request = page::scrolling(ui, "menu", place.area, place.margins, |ui| {
            cover::ui(ui);
            let entered = welcome_ui(ui).or(recent::ui(ui, saved));
            text::section(ui, "Scenarios");
            let picked = self.shelf.ui(ui);
            text::section(ui, "A scenario of your own");
            let opened = self.open_ui(ui);
            text::section(ui, "Write a scenario");
            write_ui(ui).or(opened).or(picked).or(entered)
        });
        request.or(command.map(|command| {
            if command == Command::Help { Request::Help } else { Request::Settings }
        }))
    }

    fn open_ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let palette = Palette::of(ui.ctx());
        let mut request = None;
        let row = vec2(ui.available_width(), button::HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::left_to_right(Align::Center), |ui| {
            if button::secondary(ui, Command::Browse) {
                request = Some(Request::Browse);
            }
            let width = ui.available_width()
                - button::width(ui, Command::OpenPath)
                - ui.spacing().item_spacing.x;
            let field = TextEdit::singleline(&mut self.path)
                .hint_text("or type its path")
                .margin(Margin::symmetric(12, 11));
            let field = ui
                .add_sized([width, button::HEIGHT], field)
                .accessible_name("Path of a scenario file");
            let failed = std::mem::take(&mut self.attempted)
                && (field.has_focus() || self.dialog_gave_nothing);
            if field.gained_focus() || failed {
                ui.scroll_to_rect(field.rect.expand(32.0), None);
            }
            let entered = field::entered(&field);
            if button::secondary(ui, Command::OpenPath) || entered {
                request = typed_path(&self.path).map(Request::Open);
                field.request_focus();
                self.attempted = true;
            }
        });
        ui.add_space(8.0);
        let note = if self.dialog_gave_nothing {
            "No file was chosen. If no dialog appeared, type the path, or drop the file on this window."
        } else {
            "You can also drop a file on this window."
        };
        text::paragraph(ui, Type::Small, palette.soft_ink, note);
        request
    }
}

/// The pitch, with the ways to the other screens beside it, or below it in a narrow window.
fn welcome_ui(ui: &mut Ui) -> Option<Request> {
    let doors = [Command::Career, Command::Rules, Command::Grade];
    let pitch = |ui: &mut Ui| {
        text::heading(ui, Type::Title, "Every line is a decision");
        let pitch = "You are the project architect. Each scene offers three ways forward, and none is free.";
        text::paragraph(ui, Type::Story, Palette::of(ui.ctx()).soft_ink, pitch);
    };
    let asked = button::beside(ui, &doors, 480.0, pitch, |ui| {
        doors.map(|command| button::secondary(ui, command))
    });
    [Request::Career, Request::Rules, Request::Grade]
        .into_iter()
        .zip(asked)
        .find(|door| door.1)
        .map(|door| door.0)
}

fn write_ui(ui: &mut Ui) -> Option<Request> {
    let ways = [
        (Command::New, Purpose::New),
        (Command::Import, Purpose::Import),
        (Command::EditFile, Purpose::Edit),
    ];
    let asked = |ui: &mut Ui| {
        ways.map(|(command, purpose)| button::secondary(ui, command).then_some(purpose))
    };
    button::row(ui, asked).into_iter().flatten().next().map(Request::Form)
}
