//! The play screen: a page, with the meters beside it, or in a strip above it in a small window.

use egui::{Rect, Ui, UiBuilder, pos2};

use super::command::PlayCommand;
use super::{Player, scores, story, visit};
use crate::app::theme::Type;
use crate::app::widgets::page::{self, Parts, Place};
use crate::app::widgets::{bar, button, card, change, sheet, speech, text};
use crate::view::{Body, PageView, Prompt};

/// The widest that the story and the meters grow together.
const DESK: f32 = 1280.0;

pub fn ui(ui: &mut Ui, player: &mut Player) -> Option<PlayCommand> {
    let command = bars_ui(ui, &player.page);
    let area = ui.available_rect_before_wrap();
    let height = (area.height() - page::HEAD - page::FOOT).min(900.0);
    let width = (area.width() * 0.25).clamp(260.0, 316.0);
    let id = (player.turns, player.page.prompt == Prompt::Respond);
    let spare = height - scores::least_height(ui, &player.page, width);
    let chosen = if area.width() < 820.0 || spare < 0.0 {
        scores::strip(ui, &player.page);
        let place = Place::centred(ui, 868.0);
        page::compose(ui, id, place, &mut StoryColumn { player, left_over: LeftOver::Card })
    } else {
        let gutter = page::gutter(ui);
        let side = ((area.width() - DESK) / 2.0).max(0.0) + gutter;
        let panel = Rect::from_min_size(
            pos2(area.right() - side - width, area.top() + page::HEAD),
            (width, height).into(),
        );
        let with_rumours = scores::rumours_height(ui, &player.page, width) <= spare;
        let left_over = if with_rumours { LeftOver::Nothing } else { LeftOver::Rumours };
        let place =
            Place { area: area.with_max_x(panel.left() - 6.0), margins: [side, gutter - 6.0] };
        let chosen = page::compose(ui, id, place, &mut StoryColumn { player, left_over });
        let beside = &mut ui.new_child(UiBuilder::new().max_rect(panel));
        scores::card(beside, &player.page, height, with_rumours);
        chosen
    };
    scores::announce(ui, &player.page.scores);
    player.leaving.take_if(|stage| !stage.leave(ui));
    chosen.or(command)
}

fn bars_ui(ui: &mut Ui, page: &PageView) -> Option<PlayCommand> {
    let (lead, mut keys) = match page.prompt {
        Prompt::Choose => ("1–3 to choose · Arrows to scroll", vec![]),
        Prompt::Respond => ("1 to talk · 2 to ignore", vec![]),
        Prompt::Debrief => ("", vec![(PlayCommand::Debrief, "for the debrief")]),
        Prompt::Continue => ("", vec![(PlayCommand::Continue, "to continue")]),
    };
    let mut commands = vec![PlayCommand::History, PlayCommand::Settings, PlayCommand::Menu];
    if page.can_go_back {
        commands.insert(0, PlayCommand::GoBack);
        keys.push((PlayCommand::GoBack, "to go back"));
    }
    let again = if page.prompt == Prompt::Debrief { "to play again" } else { "to restart" };
    keys.extend([(PlayCommand::History, "for history"), (PlayCommand::Restart, again)]);
    let command = bar::top(ui, &page.scenario_title, &page.passage.place, &commands);
    bar::hints(ui, lead, &keys);
    command
}

/// The page that is being read.
struct StoryColumn<'a> {
    player: &'a mut Player,
    left_over: LeftOver,
}

/// What had no room beside the page, and goes below it.
enum LeftOver {
    Nothing,
    Rumours,
    Card,
}

impl Parts for StoryColumn<'_> {
    type Command = PlayCommand;

    fn picture(&mut self, ui: &mut Ui, room: f32) {
        let Player { saved, page, stage, .. } = &mut *self.player;
        match (&page.passage.body, stage) {
            (Body::Visit(visit), Some(stage)) => {
                stage.ui(ui, &format!("Your desk. {}", visit::description(visit)));
            }
            _ => sheet::sheet(ui, saved.script().art(page.passage.art.as_ref()), room),
        }
    }

    fn story(&mut self, ui: &mut Ui) -> f32 {
        let passage = &self.player.page.passage;
        match &passage.body {
            Body::Scene { lines, exhibits, .. } => {
                story::prose(ui, passage.heading(), lines);
                speech::terms(ui, &passage.terms);
                let file = self.player.saved.script().path.as_ref();
                return self.player.exhibits.document(ui, exhibits, file, ui.cursor().top());
            }
            Body::Outcome { label, lines } => {
                text::heading(ui, Type::Title, passage.heading());
                ui.add_space(4.0);
                story::outcome(ui, label, lines);
            }
            Body::Event { lines } | Body::Ending { lines } => {
                story::prose(ui, passage.heading(), lines);
            }
            Body::Visit(visit) => visit::ui(ui, visit),
        }
        speech::terms(ui, &passage.terms);
        change::chips(ui, &passage.changes);
        0.0
    }

    fn tabs(&mut self, ui: &mut Ui) -> Option<PlayCommand> {
        if let Body::Scene { exhibits, .. } = &self.player.page.passage.body
            && !exhibits.is_empty()
        {
            return self.player.exhibits.tabs(ui, exhibits).map(PlayCommand::Read);
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui) -> Option<PlayCommand> {
        let page = &self.player.page;
        match (page.prompt, &page.passage.body) {
            (Prompt::Choose, Body::Scene { choices, .. }) => story::choices(ui, choices),
            (Prompt::Respond, _) => visit::responses(ui),
            (Prompt::Debrief, _) => {
                ui.add_space(8.0);
                button::row(ui, ending_buttons)
            }
            (Prompt::Continue | Prompt::Choose, _) => {
                ui.add_space(8.0);
                button::primary(ui, PlayCommand::Continue).then_some(PlayCommand::Continue)
            }
        }
    }

    fn appendix(&mut self, ui: &mut Ui) {
        match self.left_over {
            LeftOver::Nothing => {}
            LeftOver::Rumours => {
                ui.add_space(8.0);
                card::frame(ui, |ui| scores::rumours(ui, &self.player.page));
            }
            LeftOver::Card => {
                ui.add_space(20.0);
                scores::card(ui, &self.player.page, 0.0, true);
            }
        }
    }
}

fn ending_buttons(ui: &mut Ui) -> Option<PlayCommand> {
    let mut given = button::primary(ui, PlayCommand::Debrief).then_some(PlayCommand::Debrief);
    for command in [PlayCommand::HandIn, PlayCommand::PlayAgain] {
        if button::secondary(ui, command) {
            given = Some(command);
        }
    }
    given
}
