//! A scene's exhibits, laid out on the desk to be compared.

use egui::{Key, Modifiers, Ui};

use super::zoom::Zoom;
use crate::app::command::{Digit, Row, ScreenCommand};
use crate::app::script::Script;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::page::{self, Place};
use crate::app::widgets::{bar, card, exhibit, text, tiles};
use crate::view::ExhibitView;

const WIDTH: f32 = 1240.0;
/// The narrowest that a paper is worth reading at, beside another.
const NARROWEST: f32 = 360.0;

const CLOSE: Row = ("Put the papers away", Modifiers::NONE, Some(Key::Escape));
const CLOSE_BY_LETTER: Row = ("Put the papers away", Modifiers::NONE, Some(Key::D));
const ENLARGE: Row = ("Enlarge the picture", Modifiers::NONE, None);
const ENLARGE_BY_KEY: Row = ("Enlarge the picture", Modifiers::NONE, Some(Key::Z));

pub struct Papers {
    /// Indices of the one or two exhibits that were asked for, the latest last.
    wanted: Vec<usize>,
    zoom: Option<Zoom>,
}

pub enum PapersEvent {
    /// This exhibit is on the desk, and has yet to be read.
    Shown(usize),
    Closed,
}

impl Papers {
    /// The first two, with the first in front if there is room for only one.
    pub fn first(count: usize) -> Self {
        Self { wanted: (0..count.min(2)).rev().collect(), zoom: None }
    }

    pub fn only(index: usize) -> Self {
        Self { wanted: vec![index], zoom: None }
    }

    pub fn ui(
        &mut self,
        ui: &mut Ui,
        title: &str,
        exhibits: &[ExhibitView],
        script: &Script,
    ) -> Option<PapersEvent> {
        if let Some(zoom) = &mut self.zoom {
            if zoom.ui(ui, script) {
                self.zoom = None;
                ui.ctx().request_repaint();
            }
            return None;
        }
        let closed = bar::top(ui, title, "The papers", &[CLOSE]).is_some();
        let mut keys = vec![(CLOSE, "to put them away")];
        if exhibits.iter().any(|exhibit| exhibit.art.is_some()) {
            keys.insert(0, (ENLARGE_BY_KEY, "to enlarge a picture"));
        }
        let lead = match exhibits.len().min(9) {
            1 => "Arrows to scroll".into(),
            count => format!("1–{count} for a paper · Arrows to scroll"),
        };
        bar::hints(ui, &lead, &keys);
        let Place { area, margins } = Place::centred(ui, WIDTH);
        let mut shown = Vec::new();
        page::scrolling(ui, "papers", area, margins, |ui| {
            let places = tiles::Grid::new(ui, NARROWEST, exhibits.len().min(2)).across;
            if exhibits.len() > 1 {
                self.tabs_ui(ui, exhibits, places);
            }
            shown = self.shown(places);
            self.desk_ui(ui, exhibits, &shown, places, script);
        });
        if closed || CLOSE_BY_LETTER.pressed(ui) {
            return Some(PapersEvent::Closed);
        }
        shown.into_iter().find(|&index| exhibits[index].unread.is_some()).map(PapersEvent::Shown)
    }

    /// The latest that fit, in the scene's order.
    fn shown(&self, places: usize) -> Vec<usize> {
        let mut shown = self.wanted[self.wanted.len().saturating_sub(places)..].to_vec();
        shown.sort_unstable();
        shown
    }

    fn tabs_ui(&mut self, ui: &mut Ui, exhibits: &[ExhibitView], places: usize) {
        let clicked = exhibit::tabs(ui, exhibits, &self.shown(places));
        let Some(index) = clicked.or((0..exhibits.len()).find(|&at| Digit(at).pressed(ui))) else {
            return;
        };
        self.wanted.retain(|&earlier| earlier != index);
        self.wanted.push(index);
        self.wanted.drain(..self.wanted.len().saturating_sub(2));
        ui.ctx().request_repaint();
    }

    fn desk_ui(
        &mut self,
        ui: &mut Ui,
        exhibits: &[ExhibitView],
        shown: &[usize],
        places: usize,
        script: &Script,
    ) {
        let palette = Palette::of(ui.ctx());
        let mut grid = tiles::Grid::new(ui, NARROWEST, places);
        grid.width = grid.width.min(760.0);
        let with_picture = shown.iter().filter(|&&index| exhibits[index].art.is_some());
        let latest =
            with_picture.max_by_key(|index| self.wanted.iter().position(|at| at == *index));
        let mut enlarged = latest.copied().filter(|_| ENLARGE_BY_KEY.pressed(ui));
        ui.add_space(6.0);
        // A short note is still a whole sheet.
        let sheet_height = (ui.clip_rect().height() - 190.0).min(grid.width);
        grid.show(ui, places, |ui, place| {
            let Some(&index) = shown.get(place) else {
                ui.add_space(40.0);
                let hint = "Pick another paper, to lay it beside this one.";
                ui.vertical_centered(|ui| text::paragraph(ui, Type::Aside, palette.soft_ink, hint));
                return;
            };
            let paper = &exhibits[index];
            card::paper(ui, |ui| {
                let top = ui.cursor().top();
                let clicked = exhibit::contents(ui, paper, script.path.as_ref());
                if paper.art.is_some() {
                    let name = format!("{}: {}", ENLARGE.label(), paper.title);
                    let button = button::draw(ui, ENLARGE, Weight::Slight).accessible_name(name);
                    if clicked || button.clicked() {
                        enlarged = Some(index);
                    }
                }
                ui.add_space((top + sheet_height - ui.cursor().top()).max(0.0));
            });
        });
        ui.add_space(12.0);
        if let Some(paper) = enlarged.map(|index| &exhibits[index]) {
            self.zoom = paper.art.clone().map(|art| Zoom::new(paper.title.clone(), art));
            ui.ctx().request_repaint();
        }
    }
}
