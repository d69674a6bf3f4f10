//! A colleague at the desk: what they say, and what comes of the player's response.

use egui::Ui;

use super::command::PlayCommand;
use super::story;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{colleagues, speech, text};
use crate::scenario::Response;
use crate::view::{ColleagueView, VisitView};

/// In the order of their keys.
pub const RESPONSES: [Response; 2] = [Response::Talk, Response::Ignore];

/// What the picture shows.
pub fn description(visit: &VisitView) -> String {
    format!("{} {}", visit.visitor.name, visit.gesture)
}

/// `colleague` is how the visitor regards the player, if they work in the office.
pub fn ui(ui: &mut Ui, visit: &VisitView, colleague: Option<&ColleagueView>) {
    let Some(reply) = &visit.reply else {
        // The pose is for the player to read from the picture.
        let heading = format!("{} comes by", visit.visitor.name);
        text::heading_spoken_as(ui, Type::Title, &heading, &description(visit));
        let palette = Palette::of(ui.ctx());
        let mut about =
            Type::Hearsay.job(visit.temperament.as_deref().unwrap_or(""), palette.soft_ink);
        if let Some(colleague) = colleague {
            let color = colleagues::color(palette, colleague);
            about.append(&format!("  {}", colleague.in_words()), 4.0, Type::Strong.format(color));
        }
        if !about.text.is_empty() {
            ui.label(text::wrapped(ui, about, ui.available_width()));
            ui.add_space(12.0);
        }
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
