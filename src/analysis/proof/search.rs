//! A depth-first search of real games that enters each node only a few times. One search covers the
//! story in linear time, and a few of them find most of what can happen.

use petgraph::Direction::Incoming;
use petgraph::visit::EdgeRef;

use super::questions::{QuestionKind, Questions, Reachability};
use crate::analysis::budget::Budget;
use crate::analysis::exact::{Observer, inputs, witness};
use crate::analysis::topology::Topology;
use crate::play::effects::{self, ResolvedChange};
use crate::play::luck::{Dice, Stream};
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::{
    Change, Condition, Flag, Kind, Link, Measure, NodeId, Scenario, Scores, Term, Track,
};

/// How often a search may enter a scene on a loop: enough to move a score from 50 to 0 or 100 in
/// steps of five.
const MAX_LOOP_ENTRIES: u8 = 12;

pub struct GuidedSearch<'a> {
    topology: &'a Topology,
    dice: Dice,
}

/// A node on the current path, with what is needed to backtrack to it.
struct Frame {
    node: NodeId,
    route: u32,
    scores: Scores,
    undo_length: usize,
    /// Indices into the node's inputs, best first.
    order: [u8; 3],
    tried: usize,
}

impl<'a> GuidedSearch<'a> {
    pub fn new(topology: &'a Topology) -> Self {
        Self { topology, dice: Dice::new(0, Stream::Rolls, 0, 0) }
    }

    /// Searches at random, and for the highest and lowest satisfaction, until four searches in a
    /// row answer no question.
    pub fn search_randomly(
        &mut self,
        questions: &mut Questions,
        budget: &mut Budget,
    ) -> Option<()> {
        let mut rounds_without_progress = 0;
        for round in 0.. {
            let open = questions.open;
            let goal: &[Term] = match round {
                1 => &[Term::AtLeast(Measure::Satisfaction, 100)],
                2 => &[Term::Below(Measure::Satisfaction, 1)],
                _ => &[],
            };
            self.search_once(questions, goal, budget)?;
            rounds_without_progress =
                if questions.open < open { 0 } else { rounds_without_progress + 1 };
            if rounds_without_progress == 4 {
                break;
            }
        }
        Some(())
    }

    /// Searches for each open question in turn.
    pub fn search_for_questions(
        &mut self,
        questions: &mut Questions,
        budget: &mut Budget,
    ) -> Option<()> {
        for _ in 0..8 {
            for index in 0..questions.all.len() {
                if let Some(goal) =
                    questions.is_open(index).then(|| self.goal(questions, index)).flatten()
                {
                    self.search_once(questions, &goal, budget)?;
                }
            }
        }
        Some(())
    }

    /// Terms that would make a question's event happen. None until a search has reached its node,
    /// or a node that leads there.
    fn goal(&mut self, questions: &Questions, index: usize) -> Option<Vec<Term>> {
        let (scenario, question) = (questions.scenario, &questions.all[index]);
        let reached = |node| {
            questions
                .at(node)
                .next()
                .is_none_or(|own| matches!(questions.all[own].answer, Reachability::Happens(_)))
        };
        match question.kind {
            QuestionKind::NodeReached => {
                let ways: Vec<_> = scenario
                    .graph
                    .edges_directed(question.node, Incoming)
                    .filter(|edge| reached(edge.source()))
                    .collect();
                let way = ways.get(self.pick(ways.len()))?;
                Some(self.terms_to_take(scenario, way.source(), *way.weight()))
            }
            _ if !reached(question.node) => None,
            QuestionKind::RouteTaken(route) => {
                Some(self.terms_to_take(scenario, question.node, Link::Route(route)))
            }
            QuestionKind::ElementShown { condition, within, .. } => Some(
                within
                    .into_iter()
                    .chain([condition])
                    .flat_map(|all| self.terms_to_satisfy(all))
                    .collect(),
            ),
            QuestionKind::AssumptionBroken(condition) => Some(self.terms_to_break(condition)),
        }
    }

    fn terms_to_take(&mut self, scenario: &Scenario, node: NodeId, link: Link) -> Vec<Term> {
        let mut terms = Vec::new();
        match (&scenario.node(node).kind, link) {
            (Kind::Tracks(tracks), Link::Track(track)) => {
                let (low, high) = tracks.band(track);
                terms.extend(
                    (track != Track::Low).then_some(Term::AtLeast(Measure::Satisfaction, low)),
                );
                terms.extend(
                    (track != Track::High).then_some(Term::Below(Measure::Satisfaction, high + 1)),
                );
            }
            (Kind::Fork(routes), Link::Route(index)) => {
                for earlier in routes[..index as usize]
                    .iter()
                    .filter(|route| route.chance.is_none())
                    .flat_map(|route| &route.condition)
                {
                    terms.extend(self.terms_to_break(earlier));
                }
                terms.extend(
                    routes[index as usize]
                        .condition
                        .iter()
                        .flat_map(|condition| self.terms_to_satisfy(condition)),
                );
            }
            _ => {}
        }
        terms
    }

    fn terms_to_satisfy(&mut self, condition: &Condition) -> Vec<Term> {
        condition.alternatives[self.pick(condition.alternatives.len())].clone()
    }

    fn terms_to_break(&mut self, condition: &Condition) -> Vec<Term> {
        condition.alternatives.iter().map(|terms| terms[self.pick(terms.len())].negated()).collect()
    }

    fn pick(&mut self, count: usize) -> usize {
        self.dice.below(count as u32) as usize
    }

    /// None when the budget is spent, or no question is open.
    fn search_once(
        &mut self,
        questions: &mut Questions,
        goal: &[Term],
        budget: &mut Budget,
    ) -> Option<()> {
        let scenario = questions.scenario;
        budget.spend(scenario.graph.node_count() / 16)?;
        let mut entered = vec![0u8; scenario.graph.node_count()];
        let mut state = State::start(scenario, false);
        let (mut path, mut undo) = (Vec::<Frame>::new(), Vec::new());
        let mut input = Input::Enter;
        let mut last_node = None;
        loop {
            let mut sink = Recorder { questions, undo: &mut undo, work: 1 + goal.len() };
            advance(scenario, &mut state, input, &mut sink);
            let work = sink.work;
            let observer_work = questions.after_step(|| {
                witness(scenario, path.iter().map(|frame| (frame.node, frame.input(scenario))))
            })?;
            budget.spend(work + observer_work)?;

            // The later rolls of one arrival at a fork are no new entry.
            let rolls_on =
                matches!(input, Input::Roll { hit: false }) && last_node == Some(state.node);
            let entries = &mut entered[state.node.index()];
            if rolls_on
                || *entries < if self.topology.on_loop(state.node) { MAX_LOOP_ENTRIES } else { 1 }
            {
                *entries += u8::from(!rolls_on);
                let order = self.order(scenario, &state, goal);
                path.push(Frame {
                    node: state.node,
                    route: state.route,
                    scores: state.scores,
                    undo_length: undo.len(),
                    order,
                    tried: 0,
                });
            }
            while path
                .pop_if(|frame| frame.tried == inputs(&scenario.node(frame.node).kind).len())
                .is_some()
            {}
            let Some(frame) = path.last_mut() else { return Some(()) };
            frame.tried += 1;
            undo.drain(frame.undo_length..)
                .rev()
                .for_each(|(flag, was_set)| state.flags.put(flag, was_set));
            (state.node, state.route, state.scores) = (frame.node, frame.route, frame.scores);
            (input, last_node) = (frame.input(scenario), Some(frame.node));
        }
    }

    fn order(&mut self, scenario: &Scenario, state: &State, goal: &[Term]) -> [u8; 3] {
        const ORDERS: [[u8; 3]; 6] =
            [[0, 1, 2], [1, 0, 2], [0, 2, 1], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
        let Some(scene) = scenario.node(state.node).scene() else { return ORDERS[self.pick(2)] };
        let mut order = ORDERS[self.pick(6)];
        if !goal.is_empty() {
            let distances = scene
                .choices
                .each_ref()
                .map(|choice| distance(scenario, state, &choice.change, goal));
            order.sort_by_key(|&index| distances[usize::from(index)]);
        }
        order
    }
}

impl Frame {
    /// The input that was tried last.
    fn input(&self, scenario: &Scenario) -> Input {
        inputs(&scenario.node(self.node).kind)[usize::from(self.order[self.tried - 1])]
    }
}

/// How far from `goal` a change would leave the state.
fn distance(scenario: &Scenario, state: &State, change: &Change, goal: &[Term]) -> i32 {
    /// A wrong flag counts as much as a whole score, since there may be only one chance to set it.
    const FLAG: i16 = 100;
    let resolved = effects::resolve(scenario, state, change);
    let scores = resolved.scores_after(state);
    let is_set = |flag| resolved.is_set_after(state, flag);
    let gap = |&term: &Term| match term {
        Term::Set(flag) => FLAG * i16::from(!is_set(flag)),
        Term::Unset(flag) => FLAG * i16::from(is_set(flag)),
        Term::AtLeast(measure, bound) => (bound - scenario.client.read(measure, scores)).max(0),
        Term::Below(measure, bound) => (scenario.client.read(measure, scores) + 1 - bound).max(0),
    };
    goal.iter().map(gap).map(i32::from).sum()
}

/// Records each flag before it is written, so that backtracking needs no copy of all the flags.
struct Recorder<'a, 's> {
    questions: &'a mut Questions<'s>,
    undo: &'a mut Vec<(Flag, bool)>,
    work: usize,
}

impl Sink for Recorder<'_, '_> {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if let StepEvent::Left(link) = step_event {
            self.work += self.questions.scenario.node(state.node).cost(link);
        }
        self.questions.note(step_event, state);
    }

    #[inline]
    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        for write in change.flag_writes() {
            self.undo.push((write.flag, state.flags.has(write.flag)));
        }
    }
}
