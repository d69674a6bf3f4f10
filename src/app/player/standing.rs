//! Where the player stands: the gauge, the seven meters, and what has just moved.

use egui::{Stroke, Ui};

use crate::app::theme::{Palette, Type};
use crate::app::widgets::{button, card, change, gauge, meter, text};
use crate::play::Standing;
use crate::scenario::{Category, Scenario};

/// The card's margins and border, across and down.
const BORDER: (f32, f32) = (46.0, 38.0);
const LEAST_ROW: f32 = 36.0;

/// The height below which a card of this width no longer fits. A long name makes it taller.
pub fn least_height(ui: &Ui, scenario: &Scenario, width: f32) -> f32 {
    let longest = format!("{} is delighted", scenario.client.person.name);
    let caption = text::wrapped(ui, Type::Control.job(&longest, Palette::of(ui.ctx()).ink), width - BORDER.0);
    BORDER.1 + 144.0 + caption.size().y + 7.0 * LEAST_ROW
}

/// The card of figures, stretched to `height` if that is more than it needs.
pub fn ui(ui: &mut Ui, scenario: &Scenario, before: Standing, after: Standing, height: f32) {
    card::frame(ui, |ui| {
        let bottom = ui.cursor().top() + height - BORDER.1;
        let radius = if height > 560.0 { 80.0 } else { 60.0 };
        gauge::gauge(
            ui,
            &scenario.client.person.name,
            after.satisfaction,
            after.satisfaction - before.satisfaction,
            radius,
        );
        ui.painter().hline(ui.max_rect().x_range(), ui.cursor().top(), Stroke::new(1.0, Palette::of(ui.ctx()).rule));
        ui.add_space(8.0);
        let row = ((bottom - ui.cursor().top()) / 7.0).clamp(LEAST_ROW, 72.0);
        for category in Category::all() {
            meter::meter(
                ui,
                category.title(),
                after.scores[category],
                after.scores[category] - before.scores[category],
                row,
            );
        }
    });
}

/// A chip for each figure that moved.
pub fn changes(ui: &mut Ui, before: Standing, after: Standing) {
    if before == after {
        return;
    }
    let scores = Category::all().map(|category| (category.title(), after.scores[category] - before.scores[category]));
    let figures = scores.chain([("Client satisfaction", after.satisfaction - before.satisfaction)]);
    button::row(ui, |ui| {
        for (name, amount) in figures.filter(|&(_, amount)| amount != 0) {
            change::chip(ui, name, amount);
        }
    });
}
