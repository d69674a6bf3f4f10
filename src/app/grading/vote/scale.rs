//! Type that grows with the screen, to be read from the back of a room.

use egui::text::LayoutJob;
use egui::{Color32, Ui};

use crate::app::theme::Type;

/// In a narrower window, the choices go under the story.
pub const TWO_COLUMNS: f32 = 630.0;

/// How many times its usual size.
#[derive(Clone, Copy)]
pub struct Scale(pub f32);

impl Scale {
    /// The largest scale at which `height` is within `room`. If none is, the smallest that a class
    /// can still read.
    pub fn fitting(ui: &Ui, room: f32, height: impl Fn(Self) -> f32) -> Self {
        let window = ui.ctx().content_rect();
        let most = 1.6 * (window.width() / 1280.0).min(window.height() / 800.0);
        // A text size that was raised for the projector must not push the choices off it.
        let floor = if window.width() < TWO_COLUMNS {
            1.0
        } else {
            (1.4 / ui.ctx().zoom_factor()).min(1.0)
        };
        // In steps, since each size takes room in the font atlas.
        let [larger @ .., least] = [1.0, 0.92, 0.84, 0.76, 0.68]
            .map(|share| Self(((most * share * 10.0).round() / 10.0).max(floor)));
        larger.into_iter().find(|&scale| height(scale) <= room).unwrap_or(least)
    }

    pub fn job(self, kind: Type, words: &str, color: Color32) -> LayoutJob {
        let mut job = kind.job(words, color);
        for section in &mut job.sections {
            section.format.font_id.size *= self.0;
            section.format.line_height =
                section.format.line_height.map(|height| (height * self.0).round());
        }
        job
    }
}
