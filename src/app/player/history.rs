//! All that the player has read so far, in order.

use egui::Ui;

use super::{story, visit};
use crate::app::script::Script;
use crate::app::theme::Type;
use crate::app::widgets::{change, exhibit, pager, speech, text};
use crate::view::{Body, Passage};

const PER_PAGE: usize = 100;

pub fn ui(ui: &mut Ui, history: &[Passage], script: &Script) {
    text::heading(ui, Type::Display, "The story so far");
    pager::show(ui, "pages of the story", history.len(), PER_PAGE, |ui, shown| {
        for passage in &history[shown] {
            passage_ui(ui, passage, script);
        }
    });
}

fn passage_ui(ui: &mut Ui, passage: &Passage, script: &Script) {
    if !matches!(passage.body, Body::Outcome { .. }) {
        text::section(ui, &passage.place);
    }
    let title = |untitled| passage.title.as_deref().unwrap_or(untitled);
    match &passage.body {
        Body::Scene { lines, exhibits, .. } => {
            story::prose(ui, title("The situation"), lines);
            exhibit::exhibits(ui, exhibits, script.path.as_ref());
        }
        Body::Outcome { label, lines } => story::outcome(ui, label, lines),
        Body::Event { lines } => story::prose(ui, title("What happened"), lines),
        Body::Ending { lines } => story::prose(ui, passage.heading(), lines),
        Body::Visit(visit) => visit::retold(ui, visit),
    }
    speech::terms(ui, &passage.terms);
    change::chips(ui, &passage.changes);
}
