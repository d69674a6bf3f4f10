//! The scrolling column that every screen is set in.

use egui::accesskit::Live;
use egui::{
    Align2, AsIdSalt, Color32, Key, Mesh, Modifiers, Rect, ScrollArea, Shape, Stroke, Ui,
    UiBuilder, vec2,
};

use super::text;
use crate::app::command::has_keyboard;
use crate::app::theme::{MEASURE, Palette, Type};

/// The space at the window's sides.
pub fn gutter(ui: &Ui) -> f32 {
    if ui.ctx().content_rect().width() < 1000.0 { 20.0 } else { 32.0 }
}

/// The space above a page.
pub const HEAD: f32 = 20.0;
/// The space below a page, enough for a focus ring.
pub const FOOT: f32 = 6.0;

/// A centred column for reading. A new `id` starts again at the top, with nothing focused.
pub fn column<R>(ui: &mut Ui, id: impl AsIdSalt, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let Place { area, margins } = Place::centred(ui, MEASURE + 40.0);
    scrolling(ui, id, area, margins, contents)
}

/// Where a page goes: an area, and the margins at its left and right.
#[derive(Clone, Copy)]
pub struct Place {
    pub area: Rect,
    pub margins: [f32; 2],
}

impl Place {
    /// The rest of the window, with a column of at most `width` in its middle.
    pub fn centred(ui: &Ui, width: f32) -> Self {
        let area = ui.available_rect_before_wrap();
        Self { area, margins: [((area.width() - width) / 2.0).max(gutter(ui)); 2] }
    }
}

/// What a screen reader reads out as it appears.
pub fn aloud<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = ui.scope(contents);
    ui.ctx().accesskit_node_builder(shown.response.id, |node| node.set_live(Live::Polite));
    shown.inner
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
        let inside = Rect::from_min_size(
            corner,
            (area.size() - vec2(left + right, HEAD + FOOT)).max(vec2(1.0, 1.0)),
        );
        let shown = ui.scope_builder(UiBuilder::new().max_rect(inside), contents);
        ui.add_space(FOOT);
        scroll_by_keys(ui, area.height());
        shown.inner
    });
    if scrolled.content_size.y - scrolled.state.clamped_offset().y - area.height() > 18.0 {
        more_below(ui, area.with_min_x(area.left() + left).with_max_x(area.right() - right));
    }
    scrolled.inner
}

/// Fades the foot of a column that goes on, and says so.
fn more_below(ui: &Ui, column: Rect) {
    let palette = Palette::of(ui.ctx());
    let band = column.with_min_y(column.bottom() - 22.0);
    let mut fade = Mesh::default();
    for (corner, color) in [
        (band.left_top(), Color32::TRANSPARENT),
        (band.right_top(), Color32::TRANSPARENT),
        (band.left_bottom(), palette.paper),
        (band.right_bottom(), palette.paper),
    ] {
        fade.colored_vertex(corner, color);
    }
    fade.add_triangle(0, 1, 2);
    fade.add_triangle(1, 2, 3);
    let painter = ui.painter();
    painter.add(fade);
    let pill = Rect::from_min_max(band.max - vec2(72.0, 24.0), band.max - vec2(0.0, 2.0));
    painter.rect_filled(pill, 11.0, palette.accent);
    let word = Type::Eyebrow.job("More", palette.on_accent);
    text::paint(painter, pill.left_center() + vec2(11.0, 0.0), Align2::LEFT_CENTER, word);
    let chevron = [vec2(-20.0, -2.0), vec2(-16.0, 2.0), vec2(-12.0, -2.0)]
        .map(|step| pill.right_center() + step);
    painter.add(Shape::line(chevron.into(), Stroke::new(1.6, palette.on_accent)));
}

pub fn scroll_by_keys(ui: &Ui, height: f32) {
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
    let presses =
        |key| ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) as f32;
    let distance: f32 =
        steps.into_iter().map(|(up, down, step)| (presses(up) - presses(down)) * step).sum();
    if distance != 0.0 {
        ui.scroll_with_delta(vec2(0.0, distance));
    }
}

/// The parts of a page, from the top down.
pub trait Parts {
    type Command;

    /// `room` is the height that the words leave over.
    fn picture(&mut self, ui: &mut Ui, room: f32);
    fn story(&mut self, ui: &mut Ui);
    /// What stays in view even where the actions can't.
    fn tabs(&mut self, _: &mut Ui) -> Option<Self::Command> {
        None
    }
    fn actions(&mut self, ui: &mut Ui) -> Option<Self::Command>;
    /// What found no room elsewhere in the window.
    fn appendix(&mut self, _: &mut Ui) {}
}

/// Holds the tabs and the actions at the foot of `place`, under a story that scrolls if it must.
/// Where they would leave the story no room, they scroll with it.
pub fn compose<P: Parts>(
    ui: &mut Ui,
    id: impl AsIdSalt,
    place: Place,
    parts: &mut P,
) -> Option<P::Command> {
    let Place { area, margins: [left, right] } = place;
    let id = ui.scope_id().with(id);
    let expected: [f32; 3] = ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        // Said at once, so that no picture is drawn for a size that won't be shown.
        ui.ctx().request_discard("the words have no height yet");
        [0.0; 3]
    });
    let [mut words, mut tabs, mut foot] = expected;
    let pinned = tabs <= area.height() * 0.4;
    let held = pinned && area.height() - tabs - foot >= 200.0;
    let kept = if pinned { tabs } else { 0.0 } + if held { foot } else { 0.0 };
    let above = if kept > 0.0 { area.with_max_y(area.bottom() - kept - FOOT) } else { area };
    let room = area.height() - HEAD - 2.0 * FOOT - tabs - foot - words - 2.0;
    // Draws the tabs if `with_tabs`, and the actions if `with_actions`.
    let mut controls = |ui: &mut Ui, parts: &mut P, with_tabs: bool, with_actions: bool| {
        let part = |ui: &Ui, name| {
            let rest = Rect::from_min_size(ui.cursor().min, vec2(ui.available_width(), 1.0));
            UiBuilder::new().scope_id(id.with(name)).max_rect(rest)
        };
        let mut command = None;
        if with_tabs {
            let shown = ui.scope_builder(part(ui, "tabs"), |ui| parts.tabs(ui));
            tabs = shown.response.rect.height();
            command = shown.inner;
        }
        if with_actions {
            let shown =
                ui.scope_builder(part(ui, "actions"), |ui| aloud(ui, |ui| parts.actions(ui)));
            foot = shown.response.rect.height();
            command = command.or(shown.inner);
        }
        command
    };
    let command = scrolling(ui, id, above, [left, right], |ui| {
        parts.picture(ui, room);
        let top = ui.cursor().top();
        aloud(ui, |ui| parts.story(ui));
        words = ui.cursor().top() - top;
        let command = controls(ui, parts, !pinned, !held);
        parts.appendix(ui);
        command
    });
    let top = above.bottom() + if held { 0.0 } else { FOOT };
    let below = Rect::from_x_y_ranges(
        area.left() + left..=area.right() - right,
        top..=area.bottom().max(top),
    );
    let command =
        controls(&mut ui.new_child(UiBuilder::new().max_rect(below)), parts, pinned, held)
            .or(command);
    if [words, tabs, foot].iter().zip(expected).any(|(now, before)| (now - before).abs() > 1.0) {
        ui.data_mut(|data| data.insert_temp(id, [words, tabs, foot]));
        ui.ctx().request_discard("the words have a new height");
        ui.ctx().request_repaint();
    }
    command
}
