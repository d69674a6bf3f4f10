//! One saved game as a card, with what can be done with it.

use std::time::{Duration, SystemTime};

use egui::Ui;

use crate::app::Request;
use crate::app::command::{Command, ScreenCommand};
use crate::app::sitting::Sitting;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, text};
use crate::classroom::career::ending_title;
use crate::diagnostic::count;
use crate::host::saves::SavedGame;
use crate::play::Entry;

/// `commands` are among Continue, Debrief and Hand in. The first is the way forward.
pub fn ui(ui: &mut Ui, saved: &SavedGame, heading: &str, commands: &[Command]) -> Option<Request> {
    let (palette, game, attempt) = (Palette::of(ui.ctx()), &saved.game, saved.slot.cover.attempt);
    let words = |ui: &mut Ui| {
        let when = ago(SystemTime::now().duration_since(saved.modified).unwrap_or_default());
        text::paragraph(ui, Type::Eyebrow, palette.accent, heading);
        text::paragraph(ui, Type::Choice, palette.ink, &progress(saved));
        text::paragraph(
            ui,
            Type::Small,
            palette.soft_ink,
            &format!("Attempt {attempt} · {} · {when}", game.mode().name()),
        );
    };
    let buttons = |ui: &mut Ui| {
        let given = |&(index, &command): &(usize, &Command)| {
            let leads = index == 0 && game.ending().is_none();
            let button =
                button::draw(ui, command, if leads { Weight::Primary } else { Weight::Secondary });
            let name =
                format!("{}: {}, attempt {attempt}", command.label(), game.scenario().title());
            ui.ctx().accesskit_node_builder(button.id, |node| node.set_label(name));
            button.clicked() && !button.double_clicked()
        };
        commands.iter().enumerate().filter(given).last().map(|(_, &command)| command)
    };
    let given = card::frame(ui, |ui| button::beside(ui, commands, 220.0, words, buttons))?;
    let sitting = Sitting::new(game.clone(), saved.slot.clone());
    Some(match given {
        Command::OpenDebrief => Request::Debrief(sitting),
        Command::HandIn => Request::HandIn(sitting),
        _ => Request::Continue(sitting),
    })
}

/// It gives no score, since an unfinished game may be assessed.
fn progress(saved: &SavedGame) -> String {
    let made =
        saved.game.entries().iter().filter(|entry| matches!(entry, Entry::Choice(_))).count();
    ending_title(&saved.game)
        .map_or_else(|| format!("At decision {}", made + 1), |title| format!("Ended at “{title}”"))
}

fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    match units
        .into_iter()
        .map(|(length, unit)| (age.as_secs() / length, unit))
        .find(|&(count, _)| count > 0)
    {
        None => "just now".into(),
        Some((number, unit)) => format!("{} ago", count(number as usize, unit)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_age_is_told_in_its_largest_unit() {
        let told = [59, 60, 7300, 200_000].map(|seconds| ago(Duration::from_secs(seconds)));
        assert_eq!(told, ["just now", "1 minute ago", "2 hours ago", "2 days ago"]);
    }
}
