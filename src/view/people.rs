//! The people of a story, and the paragraphs that they speak.

use serde::Serialize;

use crate::play::Line;
use crate::scenario::{Person, Scenario, Speaker, Text};

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PersonView {
    pub name: Text,
    pub role: Option<Text>,
    pub is_client: bool,
    /// With `look`, this decides the portrait.
    pub portrait: Text,
    pub look: Option<Text>,
}

/// A paragraph. If it has a speaker, it is in quotation marks already.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LineView {
    pub speaker: Option<PersonView>,
    pub text: Text,
}

impl PersonView {
    pub(super) fn of(person: &Person) -> Self {
        Self {
            name: person.name.clone(),
            role: person.role.clone(),
            is_client: false,
            portrait: person.id.clone(),
            look: person.look.as_ref().map(|look| look.text.clone()),
        }
    }

    pub(super) fn client(scenario: &Scenario) -> Self {
        // Every client has the same id, so the scenario's id tells their portraits apart.
        let portrait = format!("{}/client", scenario.id()).into();
        Self { is_client: true, portrait, ..Self::of(&scenario.client.person) }
    }
}

pub(super) fn lines(scenario: &Scenario, lines: &[Line]) -> Vec<LineView> {
    lines_of(scenario, lines, None)
}

/// A line that names no speaker is said by `default_speaker`, or else narrated.
pub(super) fn lines_of(
    scenario: &Scenario,
    lines: &[Line],
    default_speaker: Option<&PersonView>,
) -> Vec<LineView> {
    let mut views = Vec::with_capacity(lines.len());
    for line in lines {
        let speaker = match line.speaker {
            Some(Speaker::Client) => Some(PersonView::client(scenario)),
            Some(speaker) => Some(PersonView::of(scenario.person(speaker))),
            None => default_speaker.cloned(),
        };
        let text = if speaker.is_some() { in_quotes(&line.text) } else { line.text.clone() };
        views.push(LineView { speaker, text });
    }
    views
}

/// Speech in quotation marks, unless the writer gave it their own.
pub(super) fn in_quotes(words: &str) -> Text {
    if words.starts_with(['"', '“', '„', '‘', '«', '「', '『']) {
        words.into()
    } else {
        format!("“{words}”").into()
    }
}
