//! The "can this happen?" questions about a story, and what is known of each.

use std::ops::Range;

use crate::analysis::exact::Observer;
use crate::analysis::liveness::LivenessQuery;
use crate::diagnostic::Witness;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Condition, Kind, Lesson, Link, Measure, Node, NodeId, Paragraph, Scenario};

pub struct Question<'s> {
    pub node: NodeId,
    pub kind: QuestionKind<'s>,
    pub answer: Reachability,
}

#[derive(Clone, Copy)]
pub enum QuestionKind<'s> {
    NodeReached,
    /// The fork's route with this index is taken.
    RouteTaken(u32),
    /// An element with an `if` is shown. A text in an exhibit needs the exhibit's condition too.
    ElementShown {
        what: ConditionalElement,
        condition: &'s Condition,
        within: Option<&'s Condition>,
    },
    /// Play arrives where the node's `assumes` is false.
    AssumptionBroken(&'s Condition),
}

/// The elements that an `if` can hide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConditionalElement {
    Text,
    Outcome,
    Lesson,
    Exhibit,
}

impl ConditionalElement {
    /// The element's name in the file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Outcome => "outcome",
            Self::Lesson => "lesson",
            Self::Exhibit => "exhibit",
        }
    }
}

/// Whether what a question asks about can happen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reachability {
    /// The budget ran out first.
    Open,
    /// It happens with the office off.
    Happens(Option<Witness>),
    /// It never happens, with any visits or none.
    Never,
    NotWithoutVisits,
}

impl Reachability {
    /// Whether it may yet be proven never to happen.
    pub fn is_unsettled(&self) -> bool {
        matches!(self, Self::Open | Self::NotWithoutVisits)
    }
}

impl Question<'_> {
    /// Adds to `query` the scores that would explain to a writer why this never happens. False if
    /// there are none.
    pub(super) fn add_reasons(&self, scenario: &Scenario, query: &mut LivenessQuery) -> bool {
        let mut any = false;
        let mut add = |node, condition: Option<&Condition>| {
            let measures = condition
                .into_iter()
                .flat_map(|condition| condition.terms())
                .filter_map(|term| term.measure());
            let tracked = matches!(scenario.node(node).kind, Kind::Tracks(_))
                .then_some(Measure::Satisfaction);
            for measure in measures.chain(tracked) {
                query.node(node);
                query.measure(node, measure);
                any = true;
            }
        };
        match (self.kind, &scenario.node(self.node).kind) {
            (QuestionKind::NodeReached, _) => scenario
                .graph
                .neighbors_directed(self.node, petgraph::Incoming)
                .for_each(|from| add(from, None)),
            (QuestionKind::RouteTaken(route), Kind::Fork { routes, .. }) => {
                add(self.node, routes[route as usize].condition.as_ref())
            }
            (QuestionKind::ElementShown { condition, .. }, _) => add(self.node, Some(condition)),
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
    /// Questions that were answered in this step, and still need a witness.
    awaiting_witness: Vec<usize>,
    /// The steps left for witnesses. Without a limit, one witness for each node of a long story
    /// would take quadratic time.
    witness_steps: usize,
    /// Whether "this node is reached" needs a witness.
    witness_arrivals: bool,
    /// Whether to stop an exploration once nothing is open.
    pub stop_when_settled: bool,
    work: usize,
}

impl<'s> Questions<'s> {
    /// Every question that lint asks.
    pub fn every(scenario: &'s Scenario) -> Self {
        Self::new(scenario, false, questions_of)
    }

    pub fn endings(scenario: &'s Scenario) -> Self {
        Self::new(scenario, true, |node, kinds| {
            kinds.extend(node.ending().map(|_| QuestionKind::NodeReached))
        })
    }

    pub fn arrival(scenario: &'s Scenario, at: NodeId) -> Self {
        Self::new(scenario, true, |node, kinds| {
            kinds.extend(std::ptr::eq(node, scenario.node(at)).then_some(QuestionKind::NodeReached))
        })
    }

    fn new(
        scenario: &'s Scenario,
        witness_arrivals: bool,
        questions_at: impl Fn(&'s Node, &mut Vec<QuestionKind<'s>>),
    ) -> Self {
        let (mut all, mut starts, mut open_at, mut kinds) =
            (Vec::new(), vec![0], Vec::new(), Vec::new());
        for (node, content) in scenario.nodes() {
            questions_at(content, &mut kinds);
            open_at.push(kinds.len() as u32);
            all.extend(kinds.drain(..).map(|kind| Question {
                node,
                kind,
                answer: Reachability::Open,
            }));
            starts.push(all.len() as u32);
        }
        let witness_steps = 500_000 + 20 * open_at.len();
        Self {
            scenario,
            open: all.len(),
            all,
            starts,
            open_at,
            awaiting_witness: Vec::new(),
            witness_steps,
            witness_arrivals,
            stop_when_settled: true,
            work: 0,
        }
    }

    pub fn at(&self, node: NodeId) -> Range<usize> {
        self.starts[node.index()] as usize..self.starts[node.index() + 1] as usize
    }

    pub fn is_open(&self, index: usize) -> bool {
        self.all[index].answer == Reachability::Open
    }

    pub fn settle(&mut self, index: usize, answer: Reachability) {
        if self.is_open(index) {
            self.open -= 1;
            self.open_at[self.all[index].node.index()] -= 1;
        }
        self.all[index].answer = answer;
    }

    /// The nodes, scores and flags on which the `wanted` questions depend.
    pub fn query(&self, wanted: impl Fn(&Reachability) -> bool) -> LivenessQuery<'s> {
        let mut query = LivenessQuery::new(self.scenario);
        for &Question { node, kind, .. } in
            self.all.iter().filter(|question| wanted(&question.answer))
        {
            query.node(node);
            match kind {
                QuestionKind::NodeReached => {}
                QuestionKind::RouteTaken(_) => query.routing(node),
                QuestionKind::ElementShown { condition, within, .. } => within
                    .into_iter()
                    .chain([condition])
                    .for_each(|read| query.condition(node, read)),
                QuestionKind::AssumptionBroken(condition) => query.condition(node, condition),
            }
        }
        query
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
        let scenario = self.scenario;
        let holds = |condition: &Condition| state.passes(scenario, &condition.test);
        for index in self.at(state.node) {
            let kind = self.all[index].kind;
            self.work += 1;
            let happened = self.is_open(index)
                && match (kind, step_event) {
                    (QuestionKind::RouteTaken(route), _) => {
                        step_event == StepEvent::Left(Link::Route(route))
                    }
                    (_, StepEvent::Left(_)) => false,
                    (QuestionKind::NodeReached, _) => true,
                    (QuestionKind::ElementShown { condition, within, .. }, _) => {
                        holds(condition) && within.is_none_or(holds)
                    }
                    (QuestionKind::AssumptionBroken(condition), _) => !holds(condition),
                };
            if happened {
                self.settle(index, Reachability::Happens(None));
                self.awaiting_witness.extend(
                    (self.witness_arrivals || matches!(kind, QuestionKind::AssumptionBroken(_)))
                        .then_some(index),
                );
            }
        }
    }
}

impl Observer for Questions<'_> {
    #[inline]
    fn after_step(&mut self, witness: impl Fn() -> Witness) -> Option<usize> {
        while let Some(index) = self.awaiting_witness.pop() {
            if self.witness_steps > 0 {
                let witness = witness();
                self.witness_steps =
                    self.witness_steps.saturating_sub(witness.choices.len() + witness.rolls.len());
                self.all[index].answer = Reachability::Happens(Some(witness));
            }
        }
        (self.open > 0 || !self.stop_when_settled).then_some(std::mem::take(&mut self.work))
    }
}

/// A node's own question comes first, and an exhibit's before those of its texts.
fn questions_of<'s>(node: &'s Node, kinds: &mut Vec<QuestionKind<'s>>) {
    let shown = |what, condition: &'s Option<Condition>, within| {
        condition.as_ref().map(|condition| QuestionKind::ElementShown { what, condition, within })
    };
    let texts = |what, texts: &'s [Paragraph], within| {
        texts.iter().filter_map(move |text| shown(what, &text.condition, within))
    };
    let lessons = |lessons: &'s [Lesson]| {
        lessons
            .iter()
            .filter_map(move |lesson| shown(ConditionalElement::Lesson, &lesson.condition, None))
    };
    kinds.push(QuestionKind::NodeReached);
    if let Some(heading) = node.heading() {
        kinds.extend(heading.assumes.as_ref().map(QuestionKind::AssumptionBroken));
        kinds.extend(texts(ConditionalElement::Text, &heading.texts, None));
    }
    match &node.kind {
        Kind::Scene(scene) => {
            for exhibit in &scene.exhibits {
                kinds.extend(shown(ConditionalElement::Exhibit, &exhibit.condition, None));
                kinds.extend(texts(
                    ConditionalElement::Text,
                    &exhibit.texts,
                    exhibit.condition.as_ref(),
                ));
            }
            for choice in &scene.choices {
                kinds.extend(
                    texts(ConditionalElement::Outcome, &choice.outcomes, None)
                        .chain(lessons(&choice.lessons)),
                );
            }
        }
        Kind::Event(event) => kinds.extend(lessons(&event.lessons)),
        Kind::Ending(ending) => kinds.extend(lessons(&ending.lessons)),
        Kind::Fork { routes, .. } => {
            kinds.extend((0..routes.len() as u32).map(QuestionKind::RouteTaken))
        }
        Kind::Tracks(_) => {}
    }
}
