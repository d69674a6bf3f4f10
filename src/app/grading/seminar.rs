//! The three sheets for the projector. None shows a name, an id or a file.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::marking::Graded;
use super::vote::{Hands, Tour};
use super::words::passage;
use crate::app::command::Command;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, pager, text, tiles};
use crate::classroom::Status;
use crate::classroom::seminar::{Seminar, Split, percent};
use crate::diagnostic::count;
use crate::library;

const PER_PAGE: usize = 30;
const ANSWERS_PER_PAGE: usize = 5;

/// It keeps back how the class split, so that a second vote can start from it.
pub fn overview(ui: &mut Ui, graded: &Graded) -> Option<Tour> {
    let (palette, Graded { class, seminar, .. }) = (Palette::of(ui.ctx()), graded);
    let scenario = class.grader.scenario();
    text::paragraph(ui, Type::Eyebrow, palette.accent, scenario.title());
    let title = match seminar.games {
        0 => "No game can be counted".into(),
        games => format!("{} played", count(games, "student")),
    };
    text::heading(ui, Type::Display, &title);
    let facts = [
        ("Stopped before an ending", seminar.unfinished),
        ("Handed in no game that can be counted", class.members.len() - seminar.games),
        ("Missing", class.missing().len()),
        ("Files to look at", class.rows.len() - class.count(Status::Complete)),
    ];
    let facts: Vec<_> = facts
        .iter()
        .filter(|fact| fact.1 > 0)
        .map(|(what, number)| format!("{what}: {number}. "))
        .collect();
    text::paragraph(
        ui,
        Type::Small,
        palette.soft_ink,
        &(facts.concat() + "Only sheet 4, Hand-ins, shows names."),
    );

    text::section(ui, "How it ended");
    card::frame(ui, |ui| {
        pager::show(ui, "endings", seminar.endings.len(), PER_PAGE, |ui, page| {
            for ending in &seminar.endings[page] {
                share(ui, &ending.title, ending.students, seminar.games - seminar.unfinished);
            }
        });
    });
    let tour = ui.scope(|ui| divided_ui(ui, seminar)).inner;
    text::section(ui, "To discuss");
    if scenario.discuss.is_empty() {
        text::paragraph(
            ui,
            Type::Story,
            palette.soft_ink,
            "This scenario sets no questions for discussion.",
        );
    }
    for question in &scenario.discuss {
        card::flagged(ui, palette.accent, |ui| {
            drop(text::paragraph(ui, Type::Story, palette.ink, question))
        });
        ui.add_space(10.0);
    }
    means_ui(ui, seminar);
    tour
}

fn divided_ui(ui: &mut Ui, seminar: &Seminar) -> Option<Tour> {
    let palette = Palette::of(ui.ctx());
    text::section(ui, "Where the class divided most");
    if seminar.divided.is_empty() {
        text::paragraph(ui, Type::Story, palette.soft_ink, "No scene divided the class.");
    }
    let mut tour = None;
    tiles::Grid::new(ui, 240.0, 3).show(ui, seminar.divided.len(), |ui, place| {
        let split = &seminar.scenes[seminar.divided[place]];
        card::frame(ui, |ui| {
            text::subheading(ui, split.title());
            text::paragraph(ui, Type::Small, palette.soft_ink, &reach(split, seminar));
            ui.add_space(10.0);
            if vote_button(ui, split, if place == 0 { Weight::Primary } else { Weight::Secondary })
            {
                tour = Some(Tour::divided(seminar, place));
            }
        });
    });
    tour
}

fn means_ui(ui: &mut Ui, seminar: &Seminar) {
    let palette = Palette::of(ui.ctx());
    if seminar.means.is_empty() {
        return;
    }
    text::section(ui, "Mean scores at the end, out of 100");
    tiles::Grid::new(ui, 190.0, 4).show(ui, seminar.means.len(), |ui, index| {
        let (measure, mean) = seminar.means[index];
        let mut words = Type::Subtitle.job(&format!("{} ", mean.round()), palette.ink);
        words.append(
            measure.title(),
            4.0,
            egui::TextFormat {
                valign: egui::Align::Center,
                ..Type::Control.format(palette.soft_ink)
            },
        );
        ui.label(text::wrapped(ui, words, ui.available_width()));
    });
    ui.add_space(12.0);
    text::paragraph(ui, Type::Small, palette.soft_ink, &library::codes().caveat);
}

pub fn scenes(ui: &mut Ui, seminar: &Seminar, hands: &Hands) -> Option<Tour> {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Display, "Scene by scene");
    text::paragraph(
        ui,
        Type::Small,
        palette.soft_ink,
        "Each student counts once, by their first choice at each scene.",
    );
    ui.add_space(6.0);
    let mut tour = None;
    pager::show(ui, "scenes", seminar.scenes.len(), PER_PAGE, |ui, page| {
        for index in page {
            let split = &seminar.scenes[index];
            ui.add_space(10.0);
            card::frame(ui, |ui| {
                ui.horizontal_top(|ui| {
                    let width =
                        ui.available_width() - button::quiet_width(ui, Command::Vote) - 11.0;
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        text::subheading(ui, split.title());
                        text::paragraph(ui, Type::Small, palette.soft_ink, &reach(split, seminar));
                    });
                    if vote_button(ui, split, Weight::Slight) {
                        tour = Some(Tour::all(seminar, index));
                    }
                });
                ui.add_space(6.0);
                for votes in split.votes.iter().filter(|_| split.reached > 0) {
                    share(ui, &votes.label, votes.students, split.voters());
                }
                if let Some([one, two, three]) = hands.counted(split) {
                    ui.add_space(6.0);
                    let words =
                        format!("The second vote, in the same order: {one}, {two} and {three}.");
                    text::paragraph(ui, Type::Strong, palette.gain, &words);
                }
            });
        }
    });
    tour
}

pub fn reflections(ui: &mut Ui, seminar: &Seminar) {
    let palette = Palette::of(ui.ctx());
    text::heading(ui, Type::Display, "In their own words");
    let lead = match seminar.reflections.len() {
        0 => "Nobody wrote a reflection.",
        _ => "Without names, in alphabetical order, as they were typed.",
    };
    text::paragraph(ui, Type::Small, palette.soft_ink, lead);
    pager::show(ui, "questions", seminar.reflections.len(), 12, |ui, page| {
        for (number, asked) in (page.start + 1..).zip(&seminar.reflections[page]) {
            text::section(
                ui,
                &format!("Question {number} · {}", count(asked.answers.len(), "answer")),
            );
            text::paragraph(ui, Type::Aside, palette.accent, &asked.question);
            let name = format!("answers to question {number}");
            pager::show(ui, &name, asked.answers.len(), ANSWERS_PER_PAGE, |ui, page| {
                for (answer, _) in &asked.answers[page] {
                    ui.add_space(8.0);
                    card::flagged(ui, palette.caution, |ui| {
                        text::paragraph(ui, Type::Story, palette.ink, &passage(answer));
                    });
                }
            });
        }
    });
}

fn reach(split: &Split, seminar: &Seminar) -> String {
    match split.reached {
        0 => "Nobody reached it".into(),
        reached => format!("{reached} of {} reached it", seminar.games),
    }
}

fn vote_button(ui: &mut Ui, split: &Split, weight: Weight) -> bool {
    button::draw(ui, Command::Vote, weight)
        .accessible_name(format!("Vote again: {}", split.title()))
        .clicked()
}

/// A name, a bar and its figures: in one row, or in two in a narrow window.
fn share(ui: &mut Ui, name: &str, students: usize, of: usize) {
    let (palette, width) = (Palette::of(ui.ctx()), ui.available_width());
    let (beside, percent) = (width >= 600.0, percent(students, of));
    let ink = if students == 0 { palette.soft_ink } else { palette.ink };
    let words =
        text::wrapped(ui, Type::Choice.job(name, ink), if beside { width * 0.52 } else { width });
    let height = words.size().y + if beside { 8.0 } else { 30.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    response.widget_info(|| {
        WidgetInfo::labeled(Role::Label, true, format!("{name}: {students} of {of}, {percent}%"))
    });
    let (left, line) = if beside {
        (rect.left() + width * 0.54, rect.center().y)
    } else {
        (rect.left(), rect.bottom() - 14.0)
    };
    let painter = ui.painter();
    painter.galley(rect.min + vec2(0.0, 4.0), words, ink);
    bar(
        ui,
        Rect::from_x_y_ranges(left..=rect.right() - 100.0, line - 6.0..=line + 6.0),
        students,
        of,
        palette.accent,
    );
    let figure = Type::Choice.job(&students.to_string(), ink);
    text::paint(painter, pos2(rect.right() - 50.0, line), Align2::RIGHT_CENTER, figure);
    let percent = Type::Control.job(&format!("{percent}%"), palette.soft_ink);
    text::paint(painter, pos2(rect.right(), line), Align2::RIGHT_CENTER, percent);
}

pub fn bar(ui: &Ui, track: Rect, part: usize, whole: usize, color: Color32) {
    ui.painter().rect_filled(track, 3.0, Palette::of(ui.ctx()).track);
    if part > 0 {
        let length = (track.width() * part as f32 / whole as f32).max(2.0);
        ui.painter().rect_filled(track.with_max_x(track.left() + length), 3.0, color);
    }
}
