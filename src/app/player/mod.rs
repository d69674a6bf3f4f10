//! Playing a scenario: draws the session's page, and sends it the player's actions.

mod brief;
mod command;
mod desk;
mod history;
mod mood;
mod scores;
mod story;
#[cfg(test)]
mod tests;
mod visit;

use std::cmp::Ordering;

use egui::Ui;

pub use brief::Brief;

use super::Request;
use super::command::ScreenCommand;
use super::saved_session::SavedSession;
use super::script::Script;
use super::widgets::exhibit::ExhibitTabs;
use super::widgets::stage::Stage;
use super::widgets::{bar, page};
use crate::art::Mood;
use crate::host::sound::Cue;
use crate::scenario::Response;
use crate::view::{Action, Body, PageView, Passage, Prompt, Refused};
use command::PlayCommand;

pub struct Player {
    pub saved: SavedSession,
    page: PageView,
    /// Counts the pages shown, so that none inherits the scroll of another.
    turns: u64,
    exhibits: ExhibitTabs,
    /// The history, while it is open.
    history: Option<Vec<Passage>>,
    /// The desk, while the page is a visit.
    stage: Option<Stage>,
    /// The desk, while the last visitor walks away from it.
    leaving: Option<Stage>,
    /// Sounds that are waiting to be played.
    pub cues: Vec<Cue>,
}

impl Player {
    pub fn new(saved: SavedSession) -> Self {
        let mut player = Self {
            page: saved.session().page(),
            saved,
            turns: 0,
            exhibits: ExhibitTabs::default(),
            history: None,
            stage: None,
            leaving: None,
            cues: Vec::new(),
        };
        player.begin_page();
        player
    }

    pub fn ui(&mut self, ui: &mut Ui) -> Option<Request> {
        let command = match &self.history {
            Some(history) => history_ui(ui, &self.page, history, self.saved.script()),
            None => desk::ui(ui, self),
        };
        let command = command.or_else(|| PlayCommand::Restart.given(ui))?;
        ui.ctx().request_repaint();
        self.run(command)
    }

    fn run(&mut self, command: PlayCommand) -> Option<Request> {
        match command {
            PlayCommand::Menu => return Some(Request::Menu),
            PlayCommand::Settings => return Some(Request::Settings),
            PlayCommand::Restart | PlayCommand::PlayAgain => {
                let script = self.saved.script().clone();
                let mode = self.saved.session().summary().mode;
                return Some(match self.page.prompt {
                    Prompt::Debrief => Request::Play(script, mode),
                    _ => Request::Restart(script, mode),
                });
            }
            PlayCommand::Debrief => return Some(Request::Debrief(self.saved.clone())),
            PlayCommand::HandIn => return Some(Request::HandIn(self.saved.clone())),
            PlayCommand::History => self.history = Some(self.saved.session().history()),
            PlayCommand::CloseHistory => self.history = None,
            PlayCommand::Read(index) => {
                let Body::Scene { exhibits, .. } = &self.page.passage.body else { return None };
                self.saved.act(Action::Read(exhibits.get(index)?.unread.clone()?)).ok()?;
                self.page = self.saved.session().page();
            }
            PlayCommand::Continue => self.turn(Action::Continue).ok()?,
            PlayCommand::GoBack => {
                if self.turn(Action::GoBack) == Err(Refused::GameOver) {
                    let earlier = self.saved.session().stepped_back().ok()?;
                    return Some(Request::Resume(self.saved.next_attempt(earlier)));
                }
            }
            PlayCommand::Choose(index) => match &self.page.passage.body {
                Body::Scene { choices, .. } => {
                    let id = choices.get(index)?.id.clone();
                    self.cues.push(Cue::Pencil);
                    self.turn(Action::Choose(id)).ok()?;
                }
                _ => self.respond(*visit::RESPONSES.get(index)?).ok()?,
            },
        }
        None
    }

    /// Takes an action that leads to another page.
    fn turn(&mut self, action: Action) -> Result<(), Refused> {
        self.saved.act(action)?;
        self.page = self.saved.session().page();
        self.begin_page();
        Ok(())
    }

    fn respond(&mut self, response: Response) -> Result<(), Refused> {
        self.saved.act(Action::Respond(response))?;
        self.page = self.saved.session().page();
        if let Some(stage) = &mut self.stage {
            stage.react(if response == Response::Talk { Mood::Pleased } else { Mood::Snubbed });
        }
        self.cues.extend(self.sound_of_change());
        Ok(())
    }

    fn begin_page(&mut self) {
        self.turns += 1;
        self.exhibits = ExhibitTabs::default();
        self.leaving = self.stage.take().map(Stage::dismissed);
        let cue = match &self.page.passage.body {
            Body::Visit(visit) => {
                self.stage = Some(Stage::new(visit));
                Some(Cue::Knock)
            }
            Body::Ending { .. } => Some(Cue::Stamp),
            Body::Outcome { .. } | Body::Event { .. } => self.sound_of_change(),
            Body::Scene { .. } => None,
        };
        self.cues.extend(cue);
    }

    fn sound_of_change(&self) -> Option<Cue> {
        match self.page.scores.trend() {
            Ordering::Greater => Some(Cue::Gain),
            Ordering::Less => Some(Cue::Loss),
            Ordering::Equal => None,
        }
    }
}

fn history_ui(
    ui: &mut Ui,
    page: &PageView,
    history: &[Passage],
    script: &Script,
) -> Option<PlayCommand> {
    let commands = [PlayCommand::Settings, PlayCommand::CloseHistory];
    let command = bar::top(ui, &page.scenario_title, &page.passage.place, &commands);
    bar::hints(ui, "Arrows to scroll", &[(PlayCommand::History, "to return")]);
    page::column(ui, "history", |ui| history::ui(ui, history, script));
    command.or(PlayCommand::History.pressed(ui).then_some(PlayCommand::CloseHistory))
}
