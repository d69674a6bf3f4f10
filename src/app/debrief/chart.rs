//! The scores over the game: a small chart each, on one scale, with the client's targets shaded in.

use egui::{
    Align2, Id, Painter, Pos2, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, WidgetInfo, pos2,
    vec2,
};

use crate::app::theme::{CORNER, Palette, Type};
use crate::app::widgets::{change, text, tiles};
use crate::view::debrief::{ChartView, DebriefView};

const HEIGHT: f32 = 160.0;

pub fn ui(ui: &mut Ui, debrief: &DebriefView) {
    let charts: Vec<_> = [&debrief.satisfaction].into_iter().chain(&debrief.scores).collect();
    // The pointer on one chart reads the same moment off all of them.
    let id = Id::unique("moment of the chart");
    let moment = ui
        .data(|data| data.get_temp::<Option<usize>>(id))
        .flatten()
        .filter(|&at| at < debrief.satisfaction.values.len());
    let mut pointed = None;
    // Two or four across leave no row short.
    let grid = tiles::Grid::new(ui, 190.0, if ui.available_width() >= 810.0 { 4 } else { 2 });
    grid.show(ui, charts.len(), |ui, index| {
        pointed = panel(ui, debrief, charts[index], moment).or(pointed)
    });
    if pointed != moment {
        ui.data_mut(|data| data.insert_temp(id, pointed));
        ui.ctx().request_repaint();
    }
    ui.add_space(10.0);
    let ring = if debrief.turning_point.decision.is_some() {
        " The red ring is the turning point."
    } else {
        ""
    };
    let key = format!(
        "Each score after each decision, and how far it moved in all. The shaded band is what the client wanted.{ring}"
    );
    text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, &key);
}

/// Shows the figure at `moment`, or else at the ending. Returns the moment under the pointer.
fn panel(
    ui: &mut Ui,
    debrief: &DebriefView,
    chart: &ChartView,
    moment: Option<usize>,
) -> Option<usize> {
    let palette = Palette::of(ui.ctx());
    let (values, target) = (&chart.values, chart.target.as_ref());
    let is_satisfaction = std::ptr::eq(chart, &debrief.satisfaction);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::hover());
    response.widget_info(|| {
        let figures: Vec<_> = values.iter().map(i16::to_string).collect();
        let wanted = target
            .map(|target| format!(" The client wanted it {}.", target.wanted))
            .unwrap_or_default();
        let spoken = format!("{} over the game: {}.{wanted}", chart.name, figures.join(", "));
        WidgetInfo::labeled(Role::Image, true, spoken)
    });

    let painter = ui.painter();
    let ground = if is_satisfaction { palette.sheet } else { palette.card };
    painter.rect(rect, CORNER, ground, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let (last, head) = (values.len() - 1, rect.top() + 20.0);
    let (now, then) = moment.map_or((last, 0), |moment| (moment, moment.saturating_sub(1)));
    let name = if is_satisfaction { "Satisfaction" } else { chart.name };
    let name = text::paint(
        painter,
        pos2(rect.left() + 12.0, head),
        Align2::LEFT_CENTER,
        Type::Control.job(name, palette.ink),
    );
    let figure = Type::Strong.job(&values[now].to_string(), palette.ink);
    let figure =
        text::paint(painter, pos2(rect.right() - 12.0, head), Align2::RIGHT_CENTER, figure);
    if figure.left() - name.right() >= 48.0 {
        change::paint(
            ui,
            figure.left_center() - vec2(10.0, 0.0),
            Align2::RIGHT_CENTER,
            values[now] - values[then],
        );
    }

    let plot = Rect::from_min_max(rect.min + vec2(34.0, 42.0), rect.max - vec2(16.0, 28.0));
    let step = plot.width() / last.max(1) as f32;
    let level = |value: i16| plot.bottom() - plot.height() * f32::from(value) / 100.0;
    if let Some(target) = target {
        let (least, most) = (target.at_least.unwrap_or(0), target.at_most.unwrap_or(100));
        painter.rect_filled(
            Rect::from_x_y_ranges(plot.x_range(), level(most)..=level(least)),
            0.0,
            palette.wanted,
        );
        for y in [target.at_least, target.at_most].into_iter().flatten().map(level) {
            let edge = [pos2(plot.left(), y), pos2(plot.right(), y)];
            painter.extend(Shape::dashed_line(&edge, Stroke::new(1.2, palette.gain), 4.0, 3.0));
        }
    }
    axes(painter, plot, last, step);
    let points: Vec<_> = values
        .iter()
        .enumerate()
        .map(|(at, &value)| pos2(plot.left() + step * at as f32, level(value)))
        .collect();
    if let Some(moment) = moment {
        painter.vline(points[moment].x, plot.y_range(), Stroke::new(1.0, palette.pencil));
    }
    line(painter, &points, step >= 10.0);
    if let Some(turn) = debrief.turning_point.decision {
        painter.circle_stroke(points[turn + 1], 7.0, Stroke::new(1.8, palette.loss));
    }
    response
        .hover_pos()
        .map(|pointer| (((pointer.x - plot.left()) / step).round().max(0.0) as usize).min(last))
}

fn axes(painter: &Painter, plot: Rect, decisions: usize, step: f32) {
    let palette = Palette::of(painter.ctx());
    let figure = |at, anchor, figure: usize| {
        text::paint(painter, at, anchor, Type::Caption.job(&figure.to_string(), palette.soft_ink));
    };
    for (value, y) in [(0, plot.bottom()), (50, plot.center().y), (100, plot.top())] {
        painter.hline(plot.x_range(), y, Stroke::new(1.0, palette.rule));
        figure(pos2(plot.left() - 7.0, y), Align2::RIGHT_CENTER, value);
    }
    for decision in (0..=decisions).step_by((20.0 / step).ceil().max(1.0) as usize).skip(1) {
        figure(
            pos2(plot.left() + step * decision as f32, plot.bottom() + 9.0),
            Align2::CENTER_TOP,
            decision,
        );
    }
}

fn line(painter: &Painter, points: &[Pos2], dotted: bool) {
    let accent = Palette::of(painter.ctx()).accent;
    for pair in points.windows(2) {
        painter.line_segment([pair[0], pair[1]], Stroke::new(2.2, accent));
    }
    for &point in points.iter().filter(|_| dotted) {
        painter.circle_filled(point, 3.0, accent);
    }
}
