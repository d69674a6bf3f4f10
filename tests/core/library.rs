//! What every built-in scenario must offer.

use charrette::{Game, GameOptions};

use crate::support::{charrette, read};

#[test]
fn every_listed_scenario_is_its_file_in_the_scenarios_folder() {
    let list = charrette(&["list"], "").out;
    assert!(list.contains("the-substitution"));
    for id in list.lines().filter_map(|line| line.split(' ').next()) {
        assert_eq!(charrette::load(&read(&format!("scenarios/{id}.xml"))).unwrap().id(), id);
    }
}

#[test]
fn the_substitution_has_twelve_scenes_four_endings_and_five_decisions_in_every_game() {
    let scenario = std::sync::Arc::new(charrette::load(&read("scenarios/the-substitution.xml")).unwrap());
    let (mut scenes, mut endings) = (std::collections::BTreeSet::new(), std::collections::BTreeSet::new());
    let mut pending: Vec<_> = (0..8).map(|seed| (Game::new(scenario.clone(), GameOptions::seeded(seed)), 0)).collect();
    while let Some((game, decisions)) = pending.pop() {
        scenes.extend(game.at().map(String::from));
        endings.extend(game.ending().map(String::from));
        assert!(game.ending().is_none() || decisions >= 5);
        for (id, _) in game.choices() {
            let mut next = game.clone();
            next.choose(id).unwrap();
            pending.push((next, decisions + 1));
        }
    }
    assert!(scenes.len() >= 12 && endings.len() >= 4);
}
