//! What is known of a scenario before play. The client's targets are not in it.

use serde::Serialize;

use super::page;
use super::people::PersonView;
use super::scores::{ClientMood, MoodView};
use crate::scenario::{Scenario, Scores, Text};

#[derive(Clone, Debug, Serialize)]
pub struct BriefView {
    pub title: Text,
    pub topic: Option<Text>,
    pub summary: Option<Text>,
    /// The content warning.
    pub notice: Option<Text>,
    pub art: Option<Text>,
    pub client: PersonView,
    /// The client's mood at the start.
    pub mood: MoodView,
}

impl BriefView {
    pub fn of(scenario: &Scenario) -> Self {
        let client = PersonView::client(scenario);
        let mood = ClientMood::of(scenario.client.satisfaction(Scores::START));
        Self {
            title: scenario.title.clone(),
            topic: scenario.topic.clone(),
            summary: scenario.summary.clone(),
            notice: scenario.notice.clone(),
            art: page::art(scenario, None),
            mood: MoodView::new(&client.name, mood),
            client,
        }
    }
}
