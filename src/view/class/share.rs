//! A part of the class, as a bar shows it.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Share {
    /// An ending's or a paper's title, or a choice's words.
    pub label: String,
    pub students: usize,
    pub out_of: usize,
    /// With a half rounded up.
    pub percent: usize,
    /// "offered to 5", where `out_of` is not the whole group.
    pub note: Option<String>,
}

impl Share {
    pub fn new(label: &str, students: usize, out_of: usize) -> Self {
        let percent = (200 * students + out_of) / (2 * out_of).max(1);
        Self { label: label.into(), students, out_of, percent, note: None }
    }

    /// The label, with any note.
    pub fn caption(&self) -> String {
        match &self.note {
            Some(note) => format!("{} ({note})", self.label),
            None => self.label.clone(),
        }
    }
}
