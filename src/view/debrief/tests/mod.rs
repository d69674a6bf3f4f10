//! What the debrief says of small games that are worked out by hand.

mod consequences;
mod facts;
mod odds;

use std::sync::Arc;

use super::*;
use crate::play::script::ScriptMove;
use crate::{GameOptions, Response};

const ROOF: &str = include_str!("../../../../tests/cases/roof-terrace.xml");
const MEMORY: &str = include_str!("../../../../tests/cases/memory.xml");

/// Plays `moves`, which are separated by spaces. Every random visitor is talked to.
fn play(source: &str, options: GameOptions, moves: &str) -> Game {
    let mut game = Game::new(crate::load(source.as_bytes()).unwrap(), options);
    for word in moves.split_whitespace() {
        if game.visit().is_some_and(|visit| visit.written.is_none()) {
            game.respond(Response::Talk);
        }
        game.make(ScriptMove::parse(word).unwrap()).unwrap();
    }
    game
}

fn debrief(source: &str, moves: &str, rolls: &[bool]) -> DebriefView {
    debrief_within(source, moves, rolls, &Limits::USUAL)
}

fn debrief_within(source: &str, moves: &str, rolls: &[bool], limits: &Limits) -> DebriefView {
    let options = GameOptions { rolls: rolls.into(), ..GameOptions::default() };
    DebriefView::within(&play(source, options, moves), limits).unwrap()
}

/// A scenario around `nodes`, which starts at `s0`, and has the endings `won` and `lost`.
fn story(nodes: &str) -> String {
    format!(
        "<scenario format='1' id='test' start='s0'><title>Test</title>
        <client name='Dana'><target category='finance' at-least='70'/></client>
        <person id='ilse' name='Ilse'/>{nodes}
        <ending id='won' title='Won'><text>T</text></ending>
        <ending id='lost' title='Lost'><text>T</text></ending></scenario>"
    )
}

/// A scene with the choices `a`, `b` and `c`. `inside` goes before them, and `a` gets `attributes`.
fn scene(id: &str, next: &str, inside: &str, attributes: &str) -> String {
    format!(
        "<scene id='{id}'><text>T</text>{inside}
        <choice id='a' next='{next}' {attributes}><label>A</label></choice>
        <choice id='b' next='{next}'><label>B</label></choice>
        <choice id='c' next='{next}'><label>C</label></choice></scene>"
    )
}

fn labels_not_taken(decision: &DecisionView) -> Vec<&str> {
    decision.not_taken.iter().map(|choice| &*choice.label).collect()
}

#[test]
fn a_happy_client_is_not_called_a_win() {
    let debrief = debrief(ROOF, "survey sign", &[]);
    assert!(debrief.verdict.contains(
        "satisfied (75), and you finished with ethics at 40. A happy client is not a win"
    ));
    assert_eq!(debrief.wishes[0].text, "Finance at 70 or more (weight 3): missed, at 60.");
    assert_eq!(debrief.satisfaction.values, [60, 35, 75]);
}

#[test]
fn stacked_chances_are_one_piece_of_luck() {
    // 50%, and then 20% of the rest.
    let edge = include_str!("../../../../tests/cases/edge-rules.xml");
    assert_eq!(
        debrief(edge, "save leave", &[false, true]).luck,
        ["After decision 2, luck led to “Audit”: the chance of that was 60%. It could have been \
          another way (40%)."]
    );
}

#[test]
fn luck_is_not_said_to_lead_to_a_page_that_would_have_come_anyway() {
    let fork = "<fork id='k'><route chance='30' to='won' sets='hurt'/><route to='won'/></fork>";
    assert_eq!(
        debrief(&story(&(scene("s0", "k", "", "") + fork)), "a", &[true]).luck,
        [
            "After decision 1, luck decided something that you didn’t see: the chance of your result was \
          30%."
        ]
    );
}

#[test]
fn only_a_choice_that_was_on_offer_is_a_choice_not_taken() {
    let debrief = debrief(MEMORY, "probe ask decide visit:talk keep", &[true, false]);
    let [_, second, third, board] = &debrief.decisions[..] else { panic!() };
    assert_eq!(labels_not_taken(second), ["Get a price for a new stair.", "Go to the board."]);
    assert!(third.not_taken.is_empty());
    assert_eq!(labels_not_taken(board), ["Show them why it must go.", "Replace the stair."]);
}

#[test]
fn the_effects_are_those_that_applied() {
    let moves = "probe ask decide visit:talk read:report keep";
    let board = |rolls| debrief(MEMORY, moves, rolls).decisions.pop().unwrap();
    let (rotten, sound) = (board(&[true, false]), board(&[false]));
    assert!(rotten.effects.text.starts_with("Finance +15, Ethics −20,"));
    assert!(sound.effects.text.starts_with("Finance +60 (stops at 100), Client"));
    assert!(rotten.not_taken[1].effects.text.starts_with("Finance −15, Client"));
    assert!(sound.not_taken[0].effects.text.starts_with("Finance −15, Ethics −5, Environment −10"));

    let [visit, reading] = &rotten.before[..] else { panic!() };
    assert_eq!(visit.text, "Ilse Brandt came by, and you stopped to talk.");
    let visit_effects = &visit.effects.as_ref().unwrap().text;
    assert!(visit_effects.starts_with("Time Management −5, Office Relations +5"));
    assert_eq!(reading.text, "You read “The probe report”.");
    // The winter's effects have an `if`, which holds after two errands.
    assert!(rotten.after[0].effects.as_ref().unwrap().text.starts_with("Time Management −5"));
    assert!(debrief(MEMORY, "probe decide keep", &[false]).decisions[2].after.is_empty());
}

#[test]
fn each_sheet_explains_the_terms_that_it_uses() {
    let counts = |source| {
        let terms = debrief(source, "probe decide keep", &[false]).terms;
        [terms.all, terms.result, terms.decisions, terms.discussion].map(|terms| terms.len())
    };
    assert_eq!(counts(MEMORY), [1, 1, 1, 0]);
    let unused = MEMORY.replace("word=\"stringer\"", "word=\"purlin\"");
    assert_eq!(counts(&unused), [0; 4]);
}

#[test]
fn no_id_is_shown_for_a_node_without_a_title() {
    let visit = "<visit who='ilse' pose='help' if='zq-flag and zq-fact'><opening>O</opening>
        <talk sets='zq-told'><effects if='zq-flag' ethics='+5'/></talk><ignore/></visit>";
    let paper = "<exhibit id='zq-paper' title='Paper' sets='zq-read'>
        <text if='zq-fact'>F</text></exhibit><text if='zq-flag'>Back.</text>";
    let nodes = [
        "<fork id='s0' kind='facts'><route chance='50' to='zq-1' sets='zq-fact'/>
           <route to='zq-1'/></fork>
         <fork id='zq-luck'><route if='zq-flag' chance='50' to='zq-event'/>
           <route chance='50' to='zq-side'/><route to='zq-3'/></fork>
         <event id='zq-event' next='zq-3'><text if='zq-flag'>E</text>
           <effects if='zq-flag' finance='+5'/></event>
         <fork id='zq-last'><route if='zq-told or zq-read' to='zq-4'/><route to='lost'/></fork>",
        &scene("zq-1", "zq-2", "", "sets='zq-flag'"),
        &scene("zq-2", "zq-luck", "", ""),
        &scene("zq-side", "zq-3", "", ""),
        &scene("zq-3", "zq-last", &format!("{visit}{paper}"), ""),
        &scene("zq-4", "won", "", ""),
    ];
    let scenario = Arc::new(crate::load(story(&nodes.concat()).as_bytes()).unwrap());
    let mut all = String::new();
    for seed in 0..40 {
        let mut game = Game::new(scenario.clone(), GameOptions::seeded(seed));
        while game.ending().is_none() {
            game.respond(Response::Talk);
            game.pick(seed as usize % 2);
        }
        all += &serde_json::to_string(&DebriefView::of(&game).unwrap()).unwrap();
    }
    assert!(!all.contains("zq"), "{all}");
    for words in ["luck led to the scene of decision 3", "in what happened after decision 2"] {
        assert!(all.contains(words), "{words}");
    }
}

#[test]
fn trying_again_from_a_decision_keeps_the_luck_and_the_visits() {
    let scenario = Arc::new(crate::load(ROOF.as_bytes()).unwrap());
    for seed in 0..40 {
        let mut game = Game::new(scenario.clone(), GameOptions::seeded(seed).with_office());
        while game.ending().is_none() {
            game.respond(Response::Talk);
            game.pick(if game.at() == Some("kickoff") { 1 } else { 0 });
        }
        let debrief = DebriefView::of(&game).unwrap();
        for index in 0..debrief.decisions.len() {
            let again = game.before_decision(index).unwrap();
            assert!(again.scene().is_some());
            for (category, chart) in Category::all().zip(&debrief.scores) {
                assert_eq!(i16::from(again.score(category)), chart.values[index]);
            }
        }
    }
}
