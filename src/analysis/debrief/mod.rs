//! The debrief of a finished game. All of it is computed, so every scenario gets one.
//! `docs/debrief.md` states the method.

mod causes;
mod consequences;
mod evidence;
mod exact_odds;
mod facts;
mod history;
mod limits;
mod luck;
mod outlook;
mod sampled_odds;
mod sampler;
#[cfg(test)]
mod tests;
mod turning_point;

pub use consequences::{Consequence, ConsequenceKind, find_consequences};
pub use evidence::{Access, Evidence, Fact};
pub use facts::{Source, SourceKind};
pub use history::{History, MoveKind, PlayerMove};
pub use limits::Limits;
pub use luck::Luck;
pub use outlook::Odds;

use crate::play::replay::{Fit, Replay};
use crate::play::{Entry, Game, GameOptions, effects};
use crate::scenario::{Effects, NodeId, Scenario, Scores};
use history::Step;
use outlook::Outlook;

pub struct Debrief {
    pub ending: NodeId,
    pub decisions: Vec<DecisionAnalysis>,
    /// An index into `decisions`. None if no decision is known to have changed the odds of this
    /// ending by much.
    pub turning_point: Option<usize>,
    /// From this decision on, every ending that a choice opens or closes is known.
    pub first_exact: usize,
    /// Whether other random visits might have given other odds and other open endings.
    pub depends_on_visits: bool,
    /// The ending that the same moves and luck give without random visits, if it is another one.
    pub ending_without_visits: Option<NodeId>,
    pub facts: Vec<Fact>,
    pub luck: Vec<Luck>,
    pub consequences: Vec<Consequence>,
}

pub struct DecisionAnalysis {
    pub scene: NodeId,
    /// An index into the scene's choices.
    pub choice: usize,
    /// None if the decision was not examined.
    pub odds: Option<Odds>,
    /// The other choices that could be taken: none, one or two.
    pub not_taken: Vec<ChoiceNotTaken>,
}

pub struct ChoiceNotTaken {
    /// An index into the scene's choices.
    pub choice: usize,
    /// Those whose `if` held, added up, before clamping.
    pub effects: Effects,
    /// The scores that it would have left.
    pub scores: Scores,
    /// Endings known to be possible after it, and impossible after the player's choice.
    pub opens: Vec<NodeId>,
    /// Endings known to be impossible after it, and possible after the player's choice.
    pub closes: Vec<NodeId>,
}

impl Debrief {
    /// None until the game is over.
    pub fn of(game: &Game, limits: &Limits) -> Option<Self> {
        let Some(Entry::Ending(last)) = game.entries().last() else { return None };
        let history = History::of(game);
        let weighing = turning_point::weigh_decisions(&history, last.node, limits);
        let mut decisions = Vec::new();
        for (step, outlook) in history.decisions().zip(weighing.outlooks) {
            decisions.push(DecisionAnalysis::of(history.scenario, step, outlook)?);
        }
        let had_visits = weighing.depends_on_visits && !history.visits.is_empty();
        let without_visits = if had_visits { ending_without_visits(game) } else { None };
        Some(Self {
            ending: last.node,
            decisions,
            turning_point: weighing.turning_point,
            first_exact: weighing.first_exact,
            depends_on_visits: weighing.depends_on_visits && game.office().is_some(),
            ending_without_visits: without_visits.filter(|&ending| ending != last.node),
            facts: evidence::find_facts(&history, &mut limits.budget(limits.evidence)),
            luck: luck::find_luck(&history),
            consequences: find_consequences(&history),
        })
    }
}

impl DecisionAnalysis {
    fn of(scenario: &Scenario, step: &Step, outlook: Outlook) -> Option<Self> {
        let scene = scenario.node(step.state.node).scene()?;
        let mut not_taken = Vec::new();
        for (place, choice) in step.other_choices(scenario).into_iter().enumerate() {
            let change = effects::resolve(scenario, &step.state, &scene.choices[choice].change);
            let scores = change.scores_after(&step.state);
            let (opens, closes) = match &outlook.endings[..] {
                [taken, others @ ..] => (others[place].beyond(taken), taken.beyond(&others[place])),
                [] => (Vec::new(), Vec::new()),
            };
            not_taken.push(ChoiceNotTaken {
                choice,
                effects: change.effects,
                scores,
                opens,
                closes,
            });
        }
        Some(Self { scene: step.state.node, choice: step.choice()?, odds: outlook.odds, not_taken })
    }
}

/// None if the player's moves don't lead to an ending with the office off.
fn ending_without_visits(game: &Game) -> Option<NodeId> {
    let options = GameOptions { office: None, ..game.options().clone() };
    let replay = Replay::run(game.scenario().clone(), options, &game.moves(), Fit::ChoicesOnly);
    match replay.game.entries().last()? {
        Entry::Ending(page) => Some(page.node),
        _ => None,
    }
}
