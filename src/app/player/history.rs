//! All that the player has read so far, in order.

use egui::Ui;

use super::{is_page, standing, story, visit};
use crate::app::theme::Type;
use crate::app::widgets::{exhibit, text};
use crate::play::Entry;
use crate::scenario::Scenario;

/// While the scores are `sealed`, it says nothing of what moved.
pub fn ui(ui: &mut Ui, scenario: &Scenario, read: &[Entry], sealed: bool) {
    text::heading(ui, Type::Display, "The story so far");
    let mut decisions = 0;
    for entry in read.iter().filter(|entry| is_page(scenario, entry, sealed)) {
        match entry {
            Entry::Scene(page) => {
                decisions += 1;
                text::section(ui, &format!("Decision {decisions}"));
                story::prose(ui, scenario, page, "The situation");
                exhibit::exhibits(ui, scenario, &page.exhibits);
            }
            Entry::Choice(decision) => story::consequences(ui, scenario, decision),
            Entry::Event(page) => {
                text::section(ui, "Meanwhile");
                story::prose(ui, scenario, page, "What happened");
            }
            Entry::Ending(page) => {
                text::section(ui, "The ending");
                story::prose(ui, scenario, page, "The ending");
            }
            Entry::Visit(visit) => visit::retold(ui, visit),
            Entry::Roll { .. } => {}
        }
        if let Some((before, after)) = standing::moved_by(entry).filter(|_| !sealed) {
            standing::changes(ui, before, after);
        }
    }
}
