//! Exact outlooks, from every state that can follow the last decisions of a game.

use super::history::History;
use super::outlook::{Endings, Odds, Outlook};
use crate::analysis::budget::Budget;
use crate::analysis::exact::{ChoicePoint, Exploration};
use crate::analysis::liveness::Liveness;
use crate::analysis::odds::RandomPlay;
use crate::play::branch::Branch;
use crate::scenario::{NodeId, Scenario};

/// The outlooks of as many of the last decisions as the budget allows, in the order of play.
pub fn exact_outlooks(
    history: &History,
    ending: NodeId,
    liveness: &Liveness,
    exploring: &mut Budget,
    solving: &mut Budget,
) -> Vec<Outlook> {
    let scenario = history.scenario;
    let decisions = || history.decisions().rev();
    let points = decisions().map(|at| ChoicePoint { state: &at.state, decisions: at.decisions });
    let visits = if liveness.depends_on_visits() { &history.visits[..] } else { &[] };
    let (exploration, starts) =
        Exploration::run_from_choices(scenario, points, visits, liveness, exploring);

    // For each decision, the states that its choices lead to, the one taken first.
    let mut targets: Vec<Vec<usize>> = Vec::new();
    for (step, &start) in decisions().zip(&starts) {
        let taken = step.choice().map(|choice| Branch::Choice(choice as u32));
        let mut moves = exploration.moves(start).to_vec();
        moves.sort_by_key(|step| Some(step.branch) != taken);
        targets.push(moves.iter().map(|step| step.to as usize).collect());
    }
    let Some(endings) = endings_from(scenario, &exploration, &targets, solving) else {
        return Vec::new();
    };
    let odds = RandomPlay::of(&exploration).odds_from_each_state(ending, solving);
    let outlook = |states: &Vec<usize>| Outlook {
        odds: odds.as_ref().map(|odds| Odds {
            taken: odds[states[0]],
            others: states[1..].iter().map(|&state| odds[state]).collect(),
            games: None,
        }),
        endings: (states.iter().map(|&state| &endings[state]))
            .map(|all| Endings { reached: all.clone(), not_ruled_out: all.clone() })
            .collect(),
    };
    targets.iter().rev().map(outlook).collect()
}

/// For each state among `targets`, the endings that can follow it, sorted. It is empty for the
/// other states. None if the budget runs out.
fn endings_from(
    scenario: &Scenario,
    exploration: &Exploration,
    targets: &[Vec<usize>],
    budget: &mut Budget,
) -> Option<Vec<Vec<NodeId>>> {
    let count = exploration.states.len();
    let mut is_target = vec![false; count];
    for &state in targets.iter().flatten() {
        is_target[state] = true;
    }
    let mut sources: Vec<Vec<u32>> = vec![Vec::new(); count];
    let mut last_states = Vec::new();
    for (index, state) in exploration.states.iter().enumerate() {
        for step in exploration.moves(index) {
            sources[step.to as usize].push(index as u32);
        }
        if scenario.node(state.node).ending().is_some() {
            last_states.push((state.node, index as u32));
        }
    }
    last_states.sort_unstable();

    let mut endings = vec![Vec::new(); count];
    let mut last_found = vec![None; count];
    for (ending, last_state) in last_states {
        let mut pending = vec![last_state];
        while let Some(state) = pending.pop() {
            let state = state as usize;
            if last_found[state].replace(ending) != Some(ending) {
                budget.spend(1 + sources[state].len())?;
                pending.extend(&sources[state]);
                if is_target[state] {
                    endings[state].push(ending);
                }
            }
        }
    }
    Some(endings)
}
