//! The "can this happen?" questions that a story raises, and what is known of each.

use std::ops::Range;

use crate::analysis::exact::Watcher;
use crate::analysis::reads::Interest;
use crate::diagnostic::Witness;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Condition, Kind, Lesson, Link, Measure, Node, NodeId, Paragraph, Scenario};

pub struct Question<'s> {
    pub node: NodeId,
    pub asks: Asks<'s>,
    pub answer: Answer,
}

#[derive(Clone, Copy)]
pub enum Asks<'s> {
    Reached,
    /// The fork's route with this index is taken.
    Taken(u32),
    /// The element named `what` is shown. A text in an exhibit needs the exhibit's condition too.
    Shown {
        what: &'static str,
        condition: &'s Condition,
        within: Option<&'s Condition>,
    },
    /// Play arrives where the node's `assumes` is false.
    Broken(&'s Condition),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// The budget ran out first.
    Open,
    /// With the office off.
    Happens(Option<Witness>),
    /// Whatever visits come or don't.
    Never,
    NotWithoutVisits,
}

impl Answer {
    /// Whether it may yet be proven never to happen.
    pub fn is_unsettled(&self) -> bool {
        matches!(self, Self::Open | Self::NotWithoutVisits)
    }
}

impl Question<'_> {
    /// Adds what a writer would be told of, if this never happens. False if no score is among it.
    pub(super) fn add_reasons(&self, scenario: &Scenario, interest: &mut Interest) -> bool {
        let mut any = false;
        let mut add = |node, condition: Option<&Condition>| {
            let measures = condition
                .into_iter()
                .flat_map(|condition| condition.alternatives.iter().flatten())
                .filter_map(|term| term.measure());
            let tracked = matches!(scenario.node(node).kind, Kind::Tracks(_))
                .then_some(Measure::Satisfaction);
            for measure in measures.chain(tracked) {
                interest.node(node);
                interest.measure(node, measure);
                any = true;
            }
        };
        match (self.asks, &scenario.node(self.node).kind) {
            (Asks::Reached, _) => scenario
                .graph
                .neighbors_directed(self.node, petgraph::Incoming)
                .for_each(|from| add(from, None)),
            (Asks::Taken(route), Kind::Fork(routes)) => {
                add(self.node, routes[route as usize].condition.as_ref())
            }
            (Asks::Shown { condition, .. }, _) => add(self.node, Some(condition)),
            _ => {}
        }
        any
    }
}

pub struct Questions<'s> {
    pub scenario: &'s Scenario,
    /// Grouped by node.
    pub all: Vec<Question<'s>>,
    /// Where each node's questions begin, and after the last node, where they end.
    starts: Vec<u32>,
    open_at: Vec<u32>,
    pub open: usize,
    /// Answered in the present step, and yet to get a witness.
    fresh: Vec<usize>,
    /// How many more steps may go into witnesses: one for each node of a long story would be quadratic.
    witness_steps: usize,
    /// Whether reaching a node wants a witness.
    witness_arrivals: bool,
    /// Whether to stop an exploration once nothing is open.
    pub impatient: bool,
    work: usize,
}

impl<'s> Questions<'s> {
    /// All that lint asks.
    pub fn every(scenario: &'s Scenario) -> Self {
        Self::new(scenario, false, raised_by)
    }

    pub fn endings(scenario: &'s Scenario) -> Self {
        Self::new(scenario, true, |node, asks| asks.extend(node.ending().map(|_| Asks::Reached)))
    }

    pub fn arrival(scenario: &'s Scenario, at: NodeId) -> Self {
        Self::new(scenario, true, |node, asks| {
            asks.extend(std::ptr::eq(node, scenario.node(at)).then_some(Asks::Reached))
        })
    }

    fn new(
        scenario: &'s Scenario,
        witness_arrivals: bool,
        raise: impl Fn(&'s Node, &mut Vec<Asks<'s>>),
    ) -> Self {
        let (mut all, mut starts, mut open_at, mut asks) =
            (Vec::new(), vec![0], Vec::new(), Vec::new());
        for (node, content) in scenario.nodes() {
            raise(content, &mut asks);
            open_at.push(asks.len() as u32);
            all.extend(asks.drain(..).map(|asks| Question { node, asks, answer: Answer::Open }));
            starts.push(all.len() as u32);
        }
        let witness_steps = 500_000 + 20 * open_at.len();
        Self {
            scenario,
            open: all.len(),
            all,
            starts,
            open_at,
            fresh: Vec::new(),
            witness_steps,
            witness_arrivals,
            impatient: true,
            work: 0,
        }
    }

    pub fn at(&self, node: NodeId) -> Range<usize> {
        self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.all[index].answer == Answer::Open
    }

    pub fn settle(&mut self, index: usize, answer: Answer) {
        if self.is_open(index) {
            self.open -= 1;
            self.open_at[self.all[index].node.index()] -= 1;
        }
        self.all[index].answer = answer;
    }

    /// What has to be followed to answer the questions that are `wanted`.
    pub fn interest(&self, wanted: impl Fn(&Answer) -> bool) -> Interest<'s> {
        let mut interest = Interest::new(self.scenario);
        for &Question { node, asks, .. } in
            self.all.iter().filter(|question| wanted(&question.answer))
        {
            interest.node(node);
            match asks {
                Asks::Reached => {}
                Asks::Taken(_) => interest.routing(node),
                Asks::Shown { condition, within, .. } => within
                    .into_iter()
                    .chain([condition])
                    .for_each(|read| interest.condition(node, read)),
                Asks::Broken(condition) => interest.condition(node, condition),
            }
        }
        interest
    }
}

impl Sink for Questions<'_> {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if !matches!(step_event, StepEvent::Arrived | StepEvent::Left(Link::Route(_)))
            || self.open_at[state.node.index()] == 0
        {
            return;
        }
        let client = &self.scenario.client;
        let holds = |condition: &Condition| condition.holds(client, state.scores, &state.flags);
        for index in self.at(state.node) {
            let asks = self.all[index].asks;
            self.work += 1;
            let happened = self.is_open(index)
                && match (asks, step_event) {
                    (Asks::Taken(route), _) => step_event == StepEvent::Left(Link::Route(route)),
                    (_, StepEvent::Left(_)) => false,
                    (Asks::Reached, _) => true,
                    (Asks::Shown { condition, within, .. }, _) => {
                        holds(condition) && within.is_none_or(holds)
                    }
                    (Asks::Broken(condition), _) => !holds(condition),
                };
            if happened {
                self.settle(index, Answer::Happens(None));
                self.fresh.extend(
                    (self.witness_arrivals || matches!(asks, Asks::Broken(_))).then_some(index),
                );
            }
        }
    }
}

impl Watcher for Questions<'_> {
    #[inline]
    fn stepped(&mut self, witness: impl Fn() -> Witness) -> Option<usize> {
        while let Some(index) = self.fresh.pop() {
            if self.witness_steps > 0 {
                let witness = witness();
                self.witness_steps =
                    self.witness_steps.saturating_sub(witness.choices.len() + witness.rolls.len());
                self.all[index].answer = Answer::Happens(Some(witness));
            }
        }
        (self.open > 0 || !self.impatient).then_some(std::mem::take(&mut self.work))
    }
}

/// A node's own question comes first, and an exhibit's before those of its texts.
fn raised_by<'s>(node: &'s Node, asks: &mut Vec<Asks<'s>>) {
    let shown = |what, condition: &'s Option<Condition>, within| {
        condition.as_ref().map(|condition| Asks::Shown { what, condition, within })
    };
    let texts = |what, texts: &'s [Paragraph], within| {
        texts.iter().filter_map(move |text| shown(what, &text.condition, within))
    };
    let lessons = |lessons: &'s [Lesson]| {
        lessons.iter().filter_map(move |lesson| shown("lesson", &lesson.condition, None))
    };
    asks.push(Asks::Reached);
    if let Some(heading) = node.heading() {
        asks.extend(heading.assumes.as_ref().map(Asks::Broken));
        asks.extend(texts("text", &heading.texts, None));
    }
    match &node.kind {
        Kind::Scene(scene) => {
            for exhibit in &scene.exhibits {
                asks.extend(shown("exhibit", &exhibit.condition, None));
                asks.extend(texts("text", &exhibit.texts, exhibit.condition.as_ref()));
            }
            for choice in &scene.choices {
                asks.extend(
                    texts("outcome", &choice.outcomes, None).chain(lessons(&choice.lessons)),
                );
            }
        }
        Kind::Event(event) => asks.extend(lessons(&event.lessons)),
        Kind::Ending(ending) => asks.extend(lessons(&ending.lessons)),
        Kind::Fork(routes) => asks.extend((0..routes.len() as u32).map(Asks::Taken)),
        Kind::Tracks(_) => {}
    }
}
