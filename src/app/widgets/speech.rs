//! The story's paragraphs, and the people who speak them.

use egui::{Sense, Ui, Vec2};

use super::{pager, text};
use crate::app::pictures::{self, Subject};
use crate::app::theme::{MEASURE, Palette, Type};
use crate::view::{LineView, PersonView, TermView};

/// The width of a speaker's portrait.
pub const PORTRAIT: f32 = 52.0;
/// More than any real scene has. The rest go on further pages, since each costs memory to lay out.
const PARAGRAPHS_PER_PAGE: usize = 50;

pub fn lines(ui: &mut Ui, lines: &[LineView], kind: Type) {
    let show = |ui: &mut Ui, lines: &[LineView]| {
        // Paragraphs that one person says in a row share a portrait.
        for run in lines.chunk_by(|a, b| a.speaker.is_some() && a.speaker == b.speaker) {
            match &run[0].speaker {
                None => drop(text::paragraph(ui, kind, Palette::of(ui.ctx()).ink, &run[0].text)),
                Some(speaker) => {
                    let paragraphs: Vec<&str> = run.iter().map(|line| &*line.text).collect();
                    said(ui, speaker, kind, &paragraphs);
                }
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
pub fn said(ui: &mut Ui, person: &PersonView, kind: Type, paragraphs: &[&str]) {
    let palette = Palette::of(ui.ctx());
    let name = name_and_role(person);
    beside(ui, person, PORTRAIT, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, &name);
        for paragraph in paragraphs {
            ui.add_space(3.0);
            text::paragraph(ui, kind, palette.ink, paragraph);
        }
    });
}

pub fn name_and_role(person: &PersonView) -> String {
    let role = if person.is_client { Some("Client") } else { person.role.as_deref() };
    match role {
        Some(role) => format!("{} · {role}", person.name),
        None => person.name.to_string(),
    }
}

/// Explains each word of the trade that the text above uses.
pub fn terms(ui: &mut Ui, terms: &[TermView]) {
    let palette = Palette::of(ui.ctx());
    for term in terms {
        let mut job = Type::Small.job(&term.word, palette.accent);
        let meaning = Type::Small.job(&term.meaning, palette.soft_ink);
        job.append(&format!(": {}", meaning.text), 0.0, Type::Small.format(palette.soft_ink));
        ui.label(text::wrapped(ui, job, ui.available_width().min(MEASURE)));
        ui.add_space(6.0);
    }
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
