//! The one sheet with names on it: each file, and who is missing.

use egui::{Frame, Margin, Stroke, Ui};

use super::intake::{choice, scenarios_ui};
use super::lists::{Entry, plainly, searchable};
use super::marking::{Graded, Marking};
use super::pile::Change;
use crate::app::command::{Command, ScreenCommand};
use crate::app::theme::{CORNER, Palette, Type};
use crate::app::widgets::{button, field, page, pager, text};
use crate::classroom::Status;
use crate::diagnostic::count;

const PER_PAGE: usize = 50;

#[derive(Default)]
pub struct Register {
    /// The name of the list that is shown.
    list: &'static str,
    search: String,
}

impl Register {
    pub fn ui(&mut self, ui: &mut Ui, marking: &Marking, graded: &Graded) -> Option<Change> {
        let (palette, class) = (Palette::of(ui.ctx()), &graded.class);
        text::paragraph(ui, Type::Eyebrow, palette.loss, "Shows names · not for the projector");
        let (files, students) =
            (count(class.rows.len(), "file"), count(class.members.len(), "student"));
        text::heading(ui, Type::Title, &format!("{files} from {students}"));
        text::paragraph(ui, Type::Small, palette.soft_ink, &summary(marking, graded));
        let change = ui.scope(|ui| scenarios_ui(ui, marking)).inner;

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
        if Command::Find.pressed(ui) {
            search.request_focus();
            search.scroll_to_me(None);
        }

        let (list, search) = (&graded.lists[shown], searchable(&self.search));
        let wanted =
            |entry: &&Entry| search.split_whitespace().all(|word| entry.haystack.contains(word));
        let found: Vec<_> = list.entries.iter().filter(wanted).collect();
        let about = match (list.entries.len(), found.len()) {
            (0, _) => "There is nothing on this list.",
            (_, 0) => "Nothing on this list matches. Try fewer words.",
            _ => list.about,
        };
        ui.add_space(12.0);
        page::aloud(ui, |ui| text::paragraph(ui, Type::Small, palette.soft_ink, about));
        ui.add_space(8.0);
        let scope = egui::UiBuilder::new().scope_id(ui.scope_id().with((list.name, &search)));
        ui.scope_builder(scope, |ui| {
            pager::show(ui, "rows", found.len(), PER_PAGE, |ui, page| {
                found[page].iter().for_each(|entry| entry_ui(ui, entry));
            });
        });
        change
    }
}

fn summary(marking: &Marking, graded: &Graded) -> String {
    let copies = &marking.played[marking.current].copies;
    let mut parts = vec![match &copies[0].path {
        Some(_) => format!("Replayed on your copy, {}.", copies[0].name()),
        None => "Replayed on the built-in copy.".into(),
    }];
    parts.extend(copies[1..].iter().map(|copy| format!("Earlier copy: {}.", copy.name())));
    parts.push(match &graded.class.roster {
        Some(roster) => format!("The roster lists {}.", count(roster.students.len(), "student")),
        None => "Drop the roster, as CSV, to see who is missing.".into(),
    });
    if graded.passed_over > 0 {
        parts.push(format!(
            "Passed over, as a system’s litter or as your own: {}.",
            count(graded.passed_over, "file")
        ));
    }
    parts.join(" ")
}

fn entry_ui(ui: &mut Ui, entry: &Entry) {
    let palette = Palette::of(ui.ctx());
    let pen = match entry.status {
        Some(Status::Complete) => palette.gain,
        Some(Status::Unfinished | Status::OtherVersion | Status::OtherScenario) => palette.ink,
        _ => palette.loss,
    };
    let said = |ui: &mut Ui, kind, color, words: &str| {
        if !words.is_empty() {
            text::paragraph(ui, kind, color, words);
        }
    };
    let who = |ui: &mut Ui| {
        said(ui, Type::Strong, palette.ink, &entry.who);
        said(ui, Type::Small, palette.soft_ink, &entry.file);
    };
    let how = |ui: &mut Ui| {
        said(ui, Type::Strong, pen, plainly(entry.status));
        said(ui, Type::Small, palette.soft_ink, &entry.way);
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
