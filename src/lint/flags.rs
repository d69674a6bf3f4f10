//! Where a story first sets, clears and reads each of its flags, and moves and reads its counters.

use crate::diagnostic::Span;
use crate::play::effects;
use crate::scenario::{
    Condition, CounterDeclaration, Kind, Lesson, Node, Paragraph, Scenario, Term,
};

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
    for (_, node) in scenario.nodes() {
        for write in node.changes().into_iter().flat_map(effects::flag_writes) {
            let flag = &mut all[write.flag.index()];
            note(if write.value { &mut flag.set } else { &mut flag.cleared }, write.span);
        }
        for condition in conditions(node) {
            condition.test.each_term(&mut |term| {
                if let Term::Set(flag) | Term::Unset(flag) = term {
                    note(&mut all[flag.index()].read, condition.span);
                }
            });
        }
    }
    all
}

pub struct CounterMentions<'a> {
    pub declaration: &'a CounterDeclaration,
    /// In `raises` or `lowers`.
    pub named: Option<Span>,
    /// Whether anything can move it from its start. Lowering it from 0 can't.
    pub can_move: bool,
    pub read: Option<Span>,
}

pub fn counter_mentions(scenario: &Scenario) -> Vec<CounterMentions<'_>> {
    let mut all = Vec::new();
    for declaration in &scenario.counters {
        all.push(CounterMentions { declaration, named: None, can_move: false, read: None });
    }
    if all.is_empty() {
        return all;
    }
    for (_, node) in scenario.nodes() {
        for step in node.changes().into_iter().flat_map(effects::counter_steps) {
            let counter = &mut all[step.counter.index()];
            let start = counter.declaration.start;
            note(&mut counter.named, step.span);
            counter.can_move |= effects::counter_after(scenario, step, start) != start;
        }
        for condition in conditions(node) {
            condition.test.each_term(&mut |term| {
                if let Term::CounterAtLeast(counter, _) | Term::CounterBelow(counter, _) = term {
                    note(&mut all[counter.index()].read, condition.span);
                }
            });
        }
    }
    all
}

fn note(first: &mut Option<Span>, span: Span) {
    *first = Some(first.map_or(span, |first| first.min(span)));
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
