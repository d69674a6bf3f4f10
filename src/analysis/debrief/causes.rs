//! Replays a game to find what was luck, and what an earlier choice caused.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::play::effects::{self, ResolvedChange};
use crate::play::step::{Input, Sink, State, StepEvent, advance, route_odds};
use crate::play::{Entry, Game};
use crate::scenario::{
    Condition, Effects, Flag, Kind, NodeId, Route, Scenario, Scores, Term, Test, Text,
};

/// Only this many decisions, counted from the end, get odds.
const MAX_DECISIONS_WITH_ODDS: usize = 200;

/// A fork that chance decided.
#[derive(Debug, PartialEq)]
pub struct Luck {
    /// How many decisions had been made.
    pub after: usize,
    /// The next page that the player saw.
    pub led_to: NodeId,
    /// The chance that play went this way, from 0 to 1.
    pub share: f64,
    /// Where else it might have gone, with the chance of each.
    pub otherwise: Vec<(NodeId, f64)>,
}

/// A result of a decision that appeared only after later decisions.
#[derive(Debug, PartialEq)]
pub struct Consequence {
    /// The index of the decision that set it up.
    pub cause: usize,
    /// How many decisions had been made when it came.
    pub after: usize,
    /// The page on which it came.
    pub node: NodeId,
    /// The text that was shown because of it. None if it decided a fork's route.
    pub text: Option<Text>,
}

/// What one choice would have done at a decision.
#[derive(Clone, Copy)]
pub struct ChoiceResult {
    pub effects: Effects,
    pub scores: Scores,
}

pub struct Causes {
    /// For every decision, the results of its three choices.
    pub choice_results: Vec<Vec<ChoiceResult>>,
    /// The state at each of the last decisions.
    pub decision_states: Vec<State>,
    pub luck: Vec<Luck>,
    pub consequences: Vec<Consequence>,
}

pub fn find_causes(game: &Game) -> Causes {
    let scenario = game.scenario();
    let mut finder = CauseFinder {
        scenario,
        decisions: 0,
        choice_results: Vec::new(),
        cause: None,
        flag_causes: FxHashMap::default(),
        reasons: Vec::new(),
        pending_luck: Vec::new(),
        reported: FxHashSet::default(),
        luck: Vec::new(),
        consequences: Vec::new(),
    };
    let (mut state, mut decision_states) = (State::start(scenario, false), VecDeque::new());
    advance(scenario, &mut state, Input::Enter, &mut finder);
    for entry in game.entries() {
        match entry {
            // A scene is judged after its visit, whose effects the journal has.
            Entry::Scene(page) => {
                state.scores = page.before.scores;
                finder.page(&state);
                for &index in &page.readings {
                    advance(scenario, &mut state, Input::Read(index), &mut finder);
                }
            }
            Entry::Choice(made) => {
                decision_states.push_back(state.clone());
                decision_states
                    .drain(..decision_states.len().saturating_sub(MAX_DECISIONS_WITH_ODDS));
                let index =
                    scenario.node(made.scene).scene().and_then(|scene| scene.choice(&made.id));
                advance(
                    scenario,
                    &mut state,
                    Input::Choice(index.unwrap_or_default()),
                    &mut finder,
                );
            }
            &Entry::Roll { hit, .. } => {
                advance(scenario, &mut state, Input::Roll { hit }, &mut finder);
            }
            Entry::Visit(visit) => {
                if let (Some(_), Some(answer)) = (visit.written, &visit.answer) {
                    advance(scenario, &mut state, Input::Respond(answer.response), &mut finder);
                }
            }
            Entry::Fact { .. } | Entry::Event(_) | Entry::Ending(_) => {}
        }
    }
    Causes {
        choice_results: finder.choice_results,
        decision_states: decision_states.into(),
        luck: finder.luck,
        consequences: finder.consequences,
    }
}

struct CauseFinder<'a> {
    scenario: &'a Scenario,
    decisions: usize,
    choice_results: Vec<Vec<ChoiceResult>>,
    /// The decision that caused the change that is about to be applied.
    cause: Option<usize>,
    /// For each flag, the decision that caused its value: by writing it, or by not taking a choice
    /// that would have set it.
    flag_causes: FxHashMap<Flag, usize>,
    /// The decisions behind the routes taken since the last page.
    reasons: Vec<usize>,
    /// Luck since the last page. It is reported with the next one.
    pending_luck: Vec<Luck>,
    reported: FxHashSet<(usize, NodeId)>,
    luck: Vec<Luck>,
    consequences: Vec<Consequence>,
}

impl Sink for CauseFinder<'_> {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        match (step_event, &self.scenario.node(state.node).kind) {
            (StepEvent::Chose(_), Kind::Scene(scene)) => {
                let changes: Vec<_> = scene
                    .choices
                    .iter()
                    .map(|choice| effects::resolve(self.scenario, state, &choice.change))
                    .collect();
                self.choice_results.push(
                    changes
                        .iter()
                        .map(|change| ChoiceResult {
                            effects: change.effects,
                            scores: change.scores_after(state),
                        })
                        .collect(),
                );
                // A flag that stays unset is caused by the decision that could have set it.
                for write in changes.iter().flat_map(ResolvedChange::flag_writes) {
                    if write.value && !state.flags.has(write.flag) {
                        self.flag_causes.insert(write.flag, self.decisions);
                    }
                }
                self.cause = Some(self.decisions);
                self.decisions += 1;
            }
            (StepEvent::Shown, Kind::Event(event)) => {
                // An event's flags are caused by the decision that led to the event.
                self.cause = self.reasons.iter().copied().max().or(self.decisions.checked_sub(1));
                if !event.heading.texts.is_empty() || event.heading.title.is_some() {
                    self.page(state);
                }
            }
            (StepEvent::Shown, Kind::Ending(_)) => self.page(state),
            (StepEvent::Routed(index), Kind::Fork { routes, .. }) => {
                self.route(routes, &routes[index], state)
            }
            _ => {}
        }
    }

    fn before_change(&mut self, change: &ResolvedChange, state: &State) {
        let Some(cause) = self.cause else { return };
        for write in change.flag_writes() {
            if write.value != state.flags.has(write.flag) {
                self.flag_causes.insert(write.flag, cause);
            }
        }
    }
}

impl CauseFinder<'_> {
    /// The decisions that make `condition` hold. Unset flags count only with `count_unset`.
    fn decisions_behind(
        &self,
        condition: &Option<Condition>,
        state: &State,
        count_unset: bool,
    ) -> Vec<usize> {
        let mut terms = Vec::new();
        if let Some(condition) = condition {
            self.terms_that_pass(&condition.test, state, &mut terms);
        }
        let cause = |term: &Term| match term {
            Term::Set(flag) => self.flag_causes.get(flag).copied(),
            Term::Unset(flag) => self.flag_causes.get(flag).copied().filter(|_| count_unset),
            _ => None,
        };
        terms.iter().filter_map(cause).collect()
    }

    /// The terms by which `test` passes, taking the first alternative that does.
    fn terms_that_pass(&self, test: &Test, state: &State, terms: &mut Vec<Term>) {
        match test {
            _ if !state.passes(self.scenario, test) => {}
            Test::Term(term) => terms.push(*term),
            Test::All(parts) => {
                for part in parts {
                    self.terms_that_pass(part, state, terms);
                }
            }
            Test::Any(parts) => {
                if let Some(part) = parts.iter().find(|part| state.passes(self.scenario, part)) {
                    self.terms_that_pass(part, state, terms);
                }
            }
        }
    }

    fn route(&mut self, routes: &[Route], taken: &Route, state: &State) {
        self.reasons.extend(self.decisions_behind(&taken.condition, state, true));
        let mut shares: Vec<(NodeId, f64)> = Vec::new();
        for (index, share) in route_odds(self.scenario, state, routes) {
            match shares.iter_mut().find(|(to, _)| *to == routes[index].to) {
                Some((_, sum)) => *sum += share,
                None => shares.push((routes[index].to, share)),
            }
        }
        if let Some(place) =
            shares.iter().position(|&(to, _)| to == taken.to).filter(|_| shares.len() > 1)
        {
            let (led_to, share) = shares.remove(place);
            self.pending_luck.push(Luck {
                after: self.decisions,
                led_to,
                share,
                otherwise: shares,
            });
        }
    }

    fn page(&mut self, state: &State) {
        self.luck
            .extend(self.pending_luck.drain(..).map(|luck| Luck { led_to: state.node, ..luck }));
        let texts =
            self.scenario.node(state.node).heading().into_iter().flat_map(|heading| &heading.texts);
        let from_texts = texts.flat_map(|text| {
            self.decisions_behind(&text.condition, state, false)
                .into_iter()
                .map(|cause| (cause, Some(text.text.clone())))
        });
        let causes: Vec<_> =
            self.reasons.iter().map(|&cause| (cause, None)).chain(from_texts).collect();
        self.reasons.clear();
        for (cause, text) in causes {
            if cause + 1 < self.decisions && self.reported.insert((cause, state.node)) {
                self.consequences.push(Consequence {
                    cause,
                    after: self.decisions,
                    node: state.node,
                    text,
                });
            }
        }
    }
}
