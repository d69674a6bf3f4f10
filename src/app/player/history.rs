//! All that the player has read so far, in order.

use egui::Ui;

use super::{standing, story, visit};
use crate::app::theme::Type;
use crate::app::widgets::{exhibit, text};
use crate::play::Entry;
use crate::scenario::Scenario;

pub fn ui(ui: &mut Ui, scenario: &Scenario, read: &[Entry]) {
    text::heading(ui, Type::Display, "The story so far");
    let mut decisions = 0;
    for entry in read {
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
                standing::changes(ui, page.before, page.after);
            }
            Entry::Ending(page) => {
                text::section(ui, "The ending");
                story::prose(ui, scenario, page, "The ending");
            }
            Entry::Visit(visit) => visit::retold(ui, visit),
            Entry::Roll { .. } => {}
        }
    }
}
