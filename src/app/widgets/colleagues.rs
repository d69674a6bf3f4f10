//! A colleague's face, with how they regard the player.

use egui::{Color32, Sense, Ui, Vec2};

use super::{speech, text};
use crate::app::pictures;
use crate::app::theme::{Palette, Type};
use crate::view::{ColleagueView, Feeling};

pub fn color(palette: Palette, colleague: &ColleagueView) -> Color32 {
    match colleague.feeling {
        Feeling::Good => palette.gain,
        Feeling::Neutral => palette.soft_ink,
        Feeling::Bad => palette.loss,
    }
}

/// During a game.
pub fn standing(ui: &mut Ui, colleague: &ColleagueView) {
    let (palette, person) = (Palette::of(ui.ctx()), &colleague.person);
    speech::beside(ui, person, speech::PORTRAIT, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, &speech::name_and_role(person));
        ui.add_space(3.0);
        let words =
            text::paragraph(ui, Type::Choice, color(palette, colleague), &colleague.in_words());
        let spoken = format!("{}: {}", person.name, colleague.in_words());
        ui.ctx().accesskit_node_builder(words.id, |node| node.set_value(spoken));
    });
}

/// After a game, with their opinion in their own terms.
pub fn small(ui: &mut Ui, colleague: &ColleagueView) {
    let palette = Palette::of(ui.ctx());
    ui.horizontal_top(|ui| {
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(30.0), Sense::hover());
        pictures::paint(ui.painter(), &speech::face(&colleague.person), rect);
        let mut job = Type::Strong.job(colleague.regard, color(palette, colleague));
        job.append(&format!(" {}", colleague.opinion), 2.0, Type::Small.format(palette.soft_ink));
        ui.label(text::wrapped(ui, job, ui.available_width()));
    });
    ui.add_space(5.0);
}
