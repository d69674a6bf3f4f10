//! The questions that a student answers in their own words.

use super::{Entry, Game};
use crate::scenario::{Kind, NodeId, Text};

/// A `reflect` that a game has met.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub node: NodeId,
    pub text: Text,
}

impl Game {
    /// Those of the scenes played and of the ending, in order, once each.
    pub(crate) fn questions(&self) -> Vec<Question> {
        let mut asked = rustc_hash::FxHashSet::default();
        let question = |entry: &Entry| {
            let (Entry::Scene(page) | Entry::Ending(page)) = entry else { return None };
            let text = match &self.scenario().node(page.node).kind {
                Kind::Scene(scene) => scene.reflect.clone(),
                Kind::Ending(ending) => ending.reflect.clone(),
                _ => None,
            };
            text.filter(|text| asked.insert(text.clone()))
                .map(|text| Question { node: page.node, text })
        };
        self.entries().iter().filter_map(question).collect()
    }

    /// The student's answer at this node. Empty if they gave none.
    pub(crate) fn reflection(&self, node: NodeId) -> &str {
        self.reflections.get(&node).map_or("", String::as_str)
    }

    /// How many of its questions are blank.
    pub(crate) fn unanswered(&self) -> usize {
        self.questions()
            .iter()
            .filter(|question| self.reflection(question.node).trim().is_empty())
            .count()
    }

    pub(crate) fn reflect(&mut self, node: NodeId, answer: &str) {
        self.reflections.insert(node, answer.into());
    }
}
