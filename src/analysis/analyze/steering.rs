//! Widens `seen` by hill climbing. For each end of each range it keeps the best game so far, and
//! plays that again with a few moves changed. Every game counts for whichever ending it reaches.

use std::ops::Range;
use std::rc::Rc;

use super::figures::{Analysis, EndingAnalysis};
use super::work::{Meter, Work};
use crate::analysis::budget::Budget;
use crate::diagnostic::Witness;
use crate::play::branch::{Branch, witness};
use crate::play::effects;
use crate::play::luck::{Dice, Stream};
use crate::play::script::ScriptMove;
use crate::play::step::{Input, State, advance};
use crate::scenario::{Measure, NodeId, Scenario, Scores};

const STEPS: usize = 6_000_000;
/// The most tries at each end of each range.
const ROUNDS: usize = 3000;
/// How many moves of the old game to look through, for the place where the new one rejoins it.
const LOOK_AHEAD: usize = 24;

/// A game, as the branch that it takes at each node where it waits.
type Path = Rc<[(NodeId, Branch)]>;

/// One end of a range.
#[derive(Clone, Copy)]
struct Goal {
    measure: Measure,
    /// 1 for the highest value, and -1 for the lowest.
    sign: i16,
}

/// The game that is nearest to a goal, of those that reach one ending.
struct Best {
    goal: Goal,
    value: i16,
    path: Path,
}

/// Which moves of a game to make anew, by number.
struct Changes {
    at_random: [usize; 3],
    /// These take the choice that does most for the goal.
    greedy: Range<usize>,
}

impl Changes {
    const ALL_GREEDY: Self = Self { at_random: [usize::MAX; 3], greedy: 0..usize::MAX };
}

struct Search<'a> {
    scenario: &'a Scenario,
    meter: Meter,
    dice: Dice,
    budget: Budget,
    /// For each ending. Empty until a game reaches it.
    best: Vec<Vec<Best>>,
}

pub fn widen_seen(analysis: &mut Analysis, scenario: &Scenario, work: &mut Work) {
    let mut search = Search {
        scenario,
        meter: Meter::new(scenario),
        dice: Dice::new(0, Stream::Rolls, 0, 0),
        budget: work.budget(STEPS),
        best: analysis.endings.iter().map(|_| Vec::new()).collect(),
    };
    // These need no budget, since the length of witnesses has its own limit.
    for place in 0..analysis.endings.len() {
        if let Some(witness) = &analysis.endings[place].witness {
            let game = search.replay(witness);
            search.record(game, analysis, work);
        }
    }
    search.budget = work.budget(STEPS);
    for round in 0..work.scaled(ROUNDS) {
        for place in 0..search.best.len() {
            for index in 0..search.best[place].len() {
                if search.budget.spend(1).is_none() {
                    return;
                }
                let Best { goal, ref path, .. } = search.best[place][index];
                if !goal.is_met(&analysis.endings[place]) {
                    let path = path.clone();
                    let changes =
                        if round == 0 { Changes::ALL_GREEDY } else { search.changes(path.len()) };
                    let game = search.vary(&path, goal, changes);
                    search.record(game, analysis, work);
                }
            }
        }
    }
}

/// A game as far as it was played.
struct Played {
    path: Vec<(NodeId, Branch)>,
    node: NodeId,
    scores: Scores,
}

impl Goal {
    fn value(self, scenario: &Scenario, scores: Scores) -> i16 {
        self.sign * scenario.client.read(self.measure, scores)
    }

    /// Whether a game has reached the proven bound.
    fn is_met(self, ending: &EndingAnalysis) -> bool {
        let end = |(low, high)| if self.sign > 0 { high } else { low };
        ending.seen.of(self.measure).map(end) == ending.within.of(self.measure).map(end)
    }
}

impl Search<'_> {
    fn record(&mut self, game: Played, analysis: &mut Analysis, work: &mut Work) {
        let (scenario, scores) = (self.scenario, game.scores);
        let Some(place) = analysis.place_of(game.node) else { return };
        let (ending, path) = (&mut analysis.endings[place], Path::from(game.path));
        ending.seen.include_game(&scenario.client, scores);
        work.witness(ending, || witness(scenario, path.iter().copied()));
        if self.best[place].is_empty() {
            for measure in Measure::all() {
                for goal in [-1, 1].map(|sign| Goal { measure, sign }) {
                    self.best[place].push(Best { goal, value: i16::MIN, path: path.clone() });
                }
            }
        }
        for best in &mut self.best[place] {
            // An equal game is taken too, or the search would stall where no one change gains.
            let value = best.goal.value(scenario, scores);
            if value >= best.value {
                (best.value, best.path) = (value, path.clone());
            }
        }
    }

    /// Plays until an ending, or until `pick` gives no branch. It is given the number of the move.
    fn play(
        &mut self,
        mut pick: impl FnMut(usize, &State, &[Branch], &mut Dice) -> Option<Branch>,
    ) -> Played {
        let scenario = self.scenario;
        let mut state = State::start(scenario, false);
        let (mut path, mut branches) = (Vec::new(), Vec::new());
        advance(scenario, &mut state, Input::Enter, &mut self.meter);
        loop {
            branches.clear();
            branches.extend(Branch::all(scenario, &state));
            if branches.is_empty() {
                break;
            }
            let Some(branch) = pick(path.len(), &state, &branches, &mut self.dice) else { break };
            path.push((state.node, branch));
            advance(scenario, &mut state, branch.input(), &mut self.meter);
        }
        let setting_up = scenario.flags.len() / 256 + scenario.counters.len() / 32;
        self.budget.spend(setting_up + self.meter.take_steps());
        Played { path, node: state.node, scores: state.scores }
    }

    fn replay(&mut self, witness: &Witness) -> Played {
        let scenario = self.scenario;
        let moves: Vec<_> =
            witness.choices.iter().filter_map(|word| ScriptMove::parse(word)).collect();
        // What is done on each arrival at a scene ends with its choice.
        let mut arrivals = moves.split_inclusive(|one| matches!(one, ScriptMove::Choose(_)));
        let (mut here, mut rolls) = (arrivals.next(), witness.rolls.iter());
        self.play(|_, state, branches, _| {
            let Some(scene) = scenario.node(state.node).scene() else {
                return Some(Branch::Roll { hit: *rolls.next()? });
            };
            let made = here?;
            let is_spelled = |branch: &&Branch| match **branch {
                Branch::Respond(response) => made.contains(&ScriptMove::Respond(response)),
                Branch::Read(at) => {
                    made.contains(&ScriptMove::Read(&scene.exhibits[at as usize].id))
                }
                Branch::Choice(at) => {
                    made.contains(&ScriptMove::Choose(&scene.choices[at as usize].id))
                }
                Branch::LeaveUnread(_) | Branch::Roll { .. } => false,
            };
            let unread = branches.iter().find(|branch| matches!(branch, Branch::LeaveUnread(_)));
            let branch = *branches.iter().find(is_spelled).or(unread)?;
            if let Branch::Choice(_) = branch {
                here = arrivals.next();
            }
            Some(branch)
        })
    }

    /// Any of them may fall past the end of the game, and so be left out.
    fn changes(&mut self, moves: usize) -> Changes {
        let mut place = || self.dice.below(3 * moves as u32 / 2 + 1) as usize;
        let (at_random, first) = ([place(), place(), place()], place());
        Changes { at_random, greedy: first..first + (1 << self.dice.below(7)) }
    }

    /// Plays `old` again, with `changes`.
    fn vary(&mut self, old: &[(NodeId, Branch)], goal: Goal, changes: Changes) -> Played {
        let (scenario, Changes { at_random, greedy }) = (self.scenario, changes);
        // A loop may have no way out.
        let most_moves = 2 * old.len() + scenario.graph.node_count() + 100;
        let mut rest = old;
        self.play(|number, state, branches, dice| {
            let fits = |(node, branch): &(_, _)| *node == state.node && branches.contains(branch);
            let found = rest.iter().take(LOOK_AHEAD).position(fits);
            let kept = found.map(|place| rest[place].1).filter(|_| !at_random.contains(&number));
            rest = &rest[found.map_or(0, |place| place + 1)..];
            let usual =
                kept.unwrap_or_else(|| branches[dice.below(branches.len() as u32) as usize]);
            let is_greedy = greedy.contains(&number) && !at_random.contains(&number);
            let branch =
                if is_greedy { best_choice(scenario, state, branches, usual, goal) } else { usual };
            (number < most_moves).then_some(branch)
        })
    }
}

/// The choice whose own effects come nearest to `goal`. It is `usual` unless another is better.
fn best_choice(
    scenario: &Scenario,
    state: &State,
    branches: &[Branch],
    usual: Branch,
    goal: Goal,
) -> Branch {
    let value = |branch: &Branch| {
        let (Branch::Choice(index), Some(scene)) = (*branch, scenario.node(state.node).scene())
        else {
            return 0;
        };
        let change = effects::resolve(scenario, state, &scene.choices[index as usize].change);
        goal.value(scenario, change.scores_after(state))
    };
    // Of equals, this takes the last.
    branches.iter().copied().chain([usual]).max_by_key(value).unwrap_or(usual)
}
