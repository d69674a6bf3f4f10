//! A colleague at the desk: what they say, and what comes of the player's response.

use egui::Ui;

use super::command::PlayCommand;
use super::story;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{speech, text};
use crate::scenario::Response;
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
        if let Some(temperament) = &visit.temperament {
            text::paragraph(ui, Type::Hearsay, Palette::of(ui.ctx()).soft_ink, temperament);
        }
        ui.add_space(12.0);
        return opening(ui, visit);
    };
    if reply.talked {
        text::heading(ui, Type::Title, &format!("You talk with {}", visit.visitor.name));
    } else {
        text::heading(ui, Type::Title, "You keep working");
    }
    speech::lines(ui, &reply.lines, Type::Story);
}

/// The whole visit, for the history.
pub fn retold(ui: &mut Ui, visit: &VisitView) {
    opening(ui, visit);
    let Some(reply) = &visit.reply else { return };
    text::paragraph(ui, Type::Aside, Palette::of(ui.ctx()).soft_ink, reply.deed);
    ui.add_space(10.0);
    speech::lines(ui, &reply.lines, Type::Story);
}

pub fn responses(ui: &mut Ui) -> Option<PlayCommand> {
    let talk = story::numbered(ui, 0, "Talk", true);
    story::numbered(ui, 1, "Ignore", true).or(talk)
}

fn opening(ui: &mut Ui, visit: &VisitView) {
    speech::said(ui, &visit.visitor, Type::Story, &[&visit.opening]);
    ui.add_space(10.0);
}
