//! The story's paragraphs, and the people who speak them.

use egui::{Align2, Sense, Stroke, Ui, Vec2};

use super::text;
use crate::app::theme::{Palette, Type};
use crate::play::Line;
use crate::scenario::{Person, Scenario, Speaker};

const BADGE: f32 = 48.0;

pub fn lines(ui: &mut Ui, scenario: &Scenario, lines: &[Line], kind: Type) {
    let palette = Palette::of(ui.ctx());
    for line in lines {
        match line.speaker {
            None => drop(text::paragraph(ui, kind, palette.ink, &line.text)),
            Some(speaker) => {
                let person = scenario.person(speaker);
                let role = if speaker == Speaker::Client { Some("Client") } else { person.role.as_deref() };
                let name = role.map_or_else(|| person.name.to_string(), |role| format!("{} · {role}", person.name));
                ui.add_space(4.0);
                beside(ui, person, |ui| {
                    text::paragraph(ui, Type::Eyebrow, palette.accent, &name);
                    ui.add_space(3.0);
                    text::paragraph(ui, kind, palette.ink, &in_quotes(&line.text));
                });
            }
        }
        ui.add_space(12.0);
    }
}

/// A person's badge, with `words` to its right.
pub fn beside(ui: &mut Ui, person: &Person, words: impl FnOnce(&mut Ui)) {
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = 16.0;
        badge(ui, person);
        ui.vertical(|ui| {
            ui.add_space(2.0);
            words(ui);
        });
    });
}

/// Initials in a disc. The name stands beside it, so a screen reader needs nothing more.
fn badge(ui: &mut Ui, person: &Person) {
    let palette = Palette::of(ui.ctx());
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(BADGE), Sense::hover());
    let mut letters = person.name.split_whitespace().filter_map(|word| word.chars().find(|c| c.is_alphanumeric()));
    let initials: String = letters.next().into_iter().chain(letters.next_back()).collect();
    let fill = if &*person.id == "client" { palette.wall } else { palette.glass };
    ui.painter().circle(rect.center(), BADGE / 2.0 - 1.0, fill, Stroke::new(1.3, palette.ink));
    text::paint(ui.painter(), rect.center(), Align2::CENTER_CENTER, Type::Strong.job(&initials, palette.ink));
}

/// Speech in quotation marks, unless the writer gave it their own.
fn in_quotes(words: &str) -> String {
    if words.starts_with(['"', '“', '„', '‘', '«', '「', '『']) {
        words.into()
    } else {
        format!("“{words}”")
    }
}
