//! The `reflect` questions, answered in the player's own words before the debrief gives its own.

use egui::Ui;

use crate::app::command::Command;
use crate::app::sitting::{Act, Sitting};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{bar, field, page, text};
use crate::play::{Entry, Game};
use crate::scenario::NodeId;

pub fn any_answered(game: &Game) -> bool {
    game.questions().iter().any(|question| !game.reflection(question.node).trim().is_empty())
}

/// True when the player asks for the answers.
pub fn ui(ui: &mut Ui, sitting: &mut Sitting, take_focus: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    bar::hints(ui, "Tab to move", &[(Command::Reveal, "for the debrief")]);
    // Taken first, so that the key types nothing.
    let pressed = Command::Reveal.pressed(ui);
    page::column(ui, "questions", |ui| {
        text::heading(ui, Type::Display, "First, in your own words");
        let lead = "The debrief will say what it makes of your game. Before it does, what do you make of it? \
                    You may leave any question blank.";
        text::paragraph(ui, Type::Story, palette.soft_ink, lead);
        for (index, question) in sitting.game().questions().into_iter().enumerate() {
            text::section(ui, &format!("Question {}", index + 1));
            text::paragraph(ui, Type::Subtitle, palette.ink, &question.text);
            text::paragraph(ui, Type::Small, palette.soft_ink, &reminder(sitting.game(), question.node));
            ui.add_space(8.0);
            let mut answer = sitting.game().reflection(question.node).to_owned();
            let field = field::paragraphs(ui, &question.text, &mut answer);
            if take_focus && index == 0 {
                field.request_focus();
            }
            if field.changed() {
                sitting.act(Act::Reflect(question.node, &answer));
            }
        }
        ui.add_space(20.0);
        let (command, weight) = match any_answered(sitting.game()) {
            true => (Command::Reveal, Weight::Primary),
            false => (Command::Skip, Weight::Secondary),
        };
        let button = button::draw(ui, command, weight);
        // The second half of a double click was aimed at the ending's button.
        pressed || (button.clicked() && !button.double_clicked())
    })
}

/// Where a question was met, which may be several scenes ago.
fn reminder(game: &Game, node: NodeId) -> String {
    let chosen = game.entries().iter().find_map(|entry| match entry {
        Entry::Choice(decision) if decision.scene == node => Some(&decision.label),
        _ => None,
    });
    match (game.scenario().node(node).title(), chosen) {
        (Some(title), Some(label)) => format!("At “{title}”, you chose: {label}"),
        (None, Some(label)) => format!("You chose: {label}"),
        (title, None) => format!("At the ending, “{}”", title.unwrap_or_default()),
    }
}
