//! The debrief of a finished game: first its questions, and only then its answers.

mod chart;
mod command;
mod decisions;
mod export;
mod next;
mod questions;
mod result;
mod seminar;
mod terms;

use std::sync::Arc;

use egui::{Context, Ui};

use super::Request;
use super::background::BackgroundTask;
use super::career::CareerScreen;
use super::command::ScreenCommand;
use super::saved_session::SavedSession;
use super::theme::{Palette, Type};
use super::widgets::page::{self, Place};
use super::widgets::{bar, button, text};
use crate::view::{DebriefView, GameSummary};
use command::{BarCommand, SheetCommand};
use export::Export;
use next::Onward;

/// The sheets of the answers, in the order of their keys.
const SHEETS: [&str; 3] = ["How it went", "Your decisions", "To discuss"];
const WIDTH: f32 = 940.0;

pub struct Debriefing {
    pub saved: SavedSession,
    summary: GameSummary,
    step: Step,
    /// An index into [`SHEETS`].
    sheet: usize,
    export: Export,
}

enum Step {
    Asking { wants_focus: bool },
    Working(Option<BackgroundTask<DebriefView>>),
    Failed(String),
    Ready(Arc<DebriefView>),
}

impl Debriefing {
    /// Starts at the game's questions, unless all have an answer.
    pub fn new(ctx: &Context, saved: SavedSession) -> Self {
        let mut debriefing = Self {
            summary: saved.session().summary(),
            saved,
            step: Step::Asking { wants_focus: true },
            sheet: 0,
            export: Export::default(),
        };
        if debriefing.summary.unanswered == 0 {
            debriefing.reveal(ctx);
        }
        debriefing
    }

    /// Goes on to the answers.
    fn reveal(&mut self, ctx: &Context) {
        if self.saved.has_unsaved_words() {
            self.saved.save_if_needed();
        }
        let session = self.saved.session().clone();
        let work = move || {
            session.debrief().ok_or_else(|| "this game is not over; play it to an ending".into())
        };
        self.step = Step::Working(Some(BackgroundTask::start(ctx, work)));
    }

    pub fn is_working(&self) -> bool {
        matches!(self.step, Step::Working(_)) || self.export.is_working()
    }

    pub fn ui(&mut self, ui: &mut Ui, career: &CareerScreen) -> Option<Request> {
        if let Step::Working(task) = &mut self.step
            && let Some(result) = BackgroundTask::finish(task)
        {
            self.step = result.map_or_else(Step::Failed, |debrief| Step::Ready(debrief.into()));
        }
        let commands =
            [BarCommand::Export, BarCommand::HandIn, BarCommand::Settings, BarCommand::Menu];
        let commands = &commands[usize::from(!matches!(self.step, Step::Ready(_)))..];
        let command =
            bar::top(ui, &self.saved.title(&self.summary.scenario_title), "The debrief", commands);
        let (mut request, mut go_on) = (None, false);
        match &mut self.step {
            Step::Asking { wants_focus } => {
                go_on = questions::ui(ui, &mut self.saved, std::mem::take(wants_focus))
            }
            Step::Working(_) => drop(page::column(ui, "working", |ui| {
                text::paragraph(
                    ui,
                    Type::Aside,
                    Palette::of(ui.ctx()).soft_ink,
                    "Going over your game…",
                )
            })),
            Step::Failed(reason) => page::column(ui, "failed", |ui| {
                text::heading(ui, Type::Title, "There is no debrief yet");
                text::paragraph(
                    ui,
                    Type::Story,
                    Palette::of(ui.ctx()).loss,
                    &text::sentence(reason),
                );
                ui.add_space(16.0);
                go_on = button::primary(ui, SheetCommand::Reload);
            }),
            Step::Ready(debrief) => {
                let debrief = debrief.clone();
                request = self.answers_ui(ui, &debrief, career);
            }
        }
        if go_on {
            self.reveal(ui.ctx());
        }
        if go_on || command.is_some() {
            ui.ctx().request_repaint();
        }
        match command {
            Some(BarCommand::Export) => self.export.begin(&self.summary.scenario_id),
            Some(BarCommand::HandIn) => return Some(Request::HandIn(self.saved.clone())),
            Some(BarCommand::Settings) => return Some(Request::Settings),
            Some(BarCommand::Menu) => return Some(Request::Menu),
            None => {}
        }
        request
    }

    fn answers_ui(
        &mut self,
        ui: &mut Ui,
        debrief: &Arc<DebriefView>,
        career: &CareerScreen,
    ) -> Option<Request> {
        self.sheet = bar::sheets(ui, &SHEETS, self.sheet, Place::centred(ui, WIDTH).margins[0]);
        self.export.ui(ui, debrief);
        let keys = [
            (BarCommand::Export.row(), "to export"),
            (SheetCommand::PlayAgain.row(), "to play again"),
        ];
        bar::hints(ui, "1–3 for the sheets · Arrows to scroll", &keys);
        let (Place { area, margins }, sheet) = (Place::centred(ui, WIDTH), self.sheet);
        let (mut retry, mut onward) = (None, None);
        page::scrolling(ui, ("sheet", sheet), area, margins, |ui| {
            match sheet {
                0 => result::ui(ui, debrief),
                1 => retry = decisions::ui(ui, debrief),
                _ if seminar::ui(ui, debrief) => {
                    self.step = Step::Asking { wants_focus: true };
                    ui.ctx().request_repaint();
                }
                _ => {}
            }
            ui.add_space(24.0);
            if sheet + 1 == SHEETS.len() {
                onward = next::ui(ui, career.suggestion(&self.summary.scenario_id));
            } else if button::primary(ui, SheetCommand::NextSheet) {
                self.sheet += 1;
                ui.ctx().request_repaint();
            }
            ui.add_space(12.0);
        });
        if let Some(Onward::Next(script)) = onward {
            return Some(Request::Brief(script));
        }
        if onward.is_some() || SheetCommand::PlayAgain.pressed(ui) {
            return Some(Request::Play(self.saved.script().clone(), self.summary.way));
        }
        let earlier = self.saved.session().tried_again(retry?).ok()?;
        Some(Request::Resume(self.saved.next_attempt(earlier)))
    }
}
