//! The dialog that turns a game into one file for the instructor.

use std::path::{Path, PathBuf};

use egui::{Context, Modifiers, Ui};

use super::background::BackgroundTask;
use super::command::{DONE, Row};
use super::picker::{self, Picker, Wanted, typed_path};
use super::saved_session::SavedSession;
use super::theme::{Palette, Type};
use super::widgets::{button, dialog, field, text};
use crate::classroom::Student;
use crate::classroom::record::Cover;
use crate::host::settings::Settings;
use crate::host::{data, saves};
use crate::view::GameSummary;

const BROWSE: Row = ("Browse…", Modifiers::NONE, None);
const WRITE: Row = ("Write the file", Modifiers::NONE, None);
const COPY_PATH: Row = ("Copy its path", Modifiers::NONE, None);

pub struct HandIn {
    summary: GameSummary,
    saved: SavedSession,
    student: Student,
    folder: String,
    picker: Option<Picker>,
    trouble: Option<String>,
    wants_focus: bool,
    written: Option<PathBuf>,
    /// Why the career won't show the hand-in.
    unnoted: Option<String>,
}

impl HandIn {
    /// It starts with what was typed the last time.
    pub fn new(saved: SavedSession, settings: &Settings) -> Self {
        let student = Student { name: settings.student.clone(), id: settings.student_id.clone() };
        let last = Some(PathBuf::from(&settings.hand_in_folder)).filter(|folder| folder.is_dir());
        let folder = last.unwrap_or_else(data::downloads).display().to_string();
        Self {
            summary: saved.session().summary(),
            saved,
            student,
            folder,
            picker: None,
            trouble: None,
            wants_focus: true,
            written: None,
            unnoted: None,
        }
    }

    /// True when it is done with.
    pub fn ui(&mut self, ctx: &Context, settings: &mut Settings) -> bool {
        match BackgroundTask::finish(&mut self.picker) {
            Some(Ok(Some(folder))) => {
                (self.folder, self.trouble) = (folder.display().to_string(), None)
            }
            Some(Ok(None)) => {
                self.trouble =
                    Some("no folder was chosen. If no dialog appeared, type its path".into())
            }
            Some(Err(reason)) => self.trouble = Some(reason),
            None => {}
        }
        let closed = dialog::card(ctx, "hand in", 520.0, |ui| match &self.written {
            Some(path) => receipt_ui(ui, path, self.unnoted.as_deref()),
            None => self.form_ui(ui, settings),
        });
        closed == Some(true)
    }

    fn form_ui(&mut self, ui: &mut Ui, settings: &mut Settings) -> bool {
        let (palette, game) = (Palette::of(ui.ctx()), &self.summary);
        text::heading(ui, Type::Title, &format!("Hand in {}", game.scenario_title));
        let ending = game
            .ending
            .as_ref()
            .map(|title| format!(", which ended at “{title}”"))
            .unwrap_or_default();
        let lead =
            format!("Attempt {}, in {} play{ending}.", self.saved.attempt(), game.mode.name());
        text::paragraph(ui, Type::Document, palette.ink, &lead);
        if let Some(gap) = game.missing_from_hand_in() {
            text::paragraph(ui, Type::Document, palette.loss, &gap);
        }

        let line = |ui: &mut Ui, name, typed| {
            field::caption(ui, name);
            field::line(ui, name, typed, ui.available_width())
        };
        let (name, id) = (
            line(ui, "Your name", &mut self.student.name),
            line(ui, "Student id", &mut self.student.id),
        );
        if std::mem::take(&mut self.wants_focus) {
            name.request_focus();
        }
        field::caption(ui, "Folder to put the file in");
        let (folder, browse) =
            field::beside(ui, "Folder to put the file in", &mut self.folder, BROWSE);
        if browse && self.picker.is_none() {
            self.picker = Some(picker::open(ui.ctx(), Wanted::Folder));
        }
        ui.add_space(6.0);
        let file = self.student.file_name(&game.scenario_id, self.saved.attempt());
        text::paragraph(ui, Type::Small, palette.soft_ink, &file);
        ui.add_space(6.0);
        ui.scope(|ui| {
            self.trouble
                .as_ref()
                .map(|why| text::paragraph(ui, Type::Small, palette.loss, &text::sentence(why)))
        });
        ui.add_space(10.0);

        let (named, complete) =
            (field::entered(&name), field::entered(&id) || field::entered(&folder));
        if named {
            id.request_focus();
        }
        let (write, cancel) =
            button::row(ui, |ui| (button::primary(ui, WRITE), dialog::cancel_button(ui)));
        if write || complete {
            self.trouble = self.write(settings).err();
            self.wants_focus = self.student.name.is_empty();
            ui.ctx().request_repaint();
        }
        cancel
    }

    fn write(&mut self, settings: &mut Settings) -> Result<(), String> {
        self.student =
            Student { name: self.student.name.trim().into(), id: self.student.id.trim().into() };
        if self.student.name.is_empty() {
            return Err("type your name, as your instructor’s list has it".into());
        }
        let folder =
            typed_path(&self.folder).ok_or("type the path of a folder, or browse for one")?;
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let cover =
            Cover { student: self.student.clone(), path: None, ..self.saved.slot().cover.clone() };
        self.written = Some(
            saves::hand_in(self.saved.session().game(), &cover, &folder)
                .map_err(|error| error.to_string())?,
        );
        let noted = self.saved.slot().note_hand_in(self.saved.session().game());
        self.unnoted = noted.err().map(|error| {
            format!("Your career can’t note that it was handed in: {}.", error.reason())
        });
        settings.student = cover.student.name;
        settings.student_id = cover.student.id;
        settings.hand_in_folder = folder.display().to_string();
        Ok(())
    }
}

fn receipt_ui(ui: &mut Ui, path: &Path, unnoted: Option<&str>) -> bool {
    let (palette, path) = (Palette::of(ui.ctx()), path.display().to_string());
    text::heading(ui, Type::Title, "Now upload this file");
    text::paragraph(ui, Type::Code, palette.accent, &path);
    ui.add_space(10.0);
    let next = "Charrette sends nothing anywhere. Upload the file to your course’s page, as it is.";
    text::paragraph(ui, Type::Document, palette.ink, next);
    if let Some(unnoted) = unnoted {
        text::paragraph(ui, Type::Small, palette.loss, unnoted);
    }
    ui.add_space(20.0);
    button::row(ui, |ui| {
        let done = dialog::default_button(ui, DONE);
        if button::secondary(ui, COPY_PATH) {
            ui.ctx().copy_text(path);
        }
        done
    })
}
