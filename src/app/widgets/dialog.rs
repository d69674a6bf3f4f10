//! What is laid over a screen.

use egui::{
    Align2, Context, Frame, Id, Key, LayerId, Margin, Modal, Modifiers, Order, Rect, ScrollArea,
    Stroke, Ui, vec2,
};

use super::button::{self, Weight};
use super::{page, text};
use crate::app::command::{Row, ScreenCommand, has_keyboard};
use crate::app::theme::{CORNER, Palette, Type};

const CANCEL: Row = ("Cancel", Modifiers::NONE, Some(Key::Escape));

/// A card over the screen, which scrolls in a small window. Returns None on a click outside it.
pub fn card<R>(
    ctx: &Context,
    name: &str,
    width: f32,
    contents: impl FnOnce(&mut Ui) -> R,
) -> Option<R> {
    let palette = Palette::of(ctx);
    let window = ctx.content_rect();
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.rule))
        .corner_radius(CORNER);
    let modal =
        Modal::new(Id::unique(name)).frame(frame.inner_margin(6)).backdrop_color(palette.veil);
    let shown = modal.show(ctx, |ui| {
        ui.set_width((window.width() - 36.0).min(width + 40.0));
        let height = window.height() - 30.0;
        let area = ScrollArea::vertical().max_height(height).min_scrolled_height(height);
        let scrolled = area.show(ui, |ui| {
            let shown = Frame::new()
                .inner_margin(Margin::symmetric(20, 16))
                .show(ui, |ui| page::aloud(ui, contents));
            page::scroll_by_keys(ui, height);
            shown.inner
        });
        scrolled.inner
    });
    (!shown.backdrop_response.clicked()).then_some(shown.inner)
}

/// The button that has the focus when a dialog opens. True when it is pressed.
pub fn default_button(ui: &mut Ui, command: impl ScreenCommand) -> bool {
    let button = button::draw(ui, command, Weight::Primary);
    if ui.memory(|memory| memory.focused().is_none()) {
        button.request_focus();
    }
    button.clicked() || command.pressed(ui)
}

/// True when it is pressed, or Escape is, even in a field.
pub fn cancel_button(ui: &mut Ui) -> bool {
    let escaped =
        has_keyboard(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape));
    button::secondary(ui, CANCEL) || escaped
}

/// Asks a question, with the focus on `no`. Returns the answer once there is one.
pub fn confirm(
    ctx: &Context,
    question: &str,
    detail: &str,
    yes: impl ScreenCommand,
    no: impl ScreenCommand,
) -> Option<bool> {
    let answer = card(ctx, "question", 380.0, |ui| {
        text::heading(ui, Type::Title, question);
        text::paragraph(ui, Type::Story, Palette::of(ctx).ink, detail);
        ui.add_space(20.0);
        button::row(ui, |ui| {
            let declined = default_button(ui, no);
            let agreed = button::secondary(ui, yes);
            (agreed || declined).then_some(agreed)
        })
    });
    answer.unwrap_or(Some(false))
}

/// Shown while a file is held over the window.
pub fn drop_target(ctx: &Context) {
    let palette = Palette::of(ctx);
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop target")));
    let window = ctx.content_rect();
    painter.rect_filled(window, 0.0, palette.veil);
    painter.rect_filled(
        Rect::from_center_size(window.center(), vec2(340.0, 110.0)),
        CORNER,
        palette.card,
    );
    text::paint(
        &painter,
        window.center(),
        Align2::CENTER_CENTER,
        Type::Title.job("Drop it to open it", palette.accent),
    );
}
