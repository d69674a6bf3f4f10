//! Playing a scenario. The game runs ahead to its next decision; the player reads up to it, a page at a time.

mod brief;
mod ending;
mod history;
mod standing;
mod story;

use std::sync::Arc;

use egui::{Rect, Ui, UiBuilder, pos2};

pub use brief::Brief;

use super::Request;
use super::command::Command;
use super::widgets::{bar, page};
use crate::host::random_seed;
use crate::play::{Entry, Game, GameOptions, Standing};
use crate::scenario::Scenario;

/// The widest that the story and the meters grow together.
const DESK: f32 = 1280.0;

pub struct Player {
    game: Game,
    /// The entry of the journal that is on screen; never a roll.
    reading: usize,
    /// How many decisions have been made.
    decisions: usize,
    /// The figures before the last decision.
    before: Standing,
    in_history: bool,
}

impl Player {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        let game = Game::new(scenario, GameOptions::seeded(random_seed()));
        let mut player = Self { before: game.standing(), game, reading: 0, decisions: 0, in_history: false };
        player.turn_to(0);
        player.before = player.figures().0;
        player
    }

    /// Whether leaving now would lose decisions.
    pub fn is_under_way(&self) -> bool {
        self.decisions > 0 && !matches!(self.entry(), Entry::Ending(_))
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let command = if self.in_history { self.history_ui(ui) } else { self.desk_ui(ui) }?;
        ui.ctx().request_repaint();
        match command {
            Command::Menu => return Some(Request::Menu),
            Command::PlayAgain => return Some(Request::Play(self.game.scenario().clone())),
            Command::History | Command::Back => self.in_history = !self.in_history,
            Command::Continue => self.turn_to(self.reading + 1),
            Command::Choose(index) => {
                self.before = self.game.standing();
                self.decisions += 1;
                self.game.pick(index);
                self.turn_to(self.reading + 1);
            }
            _ => {}
        }
        None
    }

    fn entry(&self) -> &Entry {
        &self.game.entries()[self.reading]
    }

    /// Moves to the first page at or after `index`. The journal always ends in one.
    fn turn_to(&mut self, index: usize) {
        let mut later = self.game.entries().iter().enumerate().skip(index);
        self.reading = later.find(|(_, entry)| !matches!(entry, Entry::Roll { .. })).map_or(self.reading, |(at, _)| at);
    }

    /// What the meters compare: this page's own change, or else all since the last decision.
    fn figures(&self) -> (Standing, Standing) {
        match self.entry() {
            Entry::Choice(decision) => (decision.before, decision.after),
            Entry::Event(page) => (page.before, page.after),
            _ => (self.before, self.game.standing()),
        }
    }

    fn place(&self) -> String {
        match self.entry() {
            Entry::Scene(_) => format!("Decision {}", self.decisions + 1),
            Entry::Choice(_) => format!("Decision {}", self.decisions),
            Entry::Event(_) | Entry::Roll { .. } => "Meanwhile".into(),
            Entry::Ending(_) => "The ending".into(),
        }
    }

    fn history_ui(&self, ui: &mut Ui) -> Option<Command> {
        let scenario = self.game.scenario();
        let command = bar::top(ui, scenario.title(), &self.place(), &[Command::Back]);
        bar::hints(ui, "Arrows to scroll", &[(Command::History, "to go back")]);
        let read = &self.game.entries()[..=self.reading];
        page::column(ui, "history", |ui| history::ui(ui, scenario, read));
        command.or(Command::History.pressed(ui).then_some(Command::History))
    }

    /// The story, with the meters beside it, or below it in a small window.
    fn desk_ui(&self, ui: &mut Ui) -> Option<Command> {
        let scenario = self.game.scenario();
        let command = bar::top(ui, scenario.title(), &self.place(), &[Command::History, Command::Menu]);
        let history = (Command::History, "for history");
        match self.entry() {
            Entry::Scene(_) => bar::hints(ui, "1–3 to choose", &[history]),
            Entry::Ending(_) => bar::hints(ui, "Arrows to scroll", &[(Command::PlayAgain, "to play again"), history]),
            _ => bar::hints(ui, "", &[(Command::Continue, "to continue"), history]),
        }

        let area = ui.available_rect_before_wrap();
        let (before, after) = self.figures();
        let height = area.height() - page::HEAD - page::FOOT;
        let width = (area.width() * 0.25).clamp(260.0, 316.0);
        if area.width() < 820.0 || height < standing::least_height(ui, scenario, width) {
            let chosen = page::column(ui, self.reading, |ui| {
                let chosen = self.page_ui(ui);
                ui.add_space(20.0);
                standing::ui(ui, scenario, before, after, 0.0);
                chosen
            });
            return chosen.or(command);
        }
        let gutter = page::gutter(ui);
        let side = ((area.width() - DESK) / 2.0).max(0.0) + gutter;
        let panel =
            Rect::from_min_size(pos2(area.right() - side - width, area.top() + page::HEAD), (width, height).into());
        let story = area.with_max_x(panel.left() - 6.0);
        let chosen = page::scrolling(ui, self.reading, story, [side, gutter - 6.0], |ui| self.page_ui(ui));
        standing::ui(&mut ui.new_child(UiBuilder::new().max_rect(panel)), scenario, before, after, height);
        chosen.or(command)
    }

    fn page_ui(&self, ui: &mut Ui) -> Option<Command> {
        let scenario = self.game.scenario();
        match self.entry() {
            Entry::Scene(page) => story::scene(ui, &self.game, page, &self.place()),
            Entry::Choice(decision) => story::outcome(ui, scenario, decision, &self.place()),
            Entry::Event(page) => story::event(ui, scenario, page, &self.place()),
            Entry::Ending(page) => ending::ui(ui, &self.game, page, &self.place()),
            Entry::Roll { .. } => None,
        }
    }
}
