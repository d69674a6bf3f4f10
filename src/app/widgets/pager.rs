//! A long list a page at a time, so that a frame costs the same for any length.

use std::ops::Range;

use egui::{Align, Modifiers, Rect, Ui, vec2};

use super::button::{self, Weight};
use crate::app::command::{Row, ScreenCommand};
use crate::app::theme::{Palette, Type};

pub const PREVIOUS: Row = ("Previous", Modifiers::NONE, None);
pub const NEXT: Row = ("Next", Modifiers::NONE, None);

/// Shows `per_page` of `total` things. `name` says what they are, and another name starts at the
/// first page.
pub fn show(
    ui: &mut Ui,
    name: &str,
    total: usize,
    per_page: usize,
    things: impl FnOnce(&mut Ui, Range<usize>),
) {
    let (id, pages) = (ui.scope_id().with(("pager", name)), total.div_ceil(per_page).max(1));
    let page = ui.data(|data| data.get_temp::<usize>(id)).unwrap_or(0).min(pages - 1);
    let (top, shown) = (ui.cursor().min, page * per_page..total.min((page + 1) * per_page));
    // In a scope, so that the buttons keep their ids, and the focus, on a shorter page.
    ui.scope(|ui| things(ui, shown.clone()));
    if pages == 1 {
        return;
    }
    ui.add_space(10.0);
    button::row(ui, |ui| {
        for (command, step) in [(PREVIOUS, pages - 1), (NEXT, 1)] {
            if button::draw(ui, command, Weight::Slight)
                .accessible_name(format!("{} {name}", command.label()))
                .clicked()
            {
                ui.data_mut(|data| data.insert_temp(id, (page + step) % pages));
                if top.y < ui.clip_rect().top() {
                    ui.scroll_to_rect(
                        Rect::from_min_size(top - vec2(0.0, 60.0), vec2(1.0, 1.0)),
                        Some(Align::Min),
                    );
                }
                ui.ctx().request_repaint();
            }
        }
        let place = format!("{} to {} of {total}", shown.start + 1, shown.end);
        ui.label(Type::Small.job(&place, Palette::of(ui.ctx()).soft_ink));
    });
}
