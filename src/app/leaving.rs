//! The question that is asked before a screen is left with something to lose.

use egui::{Context, ViewportCommand};

use super::command::Command;
use super::script::Script;
use super::widgets::dialog;
use super::{App, Screen};
use crate::play::Mode;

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

    fn would_lose_play(&self) -> bool {
        match &self.screen {
            Screen::Play(player) => player.is_under_way(),
            Screen::Debrief(debriefing) => debriefing.has_unkept_answers(),
            _ => false,
        }
    }

    pub(super) fn ask_before_leaving(&mut self, ctx: &Context) {
        // A second click on the window's close button is an answer too.
        let asked = matches!(self.leaving, Some(Exit::Quit));
        if ctx.input(|input| input.viewport().close_requested()) && self.would_lose_play() && !asked {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leaving = Some(Exit::Quit);
        }
        let ask =
            |question, yes| dialog::confirm(ctx, question, "Your decisions so far will be lost.", yes, Command::Stay);
        let answer = match (&self.leaving, &self.screen) {
            (None, _) => None,
            (_, Screen::Workbench(_)) => self.ask_about_unsaved_work(ctx),
            (_, Screen::Debrief(_)) => {
                let loss = "What you wrote will be lost, unless you first export the debrief as a page.";
                dialog::confirm(ctx, "Leave this debrief?", loss, Command::LeaveDebrief, Command::StayHere)
            }
            (Some(Exit::Restart(..)), _) => ask("Restart this game?", Command::StartOver),
            _ => ask("Leave this game?", Command::Leave),
        };
        let Some(agreed) = answer else { return };
        match self.leaving.take().filter(|_| agreed) {
            Some(Exit::To(screen)) => self.enter(screen),
            Some(Exit::Restart(script, mode)) => self.enter(self.new_game(script, mode)),
            Some(Exit::Quit) => {
                self.enter(Screen::Menu);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
        ctx.request_repaint();
    }
}
