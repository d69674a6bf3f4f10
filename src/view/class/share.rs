//! A part of the class, as a bar shows it.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Share {
    /// An ending's title, or a choice's words.
    pub label: String,
    pub students: usize,
    pub out_of: usize,
    /// With a half rounded up.
    pub percent: usize,
}

impl Share {
    pub fn new(label: &str, students: usize, out_of: usize) -> Self {
        let percent = (200 * students + out_of) / (2 * out_of).max(1);
        Self { label: label.into(), students, out_of, percent }
    }
}
