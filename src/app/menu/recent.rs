//! The games that a student who comes back is likeliest to want.

use egui::Ui;

use crate::app::Request;
use crate::app::career::entry;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{text, tiles};
use crate::host::saves::Shelf;

/// The latest game, and the latest that is under way if that is another.
pub fn ui(ui: &mut Ui, shelf: &Shelf) -> Option<Request> {
    let under_way = shelf.games.iter().position(|saved| saved.game.ending().is_none()).filter(|&index| index > 0);
    let recent: Vec<_> = shelf.games.first().into_iter().chain(under_way.map(|index| &shelf.games[index])).collect();
    if !recent.is_empty() || !shelf.troubles.is_empty() {
        text::section(ui, "Where you left off");
    }
    let mut request = None;
    tiles::Grid::new(ui, 540.0, recent.len().max(1)).show(ui, recent.len(), |ui, index| {
        let game = &recent[index].game;
        let commands = &[Command::ContinueGame, Command::HandIn][..1 + usize::from(game.ending().is_some())];
        request = entry::ui(ui, recent[index], game.scenario().title(), commands).or(request.take());
    });
    if let count @ 1.. = shelf.troubles.len() {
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
