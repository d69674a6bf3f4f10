//! The career's figures, below the résumé: how far the student has come.

use egui::{Sense, Stroke, Ui, vec2};

use crate::app::theme::{Palette, Type};
use crate::app::widgets::{card, meter, text, tiles};
use crate::classroom::career::{Career, Project};
use crate::scenario::Category;
use crate::view::BriefView;

/// Past this, a row of marks can't be counted at a glance.
const MOST_MARKS: usize = 12;

pub fn ui(ui: &mut Ui, career: &Career) {
    let palette = Palette::of(ui.ctx());
    ui.add_space(24.0);
    tallies_ui(ui, career);
    text::section(ui, "Your profile");
    card::frame(ui, |ui| {
        let Some(profile) = career.profile else {
            return drop(text::paragraph(
                ui,
                Type::Document,
                palette.ink,
                "It starts with your first result.",
            ));
        };
        let categories: Vec<_> = Category::all().collect();
        tiles::Grid::new(ui, 190.0, 4).show(ui, categories.len(), |ui, index| {
            let (category, room) = (categories[index], vec2(ui.available_width() - 18.0, 38.0));
            ui.allocate_ui(room, |ui| {
                meter::meter(ui, category.title(), profile[category], 0, None, room.y)
            });
        });
        ui.add_space(12.0);
        let method = "The mean of your first result in each scenario. Every score starts at 50. It is not a mark.";
        text::paragraph(ui, Type::Small, palette.soft_ink, method);
    });
    text::section(ui, "Endings");
    tiles::Grid::new(ui, 260.0, 3)
        .show(ui, career.projects.len(), |ui, index| project_ui(ui, &career.projects[index]));
    ui.add_space(12.0);
}

fn tallies_ui(ui: &mut Ui, career: &Career) {
    let palette = Palette::of(ui.ctx());
    let sum = |count: fn(&Project) -> usize| career.projects.iter().map(count).sum();
    let tallies = [
        (career.finished(), career.projects.len(), "scenarios finished"),
        (sum(|project| project.found.len()), sum(|project| project.endings), "endings found"),
        (career.rules.len(), career.rules_to_meet, "rules met"),
    ];
    tiles::Grid::new(ui, 230.0, 3).show(ui, tallies.len(), |ui, index| {
        let (count, of, what) = tallies[index];
        let mut words = Type::Figure.job(&count.to_string(), palette.accent);
        words.append(&format!(" of {of}"), 0.0, Type::Choice.format(palette.soft_ink));
        words.append(&format!("\n{what}"), 0.0, Type::Choice.format(palette.ink));
        let label = card::frame(ui, |ui| ui.label(words));
        ui.ctx().accesskit_node_builder(label.id, |node| {
            node.set_value(format!("{count} of {of} {what}"))
        });
    });
}

/// An ending that is still to be found keeps its title to itself.
fn project_ui(ui: &mut Ui, project: &Project) {
    let palette = Palette::of(ui.ctx());
    text::subheading(ui, &BriefView::of(&project.scenario).title);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    for mark in (0..project.endings).take_while(|_| project.endings <= MOST_MARKS) {
        let fill = if mark < project.found.len() { palette.accent } else { palette.card };
        let centre = rect.left_center() + vec2(7.0 + 19.0 * mark as f32, 0.0);
        ui.painter().circle(centre, 6.0, fill, Stroke::new(1.3, palette.accent));
    }
    let count = format!("{} of {}", project.found.len(), project.endings);
    let found = if project.found.is_empty() {
        count
    } else {
        format!("{count}: {}", project.found.join(" · "))
    };
    text::paragraph(ui, Type::Small, palette.soft_ink, &found);
}
