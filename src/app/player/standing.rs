//! Where the player stands: the gauge, the seven meters, and what has just moved.

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{Frame, Margin, Panel, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo};

use super::sealed;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, card, change, gauge, meter, page, text};
use crate::play::{Entry, Rumour, Standing};
use crate::scenario::{Category, Scenario};

/// The card's margins and border, across and down.
const BORDER: (f32, f32) = (46.0, 38.0);
const LEAST_ROW: f32 = 36.0;
/// The rule above the rumours, with its space.
const DIVIDER: f32 = 18.0;
/// In the order of [`Category::all`].
const SHORT_NAMES: [&str; 7] = ["Finance", "Ethics", "Envir.", "Comm.", "Public", "Time", "Office"];

pub struct Figures<'a> {
    pub scenario: &'a Scenario,
    /// Only the client's mood may show.
    pub sealed: bool,
    pub before: Standing,
    pub after: Standing,
    pub rumours: &'a [Rumour],
}

impl Figures<'_> {
    fn score(&self, category: Category) -> (i16, i16) {
        (self.after.scores[category], self.after.scores[category] - self.before.scores[category])
    }

    fn satisfaction(&self) -> (i16, i16) {
        (self.after.satisfaction, self.after.satisfaction - self.before.satisfaction)
    }

    /// The height below which a card of this width no longer fits. A long name makes it taller.
    pub fn least_height(&self, ui: &Ui, width: f32) -> f32 {
        let longest = self.scenario.client.mood(100);
        let caption = text::wrapped(
            ui,
            Type::Control.job(&longest, Palette::of(ui.ctx()).ink),
            width - BORDER.0,
        );
        BORDER.1 + 144.0 + caption.size().y + 7.0 * LEAST_ROW
    }

    /// What the rumours add to a card of this width.
    pub fn rumours_height(&self, ui: &Ui, width: f32) -> f32 {
        let heights = self
            .hearsay(ui)
            .into_iter()
            .map(|job| text::wrapped(ui, job, width - BORDER.0).size().y + 3.0);
        if self.rumours.is_empty() { 0.0 } else { DIVIDER + heights.sum::<f32>() }
    }

    fn hearsay(&self, ui: &Ui) -> Vec<LayoutJob> {
        let palette = Palette::of(ui.ctx());
        let mut jobs = vec![Type::Strong.job("Heard in the office", palette.soft_ink)];
        for Rumour { target, text } in self.rumours {
            let mark = format!("{}: {}", target.category.title(), meter::wanted(target));
            jobs.push(Type::Hearsay.job(text, palette.ink));
            jobs.extend((!self.sealed).then(|| Type::Small.job(&mark, palette.loss)));
        }
        jobs
    }

    pub fn rumours(&self, ui: &mut Ui) {
        for job in self.hearsay(ui) {
            ui.add_space(3.0);
            ui.label(text::wrapped(ui, job, ui.available_width()));
        }
    }

    /// The card of figures, stretched to `height` if that is more than it needs.
    pub fn card(&self, ui: &mut Ui, height: f32, with_rumours: bool) {
        let rumours =
            if with_rumours { self.rumours_height(ui, ui.available_width()) } else { 0.0 };
        let spare = height - rumours - self.least_height(ui, ui.available_width());
        let rule = |ui: &mut Ui| {
            let stroke = Stroke::new(1.0, Palette::of(ui.ctx()).rule);
            ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), stroke);
            ui.add_space(8.0);
        };
        card::frame(ui, |ui| {
            let bottom = ui.cursor().top() + height - BORDER.1 - rumours;
            let (value, change) = self.satisfaction();
            if self.sealed {
                sealed::mood(ui, self.scenario, value, if spare > 60.0 { 124.0 } else { 88.0 });
                rule(ui);
                sealed::scores(ui, bottom);
            } else {
                gauge::gauge(
                    ui,
                    &self.scenario.client,
                    value,
                    change,
                    if spare > 60.0 { 80.0 } else { 60.0 },
                );
                rule(ui);
                self.meters(ui, bottom);
            }
            if rumours > 0.0 {
                ui.add_space(DIVIDER - 8.0);
                rule(ui);
                self.rumours(ui);
            }
        });
    }

    fn meters(&self, ui: &mut Ui, bottom: f32) {
        let row = ((bottom - ui.cursor().top()) / 7.0).max(LEAST_ROW);
        for category in Category::all() {
            let (value, change) = self.score(category);
            let target = self
                .rumours
                .iter()
                .map(|rumour| &rumour.target)
                .find(|target| target.category == category);
            meter::meter(ui, category.title(), value, change, target, row);
        }
    }

    /// The figures in one line that never scrolls away, for a window with no room for the card beside the page.
    pub fn strip(&self, ui: &mut Ui) {
        let frame = Frame::new()
            .fill(Palette::of(ui.ctx()).card)
            .inner_margin(Margin::symmetric(page::gutter(ui) as i8, 5));
        Panel::top("figures").resizable(false).exact_size(46.0).frame(frame).show(ui, |ui| {
            ui.horizontal_centered(|ui| {
                let (value, change) = self.satisfaction();
                if self.sealed {
                    return sealed::small(ui, self.scenario, value);
                }
                gauge::small(ui, &self.scenario.client, value, change);
                let room = ui.available_width() + ui.spacing().item_spacing.x;
                // Where all seven don't fit, those that moved come first.
                let mut shown: Vec<_> = Category::all().zip(SHORT_NAMES).collect();
                shown.sort_by_key(|&(category, _)| self.score(category).1 == 0);
                shown.truncate((room / 52.0) as usize);
                shown.sort();
                let width = room / shown.len() as f32 - ui.spacing().item_spacing.x;
                for (category, short) in shown {
                    let (value, change) = self.score(category);
                    meter::small(ui, category.title(), short, value, change, width.floor());
                }
            });
        });
    }

    /// Tells a screen reader of each figure that has moved, or else of the client's mood.
    pub fn announce(&self, ui: &Ui) {
        let figures = Category::all().map(|category| (category.title(), self.score(category)));
        let moved = figures
            .chain([("Client satisfaction", self.satisfaction())])
            .filter(|(_, (_, change))| *change != 0);
        let news: Vec<_> = moved
            .map(|(name, (value, change))| format!("{name} {}.", change::spoken(value, change)))
            .collect();
        let news = match news[..] {
            _ if self.sealed => format!("{}.", self.scenario.client.mood(self.after.satisfaction)),
            [] => "No score has changed.".into(),
            _ => news.join(" "),
        };
        let nowhere = Rect::from_min_size(ui.max_rect().min, Vec2::ZERO);
        let response = ui.interact(nowhere, ui.scope_id().with("news"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Status, true, &news));
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    }
}

/// The figures before and after a page that can move them.
pub fn moved_by(entry: &Entry) -> Option<(Standing, Standing)> {
    match entry {
        Entry::Choice(decision) => Some((decision.before, decision.after)),
        Entry::Event(page) => Some((page.before, page.after)),
        Entry::Visit(visit) => {
            Some((visit.before, visit.answer.as_ref().map_or(visit.before, |answer| answer.after)))
        }
        Entry::Scene(_) | Entry::Ending(_) | Entry::Roll { .. } => None,
    }
}

/// A chip for each figure that moved.
pub fn changes(ui: &mut Ui, before: Standing, after: Standing) {
    if before == after {
        return;
    }
    let scores = Category::all()
        .map(|category| (category.title(), after.scores[category] - before.scores[category]));
    let figures = scores.chain([("Client satisfaction", after.satisfaction - before.satisfaction)]);
    button::row(ui, |ui| {
        for (name, amount) in figures.filter(|&(_, amount)| amount != 0) {
            change::chip(ui, name, amount);
        }
    });
}
