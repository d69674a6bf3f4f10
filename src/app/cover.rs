//! The title, set out as the cover sheet of a drawing set, with the office lined up beside it.

use egui::{Align2, Rect, Stroke, Ui, pos2, vec2};

use super::pictures::{self, Subject};
use super::theme::{Palette, Type};
use super::widgets::{sheet, text};
use crate::art::Mood;
use crate::scenario::Pose;

const LINE_UP: [(&str, Pose); 4] =
    [("priya", Pose::Advice), ("teo", Pose::Help), ("june", Pose::Gossip), ("gus", Pose::Advice)];
/// The width that the title needs.
const WORDS: f32 = 370.0;

pub fn ui(ui: &mut Ui) {
    let palette = Palette::of(ui.ctx());
    let height = (ui.ctx().content_rect().height() * 0.26).clamp(170.0, 300.0);
    let rect = sheet::allocate(
        ui,
        height,
        "Charrette, a game of professional judgement. Four colleagues await you.",
    );
    let painter = ui.painter();
    sheet::ground(painter, rect);
    let floor = rect.bottom() - 20.0;
    painter.hline(rect.x_range().shrink(20.0), floor, Stroke::new(2.5, palette.ink));

    let left = rect.left() + 36.0;
    let middle = (rect.top() + floor) / 2.0;
    let title = text::paint(
        painter,
        pos2(left, middle),
        Align2::LEFT_CENTER,
        Type::Cover.job("Charrette", palette.ink),
    );
    let kind = Type::Eyebrow.job("A game of professional judgement", palette.accent);
    text::paint(painter, pos2(left, middle - 42.0), Align2::LEFT_BOTTOM, kind);
    // The reviewer's red pen has dimensioned the title.
    let (line, pen) = (middle + 42.0, Stroke::new(1.2, palette.loss));
    painter.hline(title.x_range().expand(8.0), line, pen);
    for end in [title.left(), title.right()].map(|x| pos2(x, line)) {
        painter.line_segment(
            [end + vec2(-4.0, 4.0), end + vec2(4.0, -4.0)],
            Stroke::new(2.0, palette.loss),
        );
        painter.vline(end.x, line - 10.0..=line + 7.0, pen);
    }
    let due = Type::Eyebrow.job("Due Friday", palette.loss);
    text::paint(painter, pos2(title.center().x, line + 6.0), Align2::CENTER_TOP, due);

    let size = vec2(260.0, 400.0) * ((height - 34.0) / 400.0);
    let step = size.x * 0.84;
    let room = ((rect.width() - WORDS - 24.0) / step).clamp(0.0, 4.0) as usize;
    for (place, (id, pose)) in LINE_UP.into_iter().take(room).enumerate() {
        let right = rect.right() - 16.0 - (room - 1 - place) as f32 * step;
        let figure = Rect::from_min_size(pos2(right - size.x, floor - size.y * 0.98), size);
        pictures::paint(
            painter,
            &Subject::Figure { id: id.into(), pose, mood: Mood::Waiting },
            figure,
        );
    }
}
