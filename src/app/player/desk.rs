//! The play screen: a page, with the meters beside it, or in a strip above it in a small window.

use egui::{Rect, Ui, UiBuilder, pos2};

use super::command::PlayCommand;
use super::{Player, partners, scores, story, visit};
use crate::app::command::ScreenCommand;
use crate::app::theme::Type;
use crate::app::widgets::page::{self, Parts, Place};
use crate::app::widgets::{bar, button, card, change, exhibit, sheet, speech, text};
use crate::view::{Body, PageView, PartnersView, Prompt, VisitView};

/// The widest that the story and the meters grow together.
const DESK: f32 = 1280.0;

pub fn ui(ui: &mut Ui, player: &mut Player) -> Option<PlayCommand> {
    let command = bars_ui(ui, &player.page, &player.saved.title(&player.page.scenario_title));
    let area = ui.available_rect_before_wrap();
    let height = (area.height() - page::HEAD - page::FOOT).min(900.0);
    let width = (area.width() * 0.25).clamp(260.0, 316.0);
    let id = (player.turns, player.page.prompt == Prompt::Respond);
    let spare = height - scores::least_height(ui, &player.page, width);
    let chosen = if area.width() < 820.0 || spare < 0.0 {
        scores::strip(ui, &player.page);
        let place = Place::centred(ui, 868.0);
        page::compose(ui, id, place, &mut StoryColumn::new(player, LeftOver::Card))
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
        let chosen = page::compose(ui, id, place, &mut StoryColumn::new(player, left_over));
        let beside = &mut ui.new_child(UiBuilder::new().max_rect(panel));
        scores::card(beside, &player.page, height, with_rumours);
        chosen
    };
    scores::announce(ui, &player.page.scores);
    player.leaving.take_if(|stage| !stage.leave(ui));
    chosen.or(command)
}

fn bars_ui(ui: &mut Ui, page: &PageView, title: &str) -> Option<PlayCommand> {
    let (lead, mut keys) = match page.prompt {
        Prompt::Choose => match page.partners {
            Some(PartnersView::Choosing { .. }) => ("1–3 and 8–0 to lock in", vec![]),
            Some(PartnersView::Agreed { .. }) => ("", vec![(PlayCommand::Continue, "to continue")]),
            Some(PartnersView::Differ { .. }) | None => {
                ("1–3 to choose · Arrows to scroll", vec![])
            }
        },
        Prompt::Respond => ("1 to talk · 2 to ignore", vec![]),
        Prompt::Debrief => ("", vec![(PlayCommand::Debrief, "for the debrief")]),
        Prompt::Continue => ("", vec![(PlayCommand::Continue, "to continue")]),
    };
    let mut commands = vec![PlayCommand::History, PlayCommand::Settings, PlayCommand::Menu];
    let mut by_key = None;
    if matches!(&page.passage.body, Body::Scene { exhibits, .. } if !exhibits.is_empty()) {
        keys.push((PlayCommand::Papers, "for the papers"));
        by_key = PlayCommand::Papers.given(ui);
    }
    if !page.colleagues.is_empty() {
        by_key = by_key.or(PlayCommand::Office.given(ui));
        if !is_narrow(ui) {
            commands.insert(0, PlayCommand::Office);
        }
    }
    if page.can_go_back {
        commands.insert(0, PlayCommand::GoBack);
        keys.push((PlayCommand::GoBack, "to go back"));
    }
    let again = if page.prompt == Prompt::Debrief { "to play again" } else { "to restart" };
    keys.extend([(PlayCommand::History, "for history"), (PlayCommand::Restart, again)]);
    let command = bar::top(ui, title, &page.passage.place, &commands);
    bar::hints(ui, lead, &keys);
    command.or(by_key)
}

/// Whether the top bar has no room for Office, which then goes below the page.
fn is_narrow(ui: &Ui) -> bool {
    ui.ctx().content_rect().width() < 760.0
}

/// The page that is being read.
struct StoryColumn<'a> {
    player: &'a mut Player,
    left_over: LeftOver,
    /// Whether a visitor was drawn at the desk, above the words.
    has_stage: bool,
}

impl<'a> StoryColumn<'a> {
    fn new(player: &'a mut Player, left_over: LeftOver) -> Self {
        Self { player, left_over, has_stage: false }
    }

    fn is_compact(&self, ui: &Ui) -> bool {
        self.player.compact_at == Some(ui.ctx().content_rect().size())
    }

    fn visit_ui(&self, ui: &mut Ui, visit: &VisitView) {
        let mut colleagues = self.player.page.colleagues.iter();
        let colleague = colleagues.find(|one| visit.is_colleague && one.person == visit.visitor);
        ui.horizontal_top(|ui| {
            if let Some(stage) = self.player.stage.as_ref().filter(|_| !self.has_stage) {
                stage.figure_ui(ui, &visit::description(visit));
            }
            ui.push_id("words", |ui| ui.vertical(|ui| visit::ui(ui, visit, colleague)));
        });
    }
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
        let window = ui.ctx().content_rect().size();
        // A small window scrolls anyway, and may be small because its user asked for large text.
        if room < 0.0 && window.y >= 700.0 && !self.is_compact(ui) {
            self.player.compact_at = Some(window);
            ui.ctx().request_repaint();
        }
        let room = if self.is_compact(ui) { 0.0 } else { room };
        let Player { saved, page, stage, .. } = &mut *self.player;
        match (&page.passage.body, stage) {
            (Body::Visit(visit), Some(stage)) => {
                let description = format!("Your desk. {}", visit::description(visit));
                self.has_stage = ui.scope(|ui| stage.ui(ui, &description, room)).inner;
            }
            _ => sheet::sheet(ui, saved.script().art(page.passage.art.as_ref()), room),
        }
    }

    fn story(&mut self, ui: &mut Ui) {
        let passage = &self.player.page.passage;
        match &passage.body {
            Body::Outcome { label, lines } => {
                text::heading(ui, Type::Title, passage.heading());
                ui.add_space(4.0);
                story::outcome(ui, label, lines);
            }
            Body::Scene { lines, .. } | Body::Event { lines } | Body::Ending { lines } => {
                let prose = if self.is_compact(ui) { story::compact_prose } else { story::prose };
                prose(ui, passage.heading(), lines);
            }
            Body::Visit(visit) => self.visit_ui(ui, visit),
        }
        speech::terms(ui, &passage.terms);
        change::chips(ui, &passage.changes);
    }

    fn tabs(&mut self, ui: &mut Ui) -> Option<PlayCommand> {
        if let Body::Scene { exhibits, .. } = &self.player.page.passage.body
            && !exhibits.is_empty()
        {
            return exhibit::tabs(ui, exhibits, &[]).map(PlayCommand::Paper);
        }
        None
    }

    fn actions(&mut self, ui: &mut Ui) -> Option<PlayCommand> {
        let page = &self.player.page;
        match (page.prompt, &page.passage.body) {
            (Prompt::Choose, Body::Scene { choices, .. }) => match &page.partners {
                Some(view) => partners::ui(ui, choices, view),
                None => story::choices(ui, choices),
            },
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
        if is_narrow(ui) && !self.player.page.colleagues.is_empty() {
            ui.add_space(12.0);
            self.player.shows_office |= button::secondary(ui, PlayCommand::Office);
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
