//! The scrolling column that every screen is set in.

use egui::{AsIdSalt, Key, Modifiers, Rect, ScrollArea, Ui, UiBuilder, vec2};

use super::sheet;
use crate::app::command::has_keyboard;
use crate::app::theme::MEASURE;

/// The space at the window's sides.
pub fn gutter(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().width() < 1000.0 { 20.0 } else { 32.0 }
}

/// The space above a page.
pub const HEAD: f32 = 24.0;
/// The space below a page, enough for a focus ring.
pub const FOOT: f32 = 8.0;

/// A centred column for reading. A new `id` starts again at the top, with nothing focused.
pub fn column<R>(ui: &mut Ui, id: impl AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let area = ui.available_rect_before_wrap();
    let side = ((area.width() - MEASURE - 40.0) / 2.0).max(gutter(ui));
    scrolling(ui, id, area, [side, side], contents)
}

/// A column in `area`, between a left and a right margin. The wheel and the keys scroll it.
pub fn scrolling<R>(
    ui: &mut Ui,
    id: impl AsIdSalt,
    area: Rect,
    [left, right]: [f32; 2],
    contents: impl FnOnce(&mut Ui) -> R,
) -> R {
    let scope = UiBuilder::new().scope_id(ui.scope_id().with(id)).max_rect(area);
    let scrolled = ScrollArea::vertical().auto_shrink(false).show(&mut ui.new_child(scope), |ui| {
        let corner = ui.max_rect().min + vec2(left, HEAD);
        let inside = Rect::from_min_size(corner, (area.size() - vec2(left + right, HEAD + FOOT)).max(vec2(1.0, 1.0)));
        let shown = ui.scope_builder(UiBuilder::new().max_rect(inside), contents);
        ui.add_space(FOOT);
        scroll_by_keys(ui, area.height());
        shown.inner
    });
    scrolled.inner
}

fn scroll_by_keys(ui: &Ui, height: f32) {
    if !has_keyboard(ui) || ui.ctx().text_edit_focused() {
        return;
    }
    // While something has focus, the arrows move the focus.
    let line = if ui.memory(|memory| memory.focused().is_some()) { 0.0 } else { 56.0 };
    let whole = ui.min_rect().height();
    let steps = [
        (Key::ArrowUp, Key::ArrowDown, line),
        (Key::PageUp, Key::PageDown, height * 0.85),
        (Key::Home, Key::End, whole),
    ];
    let presses = |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    let distance: f32 = steps.into_iter().map(|(up, down, step)| (presses(up) - presses(down)) * step).sum();
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

/// Sets `actions` at the foot of the page, and gives the sheet whatever height the words leave over.
/// `story` returns the height of what the player has unfolded, which must not move the page under the pointer.
pub fn compose<R>(
    ui: &mut Ui,
    caption: &str,
    story: impl FnOnce(&mut Ui) -> f32,
    actions: impl FnOnce(&mut Ui) -> R,
) -> R {
    let id = ui.scope_id().with("height of the words");
    let room = ui.max_rect();
    let expected: f32 = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    sheet::sheet(ui, caption, room.height() - expected);
    let top = ui.cursor().top();
    let unfolded = story(ui);
    let slack = (room.bottom() - top - expected - unfolded).floor().clamp(0.0, sheet::TALLEST);
    ui.add_space(slack);
    let asked = actions(ui);
    let height = ui.cursor().top() - top - slack - unfolded;
    if (height - expected).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.ctx().request_discard("the words have a new height");
        ui.ctx().request_repaint();
    }
    asked
}
