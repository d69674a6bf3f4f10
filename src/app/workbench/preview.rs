//! The Play pane: a real game of the last story that had no errors, with no random visits.

use std::sync::Arc;

use egui::{Frame, Margin, Modifiers, Panel, Ui};

use super::findings::Findings;
use super::{charts, controls};
use crate::app::background::discard;
use crate::app::command::{Row, ScreenCommand};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::Weight;
use crate::app::widgets::{card, change, exhibit, speech, text};
use crate::diagnostic::Witness;
use crate::play::script::ScriptMove;
use crate::scenario::{Response, Scenario};
use crate::view::preview::{PreviewGame, PreviewStep, PreviewView};
use crate::view::{Body, Passage, ScoresView, VisitView};

#[derive(Default)]
pub struct Preview {
    game: Option<PreviewGame>,
    search: Option<Search>,
    /// Why Play from here came to nothing.
    refusal: Option<String>,
    /// Set when the writer moves the game, for the map to follow.
    pub has_moved: bool,
    /// Counts those moves, so that each page starts at its top.
    pages: u64,
}

/// A search for a game that gets to a node.
struct Search {
    id: String,
    /// The story that is being searched, once the search has begun.
    story: Option<Arc<Scenario>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PreviewCommand {
    StepBack,
    FromTheTop,
}

impl ScreenCommand for PreviewCommand {
    fn row(self) -> Row {
        match self {
            Self::StepBack => ("Step back", Modifiers::NONE, None),
            Self::FromTheTop => ("From the top", Modifiers::NONE, None),
        }
    }
}

impl Preview {
    pub fn is_seeking(&self) -> bool {
        self.search.is_some()
    }

    /// The index and the id of the node where the game stands.
    pub fn place(&self) -> Option<(usize, &str)> {
        self.game.as_ref()?.position()
    }

    /// Makes the same moves in an edited story, as far as they fit.
    pub fn adopt(&mut self, scenario: Arc<Scenario>) {
        let game = match &self.game {
            Some(game) => game.edited(scenario),
            None => PreviewGame::new(scenario),
        };
        discard(self.game.replace(game));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        if let Some(game) = &mut self.game {
            game.rename_scene(old, new);
        }
    }

    pub fn play_from(&mut self, id: String) {
        self.search = Some(Search { id, story: None });
        self.refusal = None;
    }

    pub fn give_up_search(&mut self) {
        self.search = None;
    }

    /// Begins a search that is waiting. Call it once the text has been checked, so that it
    /// searches the latest story.
    pub fn seek(&mut self, findings: &mut Findings) {
        let Some(search) = self.search.as_mut().filter(|search| search.story.is_none()) else {
            return;
        };
        if let Some(game) = &self.game
            && let Some(node) = game.find_node(&search.id)
        {
            search.story = Some(game.story().clone());
            findings.find_path(game.story().clone(), node);
        } else {
            self.refusal =
                Some(format!("“{}” can't be played until the errors are mended.", search.id));
            self.search = None;
        }
    }

    /// Takes the result of the search.
    pub fn arrive(&mut self, witness: Option<Witness>) {
        let Some(Search { id, story: Some(story) }) =
            self.search.take_if(|search| search.story.is_some())
        else {
            return;
        };
        match (&self.game, witness) {
            (Some(game), Some(witness)) => self.go(game.following(story, &witness)),
            _ => {
                self.refusal = Some(format!(
                    "No game was found that gets to “{id}”. Check the links and conditions before it."
                ));
            }
        }
    }

    pub fn replay(&mut self, witness: &Witness) {
        if let Some(game) = &self.game {
            self.go(game.following(game.story().clone(), witness));
        }
    }

    fn go(&mut self, game: PreviewGame) {
        self.game = Some(game);
        self.search = None;
        self.refusal = None;
        self.has_moved = true;
        self.pages += 1;
    }

    pub fn ui(&mut self, ui: &mut Ui, has_errors: bool) {
        let palette = Palette::of(ui.ctx());
        let Some(game) = &self.game else {
            let words = if has_errors {
                "The story plays once it has no errors. See Faults."
            } else {
                "Reading the story…"
            };
            return controls::scrolling(ui, "none", |ui| {
                controls::empty_state(ui, palette.soft_ink, "Nothing to play yet", words)
            });
        };
        let view = game.view();
        let is_wide = ui.available_width() >= 540.0;
        if is_wide {
            let side = Panel::right("standing")
                .resizable(false)
                .exact_size(206.0)
                .frame(Frame::new().fill(palette.card));
            side.show(ui, |ui| controls::scrolling(ui, "standing", |ui| scores_ui(ui, view)));
        }
        let mut next = match toolbar_ui(ui, view) {
            Some(PreviewCommand::StepBack) => Some(game.stepped_back()),
            Some(PreviewCommand::FromTheTop) => Some(game.restarted()),
            None => None,
        };
        let mut keeps_scroll = false;
        controls::scrolling(ui, self.pages, |ui| {
            ui.scope(|ui| {
                for note in self.notes(view, has_errors) {
                    text::paragraph(ui, Type::Small, palette.loss, &note);
                    ui.add_space(6.0);
                }
            });
            for step in &view.steps {
                match step {
                    PreviewStep::Passage(passage) => {
                        if let Some(step) = passage_ui(ui, passage) {
                            next = game.after(step);
                            keeps_scroll = matches!(step, ScriptMove::Read(_));
                        }
                    }
                    PreviewStep::Note(note) => {
                        text::paragraph(ui, Type::Small, palette.soft_ink, note);
                    }
                }
                ui.add_space(4.0);
            }
            if !is_wide {
                ui.add_space(16.0);
                scores_ui(ui, view);
            }
        });
        if let Some(game) = next {
            let page = self.pages;
            self.go(game);
            if keeps_scroll {
                self.pages = page;
            }
            ui.ctx().request_repaint();
        }
    }

    fn notes(&self, view: &PreviewView, has_errors: bool) -> Vec<String> {
        let mut notes = Vec::new();
        if let Some(search) = &self.search {
            notes.push(format!("Looking for a game that gets to “{}”…", search.id));
        }
        notes.extend(self.refusal.clone());
        if has_errors {
            notes.push("The file has errors, so this is the last story that had none.".into());
        }
        if view.is_cut_short {
            notes.push("Your later decisions no longer fit the story.".into());
        }
        notes
    }
}

fn toolbar_ui(ui: &mut Ui, view: &PreviewView) -> Option<PreviewCommand> {
    let mut given = None;
    Frame::new().inner_margin(Margin { left: 16, right: 8, top: 8, bottom: 2 }).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 6.0;
            for command in [PreviewCommand::StepBack, PreviewCommand::FromTheTop] {
                if controls::small(ui, command, Weight::Slight) {
                    given = Some(command);
                }
            }
            ui.label(Type::Control.job(&view.place, Palette::of(ui.ctx()).soft_ink));
        });
    });
    given
}

/// Returns the move that was clicked.
fn passage_ui<'a>(ui: &mut Ui, passage: &'a Passage) -> Option<ScriptMove<'a>> {
    let palette = Palette::of(ui.ctx());
    let mut chosen = None;
    match &passage.body {
        Body::Outcome { label, lines } => {
            text::paragraph(ui, Type::Small, palette.accent, &format!("You chose: {label}"));
            ui.add_space(4.0);
            speech::lines(ui, lines, Type::Hearsay);
        }
        Body::Scene { lines, exhibits, choices } => {
            text::heading(ui, Type::Subtitle, passage.heading());
            speech::lines(ui, lines, Type::Document);
            speech::terms(ui, &passage.terms);
            if let Some(index) = exhibit::exhibits(ui, exhibits, None) {
                chosen = exhibits[index].unread.as_deref().map(ScriptMove::Read);
            }
            for (index, choice) in choices.iter().enumerate() {
                ui.add_space(6.0);
                if small_card(ui, index + 1, &choice.label, choice.is_available) {
                    chosen = Some(ScriptMove::Choose(&choice.id));
                }
            }
        }
        Body::Event { lines } | Body::Ending { lines } => {
            text::heading(ui, Type::Subtitle, passage.heading());
            speech::lines(ui, lines, Type::Document);
            change::chips(ui, &passage.changes);
        }
        Body::Visit(visit) => {
            chosen = visit_ui(ui, visit).map(ScriptMove::Respond);
            change::chips(ui, &passage.changes);
        }
    }
    chosen
}

fn small_card(ui: &mut Ui, number: usize, label: &str, is_available: bool) -> bool {
    let mut card = card::Numbered::new(number, label, is_available);
    card.kind = Type::Control;
    card.ui(ui)
}

fn visit_ui(ui: &mut Ui, visit: &VisitView) -> Option<Response> {
    text::heading(ui, Type::Subtitle, &format!("{} {}", visit.visitor.name, visit.gesture));
    speech::said(ui, &visit.visitor, Type::Document, &[&visit.opening]);
    ui.add_space(6.0);
    if let Some(reply) = &visit.reply {
        text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).accent, reply.deed);
        ui.add_space(4.0);
        speech::lines(ui, &reply.lines, Type::Document);
        return None;
    }
    let mut given = None;
    for (number, label, response) in [(1, "Talk", Response::Talk), (2, "Ignore", Response::Ignore)]
    {
        ui.add_space(6.0);
        if small_card(ui, number, label, true) {
            given = Some(response);
        }
    }
    given
}

fn scores_ui(ui: &mut Ui, view: &PreviewView) {
    let palette = Palette::of(ui.ctx());
    if let ScoresView::Open { meters, satisfaction, .. } = &view.scores {
        let (value, change) = (satisfaction.value, satisfaction.change);
        charts::score(ui, satisfaction.short_name, value, change, palette.gain);
        for meter in meters {
            charts::score(ui, meter.name, meter.value, meter.change, palette.accent);
        }
    }
    ui.add_space(6.0);
    text::paragraph(ui, Type::Small, palette.ink, &view.flags);
    if let Some(counters) = &view.counters {
        text::paragraph(ui, Type::Small, palette.ink, counters);
    }
}
