//! Cards: plain ones that hold things, and numbered ones to pick from.

use egui::{
    Align, Align2, Color32, CursorIcon, Frame, Margin, Rect, Role, Sense, Shadow, Shape, Stroke,
    StrokeKind, TextFormat, Ui, WidgetInfo, pos2, vec2,
};

use super::{focus, text};
use crate::app::theme::{CORNER, Palette, Type};

/// Where the words of a numbered card start.
const INDENT: f32 = 66.0;

/// A card as wide as its column.
pub fn frame<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui.ctx());
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.rule))
        .corner_radius(CORNER);
    let shown = frame.inner_margin(Margin::symmetric(22, 18)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    shown.inner
}

/// A card with a coloured edge.
pub fn flagged(ui: &mut Ui, color: Color32, contents: impl FnOnce(&mut Ui)) {
    let rect = ui.scope(|ui| frame(ui, contents)).response.rect;
    let edge = Rect::from_min_size(rect.min, vec2(4.0, rect.height()));
    ui.painter().with_clip_rect(edge).rect_filled(rect, CORNER, color);
}

/// A sheet of paper that lies on the desk.
pub fn paper<R>(ui: &mut Ui, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let palette = Palette::of(ui.ctx());
    let shadow =
        Shadow { offset: [2, 4], blur: 10, spread: 0, color: Color32::from_black_alpha(46) };
    let side = if ui.available_width() < 520.0 { 20 } else { 38 };
    let frame = Frame::new().fill(palette.card).stroke(Stroke::new(1.0, palette.rule));
    let shown = frame.shadow(shadow).inner_margin(Margin::symmetric(side, 28)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui)
    });
    let corner = shown.response.rect.right_bottom();
    let [up, left] = [corner - vec2(0.0, 22.0), corner - vec2(22.0, 0.0)];
    let painter = ui.painter();
    painter.add(Shape::convex_polygon(vec![left, up, corner], palette.track, Stroke::NONE));
    let fold = vec![up, left, corner - vec2(22.0, 22.0)];
    painter.add(Shape::convex_polygon(fold, palette.paper, Stroke::new(1.0, palette.pencil)));
    shown.inner
}

/// The two lines under a letterhead.
pub fn double_rule(ui: &mut Ui) {
    let (ink, across, y) = (Palette::of(ui.ctx()).ink, ui.max_rect().x_range(), ui.cursor().top());
    ui.painter().hline(across, y + 3.0, Stroke::new(2.0, ink));
    ui.painter().hline(across, y + 7.0, Stroke::new(0.8, ink));
    ui.add_space(22.0);
}

/// A card that is one big button.
pub struct Numbered<'a> {
    number: usize,
    label: &'a str,
    pub kind: Type,
    /// One that is not available is dimmed.
    pub is_available: bool,
    /// Follows the label.
    pub note: Option<&'a str>,
    /// Another key that takes it, shown at the right.
    pub second_key: Option<&'a str>,
}

impl<'a> Numbered<'a> {
    pub fn new(number: usize, label: &'a str, is_available: bool) -> Self {
        let note = (!is_available).then_some("Not open to you now");
        Self { number, label, kind: Type::Choice, is_available, note, second_key: None }
    }

    /// True when it is picked.
    pub fn ui(&self, ui: &mut Ui) -> bool {
        let palette = Palette::of(ui.ctx());
        let (ink, note_ink) = match self.is_available {
            true => (palette.ink, palette.accent),
            false => (palette.soft_ink, palette.soft_ink),
        };
        let mut words = self.kind.job(self.label, ink);
        if let Some(note) = self.note {
            let format = TextFormat { valign: Align::Center, ..Type::Strong.format(note_ink) };
            words.append(&note.replace(' ', "\u{A0}"), 12.0, format);
        }
        let width = ui.available_width();
        let right = if self.second_key.is_some() { INDENT } else { 20.0 };
        let words = text::wrapped(ui, words, width - INDENT - right);
        let least = if ui.ctx().content_rect().height() < 700.0 { 42.0 } else { 50.0 };
        let size = vec2(width, (words.size().y + 16.0).max(least));
        let sense = if self.is_available { Sense::click() } else { Sense::hover() };
        let (rect, response) = ui.allocate_exact_size(size, sense);
        response.widget_info(|| WidgetInfo::labeled(Role::Button, self.is_available, self.label));
        ui.ctx().accesskit_node_builder(response.id, |node| {
            if let Some(note) = self.note {
                node.set_description(note);
            }
            if !self.is_available {
                node.set_disabled();
            }
        });

        if self.is_available {
            self.paint(ui, rect, response.hovered() || response.has_focus());
        } else {
            paint_dimmed(ui, rect);
        }
        let at = pos2(rect.left() + INDENT, rect.center().y - words.size().y / 2.0);
        ui.painter().galley(at, words, ink);
        if !self.is_available {
            return false;
        }
        focus::ring(ui, &response);
        // The second half of a double click was aimed at the page before this one.
        let picked = response.clicked() && !response.double_clicked();
        response.on_hover_cursor(CursorIcon::PointingHand);
        picked
    }

    fn paint(&self, ui: &Ui, rect: Rect, is_lit: bool) {
        let (palette, painter) = (Palette::of(ui.ctx()), ui.painter());
        let (edge, disc, digit) = match is_lit {
            true => (Stroke::new(2.0, palette.accent), palette.accent, palette.on_accent),
            false => (Stroke::new(1.0, palette.rule), palette.card, palette.accent),
        };
        painter.rect(rect, CORNER, palette.card, edge, StrokeKind::Inside);
        let badge = |x, key: &str| {
            let centre = pos2(x, rect.center().y);
            painter.circle(centre, 14.0, disc, Stroke::new(1.3, palette.accent));
            text::paint(painter, centre, Align2::CENTER_CENTER, Type::Strong.job(key, digit));
        };
        badge(rect.left() + 34.0, &self.number.to_string());
        if let Some(key) = self.second_key {
            badge(rect.right() - 34.0, key);
        }
    }
}

fn paint_dimmed(ui: &Ui, rect: Rect) {
    let (pencil, painter) = (Stroke::new(1.0, Palette::of(ui.ctx()).pencil), ui.painter());
    let edge = rect.shrink(0.5);
    let corners = [edge.left_top(), edge.right_top(), edge.right_bottom(), edge.left_bottom()];
    painter.extend(Shape::dashed_line(&[&corners[..], &corners[..1]].concat(), pencil, 4.0, 4.0));
    let badge = pos2(rect.left() + 34.0, rect.center().y);
    painter.circle_stroke(badge, 14.0, pencil);
    painter.hline(badge.x - 6.0..=badge.x + 6.0, badge.y, Stroke::new(1.5, pencil.color));
}
