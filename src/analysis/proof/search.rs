//! A depth-first search of real games that enters each node only a few times. One search covers the
//! story in linear time, and a few of them find most of what can happen.

use petgraph::Direction::Incoming;
use petgraph::visit::EdgeRef;

use super::directed_search::Path;
use super::goal;
use super::question::QuestionKind;
use super::questions::Questions;
use super::wishes::Wishes;
use crate::analysis::budget::Budget;
use crate::analysis::exact::Observer;
use crate::analysis::topology::Topology;
use crate::play::branch::{Branch, witness};
use crate::play::effects::{self, ResolvedChange};
use crate::play::luck::{Dice, Stream};
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::{Change, Counter, Flag, Link, Measure, NodeId, Scenario, Scores, Term, Test};

/// How often a search may enter a scene on a loop: enough to move a score from 50 to 0 or 100 in
/// steps of five.
const MAX_LOOP_ENTRIES: u32 = 12;

/// How many other answers and sets of readings a search tries at a scene. It can't try them all,
/// since each exhibit doubles them.
const MAX_OTHER_TRIES: u8 = 6;

/// How often one search has come to a node.
#[derive(Clone, Copy, Default)]
struct Entries {
    arrivals: u32,
    other_tries: u8,
}

pub struct GuidedSearch<'a> {
    topology: &'a Topology,
    dice: Dice,
    /// How every game begins.
    opening: Path,
    /// For each node, the entries that it gets beyond [`MAX_LOOP_ENTRIES`]. Empty in the first
    /// search, which is quicker without them.
    more_entries: Vec<u32>,
}

/// A node on the current path, with what is needed to backtrack to it.
struct Frame {
    node: NodeId,
    route: u32,
    scores: Scores,
    undo_length: usize,
    written_visit: Option<u32>,
    unread: Vec<u32>,
    /// Best first.
    branches: Vec<Branch>,
    tried: usize,
}

impl<'a> GuidedSearch<'a> {
    pub fn new(topology: &'a Topology) -> Self {
        Self::after(Vec::new(), topology)
    }

    pub fn after(opening: Path, topology: &'a Topology) -> Self {
        let dice = Dice::new(0, Stream::Rolls, 0, 0);
        Self { topology, dice, opening, more_entries: Vec::new() }
    }

    /// Searches at random, for what the open questions wish, and for the highest and lowest
    /// satisfaction, until four searches in a row answer no question.
    pub fn search_randomly(
        &mut self,
        questions: &mut Questions,
        budget: &mut Budget,
    ) -> Option<()> {
        self.search_once(questions, &[], None, budget)?;
        // A hub may have to be entered once from each of its rooms.
        let graph = &questions.scenario.graph;
        let ways_in = |node| graph.neighbors_directed(node, Incoming).count() as u32;
        self.more_entries = graph.node_indices().map(ways_in).collect();

        let mut wishes = Wishes::none(questions.scenario);
        let mut rounds_without_progress = 0;
        for round in 0.. {
            let unsettled = questions.unsettled;
            let goal = match round {
                0 => vec![Term::AtLeast(Measure::Satisfaction, 100)],
                1 => vec![Term::Below(Measure::Satisfaction, 1)],
                _ => self.goal_with_scores(questions).unwrap_or_default(),
            };
            self.gather_wishes(&mut wishes, questions, budget)?;
            // Wishes may stand in the way of what lies before their questions.
            let wishes = (rounds_without_progress % 2 == 0).then_some(&wishes);
            self.search_once(questions, &goal, wishes, budget)?;
            rounds_without_progress =
                if questions.unsettled < unsettled { 0 } else { rounds_without_progress + 1 };
            if rounds_without_progress == 4 {
                break;
            }
        }
        Some(())
    }

    /// Wishes leave scores out, so they are taken from one of the last open questions.
    fn goal_with_scores(&mut self, questions: &Questions) -> Option<Vec<Term>> {
        let open = (0..questions.all.len()).rev().filter(|&index| questions.is_open(index));
        let mut goals: Vec<_> =
            open.take(8).filter_map(|index| self.goal(questions, index)).collect();
        goals.retain(|goal| goal.iter().any(|term| term.measure().is_some()));
        let picked = self.pick(goals.len());
        goals.into_iter().nth(picked)
    }

    fn gather_wishes(
        &mut self,
        wishes: &mut Wishes,
        questions: &Questions,
        budget: &mut Budget,
    ) -> Option<()> {
        wishes.clear();
        budget.spend(questions.all.len() / 8)?;
        // Later wishes win, so each round starts somewhere else.
        let (later, earlier) = questions.all.split_at(self.pick(questions.all.len()));
        for question in earlier.iter().chain(later).filter(|one| one.answer.is_unsettled()) {
            let Some(condition) = question.condition(questions.scenario) else { continue };
            budget.spend(condition.size())?;
            let terms = if question.is_fault() {
                self.terms_to_pass(&condition.test.negated())
            } else {
                self.terms_to_pass(&condition.test)
            };
            for term in terms {
                wishes.add(term);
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
                    self.search_once(questions, &goal, None, budget)?;
                }
            }
        }
        Some(())
    }

    /// Terms that would make a question's event happen. None until a search has reached its node,
    /// or a node that leads there.
    fn goal(&mut self, questions: &Questions, index: usize) -> Option<Vec<Term>> {
        let (scenario, question) = (questions.scenario, &questions.all[index]);
        let tests = if let QuestionKind::NodeReached = question.kind {
            let ways = scenario.graph.edges_directed(question.node, Incoming);
            let ways: Vec<_> = ways.filter(|way| questions.is_reached(way.source())).collect();
            let way = ways.get(self.pick(ways.len()))?;
            goal::tests_to_take(scenario.node(way.source()), *way.weight())
        } else if questions.is_reached(question.node) {
            goal::tests_for(scenario, question)
        } else {
            return None;
        };
        Some(tests.iter().flat_map(|test| self.terms_to_pass(test)).collect())
    }

    /// One way to pass `test`, picked at random.
    fn terms_to_pass(&mut self, test: &Test) -> Vec<Term> {
        match test {
            Test::Term(term) => vec![*term],
            Test::All(parts) => parts.iter().flat_map(|part| self.terms_to_pass(part)).collect(),
            Test::Any(parts) => {
                let part = &parts[self.pick(parts.len())];
                self.terms_to_pass(part)
            }
        }
    }

    fn pick(&mut self, count: usize) -> usize {
        self.dice.below(count as u32) as usize
    }

    /// None when the budget is spent, or no question is open.
    fn search_once(
        &mut self,
        questions: &mut Questions,
        goal: &[Term],
        wishes: Option<&Wishes>,
        budget: &mut Budget,
    ) -> Option<()> {
        let scenario = questions.scenario;
        budget.spend(scenario.graph.node_count() / 16)?;
        let mut entered = vec![Entries::default(); scenario.graph.node_count()];
        let mut state = State::start(scenario, false);
        let (mut path, mut undo) = (Vec::<Frame>::new(), Vec::new());
        let mut input = Input::Enter;
        let mut last_node = None;
        let mut is_first_try = true;
        loop {
            let mut sink = Recorder { questions, undo: &mut undo, work: 1 + goal.len() };
            advance(scenario, &mut state, input, &mut sink);
            let work = sink.work;
            let observer_work = questions.after_step(|| {
                witness(scenario, path.iter().map(|frame| (frame.node, frame.branch())))
            })?;
            budget.spend(work + observer_work)?;

            let is_same_arrival =
                last_node == Some(state.node) && !matches!(input, Input::Choice(_));
            let entries = &mut entered[state.node.index()];
            let fixed = self.opening.get(path.len()).map(|&(_, branch)| branch);
            let goes_on = if fixed.is_some() {
                true
            } else if !is_same_arrival {
                entries.arrivals = entries.arrivals.saturating_add(1);
                entries.arrivals <= self.entry_limit(state.node)
            } else if matches!(input, Input::Roll { .. }) || is_first_try {
                true
            } else {
                entries.other_tries = entries.other_tries.saturating_add(1);
                entries.other_tries <= MAX_OTHER_TRIES
            };
            if goes_on {
                budget.spend(state.unread.len() / 8)?;
                let branches = match fixed {
                    Some(branch) => vec![branch],
                    None => self.order(scenario, &state, goal, wishes),
                };
                path.push(Frame {
                    node: state.node,
                    route: state.route,
                    scores: state.scores,
                    undo_length: undo.len(),
                    written_visit: state.written_visit,
                    unread: state.unread.clone(),
                    branches,
                    tried: 0,
                });
            }
            let frame = loop {
                let Some(frame) = path.last_mut() else { return Some(()) };
                if frame.tried == frame.branches.len() {
                    path.pop();
                    continue;
                }
                frame.tried += 1;
                if !self.leads_nowhere_new(questions, frame, &entered) {
                    break &path[path.len() - 1];
                }
            };
            for earlier in undo.drain(frame.undo_length..).rev() {
                match earlier {
                    Undo::Flag(flag, was_set) => state.flags.put(flag, was_set),
                    Undo::Counter(counter, value) => state.counters[counter.index()] = value,
                }
            }
            state.node = frame.node;
            state.route = frame.route;
            state.scores = frame.scores;
            state.written_visit = frame.written_visit;
            state.unread.clone_from(&frame.unread);
            input = frame.branch().input();
            last_node = Some(frame.node);
            is_first_try = frame.tried == 1;
        }
    }

    fn entry_limit(&self, node: NodeId) -> u32 {
        let more = self.more_entries.get(node.index()).unwrap_or(&0);
        if self.topology.on_loop(node) { MAX_LOOP_ENTRIES + more } else { 1 }
    }

    /// Whether the frame's branch is a later choice that could answer no question, and leads to a
    /// scene that can't be entered again.
    fn leads_nowhere_new(&self, questions: &Questions, frame: &Frame, entered: &[Entries]) -> bool {
        let Branch::Choice(index) = frame.branch() else { return false };
        if frame.tried == 1 || questions.has_unsettled(frame.node) {
            return false;
        }
        let Some(scene) = questions.scenario.node(frame.node).scene() else { return false };
        let next = scene.choices[index as usize].next;
        let is_used_up = entered[next.index()].arrivals >= self.entry_limit(next);
        is_used_up
            && questions.scenario.node(next).scene().is_some()
            && !questions.has_unsettled(next)
    }

    /// The branches in a random order, but with those first that meet the wishes, or else come
    /// nearest to `goal`.
    fn order(
        &mut self,
        scenario: &Scenario,
        state: &State,
        goal: &[Term],
        wishes: Option<&Wishes>,
    ) -> Vec<Branch> {
        let mut branches: Vec<_> = Branch::all(scenario, state).collect();
        for last in (1..branches.len()).rev() {
            branches.swap(last, self.pick(last + 1));
        }
        if goal.is_empty() && wishes.is_none() {
            return branches;
        }
        let nothing = Change::default();
        branches.sort_by_cached_key(|&branch| {
            let change = change_of(scenario, state, branch).unwrap_or(&nothing);
            let next = match (branch, scenario.node(state.node).scene()) {
                (Branch::Choice(index), Some(scene)) => Some(scene.choices[index as usize].next),
                _ => None,
            };
            let wished = wishes.map_or(0, |wishes| wishes.met_by(change, next));
            (-wished, if goal.is_empty() { 0 } else { distance(scenario, state, change, goal) })
        });
        branches
    }
}

impl Frame {
    /// The branch that was tried last.
    fn branch(&self) -> Branch {
        self.branches[self.tried - 1]
    }
}

/// What a flag or a counter held before it was written.
enum Undo {
    Flag(Flag, bool),
    Counter(Counter, u8),
}

/// The change that taking `branch` makes first.
fn change_of<'s>(scenario: &'s Scenario, state: &State, branch: Branch) -> Option<&'s Change> {
    let node = scenario.node(state.node);
    match branch {
        Branch::Choice(index) => node.change(Link::Choice(index)),
        Branch::Roll { hit: true } => node.change(Link::Route(state.route)),
        Branch::Read(index) => node.scene()?.exhibits[index as usize].reading.as_ref(),
        Branch::Respond(response) => {
            let visit = &node.scene()?.visits[state.written_visit? as usize];
            Some(&visit.replies[response as usize].change)
        }
        Branch::Roll { hit: false } | Branch::LeaveUnread(_) => None,
    }
}

/// How far from `goal` a change would leave the state.
fn distance(scenario: &Scenario, state: &State, change: &Change, goal: &[Term]) -> i32 {
    /// A wrong flag counts as much as a whole score, since there may be only one chance to set it.
    const FLAG: i16 = 100;
    let resolved = effects::resolve(scenario, state, change);
    let scores = resolved.scores_after(state);
    let is_set = |flag| resolved.is_set_after(state, flag);
    let value = |counter| i16::from(resolved.value_after(scenario, state, counter));
    let gap = |&term: &Term| match term {
        Term::Set(flag) => FLAG * i16::from(!is_set(flag)),
        Term::Unset(flag) => FLAG * i16::from(is_set(flag)),
        Term::AtLeast(measure, bound) => (bound - scenario.client.read(measure, scores)).max(0),
        Term::Below(measure, bound) => (scenario.client.read(measure, scores) + 1 - bound).max(0),
        Term::CounterAtLeast(counter, bound) => FLAG * (i16::from(bound) - value(counter)).max(0),
        Term::CounterBelow(counter, bound) => FLAG * (value(counter) + 1 - i16::from(bound)).max(0),
    };
    goal.iter().map(gap).map(i32::from).sum()
}

/// Records each flag before it is written, so that backtracking needs no copy of all the flags.
struct Recorder<'a, 's> {
    questions: &'a mut Questions<'s>,
    undo: &'a mut Vec<Undo>,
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
            self.undo.push(Undo::Flag(write.flag, state.flags.has(write.flag)));
        }
        for step in change.counters {
            self.undo.push(Undo::Counter(step.counter, state.counters[step.counter.index()]));
        }
    }
}
