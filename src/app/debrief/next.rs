//! The end of the debrief, which leads on to another scenario.

use egui::{Key, Modifiers, Ui};

use super::command::SheetCommand;
use crate::app::command::{Row, ScreenCommand};
use crate::app::script::Script;
use crate::app::theme::{Palette, Type};
use crate::app::widgets::button::{self, Weight};
use crate::app::widgets::{card, sheet, text};
use crate::view::BriefView;

const NEXT: Row = ("Next project", Modifiers::NONE, Some(Key::Enter));

pub enum Onward {
    Next(Script),
    PlayAgain,
}

pub fn ui(ui: &mut Ui, suggestion: Option<Script>) -> Option<Onward> {
    let Some(script) = suggestion else {
        return button::primary(ui, SheetCommand::PlayAgain).then_some(Onward::PlayAgain);
    };
    let (palette, brief) = (Palette::of(ui.ctx()), BriefView::of(&script.scenario));
    text::section(ui, "On your desk next");
    card::frame(ui, |ui| {
        sheet::sheet(ui, script.art(brief.art.as_ref()), 132.0);
        text::subheading(ui, &brief.title);
        if let Some(summary) = &brief.summary {
            text::paragraph(ui, Type::Document, palette.ink, summary);
        }
        ui.add_space(12.0);
        let (next, again) = button::row(ui, |ui| {
            let name = format!("{}: {}", NEXT.label(), brief.title);
            let next = button::draw(ui, NEXT, Weight::Primary).accessible_name(name).clicked();
            (next || NEXT.pressed(ui), button::secondary(ui, SheetCommand::PlayAgain))
        });
        if next { Some(Onward::Next(script)) } else { again.then_some(Onward::PlayAgain) }
    })
}
