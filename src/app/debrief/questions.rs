//! The `reflect` questions, answered in the player's own words before the debrief gives its own.

use egui::{Align, Layout, Rect, Ui, UiBuilder};

use crate::app::command::{Command, ScreenCommand};
use crate::app::sitting::{Act, Sitting};
use crate::app::theme::{MEASURE, Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::page::{self, Place};
use crate::app::widgets::{bar, field, text};
use crate::play::{Entry, Game};
use crate::scenario::NodeId;

/// True when the player asks for the answers.
pub fn ui(ui: &mut Ui, sitting: &mut Sitting, take_focus: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    bar::hints(ui, "Tab to move", &[(Command::Reveal, "for the debrief")]);
    // Taken first, so that the key types nothing.
    let pressed = Command::Reveal.pressed(ui);
    let Place { area, margins } = Place::centred(ui, MEASURE + 40.0);
    let above = area.with_max_y(area.bottom() - button::HEIGHT - 2.0 * page::FOOT);
    page::scrolling(ui, "questions", above, margins, |ui| {
        text::heading(ui, Type::Display, "First, in your own words");
        let lead = "The debrief will say what it makes of your game. Before it does, what do you make of it? \
                    You may leave any question blank.";
        text::paragraph(ui, Type::Story, palette.soft_ink, lead);
        for (index, question) in sitting.game().questions().into_iter().enumerate() {
            text::section(ui, &format!("Question {}", index + 1));
            text::paragraph(ui, Type::Subtitle, palette.ink, &question.text);
            ui.add_space(2.0);
            text::paragraph(
                ui,
                Type::Small,
                palette.soft_ink,
                &reminder(sitting.game(), question.node),
            );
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
        ui.add_space(8.0);
    });
    let (command, weight) = match sitting.game().unanswered() < sitting.game().questions().len() {
        true => (Command::Reveal, Weight::Primary),
        false => (Command::Skip, Weight::Secondary),
    };
    // At the right, so that one click too many on the ending's button can't skip the questions.
    let foot =
        Rect::from_x_y_ranges(area.x_range().shrink(margins[0]), above.bottom()..=area.bottom());
    let foot = UiBuilder::new().max_rect(foot).layout(Layout::right_to_left(Align::Center));
    button::draw(&mut ui.new_child(foot), command, weight).clicked() || pressed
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
