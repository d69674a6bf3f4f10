//! Breadth-first search of every state that play can reach with the office off. It uses the real
//! step function.

mod score_change;

use rustc_hash::FxHashMap;

pub use score_change::ScoreChange;

use super::budget::Budget;
use super::liveness::Liveness;
use crate::diagnostic::Witness;
use crate::play::effects::ResolvedChange;
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::{Flag, Kind, NodeId, Scenario, Scores};

/// A state in which play waits or ends, reduced to its live scores and flags.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExploredState {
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
    score_change: u32,
}

pub struct Exploration<'s> {
    scenario: &'s Scenario,
    /// In breadth-first order, so each path is a shortest one. Play begins at the first.
    pub states: Vec<ExploredState>,
    /// The change to the scores between the start and the first state.
    pub initial_change: ScoreChange,
    /// False if the budget ran out, or the observer stopped the search.
    pub complete: bool,
    /// For each state, the state from which it was first reached, and by which move.
    parents: Vec<(u32, u8)>,
    moves: Vec<Move>,
    /// Where each state's moves end in `moves`.
    move_ends: Vec<u32>,
    flag_sets: Vec<Box<[Flag]>>,
    score_changes: Vec<ScoreChange>,
}

/// Is told of every step of an exploration.
pub trait Observer: Sink {
    /// Called after each step. `witness` gives the game that ends in this step. Returns the work
    /// done, or None to stop the search.
    fn after_step(&mut self, witness: impl Fn() -> Witness) -> Option<usize>;
}

impl Observer for () {
    fn after_step(&mut self, _: impl Fn() -> Witness) -> Option<usize> {
        Some(0)
    }
}

/// The inputs that play accepts at a node.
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

impl ExploredState {
    pub fn scores(&self) -> Scores {
        Scores(std::array::from_fn(|lane| i16::from(self.scores[lane / 4].to_le_bytes()[lane % 4])))
    }
}

impl<'s> Exploration<'s> {
    pub fn run(
        scenario: &'s Scenario,
        liveness: &Liveness,
        budget: &mut Budget,
        observer: &mut impl Observer,
    ) -> Self {
        Self::run_from(scenario, State::start(scenario, false), liveness, budget, observer)
    }

    /// Explores what follows from entering `state`, which must be one that play can reach.
    pub fn run_from(
        scenario: &'s Scenario,
        state: State,
        liveness: &Liveness,
        budget: &mut Budget,
        observer: &mut impl Observer,
    ) -> Self {
        let exploration = Self {
            scenario,
            states: Vec::new(),
            initial_change: ScoreChange::NONE,
            complete: false,
            parents: Vec::new(),
            moves: Vec::new(),
            move_ends: Vec::new(),
            flag_sets: Vec::new(),
            score_changes: Vec::new(),
        };
        let mut explorer = Explorer {
            exploration,
            liveness,
            budget,
            touched: state.flags.set().collect(),
            state,
            state_ids: FxHashMap::default(),
            flag_set_ids: FxHashMap::default(),
            score_change_ids: FxHashMap::default(),
        };
        explorer.exploration.complete =
            liveness.tracks_all_flags() && explorer.explore(observer).is_some();
        explorer.exploration
    }

    /// In the order of [`inputs`]. Empty for a state that was not explored, or that leads to no
    /// node of the liveness query.
    pub fn moves(&self, explored: usize) -> &[Move] {
        let Some(&end) = self.move_ends.get(explored) else { return &[] };
        &self.moves[explored.checked_sub(1).map_or(0, |before| self.move_ends[before]) as usize
            ..end as usize]
    }

    pub fn score_change(&self, step: Move) -> &ScoreChange {
        &self.score_changes[step.score_change as usize]
    }

    pub fn flags(&self, explored: &ExploredState) -> &[Flag] {
        &self.flag_sets[explored.flags as usize]
    }

    /// A shortest game that reaches the state `explored`, and then makes the moves `then`.
    pub fn witness(&self, mut explored: usize, then: &[(u32, u8)]) -> Witness {
        let mut path = Vec::new();
        while explored != 0 {
            path.push(self.parents[explored]);
            explored = self.parents[explored].0 as usize;
        }
        let steps = path.iter().rev().chain(then).map(|&(explored, nth)| {
            let node = self.states[explored as usize].node;
            (node, inputs(&self.scenario.node(node).kind)[usize::from(nth)])
        });
        witness(self.scenario, steps)
    }
}

struct Explorer<'s, 'a> {
    exploration: Exploration<'s>,
    liveness: &'a Liveness,
    budget: &'a mut Budget,
    /// Between steps it has no flag set.
    state: State,
    /// Every flag that may be set in `state`.
    touched: Vec<Flag>,
    state_ids: FxHashMap<ExploredState, u32>,
    flag_set_ids: FxHashMap<Box<[Flag]>, u32>,
    score_change_ids: FxHashMap<ScoreChange, u32>,
}

impl Explorer<'_, '_> {
    fn explore(&mut self, observer: &mut impl Observer) -> Option<()> {
        let initial_change = self.step(Input::Enter, None, observer)?;
        self.exploration.initial_change = *self.exploration.score_change(initial_change);
        while let Some(&explored) = self.exploration.states.get(self.exploration.move_ends.len()) {
            let index = self.exploration.move_ends.len() as u32;
            let inputs = if self.liveness.relevant(explored.node) {
                inputs(&self.exploration.scenario.node(explored.node).kind)
            } else {
                &[]
            };
            for (nth, &input) in (0..).zip(inputs) {
                (self.state.node, self.state.route, self.state.scores) =
                    (explored.node, explored.route, explored.scores());
                self.touched.extend(self.exploration.flags(&explored));
                self.touched.iter().for_each(|&flag| self.state.flags.put(flag, true));
                let step = self.step(input, Some((index, nth)), observer)?;
                self.exploration.moves.push(step);
            }
            self.exploration.move_ends.push(self.exploration.moves.len() as u32);
        }
        Some(())
    }

    fn step(
        &mut self,
        input: Input,
        from: Option<(u32, u8)>,
        observer: &mut impl Observer,
    ) -> Option<Move> {
        let scenario = self.exploration.scenario;
        let mut sink = StepRecorder {
            scenario,
            observer,
            touched: &mut self.touched,
            score_change: ScoreChange::NONE,
            work: 0,
        };
        advance(scenario, &mut self.state, input, &mut sink);
        let StepRecorder { score_change, work, .. } = sink;
        let observer_work = observer.after_step(|| {
            self.exploration
                .witness(from.map_or(0, |(explored, _)| explored as usize), from.as_slice())
        })?;
        self.budget.spend(work + observer_work + self.touched.len())?;

        let node = self.state.node;
        let categories = self.liveness.categories(node);
        let byte = |lane: usize| self.state.scores.0[lane] as u8 * (categories >> lane & 1);
        let scores =
            [0, 4].map(|first| u32::from_le_bytes(std::array::from_fn(|lane| byte(first + lane))));
        let explored =
            ExploredState { node, route: self.state.route, flags: self.take_flags()?, scores };
        let to = *self.state_ids.entry(explored).or_insert_with(|| {
            self.exploration.states.push(explored);
            self.exploration.parents.push(from.unwrap_or_default());
            self.exploration.states.len() as u32 - 1
        });
        let score_change = *self.score_change_ids.entry(score_change).or_insert_with(|| {
            self.exploration.score_changes.push(score_change);
            self.exploration.score_changes.len() as u32 - 1
        });
        // A set of flags or a score change takes about as much memory as a state.
        let held = self
            .exploration
            .states
            .len()
            .max(self.exploration.flag_sets.len() * 3 / 2)
            .max(self.exploration.score_changes.len() * 2);
        (held <= self.budget.states).then_some(Move { to, score_change })
    }

    /// Clears the state's flags, and returns the id of the set of those that were set and live.
    fn take_flags(&mut self) -> Option<u32> {
        let State { node, flags, .. } = &mut self.state;
        self.touched.retain(|&flag| {
            let kept = flags.has(flag) && self.liveness.is_live(*node, flag);
            flags.put(flag, false);
            kept
        });
        self.touched.sort_unstable();
        let id = match self.flag_set_ids.get(&self.touched[..]) {
            Some(&id) => id,
            None => {
                self.budget.spend(2 * self.touched.len())?;
                self.flag_set_ids
                    .insert(self.touched[..].into(), self.exploration.flag_sets.len() as u32);
                self.exploration.flag_sets.push(self.touched[..].into());
                self.exploration.flag_sets.len() as u32 - 1
            }
        };
        self.touched.clear();
        Some(id)
    }
}

/// Records what one step changes.
struct StepRecorder<'a, W> {
    scenario: &'a Scenario,
    observer: &'a mut W,
    touched: &'a mut Vec<Flag>,
    score_change: ScoreChange,
    work: usize,
}

impl<W: Sink> Sink for StepRecorder<'_, W> {
    #[inline]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if let StepEvent::Left(link) = step_event {
            self.work += self.scenario.node(state.node).cost(link);
        }
        self.observer.note(step_event, state);
    }

    #[inline]
    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        self.score_change = self.score_change.then(change.effects);
        for write in change.flag_writes().filter(|write| write.value) {
            self.touched.push(write.flag);
        }
        self.observer.before_change(change, state);
    }
}
