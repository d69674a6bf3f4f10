//! The story's paragraphs, and the people who speak them.

use egui::{Sense, Ui, Vec2};

use super::text;
use crate::app::pictures::{self, Subject};
use crate::app::theme::{Palette, Type};
use crate::play::Line;
use crate::scenario::{Person, Scenario, Speaker};

/// The width of a speaker's portrait.
pub const PORTRAIT: f32 = 52.0;

pub fn lines(ui: &mut Ui, scenario: &Scenario, lines: &[Line], kind: Type) {
    for line in lines {
        match line.speaker {
            None => drop(text::paragraph(ui, kind, Palette::of(ui.ctx()).ink, &line.text)),
            Some(speaker @ Speaker::Client) => {
                let name = format!("{} · Client", scenario.person(speaker).name);
                speak(ui, &client_face(scenario), &name, kind, &[&line.text]);
            }
            Some(speaker) => said(ui, scenario.person(speaker), kind, &[&line.text]),
        }
        ui.add_space(10.0);
    }
}

/// What a person says, beside their face and under their name.
pub fn said(ui: &mut Ui, person: &Person, kind: Type, words: &[&str]) {
    speak(ui, &face(person), &name_and_role(person), kind, words);
}

fn name_and_role(person: &Person) -> String {
    person
        .role
        .as_ref()
        .map_or_else(|| person.name.to_string(), |role| format!("{} · {role}", person.name))
}

fn speak(ui: &mut Ui, face: &Subject, name: &str, kind: Type, words: &[&str]) {
    let palette = Palette::of(ui.ctx());
    beside(ui, face, PORTRAIT, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, name);
        for words in words {
            ui.add_space(3.0);
            text::paragraph(ui, kind, palette.ink, &in_quotes(words));
        }
    });
}

pub fn face(person: &Person) -> Subject {
    Subject::Portrait {
        id: person.id.clone(),
        look: person.look.as_ref().map(|look| look.text.clone()),
    }
}

/// Every client has the same id, so the scenario's tells them apart.
pub fn client_face(scenario: &Scenario) -> Subject {
    let look = scenario.client.person.look.as_ref().map(|look| look.text.clone());
    Subject::Portrait { id: format!("{}/client", scenario.id()).into(), look }
}

/// A portrait, with `words` to its right. They hold the name, so a screen reader needs nothing more.
pub fn beside(ui: &mut Ui, face: &Subject, size: f32, words: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        let (rect, _) = ui.allocate_exact_size(Vec2::splat(size), Sense::hover());
        if !pictures::paint(ui.painter(), face, rect) {
            ui.painter().circle_filled(
                rect.center(),
                size / 2.0 - 1.0,
                Palette::of(ui.ctx()).track,
            );
        }
        ui.vertical(|ui| {
            ui.add_space(2.0 + (size - PORTRAIT) / 2.0);
            words(ui);
        });
    });
}

/// Speech in quotation marks, unless the writer gave it their own.
fn in_quotes(words: &str) -> String {
    if words.starts_with(['"', '“', '„', '‘', '«', '「', '『']) {
        words.into()
    } else {
        format!("“{words}”")
    }
}
