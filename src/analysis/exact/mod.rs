//! Every state that play can reach with the office off, found by the real step function.

mod shift;

use rustc_hash::FxHashMap;

pub use shift::Shift;

use super::budget::Budget;
use super::reads::Reads;
use crate::diagnostic::Witness;
use crate::play::effects::ResolvedChange;
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::{Flag, Kind, NodeId, Scenario, Scores};

/// A point at which play waits or ends, with only what can still be read.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Stop {
    pub node: NodeId,
    pub route: u32,
    /// An index into the exploration's sets of flags.
    pub flags: u32,
    /// A byte for each lane, and 0 for a score that is not read.
    scores: [u32; 2],
}

#[derive(Clone, Copy)]
pub struct Move {
    pub to: u32,
    shift: u32,
}

pub struct Exploration<'s> {
    scenario: &'s Scenario,
    /// In breadth-first order, so each path is a shortest one. Play begins at the first.
    pub stops: Vec<Stop>,
    /// What the scores have been through by the first stop.
    pub opening: Shift,
    /// False if the budget ran out, or the watcher had seen enough.
    pub complete: bool,
    /// The stop from which each was first reached, and by which of its moves.
    parents: Vec<(u32, u8)>,
    moves: Vec<Move>,
    /// Where each stop's moves end.
    move_ends: Vec<u32>,
    flag_sets: Vec<Box<[Flag]>>,
    shifts: Vec<Shift>,
}

/// Looks on while an exploration runs.
pub trait Watcher: Sink {
    /// Called after each step, with a way to get the game that ends in it. Returns the work done, or None to stop.
    fn stepped(&mut self, witness: impl Fn() -> Witness) -> Option<usize>;
}

impl Watcher for () {
    fn stepped(&mut self, _: impl Fn() -> Witness) -> Option<usize> {
        Some(0)
    }
}

/// The answers to what play needs at a node.
pub fn inputs(kind: &Kind) -> &'static [Input] {
    match kind {
        Kind::Scene(_) => &[Input::Choice(0), Input::Choice(1), Input::Choice(2)],
        Kind::Fork(_) => &[Input::Roll { hit: true }, Input::Roll { hit: false }],
        _ => &[],
    }
}

/// The game made of these inputs, each given at its node.
pub fn witness(scenario: &Scenario, path: impl Iterator<Item = (NodeId, Input)>) -> Witness {
    let mut witness = Witness::default();
    for (node, input) in path {
        match (input, scenario.node(node).scene()) {
            (Input::Choice(index), Some(scene)) => {
                witness.choices.push(scene.choices[index].id.to_string())
            }
            (Input::Roll { hit }, _) => witness.rolls.push(hit),
            _ => {}
        }
    }
    witness
}

impl Stop {
    pub fn scores(&self) -> Scores {
        Scores(std::array::from_fn(|lane| i16::from(self.scores[lane / 4].to_le_bytes()[lane % 4])))
    }
}

impl<'s> Exploration<'s> {
    pub fn run(
        scenario: &'s Scenario,
        reads: &Reads,
        budget: &mut Budget,
        watcher: &mut impl Watcher,
    ) -> Self {
        Self::onward(scenario, State::start(scenario, false), reads, budget, watcher)
    }

    /// Explores what follows from entering `state`, which must be one that play can reach.
    pub fn onward(
        scenario: &'s Scenario,
        state: State,
        reads: &Reads,
        budget: &mut Budget,
        watcher: &mut impl Watcher,
    ) -> Self {
        let found = Self {
            scenario,
            stops: Vec::new(),
            opening: Shift::NONE,
            complete: false,
            parents: Vec::new(),
            moves: Vec::new(),
            move_ends: Vec::new(),
            flag_sets: Vec::new(),
            shifts: Vec::new(),
        };
        let mut explorer = Explorer {
            found,
            reads,
            budget,
            touched: state.flags.set().collect(),
            state,
            stop_ids: FxHashMap::default(),
            flag_set_ids: FxHashMap::default(),
            shift_ids: FxHashMap::default(),
        };
        explorer.found.complete = reads.follows_all_flags() && explorer.explore(watcher).is_some();
        explorer.found
    }

    /// In the order of [`inputs`]. None for a stop that was not explored, or from which nothing matters.
    pub fn moves(&self, stop: usize) -> &[Move] {
        let Some(&end) = self.move_ends.get(stop) else { return &[] };
        &self.moves
            [stop.checked_sub(1).map_or(0, |before| self.move_ends[before]) as usize..end as usize]
    }

    pub fn shift(&self, step: Move) -> &Shift {
        &self.shifts[step.shift as usize]
    }

    pub fn flags(&self, stop: &Stop) -> &[Flag] {
        &self.flag_sets[stop.flags as usize]
    }

    /// A shortest game that comes to `stop`, and then makes the moves `onward`.
    pub fn witness(&self, mut stop: usize, onward: &[(u32, u8)]) -> Witness {
        let mut path = Vec::new();
        while stop != 0 {
            path.push(self.parents[stop]);
            stop = self.parents[stop].0 as usize;
        }
        let steps = path.iter().rev().chain(onward).map(|&(stop, nth)| {
            let node = self.stops[stop as usize].node;
            (node, inputs(&self.scenario.node(node).kind)[usize::from(nth)])
        });
        witness(self.scenario, steps)
    }
}

struct Explorer<'s, 'a> {
    found: Exploration<'s>,
    reads: &'a Reads,
    budget: &'a mut Budget,
    /// Between steps it has no flag set.
    state: State,
    /// Every flag that may be set in `state`.
    touched: Vec<Flag>,
    stop_ids: FxHashMap<Stop, u32>,
    flag_set_ids: FxHashMap<Box<[Flag]>, u32>,
    shift_ids: FxHashMap<Shift, u32>,
}

impl Explorer<'_, '_> {
    fn explore(&mut self, watcher: &mut impl Watcher) -> Option<()> {
        let opening = self.step(Input::Enter, None, watcher)?;
        self.found.opening = *self.found.shift(opening);
        while let Some(&stop) = self.found.stops.get(self.found.move_ends.len()) {
            let index = self.found.move_ends.len() as u32;
            let inputs = if self.reads.matters(stop.node) {
                inputs(&self.found.scenario.node(stop.node).kind)
            } else {
                &[]
            };
            for (nth, &input) in (0..).zip(inputs) {
                (self.state.node, self.state.route, self.state.scores) =
                    (stop.node, stop.route, stop.scores());
                self.touched.extend(self.found.flags(&stop));
                self.touched.iter().for_each(|&flag| self.state.flags.put(flag, true));
                let step = self.step(input, Some((index, nth)), watcher)?;
                self.found.moves.push(step);
            }
            self.found.move_ends.push(self.found.moves.len() as u32);
        }
        Some(())
    }

    fn step(
        &mut self,
        input: Input,
        from: Option<(u32, u8)>,
        watcher: &mut impl Watcher,
    ) -> Option<Move> {
        let scenario = self.found.scenario;
        let mut sink =
            Tracer { scenario, watcher, touched: &mut self.touched, shift: Shift::NONE, work: 0 };
        advance(scenario, &mut self.state, input, &mut sink);
        let Tracer { shift, work, .. } = sink;
        let watched = watcher.stepped(|| {
            self.found.witness(from.map_or(0, |(stop, _)| stop as usize), from.as_slice())
        })?;
        self.budget.spend(work + watched + self.touched.len())?;

        let node = self.state.node;
        let lanes = self.reads.lanes(node);
        let byte = |lane: usize| self.state.scores.0[lane] as u8 * (lanes >> lane & 1);
        let scores =
            [0, 4].map(|first| u32::from_le_bytes(std::array::from_fn(|lane| byte(first + lane))));
        let stop = Stop { node, route: self.state.route, flags: self.take_flags()?, scores };
        let to = *self.stop_ids.entry(stop).or_insert_with(|| {
            self.found.stops.push(stop);
            self.found.parents.push(from.unwrap_or_default());
            self.found.stops.len() as u32 - 1
        });
        let shift = *self.shift_ids.entry(shift).or_insert_with(|| {
            self.found.shifts.push(shift);
            self.found.shifts.len() as u32 - 1
        });
        // A set of flags or a shift of its own weighs about as much as a stop.
        let held = self
            .found
            .stops
            .len()
            .max(self.found.flag_sets.len() * 3 / 2)
            .max(self.found.shifts.len() * 2);
        (held <= self.budget.states).then_some(Move { to, shift })
    }

    /// Clears the state's flags, and names the set of those that were set and can still be read.
    fn take_flags(&mut self) -> Option<u32> {
        let State { node, flags, .. } = &mut self.state;
        self.touched.retain(|&flag| {
            let kept = flags.has(flag) && self.reads.is_live(*node, flag);
            flags.put(flag, false);
            kept
        });
        self.touched.sort_unstable();
        let id = match self.flag_set_ids.get(&self.touched[..]) {
            Some(&id) => id,
            None => {
                self.budget.spend(2 * self.touched.len())?;
                self.flag_set_ids
                    .insert(self.touched[..].into(), self.found.flag_sets.len() as u32);
                self.found.flag_sets.push(self.touched[..].into());
                self.found.flag_sets.len() as u32 - 1
            }
        };
        self.touched.clear();
        Some(id)
    }
}

/// Notes what one step changes.
struct Tracer<'a, W> {
    scenario: &'a Scenario,
    watcher: &'a mut W,
    touched: &'a mut Vec<Flag>,
    shift: Shift,
    work: usize,
}

impl<W: Sink> Sink for Tracer<'_, W> {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if let StepEvent::Left(link) = step_event {
            self.work += self.scenario.node(state.node).cost(link);
        }
        self.watcher.note(step_event, state);
    }

    #[inline]
    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        self.shift = self.shift.then(change.effects);
        for write in change.flag_writes().filter(|write| write.value) {
            self.touched.push(write.flag);
        }
        self.watcher.before_change(change, state);
    }
}
