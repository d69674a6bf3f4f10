//! What is laid over a screen.

use egui::{Align2, Context, Frame, Id, LayerId, Modal, Order, Rect, vec2};

use super::button::{self, Weight};
use super::text;
use crate::app::command::Command;
use crate::app::theme::{CORNER, Palette, Type};

/// Asks a question, with the focus on `no`. Returns the answer once there is one.
pub fn confirm(ctx: &Context, question: &str, detail: &str, yes: Command, no: Command) -> Option<bool> {
    let palette = Palette::of(ctx);
    let frame = Frame::new().fill(palette.card).corner_radius(CORNER).inner_margin(26);
    let shown = Modal::new(Id::unique("question")).frame(frame).backdrop_color(palette.veil).show(ctx, |ui| {
        ui.set_width((ctx.content_rect().width() - 84.0).min(380.0));
        text::heading(ui, Type::Title, question);
        text::paragraph(ui, Type::Story, palette.ink, detail);
        ui.add_space(20.0);
        button::row(ui, |ui| {
            let safe = button::draw(ui, no, Weight::Primary);
            if ui.memory(|memory| memory.focused().is_none()) {
                safe.request_focus();
            }
            let declined = safe.clicked() || no.pressed(ui);
            let agreed = button::secondary(ui, yes);
            (agreed || declined).then_some(agreed)
        })
    });
    shown.inner.or(shown.backdrop_response.clicked().then_some(false))
}

/// Shown while a file is held over the window.
pub fn drop_target(ctx: &Context) {
    let palette = Palette::of(ctx);
    let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("drop target")));
    let window = ctx.content_rect();
    painter.rect_filled(window, 0.0, palette.veil);
    painter.rect_filled(Rect::from_center_size(window.center(), vec2(340.0, 110.0)), CORNER, palette.card);
    text::paint(
        &painter,
        window.center(),
        Align2::CENTER_CENTER,
        Type::Title.job("Drop it to open it", palette.accent),
    );
}
