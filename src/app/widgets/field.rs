//! A line to type in.

use egui::{Align, Layout, Margin, Response, TextEdit, Ui, vec2};

use super::{button, text};
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};

pub fn caption(ui: &mut Ui, words: &str) {
    ui.add_space(12.0);
    text::paragraph(ui, Type::Eyebrow, Palette::of(ui.ctx()).soft_ink, words);
    ui.add_space(6.0);
}

pub fn line(ui: &mut Ui, name: &str, typed: &mut String, width: f32) -> Response {
    let field = TextEdit::singleline(typed).id_salt(name).margin(Margin::symmetric(12, 11));
    let field = ui.add_sized([width, button::HEIGHT], field).accessible_name(name);
    if field.gained_focus() {
        ui.scroll_to_rect(field.rect.expand(8.0), None);
    }
    field
}

/// A line with a button at its right, and whether that was pressed.
pub fn beside(ui: &mut Ui, name: &str, typed: &mut String, command: Command) -> (Response, bool) {
    let size = vec2(ui.available_width(), button::HEIGHT);
    let row = ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Center), |ui| {
        let width = size.x - button::width(ui, command) - ui.spacing().item_spacing.x;
        (line(ui, name, typed, width), button::secondary(ui, command))
    });
    row.inner
}
