//! The window. Each screen draws itself and returns a [`Request`]; only [`App`] changes the screen.

mod chore;
mod command;
mod cover;
mod debrief;
mod faults;
mod form;
mod leaving;
mod menu;
mod motion;
mod picker;
mod pictures;
mod player;
mod preferences;
mod rules;
mod script;
mod sitting;
mod theme;
mod widgets;
mod window;
mod workbench;
mod writing;

use std::path::{Path, PathBuf};

use egui::{Context, Ui, ViewportCommand};

pub use window::{run, run_workbench};

use crate::host::files::{Found, find_scenario};
use crate::host::sound::Speaker;
use crate::host::{data, random_seed};
use crate::play::{Game, GameOptions, Mode};
use chore::Chore;
use command::Command;
use debrief::Debriefing;
use faults::Faults;
use form::{Form, Purpose};
use leaving::Exit;
use menu::Menu;
use picker::{Picker, Wanted};
use player::{Brief, Player};
use preferences::{Dialog, Preferences};
use rules::Rules;
use script::Script;
use sitting::Sitting;
use widgets::{bar, dialog};
use workbench::{Opened, Workbench};

/// The whole window.
pub struct App {
    ctx: Context,
    preferences: Preferences,
    speaker: Speaker,
    /// The options of every game. Without them, each has the office and a seed of its own.
    fixed: Option<GameOptions>,
    menu: Menu,
    screen: Screen,
    /// Counts screens, so that none inherits the focus or the scroll of the last.
    opened: u64,
    /// Where the user is going, once they agree to leave their game or their unsaved work.
    leaving: Option<Exit>,
    /// They have answered Save, and go once it has worked.
    saving_to_leave: bool,
    picker: Option<Picker>,
    form: Option<Form>,
    /// A file on its way to the workbench.
    opening: Option<Chore<Opened>>,
    /// Why the last request came to nothing.
    alert: Option<String>,
}

enum Screen {
    Menu,
    Brief(Brief),
    Play(Box<Player>),
    Debrief(Box<Debriefing>),
    Rules(Rules),
    Faults(Faults),
    Workbench(Box<Workbench>),
}

/// What the user asked of a screen that it can't do itself.
enum Request {
    Menu,
    Browse,
    Open(PathBuf),
    Edit(PathBuf),
    Form(Purpose),
    Brief(Script),
    /// A new game.
    Play(Script, Mode),
    Restart(Script, Mode),
    /// A game at any point of play.
    Resume(Sitting),
    /// Of a finished game.
    Debrief(Sitting),
    Rules,
    Settings,
    Help,
}

impl App {
    /// Styles `ctx` by the user's settings, and starts at the list of scenarios.
    pub fn new(ctx: &Context) -> Self {
        Self::start(ctx, data::folder().as_deref(), Speaker::new(), None)
    }

    /// A silent window that keeps its settings in `folder`, and plays every game with `options`.
    pub fn isolated(ctx: &Context, folder: &Path, options: GameOptions) -> Self {
        Self::start(ctx, Some(folder), Speaker::silent(), Some(options))
    }

    fn start(ctx: &Context, folder: Option<&Path>, speaker: Speaker, fixed: Option<GameOptions>) -> Self {
        theme::install_fonts(ctx);
        let (preferences, alert) = Preferences::load(ctx, folder);
        Self {
            ctx: ctx.clone(),
            preferences,
            speaker,
            fixed,
            menu: Menu::new(),
            screen: Screen::Menu,
            opened: 0,
            leaving: None,
            saving_to_leave: false,
            picker: None,
            form: None,
            opening: None,
            alert,
        }
    }

    /// Whether a picture is still being drawn.
    pub fn is_drawing(&self) -> bool {
        !pictures::are_ready(&self.ctx)
    }

    /// Opens a file, or a built-in scenario by its id.
    pub fn open(&mut self, path: &Path) {
        match find_scenario(path) {
            Ok(found) => self.show(found),
            Err(error) => self.alert = Some(widgets::text::sentence(&error.to_string())),
        }
    }

    fn show(&mut self, found: Found) {
        self.go(match crate::load(&found.bytes) {
            Ok(scenario) => {
                Screen::Brief(Brief::new(Script { scenario: scenario.into(), path: found.path.map(Into::into) }))
            }
            Err(report) => Screen::Faults(Faults::new(found.path.unwrap_or_else(|| found.name.into()), report)),
        });
    }

    fn grant(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Menu => self.go(Screen::Menu),
            Request::Open(path) => self.open(&path),
            Request::Brief(script) => self.go(Screen::Brief(Brief::new(script))),
            Request::Play(script, mode) => self.go(self.new_game(script, mode)),
            Request::Restart(script, mode) => self.leaving = Some(Exit::Restart(script, mode)),
            Request::Resume(sitting) => self.go(Screen::Play(Box::new(Player::resume(sitting)))),
            Request::Debrief(sitting) => self.go(Screen::Debrief(Box::new(Debriefing::new(ctx, sitting)))),
            Request::Rules => self.go(Screen::Rules(Rules::new(&self.menu.shelf.scenarios()))),
            Request::Settings => self.preferences.showing = Some(Dialog::Settings),
            Request::Help => self.preferences.showing = Some(Dialog::Explanation),
            Request::Browse if self.picker.is_some() => {}
            Request::Browse => self.picker = Some(picker::open(ctx, Wanted::Scenario)),
            Request::Edit(path) => self.edit(&path),
            Request::Form(purpose) => self.form = Some(Form::new(purpose)),
        }
        ctx.request_repaint();
    }

    fn new_game(&self, script: Script, mode: Mode) -> Screen {
        let mut options = self.fixed.clone().unwrap_or_else(|| GameOptions::seeded(random_seed()).with_office());
        options.mode = mode;
        let game = Game::new(script.scenario.clone(), options);
        Screen::Play(Box::new(Player::new(Sitting::new(script, game))))
    }

    fn play_cues(&mut self) {
        let Screen::Play(player) = &mut self.screen else { return };
        let heard = player.cues.drain(..).filter(|_| self.preferences.settings.sound);
        heard.for_each(|cue| self.speaker.play(cue));
    }

    fn enter(&mut self, screen: Screen) {
        if matches!(screen, Screen::Brief(_)) {
            pictures::forget_files(&self.ctx);
        }
        (self.screen, self.alert) = (screen, None);
        self.opened += 1;
    }

    /// Files that arrive from outside the window: dropped on it, or picked in the dialog.
    fn receive_files(&mut self, ctx: &Context) {
        match &ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files))[..] {
            [] => {}
            [file] => self.receive(file.path()),
            files => self.alert = Some(format!("{} files were dropped. Drop one scenario at a time.", files.len())),
        }
        match Chore::finish(&mut self.picker) {
            Some(Ok(Some(path))) => self.receive(&path),
            Some(_) => self.menu.suggest_typing(),
            None => {}
        }
        self.receive_manuscript(ctx);
    }

    /// A file that is dropped on the workbench is there to be edited.
    fn receive(&mut self, path: &Path) {
        self.form = None;
        if matches!(self.screen, Screen::Workbench(_)) { self.edit(path) } else { self.open(path) }
    }

    /// Draws one frame.
    pub fn frame(&mut self, ui: &mut Ui) {
        let ctx = ui.ctx().clone();
        pictures::collect(&ctx);
        self.receive_files(&ctx);
        if self.alert.as_deref().is_some_and(|alert| bar::alert(ui, alert)) {
            self.alert = None;
        }
        let screen = egui::UiBuilder::new().scope_id(egui::Id::unique(("screen", self.opened)));
        let request = ui.scope_builder(screen, |ui| match &mut self.screen {
            Screen::Menu => self.menu.ui(ui),
            Screen::Brief(brief) => brief.ui(ui),
            Screen::Play(player) => player.ui(ui),
            Screen::Debrief(debriefing) => debriefing.ui(ui),
            Screen::Rules(rules) => rules.ui(ui),
            Screen::Faults(faults) => faults.ui(ui),
            Screen::Workbench(bench) => bench.ui(ui),
        });
        let help = Command::Help.pressed(ui).then_some(Request::Help);
        // Before the request is granted, so that the key which raises the question can't also answer it.
        self.alert = self.preferences.ui(&ctx).or(self.alert.take());
        self.form_ui(&ctx);
        self.ask_before_leaving(&ctx);
        if let Some(request) = request.inner.or(help) {
            self.grant(&ctx, request);
        }
        self.play_cues();
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            dialog::drop_target(&ctx);
        }
    }
}

impl eframe::App for App {
    /// Runs for a minimised window too, which draws no frames and can still be closed.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        if self.is_unsaved() && ctx.input(|input| input.viewport().close_requested()) {
            for command in [ViewportCommand::CancelClose, ViewportCommand::Minimized(false), ViewportCommand::Focus] {
                ctx.send_viewport_cmd(command);
            }
            (self.leaving, self.form) = (Some(Exit::Quit), None);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.frame(ui);
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
