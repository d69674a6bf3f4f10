//! What each choice at a scene leaves possible, for a player who goes on at random and gets no more
//! visits.

use std::collections::BTreeSet;

use crate::analysis::budget::{Budget, Cancel};
use crate::analysis::exact::Exploration;
use crate::analysis::liveness::LivenessQuery;
use crate::analysis::simulate::{
    Decider, Manner, Player, Reading, Runner, SimulatedPlayer, seed_of_run,
};
use crate::analysis::topology::Topology;
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Kind, NodeId, Response, Scenario, Scene};

/// The most states to explore from one decision. Past that, the odds come from sample games.
pub const STATES: usize = 100_000;
/// Sample games for each choice, which puts a share within about two points.
const SAMPLES: u64 = 2000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// From 0 to 1.
    pub share: f64,
    /// From sample games, and not exact.
    pub estimated: bool,
}

pub struct Outlook {
    /// The odds of the ending that the game reached.
    pub odds: Odds,
    pub endings: BTreeSet<NodeId>,
}

/// The outlook of the three choices at each decision, last decision first, until the budget runs
/// out.
pub fn outlooks(
    scenario: &Scenario,
    decision_states: &[State],
    ending: NodeId,
    states: usize,
    cancel: &Cancel,
) -> Vec<[Outlook; 3]> {
    let mut query = LivenessQuery::new(scenario);
    for (node, _) in scenario.endings() {
        query.node(node);
    }
    let mut proving = Budget::new(80 * states, states, cancel);
    let liveness = query.liveness(&Topology::of(scenario), &mut proving);
    let mut sampling = Budget::new(40_000_000, 0, cancel);
    let mut provable = true;
    let outlook = |state: &State| {
        let exact = provable
            .then(|| {
                exact_outlooks(
                    scenario,
                    &Exploration::run_from(
                        scenario,
                        state.clone(),
                        &liveness,
                        &mut proving,
                        &mut (),
                    ),
                    ending,
                    &mut proving,
                )
            })
            .flatten();
        // If this decision had too many states, earlier ones have even more.
        provable = exact.is_some();
        exact.or_else(|| sampled_outlooks(scenario, state, ending, &mut sampling))
    };
    decision_states.iter().rev().map_while(outlook).collect()
}

fn exact_outlooks(
    scenario: &Scenario,
    exploration: &Exploration,
    ending: NodeId,
    budget: &mut Budget,
) -> Option<[Outlook; 3]> {
    let choices: &[_; 3] = exploration.moves(0).try_into().ok().filter(|_| exploration.complete)?;
    // Value iteration. Without loops it ends in a few rounds, and with them it converges.
    let mut shares: Vec<f64> =
        exploration.states.iter().map(|state| f64::from(u8::from(state.node == ending))).collect();
    loop {
        budget.spend(shares.len() / 4 + 1)?;
        let mut change = 0.0;
        for (index, state) in exploration.states.iter().enumerate().rev() {
            let after = |nth: usize| shares[exploration.moves(index)[nth].to as usize];
            let share = match (&scenario.node(state.node).kind, exploration.moves(index).len()) {
                (Kind::Fork { routes, .. }, 2) => {
                    let chance =
                        f64::from(routes[state.route as usize].chance.unwrap_or(100)) / 100.0;
                    chance * after(0) + (1.0 - chance) * after(1)
                }
                (_, 3) => (after(0) + after(1) + after(2)) / 3.0,
                _ => continue,
            };
            change += share - std::mem::replace(&mut shares[index], share);
        }
        if change < 1e-12 {
            break;
        }
    }
    Some(choices.map(|choice| Outlook {
        odds: Odds { share: shares[choice.to as usize], estimated: false },
        endings: endings_from(scenario, exploration, choice.to as usize),
    }))
}

fn endings_from(scenario: &Scenario, exploration: &Exploration, first: usize) -> BTreeSet<NodeId> {
    let (mut seen, mut pending, mut endings) =
        (vec![false; exploration.states.len()], vec![first], BTreeSet::new());
    while let Some(state) = pending.pop() {
        if !std::mem::replace(&mut seen[state], true) {
            let node = exploration.states[state].node;
            endings.extend(scenario.node(node).ending().map(|_| node));
            pending.extend(exploration.moves(state).iter().map(|step| step.to as usize));
        }
    }
    endings
}

fn sampled_outlooks(
    scenario: &Scenario,
    state: &State,
    ending: NodeId,
    budget: &mut Budget,
) -> Option<[Outlook; 3]> {
    budget.spend(scenario.graph.node_count())?;
    let mut runner = Runner::new(scenario, state.clone(), None);
    let mut outlook = |first| {
        let (mut hits, mut endings) = (0, BTreeSet::new());
        // Every choice gets the same seeds, so that what differs between them is not luck.
        for seed in (0..SAMPLES).map(|run| seed_of_run(0, run)) {
            let mut steps = Steps(0);
            let end = runner
                .play(
                    seed,
                    &mut FirstChoice {
                        first: Some(first),
                        then: SimulatedPlayer::new(
                            Player::Random,
                            Manner::Off,
                            Reading::Random,
                            seed,
                        ),
                    },
                    &mut steps,
                )
                .map(|end| end.node);
            budget.spend(steps.0)?;
            hits += u32::from(end == Some(ending));
            endings.extend(end);
        }
        Some(Outlook {
            odds: Odds { share: f64::from(hits) / SAMPLES as f64, estimated: true },
            endings,
        })
    };
    Some([outlook(0)?, outlook(1)?, outlook(2)?])
}

/// Makes one given choice, and then plays as `then` does.
#[derive(Clone, Copy)]
struct FirstChoice {
    first: Option<usize>,
    then: SimulatedPlayer,
}

impl Decider for FirstChoice {
    fn choose(&mut self, scenario: &Scenario, scene: &Scene, state: &State) -> usize {
        self.first.take().unwrap_or_else(|| self.then.choose(scenario, scene, state))
    }

    fn reads(&mut self) -> bool {
        self.then.reads()
    }

    fn respond_to_written(&mut self) -> Response {
        self.then.respond_to_written()
    }

    fn respond(&mut self) -> Response {
        self.then.respond()
    }
}

struct Steps(usize);

impl Sink for Steps {
    fn note(&mut self, step_event: StepEvent, _: &State) {
        self.0 += usize::from(step_event == StepEvent::Arrived);
    }
}
