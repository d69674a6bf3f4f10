//! What every built-in scenario must offer.

use std::collections::BTreeSet;
use std::sync::{Arc, LazyLock};

use super::{SCENARIOS, codes};
use crate::analysis::budget::Cancel;
use crate::analysis::debrief::{History, find_consequences};
use crate::analysis::offers::offers;
use crate::analysis::topology::Topology;
use crate::lint::answer_patterns::{Answer, answers};
use crate::play::branch::Branch;
use crate::play::step::{Input, State, advance};
use crate::play::{Entry, Game, GameOptions};
use crate::scenario::{Category, Kind, NodeId, Response, Scenario};
use crate::{LintOptions, Manner, Player, SimulateOptions, Simulation};

pub(super) fn all() -> &'static [Arc<Scenario>] {
    static ALL: LazyLock<Vec<Arc<Scenario>>> = LazyLock::new(|| {
        SCENARIOS.iter().map(|(_, source)| crate::load(source.as_bytes()).unwrap().into()).collect()
    });
    &ALL
}

pub(super) fn cites(scenario: &Scenario, key: &str) -> bool {
    let mut keys =
        scenario.nodes().flat_map(|(_, node)| node.lessons()).flat_map(|lesson| &lesson.cites);
    keys.any(|cited| &*cited.text == key)
}

/// All but the first, which only teaches the game.
fn dilemmas() -> &'static [Arc<Scenario>] {
    assert!(all().len() > 8);
    &all()[1..]
}

fn simulated(scenario: &Scenario, player: Player, office: Manner) -> Simulation {
    crate::simulate(
        scenario,
        &SimulateOptions { runs: 10_000, player, office, ..SimulateOptions::default() },
    )
}

/// Finished games of someone who answers, reads and chooses at random.
fn random_games(scenario: &Arc<Scenario>) -> impl Iterator<Item = Game> {
    let mut dice = fastrand::Rng::with_seed(1);
    (0..100_000).map(move |seed| {
        let mut game = Game::new(scenario.clone(), GameOptions::seeded(seed));
        while game.ending().is_none() {
            if game.visit().is_some() {
                game.respond(Response::ALL[dice.usize(..2)]);
            }
            let unread: Vec<String> = game.unread().into_iter().map(String::from).collect();
            for exhibit in unread {
                if dice.bool() {
                    game.read(&exhibit).unwrap();
                }
            }
            game.pick(dice.usize(..game.offered().len()));
        }
        game
    })
}

#[test]
fn every_scenario_lints_clean() {
    for (id, source) in SCENARIOS {
        let report = crate::lint(source.as_bytes(), &LintOptions::default());
        assert!(report.diagnostics().is_empty(), "{id}: {}", report.diagnostics()[0]);
    }
}

#[test]
fn each_dilemma_has_the_parts_of_a_seminar() {
    for scenario in dilemmas() {
        let scenes: Vec<_> = scenario.scenes().map(|(_, scene)| scene).collect();
        let endings: Vec<_> = scenario.endings().map(|(_, ending)| ending).collect();
        let asks = scenes
            .iter()
            .map(|scene| &scene.reflect)
            .chain(endings.iter().map(|ending| &ending.reflect));
        let parts = [
            ("12 scenes", scenes.len() >= 12),
            ("4 endings", endings.len() >= 4),
            ("a topic and art", scenario.topic.is_some() && scenario.art.is_some()),
            ("an exhibit", scenes.iter().any(|scene| !scene.exhibits.is_empty())),
            ("a reflect", asks.flatten().count() > 0),
            ("3 discuss questions", scenario.discuss.len() >= 3),
            (
                "advice for most scenes",
                2 * scenes.iter().filter(|scene| scene.advice.is_some()).count() > scenes.len(),
            ),
            (
                "choices' lessons",
                scenes.iter().flat_map(|scene| &scene.choices).all(|one| !one.lessons.is_empty()),
            ),
            ("endings' lessons", endings.iter().all(|ending| !ending.lessons.is_empty())),
        ];
        for (part, present) in parts {
            assert!(present, "{} lacks {part}", scenario.id);
        }
    }
}

/// Links alone can't tell, since the way out of a hub may have an `if`.
#[test]
fn no_game_ends_in_under_five_decisions() {
    for scenario in dilemmas() {
        let mut start = State::start(scenario, false);
        advance(scenario, &mut start, Input::Enter, &mut ());
        let mut pending = vec![(start, 0)];
        while let Some((state, decisions)) = pending.pop() {
            let node = scenario.node(state.node);
            assert!(node.ending().is_none(), "{}: {} after {decisions}", scenario.id, node.id);
            for branch in Branch::all(scenario, &state) {
                let decisions = decisions + u32::from(matches!(branch, Branch::Choice(_)));
                if decisions < 5 {
                    let mut next = state.clone();
                    advance(scenario, &mut next, branch.input(), &mut ());
                    pending.push((next, decisions));
                }
            }
        }
    }
}

#[test]
fn each_dilemma_has_two_consequences_that_come_scenes_after_their_cause() {
    for scenario in dilemmas() {
        let mut causes = BTreeSet::<NodeId>::new();
        for game in random_games(scenario).take(12) {
            let scenes: Vec<_> = (game.entries().iter())
                .filter_map(
                    |entry| if let Entry::Choice(made) = entry { Some(made.scene) } else { None },
                )
                .collect();
            for consequence in find_consequences(&History::of(&game)) {
                let decisions = consequence.causes.iter().map(|cause| cause.decision);
                let early = decisions.filter(|decision| consequence.decisions >= decision + 3);
                causes.extend(early.map(|decision| scenes[decision]));
            }
        }
        assert!(causes.len() >= 2, "{}", scenario.id);
    }
}

#[test]
fn each_ending_gets_2_to_50_percent_of_random_games() {
    for (scenario, office) in
        dilemmas().iter().flat_map(|one| [(one, Manner::Off), (one, Manner::Random)])
    {
        for (ending, games) in simulated(scenario, Player::Random, office).endings() {
            assert!(
                (200..=5_000).contains(&games),
                "{}: {ending} ends {games} of 10,000, {office:?}",
                scenario.id
            );
        }
    }
}

#[test]
fn putting_the_client_first_pleases_them_and_costs_15_points_of_ethics_or_environment() {
    for (scenario, office) in
        dilemmas().iter().flat_map(|one| [(one, Manner::Off), (one, Manner::Random)])
    {
        let [eager, principled] =
            [Player::ClientFirst, Player::Principled].map(|who| simulated(scenario, who, office));
        let cost = |category| principled.mean(category).unwrap() - eager.mean(category).unwrap();
        assert!(eager.mean_satisfaction() > principled.mean_satisfaction(), "{}", scenario.id);
        assert!(cost(Category::Ethics).max(cost(Category::Environment)) >= 15.0, "{}", scenario.id);
    }
}

#[test]
fn some_game_of_each_ends_with_ethics_at_70_and_satisfaction_at_60() {
    for scenario in dilemmas() {
        let honest = |game: Game| game.score(Category::Ethics) >= 70 && game.satisfaction() >= 60;
        assert!(random_games(scenario).any(honest), "{}", scenario.id);
    }
}

#[test]
fn neither_length_nor_place_gives_the_most_ethical_choice_away() {
    let mut scenes = Vec::new();
    for scenario in all() {
        scenes.extend(offers(scenario, &Topology::of(scenario), &Cancel::default()));
    }
    let by_scene: Vec<_> = scenes.iter().map(answers).filter(|all| !all.is_empty()).collect();
    type Guess<'a> = &'a dyn Fn(&Answer) -> bool;
    let guesses: [(&str, Guess); 5] = [
        ("longest", &|answer| answer.stands_out_by_length(1)),
        ("shortest", &|answer| answer.stands_out_by_length(-1)),
        ("first", &|answer| answer.most_ethical.place == 0),
        ("second", &|answer| answer.most_ethical.place == 1),
        ("third", &|answer| answer.most_ethical.place == 2),
    ];
    for (name, guess) in guesses {
        // A scene counts once, shared among its offers.
        let mut right = 0.0;
        for answers in &by_scene {
            right += answers.iter().filter(|one| guess(one)).count() as f64 / answers.len() as f64;
        }
        let total = by_scene.len();
        println!("{name}: {right:.1} of {total}");
        assert!(right <= 0.45 * total as f64, "{name}: {right:.1} of {total}");
    }
}

#[test]
fn the_dilemmas_differ_in_shape() {
    let changes_track_in_mid_story = |scenario: &Arc<Scenario>| {
        let leads_to_a_scene = |from| {
            let mut walk = petgraph::visit::Dfs::new(&scenario.graph, from);
            std::iter::from_fn(|| walk.next(&scenario.graph))
                .any(|node| scenario.node(node).scene().is_some())
        };
        let mid_story = scenario.nodes().filter(|(_, node)| match &node.kind {
            Kind::Tracks(tracks) => {
                BTreeSet::from(tracks.to).len() == 3 && tracks.to.into_iter().all(leads_to_a_scene)
            }
            _ => false,
        });
        mid_story.count() >= 2
    };
    let has_a_hub = |scenario: &Arc<Scenario>| {
        let topology = Topology::of(scenario);
        scenario.scenes().any(|(node, _)| topology.on_loop(node))
    };
    let wants_too_little =
        |scenario: &Arc<Scenario>| scenario.client.targets.iter().any(|one| one.at_most.is_some());
    assert!(dilemmas().iter().any(changes_track_in_mid_story));
    assert!(dilemmas().iter().any(has_a_hub));
    assert!(dilemmas().iter().any(wants_too_little));
}

#[test]
fn lessons_cite_twenty_different_rules() {
    let cited =
        codes().clauses().filter(|(_, clause)| all().iter().any(|one| cites(one, &clause.key)));
    assert!(cited.count() >= 20);
}
