//! One playthrough: the rules, with luck and a journal.

use std::fmt;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use super::journal::{Entry, Scribe, Standing};
use super::luck::{self, Dice, MAX_SEED, Stream};
use super::step::{Happening, Input, Need, Sink, State, advance};
use crate::diagnostic::{closest, list, quoted};
use crate::scenario::{Category, Flag, NodeId, Scenario, Scene};

/// A game in progress, or at its ending.
#[derive(Clone, Debug)]
pub struct Game {
    scenario: Arc<Scenario>,
    options: GameOptions,
    state: State,
    entries: Vec<Entry>,
    arrivals: FxHashMap<NodeId, u32>,
    rolls_made: usize,
}

/// What decides a game besides its scenario and the player.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct GameOptions {
    /// Decides all luck. Only its low 53 bits count.
    pub seed: u64,
    /// Results for the first rolls, `true` for a hit. The seed decides the rest.
    pub rolls: Vec<bool>,
}

impl GameOptions {
    /// The default options, with this seed.
    pub fn seeded(seed: u64) -> Self {
        Self { seed, ..Self::default() }
    }
}

/// A decision that the game has no place for. The game is as it was.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayError(String);

impl fmt::Display for PlayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for PlayError {}

impl Game {
    /// Starts a game, and plays up to its first decision.
    pub fn new(scenario: impl Into<Arc<Scenario>>, mut options: GameOptions) -> Self {
        let scenario = scenario.into();
        options.seed &= MAX_SEED;
        let state = State::start(&scenario);
        let mut game =
            Self { scenario, options, state, entries: Vec::new(), arrivals: FxHashMap::default(), rolls_made: 0 };
        game.play(Input::Enter);
        game
    }

    /// Takes the choice with this id, and plays up to the next decision.
    pub fn choose(&mut self, id: &str) -> Result<(), PlayError> {
        let here = quoted(&self.scenario.node(self.state.node).id);
        let Some(scene) = self.scene() else {
            return Err(PlayError(format!("the game ended at {here}, so the choice {} is left over", quoted(id))));
        };
        let id: String = id.nfc().collect();
        let ids = scene.choices.each_ref().map(|choice| &*choice.id);
        let Some(index) = ids.iter().position(|&known| known == id) else {
            let cure = match closest(&id, ids) {
                Some(near) => format!("did you mean {}?", quoted(near)),
                None => format!("its choices are {}", list(ids.map(quoted), "and")),
            };
            return Err(PlayError(format!("scene {here} has no choice {}; {cure}", quoted(&id))));
        };
        self.pick(index);
        Ok(())
    }

    /// The id and the label of each choice on offer: three at a scene, and otherwise none.
    pub fn choices(&self) -> impl Iterator<Item = (&str, &str)> {
        self.scene().into_iter().flat_map(|scene| &scene.choices).map(|choice| (&*choice.id, &*choice.label))
    }

    /// The id of the scene where play stands, until the game is over.
    pub fn at(&self) -> Option<&str> {
        let node = self.scenario.node(self.state.node);
        node.scene().map(|_| &*node.id)
    }

    /// The id of the ending, once the game is over.
    pub fn ending(&self) -> Option<&str> {
        let node = self.scenario.node(self.state.node);
        node.ending().map(|_| &*node.id)
    }

    /// From 0 to 100.
    pub fn score(&self, category: Category) -> u8 {
        self.state.scores[category] as u8
    }

    /// The client's satisfaction, from 0 to 100.
    pub fn satisfaction(&self) -> u8 {
        self.standing().satisfaction as u8
    }

    /// The flags that are set, sorted.
    pub fn flags(&self) -> Vec<&str> {
        let all = (0..self.scenario.flags.len() as u32).map(Flag);
        let mut set: Vec<_> =
            all.filter(|&flag| self.state.flags.has(flag)).map(|flag| self.scenario.flag_name(flag)).collect();
        set.sort_unstable();
        set
    }

    /// Each text and outcome that the player has seen, in order.
    pub fn shown(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().flat_map(Entry::lines).map(|line| &*line.text)
    }

    /// The seed that decides this game's luck.
    pub fn seed(&self) -> u64 {
        self.options.seed
    }

    /// The scenario being played.
    pub fn scenario(&self) -> &Arc<Scenario> {
        &self.scenario
    }

    /// Takes choice 0, 1 or 2, if a scene is waiting for one.
    pub(crate) fn pick(&mut self, index: usize) {
        self.play(Input::Choice(index));
    }

    /// The scene that is waiting for a choice.
    pub(crate) fn scene(&self) -> Option<&Scene> {
        self.scenario.node(self.state.node).scene()
    }

    pub(crate) fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing::of(&self.scenario, self.state.scores)
    }

    /// How many of the fixed rolls no fork has asked for.
    pub(crate) fn rolls_left(&self) -> usize {
        self.options.rolls.len().saturating_sub(self.rolls_made)
    }

    fn play(&mut self, mut input: Input) {
        let mut dice = None;
        loop {
            let scribe = Scribe { scenario: &self.scenario, entries: &mut self.entries };
            let mut sink = Bookkeeper { scribe, arrivals: &mut self.arrivals, dice: &mut dice };
            let Need::Roll { chance } = advance(&self.scenario, &mut self.state, input, &mut sink) else {
                return;
            };
            // A fixed roll still uses up its draw, so that it leaves the next one as it was.
            let drawn = dice.get_or_insert_with(|| self.dice(Stream::Rolls)).hits(chance);
            input = Input::Roll { hit: self.options.rolls.get(self.rolls_made).copied().unwrap_or(drawn) };
            self.rolls_made += 1;
        }
    }

    /// The dice of the present arrival.
    fn dice(&self, stream: Stream) -> Dice {
        let earlier = self.arrivals.get(&self.state.node).map_or(0, |count| count - 1);
        Dice::new(self.options.seed, stream, luck::place(&self.scenario.node(self.state.node).id), earlier)
    }
}

/// Writes the journal, and counts arrivals for luck.
struct Bookkeeper<'a> {
    scribe: Scribe<'a>,
    arrivals: &'a mut FxHashMap<NodeId, u32>,
    dice: &'a mut Option<Dice>,
}

impl Sink for Bookkeeper<'_> {
    fn note(&mut self, happening: Happening, state: &State) {
        if happening == Happening::Arrived {
            *self.arrivals.entry(state.node).or_default() += 1;
            *self.dice = None;
        }
        self.scribe.note(happening, state);
    }
}
