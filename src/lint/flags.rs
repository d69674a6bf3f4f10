//! Where a story first sets, clears and reads each of its flags.

use crate::diagnostic::Span;
use crate::play::effects;
use crate::scenario::{Condition, Kind, Lesson, Node, Paragraph, Scenario, Term};

pub struct Mentions<'a> {
    pub name: &'a str,
    pub set: Option<Span>,
    pub cleared: Option<Span>,
    pub read: Option<Span>,
}

pub fn mentions(scenario: &Scenario) -> Vec<Mentions<'_>> {
    let mut all: Vec<_> = scenario
        .flags
        .iter()
        .map(|name| Mentions { name, set: None, cleared: None, read: None })
        .collect();
    if all.is_empty() {
        return all;
    }
    let note = |first: &mut Option<Span>, span: Span| {
        *first = Some(first.map_or(span, |first| first.min(span)))
    };
    for (_, node) in scenario.nodes() {
        for write in node.changes().into_iter().flat_map(effects::flag_writes) {
            let flag = &mut all[write.flag.index()];
            note(if write.value { &mut flag.set } else { &mut flag.cleared }, write.span);
        }
        for condition in conditions(node) {
            for term in condition.terms() {
                if let Term::Set(flag) | Term::Unset(flag) = term {
                    note(&mut all[flag.index()].read, condition.span);
                }
            }
        }
    }
    all
}

fn conditions(node: &Node) -> Vec<&Condition> {
    fn of_texts(texts: &[Paragraph]) -> impl Iterator<Item = &Condition> {
        texts.iter().flat_map(|text| &text.condition)
    }
    fn of_lessons(lessons: &[Lesson]) -> impl Iterator<Item = &Condition> {
        lessons.iter().flat_map(|lesson| &lesson.condition)
    }
    let mut found = node.deciding_conditions();
    if let Some(heading) = node.heading() {
        found.extend(heading.assumes.iter().chain(of_texts(&heading.texts)));
    }
    match &node.kind {
        Kind::Scene(scene) => {
            for reply in scene.visits.iter().flat_map(|visit| &visit.replies) {
                found.extend(of_texts(&reply.texts));
            }
            for exhibit in &scene.exhibits {
                found.extend(exhibit.condition.iter().chain(of_texts(&exhibit.texts)));
            }
            for choice in &scene.choices {
                found.extend(of_texts(&choice.outcomes).chain(of_lessons(&choice.lessons)));
            }
        }
        Kind::Event(event) => found.extend(of_lessons(&event.lessons)),
        Kind::Ending(ending) => found.extend(of_lessons(&ending.lessons)),
        Kind::Fork { .. } | Kind::Tracks(_) => {}
    }
    found
}
