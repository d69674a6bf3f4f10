//! What the player has seen, with every `if` already judged, ready for a front end to draw.

use super::standing::Standing;
use super::step::{Sink, State, StepEvent};
use super::visit::Visit;
use crate::scenario::{Kind, Lesson, Link, NodeId, Paragraph, Scenario, Speaker, Text};

#[derive(Clone, Debug)]
pub enum Entry {
    Visit(Visit),
    Scene(Page),
    Choice(Decision),
    Event(Page),
    Roll { fork: NodeId, chance: u8, hit: bool },
    Ending(Page),
}

/// A scene, an event or an ending as it was shown.
#[derive(Clone, Debug)]
pub struct Page {
    pub node: NodeId,
    pub lines: Vec<Line>,
    pub exhibits: Vec<Document>,
    pub lessons: Vec<ShownLesson>,
    pub before: Standing,
    /// Differs from `before` only for an event.
    pub after: Standing,
}

#[derive(Clone, Debug)]
pub struct Decision {
    pub scene: NodeId,
    pub id: Text,
    pub label: Text,
    pub outcomes: Vec<Line>,
    pub lessons: Vec<ShownLesson>,
    pub before: Standing,
    pub after: Standing,
}

/// A paragraph that was shown.
#[derive(Clone, Debug)]
pub struct Line {
    pub speaker: Option<Speaker>,
    pub text: Text,
}

/// An exhibit that was on offer.
#[derive(Clone, Debug)]
pub struct Document {
    pub title: Text,
    pub lines: Vec<Line>,
}

/// A lesson that applies to this game.
#[derive(Clone, Debug)]
pub struct ShownLesson {
    pub text: Text,
    pub cites: Vec<Text>,
}

/// The scores on either side of a step.
#[derive(Clone, Copy, Debug)]
pub struct ScoreChange {
    pub before: Standing,
    pub after: Standing,
}

impl Entry {
    /// For an entry that can move the scores.
    pub fn change(&self) -> Option<ScoreChange> {
        let before = match self {
            Self::Choice(decision) => decision.before,
            Self::Event(page) => page.before,
            Self::Visit(visit) => visit.before,
            Self::Scene(_) | Self::Ending(_) | Self::Roll { .. } => return None,
        };
        Some(ScoreChange { before, after: self.standing()? })
    }

    /// The scores once this entry has happened. A roll doesn't record them.
    pub fn standing(&self) -> Option<Standing> {
        match self {
            Self::Choice(decision) => Some(decision.after),
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => Some(page.after),
            Self::Visit(visit) => Some(visit.answer.as_ref().map_or(visit.before, |it| it.after)),
            Self::Roll { .. } => None,
        }
    }

    /// The story's own words: a node's texts, or a choice's outcomes.
    pub fn lines(&self) -> &[Line] {
        match self {
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => &page.lines,
            Self::Choice(decision) => &decision.outcomes,
            Self::Roll { .. } | Self::Visit(_) => &[],
        }
    }

    pub fn lessons(&self) -> &[ShownLesson] {
        match self {
            Self::Scene(page) | Self::Event(page) | Self::Ending(page) => &page.lessons,
            Self::Choice(decision) => &decision.lessons,
            Self::Roll { .. } | Self::Visit(_) => &[],
        }
    }
}

/// The sink that writes entries.
pub(super) struct JournalWriter<'a> {
    pub scenario: &'a Scenario,
    pub entries: &'a mut Vec<Entry>,
}

impl Sink for JournalWriter<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let standing = Standing::of(self.scenario, state.scores);
        let entry = match step_event {
            StepEvent::Shown => self.page(state, standing),
            StepEvent::Chose(index) => self.decision(state, index, standing),
            StepEvent::Rolled { chance, hit } => {
                Some(Entry::Roll { fork: state.node, chance, hit })
            }
            StepEvent::Left(Link::Choice(_) | Link::Next) => {
                if let Some(
                    Entry::Choice(Decision { after, .. }) | Entry::Event(Page { after, .. }),
                ) = self.entries.last_mut()
                {
                    *after = standing;
                }
                None
            }
            StepEvent::Arrived | StepEvent::Left(_) => None,
        };
        self.entries.extend(entry);
    }
}

impl JournalWriter<'_> {
    fn page(&self, state: &State, standing: Standing) -> Option<Entry> {
        let node = self.scenario.node(state.node);
        let lines = self.lines(state, &node.heading()?.texts);
        let page = |exhibits, lessons| Page {
            node: state.node,
            lines,
            exhibits,
            lessons,
            before: standing,
            after: standing,
        };
        match &node.kind {
            Kind::Scene(scene) => {
                let offered = scene
                    .exhibits
                    .iter()
                    .filter(|exhibit| state.meets(self.scenario, &exhibit.condition));
                let exhibits = offered.map(|exhibit| Document {
                    title: exhibit.title.clone(),
                    lines: self.lines(state, &exhibit.texts),
                });
                Some(Entry::Scene(page(exhibits.collect(), Vec::new())))
            }
            Kind::Event(event) => {
                Some(Entry::Event(page(Vec::new(), self.lessons(state, &event.lessons))))
            }
            Kind::Ending(ending) => {
                Some(Entry::Ending(page(Vec::new(), self.lessons(state, &ending.lessons))))
            }
            Kind::Fork(_) | Kind::Tracks(_) => None,
        }
    }

    fn decision(&self, state: &State, index: usize, standing: Standing) -> Option<Entry> {
        let choice = &self.scenario.node(state.node).scene()?.choices[index];
        Some(Entry::Choice(Decision {
            scene: state.node,
            id: choice.id.clone(),
            label: choice.label.clone(),
            outcomes: self.lines(state, &choice.outcomes),
            lessons: self.lessons(state, &choice.lessons),
            before: standing,
            after: standing,
        }))
    }

    fn lines(&self, state: &State, paragraphs: &[Paragraph]) -> Vec<Line> {
        let shown =
            paragraphs.iter().filter(|paragraph| state.meets(self.scenario, &paragraph.condition));
        shown
            .map(|paragraph| Line { speaker: paragraph.speaker, text: paragraph.text.clone() })
            .collect()
    }

    fn lessons(&self, state: &State, lessons: &[Lesson]) -> Vec<ShownLesson> {
        let cites = |lesson: &Lesson| lesson.cites.iter().map(|key| key.text.clone()).collect();
        let shown = lessons.iter().filter(|lesson| state.meets(self.scenario, &lesson.condition));
        shown
            .map(|lesson| ShownLesson { text: lesson.text.clone(), cites: cites(lesson) })
            .collect()
    }
}
