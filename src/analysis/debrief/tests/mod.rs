//! Holds the odds, the turning point and each "opened" and "closed" against brute force.

mod brute_force;
mod model;

use std::collections::BTreeSet;

use fastrand::Rng;

use super::*;
use crate::scenario::{Category, Response};
use brute_force::{BruteForce, Future, Position};
use model::{Change, Place, Story, Values};

/// A finished game of a random story, and the truth about each of its decisions.
struct Case {
    game: Game,
    xml: String,
    /// The future of the choice taken, and then of each other one on offer.
    futures: Vec<Vec<Future>>,
    has_visits: bool,
}

fn place(id: &str) -> Place {
    id[1..].parse().unwrap()
}

/// None if the game runs long.
fn case(seed: u64, office: bool) -> Option<Case> {
    let mut rng = Rng::with_seed(seed);
    let story = Story::random(&mut rng);
    let xml = story.xml();
    let options = GameOptions::seeded(seed);
    let options = if office { options.with_office() } else { options };
    let mut game = Game::new(crate::load(xml.as_bytes()).unwrap(), options);
    let (mut values, mut visits, mut made) = (Values::START, Vec::new(), Vec::new());
    while let Some(place) = game.at().map(place) {
        if made.len() == 7 {
            return None;
        }
        let scene = &story.scenes[place];
        let response = if rng.bool() { Response::Talk } else { Response::Ignore };
        game.respond(response);
        let mut time = 0;
        match (scene.visit, game.entries().iter().rev().nth(1)) {
            (Some((check, talk)), _) if check.holds(values) => {
                values = if response == Response::Talk { talk.apply(values) } else { values };
            }
            (_, Some(Entry::Visit(visit))) => {
                time = visit.answer.as_ref().unwrap().effects[Category::TimeManagement].into();
            }
            _ => {}
        }
        visits.push(time);
        values = Change::of_time(time).apply(values);
        if let Some(flag) = scene.exhibit.filter(|_| rng.bool()) {
            game.read("x").unwrap();
            values = Change::of_flag(flag).apply(values);
        }
        let mut offered = scene.offered(values);
        let taken = offered.remove(rng.usize(..offered.len()));
        offered.insert(0, taken);
        made.push((Position { place, values, decisions: made.len() }, offered));
        game.choose(&format!("c{taken}")).unwrap();
        values = scene.choices[taken].change.apply(values);
    }
    let (brute, ending) = (BruteForce { story: &story, visits: &visits }, place(game.ending()?));
    let mut futures = Vec::new();
    for (at, offered) in made {
        let future = |choice| brute.future(brute.choose(at, choice), ending);
        futures.push(offered.into_iter().map(future).collect());
    }
    Some(Case { game, xml, futures, has_visits: visits.iter().any(|&time| time != 0) })
}

impl Case {
    fn places(&self, nodes: &[NodeId]) -> BTreeSet<Place> {
        nodes.iter().map(|&node| place(&self.game.scenario().node(node).id)).collect()
    }
}

fn odds_before(futures: &[Future]) -> f64 {
    futures.iter().map(|future| future.odds).sum::<f64>() / futures.len() as f64
}

/// As `docs/debrief.md` defines it.
fn weight(futures: &[Future]) -> f64 {
    let (before, after) = (odds_before(futures), futures[0].odds);
    (100.0 * (after - before).abs()).max(10.0 * (after / before).log2().abs())
}

#[test]
fn exact_findings_are_the_whole_truth_with_and_without_visits() {
    let (mut claims, mut turning_points, mut with_visits) = (0, 0, 0);
    for case in (0..400).filter_map(|seed| case(seed, seed % 2 == 0)) {
        let (debrief, xml) = (Debrief::of(&case.game, &Limits::USUAL).unwrap(), &case.xml);
        assert_eq!(debrief.decisions.len(), case.futures.len());
        for (decision, futures) in debrief.decisions.iter().zip(&case.futures) {
            let (odds, taken) = (decision.odds.as_ref().unwrap(), &futures[0]);
            assert!(odds.games.is_none() && (odds.taken - taken.odds).abs() < 1e-8, "{xml}");
            assert!((odds.before() - odds_before(futures)).abs() < 1e-8, "{xml}");
            assert_eq!(decision.not_taken.len(), futures.len() - 1, "{xml}");
            for (other, future) in decision.not_taken.iter().zip(&futures[1..]) {
                assert_eq!(case.places(&other.opens), &future.endings - &taken.endings, "{xml}");
                assert_eq!(case.places(&other.closes), &taken.endings - &future.endings, "{xml}");
                claims += other.opens.len() + other.closes.len();
            }
        }
        let weights: Vec<_> = case.futures.iter().map(|futures| weight(futures)).collect();
        let heaviest = weights.iter().copied().fold(0.0, f64::max);
        // Weights are compared in tenths of a point.
        match debrief.turning_point {
            Some(index) => {
                assert!(weights[index] > 0.9 && weights[index] > heaviest - 0.1, "{xml}");
                assert!(weights[..index].iter().all(|&it| it < weights[index]), "{xml}");
            }
            None => assert!(heaviest < 1.0, "{xml}"),
        }
        turning_points += usize::from(debrief.turning_point.is_some());
        with_visits += usize::from(case.has_visits && debrief.depends_on_visits);
    }
    assert!(claims > 300 && turning_points > 200, "{claims} {turning_points}");
    assert!(with_visits > 30, "{with_visits}");
}

#[test]
fn findings_from_sample_games_are_never_false() {
    let (mut claims, mut estimates) = (0, 0);
    for seed in 400..550 {
        let Some(case) = case(seed, seed % 2 == 0) else { continue };
        let states = seed as usize % 5;
        let limits = Limits { states, sampling: 40_000, confirming: 100_000, ..Limits::USUAL };
        let (debrief, xml) = (Debrief::of(&case.game, &limits).unwrap(), &case.xml);
        for (decision, futures) in debrief.decisions.iter().zip(&case.futures) {
            for (other, future) in decision.not_taken.iter().zip(&futures[1..]) {
                let (taken, endings) = (&futures[0].endings, &future.endings);
                assert!(case.places(&other.opens).is_subset(&(endings - taken)), "{xml}");
                assert!(case.places(&other.closes).is_subset(&(taken - endings)), "{xml}");
                claims += other.opens.len() + other.closes.len();
            }
        }
        let Some(index) = debrief.turning_point else { continue };
        let (odds, futures) =
            (debrief.decisions[index].odds.as_ref().unwrap(), &case.futures[index]);
        let change = futures[0].odds - odds_before(futures);
        assert!(change * (odds.taken - odds.before()) > 1e-6, "{xml}");
        if let Some(games) = odds.games {
            assert!((odds.taken - futures[0].odds).abs() < 2.0 / f64::from(games).sqrt(), "{xml}");
            estimates += 1;
        }
    }
    assert!(claims > 50 && estimates > 30, "{claims} {estimates}");
}
