//! The window. Each screen draws itself and returns a [`Request`]; only [`App`] changes the screen.

mod command;
mod faults;
mod menu;
mod picker;
mod player;
mod theme;
mod widgets;
mod window;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::Poll;

use egui::{Context, Ui, ViewportCommand};

pub use window::run;

use crate::host::files::{Found, find_scenario};
use crate::scenario::Scenario;
use command::Command;
use faults::Faults;
use menu::Menu;
use picker::Picker;
use player::{Brief, Player};
use theme::Palette;
use widgets::{bar, dialog};

/// The whole window.
pub struct App {
    menu: Menu,
    screen: Screen,
    /// Counts screens, so that none inherits the focus or the scroll of the last.
    opened: u64,
    /// Where the user is going, once they agree to leave their game.
    leaving: Option<Exit>,
    picker: Option<Picker>,
    /// Why the last request came to nothing.
    alert: Option<String>,
}

enum Screen {
    Menu,
    Brief(Brief),
    Play(Box<Player>),
    Faults(Faults),
}

/// What the user asked of a screen that it can't do itself.
enum Request {
    Menu,
    Browse,
    Open(PathBuf),
    Brief(Arc<Scenario>),
    Play(Arc<Scenario>),
}

enum Exit {
    To(Screen),
    Quit,
}

impl App {
    /// Styles `ctx`, and starts at the list of scenarios.
    pub fn new(ctx: &Context) -> Self {
        theme::install_fonts(ctx);
        Palette::PAPER.apply(ctx);
        Self { menu: Menu::new(), screen: Screen::Menu, opened: 0, leaving: None, picker: None, alert: None }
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
            Ok(scenario) => Screen::Brief(Brief::new(scenario.into())),
            Err(report) => Screen::Faults(Faults::new(found.path.unwrap_or_else(|| found.name.into()), report)),
        });
    }

    fn grant(&mut self, ctx: &Context, request: Request) {
        match request {
            Request::Menu => self.go(Screen::Menu),
            Request::Open(path) => self.open(&path),
            Request::Brief(scenario) => self.go(Screen::Brief(Brief::new(scenario))),
            Request::Play(scenario) => self.go(Screen::Play(Box::new(Player::new(scenario)))),
            Request::Browse if self.picker.is_some() => {}
            Request::Browse => match Picker::open(ctx) {
                Ok(picker) => self.picker = Some(picker),
                Err(error) => {
                    self.alert = Some(format!("The file dialog can't open ({error}). Type the path instead."))
                }
            },
        }
        ctx.request_repaint();
    }

    fn go(&mut self, screen: Screen) {
        if self.is_mid_game() {
            self.leaving = Some(Exit::To(screen));
        } else {
            self.enter(screen);
        }
    }

    fn enter(&mut self, screen: Screen) {
        (self.screen, self.alert) = (screen, None);
        self.opened += 1;
    }

    fn is_mid_game(&self) -> bool {
        matches!(&self.screen, Screen::Play(player) if player.is_under_way())
    }

    /// Files that arrive from outside the window: dropped on it, or picked in the dialog.
    fn receive_files(&mut self, ctx: &Context) {
        match &ctx.input_mut(|input| std::mem::take(&mut input.raw.dropped_files))[..] {
            [] => {}
            [file] => self.open(file.path()),
            files => self.alert = Some(format!("{} files were dropped. Drop one scenario at a time.", files.len())),
        }
        if let Some(Poll::Ready(path)) = self.picker.as_ref().map(Picker::poll) {
            self.picker = None;
            match path {
                Some(path) => self.open(&path),
                None => self.menu.suggest_typing(),
            }
        }
    }

    fn ask_before_leaving(&mut self, ctx: &Context) {
        // A second click on the window's close button is an answer too.
        let asked = matches!(self.leaving, Some(Exit::Quit));
        if ctx.input(|input| input.viewport().close_requested()) && self.is_mid_game() && !asked {
            ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            self.leaving = Some(Exit::Quit);
        }
        if self.leaving.is_none() {
            return;
        }
        let warning = "Your decisions so far will be lost.";
        let Some(agreed) = dialog::confirm(ctx, "Leave this game?", warning, Command::Leave, Command::Stay) else {
            return;
        };
        match self.leaving.take().filter(|_| agreed) {
            Some(Exit::To(screen)) => self.enter(screen),
            Some(Exit::Quit) => {
                self.enter(Screen::Menu);
                ctx.send_viewport_cmd(ViewportCommand::Close);
            }
            None => {}
        }
        ctx.request_repaint();
    }
}

impl eframe::App for App {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.receive_files(&ctx);
        if self.alert.as_deref().is_some_and(|alert| bar::alert(ui, alert)) {
            self.alert = None;
        }
        let screen = egui::UiBuilder::new().scope_id(egui::Id::unique(("screen", self.opened)));
        let request = ui.scope_builder(screen, |ui| match &mut self.screen {
            Screen::Menu => self.menu.ui(ui),
            Screen::Brief(brief) => brief.ui(ui),
            Screen::Play(player) => player.ui(ui),
            Screen::Faults(faults) => faults.ui(ui),
        });
        // Before the request is granted, so that the key which raises the question can't also answer it.
        self.ask_before_leaving(&ctx);
        if let Some(request) = request.inner {
            self.grant(&ctx, request);
        }
        if ctx.input(|input| !input.raw.hovered_files.is_empty()) {
            dialog::drop_target(&ctx);
        }
    }

    fn clear_color(&self, visuals: &egui::Visuals) -> [f32; 4] {
        visuals.panel_fill.to_normalized_gamma_f32()
    }
}
