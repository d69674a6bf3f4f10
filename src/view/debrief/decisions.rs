//! Each decision, with what came just before and after it, and the choices not taken.

use serde::Serialize;

use super::names::Names;
use super::partners;
use crate::analysis::debrief::{ChoiceNotTaken, Debrief};
use crate::codes::Citation;
use crate::library;
use crate::play::{Decision, Entry, Game, Page, ShownLesson, Standing, Visit};
use crate::scenario::{Effects, Measure, Response, Scenario, Text};
use crate::view::visit::colleague;

#[derive(Debug, Serialize)]
pub struct DecisionView {
    /// Such as "Decision 2 · Forty, not sixty".
    pub heading: String,
    pub is_turning_point: bool,
    /// What two partners each wanted, if they differed.
    pub difference: Option<String>,
    /// The visit and the readings that came first.
    pub before: Vec<NoteView>,
    pub label: Text,
    pub effects: EffectsView,
    /// The events that followed it, and moved a score.
    pub after: Vec<NoteView>,
    /// Its own, and those of the events that followed it.
    pub lessons: Vec<LessonView>,
    /// The other choices that could be taken: none, one or two.
    pub not_taken: Vec<NotTakenView>,
}

/// A visit, a reading or an event.
#[derive(Debug, Serialize)]
pub struct NoteView {
    pub text: String,
    /// None if it moved no score.
    pub effects: Option<EffectsView>,
}

#[derive(Debug, Serialize)]
pub struct NotTakenView {
    pub label: Text,
    pub effects: EffectsView,
    /// The endings that it would have opened and closed, in a sentence.
    pub endings: Option<String>,
}

/// The effects that applied. One that a score had no room for says where the score stopped.
#[derive(Debug, Serialize)]
pub struct EffectsView {
    /// Such as "Finance +10, Ethics −5."
    pub text: String,
    /// The same, a score at a time. Empty if none moves.
    pub parts: Vec<EffectView>,
}

#[derive(Debug, Serialize)]
pub struct EffectView {
    pub text: String,
    pub amount: i16,
}

#[derive(Debug, Serialize)]
pub struct LessonView {
    pub text: Text,
    pub citations: Vec<Citation>,
}

/// The decisions, and the lessons that belong to none of them.
pub(super) fn decisions_and_lessons(
    game: &Game,
    debrief: &Debrief,
    names: Names,
) -> (Vec<DecisionView>, Vec<LessonView>) {
    let scenario = names.scenario;
    let (mut decisions, mut other_lessons) = (Vec::<DecisionView>::new(), Vec::new());
    let mut before = Vec::new();
    for entry in game.entries() {
        match entry {
            Entry::Visit(visit) => before.extend(visit_note(scenario, visit)),
            Entry::Scene(page) => {
                for &exhibit in &page.readings {
                    let text = format!("You read {}.", names.exhibit(page.node, exhibit));
                    before.push(NoteView { text, effects: None });
                }
            }
            Entry::Choice(made) => {
                let view = decision(made, decisions.len(), debrief, names);
                let difference = partners::difference(game, decisions.len(), made);
                decisions.push(DecisionView {
                    before: std::mem::take(&mut before),
                    difference,
                    ..view
                });
            }
            Entry::Event(page) => match decisions.last_mut() {
                Some(decision) => {
                    decision.after.extend(event_note("Afterwards", page, names));
                    decision.lessons.extend(lessons(scenario, &page.lessons));
                }
                None => {
                    before.extend(event_note("At the start", page, names));
                    other_lessons.extend(lessons(scenario, &page.lessons));
                }
            },
            Entry::Ending(page) => other_lessons.extend(lessons(scenario, &page.lessons)),
            Entry::Roll { .. } | Entry::Fact { .. } => {}
        }
    }
    (decisions, other_lessons)
}

fn decision(made: &Decision, index: usize, debrief: &Debrief, names: Names) -> DecisionView {
    let scenario = names.scenario;
    let mut not_taken = Vec::new();
    for other in &debrief.decisions[index].not_taken {
        let after = Standing::of(scenario, other.scores);
        not_taken.push(NotTakenView {
            label: names.scene(made.scene).choices[other.choice].label.clone(),
            effects: EffectsView::of(other.effects, made.before, after),
            endings: endings(other, debrief.depends_on_visits, names),
        });
    }
    DecisionView {
        heading: match scenario.node(made.scene).title() {
            Some(title) => format!("Decision {} · {title}", index + 1),
            None => format!("Decision {}", index + 1),
        },
        is_turning_point: debrief.turning_point == Some(index),
        difference: None,
        before: Vec::new(),
        label: made.label.clone(),
        effects: EffectsView::of(made.effects, made.before, made.after),
        after: Vec::new(),
        lessons: lessons(scenario, &made.lessons),
        not_taken,
    }
}

fn endings(choice: &ChoiceNotTaken, depends_on_visits: bool, names: Names) -> Option<String> {
    let mut parts = Vec::new();
    for (verb, endings) in [("opened", &choice.opens), ("closed", &choice.closes)] {
        if !endings.is_empty() {
            parts.push(format!("{verb} the way to {}", names.endings(endings)));
        }
    }
    let subject = if depends_on_visits { "With the same visits, it" } else { "It" };
    (!parts.is_empty()).then(|| format!("{subject} would have {}.", parts.join(", and ")))
}

fn visit_note(scenario: &Scenario, visit: &Visit) -> Option<NoteView> {
    let reply = visit.answer.as_ref()?;
    let name = match visit.person {
        Some(index) => &scenario.people[index as usize].name,
        None => &colleague(&visit.visitor).person.name,
    };
    let deed = if reply.response == Response::Talk { "stopped to talk" } else { "kept working" };
    Some(NoteView {
        text: format!("{name} came by, and you {deed}."),
        effects: EffectsView::if_any(reply.effects, visit.before, reply.after),
    })
}

/// None if the event moved no score.
fn event_note(when: &str, page: &Page, names: Names) -> Option<NoteView> {
    let effects = EffectsView::if_any(page.effects, page.before, page.after)?;
    let text = match names.title(page.node) {
        Some(title) => format!("{when}, in {title}:"),
        None => format!("{when}:"),
    };
    Some(NoteView { text, effects: Some(effects) })
}

impl EffectsView {
    fn of(effects: Effects, before: Standing, after: Standing) -> Self {
        let mut parts = Vec::new();
        for measure in Measure::all() {
            let amount = match measure {
                Measure::Score(category) => effects[category],
                Measure::Satisfaction => after.satisfaction - before.satisfaction,
            };
            if amount != 0 {
                let sign = if amount > 0 { '+' } else { '−' };
                let mut text = format!("{} {sign}{}", measure.title(), amount.abs());
                if let Measure::Score(category) = measure
                    && after.scores[category] != before.scores[category] + amount
                {
                    text += &format!(" (stops at {})", after.scores[category]);
                }
                parts.push(EffectView { text, amount });
            }
        }
        let texts: Vec<&str> = parts.iter().map(|part| part.text.as_str()).collect();
        let text = if parts.is_empty() { "No score moves.".into() } else { texts.join(", ") + "." };
        Self { text, parts }
    }

    fn if_any(effects: Effects, before: Standing, after: Standing) -> Option<Self> {
        Some(Self::of(effects, before, after)).filter(|view| !view.parts.is_empty())
    }
}

fn lessons(scenario: &Scenario, lessons: &[ShownLesson]) -> Vec<LessonView> {
    let mut views = Vec::new();
    for lesson in lessons {
        let citations = lesson.cites.iter().map(|key| library::codes().cite(scenario, key));
        views.push(LessonView { text: lesson.text.clone(), citations: citations.collect() });
    }
    views
}

impl DecisionView {
    /// The words that may hold a term.
    pub(super) fn texts(&self) -> Vec<&str> {
        let mut texts = vec![&*self.heading, &*self.label];
        texts.extend(self.before.iter().chain(&self.after).map(|note| &*note.text));
        texts.extend(self.lessons.iter().flat_map(LessonView::texts));
        for choice in &self.not_taken {
            texts.push(&choice.label);
            texts.extend(choice.endings.as_deref());
        }
        texts
    }
}

impl LessonView {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let citations = self.citations.iter().map(|citation| &*citation.text);
        std::iter::once(&*self.text).chain(citations)
    }
}
