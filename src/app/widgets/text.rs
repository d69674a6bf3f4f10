//! Words that wrap, and words that a widget paints.

use std::sync::Arc;

use egui::accesskit::Live;
use egui::text::LayoutJob;
use egui::{
    Align, Align2, Color32, Galley, Label, Painter, Pos2, Rect, Response, Role, Sense, Stroke,
    TextFormat, Ui, WidgetInfo, vec2,
};

use super::{focus, pager};
use crate::app::theme::{LONGEST_TEXT, MEASURE, Palette, Type};

/// A paragraph that is too long to lay out whole is shown a part at a time.
pub fn paragraph(ui: &mut Ui, kind: Type, color: Color32, words: &str) -> Response {
    let label = |ui: &mut Ui, words| {
        let width = ui.available_width().min(MEASURE);
        ui.add(Label::new(wrapped(ui, kind.job(words, color), width)))
    };
    if words.len() <= LONGEST_TEXT {
        return label(ui, words);
    }
    let parts = parts(words);
    let shown = ui.push_id(ui.next_auto_id(), |ui| {
        pager::show(ui, "part of this paragraph", parts.len(), 1, |ui, shown| {
            label(ui, parts[shown.start]);
        });
    });
    shown.response
}

/// Cuts text into parts that can be laid out, at spaces where it has them.
fn parts(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while text.len() > LONGEST_TEXT {
        let most = text.floor_char_boundary(LONGEST_TEXT);
        let end = text[..most].rfind(' ').map_or(most, |space| space + 1);
        parts.push(&text[..end]);
        text = &text[end..];
    }
    parts.push(text);
    parts
}

/// A paragraph whose names in backticks are set as they are in the source.
pub fn with_code(ui: &mut Ui, kind: Type, color: Color32, words: &str) {
    // An odd backtick is a writer's own.
    let parts: Vec<_> = if words.matches('`').count().is_multiple_of(2) {
        words.split('`').collect()
    } else {
        vec![words]
    };
    let prose = TextFormat { valign: Align::Center, ..kind.format(color) };
    let code = TextFormat {
        font_id: Type::Code.font(),
        background: Palette::of(ui.ctx()).paper,
        ..prose.clone()
    };
    let mut job = LayoutJob::default();
    for (part, format) in parts.into_iter().zip([prose, code].into_iter().cycle()) {
        job.append(part, 0.0, format);
    }
    ui.add(Label::new(wrapped(ui, job, ui.available_width().min(MEASURE))));
}

/// The title of a page, which a screen reader announces as it appears.
pub fn heading(ui: &mut Ui, kind: Type, words: &str) {
    heading_spoken_as(ui, kind, words, words);
}

/// For a title that leaves to a picture what a screen reader must be told.
pub fn heading_spoken_as(ui: &mut Ui, kind: Type, words: &str, spoken: &str) {
    let response = paragraph(ui, kind, Palette::of(ui.ctx()).ink, words);
    name_heading(&response, spoken);
    ui.ctx().accesskit_node_builder(response.id, |node| node.set_live(Live::Polite));
    ui.add_space(6.0);
}

/// The title of a part of a page.
pub fn subheading(ui: &mut Ui, words: &str) {
    let response = paragraph(ui, Type::Subtitle, Palette::of(ui.ctx()).ink, words);
    name_heading(&response, words);
}

fn name_heading(response: &Response, words: &str) {
    response.ctx.accesskit_node_builder(response.id, |node| {
        node.set_role(Role::Heading);
        node.set_label(words);
        node.clear_value();
    });
}

/// A small heading with a rule beside it.
pub fn section(ui: &mut Ui, words: &str) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(26.0);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Heading, true, words));
    let name = paint(
        ui.painter(),
        rect.left_center(),
        Align2::LEFT_CENTER,
        Type::Eyebrow.job(words, palette.soft_ink),
    );
    ui.painter().hline(
        name.right() + 12.0..=rect.right(),
        rect.center().y,
        Stroke::new(1.0, palette.rule),
    );
    ui.add_space(12.0);
}

/// The rule of a [`section`] that began in the column to the left.
pub fn section_continued(ui: &mut Ui) {
    ui.add_space(26.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let rule = Stroke::new(1.0, Palette::of(ui.ctx()).rule);
    ui.painter().hline(rect.left() - 16.0..=rect.right(), rect.center().y, rule);
    ui.add_space(12.0);
}

/// A writer's address. Only the web's are opened: another scheme could start a program.
pub fn link(ui: &mut Ui, url: &str) {
    let palette = Palette::of(ui.ctx());
    if ["https://", "http://"].iter().any(|scheme| url.starts_with(scheme)) {
        let words = wrapped(ui, Type::Small.job(url, palette.accent), ui.available_width());
        let response = ui.hyperlink_to(words, url);
        focus::ring(ui, &response);
    } else {
        paragraph(ui, Type::Small, palette.soft_ink, url);
    }
}

pub fn wrapped(ui: &Ui, mut job: LayoutJob, width: f32) -> Arc<Galley> {
    job.wrap.max_width = width.max(1.0);
    ui.painter().layout_job(job)
}

/// Paints one line with its `anchor` at a point, and returns where it went.
pub fn paint(painter: &Painter, at: Pos2, anchor: Align2, job: LayoutJob) -> Rect {
    let galley = painter.layout_job(job);
    let rect = anchor.anchor_size(at, galley.size());
    painter.galley(rect.min, galley, Color32::PLACEHOLDER);
    rect
}

/// An error's message, which starts in lower case, as a sentence of its own.
pub fn sentence(message: &str) -> String {
    let mut rest = message.chars();
    let stop = if message.ends_with(['.', '?']) { "" } else { "." };
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).chain(stop.chars()).collect()
}
