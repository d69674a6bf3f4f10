//! Worked by hand on the roof terrace. For a random player, the odds of `evacuated` are:
//!
//! - at `joists`, 1/3, since only `sign` overloads the roof;
//! - at `sag`, (1/3 + 1 + 1) / 3 = 7/9;
//! - after `survey`, 1/3; after `precedent`, 0.6 × 1/3 + 0.4 × 7/9 = 23/45; after `delegate`, 0.3 ×
//!   1/3 + 0.7 × 7/9 = 29/45;
//! - so at the start, (15 + 23 + 29) / 135 = 67/135.

use super::*;
use crate::diagnostic::Witness;
use crate::play::replay::follow_witness;

const ROOF: &str = include_str!("../../../tests/cases/roof-terrace.xml");

fn played(source: &str, choices: &[&str], rolls: &[bool]) -> Game {
    let witness =
        Witness { choices: choices.iter().map(|&id| id.into()).collect(), rolls: rolls.into() };
    follow_witness(crate::load(source.as_bytes()).unwrap().into(), &witness)
}

fn debrief(source: &str, choices: &[&str], rolls: &[bool]) -> Debrief {
    Debrief::of(&played(source, choices, rolls)).unwrap()
}

#[track_caller]
fn assert_odds(debrief: &Debrief, expected: &[(f64, f64)], tolerance: f64) {
    assert_eq!(debrief.reviews.len(), expected.len());
    for ((before, after), (from, to)) in
        debrief.reviews.iter().map(|review| review.odds.unwrap()).zip(expected)
    {
        assert!(
            (before.share - from).abs() < tolerance && (after.share - to).abs() < tolerance,
            "{before:?} {after:?}"
        );
    }
}

#[test]
fn the_turning_point_is_the_decision_that_moved_the_odds_most() {
    let signed = debrief(ROOF, &["survey", "sign"], &[]);
    assert_odds(&signed, &[(67.0 / 135.0, 1.0 / 3.0), (1.0 / 3.0, 1.0)], 1e-9);
    assert_eq!(
        signed.tell_turning_point(),
        "Decision 2, “Post a limit of forty, and leave the seating plan to Dana”, raised the odds of this ending from 33% to 100%."
    );

    // 7/9 to 1 is 22 points, against 15 for the first decision.
    let drained = debrief(ROOF, &["delegate", "drain"], &[false]);
    assert_odds(&drained, &[(67.0 / 135.0, 29.0 / 45.0), (7.0 / 9.0, 1.0)], 1e-9);
    assert_eq!(drained.turning_point, Some(1));
}

#[test]
fn a_choice_not_taken_lists_the_endings_that_it_opens_and_closes() {
    // After `survey`: sign is evacuated, steel dismissed, phase signed-off. Either other opening
    // also allows `retained`.
    let debrief = debrief(ROOF, &["survey", "phase"], &[]);
    let ids = |nodes: &[NodeId]| {
        nodes
            .iter()
            .map(|&node| debrief.game.scenario().node(node).id.to_string())
            .collect::<Vec<_>>()
            .join(" ")
    };
    let roads = |index: usize| {
        debrief.reviews[index]
            .not_taken
            .iter()
            .map(|road| format!("+{} -{}", ids(&road.opens), ids(&road.closes)))
            .collect::<Vec<_>>()
    };
    assert_eq!(roads(0), ["+retained -", "+ -"]);
    assert_eq!(roads(1), ["+evacuated -signed-off", "+dismissed -signed-off"]);
    let sign = &debrief.reviews[1].not_taken[0];
    assert_eq!(sign.satisfaction, 75 - 35);
    assert_eq!(
        debrief.tell_road(sign).unwrap(),
        "It would have opened the way to “Saturday, 9:40 p.m.”, and closed the way to “Signed off”."
    );
}

#[test]
fn odds_that_cannot_be_proven_are_estimates_and_say_so() {
    let debrief = Debrief::within(&played(ROOF, &["survey", "sign"], &[]), 1).unwrap();
    assert_odds(&debrief, &[(67.0 / 135.0, 1.0 / 3.0), (1.0 / 3.0, 1.0)], 0.04);
    assert!(debrief.tell_turning_point().contains("an estimate"));
    assert!(debrief.tell_road(&debrief.reviews[1].not_taken[0]).unwrap().contains("an estimate"));
}

#[test]
fn stacked_chances_are_one_piece_of_luck() {
    // 50%, and then 20% of the rest.
    let edge = include_str!("../../../tests/cases/edge-rules.xml");
    let debrief = debrief(edge, &["save", "leave"], &[false, true]);
    let told: Vec<_> = debrief.luck.iter().map(|luck| debrief.tell_luck(luck)).collect();
    assert_eq!(
        told,
        [
            "After decision 2, luck led to “Audit”: the chance of that was 60%. It could have been another way (40%)."
        ]
    );
    assert!((debrief.reviews[1].odds.unwrap().1.share - 0.6).abs() < 1e-9);
}

#[test]
fn a_late_consequence_is_traced_to_the_choice_that_set_it_up() {
    // `halt` sets `surveyed`, and the ending's second text reads it one decision later.
    let halted = debrief(ROOF, &["precedent", "halt", "sign"], &[false]);
    let [consequence] = &halted.consequences[..] else { panic!("{:?}", halted.consequences) };
    assert_eq!((consequence.cause, consequence.after), (1, 3));
    assert!(halted.tell_consequence(consequence).contains(
        "came back one decision later, in “Saturday, 9:40 p.m.”: “The engineer's report"
    ));

    // A route on `warned`, which only `delegate` sets: taking it, and passing it up.
    let told = |test: &str, first| {
        let debrief = debrief(&ROOF.replace("if=\"overloaded\"", test), &[first, "steel"], &[true]);
        debrief
            .consequences
            .iter()
            .filter(|consequence| consequence.text.is_none())
            .map(|consequence| consequence.cause)
            .collect::<Vec<_>>()
    };
    assert_eq!(
        (told("if='warned'", "delegate"), told("if='not warned'", "precedent")),
        (vec![0], vec![0])
    );
}

#[test]
fn a_happy_client_is_not_called_a_win() {
    let debrief = debrief(ROOF, &["survey", "sign"], &[]);
    assert!(debrief.verdict().contains(
        "satisfied (75), and you finished with ethics at 40. A happy client is not a win"
    ));
    assert_eq!(debrief.wishes()[0].tell(), "Finance at 70 or more (weight 3): missed, at 60.");
    assert_eq!(
        debrief.chart.iter().map(|standing| standing.satisfaction).collect::<Vec<_>>(),
        [60, 35, 75]
    );
}

#[test]
fn trying_again_from_a_decision_keeps_the_luck_and_the_visits() {
    let scenario = std::sync::Arc::new(crate::load(ROOF.as_bytes()).unwrap());
    for seed in 0..40 {
        let mut game = Game::new(scenario.clone(), crate::GameOptions::seeded(seed).with_office());
        while game.ending().is_none() {
            game.respond(crate::Response::Talk);
            game.pick(if game.at() == Some("kickoff") { 1 } else { 0 });
        }
        for (index, review) in Debrief::of(&game).unwrap().reviews.iter().enumerate() {
            let again = game.before_decision(index).unwrap();
            assert_eq!((again.scene().is_some(), again.standing()), (true, review.decision.before));
        }
    }
}
