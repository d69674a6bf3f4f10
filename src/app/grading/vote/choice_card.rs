//! A choice's card: its words, the two votes, and the buttons that count hands.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::{
    Align2, Color32, CursorIcon, Galley, Rect, Role, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, pos2, vec2,
};

use super::hands::Tally;
use super::scale::Scale;
use crate::app::grading::share_bar::bar;
use crate::app::theme::{CORNER, Palette, Type};
use crate::app::widgets::{focus, text};
use crate::view::class::Share;

/// These are at a scale of 1.
const PAD: f32 = 10.0;
const INDENT: f32 = 48.0;
const ROW: f32 = 22.0;
const BUTTON: f32 = 32.0;
pub const GAP: f32 = 10.0;

fn label(ui: &Ui, words: &str, width: f32, scale: Scale) -> Arc<Galley> {
    text::wrapped(
        ui,
        scale.job(Type::Choice, words, Palette::of(ui.ctx()).ink),
        width - (INDENT + PAD) * scale.0,
    )
}

pub fn height(ui: &Ui, words: &str, width: f32, scale: Scale) -> f32 {
    label(ui, words, width, scale).size().y + (2.0 * PAD + 2.0 * ROW + 4.0) * scale.0
}

/// `votes` are those of the first vote for this choice.
pub fn ui(ui: &mut Ui, votes: &Share, choice: usize, tally: &mut Tally, scale: Scale) {
    let (palette, width, Scale(by)) = (Palette::of(ui.ctx()), ui.available_width(), scale);
    let (number, words) = (choice + 1, votes.caption());
    let (rect, response) =
        ui.allocate_exact_size(vec2(width, height(ui, &words, width, scale)), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("Choice {number}: {words}"))
    });
    let (painter, inside) = (ui.painter(), rect.shrink(PAD * by));
    painter.rect(rect, CORNER, palette.card, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let badge = inside.min + vec2(14.0, 12.0) * by;
    painter.circle_filled(badge, 13.0 * by, palette.accent);
    text::paint(
        painter,
        badge,
        Align2::CENTER_CENTER,
        scale.job(Type::Strong, &number.to_string(), palette.on_accent),
    );
    painter.galley(
        pos2(rect.left() + INDENT * by, inside.top()),
        label(ui, &words, width, scale),
        palette.ink,
    );

    let foot = inside.with_min_y(inside.bottom() - 2.0 * ROW * by);
    for (step, place, name) in [(-1, 1.0, "One hand fewer"), (1, 0.0, "One more hand")] {
        let middle = foot.right_center() - vec2((BUTTON / 2.0 + place * (BUTTON + 5.0)) * by, 0.0);
        if stepper(
            ui,
            Rect::from_center_size(middle, Vec2::splat(BUTTON * by)),
            &format!("{name} for choice {number}"),
            step,
        ) {
            tally.count(choice, step);
            ui.ctx().request_repaint();
        }
    }
    let (upper, lower) = foot
        .with_max_x(foot.right() - (2.0 * BUTTON + 15.0) * by)
        .split_top_bottom_at_fraction(0.5);
    let first = tally.revealed.then_some(votes);
    let second = Share::new(&votes.label, tally.hands[choice], tally.total());
    vote(ui, upper, "First", number, first, palette.soft_ink, scale);
    vote(ui, lower, "Second", number, Some(&second), palette.accent, scale);
    ui.add_space(GAP);
}

/// `share` is None while it is hidden.
fn vote(
    ui: &Ui,
    row: Rect,
    which: &str,
    number: usize,
    share: Option<&Share>,
    color: Color32,
    scale: Scale,
) {
    let (palette, painter, Scale(by)) = (Palette::of(ui.ctx()), ui.painter(), scale);
    let said = share.map_or("hidden".into(), |one| format!("{}, {}%", one.students, one.percent));
    let response = ui.interact(row, ui.scope_id().with((which, number)), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("{which} vote for choice {number}: {said}"))
    });
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    text::paint(
        painter,
        row.left_center(),
        Align2::LEFT_CENTER,
        scale.job(Type::Control, which, palette.soft_ink),
    );
    let track = Rect::from_x_y_ranges(
        row.left() + 58.0 * by..=row.right() - 76.0 * by,
        row.shrink(5.0 * by).y_range(),
    );
    let Some(share) = share else {
        text::paint(
            painter,
            track.left_center(),
            Align2::LEFT_CENTER,
            scale.job(Type::Hearsay, "hidden", palette.soft_ink),
        );
        return;
    };
    bar(ui, track, share, color);
    let figure = scale.job(Type::Strong, &share.students.to_string(), palette.ink);
    text::paint(painter, row.right_center() - vec2(43.0 * by, 0.0), Align2::RIGHT_CENTER, figure);
    let percent = scale.job(Type::Control, &format!("{}%", share.percent), palette.soft_ink);
    text::paint(painter, row.right_center(), Align2::RIGHT_CENTER, percent);
}

/// A plus or a minus. Every click counts, however quickly it follows the last.
fn stepper(ui: &Ui, rect: Rect, name: &str, step: isize) -> bool {
    let palette = Palette::of(ui.ctx());
    let response = ui.interact(rect, ui.scope_id().with(name), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    let (painter, fill) =
        (ui.painter(), if response.hovered() { palette.sheet } else { palette.card });
    painter.rect(rect, CORNER, fill, Stroke::new(1.0, palette.accent), StrokeKind::Inside);
    let (sign, pen) =
        (rect.shrink(rect.width() * 0.32), Stroke::new(rect.width() / 16.0, palette.accent));
    painter.hline(sign.x_range(), sign.center().y, pen);
    if step > 0 {
        painter.vline(sign.center().x, sign.y_range(), pen);
    }
    focus::ring(ui, &response);
    response.on_hover_cursor(CursorIcon::PointingHand).clicked()
}
