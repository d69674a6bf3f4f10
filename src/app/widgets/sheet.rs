//! The sheet at the head of a page: a drawing on squared paper.

use std::path::Path;
use std::sync::Arc;

use egui::{Painter, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use super::text;
use crate::app::pictures::{self, Subject};
use crate::app::theme::{CORNER, Palette, Type};
use crate::art;
use crate::scenario::Text;

const GAP: f32 = 12.0;

/// What a writer asked for with `art`, and the file that they asked in.
#[derive(Clone, Copy)]
pub struct Art<'a> {
    pub name: Option<&'a Text>,
    pub scenario: Option<&'a Arc<Path>>,
}

/// A sheet that takes `room` with the gap below it, but is never too small to make out.
pub fn sheet(ui: &mut Ui, wanted: Art, room: f32) {
    let drawing = wanted.name.map_or(Some(art::default_drawing()), |name| art::drawing(name));
    let file = wanted.name.zip(wanted.scenario).filter(|_| drawing.is_none());
    let file =
        file.map(|(art, scenario)| Subject::File { scenario: scenario.clone(), art: art.clone() });
    let fault = match &file {
        Some(file) => pictures::fault(ui.ctx(), file),
        None => drawing.is_none().then(|| "no built-in drawing has that name".into()),
    };
    let drawing = drawing.unwrap_or_else(|| art::default_drawing());
    let name = wanted.name.map_or("", |name| name);
    let (subject, description) = match file.filter(|_| fault.is_none()) {
        Some(file) => (file, format!("The writer's picture, {name}")),
        None => (Subject::Drawing(drawing.name), drawing.description.to_owned()),
    };

    let least = (ui.ctx().content_rect().height() * 0.175).clamp(84.0, 140.0);
    let most = (ui.available_width() / 4.0).max(least);
    let rect = allocate(ui, (room - GAP).clamp(least, most), &description);
    ground(ui.painter(), rect);
    pictures::paint(ui.painter(), &subject, rect.shrink(1.0));
    ui.scope(|ui| {
        let Some(fault) = fault else { return };
        let note = format!("A stand-in for “{name}”. {}", text::sentence(&fault));
        text::paragraph(ui, Type::Small, Palette::of(ui.ctx()).soft_ink, &note);
        ui.add_space(6.0);
    });
}

/// The place of a picture as wide as its column, with a gap below it.
pub fn allocate(ui: &mut Ui, height: f32, description: &str) -> Rect {
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), height.floor()), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, description));
    ui.add_space(GAP);
    rect
}

/// Squared paper.
pub fn ground(painter: &Painter, rect: Rect) {
    let palette = Palette::of(painter.ctx());
    painter.rect(rect, CORNER, palette.sheet, Stroke::new(1.0, palette.rule), StrokeKind::Inside);
    let (inside, grid) = (rect.shrink(1.0), Stroke::new(1.0, palette.grid));
    for step in (18..rect.width() as usize).step_by(18) {
        painter.vline(rect.left() + step as f32, inside.y_range(), grid);
    }
    for step in (18..rect.height() as usize).step_by(18) {
        painter.hline(inside.x_range(), rect.top() + step as f32, grid);
    }
}
