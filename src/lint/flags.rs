//! Where a story first sets, clears and reads each of its flags.

use crate::diagnostic::Span;
use crate::scenario::{Change, Condition, Kind, Lesson, Node, Paragraph, Scenario, Term};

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
        for change in changes(node) {
            change.sets.iter().for_each(|set| note(&mut all[set.flag.index()].set, set.span));
            change
                .clears
                .iter()
                .for_each(|clear| note(&mut all[clear.flag.index()].cleared, clear.span));
        }
        for condition in conditions(node) {
            for term in condition.alternatives.iter().flatten() {
                if let Term::Set(flag) | Term::Unset(flag) = term {
                    note(&mut all[flag.index()].read, condition.span);
                }
            }
        }
    }
    all
}

fn changes(node: &Node) -> Vec<&Change> {
    match &node.kind {
        Kind::Scene(scene) => scene.choices.iter().map(|choice| &choice.change).collect(),
        Kind::Event(event) => vec![&event.change],
        Kind::Fork(_) | Kind::Tracks(_) | Kind::Ending(_) => Vec::new(),
    }
}

fn conditions(node: &Node) -> Vec<&Condition> {
    fn of_texts(texts: &[Paragraph]) -> impl Iterator<Item = &Condition> {
        texts.iter().flat_map(|text| &text.condition)
    }
    fn of_lessons(lessons: &[Lesson]) -> impl Iterator<Item = &Condition> {
        lessons.iter().flat_map(|lesson| &lesson.condition)
    }
    let mut found = Vec::new();
    if let Some(heading) = node.heading() {
        found.extend(heading.assumes.iter().chain(of_texts(&heading.texts)));
    }
    match &node.kind {
        Kind::Scene(scene) => {
            for exhibit in &scene.exhibits {
                found.extend(exhibit.condition.iter().chain(of_texts(&exhibit.texts)));
            }
            for choice in &scene.choices {
                found.extend(of_texts(&choice.outcomes).chain(of_lessons(&choice.lessons)));
            }
        }
        Kind::Event(event) => found.extend(of_lessons(&event.lessons)),
        Kind::Fork(routes) => found.extend(routes.iter().flat_map(|route| &route.condition)),
        Kind::Ending(ending) => found.extend(of_lessons(&ending.lessons)),
        Kind::Tracks(_) => {}
    }
    found
}
