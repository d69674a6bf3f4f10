//! The small controls that the workbench's bars and panes share.

use std::ops::Range;

use egui::{
    Align2, Color32, CursorIcon, Frame, Margin, Role, ScrollArea, Sense, Stroke, Ui, WidgetInfo,
    vec2,
};

use super::commands::PagerCommand;
use crate::app::command::ScreenCommand;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{focus, text};

/// The height of a row of tabs or tools.
pub const ROW: f32 = 38.0;

/// A small button that shows its shortcut on hover. The caller handles that key.
pub fn small(ui: &mut Ui, command: impl ScreenCommand, weight: Weight) -> bool {
    let button = button::draw(ui, command, weight);
    let clicked = button.clicked();
    if let Some(keys) = command.shortcut(ui.ctx()).filter(|_| button.hovered()) {
        button.on_hover_text(keys);
    }
    clicked
}

/// One of a row of tabs, perhaps with a count in a coloured pill. True when it is picked.
pub fn tab(ui: &mut Ui, name: &str, count: Option<(usize, Color32)>, chosen: bool) -> bool {
    let palette = Palette::of(ui.ctx());
    let words = ui
        .painter()
        .layout_job(Type::Strong.job(name, if chosen { palette.accent } else { palette.soft_ink }));
    let figure = count.map(|(count, _)| {
        ui.painter().layout_job(Type::Eyebrow.job(&count.to_string(), palette.on_accent))
    });
    let pill = figure.as_ref().map_or(0.0, |figure| figure.size().x + 17.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(words.size().x + pill + 16.0, ROW - 4.0), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Tab, true, chosen, name));
    let painter = ui.painter();
    painter.galley(rect.left_center() + vec2(8.0, -words.size().y / 2.0), words, palette.ink);
    if let Some((figure, (_, color))) = figure.zip(count) {
        let pill = Align2::RIGHT_CENTER
            .anchor_size(rect.right_center() - vec2(8.0, 0.0), vec2(pill - 6.0, 18.0));
        painter.rect_filled(pill, 9.0, color);
        painter.galley(pill.center() - figure.size() / 2.0, figure, palette.on_accent);
    }
    if chosen || response.hovered() {
        let stroke = Stroke::new(2.5, if chosen { palette.accent } else { palette.rule });
        painter.hline(rect.x_range().shrink(4.0), rect.bottom(), stroke);
    }
    focus::ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}

/// The rest of a pane, which scrolls.
pub fn scrolling<R>(
    ui: &mut Ui,
    id: impl egui::AsIdSalt,
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let area = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
    area.show(ui, |ui| {
        Frame::new().inner_margin(Margin::symmetric(16, 12)).show(ui, contents).inner
    })
    .inner
}

/// A title and a sentence, for a pane that has nothing else to show.
pub fn empty_state(ui: &mut Ui, color: Color32, title: &str, words: &str) {
    text::paragraph(ui, Type::Subtitle, color, title);
    text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, words);
}

/// Only one page of a list is laid out, so a frame costs the same for a list of any length.
#[derive(Default)]
pub struct Pager<const LENGTH: usize> {
    pub page: usize,
}

impl<const LENGTH: usize> Pager<LENGTH> {
    pub fn turn_to(&mut self, item: usize) {
        self.page = item / LENGTH;
    }

    /// The items to show, under the buttons that turn the page if there is more than one.
    pub fn ui(&mut self, ui: &mut Ui, total: usize) -> Range<usize> {
        let pages = total.div_ceil(LENGTH).max(1);
        self.page = self.page.min(pages - 1);
        let shown = self.page * LENGTH..total.min((self.page + 1) * LENGTH);
        ui.scope(|ui| {
            if pages == 1 {
                return;
            }
            ui.horizontal(|ui| {
                for (command, step) in
                    [(PagerCommand::Previous, pages - 1), (PagerCommand::Next, 1)]
                {
                    if small(ui, command, Weight::Slight) {
                        self.page = (self.page + step) % pages;
                        ui.ctx().request_repaint();
                    }
                }
                let place = format!("{} to {} of {total}", shown.start + 1, shown.end);
                ui.label(Type::Control.job(&place, Palette::of(ui.ctx()).soft_ink));
            });
            ui.add_space(8.0);
        });
        shown
    }
}
