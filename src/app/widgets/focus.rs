//! Showing where the keyboard is.

use egui::{Response, Stroke, StrokeKind, Ui};

use crate::app::theme::{CORNER, Palette};

/// Rings the widget while it has focus, and scrolls to it when it gains it.
pub fn ring(ui: &Ui, response: &Response) {
    if response.gained_focus() {
        ui.scroll_to_rect(response.rect.expand(8.0), None);
    }
    if response.has_focus() {
        let stroke = Stroke::new(2.0, Palette::of(ui.ctx()).ink);
        ui.painter().rect_stroke(
            response.rect.expand(2.0),
            CORNER + 2.0,
            stroke,
            StrokeKind::Outside,
        );
    }
}
