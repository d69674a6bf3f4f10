//! Plays one game after another with the rules and luck of a `Game`, but with no journal and no allocation.

use super::player::Decider;
use crate::library;
use crate::office::Edition;
use crate::play::callers::Memory;
use crate::play::luck::{self, Dice, Stream};
use crate::play::step::{Happening, Input, Need, Sink, State, advance};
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
        let (scenario, edition, state) = (self.scenario, self.edition, &mut self.state);
        let mut log = Log { places: &mut self.places, game: self.game, trail: &mut self.trail, rolls: None, sink };
        let (mut memory, mut choices_left) = (Memory::default(), self.limit);
        // Each need has its own call of `advance`, which is then compiled for that one kind of input.
        let mut need = advance(scenario, state, Input::Enter, &mut log);
        loop {
            if need == Need::Visit {
                let dice = log.dice(seed, Stream::Visits, state.node);
                let effects = memory.who_comes(edition, dice).map_or_else(Effects::default, |call| {
                    let response = decider.respond();
                    memory.remember(call, response);
                    edition.amounts[call.errand as usize][response as usize]
                });
                need = advance(scenario, state, Input::Visit(effects), &mut log);
            }
            need = match (need, &scenario.node(state.node).kind) {
                (Need::Choice, Kind::Scene(scene)) => {
                    choices_left = choices_left.checked_sub(1)?;
                    let choice = decider.choose(&scenario.client, scene, state.scores);
                    advance(scenario, state, Input::Choice(choice), &mut log)
                }
                (Need::Roll { chance }, _) => {
                    let mut dice = log.rolls.unwrap_or_else(|| log.dice(seed, Stream::Rolls, state.node));
                    let hit = dice.hits(chance);
                    log.rolls = Some(dice);
                    advance(scenario, state, Input::Roll { hit }, &mut log)
                }
                _ => return Some(state),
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
    /// The dice of the present arrival, once it has rolled.
    rolls: Option<Dice>,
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
            self.rolls = None;
            let place = &mut self.places[state.node.index()];
            if place.game == self.game {
                place.earlier_arrivals += 1;
            } else {
                (place.game, place.earlier_arrivals) = (self.game, 0);
                place.games_seen += 1;
                if place.changes_flags {
                    self.trail.push(state.node);
                }
            }
        }
        self.sink.note(happening, state);
    }
}
