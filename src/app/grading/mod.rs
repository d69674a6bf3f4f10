//! The instructor's screen: what a class handed in, and what to make of it in a seminar.

mod commands;
mod exports;
mod files_page;
mod hand_ins_sheet;
mod seminar_sheets;
mod share_bar;
mod vote;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::Request;
use super::background::{self, BackgroundTask};
use super::command::ScreenCommand;
use super::form::Purpose;
use super::picker::Wanted;
use super::widgets::export::Exporter;
use super::widgets::page::{self, Place};
use super::widgets::{bar, button, dialog};
use crate::diagnostic::count;
use crate::host::grading::{Change, GradedClass, Grades, Messages};
use commands::{ClassCommand, FilesCommand, LeaveCommand};
use files_page::{FilesAction, FilesPage};
use hand_ins_sheet::HandInsSheet;
use vote::{Hands, Vote, VoteScenes};

const WIDTH: f32 = 940.0;
const EXPORTS: [ClassCommand; 2] = [ClassCommand::ExportCsv, ClassCommand::ExportReport];
/// How many notices a banner has room for. The Files page lists all the files.
const MOST_NOTICES: usize = 3;

/// The names come last. A class opens on the projector, and a vote's keys, 1 to 3, may be pressed
/// once too often.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Sheet {
    #[default]
    Seminar,
    Scenes,
    Answers,
    HandIns,
}

impl Sheet {
    const ALL: [Self; 4] = [Self::Seminar, Self::Scenes, Self::Answers, Self::HandIns];
    const NAMES: [&str; 4] = ["Seminar", "Scenes", "Answers", "Hand-ins"];
}

/// Where the user goes on closing the class.
#[derive(Clone, Copy)]
enum Exit {
    Menu,
    StartOver,
}

#[derive(Default)]
pub struct Grading {
    grades: Grades,
    /// Changes that wait for the running task, so that no dropped file is lost.
    pending: Vec<Change>,
    task: Option<BackgroundTask<(Grades, Messages)>>,
    /// What was last done, until that is dismissed.
    notice: Option<String>,
    files_page: FilesPage,
    /// Whether the Files page is shown though there is a class.
    at_files: bool,
    sheet: Sheet,
    hand_ins_sheet: HandInsSheet,
    vote: Option<Vote>,
    hands: Hands,
    exporter: Exporter,
    exported: Vec<PathBuf>,
    /// Set until the user agrees to lose the hands that they counted.
    leaving: Option<Exit>,
}

impl Grading {
    /// Takes hand-ins, folders, zip files, a roster or a scenario.
    pub fn receive(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.close_vote(ctx);
        self.change(ctx, Change::Add(paths));
    }

    pub fn is_working(&self) -> bool {
        self.task.is_some() || self.exporter.is_working()
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let ctx = ui.ctx().clone();
        if let Some(path) = self.files_page.picked() {
            self.receive(&ctx, vec![path]);
        }
        self.finish_task(&ctx);
        if let Some(vote) = &mut self.vote {
            if vote.ui(ui, &mut self.hands) {
                self.close_vote(&ctx);
            }
            return None;
        }
        self.export_ui(&ctx);
        // The key that raises the question must not also answer it, so it is asked a frame later.
        let leaving = self.leaving;
        let request = match self.grades.graded.clone().filter(|_| !self.at_files) {
            Some(graded) => self.class_ui(ui, graded),
            None => self.files_ui(ui),
        };
        match leaving {
            Some(exit) => self.confirm_leaving(&ctx, exit),
            None => request,
        }
    }

    fn change(&mut self, ctx: &Context, change: Change) {
        if self.task.is_none() {
            self.notice = None;
            self.files_page.errors.clear();
        }
        self.pending.push(change);
        self.start_task(ctx);
        ctx.request_repaint();
    }

    fn start_task(&mut self, ctx: &Context) {
        if self.task.is_some() || self.pending.is_empty() {
            return;
        }
        let changes = std::mem::take(&mut self.pending);
        let mut inputs = self.grades.inputs.clone();
        inputs.exports = self.exported.clone();
        self.task = Some(BackgroundTask::start(ctx, || {
            Grades::of(inputs, changes).map_err(|error| format!("{error:#}"))
        }));
    }

    fn finish_task(&mut self, ctx: &Context) {
        match BackgroundTask::finish(&mut self.task) {
            None => return,
            Some(Err(reason)) => self.files_page.errors.push(reason),
            Some(Ok((grades, messages))) => self.show_grades(grades, messages),
        }
        self.at_files |= !self.files_page.errors.is_empty();
        self.start_task(ctx);
    }

    fn show_grades(&mut self, grades: Grades, Messages { mut notices, errors }: Messages) {
        let files_before = self.grades.files();
        if files_before == 0 {
            self.at_files = false;
            self.sheet = Sheet::Seminar;
        } else if grades.files() > files_before {
            let added = count(grades.files() - files_before, "file");
            notices.push(format!("{added} joined the class."));
        }
        if errors.is_empty() {
            self.files_page.typed.clear();
            let latest = &notices[notices.len().saturating_sub(MOST_NOTICES)..];
            self.notice = (!latest.is_empty()).then(|| latest.join(" "));
        }
        self.files_page.errors.extend(errors);
        background::discard(std::mem::replace(&mut self.grades, grades));
    }

    fn files_ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let (way_out, purpose) = match self.grades.graded {
            Some(_) => (FilesCommand::BackToClass, "for the class"),
            None => (FilesCommand::Menu, "for the menu"),
        };
        let in_bar = bar::top(ui, "Grade a class", "Files", &[FilesCommand::Settings, way_out]);
        self.notice.take_if(|notice| bar::notice(ui, notice));
        bar::hints(ui, "Tab to move", &[(FilesCommand::PickFile, "to browse"), (way_out, purpose)]);
        let is_reading = self.task.is_some();
        let action =
            page::column(ui, "files", |ui| self.files_page.ui(ui, &self.grades, is_reading));
        match action.or(in_bar.map(FilesAction::Command))? {
            FilesAction::Change(change) => self.change(ui.ctx(), change),
            FilesAction::Command(command) => return self.run_files_command(ui.ctx(), command),
        }
        None
    }

    fn run_files_command(&mut self, ctx: &Context, command: FilesCommand) -> Option<Request> {
        ctx.request_repaint();
        match command {
            FilesCommand::Settings => return Some(Request::Settings),
            FilesCommand::Menu => return self.ask_to_leave(Exit::Menu),
            FilesCommand::StartOver => return self.ask_to_leave(Exit::StartOver),
            FilesCommand::BackToClass => self.show_files(false),
            FilesCommand::AddPath => {
                if let Some(path) = self.files_page.typed_path() {
                    self.change(ctx, Change::Add(vec![path]));
                }
            }
            FilesCommand::PickFile => self.files_page.browse(ctx, Wanted::ClassFile),
            FilesCommand::PickFolder => self.files_page.browse(ctx, Wanted::Folder),
            FilesCommand::Reload => self.change(ctx, Change::Reload),
        }
        None
    }

    fn show_files(&mut self, is_shown: bool) {
        self.at_files = is_shown;
        self.files_page.errors.clear();
    }

    fn class_ui(&mut self, ui: &mut Ui, graded: Arc<GradedClass>) -> Option<Request> {
        // In a narrow window, the exports move from the bar to the foot of the sheet.
        let is_wide = ui.available_width() >= 800.0;
        let mut in_bar = if is_wide { EXPORTS.to_vec() } else { Vec::new() };
        in_bar.extend([ClassCommand::Files, ClassCommand::Settings, ClassCommand::Menu]);
        let place = if self.task.is_some() { "Reading the files…" } else { "The class" };
        let mut command = bar::top(ui, &graded.view.title, place, &in_bar);
        let left = Place::centred(ui, WIDTH).margins[0];
        let sheet = Sheet::ALL[bar::sheets(ui, &Sheet::NAMES, self.sheet as usize, left)];
        let turned = std::mem::replace(&mut self.sheet, sheet) != sheet;
        self.notice.take_if(|notice| turned || bar::notice(ui, notice));
        let keys = [
            (ClassCommand::VoteAgain, "to vote again"),
            (ClassCommand::Files, "to add files"),
            (ClassCommand::Reload, "to reload"),
        ];
        bar::hints(ui, "1–4 for the sheets · Arrows to scroll", &keys);

        let Place { area, margins } = Place::centred(ui, WIDTH);
        let (mut vote_scenes, mut change) = (None, None);
        page::scrolling(ui, ("sheet", sheet), area, margins, |ui| {
            match sheet {
                Sheet::Seminar => vote_scenes = seminar_sheets::overview(ui, &graded.view),
                Sheet::Scenes => {
                    vote_scenes = seminar_sheets::scenes(ui, &graded.view, &self.hands)
                }
                Sheet::Answers => seminar_sheets::reflections(ui, &graded.view),
                Sheet::HandIns => change = self.hand_ins_sheet.ui(ui, &self.grades, &graded),
            }
            ui.add_space(20.0);
            if !is_wide {
                button::row(ui, |ui| {
                    for export in EXPORTS {
                        if button::secondary(ui, export) {
                            command = Some(export);
                        }
                    }
                });
            }
        });
        if let Some(vote_scenes) = vote_scenes {
            self.open_vote(ui.ctx(), graded.clone(), vote_scenes);
        }
        if let Some(change) = change {
            self.change(ui.ctx(), change);
        }
        let without_button = [ClassCommand::VoteAgain, ClassCommand::Reload];
        let command = command.or_else(|| without_button.into_iter().find(|one| one.pressed(ui)))?;
        self.run_class_command(ui.ctx(), command, graded)
    }

    fn run_class_command(
        &mut self,
        ctx: &Context,
        command: ClassCommand,
        graded: Arc<GradedClass>,
    ) -> Option<Request> {
        ctx.request_repaint();
        match command {
            ClassCommand::ExportCsv => self.begin_export(Purpose::ClassSheet, &graded),
            ClassCommand::ExportReport => self.begin_export(Purpose::ClassReport, &graded),
            ClassCommand::Files => self.show_files(true),
            ClassCommand::Settings => return Some(Request::Settings),
            ClassCommand::Menu => return self.ask_to_leave(Exit::Menu),
            ClassCommand::Reload => self.change(ctx, Change::Reload),
            ClassCommand::VoteAgain => {
                if let Some(vote_scenes) = VoteScenes::first(&graded.view) {
                    self.open_vote(ctx, graded, vote_scenes);
                }
            }
        }
        None
    }

    fn open_vote(&mut self, ctx: &Context, graded: Arc<GradedClass>, vote_scenes: VoteScenes) {
        self.vote = Some(Vote::open(ctx, graded, vote_scenes));
        // Closing the vote must not bring names on to the projector.
        if self.sheet == Sheet::HandIns {
            self.sheet = Sheet::Seminar;
        }
        self.notice = None;
        ctx.request_repaint();
    }

    fn close_vote(&mut self, ctx: &Context) {
        if let Some(vote) = self.vote.take() {
            vote.close(ctx);
            ctx.request_repaint();
        }
    }

    fn begin_export(&mut self, purpose: Purpose, graded: &GradedClass) {
        let path = exports::suggested_path(purpose, &self.grades.inputs, graded);
        self.exporter.begin(purpose, &path);
        self.notice = None;
    }

    fn export_ui(&mut self, ctx: &Context) {
        let Some(graded) = &self.grades.graded else {
            self.exporter = Exporter::default();
            return;
        };
        let inputs = &self.grades.inputs;
        if let Some(path) = self.exporter.ui(ctx, |form| exports::job(form, inputs, graded.clone()))
        {
            self.notice = Some(format!("Exported to {}.", path.display()));
            self.exported.push(path);
        }
    }

    fn ask_to_leave(&mut self, exit: Exit) -> Option<Request> {
        if !self.hands.any() {
            return self.leave(exit);
        }
        self.leaving = Some(exit);
        None
    }

    fn confirm_leaving(&mut self, ctx: &Context, exit: Exit) -> Option<Request> {
        let loss = "The hands that you counted will be lost. The hand-ins stay where they are.";
        let agreed = dialog::confirm(
            ctx,
            "Close this class?",
            loss,
            LeaveCommand::Close,
            LeaveCommand::Keep,
        )?;
        ctx.request_repaint();
        self.leaving = None;
        if agreed { self.leave(exit) } else { None }
    }

    fn leave(&mut self, exit: Exit) -> Option<Request> {
        let exported = std::mem::take(&mut self.exported);
        let closed = std::mem::replace(self, Self { exported, ..Self::default() });
        background::discard(closed.grades);
        match exit {
            Exit::Menu => Some(Request::Menu),
            Exit::StartOver => None,
        }
    }
}
