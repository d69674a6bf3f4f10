//! The questions that a student answers in their own words, before the debrief.

use rustc_hash::FxHashMap;
use serde::Serialize;

use crate::play::{Entry, Game};
use crate::scenario::Text;

#[derive(Clone, Debug, Serialize)]
pub struct QuestionView {
    pub question: Text,
    /// Where the question was met, which may be several scenes ago.
    pub reminder: String,
    /// Empty if there is none.
    pub answer: String,
}

pub(super) fn questions(game: &Game) -> Vec<QuestionView> {
    let mut first_choices = FxHashMap::default();
    for entry in game.entries() {
        if let Entry::Choice(decision) = entry {
            first_choices.entry(decision.scene).or_insert(&decision.label);
        }
    }
    let mut views = Vec::new();
    for question in game.questions() {
        let title = game.scenario().node(question.node).title();
        let reminder = match (title, first_choices.get(&question.node)) {
            (Some(title), Some(label)) => format!("At “{title}”, you chose: {label}"),
            (None, Some(label)) => format!("You chose: {label}"),
            (title, None) => format!("At the ending, “{}”", title.unwrap_or_default()),
        };
        let answer = game.reflection(question.node).to_owned();
        views.push(QuestionView { question: question.text, reminder, answer });
    }
    views
}
