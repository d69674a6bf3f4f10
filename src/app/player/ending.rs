//! The ending, with the lessons of the whole game and the questions that it leaves.

use egui::Ui;
use rustc_hash::FxHashSet;

use super::story;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, speech, text};
use crate::office::Regard;
use crate::play::{Entry, Game, Moral, Page};
use crate::scenario::{Kind, Scenario};

pub fn ui(ui: &mut Ui, game: &Game, page: &Page, place: &str) {
    let scenario = game.scenario();
    story::prose(ui, scenario, page, place);
    regards(ui, game);
    lessons(ui, game);
    questions(ui, "To reflect on", &reflections(game));
    questions(ui, "To discuss", &scenario.discuss.iter().map(|question| &**question).collect::<Vec<_>>());
}

fn regards(ui: &mut Ui, game: &Game) {
    let palette = Palette::of(ui.ctx());
    let opinions = game.regards();
    if !opinions.is_empty() {
        text::section(ui, "How the office sees you");
    }
    for opinion in opinions {
        let (verdict, color) = match opinion.regard {
            Regard::Ally => ("An ally", palette.gain),
            Regard::Warm => ("Warm", palette.gain),
            Regard::Stranger => ("A stranger", palette.soft_ink),
            Regard::Cool => ("Cool", palette.loss),
            Regard::Offended => ("Offended", palette.loss),
        };
        let person = &opinion.colleague.person;
        speech::beside(ui, &speech::face(person), speech::PORTRAIT, |ui| {
            text::paragraph(ui, Type::Eyebrow, color, &format!("{} · {verdict}", person.name));
            ui.add_space(3.0);
            text::paragraph(ui, Type::Document, palette.ink, &opinion.text);
        });
        ui.add_space(10.0);
    }
}

fn lessons(ui: &mut Ui, game: &Game) {
    let palette = Palette::of(ui.ctx());
    let scenario = game.scenario();
    let mut decisions = 0;
    let mut started = false;
    for entry in game.entries() {
        let (kind, node, label) = match entry {
            Entry::Choice(decision) => {
                decisions += 1;
                (format!("Decision {decisions}"), decision.scene, Some(&decision.label))
            }
            Entry::Event(page) => ("Meanwhile".into(), page.node, None),
            Entry::Ending(page) => ("The ending".into(), page.node, None),
            Entry::Scene(_) | Entry::Visit(_) | Entry::Roll { .. } => continue,
        };
        if entry.lessons().is_empty() {
            continue;
        }
        if !std::mem::replace(&mut started, true) {
            text::section(ui, "What this game teaches");
        }
        card::frame(ui, |ui| {
            let place = scenario.node(node).title().map_or(kind.clone(), |title| format!("{kind} · {title}"));
            text::paragraph(ui, Type::Eyebrow, palette.accent, &place);
            if let Some(label) = label {
                ui.add_space(6.0);
                text::paragraph(ui, Type::Small, palette.soft_ink, &format!("You chose: {label}"));
            }
            entry.lessons().iter().for_each(|moral| lesson(ui, scenario, moral));
        });
        ui.add_space(10.0);
    }
}

fn lesson(ui: &mut Ui, scenario: &Scenario, moral: &Moral) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(6.0);
    text::paragraph(ui, Type::Story, palette.ink, &moral.text);
    for key in &moral.cites {
        let reference = scenario.reference(key);
        ui.add_space(6.0);
        let source = reference.map_or(key, |reference| &reference.text);
        text::paragraph(ui, Type::Small, palette.soft_ink, &format!("Source: {source}"));
        if let Some(url) = reference.and_then(|reference| reference.url.as_deref()) {
            text::link(ui, url);
        }
    }
}

/// The `reflect` of each scene that was played and of the ending, once each.
fn reflections(game: &Game) -> Vec<&str> {
    let asked = game.entries().iter().filter_map(|entry| {
        let (Entry::Scene(page) | Entry::Ending(page)) = entry else { return None };
        match &game.scenario().node(page.node).kind {
            Kind::Scene(scene) => scene.reflect.as_deref(),
            Kind::Ending(ending) => ending.reflect.as_deref(),
            _ => None,
        }
    });
    let mut seen = FxHashSet::default();
    asked.filter(|&question| seen.insert(question)).collect()
}

fn questions(ui: &mut Ui, heading: &str, questions: &[&str]) {
    if !questions.is_empty() {
        text::section(ui, heading);
    }
    for question in questions {
        text::paragraph(ui, Type::Aside, Palette::of(ui.ctx()).ink, question);
        ui.add_space(10.0);
    }
}
