//! Sample games that leave the player's game at one of its steps, and go on at random. They have
//! the random visits that the player had.

use rustc_hash::FxHashMap;

use super::history::{History, Step};
use crate::analysis::budget::Budget;
use crate::play::luck::{Dice, Stream};
use crate::play::offer::Offer;
use crate::play::step::{Input, Need, Sink, State, StepEvent, advance};
use crate::scenario::{Node, NodeId, Response};

/// The work of one input or one node, where judging one term of a condition is 1.
const STEP_COST: usize = 4;

pub struct Sampler<'a> {
    history: &'a History<'a>,
    /// For each node, the most work that passing it can take.
    costs: Vec<usize>,
    /// How many decisions a sample game may take.
    limit: usize,
    /// For some forks, the route that their rolls give whenever they can.
    pub fixed_routes: FxHashMap<NodeId, usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SampleEnd {
    Ending(NodeId),
    /// It was stopped, so nothing is known of its ending.
    Unfinished,
}

impl<'a> Sampler<'a> {
    pub fn new(history: &'a History<'a>) -> Self {
        let scenario = history.scenario;
        Self {
            history,
            costs: scenario.nodes().map(|(_, node)| cost(node)).collect(),
            limit: (10 * scenario.scenes().count()).max(10_000),
            fixed_routes: FxHashMap::default(),
        }
    }

    /// Plays a game that gives `input` in place of the player's. None if the budget runs out.
    pub fn play(
        &self,
        from: &Step,
        mut input: Input,
        seed: u64,
        sink: &mut impl Sink,
        budget: &mut Budget,
    ) -> Option<SampleEnd> {
        let scenario = self.history.scenario;
        let mut state = from.state.clone();
        let work = 8 * STEP_COST + (scenario.flags.len() / 8 + scenario.counters.len()) / 32;
        let mut meter = WorkMeter { costs: &self.costs, work, sink };
        let mut decisions = from.decisions;
        let mut dice = Dice::new(seed, Stream::Rolls, decisions as u64, 0);
        loop {
            if let Input::Choice(_) = input {
                decisions += 1;
                // Games with one seed stay alike, even where one of them made more rolls.
                dice = Dice::new(seed, Stream::Rolls, decisions as u64, 0);
            }
            let need = advance(scenario, &mut state, input, &mut meter);
            budget.spend(STEP_COST + std::mem::take(&mut meter.work))?;
            input = match need {
                Need::Nothing => return Some(SampleEnd::Ending(state.node)),
                _ if decisions - from.decisions > self.limit => return Some(SampleEnd::Unfinished),
                Need::Visit => self.history.visit_after(decisions),
                Need::Response => Input::Respond(Response::ALL[dice.below(2) as usize]),
                Need::Roll { chance } => match self.fixed_routes.get(&state.node) {
                    Some(&route) => Input::Roll { hit: state.route as usize == route },
                    None => Input::Roll { hit: dice.hits(chance) },
                },
                Need::Choice => match state.unread.last() {
                    Some(&exhibit) if dice.below(2) == 0 => Input::Read(exhibit as usize),
                    Some(&exhibit) => Input::LeaveUnread(exhibit as usize),
                    None => {
                        let scene = scenario.node(state.node).scene()?;
                        let mut available = Offer::of(scenario, scene, &state).available();
                        let place = dice.below(available.clone().count() as u32);
                        Input::Choice(available.nth(place as usize)?)
                    }
                },
            };
        }
    }
}

/// Counts every route and choice that may be tried, and not only the one that is taken.
fn cost(node: &Node) -> usize {
    let terms: usize = node.deciding_conditions().iter().map(|condition| condition.size()).sum();
    let changes = node.changes();
    let dearest_change = changes.iter().map(|change| change.cost()).max().unwrap_or(0);
    match node.scene() {
        // The offer is worked out once to pick a choice, and once to take it.
        Some(scene) => {
            STEP_COST + 2 * (terms + changes.len()) + scene.exhibits.len() + dearest_change
        }
        None => STEP_COST + terms + dearest_change,
    }
}

/// Adds up the work of the nodes passed, and forwards every event to `sink`.
struct WorkMeter<'a, S> {
    costs: &'a [usize],
    work: usize,
    sink: &'a mut S,
}

impl<S: Sink> Sink for WorkMeter<'_, S> {
    #[inline(always)]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if matches!(step_event, StepEvent::Arrived) {
            self.work += self.costs[state.node.index()];
        }
        self.sink.note(step_event, state);
    }
}
