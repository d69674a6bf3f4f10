//! A colleague at the desk: what they say, and what comes of the player's answer.

use egui::Ui;

use super::story;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{speech, text};
use crate::office::{Pose, Response};
use crate::play::Visit;

/// The answers, in the order of their keys.
pub const RESPONSES: [Response; 2] = [Response::Talk, Response::Ignore];

/// What the picture shows. It gives a screen reader the same clue as the pose gives the eye.
pub fn description(visit: &Visit) -> String {
    let pose = match visit.pose() {
        Pose::Advice => "holds up a marked print",
        Pose::Help => "clutches a sliding pile of rolls",
        Pose::Gossip => "leans in behind a coffee cup",
    };
    format!("{} {pose}", visit.colleague.person.name)
}

pub fn ui(ui: &mut Ui, visit: &Visit) {
    let name = &visit.colleague.person.name;
    match visit.answer.as_ref().map(|answer| answer.response) {
        None => {
            text::heading(ui, Type::Title, &description(visit));
            text::paragraph(
                ui,
                Type::Hearsay,
                Palette::of(ui.ctx()).soft_ink,
                &visit.colleague.temperament,
            );
            ui.add_space(12.0);
            opening(ui, visit);
        }
        Some(Response::Talk) => text::heading(ui, Type::Title, &format!("You talk with {name}")),
        Some(Response::Ignore) => text::heading(ui, Type::Title, "You keep working"),
    }
    replies(ui, visit);
}

/// The whole visit, for the history.
pub fn retold(ui: &mut Ui, visit: &Visit) {
    text::section(ui, "At your desk");
    opening(ui, visit);
    if let Some(answer) = &visit.answer {
        let deed = if answer.response == Response::Talk {
            "You stop to talk."
        } else {
            "You keep working."
        };
        text::paragraph(ui, Type::Aside, Palette::of(ui.ctx()).soft_ink, deed);
        ui.add_space(10.0);
    }
    replies(ui, visit);
}

pub fn responses(ui: &mut Ui) -> Option<Command> {
    story::choices(ui, ["Talk", "Ignore"])
}

fn opening(ui: &mut Ui, visit: &Visit) {
    speech::said(ui, &visit.colleague.person, Type::Story, &[visit.opening()]);
    ui.add_space(10.0);
}

fn replies(ui: &mut Ui, visit: &Visit) {
    let Some(answer) = &visit.answer else { return };
    let replies: Vec<&str> = answer.replies.iter().map(|reply| &**reply).collect();
    speech::said(ui, &visit.colleague.person, Type::Story, &replies);
    ui.add_space(12.0);
}
