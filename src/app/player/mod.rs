//! Playing a scenario. The game runs ahead to its next decision; the player reads up to it, a page at a time.

mod brief;
mod desk;
mod ending;
mod history;
pub mod standing;
mod story;
mod visit;

use egui::Ui;

pub use brief::Brief;

use super::Request;
use super::command::Command;
use super::script::Script;
use super::widgets::stage::Stage;
use super::widgets::{bar, page};
use crate::art::Mood;
use crate::host::sound::Cue;
use crate::office::Response;
use crate::play::{Entry, Game, GameOptions, Standing, Visit};
use standing::Figures;

pub struct Player {
    script: Script,
    game: Game,
    /// The entry of the journal that is on screen; never a roll.
    reading: usize,
    /// How many decisions have been made.
    decisions: usize,
    /// The figures before the last decision.
    before: Standing,
    in_history: bool,
    /// The desk, while the page is a visit.
    stage: Option<Stage>,
    /// The desk, while the last visitor walks away from it.
    leaving: Option<Stage>,
    /// Sounds that are waiting to be played.
    pub cues: Vec<Cue>,
}

impl Player {
    pub fn new(script: Script, options: GameOptions) -> Self {
        let game = Game::new(script.scenario.clone(), options);
        let mut player = Self {
            script,
            before: game.standing(),
            game,
            reading: 0,
            decisions: 0,
            in_history: false,
            stage: None,
            leaving: None,
            cues: Vec::new(),
        };
        player.turn_to(0);
        player.before = player.figures().before;
        player
    }

    /// Whether leaving now would lose decisions.
    pub fn is_under_way(&self) -> bool {
        self.decisions > 0 && !self.is_at_ending()
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let command = if self.in_history { self.history_ui(ui) } else { desk::ui(ui, self) };
        let command = command.or_else(|| Command::Restart.pressed(ui).then_some(Command::Restart))?;
        ui.ctx().request_repaint();
        match command {
            Command::Menu => return Some(Request::Menu),
            Command::Settings => return Some(Request::Settings),
            Command::Restart if !self.is_at_ending() => return Some(Request::Restart(self.script.clone())),
            Command::Restart | Command::PlayAgain => return Some(Request::Play(self.script.clone())),
            Command::History | Command::Back => self.in_history = !self.in_history,
            Command::Continue => self.turn_to(self.reading + 1),
            Command::Choose(index) if self.is_waited_on() => self.respond(visit::RESPONSES[index]),
            Command::Choose(index) => {
                self.before = self.game.standing();
                self.decisions += 1;
                self.game.pick(index);
                self.cues.push(Cue::Pencil);
                self.turn_to(self.reading + 1);
            }
            _ => {}
        }
        None
    }

    fn entry(&self) -> &Entry {
        &self.game.entries()[self.reading]
    }

    fn is_at_ending(&self) -> bool {
        matches!(self.entry(), Entry::Ending(_))
    }

    /// Whether the page is a colleague who wants an answer.
    fn is_waited_on(&self) -> bool {
        matches!(self.entry(), Entry::Visit(Visit { answer: None, .. }))
    }

    fn respond(&mut self, response: Response) {
        self.game.respond(response);
        if let Some(stage) = &mut self.stage {
            stage.react(if response == Response::Talk { Mood::Pleased } else { Mood::Snubbed });
        }
        self.cues.extend(self.verdict());
    }

    /// Moves to the first page at or after `index`. The journal always ends in one.
    fn turn_to(&mut self, index: usize) {
        let mut later = self.game.entries().iter().enumerate().skip(index);
        self.reading = later.find(|(_, entry)| !matches!(entry, Entry::Roll { .. })).map_or(self.reading, |(at, _)| at);
        self.leaving = self.stage.take().map(Stage::dismissed);
        let cue = match &self.game.entries()[self.reading] {
            Entry::Visit(visit) => {
                self.stage = Some(Stage::new(visit.colleague.person.id.clone(), visit.pose()));
                Some(Cue::Knock)
            }
            Entry::Ending(_) => Some(Cue::Stamp),
            Entry::Choice(_) | Entry::Event(_) => self.verdict(),
            Entry::Scene(_) | Entry::Roll { .. } => None,
        };
        self.cues.extend(cue);
    }

    /// The sound of this page's change: the gauge's, or else that of the scores together.
    fn verdict(&self) -> Option<Cue> {
        let Figures { before, after, .. } = self.figures();
        let worth = |standing: Standing| (standing.satisfaction, standing.scores.0.iter().sum::<i16>());
        (worth(after) != worth(before)).then(|| if worth(after) > worth(before) { Cue::Gain } else { Cue::Loss })
    }

    /// What the meters compare: this page's own change, or else all since the last decision.
    fn figures(&self) -> Figures<'_> {
        let (before, after) = match self.entry() {
            Entry::Choice(decision) => (decision.before, decision.after),
            Entry::Event(page) => (page.before, page.after),
            Entry::Visit(visit) => (visit.before, visit.answer.as_ref().map_or(visit.before, |answer| answer.after)),
            _ => (self.before, self.game.standing()),
        };
        Figures { client: &self.script.scenario.client.person.name, before, after, rumours: self.game.rumours() }
    }

    fn place(&self) -> String {
        match self.entry() {
            Entry::Scene(_) => format!("Decision {}", self.decisions + 1),
            Entry::Choice(_) => format!("Decision {}", self.decisions),
            Entry::Visit(_) => "At your desk".into(),
            Entry::Event(_) | Entry::Roll { .. } => "Meanwhile".into(),
            Entry::Ending(_) => "The ending".into(),
        }
    }

    fn history_ui(&self, ui: &mut Ui) -> Option<Command> {
        let scenario = self.game.scenario();
        let command = bar::top(ui, scenario.title(), &self.place(), &[Command::Settings, Command::Back]);
        bar::hints(ui, "Arrows to scroll", &[(Command::History, "to go back")]);
        let read = &self.game.entries()[..=self.reading];
        page::column(ui, "history", |ui| history::ui(ui, scenario, read));
        command.or(Command::History.pressed(ui).then_some(Command::History))
    }
}
