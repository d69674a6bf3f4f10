//! Plays one game after another with the rules and luck of a `Game`, but with no journal and no allocation.

use std::hint::{cold_path, select_unpredictable};

use super::player::Decider;
use crate::library;
use crate::office::Edition;
use crate::play::callers::Memory;
use crate::play::luck::{self, Dice, Stream};
use crate::play::step::{Door, Happening, Input, Need, Sink, State, advance};
use crate::scenario::{Effects, Flag, Kind, NodeId, Scenario};

pub struct Runner<'a> {
    scenario: &'a Scenario,
    edition: &'static Edition,
    /// How many choices a game may take.
    limit: usize,
    from: State,
    state: State,
    places: Vec<Place>,
    /// The number of the present game, from 1.
    game: u64,
    /// The nodes of the last game that can change a flag.
    trail: Vec<NodeId>,
}

/// A node's arrivals. They carry the number of their game, so a new game has nothing to clear.
struct Place {
    luck: u64,
    game: u64,
    earlier_arrivals: u32,
    changes_flags: bool,
    games_seen: u64,
}

impl<'a> Runner<'a> {
    /// Every game starts by entering `from`, whose door says whether the office is on.
    pub fn new(scenario: &'a Scenario, from: State) -> Self {
        let places = scenario.nodes().map(|(id, node)| Place {
            luck: luck::place(&node.id),
            game: 0,
            earlier_arrivals: 0,
            changes_flags: flags_changed(scenario, id).next().is_some(),
            games_seen: 0,
        });
        Self {
            scenario,
            edition: library::office().latest(),
            limit: (10 * scenario.scenes().count()).max(10_000),
            state: from.clone(),
            from,
            places: places.collect(),
            game: 0,
            trail: Vec::with_capacity(scenario.graph.node_count()),
        }
    }

    /// Plays a game with this seed, and gives the state at its ending unless it ran out of choices.
    #[inline]
    pub fn play(&mut self, seed: u64, decider: &mut impl Decider, sink: &mut impl Sink) -> Option<&State> {
        self.rewind();
        let (scenario, state) = (self.scenario, &mut self.state);
        let mut log = Log { places: &mut self.places, game: self.game, trail: &mut self.trail, sink };
        let mut game = Progress { seed, choices_left: self.limit, memory: Memory::default() };
        let mut need = advance(scenario, state, Input::Enter, &mut log);
        loop {
            need = match need {
                Need::Nothing => return Some(state),
                Need::Roll { chance } => roll(scenario, state, seed, chance, &mut log),
                _ if state.door == Door::Locked => {
                    game.scenes::<false>(scenario, self.edition, state, decider, &mut log)?
                }
                _ => game.scenes::<true>(scenario, self.edition, state, decider, &mut log)?,
            };
        }
    }

    /// For each node, in how many games it was reached.
    pub fn games_seen(&self) -> impl Iterator<Item = u64> {
        self.places.iter().map(|place| place.games_seen)
    }

    /// Undoes the last game, at a cost in line with that game rather than with the story.
    fn rewind(&mut self) {
        for flag in self.trail.drain(..).flat_map(|node| flags_changed(self.scenario, node)) {
            self.state.flags.put(flag, self.from.flags.has(flag));
        }
        let State { node, scores, route, door, flags: _ } = self.from;
        (self.state.node, self.state.scores, self.state.route, self.state.door) = (node, scores, route, door);
        self.game += 1;
    }
}

/// What a game carries from one stretch of scenes to the next.
struct Progress {
    seed: u64,
    choices_left: usize,
    memory: Memory,
}

impl Progress {
    /// Plays scenes up to a roll or an ending. None if the choices run out.
    ///
    /// Nearly all the time is spent here, so it is compiled by itself, with and without the office.
    #[inline(never)]
    fn scenes<const OFFICE: bool>(
        &mut self,
        scenario: &Scenario,
        edition: &Edition,
        state: &mut State,
        decider: &mut impl Decider,
        log: &mut Log<impl Sink>,
    ) -> Option<Need> {
        let mut log = Log { places: &mut *log.places, game: log.game, trail: &mut *log.trail, sink: &mut *log.sink };
        loop {
            if OFFICE && state.door == Door::Knocking {
                let (comes, call) =
                    self.memory.who_might_come(edition, log.dice(self.seed, Stream::Visits, state.node));
                let response = decider.respond();
                self.memory.remember_if(comes, call, response);
                let effects = &edition.amounts[call.errand as usize][response as usize];
                advance(
                    scenario,
                    state,
                    Input::Visit(*select_unpredictable(comes, effects, &Effects([0; 8]))),
                    &mut log,
                );
            }
            let scene = scenario.node(state.node).scene()?;
            self.choices_left = self.choices_left.checked_sub(1)?;
            let choice = decider.choose(&scenario.client, scene, &state.scores);
            match advance(scenario, state, Input::Choice(choice), &mut log) {
                Need::Choice | Need::Visit => {}
                need => return Some(need),
            }
        }
    }
}

/// Makes the rolls of one fork, and plays on to the next need.
#[inline(never)]
fn roll(scenario: &Scenario, state: &mut State, seed: u64, chance: u8, log: &mut Log<impl Sink>) -> Need {
    let mut dice = log.dice(seed, Stream::Rolls, state.node);
    let (fork, mut need) = (state.node, Need::Roll { chance });
    // No loop lacks a scene, so while play is at this fork it is on the same arrival.
    while let (Need::Roll { chance }, true) = (need, state.node == fork) {
        need = advance(scenario, state, Input::Roll { hit: dice.hits(chance) }, log);
    }
    need
}

fn flags_changed(scenario: &Scenario, node: NodeId) -> impl Iterator<Item = Flag> {
    let (choices, event) = match &scenario.node(node).kind {
        Kind::Scene(scene) => (&scene.choices[..], None),
        Kind::Event(event) => (&[][..], Some(&event.change)),
        _ => (&[][..], None),
    };
    let changes = choices.iter().map(|choice| &choice.change).chain(event);
    changes.flat_map(|change| change.sets.iter().chain(&change.clears)).map(|named| named.flag)
}

/// Counts arrivals for luck, and passes everything on.
struct Log<'a, S> {
    places: &'a mut [Place],
    game: u64,
    trail: &'a mut Vec<NodeId>,
    sink: &'a mut S,
}

impl<S> Log<'_, S> {
    #[inline(always)]
    fn dice(&self, seed: u64, stream: Stream, node: NodeId) -> Dice {
        let place = &self.places[node.index()];
        Dice::new(seed, stream, place.luck, place.earlier_arrivals)
    }
}

impl<S: Sink> Sink for Log<'_, S> {
    #[inline(always)]
    fn note(&mut self, happening: Happening, state: &State) {
        if matches!(happening, Happening::Arrived) {
            let place = &mut self.places[state.node.index()];
            if place.game == self.game {
                cold_path();
                place.earlier_arrivals += 1;
            } else {
                (place.game, place.earlier_arrivals) = (self.game, 0);
                place.games_seen += 1;
                if place.changes_flags {
                    cold_path();
                    self.trail.push(state.node);
                }
            }
        }
        self.sink.note(happening, state);
    }
}
