//! The terms that a sheet uses, with what they mean.

use egui::Ui;

use crate::app::widgets::{speech, text};
use crate::view::TermView;

/// Nothing at all, if there are none.
pub fn ui(ui: &mut Ui, terms: &[TermView]) {
    if !terms.is_empty() {
        text::section(ui, "Terms");
        speech::terms(ui, terms);
    }
}
