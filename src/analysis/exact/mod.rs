//! Breadth-first search of every state that play can reach with the office off. It uses the real
//! step function.

mod components;
mod from_choices;
mod score_change;

use rustc_hash::FxHashMap;

pub use components::Components;
pub use from_choices::ChoicePoint;
pub use score_change::ScoreChange;

use super::budget::Budget;
use super::liveness::Liveness;
use crate::diagnostic::Witness;
use crate::play::branch::{Branch, witness};
use crate::play::effects::ResolvedChange;
use crate::play::step::{Input, Need, Sink, State, StepEvent, advance};
use crate::scenario::{Counter, Effects, Flag, Kind, NodeId, Scenario, Scores};

/// A state in which play waits or ends, reduced to its live scores, flags and counters.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ExploredState {
    pub node: NodeId,
    pub route: u32,
    /// An index into the exploration's list of [`Memory`].
    pub memory: u32,
    /// A byte for each lane, and 0 for a score that is not read.
    scores: [u32; 2],
}

/// The rest of an explored state. Many states share one.
#[derive(Clone, Default, Eq, Hash)]
#[expect(clippy::derived_hash_with_manual_eq, reason = "both cover every field")]
pub struct Memory {
    /// The live flags that are set, sorted.
    pub flags: Vec<Flag>,
    /// The live counters that differ from their start, sorted.
    pub counters: Vec<(Counter, u8)>,
    pub written_visit: Option<u32>,
    pub unread: Vec<u32>,
    /// How many decisions have been made, counted only as far as a random visit is still to come.
    decisions: usize,
}

#[derive(Clone, Copy)]
pub struct Move {
    pub to: u32,
    pub branch: Branch,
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
    parents: Vec<(u32, Branch)>,
    moves: Vec<Move>,
    /// Where each state's moves end in `moves`.
    move_ends: Vec<u32>,
    memories: Vec<Memory>,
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
        let mut explorer = Explorer::new(scenario, liveness, budget);
        explorer.exploration.complete =
            liveness.tracks_all_flags() && explorer.explore(observer).is_some();
        explorer.exploration
    }

    /// In the order of [`Branch::all`]. Empty for a state that was not explored, or that leads to no
    /// node of the liveness query.
    pub fn moves(&self, explored: usize) -> &[Move] {
        let Some(&end) = self.move_ends.get(explored) else { return &[] };
        &self.moves[explored.checked_sub(1).map_or(0, |before| self.move_ends[before]) as usize
            ..end as usize]
    }

    /// Where each move of a state leads, with the probability that the random player makes it.
    pub fn random_moves(&self, explored: usize) -> impl Iterator<Item = (usize, f64)> {
        let (state, moves) = (&self.states[explored], self.moves(explored));
        let chance = match &self.scenario.node(state.node).kind {
            Kind::Fork { routes, .. } => routes[state.route as usize].chance.unwrap_or(100),
            _ => 100,
        };
        moves.iter().map(move |step| {
            let share = match step.branch {
                Branch::Roll { hit } => f64::from(if hit { chance } else { 100 - chance }) / 100.0,
                _ => 1.0 / moves.len() as f64,
            };
            (step.to as usize, share)
        })
    }

    pub fn is_ending(&self, explored: usize) -> bool {
        self.scenario.node(self.states[explored].node).ending().is_some()
    }

    pub fn components(&self) -> Components {
        Components::of(self.states.len(), |state, nth| Some(self.moves(state).get(nth)?.to))
    }

    /// Whether a game can come back to a state of this component.
    pub fn is_loop(&self, component: &[u32]) -> bool {
        let [only] = *component else { return true };
        self.moves(only as usize).iter().any(|step| step.to == only)
    }

    pub fn score_change(&self, step: Move) -> &ScoreChange {
        &self.score_changes[step.score_change as usize]
    }

    pub fn memory(&self, explored: &ExploredState) -> &Memory {
        &self.memories[explored.memory as usize]
    }

    /// A shortest game that reaches the state `explored`, and then makes the moves `then`.
    pub fn witness(&self, mut explored: usize, then: &[(u32, Branch)]) -> Witness {
        let mut path = Vec::new();
        while explored != 0 {
            path.push(self.parents[explored]);
            explored = self.parents[explored].0 as usize;
        }
        let steps = path
            .iter()
            .rev()
            .chain(then)
            .map(|&(explored, branch)| (self.states[explored as usize].node, branch));
        witness(self.scenario, steps)
    }
}

struct Explorer<'s, 'a> {
    exploration: Exploration<'s>,
    liveness: &'a Liveness,
    budget: &'a mut Budget,
    /// The effects of the random visit after each number of decisions. Empty with the office off.
    visits: &'a [Effects],
    /// Between steps its flags and counters are as at the start of a game.
    state: State,
    /// Every flag and counter that may be otherwise.
    touched: Memory,
    state_ids: FxHashMap<ExploredState, u32>,
    memory_ids: FxHashMap<Memory, u32>,
    score_change_ids: FxHashMap<ScoreChange, u32>,
}

impl<'s, 'a> Explorer<'s, 'a> {
    fn new(scenario: &'s Scenario, liveness: &'a Liveness, budget: &'a mut Budget) -> Self {
        let exploration = Exploration {
            scenario,
            states: Vec::new(),
            initial_change: ScoreChange::NONE,
            complete: false,
            parents: Vec::new(),
            moves: Vec::new(),
            move_ends: Vec::new(),
            memories: Vec::new(),
            score_changes: Vec::new(),
        };
        Self {
            exploration,
            liveness,
            budget,
            visits: &[],
            state: State::start(scenario, false),
            touched: Memory::default(),
            state_ids: FxHashMap::default(),
            memory_ids: FxHashMap::default(),
            score_change_ids: FxHashMap::default(),
        }
    }

    fn explore(&mut self, observer: &mut impl Observer) -> Option<()> {
        let (_, initial_change) = self.step(None, observer)?;
        self.exploration.initial_change = self.exploration.score_changes[initial_change as usize];
        self.explore_new_states(observer)
    }

    fn explore_new_states(&mut self, observer: &mut impl Observer) -> Option<()> {
        while let Some(&explored) = self.exploration.states.get(self.exploration.move_ends.len()) {
            let index = self.exploration.move_ends.len() as u32;
            if self.liveness.relevant(explored.node) {
                self.restore(&explored);
                let mut branches = Branch::all(self.exploration.scenario, &self.state).peekable();
                if branches.peek().is_none() {
                    self.take_memory()?;
                }
                for (nth, branch) in branches.enumerate() {
                    if nth > 0 {
                        self.restore(&explored);
                    }
                    let (to, score_change) = self.step(Some((index, branch)), observer)?;
                    self.exploration.moves.push(Move { to, branch, score_change });
                }
            }
            self.exploration.move_ends.push(self.exploration.moves.len() as u32);
        }
        Some(())
    }

    fn restore(&mut self, explored: &ExploredState) {
        let memory = self.exploration.memory(explored);
        self.state.node = explored.node;
        self.state.route = explored.route;
        self.state.scores = explored.scores();
        self.state.written_visit = memory.written_visit;
        self.state.unread.clone_from(&memory.unread);
        for &flag in &memory.flags {
            self.state.flags.put(flag, true);
        }
        for &(counter, value) in &memory.counters {
            self.state.counters[counter.index()] = value;
        }
        self.touched.flags.extend(&memory.flags);
        self.touched.counters.extend(&memory.counters);
        self.touched.decisions = memory.decisions;
    }

    /// Takes a branch from a state, or else enters the first one. Returns the ids of the new
    /// state and of the change to the scores.
    fn step(
        &mut self,
        from: Option<(u32, Branch)>,
        observer: &mut impl Observer,
    ) -> Option<(u32, u32)> {
        let input = from.map_or(Input::Enter, |(_, branch)| branch.input());
        let scenario = self.exploration.scenario;
        if let Input::Choice(_) = input {
            self.touched.decisions = self.visits.len().min(self.touched.decisions + 1);
        }
        let visit = self.visits.get(self.touched.decisions);
        let mut sink = StepRecorder {
            scenario,
            observer,
            touched: &mut self.touched,
            score_change: ScoreChange::NONE,
            work: 0,
        };
        if advance(scenario, &mut self.state, input, &mut sink) == Need::Visit {
            let input = Input::Visit(visit.copied().unwrap_or_default());
            advance(scenario, &mut self.state, input, &mut sink);
        }
        let StepRecorder { score_change, work, .. } = sink;
        let observer_work = observer.after_step(|| {
            self.exploration
                .witness(from.map_or(0, |(explored, _)| explored as usize), from.as_slice())
        })?;
        self.budget.spend(1 + work + observer_work + self.touched.size())?;

        let to = self.add_state(from)?;
        let score_change = *self.score_change_ids.entry(score_change).or_insert_with(|| {
            self.exploration.score_changes.push(score_change);
            self.exploration.score_changes.len() as u32 - 1
        });
        // A memory or a score change takes more bytes than a state.
        let held = self
            .exploration
            .states
            .len()
            .max(self.exploration.memories.len() * 3 / 2)
            .max(self.exploration.score_changes.len() * 2);
        (held <= self.budget.states).then_some((to, score_change))
    }

    /// Returns the id of the present state, which may be a new one.
    fn add_state(&mut self, from: Option<(u32, Branch)>) -> Option<u32> {
        let node = self.state.node;
        let categories = self.liveness.categories(node);
        let byte = |lane: usize| self.state.scores.0[lane] as u8 * (categories >> lane & 1);
        let scores =
            [0, 4].map(|first| u32::from_le_bytes(std::array::from_fn(|lane| byte(first + lane))));
        let explored =
            ExploredState { node, route: self.state.route, memory: self.take_memory()?, scores };
        Some(*self.state_ids.entry(explored).or_insert_with(|| {
            self.exploration.states.push(explored);
            self.exploration.parents.push(from.unwrap_or((0, Branch::Choice(0))));
            self.exploration.states.len() as u32 - 1
        }))
    }

    /// Resets the state's flags and counters, and returns the id of what was live in them.
    fn take_memory(&mut self) -> Option<u32> {
        let State { node, flags, counters, written_visit, unread, .. } = &mut self.state;
        self.touched.flags.retain(|&flag| {
            let kept = flags.has(flag) && self.liveness.is_live(*node, flag);
            flags.put(flag, false);
            kept
        });
        self.touched.counters.retain_mut(|(counter, value)| {
            let start = self.exploration.scenario.counter(*counter).start;
            *value = std::mem::replace(&mut counters[counter.index()], start);
            *value != start && self.liveness.is_counter_live(*node, *counter)
        });
        self.touched.flags.sort_unstable();
        self.touched.counters.sort_unstable();
        self.touched.written_visit = *written_visit;
        self.touched.unread.clone_from(unread);
        let id = match self.memory_ids.get(&self.touched) {
            Some(&id) => id,
            None => {
                self.budget.spend(2 * self.touched.size())?;
                let id = self.exploration.memories.len() as u32;
                self.memory_ids.insert(self.touched.clone(), id);
                self.exploration.memories.push(self.touched.clone());
                id
            }
        };
        self.touched.flags.clear();
        self.touched.counters.clear();
        self.touched.unread.clear();
        Some(id)
    }
}

/// A derived one calls `memcmp` on `unread`. For an empty list, which is the usual case, that is so
/// slow on some processors that it takes a fifth of an exploration.
impl PartialEq for Memory {
    fn eq(&self, other: &Self) -> bool {
        let Self { flags, counters, written_visit, unread, decisions } = self;
        (*written_visit, *decisions) == (other.written_visit, other.decisions)
            && flags.iter().eq(&other.flags)
            && counters.iter().eq(&other.counters)
            && unread.iter().eq(&other.unread)
    }
}

impl Memory {
    fn size(&self) -> usize {
        self.flags.len() + self.counters.len() + self.unread.len()
    }
}

/// Records what one step changes.
struct StepRecorder<'a, W> {
    scenario: &'a Scenario,
    observer: &'a mut W,
    touched: &'a mut Memory,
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
            self.touched.flags.push(write.flag);
        }
        for step in change.counters {
            // The value is filled in once the step is over.
            self.touched.counters.push((step.counter, 0));
        }
        self.observer.before_change(change, state);
    }
}
