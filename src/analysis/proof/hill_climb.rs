//! Hill climbing over seeded games, for what takes the right scores or the right visits. It changes
//! the seed or one move at a time, and keeps the change unless the game ends up further away.

use rustc_hash::FxHashSet;

use super::abstract_state::{AbstractState, Scope};
use super::approach::{Approach, Distance};
use super::goal::Target;
use super::question::{Evidence, Moment, Reachability};
use super::questions::Questions;
use super::range_analysis::RangeAnalysis;
use super::seeded_game::{Plan, SeededGame};
use super::traps::{self, Traps};
use crate::analysis::budget::Budget;
use crate::analysis::exact::Observer;
use crate::analysis::liveness::Liveness;
use crate::analysis::topology::Topology;
use crate::diagnostic::VisitWitness;
use crate::office::Edition;
use crate::play::branch::witness;
use crate::play::luck::{Dice, Stream};
use crate::play::step::{Input, Sink, State, StepEvent, advance};
use crate::scenario::NodeId;

/// A game is given up when it has come to one node this often.
const MOST_ARRIVALS: u32 = 40;
/// The games of a first climb. Later ones are longer.
const FIRST_CLIMB: usize = 100;
/// A target is given up after this many games...
const LEAST_GAMES: usize = 1000;
/// ...and this many times the number that it took to find the nearest one.
const PATIENCE: usize = 30;

pub struct HillClimb<'a, 's> {
    pub questions: &'a mut Questions<'s>,
    pub traps: &'a mut Traps,
    pub topology: &'a Topology,
    /// Covers the traps among the targets.
    pub liveness: &'a Liveness,
    /// None with the office off.
    pub edition: Option<&'a Edition>,
    pub budget: Budget,
    /// The arrivals at a possible trap that were checked, and found free.
    pub checked: FxHashSet<(NodeId, AbstractState)>,
}

struct Task {
    target: Target,
    games: usize,
    nearest: Distance,
    /// The games that it took to find the nearest.
    nearest_after: usize,
}

impl HillClimb<'_, '_> {
    /// The targets take turns, so that a hard one starves no other. None if the budget ran out.
    pub fn run(&mut self, targets: Vec<Target>) -> Option<()> {
        let new_task = |target| Task { target, games: 0, nearest: Distance::FAR, nearest_after: 0 };
        let mut tasks: Vec<_> = targets.into_iter().map(new_task).collect();
        let mut dice = Dice::new(0, Stream::Rolls, 0, 0);
        loop {
            let mut any = false;
            for task in &mut tasks {
                self.budget.spend(1)?;
                let has_hope = task.games < LEAST_GAMES + PATIENCE * task.nearest_after;
                if has_hope && self.is_wanted(task.target) {
                    any = true;
                    self.climb(task, &mut dice)?;
                }
            }
            if !any {
                return Some(());
            }
        }
    }

    fn is_wanted(&mut self, target: Target) -> bool {
        match target {
            Target::Question(index) => {
                let question = &self.questions.all[index];
                let is_found =
                    !question.answer.is_unsettled() || question.visit_witness().is_some();
                !is_found && self.questions.is_next(index)
            }
            Target::Trap(scene) => self.traps.of(scene, self.topology).answer.is_unsettled(),
        }
    }

    fn evidence(&mut self, target: Target) -> &mut Evidence {
        let evidence = match target {
            Target::Question(index) => &mut self.questions.all[index].evidence,
            Target::Trap(scene) => &mut self.traps.of(scene, self.topology).evidence,
        };
        evidence.get_or_insert_default()
    }

    /// One climb, from a random plan.
    fn climb(&mut self, task: &mut Task, dice: &mut Dice) -> Option<()> {
        let approach = Approach::to(task.target, self.questions, self.topology, &mut self.budget)?;
        let mut game = SeededGame::new(self.questions.scenario, self.edition);
        let mut plan = Plan { habit: dice.below(u32::MAX).into(), ..Plan::default() };
        plan.talks = plan.talks.map(|_| dice.hits(50));
        let (mut best, mut places) = (Distance::FAR, Vec::new());

        let mut games_left = FIRST_CLIMB + task.games / 2;
        let mut games_since_gain = 0;
        while games_left > 0 && self.is_wanted(task.target) {
            // Once no change of a move helps, only luck is left to find.
            let is_stalled = games_since_gain > 4 * places.len();
            let seed_share = if is_stalled && self.edition.is_some() { 90 } else { 40 };
            let undo = mutate(&mut plan, &places, seed_share, dice);
            let distance = self.play(task.target, &approach, &plan, &mut game)?;
            games_left -= 1;
            task.games += 1;
            games_since_gain += 1;
            if distance < best {
                games_since_gain = 0;
                games_left = games_left.max(4 * game.places.len());
            }
            if distance <= best {
                best = distance;
                places.clone_from(&game.places);
            } else {
                undo.apply(&mut plan);
            }
            if distance < task.nearest {
                (task.nearest, task.nearest_after) = (distance, task.games);
            }
            let evidence = self.evidence(task.target);
            evidence.games = task.games;
            evidence.points_short = approach.points_short(task.nearest);
        }
        Some(())
    }

    /// Plays one game, as long as it can still get to the target.
    fn play(
        &mut self,
        target: Target,
        approach: &Approach,
        plan: &Plan,
        game: &mut SeededGame,
    ) -> Option<Distance> {
        let scenario = self.questions.scenario;
        let mut state = game.restart();
        let mut nearest = Distance::FAR;
        let mut input = Input::Enter;
        self.budget.spend(4 + scenario.flags.len() / 512)?;
        loop {
            let questions = &mut *self.questions;
            let mut sink = Watcher { questions, approach, game, nearest, arrivals: 0, work: 1 };
            let need = advance(scenario, &mut state, input, &mut sink);
            let Watcher { arrivals, work, .. } = sink;
            nearest = sink.nearest;
            let script = || witness(scenario, game.path.iter().copied());
            let visit_witness = |edition: &Edition| VisitWitness {
                seed: plan.seed,
                office: edition.number,
                choices: script().choices,
            };
            let judging = match self.edition.filter(|_| game.had_random_visit) {
                Some(edition) => self.questions.after_step_with_visits(|| visit_witness(edition)),
                None => self.questions.after_step(script).unwrap_or(0),
            };
            self.budget.spend(work + judging)?;
            if let (Target::Trap(scene), Some(edition)) = (target, self.edition)
                && state.node == scene
                && arrivals > 0
                && approach.distance(scenario, Moment::Arrival, &state) == Some(Distance::NONE)
                && self.is_stuck(&state)
            {
                let game = self.questions.witnesses.record_visits(|| visit_witness(edition));
                self.evidence(target).visit_witness = game;
                self.traps.of(scene, self.topology).answer = Reachability::Happens(None);
                return Some(nearest);
            }
            if arrivals > MOST_ARRIVALS || !approach.leads_on_from(state.node) {
                return Some(nearest);
            }
            let Some(next) = game.answer(need, &state, plan) else { return Some(nearest) };
            input = next;
        }
    }

    /// Whether no visits can free a player who has just arrived in `state`.
    fn is_stuck(&mut self, state: &State) -> bool {
        let (liveness, topology) = (self.liveness, self.topology);
        let scope = Scope { scenario: self.questions.scenario, liveness };
        let analysis = RangeAnalysis { questions: self.questions, topology, liveness };
        let states = AbstractState::names_in(state, scope).with_scores(state.scores);
        let Some(states) = states.live_part(state.node, scope) else { return false };
        self.checked.insert((state.node, states.clone()))
            && traps::is_stuck(analysis, state.node, states, &mut self.budget) == Some(true)
    }
}

/// What a plan held before it was changed.
enum Undo {
    Seed(u64),
    Talks([bool; 4]),
    Pick { place: u64, earlier: Option<u8> },
}

/// Changes the seed, the way of answering one errand, or the move at one of `places`.
/// `seed_share` is the percentage of changes that go to the seed.
fn mutate(plan: &mut Plan, places: &[u64], seed_share: u8, dice: &mut Dice) -> Undo {
    if dice.hits(seed_share) {
        // Short seeds are easier to type.
        return Undo::Seed(std::mem::replace(&mut plan.seed, dice.below(10_000_000).into()));
    }
    if places.is_empty() || dice.hits(20) {
        let earlier = plan.talks;
        plan.talks[dice.below(4) as usize] ^= true;
        return Undo::Talks(earlier);
    }
    let place = places[dice.below(places.len() as u32) as usize];
    Undo::Pick { place, earlier: plan.picks.insert(place, dice.below(6) as u8) }
}

impl Undo {
    fn apply(self, plan: &mut Plan) {
        match self {
            Self::Seed(seed) => plan.seed = seed,
            Self::Talks(talks) => plan.talks = talks,
            Self::Pick { place, earlier: Some(pick) } => drop(plan.picks.insert(place, pick)),
            Self::Pick { place, earlier: None } => drop(plan.picks.remove(&place)),
        }
    }
}

/// Watches one step.
struct Watcher<'a, 'g, 's> {
    questions: &'a mut Questions<'s>,
    approach: &'a Approach,
    game: &'a mut SeededGame<'g>,
    nearest: Distance,
    /// At the latest node, or 0 if this step had no arrival.
    arrivals: u32,
    work: usize,
}

impl Sink for Watcher<'_, '_, '_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let scenario = self.questions.scenario;
        match step_event {
            StepEvent::Arrived => self.arrivals = self.game.arrive(state.node),
            StepEvent::Left(link) => self.work += scenario.node(state.node).cost(link),
            _ => {}
        }
        if let Some(moment) = Moment::of(step_event)
            && let Some(distance) = self.approach.distance(scenario, moment, state)
        {
            self.nearest = self.nearest.min(distance);
        }
        self.questions.note(step_event, state);
    }
}
