//! A writer's trial game, which survives edits to the story. Nothing in it is sealed, and it also
//! shows rolls, facts, flags, counters and lessons.

use std::sync::Arc;

use super::page::Passage;
use super::scores::ScoresView;
use super::sealing::Sealing;
use crate::diagnostic::Witness;
use crate::play::replay::{Move, carry_over, follow_witness, replay};
use crate::play::script::ScriptMove;
use crate::play::{Entry, Game, GameOptions};
use crate::scenario::{NodeId, Scenario};

/// A chain of events can be any length, and a frame can't.
const MOST_STEPS: usize = 40;

pub struct PreviewGame {
    game: Game,
    /// The writer's moves. Those that an edit has cut off are kept, as the next edit may mend it.
    moves: Vec<Move>,
    view: PreviewView,
}

pub struct PreviewView {
    /// Such as "Decision 2".
    pub place: String,
    /// The last decision, and all that has followed from it.
    pub steps: Vec<PreviewStep>,
    /// With the change from the last step.
    pub scores: ScoresView,
    /// The flags that are set, in a sentence.
    pub flags: String,
    /// Each counter's value, in a sentence, if the story has any.
    pub counters: Option<String>,
    /// Whether some of the writer's moves no longer fit the story.
    pub is_cut_short: bool,
}

pub enum PreviewStep {
    Passage(Passage),
    /// What a player is not shown, such as a roll.
    Note(String),
}

impl PreviewGame {
    pub fn new(scenario: Arc<Scenario>) -> Self {
        Self::of(Game::new(scenario, GameOptions::default()))
    }

    fn of(game: Game) -> Self {
        Self::with_moves(game.moves(), game)
    }

    fn with_moves(moves: Vec<Move>, game: Game) -> Self {
        Self { view: PreviewView::of(&game, game.moves().len() < moves.len()), game, moves }
    }

    pub fn view(&self) -> &PreviewView {
        &self.view
    }

    /// The story that is being played, to hand to a search.
    pub fn story(&self) -> &Arc<Scenario> {
        self.game.scenario()
    }

    pub fn find_node(&self, id: &str) -> Option<NodeId> {
        self.story().nodes().find(|(_, node)| *node.id == *id).map(|(found, _)| found)
    }

    /// The index and the id of the node where the game waits.
    pub fn position(&self) -> Option<(usize, &str)> {
        let node = match self.game.entries().last()? {
            Entry::Scene(page) | Entry::Ending(page) => page.node,
            Entry::Visit(visit) => visit.scene,
            _ => return None,
        };
        Some((node.index(), &self.story().node(node).id))
    }

    /// The same moves in an edited story, as far as they fit.
    pub fn edited(&self, scenario: Arc<Scenario>) -> Self {
        let game = replay(scenario, self.game.options().clone(), &self.moves);
        Self::with_moves(self.moves.clone(), game)
    }

    pub fn rename_scene(&mut self, old: &str, new: &str) {
        for step in &mut self.moves {
            if let Move::Choice { scene, .. } | Move::Read { scene, .. } = step
                && **scene == *old
            {
                *scene = new.into();
            }
        }
    }

    /// The game of a witness from `story`, which may have been edited since.
    pub fn following(&self, story: Arc<Scenario>, witness: &Witness) -> Self {
        let is_latest = Arc::ptr_eq(&story, self.story());
        let game = follow_witness(story, witness);
        Self::of(if is_latest { game } else { carry_over(&game, self.story().clone()) })
    }

    pub fn after(&self, step: ScriptMove) -> Option<Self> {
        let mut game = self.game.clone();
        game.make(step).ok()?;
        Some(Self::of(game))
    }

    pub fn stepped_back(&self) -> Self {
        Self::of(self.game.stepped_back().unwrap_or_else(|| self.game.rewound(0)))
    }

    /// From the start, with other luck.
    pub fn restarted(&self) -> Self {
        Self::of(Game::new(self.story().clone(), GameOptions::seeded(self.game.seed() + 1)))
    }
}

impl PreviewView {
    fn of(game: &Game, is_cut_short: bool) -> Self {
        let (scenario, entries) = (game.scenario(), game.entries());
        let is_choice = |entry: &Entry| matches!(entry, Entry::Choice(_));
        let decisions = entries.iter().filter(|entry| is_choice(entry)).count();
        let last_choice = entries.iter().rposition(is_choice);
        let since = last_choice.unwrap_or(0);
        let first = since.max(entries.len().saturating_sub(MOST_STEPS));
        let mut steps = Vec::new();
        if first > since {
            steps
                .push(PreviewStep::Note(format!("{} earlier steps are not shown.", first - since)));
        }
        for entry in &entries[first..] {
            push_steps(&mut steps, scenario, entry, decisions);
        }

        let now = game.standing();
        let change = entries.iter().rev().find_map(|entry| match entry {
            Entry::Visit(visit) if visit.answer.is_none() => None,
            _ => entry.change(),
        });
        let before = change.map_or(now, |change| change.before);
        let flags = game.flags().join(", ");
        let counters: Vec<_> = game.counters().map(|(id, value)| format!("{id} {value}")).collect();
        Self {
            place: match game.ending() {
                Some(_) => "The ending".into(),
                None => format!("Decision {}", decisions + 1),
            },
            steps,
            scores: Sealing::Open.scores(scenario, before, now, &[]),
            flags: if flags.is_empty() {
                "No flag is set.".into()
            } else {
                format!("Flags: {flags}")
            },
            counters: (!counters.is_empty()).then(|| format!("Counters: {}", counters.join(", "))),
            is_cut_short,
        }
    }
}

fn push_steps(steps: &mut Vec<PreviewStep>, scenario: &Scenario, entry: &Entry, decisions: usize) {
    if let Some(mut passage) = Passage::of(scenario, entry, decisions, Sealing::Open) {
        // A writer knows an untitled node by its id.
        if let Entry::Scene(page) | Entry::Event(page) | Entry::Ending(page) = entry {
            passage.title.get_or_insert_with(|| scenario.node(page.node).id.clone());
        }
        steps.push(PreviewStep::Passage(passage));
    }
    match entry {
        Entry::Roll { fork, chance, hit } => {
            let (id, result) = (&scenario.node(*fork).id, if *hit { "hit" } else { "missed" });
            steps.push(PreviewStep::Note(format!("At “{id}”, a {chance}% chance {result}.")));
        }
        Entry::Fact { text: Some(fact), .. } => {
            steps.push(PreviewStep::Note(format!("Fact: {fact}")))
        }
        Entry::Ending(page) => {
            for lesson in &page.lessons {
                steps.push(PreviewStep::Note(format!("Lesson: {}", lesson.text)));
            }
        }
        _ => {}
    }
}
