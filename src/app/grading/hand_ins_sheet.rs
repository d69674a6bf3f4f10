//! The one sheet with names on it: each file, and who is missing.

use egui::{Frame, Margin, Stroke, Ui};

use super::commands::SheetCommand;
use super::files_page::{choice, scenarios_ui};
use crate::app::command::ScreenCommand;
use crate::app::theme::{CORNER, Palette, Type};
use crate::app::widgets::{button, field, page, pager, text};
use crate::diagnostic::count;
use crate::host::grading::{Change, GradedClass, Grades};
use crate::view::class::{Concern, HandInsView, ListEntry};

const PER_PAGE: usize = 50;

#[derive(Default)]
pub struct HandInsSheet {
    /// The name of the list that is shown.
    list: &'static str,
    search: String,
}

impl HandInsSheet {
    pub fn ui(&mut self, ui: &mut Ui, grades: &Grades, graded: &GradedClass) -> Option<Change> {
        let (palette, view) = (Palette::of(ui.ctx()), &graded.hand_ins);
        text::paragraph(ui, Type::Eyebrow, palette.loss, "Shows names · not for the projector");
        text::heading(ui, Type::Title, &view.heading);
        text::paragraph(ui, Type::Small, palette.soft_ink, &inputs_used(grades, view));
        let change = ui.scope(|ui| scenarios_ui(ui, grades)).inner;

        field::caption(ui, "Show");
        let shown = graded.lists.iter().position(|list| list.name == self.list).unwrap_or(0);
        button::row(ui, |ui| {
            for (index, list) in graded.lists.iter().enumerate() {
                if choice(ui, "Show", &format!("{} ({})", list.name, list.count), index == shown) {
                    self.list = list.name;
                    ui.ctx().request_repaint();
                }
            }
        });
        field::caption(ui, "Search by name, id or file");
        let search = field::search(ui, "Search the hand-ins", &mut self.search);
        if SheetCommand::Search.pressed(ui) {
            search.request_focus();
            search.scroll_to_me(None);
        }

        let list = &graded.lists[shown];
        let found = list.find(&self.search);
        let about = match (list.entries.len(), found.len()) {
            (0, _) => "There is nothing on this list.",
            (_, 0) => "Nothing on this list matches. Try fewer words.",
            _ => list.about,
        };
        ui.add_space(12.0);
        page::aloud(ui, |ui| text::paragraph(ui, Type::Small, palette.soft_ink, about));
        ui.add_space(8.0);
        let scope = egui::UiBuilder::new().scope_id(ui.scope_id().with((list.name, &self.search)));
        ui.scope_builder(scope, |ui| {
            pager::show(ui, "rows", found.len(), PER_PAGE, |ui, page| {
                for entry in &found[page] {
                    entry_ui(ui, entry);
                }
            });
        });
        change
    }
}

/// Which copies and which roster the class was graded with.
fn inputs_used(grades: &Grades, view: &HandInsView) -> String {
    let copies = &grades.played[grades.current].copies;
    let mut parts = vec![match &copies[0].path {
        Some(_) => format!("Replayed on your copy, {}.", copies[0].name()),
        None => "Replayed on the built-in copy.".into(),
    }];
    parts.extend(copies[1..].iter().map(|copy| format!("Earlier copy: {}.", copy.name())));
    parts.push(match view.roster_size {
        Some(size) => format!("The roster lists {}.", count(size, "student")),
        None => "Drop the roster, as CSV, to see who is missing.".into(),
    });
    parts.extend(view.skipped.clone());
    parts.join(" ")
}

fn entry_ui(ui: &mut Ui, entry: &ListEntry) {
    let palette = Palette::of(ui.ctx());
    let status_color = match entry.concern {
        Concern::None => palette.gain,
        Concern::Minor => palette.ink,
        Concern::Serious => palette.loss,
    };
    let show = |ui: &mut Ui, kind, color, words: &str| {
        if !words.is_empty() {
            text::paragraph(ui, kind, color, words);
        }
    };
    let who = |ui: &mut Ui| {
        show(ui, Type::Strong, palette.ink, &entry.student);
        show(ui, Type::Small, palette.soft_ink, &entry.file);
    };
    let how = |ui: &mut Ui| {
        show(ui, Type::Strong, status_color, entry.status);
        show(ui, Type::Small, palette.soft_ink, &entry.way_of_play);
    };
    let frame = Frame::new()
        .fill(palette.card)
        .stroke(Stroke::new(1.0, palette.rule))
        .corner_radius(CORNER);
    frame.inner_margin(Margin::symmetric(16, 9)).show(ui, |ui| {
        let width = ui.available_width();
        ui.set_width(width);
        ui.spacing_mut().item_spacing.y = 2.0;
        if width < 520.0 {
            who(ui);
            how(ui);
        } else {
            ui.horizontal_top(|ui| {
                ui.vertical(|ui| {
                    ui.set_width(width - 200.0);
                    who(ui);
                });
                ui.vertical(how);
            });
        }
        if !entry.note.is_empty() {
            text::with_code(ui, Type::Small, palette.ink, &entry.note);
        }
    });
    ui.add_space(5.0);
}
