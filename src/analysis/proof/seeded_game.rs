//! Plays one game with the luck of `Game`, but with no journal, for a search that plays many.

use rustc_hash::FxHashMap;

use super::directed_search::Path;
use crate::office::Edition;
use crate::play::branch::Branch;
use crate::play::luck::{self, Dice, Stream};
use crate::play::step::{Input, Need, State};
use crate::play::visitors::Memory;
use crate::scenario::{Effects, NodeId, Response, Scenario};

/// A seed, and all that the player does.
#[derive(Default)]
pub struct Plan {
    pub seed: u64,
    /// How to answer a random visit, by its errand: true to talk.
    pub talks: [bool; 4],
    /// Decides every move that is not in `picks`.
    pub habit: u64,
    /// By [`SeededGame::places`], the index of the branch to take, modulo their number.
    pub picks: FxHashMap<u64, u8>,
}

pub struct SeededGame<'a> {
    scenario: &'a Scenario,
    /// None with the office off.
    edition: Option<&'a Edition>,
    memory: Memory,
    arrivals: FxHashMap<NodeId, u32>,
    /// Those of the present arrival.
    rolls: Option<Dice>,
    /// The answer to a random visit is here too, as if it were a written one.
    pub path: Path,
    /// A number for each point at which the story let the player do otherwise.
    pub places: Vec<u64>,
    pub had_random_visit: bool,
}

impl<'a> SeededGame<'a> {
    pub fn new(scenario: &'a Scenario, edition: Option<&'a Edition>) -> Self {
        Self {
            scenario,
            edition,
            memory: Memory::default(),
            arrivals: FxHashMap::default(),
            rolls: None,
            path: Vec::new(),
            places: Vec::new(),
            had_random_visit: false,
        }
    }

    pub fn restart(&mut self) -> State {
        self.memory = Memory::default();
        self.arrivals.clear();
        self.path.clear();
        self.places.clear();
        self.had_random_visit = false;
        State::start(self.scenario, self.edition.is_some())
    }

    /// Counts an arrival, and returns how many there have been at `node`.
    pub fn arrive(&mut self, node: NodeId) -> u32 {
        self.rolls = None;
        let count = self.arrivals.entry(node).or_default();
        *count += 1;
        *count
    }

    /// None at an ending.
    pub fn answer(&mut self, need: Need, state: &State, plan: &Plan) -> Option<Input> {
        let earlier = self.arrivals[&state.node] - 1;
        let name = &self.scenario.node(state.node).id;
        let dice = |stream| Dice::new(plan.seed, stream, luck::place(name), earlier);
        let branch = match need {
            Need::Nothing => return None,
            Need::Roll { chance } => {
                let rolls = self.rolls.get_or_insert_with(|| dice(Stream::Rolls));
                Branch::Roll { hit: rolls.hits(chance) }
            }
            Need::Visit => {
                let effects = self.visit(state.node, dice(Stream::Visits), plan);
                return Some(Input::Visit(effects.unwrap_or_default()));
            }
            Need::Response | Need::Choice => {
                let step = match (need, state.unread.first()) {
                    (Need::Response, _) => 1,
                    (_, None) => 2,
                    (_, Some(&exhibit)) => 3 + u64::from(exhibit),
                };
                let arrival = (state.node.index() as u64) << 32 | u64::from(earlier);
                let place = luck::mix(arrival).wrapping_add(step);
                self.places.push(place);
                let habit = (luck::mix(place ^ plan.habit) % 6) as u8;
                let pick = usize::from(plan.picks.get(&place).copied().unwrap_or(habit));
                let branches: Vec<_> = Branch::all(self.scenario, state).collect();
                branches[pick % branches.len()]
            }
        };
        self.path.push((state.node, branch));
        Some(branch.input())
    }

    /// What the random visit does, if anyone comes.
    fn visit(&mut self, scene: NodeId, dice: Dice, plan: &Plan) -> Option<Effects> {
        let edition = self.edition?;
        let call = self.memory.who_comes(edition, dice)?;
        let talks = plan.talks[call.errand as usize];
        let response = if talks { Response::Talk } else { Response::Ignore };
        self.memory.remember(edition, call, response);
        self.path.push((scene, Branch::Respond(response)));
        self.had_random_visit = true;
        Some(edition.amounts[call.errand as usize][response as usize])
    }
}
