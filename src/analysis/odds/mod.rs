//! The exact odds of the random player, who makes the explored states a Markov chain. A game that
//! never ends counts for no ending.

mod bicgstab;
mod elimination;
mod state_loop;

use rustc_hash::FxHashMap;

use super::budget::Budget;
use super::exact::{Components, Exploration};
use crate::scenario::NodeId;
use state_loop::Loop;

/// The most that the odds of the endings may be off in all, so that nine places are right.
const ALLOWED_ERROR: f64 = 4e-10;

/// Each answer is None if the exploration is not complete, or if the budget runs out in a loop.
pub struct RandomPlay<'a> {
    exploration: &'a Exploration<'a>,
    components: Components,
}

impl<'a> RandomPlay<'a> {
    pub fn of(exploration: &'a Exploration<'a>) -> Self {
        Self { exploration, components: exploration.components() }
    }

    pub fn components(&self) -> &Components {
        &self.components
    }

    /// For each explored state, the probability that a game from there ends at `ending`.
    pub fn odds_from_each_state(&self, ending: NodeId, budget: &mut Budget) -> Option<Vec<f64>> {
        let exploration = Some(self.exploration).filter(|exploration| exploration.complete)?;
        let mut odds = vec![0.0; exploration.states.len()];
        for states in self.components.in_order().rev() {
            if exploration.is_loop(states) {
                Loop::of(exploration, states).find_odds(&mut odds, budget)?;
                continue;
            }
            let state = states[0] as usize;
            odds[state] = if exploration.states[state].node == ending {
                1.0
            } else {
                exploration.random_moves(state).map(|(to, share)| share * odds[to]).sum()
            };
        }
        Some(odds)
    }

    /// For each ending that was explored, the probability that a game from the first state ends
    /// there. It takes one pass, however many endings there are.
    pub fn odds_of_endings(&self, budget: &mut Budget) -> Option<FxHashMap<NodeId, f64>> {
        let exploration = Some(self.exploration).filter(|exploration| exploration.complete)?;
        let mut arriving = vec![0.0; exploration.states.len()];
        arriving[0] = 1.0;
        let (mut endings, mut allowed_error) = (FxHashMap::default(), ALLOWED_ERROR);
        for states in self.components.in_order() {
            if exploration.is_loop(states) {
                Loop::of(exploration, states).pass_on(&mut arriving, &mut allowed_error, budget)?;
                continue;
            }
            let state = states[0] as usize;
            for (to, share) in exploration.random_moves(state) {
                arriving[to] += share * arriving[state];
            }
            if exploration.is_ending(state) {
                *endings.entry(exploration.states[state].node).or_default() += arriving[state];
            }
        }
        Some(endings)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::budget::Cancel;
    use crate::analysis::liveness::LivenessQuery;
    use crate::analysis::topology::Topology;
    use crate::scenario::{Category, Scenario};

    /// `walk` moves the scores by these effects, until `gate` has a route out.
    fn walk(effects: [&str; 3], routes: &str) -> Scenario {
        let mut choices = String::new();
        for (id, effects) in ('a'..).zip(effects) {
            choices += &format!(
                "<choice id='{id}' next='gate'><label>L</label><effects {effects}/></choice>"
            );
        }
        let file = format!(
            "<scenario format='1' id='s' start='walk'><title>S</title>
            <client name='Dana'><target category='finance' at-least='70'/></client>
            <scene id='walk'><text>T</text>{choices}</scene>
            <fork id='gate'>{routes}<route to='walk'/></fork>
            <ending id='win' title='W'><text>T</text></ending>
            <ending id='lose' title='L'><text>T</text></ending></scenario>"
        );
        crate::load(file.as_bytes()).unwrap()
    }

    fn budget(steps: usize) -> Budget {
        Budget::new(steps, 100_000, &Cancel::default())
    }

    fn explore(scenario: &Scenario) -> (Exploration<'_>, Vec<NodeId>) {
        let endings: Vec<_> = scenario.endings().map(|(node, _)| node).collect();
        let mut query = LivenessQuery::new(scenario);
        for &ending in &endings {
            query.node(ending);
        }
        let liveness = query.liveness(&Topology::of(scenario), &mut budget(1000));
        (Exploration::run(scenario, &liveness, &mut budget(1_000_000), &mut ()), endings)
    }

    /// Checks both directions, and returns the odds of `win`.
    fn odds_of_winning(scenario: &Scenario) -> f64 {
        let (exploration, endings) = explore(scenario);
        let play = RandomPlay::of(&exploration);
        let all = play.odds_of_endings(&mut budget(10_000_000)).unwrap();
        for &ending in &endings {
            let each = play.odds_from_each_state(ending, &mut budget(10_000_000)).unwrap();
            assert!((each[0] - all[&ending]).abs() < ALLOWED_ERROR, "{each:?} {all:?}");
        }
        all[&endings[0]]
    }

    #[test]
    fn a_fair_walk_has_the_odds_of_the_gamblers_ruin_from_every_state() {
        let routes = "<route if='finance at-least 100' to='win'/>
            <route if='finance below 21' to='lose'/>";
        let scenario = walk(["finance='1'", "finance='-1'", ""], routes);
        assert!((odds_of_winning(&scenario) - 30.0 / 80.0).abs() < 1e-12);

        let (exploration, endings) = explore(&scenario);
        let play = RandomPlay::of(&exploration);
        let odds = play.odds_from_each_state(endings[0], &mut budget(1_000_000)).unwrap();
        for (state, odds) in exploration.states.iter().zip(odds) {
            if !endings.contains(&state.node) {
                let expected = f64::from(state.scores()[Category::Finance] - 20) / 80.0;
                assert!((odds - expected).abs() < 1e-12);
            }
        }
    }

    #[test]
    fn a_loop_that_takes_two_to_the_hundredth_choices_is_solved() {
        let routes = "<route if='finance at-least 100' chance='30' to='win'/>
            <route if='finance at-least 100' to='lose'/>";
        let scenario = walk(["finance='1'", "finance='-1'", "finance='-1'"], routes);
        assert!((odds_of_winning(&scenario) - 0.3).abs() < 1e-12);
    }

    #[test]
    fn a_slow_loop_over_two_scores_is_solved() {
        // The story is the same with the two scores swapped, and no move ends it both ways.
        let routes = "<route if='finance at-least 100' to='win'/>
            <route if='ethics at-least 100' to='lose'/>";
        let scenario = walk(["finance='5'", "ethics='5'", "finance='-10' ethics='-10'"], routes);
        assert!((odds_of_winning(&scenario) - 0.5).abs() < 1e-12);
    }

    #[test]
    fn a_large_slow_loop_has_the_same_odds_by_either_method() {
        let routes = "<route if='finance at-least 100 and ethics at-least 100' to='win'/>
            <route if='finance below 1 and ethics below 1' to='lose'/>";
        let scenario = walk(["finance='2'", "ethics='2'", "finance='-2' ethics='-2'"], routes);
        let (exploration, endings) = explore(&scenario);
        let play = RandomPlay::of(&exploration);
        let eliminated = play.odds_from_each_state(endings[0], &mut budget(10_000_000)).unwrap();
        let all = play.odds_of_endings(&mut budget(10_000_000)).unwrap();
        assert!((all[&endings[0]] - eliminated[0]).abs() < ALLOWED_ERROR, "{all:?}");
        assert!((all[&endings[1]] + eliminated[0] - 1.0).abs() < ALLOWED_ERROR, "{all:?}");
    }

    #[test]
    fn a_loop_that_is_often_left_is_solved_and_only_within_the_budget() {
        let routes = "<route chance='20' to='win'/><route chance='50' to='lose'/>
            <route if='finance at-least 100 and finance below 100 and ethics below 0' to='win'/>";
        let scenario = walk(["finance='5'", "ethics='5'", "finance='-5' ethics='-5'"], routes);
        assert!((odds_of_winning(&scenario) - 0.2 / 0.6).abs() < 1e-12);
        let (exploration, _) = explore(&scenario);
        assert_eq!(RandomPlay::of(&exploration).odds_of_endings(&mut budget(100)), None);
    }

    #[test]
    fn a_game_that_is_stuck_counts_for_no_ending() {
        // Ethics never comes back, and without it neither route is open.
        let routes = "<route if='ethics at-least 50 and finance at-least 60' to='win'/>
            <route if='ethics at-least 50 and finance below 50' to='lose'/>";
        let scenario = walk(["finance='10'", "finance='-10'", "ethics='-50'"], routes);
        assert!((odds_of_winning(&scenario) - 1.0 / 3.0).abs() < 1e-12);
    }
}
