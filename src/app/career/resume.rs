//! The career drawn as a résumé: a name, a reputation, and each project on a timeline.

use egui::{Align2, Color32, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, pos2, vec2};

use crate::app::pictures::{self, Subject};
use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, colleagues, sheet, text};
use crate::art;
use crate::host::saves::{HandInState, SavedGame};
use crate::view::career::{ProjectView, ResumeView};

/// The room for the timeline, at the left of each project.
const TIMELINE: f32 = 26.0;
const THUMBNAIL: f32 = 220.0;

pub fn ui(ui: &mut Ui, resume: &ResumeView, name: &str, games: &[SavedGame]) {
    let palette = Palette::of(ui.ctx());
    card::paper(ui, |ui| {
        text::paragraph(ui, Type::Eyebrow, palette.accent, "Résumé · Project architect");
        text::heading(ui, Type::Display, if name.is_empty() { "Your career so far" } else { name });
        card::double_rule(ui);
        text::paragraph(ui, Type::Aside, palette.ink, &resume.reputation);
        if !resume.projects.is_empty() {
            text::section(ui, "Projects");
        }
        for project in &resume.projects {
            let top = ui.cursor().min;
            ui.horizontal_top(|ui| {
                ui.add_space(TIMELINE);
                let is_wide = ui.available_width() >= 620.0;
                if is_wide {
                    thumbnail(ui, project);
                    ui.add_space(10.0);
                }
                ui.vertical(|ui| project_ui(ui, project, games));
            });
            ui.add_space(22.0);
            let x = top.x + 6.0;
            let line = Stroke::new(1.5, palette.accent);
            ui.painter().vline(x, top.y + 14.0..=ui.cursor().top(), line);
            ui.painter().circle(pos2(x, top.y + 14.0), 5.5, palette.accent, line);
        }
    });
}

/// A writer's own picture may be long gone, so only built-in drawings are used.
fn thumbnail(ui: &mut Ui, project: &ProjectView) {
    let drawing = project.art.as_deref().and_then(art::drawing);
    let drawing = drawing.unwrap_or_else(|| art::default_drawing());
    let (rect, _) = ui.allocate_exact_size(vec2(THUMBNAIL, 84.0), Sense::hover());
    sheet::ground(ui.painter(), rect);
    let wide = Rect::from_center_size(rect.center(), vec2(4.0, 1.0) * (rect.height() - 2.0));
    let painter = ui.painter().with_clip_rect(rect.shrink(1.0));
    pictures::paint(&painter, &Subject::Drawing(drawing.name), wide);
}

fn project_ui(ui: &mut Ui, project: &ProjectView, games: &[SavedGame]) {
    let palette = Palette::of(ui.ctx());
    text::subheading(ui, &project.brief.title);
    let line = format!("For {}. It ended at “{}”.", project.brief.client.name, project.ending);
    text::paragraph(ui, Type::Document, palette.ink, &line);
    if !project.skills.is_empty() {
        let skills = format!("Skills met: {}", project.skills.join(" · "));
        text::paragraph(ui, Type::Small, palette.accent, &skills);
    }
    ui.add_space(6.0);
    for colleague in &project.colleagues {
        colleagues::small(ui, colleague);
    }
    for saved in project.attempts.iter().map(|&index| &games[index]) {
        if saved.hand_in != HandInState::NotHandedIn {
            ui.add_space(4.0);
            stamp(ui, &format!("Attempt {} handed in", saved.slot.cover.attempt), palette.gain);
        }
    }
}

fn stamp(ui: &mut Ui, words: &str, color: Color32) {
    let job = Type::Eyebrow.job(words, color);
    let size = ui.painter().layout_job(job.clone()).size() + vec2(22.0, 14.0);
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, words));
    for (inset, width) in [(0.0, 1.8), (3.0, 0.8)] {
        let stroke = Stroke::new(width, color);
        ui.painter().rect_stroke(rect.shrink(inset), 3.0, stroke, StrokeKind::Inside);
    }
    text::paint(ui.painter(), rect.center(), Align2::CENTER_CENTER, job);
}
