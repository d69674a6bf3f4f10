//! What came back: all that happened in a game because of an earlier move.

use std::mem::{Discriminant, discriminant};

use rustc_hash::FxHashSet;

use super::causes::{Causes, Omissions};
use super::history::{History, MoveKind, PlayerMove, Step};
use super::luck::is_noticed;
use crate::play::effects::{self, ResolvedChange};
use crate::play::offer::Offer;
use crate::play::step::{Input, Need, Sink, State, StepEvent, advance};
use crate::scenario::{
    Change, Condition, Event, Kind, NodeId, Paragraph, Response, Route, Scenario, Scene, Text,
};

#[derive(Debug, PartialEq)]
pub struct Consequence {
    /// One or more, in the order of play.
    pub causes: Vec<PlayerMove>,
    /// How many decisions had been made when it came.
    pub decisions: usize,
    pub node: NodeId,
    pub kind: ConsequenceKind,
}

/// What happened at the node. An index is into the scene's visits, exhibits or choices.
#[derive(Debug, PartialEq)]
pub enum ConsequenceKind {
    /// A fork led here.
    Route,
    Text(Text),
    Outcome(Text),
    Visit(usize),
    Reply(usize, Text),
    Exhibit(usize),
    ExhibitText(usize, Text),
    Offer(usize),
    ChoiceEffects,
    EventEffects,
    ReplyEffects(usize),
}

pub fn find_consequences(history: &History) -> Vec<Consequence> {
    let mut finder = Finder {
        scenario: history.scenario,
        causes: Causes::new(history.scenario),
        decisions: 0,
        since_decision: &[],
        unavoidable: None,
        cause: None,
        alternatives: Vec::new(),
        routes: Vec::new(),
        reported: FxHashSet::default(),
        consequences: Vec::new(),
    };
    for (index, step) in history.steps.iter().enumerate() {
        if step.choice().is_some() {
            finder.since_decision = &history.steps[index..];
            finder.unavoidable = None;
        }
        step.replay(history.scenario, &mut finder);
    }
    finder.consequences
}

struct Finder<'s> {
    scenario: &'s Scenario,
    causes: Causes<'s>,
    decisions: usize,
    /// The game from the last decision on. Empty before the first.
    since_decision: &'s [Step],
    /// The nodes that would have followed every other choice at that decision, once worked out.
    unavoidable: Option<FxHashSet<NodeId>>,
    /// The move behind the change that is about to be applied.
    cause: Option<PlayerMove>,
    /// The changes that the player could have had in its place.
    alternatives: Vec<ResolvedChange<'s>>,
    /// The routes taken since the last page, because of a move.
    routes: Vec<CausedRoute>,
    reported: FxHashSet<(PlayerMove, NodeId, Discriminant<ConsequenceKind>)>,
    consequences: Vec<Consequence>,
}

struct CausedRoute {
    causes: Vec<PlayerMove>,
    /// Where the fork would have led without them.
    otherwise: NodeId,
}

impl Sink for Finder<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let scenario = self.scenario;
        match (step_event, &scenario.node(state.node).kind) {
            // A route made no difference to a node that play would have reached anyway.
            (StepEvent::Arrived, _) => self.routes.retain(|route| route.otherwise != state.node),
            (StepEvent::Responded(visit, response), Kind::Scene(scene)) => {
                self.respond(scene, visit, response, state);
            }
            (StepEvent::Shown, Kind::Scene(scene)) => {
                self.show_page(&scene.heading.texts, state);
                self.show_exhibits(scene, state);
            }
            (StepEvent::Shown, Kind::Event(event)) => self.show_event(event, state),
            (StepEvent::Shown, Kind::Ending(ending)) => {
                self.show_page(&ending.heading.texts, state);
            }
            (StepEvent::Read(exhibit), _) => {
                self.cause = Some(self.now(MoveKind::Read(exhibit)));
            }
            (StepEvent::Chose(choice), Kind::Scene(scene)) => self.choose(scene, choice, state),
            (StepEvent::Routed(route), Kind::Fork { routes, decides_facts }) => {
                let cause = self.take_route(&routes[route..], state);
                self.cause = cause.filter(|_| !decides_facts);
            }
            _ => {}
        }
    }

    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        self.causes.record(change, state, self.cause, &self.alternatives);
        self.alternatives.clear();
    }
}

impl<'s> Finder<'s> {
    fn now(&self, kind: MoveKind) -> PlayerMove {
        PlayerMove { decision: self.decisions, kind }
    }

    fn respond(&mut self, scene: &'s Scene, index: usize, response: Response, state: &State) {
        let visit = &scene.visits[index];
        let reply = &visit.replies[response as usize];
        self.trace(&visit.condition, state, || ConsequenceKind::Visit(index));
        self.trace_texts(&reply.texts, state, |text| ConsequenceKind::Reply(index, text));
        self.trace_effects(&reply.change, state, || ConsequenceKind::ReplyEffects(index));
        let cause = self.now(MoveKind::answer(index, response));
        self.pass_up(&visit.replies[1 - response as usize].change, state, cause);
        self.cause = Some(cause);
    }

    fn choose(&mut self, scene: &'s Scene, taken: usize, state: &State) {
        for &exhibit in &state.unread {
            let cause = self.now(MoveKind::LeaveUnread(exhibit as usize));
            if let Some(change) = &scene.exhibits[exhibit as usize].reading {
                self.causes.record_omission(change, state, cause);
            }
        }
        let cause = self.now(MoveKind::Choose(taken));
        for index in Offer::of(self.scenario, scene, state).available() {
            let choice = &scene.choices[index];
            self.trace(&choice.condition, state, || ConsequenceKind::Offer(index));
            if index != taken {
                self.pass_up(&choice.change, state, cause);
            }
        }
        self.decisions += 1;
        let choice = &scene.choices[taken];
        self.trace_texts(&choice.outcomes, state, ConsequenceKind::Outcome);
        self.trace_effects(&choice.change, state, || ConsequenceKind::ChoiceEffects);
        // The only choice on offer is not the player's doing.
        self.cause = Some(cause).filter(|_| !self.alternatives.is_empty());
    }

    fn pass_up(&mut self, change: &'s Change, state: &State, cause: PlayerMove) {
        self.causes.record_omission(change, state, cause);
        self.alternatives.push(effects::resolve(self.scenario, state, change));
    }

    /// `routes` starts at the one that is taken. Returns the last move behind it.
    fn take_route(&mut self, routes: &[Route], state: &State) -> Option<PlayerMove> {
        let causes = self.causes.of(&routes[0].condition.as_ref()?.test, state, Omissions::Count);
        let last = *causes.last()?;
        let is_certain =
            |route: &&Route| route.chance.is_none() && state.meets(self.scenario, &route.condition);
        let otherwise = routes[1..].iter().find(is_certain)?.to;
        self.routes.push(CausedRoute { causes, otherwise });
        Some(last)
    }

    fn show_event(&mut self, event: &Event, state: &State) {
        // What an event writes is caused by the move that led to the event.
        let graph = &self.scenario.graph;
        let mut sources = graph.neighbors_directed(state.node, petgraph::Incoming);
        let continues_an_event = sources.all(|from| matches!(graph[from].kind, Kind::Event(_)))
            && graph.neighbors_directed(state.node, petgraph::Incoming).count() == 1;
        if !continues_an_event {
            let by_route = self.routes.iter().flat_map(|route| &route.causes).max().copied();
            self.cause = by_route.or_else(|| self.decision_that_led_to(state.node));
        }
        if is_noticed(self.scenario, state) {
            self.show_page(&event.heading.texts, state);
        }
        self.trace_effects(&event.change, state, || ConsequenceKind::EventEffects);
    }

    /// The last decision, if with the same luck another choice would have missed `event`.
    fn decision_that_led_to(&mut self, event: NodeId) -> Option<PlayerMove> {
        let steps = self.since_decision;
        let decision = steps.first()?;
        let cause =
            PlayerMove { decision: decision.decisions, kind: MoveKind::Choose(decision.choice()?) };
        let scenario = self.scenario;
        let unavoidable = self.unavoidable.get_or_insert_with(|| {
            let mut nodes = nodes_after(scenario, steps, decision.input);
            for choice in decision.other_choices(scenario) {
                let others = nodes_after(scenario, steps, Input::Choice(choice));
                nodes.retain(|node| others.contains(node));
            }
            nodes
        });
        (!unavoidable.contains(&event)).then_some(cause)
    }

    fn show_page(&mut self, texts: &[Paragraph], state: &State) {
        let mut causes: Vec<_> = self.routes.drain(..).flat_map(|route| route.causes).collect();
        causes.sort_unstable();
        causes.dedup();
        self.report(causes, state, || ConsequenceKind::Route);
        self.trace_texts(texts, state, ConsequenceKind::Text);
    }

    fn show_exhibits(&mut self, scene: &Scene, state: &State) {
        for (index, exhibit) in scene.exhibits.iter().enumerate() {
            if state.meets(self.scenario, &exhibit.condition) {
                self.trace(&exhibit.condition, state, || ConsequenceKind::Exhibit(index));
                let kind = |text| ConsequenceKind::ExhibitText(index, text);
                self.trace_texts(&exhibit.texts, state, kind);
            }
        }
    }

    fn trace_texts(
        &mut self,
        paragraphs: &[Paragraph],
        state: &State,
        kind: impl Fn(Text) -> ConsequenceKind,
    ) {
        for paragraph in paragraphs {
            self.trace(&paragraph.condition, state, || kind(paragraph.text.clone()));
        }
    }

    fn trace_effects(
        &mut self,
        change: &Change,
        state: &State,
        kind: impl Fn() -> ConsequenceKind,
    ) {
        for condition in change.conditions() {
            self.report(self.causes.of(&condition.test, state, Omissions::Count), state, &kind);
        }
    }

    fn trace(
        &mut self,
        condition: &Option<Condition>,
        state: &State,
        kind: impl Fn() -> ConsequenceKind,
    ) {
        if let Some(condition) = condition {
            self.report(self.causes.of(&condition.test, state, Omissions::Ignore), state, kind);
        }
    }

    /// Leaves out what follows straight from a choice, and what has been said of this node before.
    fn report(
        &mut self,
        causes: Vec<PlayerMove>,
        state: &State,
        kind: impl Fn() -> ConsequenceKind,
    ) {
        if causes.is_empty() {
            return;
        }
        let kind = kind();
        let mut is_news = false;
        for &cause in &causes {
            let is_choice = matches!(cause.kind, MoveKind::Choose(_));
            if !is_choice || cause.decision + 1 < self.decisions {
                is_news |= self.reported.insert((cause, state.node, discriminant(&kind)));
            }
        }
        if is_news {
            let (decisions, node) = (self.decisions, state.node);
            self.consequences.push(Consequence { causes, decisions, node, kind });
        }
    }
}

/// The nodes up to the next scene, if `choice` is given in the first of `steps`. A roll comes out
/// as it did for the player, and one that they didn't make misses.
fn nodes_after(scenario: &Scenario, steps: &[Step], choice: Input) -> FxHashSet<NodeId> {
    let mut hits = FxHashSet::default();
    for step in &steps[1..] {
        let Input::Roll { hit } = step.input else { break };
        if hit {
            hits.insert((step.state.node, step.state.route));
        }
    }
    let (mut state, mut arrivals) = (steps[0].state.clone(), Arrivals::default());
    let mut input = choice;
    while let Need::Roll { .. } = advance(scenario, &mut state, input, &mut arrivals) {
        input = Input::Roll { hit: hits.contains(&(state.node, state.route)) };
    }
    arrivals.0
}

#[derive(Default)]
struct Arrivals(FxHashSet<NodeId>);

impl Sink for Arrivals {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if step_event == StepEvent::Arrived {
            self.0.insert(state.node);
        }
    }
}
