//! The dialog that says how each colleague regards the player.

use egui::Context;

use super::command::PlayCommand;
use crate::app::command::{DONE, ScreenCommand};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{colleagues, dialog, text};
use crate::view::ColleagueView;

/// True when it is closed.
pub fn ui(ctx: &Context, office: &[ColleagueView]) -> bool {
    let closed = dialog::card(ctx, "office", 440.0, |ui| {
        text::heading(ui, Type::Title, "How the office sees you");
        for colleague in office {
            ui.add_space(8.0);
            colleagues::standing(ui, colleague);
        }
        ui.add_space(14.0);
        let note = "Someone whom you help may come back to repay it. Someone whom you keep \
                    ignoring stops bringing advice.";
        text::paragraph(ui, Type::Small, Palette::of(ctx).soft_ink, note);
        ui.add_space(14.0);
        dialog::default_button(ui, DONE) || PlayCommand::Office.pressed(ui)
    });
    closed.unwrap_or(true)
}
