//! Turns the events of the step function into the journal's entries.

use super::{Decision, Document, Entry, Line, Page, ShownLesson, Visit, VisitReply};
use crate::play::effects::{self, ResolvedChange};
use crate::play::offer::Offer;
use crate::play::standing::Standing;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Effects, Guest, Kind, Lesson, Link, Paragraph, Response, Scenario, Scene};

pub struct JournalWriter<'a> {
    pub scenario: &'a Scenario,
    pub entries: &'a mut Vec<Entry>,
}

impl Sink for JournalWriter<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let standing = Standing::of(self.scenario, state.scores);
        match (step_event, &self.scenario.node(state.node).kind) {
            (StepEvent::Visited(index), Kind::Scene(scene)) => {
                self.entries.push(Entry::Visit(self.visit(state, scene, index, standing)));
            }
            (StepEvent::Responded(index, response), Kind::Scene(scene)) => {
                self.reply(state, scene, index, response);
            }
            (StepEvent::Shown, _) => {
                if let Some(Entry::Visit(Visit { answer: Some(answer), .. })) =
                    self.entries.last_mut()
                {
                    answer.after = standing;
                }
                self.entries.extend(self.page(state, standing));
            }
            (StepEvent::Read(index), _) => {
                if let Some(Entry::Scene(page)) = self.entries.last_mut() {
                    page.readings.push(index);
                }
            }
            (StepEvent::Chose(index), Kind::Scene(scene)) => {
                self.entries.push(Entry::Choice(self.decision(state, scene, index, standing)));
            }
            (StepEvent::Rolled { chance, hit }, _) => {
                self.entries.push(Entry::Roll { fork: state.node, chance, hit });
            }
            (StepEvent::Routed(route), Kind::Fork { routes, decides_facts }) => {
                let text = routes[route].fact.clone();
                if *decides_facts || text.is_some() {
                    self.entries.push(Entry::Fact { fork: state.node, route, text });
                }
            }
            (StepEvent::Left(Link::Choice(_) | Link::Next), _) => {
                if let Some(
                    Entry::Choice(Decision { after, .. }) | Entry::Event(Page { after, .. }),
                ) = self.entries.last_mut()
                {
                    *after = standing;
                }
            }
            _ => {}
        }
    }

    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        if state.written_visit.is_some()
            && let Some(Entry::Visit(Visit { answer: Some(answer), .. })) = self.entries.last_mut()
        {
            answer.effects = change.effects;
        }
    }
}

impl JournalWriter<'_> {
    fn visit(&self, state: &State, scene: &Scene, index: usize, before: Standing) -> Visit {
        let written = &scene.visits[index];
        let (visitor, person) = match written.who {
            Guest::Colleague(id) => (id.into(), None),
            Guest::Person(at) => (self.scenario.people[at as usize].id.clone(), Some(at)),
        };
        Visit {
            scene: state.node,
            visitor,
            person,
            pose: written.pose,
            opening: written.opening.clone(),
            written: Some(index),
            before,
            answer: None,
        }
    }

    fn reply(&mut self, state: &State, scene: &Scene, index: usize, response: Response) {
        let lines = self.lines(state, &scene.visits[index].replies[response as usize].texts);
        if let Some(Entry::Visit(visit)) = self.entries.last_mut() {
            // The effects and the scores after them are filled in as they happen.
            let (effects, after) = (Effects::default(), visit.before);
            visit.answer = Some(VisitReply { response, lines, revealed: None, effects, after });
        }
    }

    fn page(&self, state: &State, standing: Standing) -> Option<Entry> {
        let node = self.scenario.node(state.node);
        let mut page = Page {
            node: state.node,
            lines: self.lines(state, &node.heading()?.texts),
            exhibits: Vec::new(),
            readings: Vec::new(),
            offer: None,
            lessons: Vec::new(),
            effects: Effects::default(),
            before: standing,
            after: standing,
        };
        match &node.kind {
            Kind::Scene(scene) => {
                for (index, exhibit) in scene.exhibits.iter().enumerate() {
                    if state.meets(self.scenario, &exhibit.condition) {
                        let lines = self.lines(state, &exhibit.texts);
                        page.exhibits.push(Document { index, lines });
                    }
                }
                page.offer = Some(Offer::of(self.scenario, scene, state));
                Some(Entry::Scene(page))
            }
            Kind::Event(event) => {
                page.lessons = self.lessons(state, &event.lessons);
                page.effects = effects::resolve(self.scenario, state, &event.change).effects;
                Some(Entry::Event(page))
            }
            Kind::Ending(ending) => {
                page.lessons = self.lessons(state, &ending.lessons);
                Some(Entry::Ending(page))
            }
            Kind::Fork { .. } | Kind::Tracks(_) => None,
        }
    }

    fn decision(&self, state: &State, scene: &Scene, index: usize, before: Standing) -> Decision {
        let choice = &scene.choices[index];
        Decision {
            scene: state.node,
            index,
            id: choice.id.clone(),
            label: choice.label.clone(),
            offer: Offer::of(self.scenario, scene, state),
            effects: effects::resolve(self.scenario, state, &choice.change).effects,
            outcomes: self.lines(state, &choice.outcomes),
            lessons: self.lessons(state, &choice.lessons),
            before,
            after: before,
        }
    }

    fn lines(&self, state: &State, paragraphs: &[Paragraph]) -> Vec<Line> {
        let mut lines = Vec::new();
        for paragraph in paragraphs {
            if state.meets(self.scenario, &paragraph.condition) {
                lines.push(Line { speaker: paragraph.speaker, text: paragraph.text.clone() });
            }
        }
        lines
    }

    fn lessons(&self, state: &State, lessons: &[Lesson]) -> Vec<ShownLesson> {
        let mut shown = Vec::new();
        for lesson in lessons {
            if state.meets(self.scenario, &lesson.condition) {
                let cites = lesson.cites.iter().map(|key| key.text.clone()).collect();
                shown.push(ShownLesson { text: lesson.text.clone(), cites });
            }
        }
        shown
    }
}
