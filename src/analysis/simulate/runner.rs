//! Plays one game after another with the rules and luck of a `Game`, but with no journal and no
//! allocation.

use std::hint::cold_path;

use super::player::Decider;
use super::visit_table::{PackedMemory, VisitTable};
use crate::analysis::topology::Topology;
use crate::office::Edition;
use crate::play::effects::{self, ResolvedChange};
use crate::play::luck::{self, Dice, Stream};
use crate::play::step::{Input, Need, Sink, State, StepEvent, VisitPhase, advance};
use crate::scenario::{Client, Effects, Flag, NodeId, Scenario};

pub struct Runner<'a> {
    scenario: &'a Scenario,
    visit_table: Box<VisitTable>,
    /// How many choices a game may take.
    limit: usize,
    from: State,
    state: State,
    nodes: Vec<NodeData>,
    /// The number of the present game, from 1.
    game: u64,
    /// The nodes of the last game that can change a flag.
    flag_writers: Vec<NodeId>,
}

/// What the runner keeps for one node. Arrivals are stamped with the number of their game, so a new
/// game has nothing to clear.
struct NodeData {
    luck: u64,
    game: u64,
    earlier_arrivals: u32,
    changes_flags: bool,
    games_seen: u64,
    /// The effects of a scene's choices.
    effects: [Effects; 3],
    /// The node that each choice leads to, if it is a shortcut.
    shortcuts: [u32; 3],
}

/// An index beyond every node.
const NO_SHORTCUT: u32 = u32::MAX;

impl<'a> Runner<'a> {
    /// Every game starts by entering `from`. With the office on there, visits follow `edition`.
    pub fn new(scenario: &'a Scenario, from: State, edition: Option<&Edition>) -> Self {
        let nodes = scenario.nodes().map(|(id, node)| NodeData {
            luck: luck::place(&node.id),
            game: 0,
            earlier_arrivals: 0,
            changes_flags: flags_changed(scenario, id).next().is_some(),
            games_seen: 0,
            effects: node
                .scene()
                .map(|scene| {
                    scene.choices.each_ref().map(|choice| effects::fixed_effects(&choice.change))
                })
                .unwrap_or_default(),
            shortcuts: [NO_SHORTCUT; 3],
        });
        Self {
            scenario,
            visit_table: edition.map_or_else(VisitTable::empty, VisitTable::of),
            limit: (10 * scenario.scenes().count()).max(10_000),
            state: from.clone(),
            from,
            nodes: nodes.collect(),
            game: 0,
            flag_writers: Vec::with_capacity(scenario.graph.node_count()),
        }
    }

    /// Lets games skip the step function, and the sink, for choices that only add effects. Such a
    /// shortcut leads straight to a scene that is on no loop, and neither scene writes a flag.
    pub fn with_shortcuts(mut self) -> Self {
        let topology = Topology::of(self.scenario);
        for (id, scene) in self.scenario.scenes() {
            let is_scene_without_writes = |node: NodeId| {
                self.scenario.node(node).scene().is_some()
                    && !self.nodes[node.index()].changes_flags
            };
            let is_shortcut = |next| {
                is_scene_without_writes(id)
                    && is_scene_without_writes(next)
                    && !topology.on_loop(next)
            };
            let shortcuts = scene.choices.each_ref().map(|choice| choice.change.next);
            self.nodes[id.index()].shortcuts = shortcuts
                .map(|next| if is_shortcut(next) { next.index() as u32 } else { NO_SHORTCUT });
        }
        self
    }

    /// Plays a game with this seed, and gives the state at its ending unless it ran out of choices.
    #[inline]
    pub fn play(
        &mut self,
        seed: u64,
        decider: &mut impl Decider,
        sink: &mut impl Sink,
    ) -> Option<&State> {
        self.rewind();
        let (scenario, state) = (self.scenario, &mut self.state);
        let mut arrivals = ArrivalCounter {
            nodes: &mut self.nodes,
            game: self.game,
            flag_writers: &mut self.flag_writers,
            sink,
        };
        let mut game = Progress {
            seed,
            choices_left: self.limit,
            visit_table: &self.visit_table,
            memory: PackedMemory::default(),
        };
        let mut need = advance(scenario, state, Input::Enter, &mut arrivals);
        loop {
            need = match need {
                Need::Nothing => return Some(state),
                Need::Roll { chance } => roll(scenario, state, seed, chance, &mut arrivals),
                _ if state.visits == VisitPhase::Off => {
                    game.scenes::<false>(scenario, state, decider, &mut arrivals)?
                }
                _ => game.scenes::<true>(scenario, state, decider, &mut arrivals)?,
            };
        }
    }

    /// For each node, in how many games it was reached.
    pub fn games_seen(&self) -> impl Iterator<Item = u64> {
        self.nodes.iter().map(|data| data.games_seen)
    }

    /// Undoes the last game, in time proportional to that game and not to the story.
    fn rewind(&mut self) {
        for flag in self.flag_writers.drain(..).flat_map(|node| flags_changed(self.scenario, node))
        {
            self.state.flags.put(flag, self.from.flags.has(flag));
        }
        let State { node, scores, route, visits, flags: _ } = self.from;
        (self.state.node, self.state.scores, self.state.route, self.state.visits) =
            (node, scores, route, visits);
        self.game += 1;
    }
}

/// What a game keeps between rolls.
struct Progress<'a> {
    seed: u64,
    choices_left: usize,
    visit_table: &'a VisitTable,
    memory: PackedMemory,
}

impl Progress<'_> {
    /// Plays scenes up to a roll or an ending. None if the choices run out.
    #[inline(always)]
    fn scenes<const OFFICE: bool>(
        &mut self,
        scenario: &Scenario,
        state: &mut State,
        decider: &mut impl Decider,
        arrivals: &mut ArrivalCounter<impl Sink>,
    ) -> Option<Need> {
        loop {
            if OFFICE && state.visits == VisitPhase::Pending {
                let effects = self.visit_table.visit(
                    &mut self.memory,
                    arrivals.dice(self.seed, Stream::Visits, state.node),
                    decider.respond(),
                );
                advance(scenario, state, Input::Visit(effects), arrivals);
            }
            let choice =
                self.take_shortcuts::<OFFICE>(&scenario.client, state, decider, arrivals.nodes)?;
            match advance(scenario, state, Input::Choice(choice), arrivals) {
                Need::Choice | Need::Visit => {}
                need => return Some(need),
            }
        }
    }

    /// Takes shortcuts, and returns the first choice that isn't one. This is the hot loop, so it
    /// works on copies that can stay in registers.
    #[inline(never)]
    fn take_shortcuts<const OFFICE: bool>(
        &mut self,
        client: &Client,
        state: &mut State,
        decider: &mut impl Decider,
        nodes: &mut [NodeData],
    ) -> Option<usize> {
        let (mut node, mut scores, mut choices_left) =
            (state.node.index(), state.scores, self.choices_left);
        let (mut player, mut memory) = (*decider, self.memory);
        let mut data = &mut nodes[node];
        let choice = loop {
            choices_left = choices_left.checked_sub(1)?;
            let choice = player.choose(client, &data.effects, scores).min(2);
            let (next, effects) = (data.shortcuts[choice] as usize, data.effects[choice]);
            let Some(arrived) = nodes.get_mut(next) else { break choice };
            (data, node, scores) = (arrived, next, scores.after(effects));
            data.games_seen += 1;
            if OFFICE {
                let dice = Dice::new(self.seed, Stream::Visits, data.luck, 0);
                scores = scores.after(self.visit_table.visit(&mut memory, dice, player.respond()));
            }
        };
        (state.node, state.scores, self.choices_left) = (NodeId::new(node), scores, choices_left);
        (*decider, self.memory) = (player, memory);
        Some(choice)
    }
}

/// Makes the rolls of one fork, and plays on to the next need.
#[inline(never)]
fn roll(
    scenario: &Scenario,
    state: &mut State,
    seed: u64,
    chance: u8,
    arrivals: &mut ArrivalCounter<impl Sink>,
) -> Need {
    let mut dice = arrivals.dice(seed, Stream::Rolls, state.node);
    let (fork, mut need) = (state.node, Need::Roll { chance });
    // Every loop has a scene, so while play is at this fork it is on the same arrival.
    while let (Need::Roll { chance }, true) = (need, state.node == fork) {
        need = advance(scenario, state, Input::Roll { hit: dice.hits(chance) }, arrivals);
    }
    need
}

fn flags_changed(scenario: &Scenario, node: NodeId) -> impl Iterator<Item = Flag> {
    scenario.node(node).changes().flat_map(effects::flag_writes).map(|write| write.flag)
}

/// Counts arrivals for luck, and forwards every event to `sink`.
struct ArrivalCounter<'a, S> {
    nodes: &'a mut [NodeData],
    game: u64,
    flag_writers: &'a mut Vec<NodeId>,
    sink: &'a mut S,
}

impl<S> ArrivalCounter<'_, S> {
    #[inline(always)]
    fn dice(&self, seed: u64, stream: Stream, node: NodeId) -> Dice {
        let data = &self.nodes[node.index()];
        Dice::new(seed, stream, data.luck, data.earlier_arrivals)
    }
}

impl<S: Sink> Sink for ArrivalCounter<'_, S> {
    #[inline(always)]
    fn note(&mut self, step_event: StepEvent, state: &State) {
        if matches!(step_event, StepEvent::Arrived) {
            let data = &mut self.nodes[state.node.index()];
            if data.game == self.game {
                cold_path();
                data.earlier_arrivals += 1;
            } else {
                (data.game, data.earlier_arrivals) = (self.game, 0);
                data.games_seen += 1;
                if data.changes_flags {
                    cold_path();
                    self.flag_writers.push(state.node);
                }
            }
        }
        self.sink.note(step_event, state);
    }

    #[inline(always)]
    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        self.sink.before_change(change, state);
    }
}
