//! The Play pane: a real game of the last story that had no errors, with the office off.

use std::sync::Arc;

use egui::{Frame, Margin, Panel, Ui};

use super::findings::Findings;
use super::{charts, controls};
use crate::app::background::discard;
use crate::app::command::Command;
use crate::app::player::standing;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::Weight;
use crate::app::widgets::{card, exhibit, speech, text};
use crate::diagnostic::Witness;
use crate::play::replay::{Move, carry_over, follow_witness, replay};
use crate::play::{Entry, Game, GameOptions};
use crate::scenario::{Category, Scenario};

#[derive(Default)]
pub struct Preview {
    game: Option<Game>,
    /// The writer's decisions. Those that an edit has cut off are kept, since the next edit may mend it.
    moves: Vec<Move>,
    /// How many of them fit the story.
    made: usize,
    search: Option<Search>,
    /// Why Play from here came to nothing.
    refusal: Option<String>,
    /// Set when the writer moves the game, for the map to follow.
    pub has_moved: bool,
    /// Counts those moves, so that each page starts at its top.
    pages: u64,
}

struct Search {
    id: String,
    /// The story that is being searched, once the search has begun.
    story: Option<Arc<Scenario>>,
}

impl Preview {
    pub fn is_seeking(&self) -> bool {
        self.search.is_some()
    }

    /// The index and the id of the node where the game stands.
    pub fn place(&self) -> Option<(usize, &str)> {
        let game = self.game.as_ref()?;
        let (Entry::Scene(page) | Entry::Ending(page)) = game.entries().last()? else {
            return None;
        };
        Some((page.node.index(), &game.scenario().node(page.node).id))
    }

    /// Makes the same decisions in an edited story, as far as they fit.
    pub fn adopt(&mut self, scenario: Arc<Scenario>) {
        let options =
            self.game.as_ref().map_or_else(GameOptions::default, |game| game.options().clone());
        let game = replay(scenario, options, &self.moves);
        self.made = game.entries().iter().filter(|entry| matches!(entry, Entry::Choice(_))).count();
        discard(self.game.replace(game));
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        for decided in &mut self.moves {
            if let Move::Choice { scene, .. } = decided
                && **scene == *old
            {
                *scene = new.into();
            }
        }
    }

    pub fn play_from(&mut self, id: String) {
        (self.search, self.refusal) = (Some(Search { id, story: None }), None);
    }

    pub fn give_up_search(&mut self) {
        self.search = None;
    }

    /// Begins a search that is waiting. Call it once the text has been checked, so that it searches the latest story.
    pub fn seek(&mut self, findings: &mut Findings) {
        let Some(search) = self.search.as_mut().filter(|search| search.story.is_none()) else {
            return;
        };
        let story = self.game.as_ref().map(Game::scenario);
        match story.and_then(|story| {
            Some((story, story.nodes().find(|(_, node)| *node.id == *search.id)?.0))
        }) {
            Some((story, node)) => findings.seek(search.story.insert(story.clone()).clone(), node),
            None => {
                self.refusal =
                    Some(format!("“{}” can't be played until the errors are mended.", search.id));
                self.search = None;
            }
        }
    }

    pub fn arrive(&mut self, witness: Option<Witness>) {
        let Some(Search { id, story: Some(story) }) =
            self.search.take_if(|search| search.story.is_some())
        else {
            return;
        };
        let Some(witness) = witness else {
            self.refusal = Some(format!(
                "No game was found that gets to “{id}”. Check the links and conditions before it."
            ));
            return;
        };
        let latest = self
            .game
            .as_ref()
            .map(|game| game.scenario().clone())
            .filter(|latest| !Arc::ptr_eq(latest, &story));
        let game = follow_witness(story, &witness);
        self.go(latest.map(|latest| carry_over(&game, latest)).unwrap_or(game));
    }

    pub fn replay(&mut self, witness: &Witness) {
        if let Some(game) = &self.game {
            self.go(follow_witness(game.scenario().clone(), witness));
        }
    }

    fn go(&mut self, game: Game) {
        self.moves = game.moves();
        (self.made, self.search, self.refusal, self.has_moved) =
            (self.moves.len(), None, None, true);
        self.pages += 1;
        self.game = Some(game);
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
                controls::placard(ui, palette.soft_ink, "Nothing to play yet", words)
            });
        };
        let is_wide = ui.available_width() >= 540.0;
        let mut next = None;
        if is_wide {
            let side = Panel::right("standing")
                .resizable(false)
                .exact_size(206.0)
                .frame(Frame::new().fill(palette.card));
            side.show(ui, |ui| controls::scrolling(ui, "standing", |ui| standing_ui(ui, game)));
        }
        Frame::new().inner_margin(Margin { left: 16, right: 8, top: 8, bottom: 2 }).show(
            ui,
            |ui| {
                ui.horizontal(|ui| {
                    ui.spacing_mut().item_spacing.x = 6.0;
                    if controls::small(ui, Command::StepBack, Weight::Slight) {
                        next = Some(game.rewound(self.made.saturating_sub(1)));
                    }
                    if controls::small(ui, Command::FromTheTop, Weight::Slight) {
                        next = Some(Game::new(
                            game.scenario().clone(),
                            GameOptions::seeded(game.seed() + 1),
                        ));
                    }
                    let place = if game.ending().is_some() {
                        "The ending".into()
                    } else {
                        format!("Decision {}", self.made + 1)
                    };
                    ui.label(Type::Control.job(&place, palette.soft_ink));
                });
            },
        );
        controls::scrolling(ui, self.pages, |ui| {
            ui.scope(|ui| {
                for note in self.notes(has_errors) {
                    text::paragraph(ui, Type::Small, palette.loss, &note);
                    ui.add_space(6.0);
                }
            });
            story_ui(ui, game);
            for (index, (_, label)) in game.choices().enumerate() {
                ui.add_space(6.0);
                if card::numbered(ui, index + 1, label, vec![Type::Control.job(label, palette.ink)])
                {
                    next.insert(game.clone()).pick(index);
                }
            }
            if !is_wide {
                ui.add_space(16.0);
                standing_ui(ui, game);
            }
        });
        if let Some(game) = next {
            self.go(game);
            ui.ctx().request_repaint();
        }
    }

    fn notes(&self, has_errors: bool) -> impl Iterator<Item = String> {
        let notes = [
            self.search
                .as_ref()
                .map(|search| format!("Looking for a game that gets to “{}”…", search.id)),
            self.refusal.clone(),
            has_errors
                .then(|| "The file has errors, so this is the last story that had none.".into()),
            (self.made < self.moves.len())
                .then(|| "Your later decisions no longer fit the story.".into()),
        ];
        notes.into_iter().flatten()
    }
}

/// The last decision, and all that has followed from it.
fn story_ui(ui: &mut Ui, game: &Game) {
    let (palette, scenario, entries) = (Palette::of(ui.ctx()), game.scenario(), game.entries());
    let since = entries.iter().rposition(|entry| matches!(entry, Entry::Choice(_))).unwrap_or(0);
    // A chain of events can be any length, and a frame can't.
    let first = since.max(entries.len().saturating_sub(40));
    if first > since {
        text::paragraph(
            ui,
            Type::Small,
            palette.soft_ink,
            &format!("{} earlier steps are not shown.", first - since),
        );
    }
    for entry in &entries[first..] {
        match entry {
            Entry::Choice(decision) => {
                text::paragraph(
                    ui,
                    Type::Small,
                    palette.accent,
                    &format!("You chose: {}", decision.label),
                );
                ui.add_space(4.0);
                speech::lines(ui, scenario, &decision.outcomes, Type::Hearsay);
            }
            Entry::Scene(page) | Entry::Event(page) | Entry::Ending(page) => {
                let node = scenario.node(page.node);
                text::heading(ui, Type::Subtitle, node.title().unwrap_or(&node.id));
                speech::lines(ui, scenario, &page.lines, Type::Document);
                exhibit::exhibits(ui, scenario, &page.exhibits);
                standing::changes(ui, page.before, page.after);
            }
            Entry::Roll { fork, chance, hit } => {
                let (id, result) = (&scenario.node(*fork).id, if *hit { "hit" } else { "missed" });
                text::paragraph(
                    ui,
                    Type::Small,
                    palette.soft_ink,
                    &format!("At “{id}”, a {chance}% chance {result}."),
                );
            }
            Entry::Visit(_) => {}
        }
        for lesson in entry.lessons().iter().filter(|_| matches!(entry, Entry::Ending(_))) {
            text::paragraph(ui, Type::Small, palette.soft_ink, &format!("Lesson: {}", lesson.text));
        }
        ui.add_space(4.0);
    }
}

/// The scores, with how far each has moved since before the last decision, and the flags.
fn standing_ui(ui: &mut Ui, game: &Game) {
    let (palette, now) = (Palette::of(ui.ctx()), game.standing());
    let last = game.entries().iter().rev().find_map(|entry| match entry {
        Entry::Choice(decision) => Some(decision.before),
        _ => None,
    });
    let before = last.unwrap_or(now);
    charts::score(
        ui,
        "Satisfaction",
        now.satisfaction,
        now.satisfaction - before.satisfaction,
        palette.gain,
    );
    for category in Category::all() {
        let (value, was) = (now.scores[category], before.scores[category]);
        charts::score(ui, category.title(), value, value - was, palette.accent);
    }
    ui.add_space(6.0);
    let flags = game.flags();
    let flags = if flags.is_empty() {
        "No flag is set.".into()
    } else {
        format!("Flags: {}", flags.join(", "))
    };
    text::paragraph(ui, Type::Small, palette.ink, &flags);
}
