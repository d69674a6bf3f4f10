//! The small charts of the Play and Balance panes. Each gives a screen reader its figures.

use egui::{Align2, Color32, Rect, Role, Sense, Stroke, Ui, WidgetInfo, pos2, vec2};

use crate::analysis::simulate::Histogram;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{change, meter, text};
use crate::scenario::{Track, Tracks};

/// A share that is rare or nearly certain doesn't round to never or always.
pub fn percent(part: u64, whole: u64) -> String {
    match (200 * part + whole) / (2 * whole).max(1) {
        0 if part > 0 => "<1%".into(),
        100 if part < whole => ">99%".into(),
        share => format!("{share}%"),
    }
}

fn part(track: Rect, from: f32, to: f32) -> Rect {
    Rect::from_x_y_ranges(
        track.left() + track.width() * from..=track.left() + track.width() * to,
        track.y_range(),
    )
}

/// One score of a game in progress.
pub fn score(ui: &mut Ui, name: &str, value: i16, moved: i16, color: Color32) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 28.0), Sense::hover());
    meter::describe(&response, name, value, change::spoken(value, moved));
    let (painter, line) = (ui.painter(), rect.top() + 8.0);
    text::paint(
        painter,
        pos2(rect.left(), line),
        Align2::LEFT_CENTER,
        Type::Caption.job(name, palette.ink),
    );
    text::paint(
        painter,
        pos2(rect.right(), line),
        Align2::RIGHT_CENTER,
        Type::Strong.job(&value.to_string(), palette.ink),
    );
    change::paint(ui, pos2(rect.right() - 32.0, line), Align2::RIGHT_CENTER, moved);
    let track = Rect::from_min_size(pos2(rect.left(), line + 10.0), vec2(rect.width(), 4.0));
    painter.rect_filled(track, 2.0, palette.track);
    painter.rect_filled(part(track, 0.0, f32::from(value) / 100.0), 2.0, color);
}

/// A share of games, as a figure over a bar.
pub fn share(ui: &Ui, cell: Rect, games: u64, runs: u64) {
    let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
    let ink = if games == 0 { palette.soft_ink } else { palette.ink };
    text::paint(
        painter,
        cell.left_center() - vec2(0.0, 4.0),
        Align2::LEFT_CENTER,
        Type::Control.job(&percent(games, runs), ink),
    );
    let track =
        Rect::from_min_size(cell.left_center() + vec2(0.0, 6.0), vec2(cell.width() - 12.0, 5.0));
    painter.rect_filled(track, 2.5, palette.track);
    painter.rect_filled(part(track, 0.0, games as f32 / runs.max(1) as f32), 2.5, palette.accent);
}

/// The lowest and the highest that a score can end at, with a tick at its mean.
pub fn range(ui: &mut Ui, name: &str, range: Option<(u8, u8)>, mean: Option<f64>) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    let words = range.map_or("not proven".into(), |(low, high)| format!("{low} to {high}"));
    let spoken = mean.map(|mean| format!(", mean {mean:.0}")).unwrap_or_default();
    response
        .widget_info(|| WidgetInfo::labeled(Role::Label, true, format!("{name}: {words}{spoken}")));
    let painter = ui.painter();
    text::paint(
        painter,
        rect.left_center(),
        Align2::LEFT_CENTER,
        Type::Control.job(name, palette.ink),
    );
    text::paint(
        painter,
        rect.right_center(),
        Align2::RIGHT_CENTER,
        Type::Control.job(&words, palette.soft_ink),
    );
    let track = Rect::from_x_y_ranges(
        rect.left() + 140.0..=rect.right() - 84.0,
        rect.shrink(8.5).y_range(),
    );
    painter.rect_filled(track, 3.5, palette.track);
    if let Some((low, high)) = range {
        let extent = part(track, f32::from(low) / 100.0, f32::from(high) / 100.0);
        painter.rect_filled(extent.expand2(vec2(1.5, 0.0)), 3.5, palette.accent);
    }
    if let Some(mean) = mean {
        let at = pos2(track.left() + track.width() * mean as f32 / 100.0, track.center().y);
        painter.circle(at, 4.5, palette.card, Stroke::new(1.5, palette.ink));
    }
}

/// The satisfaction that games arrive at a `tracks` with, cut by its two thresholds.
pub fn histogram(ui: &mut Ui, id: &str, tracks: &Tracks, arrivals: &Histogram) {
    let palette = Palette::of(ui.ctx());
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), 132.0), Sense::hover());
    let total = arrivals.within(0..101);
    let shares = Track::ALL.map(|track| {
        let (low, high) = tracks.band(track);
        format!("{} {}", track.name(), percent(arrivals.within(low..high + 1), total))
    });
    let (middle, high) = (tracks.middle_from, tracks.high_from);
    let spoken = format!(
        "Satisfaction at {id}: {}. Middle from {middle}, high from {high}.",
        shares.join(", ")
    );
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &spoken));

    let painter = ui.painter();
    let plot = Rect::from_min_max(rect.min + vec2(0.0, 24.0), rect.max - vec2(0.0, 20.0));
    let x = |value: i16| plot.left() + plot.width() * f32::from(value) / 101.0;
    let colors = [palette.loss, palette.caution, palette.gain];
    painter.rect_filled(plot, 0.0, palette.card);
    let tallest =
        arrivals.values().map(|value| arrivals.within(value..value + 1)).max().unwrap_or(1);
    for value in arrivals.values() {
        let height = ((plot.height() - 6.0) * arrivals.within(value..value + 1) as f32
            / tallest as f32)
            .max(1.5);
        let bar = Rect::from_min_max(
            pos2(x(value) + 0.5, plot.bottom() - height),
            pos2(x(value + 1), plot.bottom()),
        );
        painter.rect_filled(bar, 0.0, colors[tracks.track(value) as usize]);
    }
    painter.hline(plot.x_range(), plot.bottom(), Stroke::new(1.2, palette.ink));
    // Each number is drawn on the side away from the other, so that they can't overlap.
    for (value, anchor) in [(middle, Align2::RIGHT_TOP), (high, Align2::LEFT_TOP)] {
        painter.vline(x(value), plot.top()..=rect.bottom() - 3.0, Stroke::new(1.5, palette.ink));
        let at = pos2(x(value) + if value == middle { -4.0 } else { 4.0 }, plot.bottom() + 3.0);
        text::paint(painter, at, anchor, Type::Strong.job(&value.to_string(), palette.ink));
    }
    for (value, at, anchor) in
        [(0, plot.left_bottom(), Align2::LEFT_TOP), (100, plot.right_bottom(), Align2::RIGHT_TOP)]
    {
        if middle - value > 10 || value - high > 14 {
            text::paint(
                painter,
                at + vec2(0.0, 4.0),
                anchor,
                Type::Caption.job(&value.to_string(), palette.soft_ink),
            );
        }
    }
    let mut key = rect.left_top() + vec2(0.0, 10.0);
    for (share, color) in shares.iter().zip(colors) {
        painter.rect_filled(Align2::LEFT_CENTER.anchor_size(key, vec2(10.0, 10.0)), 2.0, color);
        let words = text::paint(
            painter,
            key + vec2(15.0, 0.0),
            Align2::LEFT_CENTER,
            Type::Control.job(share, palette.ink),
        );
        key.x = words.right() + 18.0;
    }
}
