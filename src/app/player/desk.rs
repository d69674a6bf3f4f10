//! The play screen: a page, with the meters beside it, or in a strip above it in a small window.

use egui::{Rect, Ui, UiBuilder, pos2};

use super::standing::{self, Figures};
use super::{Player, story, visit};
use crate::app::command::Command;
use crate::app::widgets::page::{self, Parts, Place};
use crate::app::widgets::{bar, button, card, sheet};
use crate::play::Entry;

/// The widest that the story and the meters grow together.
const DESK: f32 = 1280.0;

pub fn ui(ui: &mut Ui, player: &mut Player) -> Option<Command> {
    let commands = [Command::GoBack, Command::History, Command::Settings, Command::Menu];
    let first = usize::from(!player.can_go_back());
    let command =
        bar::top(ui, player.game().scenario().title(), &player.place(), &commands[first..]);
    let (lead, onward, again) = match player.entry() {
        Entry::Scene(_) => ("1–3 to choose · Arrows to scroll", None, "to restart"),
        Entry::Visit(visit) if visit.answer.is_none() => {
            ("1 to talk · 2 to ignore", None, "to restart")
        }
        Entry::Ending(_) => ("", Some((Command::Debrief, "for the debrief")), "to play again"),
        _ => ("", Some((Command::Continue, "to continue")), "to restart"),
    };
    let keys = [
        (Command::GoBack, "to go back"),
        (Command::History, "for history"),
        (Command::Restart, again),
    ];
    bar::hints(ui, lead, &[onward.as_slice(), &keys[first..]].concat());

    let area = ui.available_rect_before_wrap();
    let height = (area.height() - page::HEAD - page::FOOT).min(900.0);
    let width = (area.width() * 0.25).clamp(260.0, 316.0);
    let id = (player.turns, player.is_waited_on());
    let figures = player.figures();
    let spare = height - figures.least_height(ui, width);
    let chosen = if area.width() < 820.0 || spare < 0.0 {
        figures.strip(ui);
        let place = Place::centred(ui, 868.0);
        page::compose(ui, id, place, &mut Leaf { player, left_over: LeftOver::Card })
    } else {
        let gutter = page::gutter(ui);
        let side = ((area.width() - DESK) / 2.0).max(0.0) + gutter;
        let panel = Rect::from_min_size(
            pos2(area.right() - side - width, area.top() + page::HEAD),
            (width, height).into(),
        );
        let with_rumours = figures.rumours_height(ui, width) <= spare;
        let left_over = if with_rumours { LeftOver::Nothing } else { LeftOver::Rumours };
        let place =
            Place { area: area.with_max_x(panel.left() - 6.0), margins: [side, gutter - 6.0] };
        let chosen = page::compose(ui, id, place, &mut Leaf { player, left_over });
        player.figures().card(
            &mut ui.new_child(UiBuilder::new().max_rect(panel)),
            height,
            with_rumours,
        );
        chosen
    };
    player.figures().announce(ui);
    player.leaving.take_if(|stage| !stage.leave(ui));
    chosen.or(command)
}

/// The page that is being read.
struct Leaf<'a> {
    player: &'a mut Player,
    left_over: LeftOver,
}

/// What of the figures had no room beside the page.
enum LeftOver {
    Nothing,
    Rumours,
    Card,
}

impl Parts for Leaf<'_> {
    type Answer = Command;

    fn picture(&mut self, ui: &mut Ui, room: f32) {
        let Player { sitting, reading, stage, .. } = &mut *self.player;
        let script = sitting.script();
        match (&sitting.game().entries()[*reading], stage) {
            (Entry::Visit(visit), Some(stage)) => {
                stage.ui(ui, &format!("Your desk. {}", visit::description(visit)))
            }
            (Entry::Scene(page) | Entry::Event(page) | Entry::Ending(page), _) => {
                sheet::sheet(ui, script.art(Some(page.node)), room);
            }
            (Entry::Choice(decision), _) => {
                sheet::sheet(ui, script.art(Some(decision.scene)), room)
            }
            (Entry::Roll { .. } | Entry::Visit(_), _) => {}
        }
    }

    fn story(&mut self, ui: &mut Ui) -> f32 {
        let (place, sealed) = (self.player.place(), self.player.is_sealed());
        let Player { sitting, reading, folder, .. } = &mut *self.player;
        let (scenario, entry) = (sitting.game().scenario(), &sitting.game().entries()[*reading]);
        match entry {
            Entry::Scene(page) => {
                story::prose(ui, scenario, page, &place);
                return folder.document(ui, scenario, &page.exhibits, ui.cursor().top());
            }
            Entry::Choice(decision) => story::outcome(ui, scenario, decision, &place),
            Entry::Event(page) | Entry::Ending(page) => story::prose(ui, scenario, page, &place),
            Entry::Visit(visit) => visit::ui(ui, visit),
            Entry::Roll { .. } => {}
        }
        if let Some((before, after)) = standing::moved_by(entry).filter(|_| !sealed) {
            standing::changes(ui, before, after);
        }
        0.0
    }

    fn tabs(&mut self, ui: &mut Ui) {
        let Player { sitting, reading, folder, .. } = &mut *self.player;
        if let Entry::Scene(page) = &sitting.game().entries()[*reading]
            && !page.exhibits.is_empty()
        {
            folder.tabs(ui, &page.exhibits);
        }
    }

    fn actions(&mut self, ui: &mut Ui) -> Option<Command> {
        match self.player.entry() {
            Entry::Scene(_) => {
                story::choices(ui, self.player.game().choices().map(|(_, label)| label))
            }
            Entry::Visit(visit) if visit.answer.is_none() => visit::responses(ui),
            Entry::Ending(_) => {
                ui.add_space(8.0);
                button::row(ui, |ui| {
                    let debrief = button::primary(ui, Command::Debrief).then_some(Command::Debrief);
                    let others = [Command::HandIn, Command::PlayAgain];
                    others
                        .into_iter()
                        .filter(|&command| button::secondary(ui, command))
                        .last()
                        .or(debrief)
                })
            }
            _ => story::onward(ui, Command::Continue),
        }
    }

    fn appendix(&mut self, ui: &mut Ui) {
        let figures: Figures = self.player.figures();
        match self.left_over {
            LeftOver::Nothing => {}
            LeftOver::Rumours => {
                ui.add_space(8.0);
                card::frame(ui, |ui| figures.rumours(ui));
            }
            LeftOver::Card => {
                ui.add_space(20.0);
                figures.card(ui, 0.0, true);
            }
        }
    }
}
