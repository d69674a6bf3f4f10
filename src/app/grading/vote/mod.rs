//! A scene on the whole screen, for the class to vote on again by a show of hands.

mod ballot;
mod hands;
mod large;

use std::sync::Arc;

use egui::{Context, Galley, Role, Ui, ViewportCommand};

pub use hands::Hands;

use super::marking::Graded;
use crate::app::command::{Command, ScreenCommand};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::page::{self, Place};
use crate::app::widgets::{bar, button, text};
use crate::classroom::seminar::{Seminar, Split};
use crate::diagnostic::count;
use hands::Tally;
use large::{Scale, TWO_COLUMNS};

const BETWEEN: f32 = 36.0;

/// The scenes that Previous and Next go through.
pub struct Tour {
    name: &'static str,
    /// Indices into the seminar's scenes.
    scenes: Vec<usize>,
    at: usize,
}

impl Tour {
    pub fn divided(seminar: &Seminar, at: usize) -> Self {
        Self { name: "Most divided", scenes: seminar.divided.clone(), at }
    }

    pub fn all(seminar: &Seminar, at: usize) -> Self {
        Self { name: "Scene", scenes: (0..seminar.scenes.len()).collect(), at }
    }
}

pub struct Vote {
    graded: Arc<Graded>,
    tour: Tour,
}

impl Vote {
    pub fn open(ctx: &Context, graded: Arc<Graded>, tour: Tour) -> Self {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(true));
        Self { graded, tour }
    }

    pub fn close(self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::Fullscreen(false));
    }

    /// True when the user leaves.
    pub fn ui(&mut self, ui: &mut Ui, hands: &mut Hands) -> bool {
        let (Tour { name, scenes, at }, seminar) = (&mut self.tour, &self.graded.seminar);
        let commands = [Command::PreviousScene, Command::NextScene, Command::CloseVote];
        let place = format!("{name} {} of {}", *at + 1, scenes.len());
        let command =
            bar::top(ui, "Second vote", &place, &commands[if scenes.len() > 1 { 0 } else { 2 }..]);
        let keys = [
            (Command::UndoCount, "to undo"),
            (Command::ShowSplit, "to reveal"),
            (Command::CloseVote, "to close"),
        ];
        bar::hints(ui, "1, 2 or 3 for each hand · Left and Right for the scenes", &keys);

        let split = &seminar.scenes[scenes[*at]];
        let tally = hands.at(split);
        for choice in 0..3 {
            while Command::Choose(choice).pressed(ui) {
                tally.count(choice, 1);
            }
        }
        let Place { area, margins } = Place::centred(ui, f32::INFINITY);
        let room = area.height() - page::HEAD - page::FOOT - 2.0;
        page::scrolling(ui, ("vote", *at), area, margins, |ui| {
            let width = ui.available_width();
            if ui.ctx().content_rect().width() < TWO_COLUMNS {
                story_ui(ui, split, seminar.games, 0.0);
                ui.add_space(12.0);
                return choices_ui(ui, split, tally, 0.0);
            }
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width((width - BETWEEN) * 0.47);
                    story_ui(ui, split, seminar.games, room);
                });
                ui.add_space(BETWEEN - ui.spacing().item_spacing.x);
                ui.vertical(|ui| choices_ui(ui, split, tally, room));
            });
        });
        match command {
            Some(Command::PreviousScene) => *at = (*at + scenes.len() - 1) % scenes.len(),
            Some(Command::NextScene) => *at = (*at + 1) % scenes.len(),
            Some(_) => return true,
            None => return false,
        }
        ui.ctx().request_repaint();
        false
    }
}

fn story_ui(ui: &mut Ui, split: &Split, games: usize, room: f32) {
    let height = |scale| {
        story(ui, split, games, scale).iter().map(|(words, gap)| words.size().y + gap).sum()
    };
    let scale = Scale::fitting(ui, room, height);
    for (index, (words, gap)) in story(ui, split, games, scale).into_iter().enumerate() {
        let response = ui.label(words);
        if index == 0 {
            ui.ctx().accesskit_node_builder(response.id, |node| {
                node.set_role(Role::Heading);
                node.set_label(split.title());
                node.clear_value();
                node.set_live(egui::accesskit::Live::Polite);
            });
        }
        ui.add_space(gap);
    }
}

/// The title and the paragraphs, each with the gap below it.
fn story(ui: &Ui, split: &Split, games: usize, scale: Scale) -> Vec<(Arc<Galley>, f32)> {
    let palette = Palette::of(ui.ctx());
    let set = |kind, words: &str, color, gap: f32| {
        (text::wrapped(ui, scale.job(kind, words, color), ui.available_width()), gap * scale.0)
    };
    let mut parts = vec![
        set(Type::Title, split.title(), palette.ink, 0.0),
        set(
            Type::Small,
            &format!("{} of {games} reached it", split.reached),
            palette.soft_ink,
            8.0,
        ),
    ];
    for (speaker, words) in &split.story {
        parts.extend(speaker.as_ref().map(|name| set(Type::Eyebrow, name, palette.accent, 1.0)));
        parts.push(set(
            if speaker.is_some() { Type::Aside } else { Type::Story },
            words,
            palette.ink,
            8.0,
        ));
    }
    parts.extend(split.aside().map(|aside| set(Type::Hearsay, &aside, palette.soft_ink, 0.0)));
    parts
}

fn choices_ui(ui: &mut Ui, split: &Split, tally: &mut Tally, room: f32) {
    let cards = |scale| {
        let height = |label| ballot::height(ui, label, ui.available_width(), scale) + ballot::GAP;
        split.votes.iter().take(3).map(|votes| height(&votes.label)).sum()
    };
    let scale = Scale::fitting(ui, room - button::HEIGHT - 28.0, cards);
    (0..3).for_each(|choice| ballot::ui(ui, split, choice, tally, scale));
    button::row(ui, |ui| {
        let before = (tally.revealed, tally.hands);
        // Undo and Clear come first, so that neither moves when the last button changes its words.
        while Command::UndoCount.pressed(ui) {
            tally.undo();
        }
        if button::secondary(ui, Command::UndoCount) {
            tally.undo();
        }
        if button::secondary(ui, Command::ClearCount) {
            tally.set([0; 3]);
        }
        tally.revealed ^= button::primary(
            ui,
            if tally.revealed { Command::HideSplit } else { Command::ShowSplit },
        );
        if before != (tally.revealed, tally.hands) {
            ui.ctx().request_repaint();
        }
    });
    let mut told = format!("{} counted.", count(tally.total(), "hand"));
    let retired: usize = split.votes.iter().skip(3).map(|votes| votes.students).sum();
    if tally.revealed && retired > 0 {
        told +=
            &format!(" In the first vote, {retired} took a choice that your copy no longer has.");
    }
    ui.add_space(8.0);
    text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, &told);
}
