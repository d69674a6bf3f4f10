//! A file that can't be played: each fault with its line and its cure.

use std::path::PathBuf;

use egui::text::LayoutJob;
use egui::{Color32, Frame, Key, Label, Modifiers, Stroke, TextFormat, Ui};

use super::Request;
use super::command::{EDIT, MENU, Row, SETTINGS, ScreenCommand};
use super::theme::{Palette, Type};
use super::widgets::{bar, button, card, page, pager, text};
use crate::diagnostic::{Diagnostic, Excerpt, Report, Severity, count};

/// Only one page is laid out, so a frame costs the same for any number of faults.
const PER_PAGE: usize = 25;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum FaultsCommand {
    Edit,
    Reload,
    Settings,
    Menu,
}

impl ScreenCommand for FaultsCommand {
    fn row(self) -> Row {
        match self {
            Self::Edit => EDIT,
            Self::Reload => ("Reload", Modifiers::NONE, Some(Key::F5)),
            Self::Settings => SETTINGS,
            Self::Menu => MENU,
        }
    }
}

pub struct Faults {
    path: PathBuf,
    report: Report,
    errors: usize,
    page: usize,
}

impl Faults {
    pub fn new(path: PathBuf, report: Report) -> Self {
        Self { path, errors: report.count(Severity::Error), report, page: 0 }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let palette = Palette::of(ui.ctx());
        let name =
            self.path.file_name().unwrap_or(self.path.as_os_str()).to_string_lossy().into_owned();
        let command = bar::top(
            ui,
            &name,
            "",
            &[
                FaultsCommand::Edit,
                FaultsCommand::Reload,
                FaultsCommand::Settings,
                FaultsCommand::Menu,
            ],
        );
        bar::hints(
            ui,
            "",
            &[
                (FaultsCommand::Edit, "to edit"),
                (FaultsCommand::Reload, "to reload"),
                (FaultsCommand::Menu, "for the menu"),
            ],
        );
        page::column(ui, self.page, |ui| {
            text::paragraph(ui, Type::Eyebrow, palette.loss, "Revise and resubmit");
            text::heading(
                ui,
                Type::Title,
                &format!("This file has {}", count(self.errors, "error")),
            );
            let cure = format!(
                "Press Edit to correct {} here. Or correct it in your own editor, save it, and reload.",
                self.path.display()
            );
            text::paragraph(ui, Type::Small, palette.soft_ink, &cure);
            ui.add_space(16.0);
            for fault in self.report.diagnostics().iter().skip(self.page * PER_PAGE).take(PER_PAGE)
            {
                card::frame(ui, |ui| self.fault_ui(ui, fault));
                ui.add_space(12.0);
            }
            self.pager_ui(ui);
        });
        match command? {
            FaultsCommand::Reload => Some(Request::Open(self.path.clone())),
            FaultsCommand::Edit => Some(Request::Edit(self.path.clone())),
            FaultsCommand::Settings => Some(Request::Settings),
            FaultsCommand::Menu => Some(Request::Menu),
        }
    }

    fn fault_ui(&self, ui: &mut Ui, fault: &Diagnostic) {
        let palette = Palette::of(ui.ctx());
        let pen = if fault.severity() == Severity::Error { palette.loss } else { palette.soft_ink };
        let place = format!(
            "{} · line {}, column {} · {}",
            fault.severity().name(),
            fault.line(),
            fault.column(),
            fault.code()
        );
        text::paragraph(ui, Type::Eyebrow, pen, &place);
        ui.add_space(8.0);
        text::paragraph(ui, Type::Choice, palette.ink, fault.message());
        excerpt_ui(ui, &self.report.source.excerpt(fault.span), pen);
        if let Some((span, caption)) = &fault.related {
            let excerpt = self.report.source.excerpt(*span);
            text::paragraph(
                ui,
                Type::Small,
                palette.soft_ink,
                &format!("Line {}: {caption}", excerpt.line),
            );
            excerpt_ui(ui, &excerpt, palette.accent);
        }
        text::paragraph(ui, Type::Strong, palette.gain, &format!("To fix it: {}", fault.help()));
    }

    fn pager_ui(&mut self, ui: &mut Ui) {
        let total = self.report.diagnostics().len();
        if total <= PER_PAGE {
            return;
        }
        let (first, last) = (self.page * PER_PAGE + 1, total.min((self.page + 1) * PER_PAGE));
        text::paragraph(
            ui,
            Type::Small,
            Palette::of(ui.ctx()).soft_ink,
            &format!("{first} to {last} of {total}"),
        );
        ui.add_space(8.0);
        button::row(ui, |ui| {
            if first > 1 && button::secondary(ui, pager::PREVIOUS) {
                self.page -= 1;
            }
            if last < total && button::secondary(ui, pager::NEXT) {
                self.page += 1;
            }
        });
    }
}

/// The source line, with the fault underlined in `pen`.
fn excerpt_ui(ui: &mut Ui, Excerpt { text, marked, .. }: &Excerpt, pen: Color32) {
    let palette = Palette::of(ui.ctx());
    // Something missing has no characters of its own to underline.
    let fault = if marked.is_empty() { "\u{A0}" } else { &text[marked.clone()] };
    let mut line = LayoutJob::default();
    line.append(text[..marked.start].trim_start(), 0.0, Type::Code.format(palette.ink));
    line.append(
        fault,
        0.0,
        TextFormat { underline: Stroke::new(2.0, pen), ..Type::Code.format(pen) },
    );
    line.append(&text[marked.end..], 0.0, Type::Code.format(palette.ink));
    ui.add_space(8.0);
    Frame::new().fill(palette.paper).corner_radius(4).inner_margin(10).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.add(Label::new(line).wrap().selectable(true));
    });
    ui.add_space(10.0);
}
