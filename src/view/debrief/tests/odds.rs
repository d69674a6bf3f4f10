//! On the roof terrace, the odds of `evacuated` for a random player are:
//!
//! - at `joists`, 1/3, since only `sign` overloads the roof;
//! - at `sag`, (1/3 + 1 + 1) / 3 = 7/9;
//! - after `survey`, 1/3; after `precedent`, 0.6 × 1/3 + 0.4 × 7/9 = 23/45; after `delegate`, 0.3 ×
//!   1/3 + 0.7 × 7/9 = 29/45;
//! - so at the start, (15 + 23 + 29) / 135 = 67/135.

use super::*;

const SLOW_LOOP: &str = include_str!("../../../../tests/cases/hard/slow-loop.xml");

/// No decision is explored, and sampling is quick.
const SAMPLED: Limits =
    Limits { states: 0, sampling: 1_000_000, confirming: 1_000_000, ..Limits::USUAL };

fn endings(debrief: &DebriefView, decision: usize) -> Vec<Option<&str>> {
    debrief.decisions[decision].not_taken.iter().map(|other| other.endings.as_deref()).collect()
}

/// The first decision alone fixes the ending, and `more` follow it.
fn fixed_at_first(more: usize) -> (String, String) {
    let mut nodes = scene("s0", "s1", "", "sets='right'");
    for index in 1..=more {
        nodes += &scene(&format!("s{index}"), &format!("s{}", index + 1), "", "");
    }
    let last = more + 1;
    nodes += &format!("<fork id='s{last}'><route if='right' to='won'/><route to='lost'/></fork>");
    (story(&nodes), "a ".repeat(last))
}

#[test]
fn the_turning_point_is_the_decision_that_moved_the_odds_most() {
    assert_eq!(
        debrief(ROOF, "survey sign", &[]).turning_point.text,
        "Decision 2, “Post a limit of forty, and leave the seating plan to Dana”, raised the odds \
         of this ending from 33% to 100%. It opened the way to this ending: the other two choices \
         would have closed it."
    );
    // 7/9 to 1 is 22 points, against 15 for the first decision.
    let drained = debrief(ROOF, "delegate drain", &[false]).turning_point;
    assert!(drained.decision == Some(1) && drained.text.ends_with("from 78% to 100%."));
}

#[test]
fn a_choice_not_taken_lists_the_endings_that_it_opens_and_closes() {
    let debrief = debrief(ROOF, "survey phase", &[]);
    assert!(matches!(endings(&debrief, 0)[..], [Some(text), None] if !text.contains("closed")));
    assert_eq!(
        endings(&debrief, 1)[0].unwrap(),
        "It would have opened the way to “Saturday, 9:40 p.m.”, and closed the way to “Signed off”."
    );
}

#[test]
fn the_odds_start_after_that_arrivals_visit_and_readings() {
    // Reading puts `quote` on offer in place of `prop`. Only `keep` and `prop` let the stair fall.
    let before = |moves| debrief(MEMORY, moves, &[true, true]).turning_point.odds.unwrap().before;
    assert!((before("probe decide keep") - 2.0 / 6.0).abs() < 1e-9);
    assert!((before("probe decide read:report keep") - 1.0 / 6.0).abs() < 1e-9);
    assert!((before("ask decide visit:ignore keep") - 2.0 / 6.0).abs() < 1e-9);
    assert!((before("ask decide visit:talk keep") - 1.0 / 6.0).abs() < 1e-9);
}

#[test]
fn the_visits_that_the_player_had_are_counted() {
    let story = include_str!("../../../../tests/cases/hard/needs-a-visit.xml");
    let game = play(story, GameOptions::seeded(1).with_office(), "a a a a a");
    let exact = DebriefView::of(&game).unwrap();
    assert_eq!(
        exact.turning_point.text,
        "Decision 1, “s0-a”, raised the odds of this ending from 33% to 100%. It opened the way to \
         this ending: with the same visits, the other two choices would have closed it. A visit \
         was needed too: if nobody had dropped by, the same choices and luck would have led to \
         “passed-over”."
    );
    assert_eq!(
        endings(&exact, 0)[0].unwrap(),
        "With the same visits, it would have opened the way to “passed-over”, and closed the way \
         to “promoted”."
    );
    assert_eq!(DebriefView::within(&game, &SAMPLED).unwrap().turning_point.decision, Some(0));
}

#[test]
fn a_rare_ending_is_weighed_by_ratio() {
    let story = include_str!("../../../../tests/cases/hard/rare-win.xml");
    assert_eq!(
        debrief(story, "a", &[true]).turning_point.text,
        "Decision 1, “s0-a”, tripled the odds of this ending from 1 in 300 to 1 in 100. It opened the \
         way to this ending: the other two choices would have closed it."
    );
    // After the luck, a second decision adds two points: from 96% to 98%.
    let second = scene("s1", "k2", "", "sets='keen'")
        + "<fork id='k2'><route if='keen' chance='98' to='win'/>
           <route if='not keen' chance='95' to='win'/><route to='lose'/></fork><ending id=\"win\"";
    let longer = story.replace("to=\"win\"", "to='s1'").replace("<ending id=\"win\"", &second);
    assert_eq!(debrief(&longer, "a a", &[true, true]).turning_point.decision, Some(0));
}

#[test]
fn a_small_change_is_not_rounded_away() {
    // From 9.69% to 10.45%, which weighs a point by ratio.
    let forks = "<fork id='k'><route if='keen' chance='55' to='k2'/>
        <route if='not keen' chance='49' to='k2'/><route to='lost'/></fork>
        <fork id='k2'><route chance='19' to='won'/><route to='lost'/></fork>";
    let story = story(&(scene("s0", "k", "", "sets='keen'") + forks));
    let text = debrief(&story, "a", &[true, true]).turning_point.text;
    assert!(text.contains("from 9.7% to 10."), "{text}");
}

#[test]
fn odds_are_exact_through_a_slow_loop() {
    let debrief = debrief(SLOW_LOOP, &("a ".repeat(51) + &"b ".repeat(50)), &[]);
    assert_eq!(
        debrief.turning_point.text,
        "Decision 1, “s0-a”, raised the odds of this ending from 67% to 100%."
    );
}

#[test]
fn an_unfinished_sample_game_is_not_a_miss() {
    let moves = "a ".repeat(51) + &"b ".repeat(50);
    let turning_point = debrief_within(SLOW_LOOP, &moves, &[], &SAMPLED).turning_point;
    assert!(turning_point.text.starts_with("No turning point was found, but not every decision"));
    assert!(turning_point.method.contains("The odds at decisions 1 to "));
    // From the second decision on, every game that ends is a win.
    let debrief = Debrief::of(&play(SLOW_LOOP, GameOptions::default(), &moves), &SAMPLED).unwrap();
    for odds in debrief.decisions[1..].iter().filter_map(|decision| decision.odds.as_ref()) {
        assert_eq!((odds.before(), odds.taken), (1.0, 1.0));
    }
}

#[test]
fn the_first_of_250_decisions_can_be_the_turning_point() {
    let (story, moves) = fixed_at_first(249);
    let text = debrief(&story, &moves, &[]).turning_point.text;
    assert!(text.starts_with("Decision 1, “A”, raised the odds of this ending from 33% to 100%."));
}

#[test]
fn what_was_not_examined_is_named_and_never_denied() {
    let (story, moves) = fixed_at_first(249);
    let limits = Limits { states: 100, sampling: 1, ..Limits::USUAL };
    let turning_point = debrief_within(&story, &moves, &[], &limits).turning_point;
    assert!(turning_point.text.starts_with("No turning point was found, but not every decision"));
    assert!(turning_point.method.contains("The odds at decisions 1 to 151 were not examined"));
}

#[test]
fn only_exact_odds_deny_that_any_decision_mattered() {
    let story = story(&scene("s0", "won", "", ""));
    let text = |limits| debrief_within(&story, "a", &[], limits).turning_point.text;
    assert_eq!(text(&Limits::USUAL), "No single decision changed the odds of this ending.");
    assert!(text(&SAMPLED).starts_with("No turning point was found"));
}

#[test]
fn sample_games_give_estimates_and_never_rule_an_ending_out() {
    let (story, moves) = fixed_at_first(5);
    let debrief = debrief_within(&story, &moves, &[], &SAMPLED);
    assert_eq!(
        debrief.turning_point.text,
        "Decision 1, “A”, raised the odds of this ending from about 33% to about 100% (an \
         estimate, from sample games)."
    );
    assert!(debrief.turning_point.method.contains("Too much can follow decisions 1 to 6"));
    assert_eq!(endings(&debrief, 0), [None, None]);
}

#[test]
fn the_budget_is_charged_for_every_route_that_is_tried() {
    let story = include_str!("../../../../tests/cases/hard/hundred-rooms.xml");
    let game = play(story, GameOptions::default(), &"a ".repeat(100));
    // A game from the kth decision before the end passes the hub k times, and tries 50 routes or
    // more each time. So 75 games for each of the last 30 decisions try 1.7 million routes.
    let limits = Limits { states: 0, sampling: 1_700_000, confirming: 0, ..Limits::USUAL };
    let debrief = Debrief::of(&game, &limits).unwrap();
    let examined = debrief.decisions.iter().filter(|decision| decision.odds.is_some()).count();
    assert!((5..30).contains(&examined), "{examined}");
}
