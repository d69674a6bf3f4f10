//! Playing a scenario. The game runs ahead to its next decision; the player reads up to it, a page at a time.

mod brief;
mod desk;
mod history;
mod sealed;
pub mod standing;
mod story;
#[cfg(test)]
mod tests;
mod visit;

use egui::Ui;

pub use brief::Brief;

use super::Request;
use super::command::{Command, ScreenCommand};
use super::sitting::{Act, Sitting};
use super::widgets::exhibit::Folder;
use super::widgets::stage::Stage;
use super::widgets::{bar, page};
use crate::art::Mood;
use crate::host::sound::Cue;
use crate::office::Response;
use crate::play::{Entry, Game, Mode, Standing, Visit};
use crate::scenario::{Scenario, Scores};
use standing::Figures;

pub struct Player {
    pub sitting: Sitting,
    /// The entry of the journal that is on screen; always a page.
    reading: usize,
    /// Counts the pages shown, so that none inherits the scroll of another.
    turns: u64,
    folder: Folder,
    in_history: bool,
    /// The desk, while the page is a visit.
    stage: Option<Stage>,
    /// The desk, while the last visitor walks away from it.
    leaving: Option<Stage>,
    /// Sounds that are waiting to be played.
    pub cues: Vec<Cue>,
}

impl Player {
    /// At the first page of a new game.
    pub fn new(sitting: Sitting) -> Self {
        Self::at(sitting, 0)
    }

    /// At the page where a game waits: a scene, a visit or its ending.
    pub fn resume(sitting: Sitting) -> Self {
        let last = sitting.game().entries().len() - 1;
        Self::at(sitting, last)
    }

    /// At the last thing that the player did, since what came of it may not have been read.
    pub fn recall(sitting: Sitting) -> Self {
        let did = |entry: &Entry| {
            matches!(entry, Entry::Choice(_) | Entry::Visit(Visit { answer: Some(_), .. }))
        };
        let page = sitting.game().entries().iter().rposition(did).unwrap_or(0);
        Self::at(sitting, page)
    }

    fn at(sitting: Sitting, page: usize) -> Self {
        let (folder, cues) = (Folder::default(), Vec::new());
        let mut player = Self {
            sitting,
            reading: page,
            turns: 0,
            folder,
            in_history: false,
            stage: None,
            leaving: None,
            cues,
        };
        player.turn_to(page);
        player
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let command = if self.in_history { self.history_ui(ui) } else { desk::ui(ui, self) };
        let command =
            command.or_else(|| Command::Restart.pressed(ui).then_some(Command::Restart))?;
        ui.ctx().request_repaint();
        self.obey(command)
    }

    fn obey(&mut self, command: Command) -> Option<Request> {
        let (script, mode) = (self.sitting.script().clone(), self.game().mode());
        match command {
            Command::Menu => return Some(Request::Menu),
            Command::Settings => return Some(Request::Settings),
            Command::Restart if !self.is_at_ending() => {
                return Some(Request::Restart(script, mode));
            }
            Command::Restart | Command::PlayAgain => return Some(Request::Play(script, mode)),
            Command::Debrief => return Some(Request::Debrief(self.sitting.clone())),
            Command::HandIn => return Some(Request::HandIn(self.sitting.clone())),
            Command::History | Command::Back => self.in_history = !self.in_history,
            Command::Continue => self.turn_to(self.reading + 1),
            // Going back from an ending leaves its game behind.
            Command::GoBack if self.game().ending().is_some() => {
                return Some(Request::Resume(self.sitting.stepped_back()?));
            }
            Command::GoBack => {
                self.sitting.act(Act::GoBack);
                self.turn_to(self.game().entries().len() - 1);
            }
            Command::Choose(index) if self.is_waited_on() => self.respond(visit::RESPONSES[index]),
            Command::Choose(index) => {
                self.sitting.act(Act::Choose(index));
                self.cues.push(Cue::Pencil);
                self.turn_to(self.reading + 1);
            }
            _ => {}
        }
        None
    }

    fn game(&self) -> &Game {
        self.sitting.game()
    }

    /// The journal up to the page on screen.
    fn read(&self) -> &[Entry] {
        &self.game().entries()[..=self.reading]
    }

    fn entry(&self) -> &Entry {
        &self.game().entries()[self.reading]
    }

    fn decisions(&self) -> usize {
        self.read().iter().filter(|entry| matches!(entry, Entry::Choice(_))).count()
    }

    fn can_go_back(&self) -> bool {
        self.game().mode() == Mode::Practice && self.decisions() > 0
    }

    /// Whether the scores and their changes are kept from the player. It goes by the page, as the game runs ahead.
    fn is_sealed(&self) -> bool {
        self.game().mode() == Mode::Assessed && !self.is_at_ending()
    }

    fn is_at_ending(&self) -> bool {
        matches!(self.entry(), Entry::Ending(_))
    }

    /// Whether the page is a colleague who wants an answer.
    fn is_waited_on(&self) -> bool {
        matches!(self.entry(), Entry::Visit(Visit { answer: None, .. }))
    }

    fn respond(&mut self, response: Response) {
        self.sitting.act(Act::Respond(response));
        if let Some(stage) = &mut self.stage {
            stage.react(if response == Response::Talk { Mood::Pleased } else { Mood::Snubbed });
        }
        self.cues.extend(self.verdict());
    }

    /// Moves to the first page at or after `index`. The journal always ends in one.
    fn turn_to(&mut self, index: usize) {
        let game = self.sitting.game();
        let mut later = game.entries().iter().enumerate().skip(index);
        let next =
            later.find(|(_, entry)| is_page(game.scenario(), entry, game.mode() == Mode::Assessed));
        self.reading = next.map_or(self.reading, |(at, _)| at);
        (self.turns, self.folder) = (self.turns + 1, Folder::default());
        self.leaving = self.stage.take().map(Stage::dismissed);
        let cue = match &game.entries()[self.reading] {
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
        let Figures { before, after, sealed: false, .. } = self.figures() else { return None };
        let worth =
            |standing: Standing| (standing.satisfaction, standing.scores.0.iter().sum::<i16>());
        (worth(after) != worth(before))
            .then(|| if worth(after) > worth(before) { Cue::Gain } else { Cue::Loss })
    }

    /// What the meters compare: this page's own change, or else all since the last decision.
    fn figures(&self) -> Figures<'_> {
        let (game, scenario) = (self.game(), self.game().scenario());
        let (before, after) = standing::moved_by(self.entry()).unwrap_or_else(|| {
            let last = self
                .read()
                .iter()
                .rfind(|entry| matches!(entry, Entry::Choice(_)))
                .and_then(standing::moved_by);
            (
                last.map_or(Standing::of(scenario, Scores::START), |(before, _)| before),
                game.standing(),
            )
        });
        Figures { scenario, sealed: self.is_sealed(), before, after, rumours: game.rumours() }
    }

    fn place(&self) -> String {
        match self.entry() {
            Entry::Scene(_) => format!("Decision {}", self.decisions() + 1),
            Entry::Choice(_) => format!("Decision {}", self.decisions()),
            Entry::Visit(_) => "At your desk".into(),
            Entry::Event(_) | Entry::Roll { .. } => "Meanwhile".into(),
            Entry::Ending(_) => "The ending".into(),
        }
    }

    fn history_ui(&self, ui: &mut Ui) -> Option<Command> {
        let scenario = self.game().scenario();
        let command =
            bar::top(ui, scenario.title(), &self.place(), &[Command::Settings, Command::Back]);
        bar::hints(ui, "Arrows to scroll", &[(Command::History, "to return")]);
        page::column(ui, "history", |ui| history::ui(ui, scenario, self.read(), self.is_sealed()));
        command.or(Command::History.pressed(ui).then_some(Command::History))
    }
}

/// An event without words has only its changes to show, so it is no page while they are sealed.
fn is_page(scenario: &Scenario, entry: &Entry, sealed: bool) -> bool {
    match entry {
        Entry::Roll { .. } => false,
        Entry::Event(page) => {
            !sealed || !page.lines.is_empty() || scenario.node(page.node).title().is_some()
        }
        _ => true,
    }
}
