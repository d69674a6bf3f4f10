//! Plays one game after another with the rules and luck of a `Game`, but with no journal and no
//! allocation.

use super::player::Decider;
use super::visit_table::{PackedMemory, VisitTable};
use crate::office::Edition;
use crate::play::effects::ResolvedChange;
use crate::play::luck::{self, Dice, Stream};
use crate::play::step::{Input, Need, Sink, State, StepEvent, advance};
use crate::scenario::{Counter, Effects, Flag, NodeId, Scenario};

pub struct Runner<'a> {
    scenario: &'a Scenario,
    visit_table: Option<Box<VisitTable>>,
    /// How many choices a game may take.
    limit: usize,
    from: State,
    state: State,
    nodes: Vec<NodeData>,
    /// The number of the present game, from 1.
    game: u64,
    written: Written,
}

/// What the runner keeps for one node. Arrivals are stamped with the number of their game, so a new
/// game has nothing to clear.
struct NodeData {
    luck: u64,
    game: u64,
    earlier_arrivals: u32,
    games_seen: u64,
}

/// The flags and counters that the last game wrote, apart from changes that fit a mask.
#[derive(Default)]
struct Written {
    flags: Vec<Flag>,
    counters: Vec<Counter>,
}

impl Written {
    #[cold]
    fn add(&mut self, change: ResolvedChange) {
        change.flag_writes().for_each(|write| self.flags.push(write.flag));
        for step in change.counters {
            self.counters.push(step.counter);
        }
    }
}

impl<'a> Runner<'a> {
    /// Every game starts by entering `from`. With the office on there, visits follow `edition`.
    pub fn new(scenario: &'a Scenario, from: State, edition: Option<&Edition>) -> Self {
        let nodes = scenario.nodes().map(|(_, node)| NodeData {
            luck: luck::place(&node.id),
            game: 0,
            earlier_arrivals: 0,
            games_seen: 0,
        });
        Self {
            scenario,
            visit_table: edition.map(VisitTable::of),
            limit: (10 * scenario.scenes().count()).max(10_000),
            state: from.clone(),
            from,
            nodes: nodes.collect(),
            game: 0,
            written: Written::default(),
        }
    }

    /// Plays a game with this seed, and gives the state at its ending unless it ran out of choices.
    #[inline]
    pub fn play(
        &mut self,
        seed: u64,
        decider: &mut impl Decider,
        sink: &mut impl Sink,
    ) -> Option<&State> {
        self.rewind();
        let (scenario, state) = (self.scenario, &mut self.state);
        let mut arrivals = ArrivalCounter {
            nodes: &mut self.nodes,
            game: self.game,
            written: &mut self.written,
            sink,
        };
        let mut memory = PackedMemory::default();
        let mut choices_left = self.limit;
        let mut need = advance(scenario, state, Input::Enter, &mut arrivals);
        // One scene at a time. Each kind of input has a call of its own, so that the compiler keeps
        // only the part of `advance` that handles it.
        loop {
            while let Need::Roll { chance } = need {
                need = roll(scenario, state, seed, chance, &mut arrivals);
            }
            if need == Need::Nothing {
                return Some(state);
            }
            if need == Need::Visit {
                let dice = arrivals.dice(seed, Stream::Visits, state.node);
                let response = decider.respond();
                let effects = match &self.visit_table {
                    Some(table) => table.visit(&mut memory, dice, response),
                    None => Effects::default(),
                };
                advance(scenario, state, Input::Visit(effects), &mut arrivals);
            } else if need == Need::Response {
                let response = decider.respond_to_written();
                advance(scenario, state, Input::Respond(response), &mut arrivals);
            }
            while let Some(&exhibit) = state.unread.last() {
                if decider.reads() {
                    advance(scenario, state, Input::Read(exhibit as usize), &mut arrivals);
                } else {
                    advance(scenario, state, Input::LeaveUnread(exhibit as usize), &mut arrivals);
                }
            }
            choices_left = choices_left.checked_sub(1)?;
            let choice = decider.choose(scenario, scenario.node(state.node).scene()?, state);
            need = advance(scenario, state, Input::Choice(choice), &mut arrivals);
        }
    }

    /// For each node, in how many games it was reached.
    pub fn games_seen(&self) -> impl Iterator<Item = u64> {
        self.nodes.iter().map(|data| data.games_seen)
    }

    /// Undoes the last game, in time proportional to that game and not to the story.
    #[inline]
    fn rewind(&mut self) {
        self.state.flags.write(self.from.flags.as_mask());
        while let Some(flag) = self.written.flags.pop() {
            self.state.flags.put(flag, self.from.flags.has(flag));
        }
        while let Some(counter) = self.written.counters.pop() {
            self.state.counters[counter.index()] = self.from.counters[counter.index()];
        }
        self.state.node = self.from.node;
        self.state.scores = self.from.scores;
        self.state.route = self.from.route;
        self.state.visits = self.from.visits;
        self.state.written_visit = None;
        self.state.unread.clear();
        self.game += 1;
    }
}

/// Makes the rolls of one fork, and plays on to the next need.
#[inline(always)]
fn roll(
    scenario: &Scenario,
    state: &mut State,
    seed: u64,
    chance: u8,
    arrivals: &mut ArrivalCounter<impl Sink>,
) -> Need {
    let mut dice = arrivals.dice(seed, Stream::Rolls, state.node);
    let (fork, mut need) = (state.node, Need::Roll { chance });
    // Every loop has a scene, so while play is at this fork it is on the same arrival.
    while let (Need::Roll { chance }, true) = (need, state.node == fork) {
        need = advance(scenario, state, Input::Roll { hit: dice.hits(chance) }, arrivals);
    }
    need
}

/// Counts arrivals for luck, and forwards every event to `sink`.
struct ArrivalCounter<'a, S> {
    nodes: &'a mut [NodeData],
    game: u64,
    written: &'a mut Written,
    sink: &'a mut S,
}

impl<S> ArrivalCounter<'_, S> {
    #[inline(always)]
    fn dice(&self, seed: u64, stream: Stream, node: NodeId) -> Dice {
        let data = &self.nodes[node.index()];
        Dice::new(seed, stream, data.luck, data.earlier_arrivals)
    }
}

impl<S: Sink> Sink for ArrivalCounter<'_, S> {
    #[inline(always)]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if matches!(step_event, StepEvent::Arrived) {
            let data = &mut self.nodes[state.node.index()];
            if data.game == self.game {
                data.earlier_arrivals += 1;
            } else {
                data.game = self.game;
                data.earlier_arrivals = 0;
                data.games_seen += 1;
            }
        }
        self.sink.note(step_event, state);
    }

    #[inline(always)]
    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        if !change.fits_a_mask() {
            self.written.add(*change);
        }
        self.sink.before_change(change, state);
    }
}
