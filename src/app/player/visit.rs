//! A colleague at the desk: what they say, and what comes of the player's response.

use egui::Ui;

use super::command::PlayCommand;
use super::story;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{speech, text};
use crate::office::Response;
use crate::view::VisitView;

/// In the order of their keys.
pub const RESPONSES: [Response; 2] = [Response::Talk, Response::Ignore];

/// What the picture shows.
pub fn description(visit: &VisitView) -> String {
    format!("{} {}", visit.visitor.name, visit.gesture)
}

pub fn ui(ui: &mut Ui, visit: &VisitView) {
    let Some(reply) = &visit.reply else {
        text::heading(ui, Type::Title, &description(visit));
        text::paragraph(ui, Type::Hearsay, Palette::of(ui.ctx()).soft_ink, &visit.temperament);
        ui.add_space(12.0);
        return opening(ui, visit);
    };
    if reply.talked {
        text::heading(ui, Type::Title, &format!("You talk with {}", visit.visitor.name));
    } else {
        text::heading(ui, Type::Title, "You keep working");
    }
    speech::said(ui, &visit.visitor, Type::Story, &reply.lines);
    ui.add_space(12.0);
}

/// The whole visit, for the history.
pub fn retold(ui: &mut Ui, visit: &VisitView) {
    opening(ui, visit);
    let Some(reply) = &visit.reply else { return };
    text::paragraph(ui, Type::Aside, Palette::of(ui.ctx()).soft_ink, reply.deed);
    ui.add_space(10.0);
    speech::said(ui, &visit.visitor, Type::Story, &reply.lines);
    ui.add_space(12.0);
}

pub fn responses(ui: &mut Ui) -> Option<PlayCommand> {
    story::choices(ui, ["Talk", "Ignore"])
}

fn opening(ui: &mut Ui, visit: &VisitView) {
    speech::said(ui, &visit.visitor, Type::Story, std::slice::from_ref(&visit.opening));
    ui.add_space(10.0);
}
