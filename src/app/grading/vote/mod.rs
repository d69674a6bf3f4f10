//! A scene on the whole screen, for the class to vote on again by a show of hands.

mod choice_card;
mod hands;
mod scale;

use std::sync::Arc;

use egui::{Context, Galley, Role, Ui, ViewportCommand};

pub use hands::Hands;

use super::commands::VoteCommand;
use crate::app::command::ScreenCommand;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::page::{self, Place};
use crate::app::widgets::{bar, button, text};
use crate::diagnostic::count;
use crate::host::grading::GradedClass;
use crate::view::class::{ClassView, SceneView};
use hands::Tally;
use scale::{Scale, TWO_COLUMNS};

/// The gap between the story and the choices.
const BETWEEN: f32 = 36.0;
const COUNTING_KEYS: [VoteCommand; 4] =
    [VoteCommand::CountFirst, VoteCommand::CountSecond, VoteCommand::CountThird, VoteCommand::Undo];

/// The scenes that Previous and Next go through.
pub struct VoteScenes {
    name: &'static str,
    /// Indices into the class's scenes.
    scenes: Vec<usize>,
    at: usize,
}

impl VoteScenes {
    /// From the most divided scene, or else from the first. None if there is no scene.
    pub fn first(view: &ClassView) -> Option<Self> {
        let vote_scenes =
            if view.divided.is_empty() { Self::all(view, 0) } else { Self::divided(view, 0) };
        (!vote_scenes.scenes.is_empty()).then_some(vote_scenes)
    }

    pub fn divided(view: &ClassView, at: usize) -> Self {
        Self { name: "Most divided", scenes: view.divided.clone(), at }
    }

    pub fn all(view: &ClassView, at: usize) -> Self {
        Self { name: "Scene", scenes: (0..view.scenes.len()).collect(), at }
    }
}

pub struct Vote {
    graded: Arc<GradedClass>,
    vote_scenes: VoteScenes,
}

impl Vote {
    pub fn open(ctx: &Context, graded: Arc<GradedClass>, vote_scenes: VoteScenes) -> Self {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { graded, vote_scenes }
    }

    pub fn close(self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }

    /// True when the user leaves.
    pub fn ui(&mut self, ui: &mut Ui, hands: &mut Hands) -> bool {
        let VoteScenes { name, scenes, at } = &mut self.vote_scenes;
        let in_bar: &[_] = match scenes.len() {
            1 => &[VoteCommand::Close],
            _ => &[VoteCommand::PreviousScene, VoteCommand::NextScene, VoteCommand::Close],
        };
        let place = format!("{name} {} of {}", *at + 1, scenes.len());
        let in_bar = bar::top(ui, "Second vote", &place, in_bar);
        let keys = [
            (VoteCommand::Undo, "to undo"),
            (VoteCommand::Reveal, "to reveal"),
            (VoteCommand::Close, "to close"),
        ];
        bar::hints(ui, "1, 2 or 3 for each hand · Left and Right for the scenes", &keys);

        // Hands are counted quickly, so one frame may bring several presses of a key.
        let mut commands = Vec::new();
        for command in COUNTING_KEYS {
            while command.pressed(ui) {
                commands.push(command);
            }
        }
        let scene = &self.graded.view.scenes[scenes[*at]];
        let tally = hands.at(scene);
        let Place { area, margins } = Place::centred(ui, f32::INFINITY);
        let room = area.height() - page::HEAD - page::FOOT - 2.0;
        page::scrolling(ui, ("vote", *at), area, margins, |ui| {
            let width = ui.available_width();
            if ui.ctx().content_rect().width() < TWO_COLUMNS {
                story_ui(ui, scene, 0.0);
                ui.add_space(12.0);
                commands.extend(choices_ui(ui, scene, tally, 0.0));
                return;
            }
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((width - BETWEEN) * 0.47);
                    story_ui(ui, scene, room);
                });
                ui.add_space(BETWEEN - ui.spacing().item_spacing.x);
                ui.vertical(|ui| commands.extend(choices_ui(ui, scene, tally, room)));
            });
        });
        for command in commands.into_iter().chain(in_bar) {
            ui.ctx().request_repaint();
            match command {
                VoteCommand::PreviousScene => *at = (*at + scenes.len() - 1) % scenes.len(),
                VoteCommand::NextScene => *at = (*at + 1) % scenes.len(),
                VoteCommand::Close => return true,
                VoteCommand::CountFirst => tally.count(0, 1),
                VoteCommand::CountSecond => tally.count(1, 1),
                VoteCommand::CountThird => tally.count(2, 1),
                VoteCommand::Undo => tally.undo(),
                VoteCommand::Clear => tally.set([0; 3]),
                VoteCommand::Reveal => tally.revealed = true,
                VoteCommand::Hide => tally.revealed = false,
            }
        }
        false
    }
}

fn story_ui(ui: &mut Ui, scene: &SceneView, room: f32) {
    let height =
        |scale| story(ui, scene, scale).iter().map(|(words, gap)| words.size().y + gap).sum();
    let scale = Scale::fitting(ui, room, height);
    for (index, (words, gap)) in story(ui, scene, scale).into_iter().enumerate() {
        let response = ui.label(words);
        if index == 0 {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_role(Role::Heading);
                node.set_label(&*scene.title);
                node.clear_value();
                node.set_live(egui::accesskit::Live::Polite);
            });
        }
        ui.add_space(gap);
    }
}

/// The title and the paragraphs, each with the gap below it.
fn story(ui: &Ui, scene: &SceneView, scale: Scale) -> Vec<(Arc<Galley>, f32)> {
    let palette = Palette::of(ui.ctx());
    let set = |kind, words: &str, color, gap: f32| {
        (text::wrapped(ui, scale.job(kind, words, color), ui.available_width()), gap * scale.0)
    };
    let mut parts = vec![
        set(Type::Title, &scene.title, palette.ink, 0.0),
        set(Type::Small, &scene.reached, palette.soft_ink, 8.0),
    ];
    for line in &scene.story {
        if let Some(speaker) = &line.speaker {
            parts.push(set(Type::Eyebrow, speaker, palette.accent, 1.0));
        }
        let kind = if line.speaker.is_some() { Type::Aside } else { Type::Story };
        parts.push(set(kind, &line.text, palette.ink, 8.0));
    }
    if let Some(aside) = &scene.aside {
        parts.push(set(Type::Hearsay, aside, palette.soft_ink, 0.0));
    }
    parts
}

fn choices_ui(ui: &mut Ui, scene: &SceneView, tally: &mut Tally, room: f32) -> Option<VoteCommand> {
    let choices = &scene.ballot;
    let cards = |scale| {
        let height = |label: &str| {
            choice_card::height(ui, label, ui.available_width(), scale) + choice_card::GAP
        };
        choices.iter().map(|votes| height(&votes.caption())).sum()
    };
    let scale = Scale::fitting(ui, room - button::HEIGHT - 28.0, cards);
    for (choice, votes) in choices.iter().enumerate() {
        choice_card::ui(ui, votes, choice, tally, scale);
    }
    let mut pressed = None;
    button::row(ui, |ui| {
        // Undo and Clear come first, so that neither moves when the last button changes its words.
        for command in [VoteCommand::Undo, VoteCommand::Clear] {
            if button::secondary(ui, command) {
                pressed = Some(command);
            }
        }
        let toggle = if tally.revealed { VoteCommand::Hide } else { VoteCommand::Reveal };
        if button::primary(ui, toggle) {
            pressed = Some(toggle);
        }
    });
    let mut note = format!("{} counted.", count(tally.total(), "hand"));
    if let Some(whose) = scene.ballot_note.as_ref().filter(|_| tally.revealed) {
        note = format!("{note} {whose}");
    }
    ui.add_space(8.0);
    text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, &note);
    pressed
}
