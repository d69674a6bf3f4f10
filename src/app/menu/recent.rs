//! The games that a student who comes back is likeliest to want.

use egui::Ui;

use crate::app::Request;
use crate::app::career::entry::{self, GameCommand};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{text, tiles};
use crate::host::saves::SavedGames;
use crate::view::GameSummary;

/// The latest game, and the latest other one that is under way.
pub fn ui(ui: &mut Ui, saves: &SavedGames) -> Option<Request> {
    let other =
        saves.games.iter().skip(1).find(|saved| GameSummary::of(&saved.game).ending.is_none());
    let recent: Vec<_> = saves.games.first().into_iter().chain(other).collect();
    if !recent.is_empty() || !saves.errors.is_empty() {
        text::section(ui, "Where you left off");
    }
    let mut request = None;
    tiles::Grid::new(ui, 540.0, recent.len().max(1)).show(ui, recent.len(), |ui, index| {
        let game = GameSummary::of(&recent[index].game);
        let commands: &[_] = match game.ending {
            None => &[GameCommand::Continue],
            // With no answer written, the ending may not have been read.
            Some(_) if game.unanswered == game.questions => {
                &[GameCommand::Continue, GameCommand::HandIn]
            }
            Some(_) => &[GameCommand::Debrief, GameCommand::HandIn],
        };
        request = entry::ui(ui, recent[index], &game.scenario_title, commands).or(request.take());
    });
    if let count @ 1.. = saves.errors.len() {
        let games = if count == 1 { "A saved game".into() } else { format!("{count} saved games") };
        ui.add_space(8.0);
        text::paragraph(
            ui,
            Type::Strong,
            Palette::of(ui.ctx()).loss,
            &format!("{games} can’t be opened. Career says why."),
        );
    }
    request
}
