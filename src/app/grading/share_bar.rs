//! Bars that show a part of the class.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use crate::app::theme::{Palette, Type};
use crate::app::widgets::text;
use crate::view::class::Share;

/// A label, a bar and its figures: in one row, or in two in a narrow window.
pub fn row(ui: &mut Ui, share: &Share) {
    let Share { students, out_of, percent, .. } = share;
    let label = &share.caption();
    let (palette, width) = (Palette::of(ui.ctx()), ui.available_width());
    let beside = width >= 600.0;
    let ink = if *students == 0 { palette.soft_ink } else { palette.ink };
    let words =
        text::wrapped(ui, Type::Choice.job(label, ink), if beside { width * 0.52 } else { width });
    let height = words.size().y + if beside { 8.0 } else { 30.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(
            Role::Label,
            true,
            format!("{label}: {students} of {out_of}, {percent}%"),
        )
    });
    let (left, line) = if beside {
        (rect.left() + width * 0.54, rect.center().y)
    } else {
        (rect.left(), rect.bottom() - 14.0)
    };
    let painter = ui.painter();
    painter.galley(rect.min + vec2(0.0, 4.0), words, ink);
    bar(
        ui,
        Rect::from_x_y_ranges(left..=rect.right() - 100.0, line - 6.0..=line + 6.0),
        share,
        palette.accent,
    );
    let figure = Type::Choice.job(&students.to_string(), ink);
    text::paint(painter, pos2(rect.right() - 50.0, line), Align2::RIGHT_CENTER, figure);
    let percent = Type::Control.job(&format!("{percent}%"), palette.soft_ink);
    text::paint(painter, pos2(rect.right(), line), Align2::RIGHT_CENTER, percent);
}

pub fn bar(ui: &Ui, track: Rect, share: &Share, color: Color32) {
    ui.painter().rect_filled(track, 3.0, Palette::of(ui.ctx()).track);
    if share.students > 0 {
        let length = (track.width() * share.students as f32 / share.out_of as f32).max(2.0);
        ui.painter().rect_filled(track.with_max_x(track.left() + length), 3.0, color);
    }
}
