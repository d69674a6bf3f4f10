//! Counts of what happened. They are whole numbers, so any split of the runs adds up to the same
//! figures.

use std::iter::zip;
use std::ops::Range;

use rustc_hash::FxHashMap;

use super::SimulateOptions;
use super::player::{Manner, SimulatedPlayer};
use super::runner::Runner;
use crate::office::Edition;
use crate::play::luck::{MAX_SEED, mix};
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{Client, Link, NodeId, Scenario};

/// What happened in some runs of one simulation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub runs: u64,
    pub unfinished: u64,
    /// Sums over the finished runs.
    pub scores: [u64; 7],
    pub satisfaction: u64,
    nodes: Vec<u64>,
    links: FxHashMap<(NodeId, Link), u64>,
    tracks: FxHashMap<NodeId, Histogram>,
}

/// How many arrivals at one `tracks` came with each satisfaction. In a loop, one run may arrive
/// many times.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Histogram([u64; 101]);

/// Plays runs by their numbers, and tallies them.
pub struct Simulator<'a> {
    options: &'a SimulateOptions,
    runner: Runner<'a>,
    counter: Counter<'a>,
    /// The last run that took each link.
    last_taken: FxHashMap<(NodeId, Link), u64>,
}

struct Counter<'a> {
    client: &'a Client,
    tally: Tally,
}

/// Counts links as well.
struct LinkCounter<'a, 'b> {
    counter: &'b mut Counter<'a>,
    last_taken: &'b mut FxHashMap<(NodeId, Link), u64>,
}

impl Tally {
    /// In how many runs this node was reached.
    pub fn seen(&self, node: NodeId) -> u64 {
        self.nodes.get(node.index()).copied().unwrap_or(0)
    }

    /// In how many runs play left this node by this link, if the options asked for links.
    pub fn taken(&self, node: NodeId, link: Link) -> u64 {
        self.links.get(&(node, link)).copied().unwrap_or(0)
    }

    /// None unless this is a `tracks` that some run reached.
    pub fn histogram(&self, node: NodeId) -> Option<&Histogram> {
        self.tracks.get(&node)
    }

    pub fn merge(mut self, other: Self) -> Self {
        let add = |sums: &mut [u64], more: &[u64]| {
            for (sum, more) in zip(sums, more) {
                *sum += more;
            }
        };
        self.runs += other.runs;
        self.unfinished += other.unfinished;
        self.satisfaction += other.satisfaction;
        add(&mut self.scores, &other.scores);
        self.nodes.resize(self.nodes.len().max(other.nodes.len()), 0);
        add(&mut self.nodes, &other.nodes);
        for (link, runs) in other.links {
            *self.links.entry(link).or_default() += runs;
        }
        for (node, histogram) in other.tracks {
            add(&mut self.tracks.entry(node).or_default().0, &histogram.0);
        }
        self
    }
}

impl Default for Histogram {
    fn default() -> Self {
        Self([0; 101])
    }
}

impl Histogram {
    /// The arrivals with a satisfaction in this part of `0..101`.
    pub fn within(&self, satisfaction: Range<i16>) -> u64 {
        satisfaction.map(|value| self.0[value as usize]).sum()
    }

    /// Each satisfaction that some arrival had, lowest first.
    pub fn values(&self) -> impl Iterator<Item = i16> {
        (0..=100).filter(|&value| self.0[value as usize] > 0)
    }

    /// The `middle-from` and `high-from` that divide the arrivals most evenly. None with fewer than
    /// three different values.
    pub fn thirds(&self) -> Option<(i16, i16)> {
        let total = self.within(0..101);
        let pose_thresholds: Vec<_> =
            self.values().skip(1).map(|value| (value, self.within(0..value))).collect();
        let pairs = pose_thresholds
            .iter()
            .enumerate()
            .flat_map(|(at, low)| pose_thresholds[at + 1..].iter().map(move |high| (low, high)));
        let unevenness = |low: u64, high: u64| {
            [low, high - low, total - high].map(|part| u128::from(part).pow(2))
        };
        let (middle, high) =
            pairs.min_by_key(|(low, high)| unevenness(low.1, high.1).iter().sum::<u128>())?;
        Some((middle.0, high.0))
    }
}

impl<'a> Simulator<'a> {
    pub fn new(scenario: &'a Scenario, options: &'a SimulateOptions, edition: &Edition) -> Self {
        let edition = (options.office != Manner::Off).then_some(edition);
        let runner = Runner::new(scenario, State::start(scenario, edition.is_some()), edition);
        let counter = Counter { client: &scenario.client, tally: Tally::default() };
        Self { options, runner, counter, last_taken: FxHashMap::default() }
    }

    pub fn play(&mut self, runs: Range<u64>) {
        let Self { options, runner, counter, last_taken } = self;
        for run in runs {
            let seed = seed_of_run(options.seed, run);
            let mut player =
                SimulatedPlayer::new(options.player, options.office, options.reading, seed);
            counter.tally.runs += 1;
            let end = if options.links {
                runner.play(seed, &mut player, &mut LinkCounter { counter, last_taken })
            } else {
                runner.play(seed, &mut player, counter)
            };
            match end {
                Some(end) => {
                    for (sum, score) in zip(&mut counter.tally.scores, end.scores.0) {
                        *sum += score as u64;
                    }
                    counter.tally.satisfaction += counter.client.satisfaction(end.scores) as u64;
                }
                None => counter.tally.unfinished += 1,
            }
        }
    }

    pub fn finish(self) -> Tally {
        Tally { nodes: self.runner.games_seen().collect(), ..self.counter.tally }
    }
}

/// The seed of a `Game` with this run's luck.
#[inline]
pub fn seed_of_run(seed: u64, run: u64) -> u64 {
    mix(mix(!seed).wrapping_add(run)) & MAX_SEED
}

impl Sink for Counter<'_> {
    #[inline(always)]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if let StepEvent::Left(Link::Track(_)) = step_event {
            let satisfaction = self.client.satisfaction(state.scores);
            self.tally.tracks.entry(state.node).or_default().0[satisfaction as usize] += 1;
        }
    }
}

impl Sink for LinkCounter<'_, '_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        self.counter.note(step_event, state);
        let tally = &mut self.counter.tally;
        if let StepEvent::Left(link) = step_event
            && self.last_taken.insert((state.node, link), tally.runs) != Some(tally.runs)
        {
            *tally.links.entry((state.node, link)).or_default() += 1;
        }
    }
}
