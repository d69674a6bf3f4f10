//! Nothing is lost on the way out of a screen: a game is saved, and anything else is asked about.

use egui::{Context, ViewportCommand};

use super::command::Command;
use super::script::Script;
use super::sitting::{News, Sitting};
use super::widgets::dialog;
use super::{App, Screen};
use crate::play::Mode;

/// The most seconds of typing that a crash can lose.
const TYPING: f64 = 1.0;

pub(super) enum Exit {
    To(Screen),
    Restart(Script, Mode),
    Quit,
}

impl App {
    pub(super) fn go(&mut self, screen: Screen) {
        if self.would_lose_play() || self.is_unsaved() {
            self.leaving = Some(Exit::To(screen));
        } else {
            self.enter(screen);
        }
    }

    pub(super) fn is_unsaved(&self) -> bool {
        matches!(&self.screen, Screen::Workbench(bench) if bench.is_unsaved())
    }

    /// It first tries to save.
    pub(super) fn would_lose_play(&mut self) -> bool {
        self.screen.sitting().is_some_and(|sitting| {
            sitting.catch_up();
            sitting.failure().is_some()
        })
    }

    /// Saves what is being typed, and passes on the news of any save.
    pub(super) fn keep_game(&mut self, ctx: &Context) {
        let Some(sitting) = self.screen.sitting() else { return };
        let now = ctx.input(|input| input.time);
        self.typing_since = sitting.has_unsaved_words().then_some(self.typing_since.unwrap_or(now));
        match self.typing_since.map(|since| since + TYPING - now) {
            Some(wait) if wait > 0.0 => ctx.request_repaint_after_secs(wait as f32),
            Some(_) => sitting.catch_up(),
            None => {}
        }
        let Some(news) = sitting.take_news() else { return };
        self.alert = if let News::Trouble(told) = news { Some(told) } else { None };
        ctx.request_repaint();
    }

    pub(super) fn ask_before_leaving(&mut self, ctx: &Context) {
        let failure = self.screen.sitting().and_then(|sitting| sitting.failure());
        let loss = failure
            .map(|reason| format!("{reason} If you leave now, what is not saved will be lost."));
        let answer = match (&self.leaving, &self.screen) {
            (None, _) => None,
            (_, Screen::Workbench(_)) => self.ask_about_unsaved_work(ctx),
            (Some(Exit::Restart(..)), _) => {
                let kept =
                    "What you have decided stays in your career. The new game is another attempt.";
                let detail = loss.as_deref().unwrap_or(kept);
                dialog::confirm(
                    ctx,
                    "Restart this game?",
                    detail,
                    Command::StartOver,
                    Command::Stay,
                )
            }
            _ => loss.map_or(Some(true), |loss| {
                dialog::confirm(ctx, "This game is not saved", &loss, Command::Leave, Command::Stay)
            }),
        };
        let Some(agreed) = answer else { return };
        match self.leaving.take().filter(|_| agreed) {
            Some(Exit::To(screen)) => self.enter(screen),
            Some(Exit::Restart(script, mode)) => self.enter(self.new_game(&script, mode)),
            Some(Exit::Quit) => {
                self.enter(Screen::Menu);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
        ctx.request_repaint();
    }
}

impl Screen {
    fn sitting(&mut self) -> Option<&mut Sitting> {
        match self {
            Self::Play(player) => Some(&mut player.sitting),
            Self::Debrief(debriefing) => Some(&mut debriefing.sitting),
            _ => None,
        }
    }
}
