//! The settings at work: applied to the window, changed in a dialog, and remembered.

use std::path::Path;

use egui::gui_zoom::kb_shortcuts::{ZOOM_IN, ZOOM_IN_SECONDARY, ZOOM_OUT, ZOOM_RESET};
use egui::{Context, Key, Modifiers, Ui};

use super::command::{DONE, HELP, Row};
use super::motion;
use super::theme::{Palette, Type};
use super::widgets::{button, dialog, switch, text};
use crate::host::settings::{Settings, SettingsFile};

const GOT_IT: Row = ("Got it", Modifiers::NONE, Some(Key::Escape));
const TEXT_SIZES: [u16; 5] = [100, 125, 150, 175, 200];

const EXPLANATION: [(&str, &str); 4] = [
    (
        "Decide",
        "Each scene offers three choices, which move your seven scores. Press D to read its papers, and then 1, 2 or 3.",
    ),
    (
        "Read the client",
        "They want some scores more than others, and won't say which. Practice shows you the meters; assessed play, only their mood.",
    ),
    (
        "Read the room",
        "Colleagues bring advice, pleas and gossip. Their pose tells you which. Talk, or keep working.",
    ),
    (
        "Look back",
        "A happy client isn't everything. The debrief asks what you think, then shows what each decision did, and lets you try again.",
    ),
];

pub struct Preferences {
    pub settings: Settings,
    /// The settings that the window has now.
    applied: Settings,
    /// The settings as this window last read or saved them.
    stored: Settings,
    file: SettingsFile,
    pub showing: Option<Dialog>,
    /// Why the last change won't be remembered.
    unsaved: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Settings,
    Explanation,
}

impl Preferences {
    /// Applies the stored settings, or else the defaults, with the reason why.
    pub fn load(ctx: &Context, folder: Option<&Path>) -> (Self, Option<String>) {
        let file = SettingsFile::in_folder(folder);
        let (settings, trouble) = match file.load() {
            Ok(settings) => (settings, None),
            Err(error) => (Settings::default(), Some(text::sentence(&format!("{error:#}")))),
        };
        // The zoom keys change the setting instead.
        ctx.options_mut(|options| options.zoom_with_keyboard = false);
        apply(ctx, &settings);
        let showing = (!settings.explained).then_some(Dialog::Explanation);
        (
            Self {
                applied: settings.clone(),
                stored: settings.clone(),
                settings,
                file,
                showing,
                unsaved: None,
            },
            trouble,
        )
    }

    /// Shows the open dialog, if there is one. Returns why a change couldn't be saved, unless the dialog says so.
    pub fn ui(&mut self, ctx: &Context) -> Option<String> {
        self.zoom_by_keys(ctx);
        let shown = self.showing;
        self.showing = match shown {
            Some(Dialog::Settings) => {
                dialog::card(ctx, "settings", 380.0, |ui| self.settings_ui(ui)).flatten()
            }
            Some(Dialog::Explanation) => {
                dialog::card(ctx, "explanation", 560.0, explanation_ui).flatten()
            }
            None => None,
        };
        if self.showing != shown {
            self.settings.explained |= shown == Some(Dialog::Explanation);
            ctx.request_repaint();
        }
        if self.settings != self.applied {
            self.applied = self.settings.clone();
            apply(ctx, &self.settings);
            let saved = self
                .file
                .save(&self.stored, &self.settings)
                .map(|()| self.stored = self.settings.clone());
            self.unsaved = saved.err().map(|error| text::sentence(&format!("{error:#}")));
            ctx.request_repaint();
        }
        self.unsaved.take_if(|_| self.showing.is_none())
    }

    fn zoom_by_keys(&mut self, ctx: &Context) {
        let pressed = |keys| ctx.input_mut(|input| input.consume_shortcut(&keys));
        let size = &mut self.settings.text_size;
        if pressed(ZOOM_IN) || pressed(ZOOM_IN_SECONDARY) {
            *size = (*size + 25).min(200);
        } else if pressed(ZOOM_OUT) {
            *size = (*size - 25).max(100);
        } else if pressed(ZOOM_RESET) {
            *size = 100;
        }
    }

    /// Returns the dialog to show next.
    fn settings_ui(&mut self, ui: &mut Ui) -> Option<Dialog> {
        let palette = Palette::of(ui.ctx());
        let settings = &mut self.settings;
        text::heading(ui, Type::Title, "Settings");
        text::paragraph(ui, Type::Choice, palette.ink, "Text size");
        ui.add_space(8.0);
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            let width = ((ui.available_width() - 24.0) / 5.0).floor();
            for size in TEXT_SIZES {
                if switch::option(
                    ui,
                    "Text size",
                    &format!("{size}%"),
                    settings.text_size == size,
                    width,
                ) {
                    settings.text_size = size;
                }
            }
        });
        ui.add_space(8.0);
        switch::switch(ui, "Dark blueprint", &mut settings.dark);
        switch::switch(ui, "Reduced motion", &mut settings.reduced_motion);
        switch::switch(ui, "Sound", &mut settings.sound);
        ui.scope(|ui| {
            self.unsaved
                .as_ref()
                .map(|reason| text::paragraph(ui, Type::Small, palette.loss, reason))
        });
        ui.add_space(12.0);
        button::row(ui, |ui| {
            match (dialog::default_button(ui, DONE), button::secondary(ui, HELP)) {
                (true, _) => None,
                (_, true) => Some(Dialog::Explanation),
                _ => Some(Dialog::Settings),
            }
        })
    }
}

fn explanation_ui(ui: &mut Ui) -> Option<Dialog> {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Title, "You are the project architect");
    for (topic, words) in EXPLANATION {
        ui.add_space(8.0);
        text::paragraph(ui, Type::Eyebrow, palette.accent, topic);
        ui.add_space(2.0);
        text::paragraph(ui, Type::Document, palette.ink, words);
        ui.add_space(4.0);
    }
    ui.add_space(12.0);
    (!dialog::default_button(ui, GOT_IT)).then_some(Dialog::Explanation)
}

fn apply(ctx: &Context, settings: &Settings) {
    if settings.dark { Palette::BLUEPRINT } else { Palette::PAPER }.apply(ctx);
    motion::set_reduced(ctx, settings.reduced_motion);
    ctx.set_zoom_factor(f32::from(settings.text_size) / 100.0);
}
