//! The sheet at the head of a page: a street elevation on squared paper.

use egui::{Align2, Painter, Rect, Role, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, WidgetInfo, pos2, vec2};

use super::text;
use crate::app::theme::{CORNER, Palette, Type};

pub const TALLEST: f32 = 214.0;
/// Any shorter, and the sheet is left out.
const SHORTEST: f32 = 84.0;
const GAP: f32 = 14.0;

/// The street is drawn in units of its own: x from its middle, y up from the ground, which is 24 above the edge.
/// This is the least of it that a sheet shows.
const STREET: Vec2 = vec2(780.0, 190.0);
/// The widths and storeys of the neighbours on one side, going outward; the other side takes them in reverse.
const NEIGHBOURS: [(f32, u8); 6] = [(104.0, 3), (130.0, 2), (78.0, 4), (130.0, 1), (104.0, 2), (130.0, 3)];

/// A sheet of a height that suits the window.
pub fn banner(ui: &mut Ui, caption: &str) {
    sheet(ui, caption, ui.max_rect().height() * 0.27);
}

/// A sheet that takes no more than `room`, with the gap below it.
pub fn sheet(ui: &mut Ui, caption: &str, room: f32) {
    let palette = Palette::of(ui.ctx());
    let height = (room - GAP).min(TALLEST).floor();
    if height < SHORTEST {
        // Keeps the ids of what follows, and so the focus, the same as with a sheet.
        ui.skip_ahead_auto_ids(1);
        return;
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{caption}: a drawing of a street")));
    ui.painter().rect(rect, CORNER, palette.sheet, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let painter = ui.painter().with_clip_rect(rect.shrink(1.0));
    let grid = Stroke::new(1.0, palette.grid);
    for step in (18..rect.size().max_elem() as usize).step_by(18) {
        painter.vline(rect.left() + step as f32, rect.y_range(), grid);
        painter.hline(rect.x_range(), rect.top() + step as f32, grid);
    }
    let caption = Type::Eyebrow.job(caption, palette.accent);
    let caption = text::paint(&painter, rect.min + vec2(16.0, 10.0), Align2::LEFT_TOP, caption);
    let street = Street { painter: &painter, palette, rect, scale: (height / STREET.y).min(rect.width() / STREET.x) };
    street.neighbours(caption);
    street.project();
    painter.hline(rect.x_range().shrink(16.0), street.block(0.0, 0.0, 0.0, 0.0).top(), Stroke::new(2.5, palette.ink));
    ui.add_space(GAP);
}

struct Street<'a> {
    painter: &'a Painter,
    palette: Palette,
    rect: Rect,
    scale: f32,
}

impl Street<'_> {
    fn block(&self, left: f32, bottom: f32, width: f32, height: f32) -> Rect {
        let corner = self.rect.center_bottom() + vec2(left, -24.0 - bottom - height) * self.scale;
        Rect::from_min_size(corner, vec2(width, height) * self.scale)
    }

    /// As many as fit on each side, clear of the caption.
    fn neighbours(&self, caption: Rect) {
        let pencil = Stroke::new(1.0, self.palette.pencil);
        let fill = self.palette.sheet.lerp_to_gamma(self.palette.card, 0.45);
        for side in [-1.0, 1.0] {
            let mut edge = 130.0;
            for index in 0.. {
                let turn = index % NEIGHBOURS.len();
                let (width, storeys) = NEIGHBOURS[if side > 0.0 { turn } else { NEIGHBOURS.len() - 1 - turn }];
                let left = if side > 0.0 { edge } else { -edge - width };
                let front = self.block(left, 0.0, width, f32::from(storeys) * 26.0 + 20.0);
                if !self.rect.shrink2(vec2(20.0, 0.0)).contains_rect(front) || front.intersects(caption.expand(4.0)) {
                    break;
                }
                self.painter.rect(front, 0.0, fill, pencil, StrokeKind::Middle);
                for (storey, bay) in
                    (0..storeys).flat_map(|storey| (0..(width / 26.0) as u8 - 1).map(move |bay| (storey, bay)))
                {
                    let window =
                        self.block(left + 20.0 + f32::from(bay) * 26.0, 14.0 + f32::from(storey) * 26.0, 12.0, 16.0);
                    self.painter.rect_stroke(window, 0.0, pencil, StrokeKind::Middle);
                }
                edge += width;
            }
        }
    }

    /// The building in hand, inked and coloured, under a dimension in red pen.
    fn project(&self) {
        let palette = self.palette;
        let ink = Stroke::new(1.0, palette.ink);
        let part = |rect, fill| self.painter.rect(rect, 0.0, fill, ink, StrokeKind::Middle);
        part(self.block(-130.0, 0.0, 260.0, 120.0), palette.wall);
        part(self.block(-135.0, 120.0, 270.0, 7.0), palette.card);
        for left in (0..7u8).map(|bay| -114.0 + f32::from(bay) * 34.0) {
            for (shift, bottom) in [(0.0, 56.0), (12.0, 56.0), (0.0, 89.0), (12.0, 89.0)] {
                part(self.block(left + shift, bottom, 12.0, 22.0), palette.card);
            }
        }
        part(self.block(-114.0, 0.0, 88.0, 36.0), palette.glass);
        part(self.block(26.0, 0.0, 88.0, 36.0), palette.glass);
        part(self.block(-15.0, 0.0, 30.0, 36.0), palette.accent);
        let (eave, ridge) = (self.block(-122.0, 35.0, 244.0, 0.0), self.block(-113.0, 47.0, 226.0, 0.0));
        self.painter.add(Shape::convex_polygon(vec![ridge.min, ridge.max, eave.max, eave.min], palette.caution, ink));

        let (span, pen) = (self.block(-130.0, 144.0, 260.0, 0.0), Stroke::new(1.0, palette.loss));
        self.painter.hline(span.x_range().expand(8.0 * self.scale), span.top(), pen);
        for end in [span.min, span.max] {
            let tick = vec2(4.0, -4.0) * self.scale;
            self.painter.line_segment([end - tick, end + tick], Stroke::new(1.6, palette.loss));
            self.painter
                .line_segment([pos2(end.x, end.y - 7.0 * self.scale), pos2(end.x, end.y + 12.0 * self.scale)], pen);
        }
    }
}
