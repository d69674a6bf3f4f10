//! A scene's choices for two partners: locked in unseen, then shown, and then agreed.

use egui::Ui;

use super::command::PlayCommand;
use crate::app::command::ScreenCommand;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, card, text};
use crate::view::{ChoiceView, PartnersView};

const NAMES: [&str; 2] = ["Left partner", "Right partner"];
const KEYS: [[&str; 3]; 2] = [["1", "2", "3"], ["8", "9", "0"]];

pub fn ui(ui: &mut Ui, choices: &[ChoiceView], partners: &PartnersView) -> Option<PlayCommand> {
    status(ui, partners);
    let mut given = None;
    for (index, choice) in choices.iter().enumerate() {
        ui.add_space(if index == 0 { 4.0 } else { 8.0 });
        let mut card = card::Numbered::new(index + 1, &choice.label, choice.is_available);
        match partners {
            PartnersView::Choosing { is_locked } => {
                card.second_key = Some(KEYS[1][index]);
                // A pointer can't tell the partners apart, so they take it in turn.
                let by_pointer = card.ui(ui).then_some(usize::from(is_locked[0]));
                for partner in 0..2 {
                    let command = PlayCommand::LockIn { partner, choice: index };
                    if command.pressed(ui) || by_pointer == Some(partner) {
                        given = given.or(Some(command));
                    }
                }
                continue;
            }
            PartnersView::Agreed { id } if *id == choice.id => card.note = Some("Both partners"),
            PartnersView::Agreed { .. } => {
                card.is_available = false;
                card.note = Some("");
            }
            PartnersView::Differ { ids } => {
                card.note = ids.iter().position(|id| *id == choice.id).map(|at| NAMES[at]);
            }
        }
        let command = PlayCommand::Choose(index);
        // Only Enter takes an agreed choice: the key that locked it in is still under a finger.
        let by_key = matches!(partners, PartnersView::Differ { .. }) && command.pressed(ui);
        if card.ui(ui) || (by_key && choice.is_available) {
            given = Some(command);
        }
    }
    if let PartnersView::Agreed { id } = partners {
        ui.add_space(8.0);
        if button::primary(ui, PlayCommand::Continue) {
            given = choices.iter().position(|choice| choice.id == *id).map(PlayCommand::Choose);
        }
    }
    given
}

fn status(ui: &mut Ui, partners: &PartnersView) {
    let palette = Palette::of(ui.ctx());
    let (color, words) = match partners {
        PartnersView::Choosing { is_locked } => {
            let [left, right] = [0, 1].map(|partner| match is_locked[partner] {
                true => format!("{} has locked in", NAMES[partner]),
                false => format!("{}: press {}", NAMES[partner], KEYS[partner].join(", ")),
            });
            (palette.accent, format!("{left}  ·  {right}"))
        }
        PartnersView::Agreed { .. } => (palette.gain, "You agree.".into()),
        PartnersView::Differ { .. } => {
            (palette.loss, "You differ. Argue it out, then press the one that you agree on.".into())
        }
    };
    text::paragraph(ui, Type::Strong, color, &words);
}
