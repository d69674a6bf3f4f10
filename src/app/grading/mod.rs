//! The instructor's screen: what a class handed in, and what to make of it in a seminar.

mod exports;
mod intake;
mod lists;
mod marking;
mod pile;
mod register;
mod seminar;
mod vote;
mod words;

use std::path::PathBuf;
use std::sync::Arc;

use egui::{Context, Ui};

use super::Request;
use super::background::{self, BackgroundTask};
use super::command::{Command, ScreenCommand};
use super::form::Purpose;
use super::widgets::export::Exporter;
use super::widgets::page::{self, Place};
use super::widgets::{bar, button, dialog};
use crate::diagnostic::count;
use intake::{Asked, Intake};
use marking::{Graded, Marking};
use pile::{Change, Told};
use register::Register;
use vote::{Hands, Tour, Vote};

/// The names come last: a class opens on the projector, and a vote's keys, 1 to 3, may be pressed once too often.
const SHEETS: [&str; 4] = ["Seminar", "Scenes", "Answers", "Hand-ins"];
const WIDTH: f32 = 940.0;
const EXPORTS: [Command; 2] = [Command::ExportSheet, Command::ExportReport];

#[derive(Default)]
pub struct Grading {
    marking: Marking,
    /// Changes that wait for the work in hand, so that no drop is lost.
    pending: Vec<Change>,
    work: Option<BackgroundTask<(Marking, Told)>>,
    /// What was last done, until that is dismissed.
    news: Option<String>,
    intake: Intake,
    /// Whether the Files page is shown though there is a class.
    at_files: bool,
    /// An index into [`SHEETS`].
    sheet: usize,
    register: Register,
    vote: Option<Vote>,
    hands: Hands,
    exporter: Exporter,
    exported: Vec<PathBuf>,
    /// Menu or Start over, until the user agrees to lose the hands that they counted.
    leaving: Option<Command>,
}

impl Grading {
    /// Takes what was dropped on the window, or named: hand-ins, folders, zip files, a roster or a scenario.
    pub fn receive(&mut self, ctx: &Context, paths: Vec<PathBuf>) {
        self.close_vote(ctx);
        self.change(ctx, Change::Add(paths));
    }

    pub fn is_working(&self) -> bool {
        self.work.is_some() || self.exporter.is_working()
    }

    fn change(&mut self, ctx: &Context, change: Change) {
        if self.work.is_none() {
            (self.news, self.intake.troubles) = (None, Vec::new());
        }
        self.pending.push(change);
        self.start_work(ctx);
        ctx.request_repaint();
    }

    fn start_work(&mut self, ctx: &Context) {
        if self.work.is_none() && !self.pending.is_empty() {
            let (mut pile, changes) =
                (self.marking.pile.clone(), std::mem::take(&mut self.pending));
            pile.exported = self.exported.clone();
            self.work = Some(BackgroundTask::start(ctx, || {
                Marking::of(pile, changes).map_err(|error| format!("{error:#}"))
            }));
        }
    }

    fn finish_work(&mut self, ctx: &Context) {
        match BackgroundTask::finish(&mut self.work) {
            None => return,
            Some(Err(reason)) => self.intake.troubles.push(reason),
            Some(Ok((marking, mut told))) => {
                match (self.marking.files(), marking.files()) {
                    (0, _) => (self.at_files, self.sheet) = (false, 0),
                    (before, now) if now > before => {
                        told.news
                            .push(format!("{} joined the class.", count(now - before, "file")));
                    }
                    _ => {}
                }
                if told.troubles.is_empty() {
                    self.intake.typed.clear();
                    // The Files page lists them all, and a banner has room for few.
                    self.news = (!told.news.is_empty())
                        .then(|| told.news[told.news.len().saturating_sub(3)..].join(" "));
                }
                self.intake.troubles.extend(told.troubles);
                background::discard(std::mem::replace(&mut self.marking, marking));
            }
        }
        self.at_files |= !self.intake.troubles.is_empty();
        self.start_work(ctx);
    }

    fn close_vote(&mut self, ctx: &Context) {
        if let Some(vote) = self.vote.take() {
            vote.close(ctx);
            ctx.request_repaint();
        }
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let ctx = ui.ctx().clone();
        if let Some(path) = self.intake.picked() {
            self.receive(&ctx, vec![path]);
        }
        self.finish_work(&ctx);
        if let Some(vote) = &mut self.vote {
            if vote.ui(ui, &mut self.hands) {
                self.close_vote(&ctx);
            }
            return None;
        }
        self.export_ui(&ctx);
        let command = match self.marking.graded.clone().filter(|_| !self.at_files) {
            Some(graded) => self.sheets_ui(ui, graded),
            None => self.files_ui(ui),
        };
        // Before the command is obeyed, so that the key which raises the question can't also answer it.
        if let Some(command) = self.agreed_to_leave(&ctx) {
            return self.leave(command);
        }
        let command = command?;
        ctx.request_repaint();
        match command {
            Command::Settings => return Some(Request::Settings),
            Command::Menu | Command::NewClass if self.hands.any() => self.leaving = Some(command),
            Command::Menu | Command::NewClass => return self.leave(command),
            Command::ExportSheet => self.begin_export(Purpose::ClassSheet),
            Command::ExportReport => self.begin_export(Purpose::ClassReport),
            Command::Reload => self.change(&ctx, Change::Reload),
            _ => {
                (self.at_files, self.intake.troubles) = (command == Command::ClassFiles, Vec::new())
            }
        }
        None
    }

    fn files_ui(&mut self, ui: &mut Ui) -> Option<Command> {
        let (way_out, purpose) = match self.marking.graded {
            Some(_) => (Command::BackToClass, "for the class"),
            None => (Command::Menu, "for the menu"),
        };
        let command = bar::top(ui, "Grade a class", "Files", &[Command::Settings, way_out]);
        self.news.take_if(|news| bar::notice(ui, news));
        bar::hints(ui, "Tab to move", &[(Command::PickFile, "to browse"), (way_out, purpose)]);
        match page::column(ui, "files", |ui| self.intake.ui(ui, &self.marking, self.work.is_some()))
        {
            Some(Asked::Change(change)) => self.change(ui.ctx(), change),
            Some(Asked::StartOver) => return Some(Command::NewClass),
            None => {}
        }
        command
    }

    fn sheets_ui(&mut self, ui: &mut Ui, graded: Arc<Graded>) -> Option<Command> {
        let roomy = ui.available_width() >= 800.0;
        let commands =
            [EXPORTS[0], EXPORTS[1], Command::ClassFiles, Command::Settings, Command::Menu];
        let place = if self.work.is_some() { "Reading the files…" } else { "The class" };
        let title = graded.class.grader.scenario().title();
        let mut command =
            bar::top(ui, title, place, &commands[if roomy { 0 } else { EXPORTS.len() }..]);
        let sheet = bar::sheets(ui, &SHEETS, self.sheet, Place::centred(ui, WIDTH).margins[0]);
        let turned = std::mem::replace(&mut self.sheet, sheet) != sheet;
        self.news.take_if(|news| turned || bar::notice(ui, news));
        let keys = [
            (Command::FirstVote, "to vote again"),
            (Command::ClassFiles, "to add files"),
            (Command::Reload, "to reload"),
        ];
        bar::hints(ui, "1–4 for the sheets · Arrows to scroll", &keys);

        let (Place { area, margins }, seminar) = (Place::centred(ui, WIDTH), &graded.seminar);
        let (mut tour, mut change) = (None, None);
        page::scrolling(ui, ("sheet", self.sheet), area, margins, |ui| {
            match self.sheet {
                0 => tour = seminar::overview(ui, &graded),
                1 => tour = seminar::scenes(ui, seminar, &self.hands),
                2 => seminar::reflections(ui, seminar),
                _ => change = self.register.ui(ui, &self.marking, &graded),
            }
            ui.add_space(20.0);
            if !roomy {
                let asked = button::row(ui, |ui| {
                    EXPORTS.map(|export| button::secondary(ui, export).then_some(export))
                });
                command = asked.into_iter().flatten().next().or(command);
            }
        });
        if Command::FirstVote.pressed(ui) && !seminar.scenes.is_empty() {
            tour = Some(if seminar.divided.is_empty() {
                Tour::all(seminar, 0)
            } else {
                Tour::divided(seminar, 0)
            });
        }
        if let Some(tour) = tour {
            self.vote = Some(Vote::open(ui.ctx(), graded, tour));
            // Closing the vote must not bring names on to the projector.
            (self.sheet, self.news) =
                (if self.sheet + 1 == SHEETS.len() { 0 } else { self.sheet }, None);
            ui.ctx().request_repaint();
        }
        if let Some(change) = change {
            self.change(ui.ctx(), change);
        }
        command.or_else(|| Command::Reload.pressed(ui).then_some(Command::Reload))
    }

    fn begin_export(&mut self, purpose: Purpose) {
        if let Some(graded) = &self.marking.graded {
            self.exporter.begin(purpose, &exports::suggestion(purpose, &self.marking.pile, graded));
            self.news = None;
        }
    }

    fn export_ui(&mut self, ctx: &Context) {
        let Some(graded) = &self.marking.graded else { return self.exporter = Exporter::default() };
        if let Some(path) =
            self.exporter.ui(ctx, |form| exports::maker(form, &self.marking.pile, graded.clone()))
        {
            self.news = Some(format!("Exported to {}.", path.display()));
            self.exported.push(path);
        }
    }

    fn agreed_to_leave(&mut self, ctx: &Context) -> Option<Command> {
        self.leaving?;
        let loss = "The hands that you counted will be lost. The hand-ins stay where they are.";
        let agreed = dialog::confirm(
            ctx,
            "Close this class?",
            loss,
            Command::LeaveClass,
            Command::KeepClass,
        )?;
        ctx.request_repaint();
        self.leaving.take().filter(|_| agreed)
    }

    fn leave(&mut self, command: Command) -> Option<Request> {
        let exported = std::mem::take(&mut self.exported);
        background::discard(std::mem::replace(self, Self { exported, ..Self::default() }).marking);
        (command == Command::Menu).then_some(Request::Menu)
    }
}
