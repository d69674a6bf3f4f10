//! Things of one width, in as many columns as fit.

use egui::{Align, Layout, Ui, vec2};

const GAP: f32 = 14.0;

#[derive(Clone, Copy)]
pub struct Grid {
    pub across: usize,
    pub width: f32,
}

impl Grid {
    /// At most `most` columns, each at least `least` wide if the window allows.
    pub fn new(ui: &Ui, least: f32, most: usize) -> Self {
        let room = ui.available_width() + GAP;
        let across = ((room / (least + GAP)) as usize).clamp(1, most);
        Self { across, width: (room / across as f32 - GAP).floor() }
    }

    pub fn show(self, ui: &mut Ui, count: usize, mut tile: impl FnMut(&mut Ui, usize)) {
        for first in (0..count).step_by(self.across) {
            ui.add_space(if first == 0 { 0.0 } else { GAP });
            ui.horizontal_top(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                for index in first..count.min(first + self.across) {
                    ui.allocate_ui_with_layout(
                        vec2(self.width, 0.0),
                        Layout::top_down(Align::Min),
                        |ui| {
                            ui.set_width(self.width);
                            tile(ui, index);
                        },
                    );
                }
            });
        }
    }
}
