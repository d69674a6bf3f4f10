//! The debrief of a finished game: first its questions, and only then its answers.

mod chart;
mod decisions;
mod export;
mod questions;
mod result;
mod seminar;

use std::sync::Arc;

use egui::{Context, Ui};

use super::Request;
use super::background::BackgroundTask;
use super::command::{Command, ScreenCommand};
use super::sitting::Sitting;
use super::theme::{Palette, Type};
use super::widgets::page::{self, Place};
use super::widgets::{bar, button, text};
use crate::analysis::debrief::Debrief;
use export::Export;

/// The sheets of the answers, in the order of their keys.
const SHEETS: [&str; 3] = ["How it went", "Your decisions", "To discuss"];
const WIDTH: f32 = 940.0;

pub struct Debriefing {
    pub sitting: Sitting,
    step: Step,
    /// An index into [`SHEETS`].
    sheet: usize,
    export: Export,
}

enum Step {
    Asking { wants_focus: bool },
    Working(Option<BackgroundTask<Debrief>>),
    Failed(String),
    Ready(Arc<Debrief>),
}

impl Debriefing {
    /// Starts at the game's questions, unless all have an answer.
    pub fn new(ctx: &Context, sitting: Sitting) -> Self {
        let mut debriefing = Self {
            sitting,
            step: Step::Asking { wants_focus: true },
            sheet: 0,
            export: Export::default(),
        };
        if debriefing.sitting.game().unanswered() == 0 {
            debriefing.reveal(ctx);
        }
        debriefing
    }

    /// Goes on to the answers.
    fn reveal(&mut self, ctx: &Context) {
        if self.sitting.has_unsaved_words() {
            self.sitting.catch_up();
        }
        let game = self.sitting.game().clone();
        let work = move || {
            Debrief::of(&game).ok_or_else(|| "this game is not over; play it to an ending".into())
        };
        self.step = Step::Working(Some(BackgroundTask::start(ctx, work)));
    }

    pub fn is_working(&self) -> bool {
        matches!(self.step, Step::Working(_)) || self.export.is_working()
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        if let Step::Working(chore) = &mut self.step
            && let Some(result) = BackgroundTask::finish(chore)
        {
            self.step = result.map_or_else(Step::Failed, |debrief| Step::Ready(debrief.into()));
        }
        let commands = [Command::Export, Command::HandIn, Command::Settings, Command::Menu];
        let commands = &commands[usize::from(!matches!(self.step, Step::Ready(_)))..];
        let command = bar::top(ui, self.sitting.script().scenario.title(), "The debrief", commands);
        let (mut request, mut go_on) = (None, false);
        match &mut self.step {
            Step::Asking { wants_focus } => {
                go_on = questions::ui(ui, &mut self.sitting, std::mem::take(wants_focus))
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
                go_on = button::primary(ui, Command::Reload);
            }),
            Step::Ready(debrief) => {
                let debrief = debrief.clone();
                request = self.answers_ui(ui, &debrief);
            }
        }
        if go_on {
            self.reveal(ui.ctx());
        }
        if go_on || command.is_some() {
            ui.ctx().request_repaint();
        }
        match command {
            Some(Command::Export) => self.export.begin(self.sitting.game().scenario()),
            Some(Command::HandIn) => return Some(Request::HandIn(self.sitting.clone())),
            Some(Command::Settings) => return Some(Request::Settings),
            Some(_) => return Some(Request::Menu),
            None => {}
        }
        request
    }

    fn answers_ui(&mut self, ui: &mut Ui, debrief: &Arc<Debrief>) -> Option<Request> {
        self.sheet = bar::sheets(ui, &SHEETS, self.sheet, Place::centred(ui, WIDTH).margins[0]);
        self.export.ui(ui, debrief);
        let keys = [(Command::Export, "to export"), (Command::PlayAgain, "to play again")];
        bar::hints(ui, "1–3 for the sheets · Arrows to scroll", &keys);
        let (Place { area, margins }, sheet) = (Place::centred(ui, WIDTH), self.sheet);
        let (mut retry, mut again) = (None, false);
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
                again = button::primary(ui, Command::PlayAgain);
            } else if button::primary(ui, Command::NextSheet) {
                self.sheet += 1;
                ui.ctx().request_repaint();
            }
            ui.add_space(12.0);
        });
        if again || Command::PlayAgain.pressed(ui) {
            return Some(Request::Play(self.sitting.script().clone(), debrief.game.mode()));
        }
        retry.map(|moves| Request::Resume(self.sitting.tried_again(moves)))
    }
}
