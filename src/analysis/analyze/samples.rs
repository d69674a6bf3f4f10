//! Odds from seeded games of the random player, for a story that is too large to solve.

use petgraph::visit::Dfs;

use super::figures::{Analysis, SampleSize};
use super::work::{Meter, Progress, Work};
use crate::analysis::simulate::{Manner, Player, Reading, Runner, SimulatedPlayer, seed_of_run};
use crate::play::branch::{Branch, witness};
use crate::play::step::{Sink, State, StepEvent};
use crate::scenario::{NodeId, Scenario, Scores};

/// Enough for a margin under 0.005, whatever the odds.
const GAMES: usize = 70_000;
/// Enough for all those games in a story of about 500 scenes.
const STEPS: usize = 40_000_000;
/// The standard score of a 99% interval.
const Z: f64 = 2.575_829_3;

pub fn add_figures(analysis: &mut Analysis, scenario: &Scenario, work: &mut Work) {
    let mut runner = Runner::new(scenario, State::start(scenario, false), None);
    let (mut meter, mut budget) = (Meter::new(scenario), work.budget(STEPS));
    let (mut hits, mut size) = (vec![0; analysis.endings.len()], SampleSize::default());
    let mut stopped_at = Vec::new();
    let games = work.scaled(GAMES) as u64;
    for run in 0..games {
        if run.is_multiple_of(500) {
            (work.progress)(Progress::Sampling { games: run, of: games });
        }
        let end = play(&mut runner, run, &mut meter);
        size.games += 1;
        if let (Some(scores), Some(place)) = (end, analysis.place_of(meter.node)) {
            hits[place] += 1;
            let ending = &mut analysis.endings[place];
            ending.seen.include_game(&scenario.client, scores);
            work.witness(ending, || {
                let mut path = PathRecorder(Vec::new());
                play(&mut runner, run, &mut path);
                witness(scenario, path.0.into_iter())
            });
        } else {
            size.unfinished += 1;
            stopped_at.push(meter.node);
        }
        if budget.spend(meter.take_steps()).is_none() {
            break;
        }
    }

    // An unfinished game might have gone on to any ending that links lead to from where it stood.
    let mut ahead = Dfs::empty(&scenario.graph);
    ahead.stack = stopped_at;
    while ahead.next(&scenario.graph).is_some() {}
    for (ending, hits) in analysis.endings.iter_mut().zip(hits) {
        if ending.reachable != Some(false) {
            let open = if ahead.discovered[ending.node.index()] { size.unfinished } else { 0 };
            ending.odds = hits as f64 / size.games as f64;
            let (least, most) = (wilson(hits, size.games, -Z), wilson(hits + open, size.games, Z));
            ending.odds_margin = (ending.odds - least).max(most - ending.odds);
        }
    }
    analysis.sample = Some(size);
}

/// The final scores, unless the game is stopped first.
fn play(runner: &mut Runner, run: u64, sink: &mut impl Sink) -> Option<Scores> {
    let seed = seed_of_run(0, run);
    let mut player = SimulatedPlayer::new(Player::Random, Manner::Off, Reading::Random, seed);
    runner.play(seed, &mut player, sink).map(|end| end.scores)
}

/// One end of Wilson's interval, which keeps a width when every game or none is a hit.
fn wilson(hits: u64, games: u64, z: f64) -> f64 {
    let (hits, games) = (hits as f64, games as f64);
    let spread = (hits * (games - hits) / games + z * z / 4.0).sqrt();
    (hits + z * z / 2.0 + z * spread) / (games + z * z)
}

struct PathRecorder(Vec<(NodeId, Branch)>);

impl Sink for PathRecorder {
    fn note(&mut self, step_event: StepEvent, state: &State) {
        let branch = match step_event {
            StepEvent::Responded(_, response) => Branch::Respond(response),
            StepEvent::Read(exhibit) => Branch::Read(exhibit as u32),
            StepEvent::Chose(choice) => Branch::Choice(choice as u32),
            StepEvent::Rolled { hit, .. } => Branch::Roll { hit },
            _ => return,
        };
        self.0.push((state.node, branch));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_narrow_enough_and_never_empty() {
        let games = GAMES as u64;
        assert!((0.5048..0.505).contains(&wilson(games / 2, games, Z)));
        assert!(wilson(0, 100, -Z).abs() < 1e-12);
        // z² / (n + z²)
        assert!((wilson(0, 100, Z) - 0.0622).abs() < 1e-4);
    }
}
