//! For each fact of the player's case: what would have told them, and whether they looked.

use rustc_hash::FxHashMap;

use super::facts::{self, Clue, ClueWatcher, Sighting, Source, SourceKind, TakenFact};
use super::history::{History, MoveKind, PlayerMove, Step};
use super::sampler::Sampler;
use crate::analysis::budget::Budget;
use crate::play::step::Input;
use crate::scenario::{NodeId, Response};

/// Sample games for each move, in the search for one that leads to a source.
const GAMES: u64 = 48;

#[derive(Debug)]
pub struct Fact {
    pub fork: NodeId,
    /// An index into the fork's routes.
    pub route: usize,
    /// The nearest to the player first. None if there were too many to examine.
    pub evidence: Option<Vec<Evidence>>,
}

/// A paper or a visit that depends on a fact.
#[derive(Debug, PartialEq)]
pub struct Evidence {
    pub source: Source,
    pub access: Access,
}

/// How near the player came to a source, nearest first. An index is that of a decision.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Access {
    /// They opened the paper, or gave the visitor an answer that brought it out.
    Told(PlayerMove),
    /// It is a paper without `sets`, so opening it is not recorded.
    OnDesk(usize),
    /// They left the paper unread, or gave the other answer.
    PassedUp(PlayerMove),
    /// A game was found in which this other move leads to it.
    UnlockedBy(PlayerMove),
    /// A game was found that leads to it, but not thanks to any one move.
    Elsewhere,
    /// It didn't tell in this game, and no game was found in which it does.
    NotFound,
    /// It is there only when the facts are otherwise.
    RuledOut,
}

pub fn find_facts(history: &History, budget: &mut Budget) -> Vec<Fact> {
    let taken = facts::taken_facts(history);
    if taken.is_empty() {
        return Vec::new();
    }
    let mut evidence = find_evidence(history, &taken, budget).map(Vec::into_iter);
    let fact = |taken: &TakenFact| Fact {
        fork: taken.fork,
        route: taken.route,
        evidence: evidence.as_mut().and_then(Iterator::next),
    };
    taken.iter().map(fact).collect()
}

/// The evidence for each fact. None if the budget runs out on the player's own game.
fn find_evidence(
    history: &History,
    facts: &[TakenFact],
    budget: &mut Budget,
) -> Option<Vec<Vec<Evidence>>> {
    let scenario = history.scenario;
    let clues = facts::clues(scenario, facts, budget)?;
    let mut watcher = ClueWatcher::new(scenario, facts, &clues);
    let mut access = vec![Access::NotFound; clues.len()];
    for (index, step) in history.steps.iter().enumerate() {
        step.replay(scenario, &mut watcher);
        budget.spend(std::mem::take(&mut watcher.work))?;
        for sighting in watcher.sightings.drain(..) {
            let seen = access_in_game(history, index, &clues[sighting.clue], &sighting);
            access[sighting.clue] = access[sighting.clue].min(seen);
        }
    }
    for (index, clue) in clues.iter().enumerate() {
        if facts[clue.fact].rules_out(scenario, clue.source) {
            access[index] = Access::RuledOut;
        }
        if access[index] != Access::NotFound {
            watcher.stop_watching(index);
        }
    }
    let mut sampler = Sampler::new(history);
    sampler.fixed_routes = facts.iter().map(|fact| (fact.fork, fact.route)).collect();
    // What this search doesn't reach stays `NotFound`, which claims nothing of other games.
    Search { history, sampler, watcher, budget }.run(&mut access);

    let mut evidence: Vec<Vec<Evidence>> = facts.iter().map(|_| Vec::new()).collect();
    for (clue, access) in clues.iter().zip(access) {
        evidence[clue.fact].push(Evidence { source: clue.source, access });
    }
    for list in &mut evidence {
        list.sort_by_key(|evidence| evidence.access);
    }
    Some(evidence)
}

/// What the player did about a clue that came up in the step at this index.
fn access_in_game(history: &History, index: usize, clue: &Clue, sighting: &Sighting) -> Access {
    let step = &history.steps[index];
    let decision = step.decisions_after();
    let made = |kind| PlayerMove { decision, kind };
    match clue.source.kind {
        SourceKind::Visit(visit) => {
            let talked = matches!(step.input, Input::Respond(Response::Talk));
            let response = if talked { Response::Talk } else { Response::Ignore };
            let answer = made(MoveKind::answer(visit, response));
            let was_heard = sighting.responses[response as usize];
            if was_heard { Access::Told(answer) } else { Access::PassedUp(answer) }
        }
        SourceKind::Exhibit(exhibit) => {
            let is_unread = |step: &Step| step.state.unread.contains(&(exhibit as u32));
            let later = &history.steps[index + 1..];
            if !later.first().is_some_and(is_unread) {
                Access::OnDesk(decision)
            } else if later.iter().find(|step| step.choice().is_some()).is_some_and(is_unread) {
                Access::PassedUp(made(MoveKind::LeaveUnread(exhibit)))
            } else {
                Access::Told(made(MoveKind::Read(exhibit)))
            }
        }
    }
}

/// Looks for games that reach the sources that the player missed, with the same facts.
struct Search<'a> {
    history: &'a History<'a>,
    sampler: Sampler<'a>,
    watcher: ClueWatcher<'a>,
    budget: &'a mut Budget,
}

impl Search<'_> {
    /// Goes back from the ending, so that the move named is the last that would have helped.
    fn run(&mut self, access: &mut [Access]) -> Option<()> {
        for (index, step) in self.history.steps.iter().enumerate().rev() {
            if self.watcher.watched.is_empty() {
                break;
            }
            if let Some(taken) = step.choice() {
                let others = step.other_choices(self.history.scenario);
                let others: Vec<_> = others.into_iter().map(MoveKind::Choose).collect();
                self.compare(index, MoveKind::Choose(taken), &others, access)?;
                for &exhibit in &step.state.unread {
                    let read = MoveKind::Read(exhibit as usize);
                    self.compare(index, MoveKind::LeaveUnread(exhibit as usize), &[read], access)?;
                }
            } else if let (Input::Respond(response), Some(visit)) =
                (step.input, step.state.written_visit)
            {
                let answers = Response::ALL.map(|it| MoveKind::answer(visit as usize, it));
                let given = response as usize;
                self.compare(index, answers[given], &[answers[1 - given]], access)?;
            }
        }
        Some(())
    }

    fn compare(
        &mut self,
        step: usize,
        made: MoveKind,
        others: &[MoveKind],
        access: &mut [Access],
    ) -> Option<()> {
        let decision = self.history.steps[step].decisions;
        let own = self.count_sightings(step, made)?;
        let mut most: FxHashMap<usize, usize> = FxHashMap::default();
        for &kind in others {
            for (clue, count) in self.count_sightings(step, kind)? {
                let most = most.entry(clue).or_default();
                if count > *most {
                    *most = count;
                    access[clue] = Access::UnlockedBy(PlayerMove { decision, kind });
                }
            }
        }
        for &clue in own.keys() {
            access[clue] = Access::Elsewhere;
        }
        for &clue in own.keys().chain(most.keys()) {
            self.watcher.stop_watching(clue);
        }
        Some(())
    }

    /// How often each clue comes up in the sample games that follow a move.
    fn count_sightings(&mut self, step: usize, kind: MoveKind) -> Option<FxHashMap<usize, usize>> {
        let mut counts = FxHashMap::default();
        for seed in 0..GAMES {
            self.watcher.start(step);
            let from = &self.history.steps[step];
            self.sampler.play(from, kind.input(), seed, &mut self.watcher, self.budget)?;
            self.budget.spend(std::mem::take(&mut self.watcher.work))?;
            for sighting in &self.watcher.sightings {
                *counts.entry(sighting.clue).or_default() += 1;
            }
        }
        Some(counts)
    }
}
