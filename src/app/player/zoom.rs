//! A paper's picture, as large as the window, and larger.

use egui::{Key, Modifiers, Rect, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use crate::app::command::{Row, ScreenCommand, has_keyboard};
use crate::app::pictures;
use crate::app::script::Script;
use crate::app::widgets::{bar, sheet};
use crate::scenario::Text;

/// In percent of the size that fits the window.
const SIZES: [u16; 5] = [100, 150, 200, 300, 400];
const PAN_STEP: f32 = 80.0;

pub struct Zoom {
    title: Text,
    art: Text,
    /// An index into [`SIZES`].
    size: usize,
    /// How far the picture's centre is from the window's.
    pan: Vec2,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ZoomCommand {
    In,
    Out,
    Close,
}

impl ScreenCommand for ZoomCommand {
    fn row(self) -> Row {
        match self {
            Self::In => ("Zoom in", Modifiers::NONE, Some(Key::Plus)),
            Self::Out => ("Zoom out", Modifiers::NONE, Some(Key::Minus)),
            Self::Close => ("Back to the papers", Modifiers::NONE, Some(Key::Escape)),
        }
    }
}

impl Zoom {
    pub fn new(title: Text, art: Text) -> Self {
        Self { title, art, size: 0, pan: Vec2::ZERO }
    }

    /// True when it is closed.
    pub fn ui(&mut self, ui: &mut Ui, script: &Script) -> bool {
        let percent = SIZES[self.size];
        let commands = [ZoomCommand::Out, ZoomCommand::In, ZoomCommand::Close];
        let command = bar::top(ui, &self.title, &format!("{percent}%"), &commands);
        let keys = [(ZoomCommand::Close, "to go back")];
        bar::hints(ui, "+ and − to zoom · Arrows or drag to move", &keys);

        let area = ui.available_rect_before_wrap().shrink(12.0);
        let response = ui.allocate_rect(area, Sense::CLICK | Sense::DRAG);
        let picture = sheet::Picture::of(ui.ctx(), script.art(Some(&self.art)));
        let spoken = format!("{}, at {percent}%", picture.description);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));
        self.pan += response.drag_delta() + ui.input(|input| input.smooth_scroll_delta());
        self.pan += arrows(ui) * PAN_STEP;

        let fitted = match pictures::shape(ui.ctx(), &picture.subject) {
            Some(shape) => shape * (area.size() / shape).min_elem(),
            None => area.size(),
        };
        let size = fitted * f32::from(percent) / 100.0;
        let slack = ((size - area.size()) / 2.0).max(Vec2::ZERO);
        self.pan = self.pan.clamp(-slack, slack);
        sheet::ground(ui.painter(), area);
        let painter = ui.painter().with_clip_rect(area.shrink(1.0));
        let place = Rect::from_center_size(area.center() + self.pan, size.round());
        pictures::paint(&painter, &picture.subject, place);

        // Plus shares a key with Equals, and egui takes its next press for a repeat if Shift was
        // let go first. So both count, repeats too.
        let is_in =
            presses(ui, Key::Plus) + presses(ui, Key::Equals) > 0 || response.double_clicked();
        match command.or(is_in.then_some(ZoomCommand::In)) {
            Some(ZoomCommand::In) => self.resize(ui, (self.size + 1).min(SIZES.len() - 1)),
            Some(ZoomCommand::Out) => self.resize(ui, self.size.saturating_sub(1)),
            Some(ZoomCommand::Close) => return true,
            None => {}
        }
        false
    }

    /// Keeps the same point in the middle of the window.
    fn resize(&mut self, ui: &Ui, size: usize) {
        self.pan *= f32::from(SIZES[size]) / f32::from(SIZES[self.size]);
        self.size = size;
        ui.ctx().request_repaint();
    }
}

/// The way that the arrow keys ask the picture to move.
fn arrows(ui: &Ui) -> Vec2 {
    let along = |back, forth| presses(ui, back) as f32 - presses(ui, forth) as f32;
    vec2(along(Key::ArrowLeft, Key::ArrowRight), along(Key::ArrowUp, Key::ArrowDown))
}

fn presses(ui: &Ui, key: Key) -> usize {
    if !has_keyboard(ui) {
        return 0;
    }
    ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key))
}
