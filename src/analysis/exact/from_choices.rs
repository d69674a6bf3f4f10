//! An exploration that starts from the choices of a game that was played.

use super::{Exploration, Explorer};
use crate::analysis::budget::Budget;
use crate::analysis::liveness::Liveness;
use crate::play::step::{State, VisitPhase};
use crate::scenario::{Counter, Effects, Scenario};

/// A state in which play waits for a choice. Nothing more is read there.
pub struct ChoicePoint<'a> {
    pub state: &'a State,
    /// How many decisions have been made.
    pub decisions: usize,
}

impl<'s> Exploration<'s> {
    /// Explores all that follows from each point in turn, until the budget runs out. Returns the
    /// index of the state of each point that it finished, and keeps only what follows from those.
    ///
    /// `visits` has the effects of the random visit after each number of decisions. The states are
    /// not in breadth-first order, and have no witnesses.
    pub fn run_from_choices<'a>(
        scenario: &'s Scenario,
        points: impl Iterator<Item = ChoicePoint<'a>>,
        visits: &[Effects],
        liveness: &Liveness,
        budget: &mut Budget,
    ) -> (Self, Vec<usize>) {
        let mut explorer = Explorer::new(scenario, liveness, budget);
        explorer.visits = visits;
        let mut starts = Vec::new();
        let (mut states, mut moves) = (0, 0);
        for point in points.take_while(|_| liveness.tracks_all_flags()) {
            let Some(start) = explorer.explore_from(point) else { break };
            starts.push(start as usize);
            states = explorer.exploration.states.len();
            moves = explorer.exploration.moves.len();
        }
        let mut exploration = explorer.exploration;
        exploration.states.truncate(states);
        exploration.parents.truncate(states);
        exploration.move_ends.truncate(states);
        exploration.moves.truncate(moves);
        exploration.complete = true;
        (exploration, starts)
    }
}

impl Explorer<'_, '_> {
    fn explore_from(&mut self, ChoicePoint { state, decisions }: ChoicePoint) -> Option<u32> {
        let visits = if self.visits.is_empty() { VisitPhase::Off } else { VisitPhase::Allowed };
        self.state = State { visits, unread: Vec::new(), ..state.clone() };
        self.touched.flags.extend(state.flags.set());
        self.touched.counters.extend((0..).map(Counter).zip(state.counters.iter().copied()));
        self.touched.decisions = decisions.min(self.visits.len());
        self.budget.spend(1 + self.touched.size() + self.exploration.scenario.flags.len() / 16)?;
        let start = self.add_state(None)?;
        self.explore_new_states(&mut ())?;
        Some(start)
    }
}
