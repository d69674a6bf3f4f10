//! The story's paragraphs, and the people who speak them.

use egui::{Sense, Ui, Vec2};

use super::{pager, text};
use crate::app::pictures::{self, Subject};
use crate::app::theme::{Palette, Type};
use crate::scenario::Text;
use crate::view::{LineView, PersonView};

/// The width of a speaker's portrait.
pub const PORTRAIT: f32 = 52.0;
/// More than any real scene has. The rest go on further pages, since each costs memory to lay out.
const PARAGRAPHS_PER_PAGE: usize = 50;

pub fn lines(ui: &mut Ui, lines: &[LineView], kind: Type) {
    let show = |ui: &mut Ui, lines: &[LineView]| {
        for line in lines {
            match &line.speaker {
                None => drop(text::paragraph(ui, kind, Palette::of(ui.ctx()).ink, &line.text)),
                Some(speaker) => said(ui, speaker, kind, std::slice::from_ref(&line.text)),
            }
            ui.add_space(10.0);
        }
    };
    if lines.len() <= PARAGRAPHS_PER_PAGE {
        return show(ui, lines);
    }
    ui.push_id(ui.next_auto_id(), |ui| {
        pager::show(ui, "paragraphs", lines.len(), PARAGRAPHS_PER_PAGE, |ui, shown| {
            show(ui, &lines[shown]);
        });
    });
}

/// What a person says, beside their face and under their name.
pub fn said(ui: &mut Ui, person: &PersonView, kind: Type, paragraphs: &[Text]) {
    let palette = Palette::of(ui.ctx());
    let role = if person.is_client { Some("Client") } else { person.role.as_deref() };
    let name = match role {
        Some(role) => format!("{} · {role}", person.name),
        None => person.name.to_string(),
    };
    beside(ui, person, PORTRAIT, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, &name);
        for paragraph in paragraphs {
            ui.add_space(3.0);
            text::paragraph(ui, kind, palette.ink, paragraph);
        }
    });
}

pub fn face(person: &PersonView) -> Subject {
    Subject::Portrait { id: person.portrait.clone(), look: person.look.clone() }
}

/// A portrait, with `words` to its right. They hold the name, so a screen reader needs no more.
pub fn beside(ui: &mut Ui, person: &PersonView, size: f32, words: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        if !pictures::paint(ui.painter(), &face(person), rect) {
            let blank = Palette::of(ui.ctx()).track;
            ui.painter().circle_filled(rect.center(), size / 2.0 - 1.0, blank);
        }
        ui.vertical(|ui| {
            ui.add_space(2.0 + (size - PORTRAIT) / 2.0);
            words(ui);
        });
    });
}
