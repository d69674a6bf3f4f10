use std::sync::Arc;

use super::*;
use crate::library;
use crate::load::decode::decode;
use crate::load::office::load_office;
use crate::play::luck::Stream;
use crate::scenario::Category;

/// Its first scene has advice, and its client wants finance most, then time.
fn roof_terrace() -> Arc<Scenario> {
    crate::load(include_bytes!("../../../tests/cases/roof-terrace.xml")).unwrap().into()
}

/// The visits of `arrivals` at one scene, each with its answer.
fn visits(
    office: &Arc<Office>,
    scene: NodeId,
    seed: u64,
    arrivals: u32,
    response: Response,
) -> (Vec<(VisitPlan, RandomReply)>, OfficeState) {
    let scenario = roof_terrace();
    let mut state = OfficeState::new(OfficeEdition::latest(office));
    let visits = (0..arrivals).filter_map(|arrival| {
        let dice = |stream| Dice::new(seed, stream, 0, arrival);
        let visit = state.visit(scene, dice(Stream::Visits), dice(Stream::Prose))?;
        Some((visit.call, state.answer(&scenario, &visit, response)))
    });
    (visits.collect(), state)
}

fn long_day(seed: u64, response: Response) -> (Vec<(VisitPlan, RandomReply)>, OfficeState) {
    visits(library::office(), roof_terrace().start, seed, 100, response)
}

#[test]
fn advice_is_the_scenes_own_or_else_a_tip() {
    let scenario = roof_terrace();
    for (node, scene) in scenario.scenes() {
        let (day, state) = visits(library::office(), node, 1, 100, Response::Talk);
        let (call, answer) = day.iter().find(|(call, _)| call.errand == Errand::Advice).unwrap();
        match &scene.advice {
            Some(advice) => assert_eq!(&answer.replies[1], advice),
            None => assert!(
                state.office.colleague(&state.edition, call.seat).tips.contains(&answer.replies[1])
            ),
        }
    }
}

#[test]
fn gossip_sometimes_reveals_a_target_the_weightiest_first_and_each_once() {
    let (day, state) = long_day(1, Response::Talk);
    let revealed: Vec<_> = day
        .iter()
        .filter_map(|(_, answer)| Some(answer.revealed.as_ref()?.target.category))
        .collect();
    assert_eq!(revealed, [Category::Finance, Category::TimeManagement]);
    assert!(state.rumours.iter().all(|rumour| rumour.text.contains("Dana Okafor")));
    let first_gossip_reveals = |seed| {
        long_day(seed, Response::Talk)
            .0
            .into_iter()
            .find(|(call, _)| call.errand == Errand::Gossip)
            .unwrap()
            .1
            .revealed
            .is_some()
    };
    assert!((0..10).any(first_gossip_reveals) && !(0..10).all(first_gossip_reveals));
    assert!(long_day(1, Response::Ignore).1.rumours.is_empty());
}

#[test]
fn only_a_colleague_whom_you_helped_saves_you_time() {
    let (mut owes, mut favours) = ([false; CAST], 0);
    for (call, answer) in long_day(2, Response::Talk).0 {
        owes[call.seat] |= call.errand == Errand::Help;
        if call.errand == Errand::Favour {
            assert!(std::mem::take(&mut owes[call.seat]));
            assert_eq!(answer.effects[Category::TimeManagement], 5);
            favours += 1;
        }
    }
    assert!(favours > 0);
    assert!(long_day(2, Response::Ignore).0.iter().all(|(call, _)| call.errand != Errand::Favour));
}

#[test]
fn a_colleague_ignored_twice_says_so_and_brings_no_more_advice() {
    let (day, state) = long_day(3, Response::Ignore);
    for seat in 0..CAST {
        let partings = &state.office.colleague(&state.edition, seat).partings;
        for (earlier, (call, answer)) in
            day.iter().filter(|(call, _)| call.seat == seat).enumerate()
        {
            assert_eq!(partings.contains(&answer.replies[0]), earlier == 1);
            assert!(earlier < 2 || call.errand != Errand::Advice);
        }
    }
    assert!(state.opinions().all(|opinion| opinion.regard == Regard::Offended));
    assert!(long_day(3, Response::Talk).1.opinions().all(|opinion| opinion.regard == Regard::Ally));
}

#[test]
fn rewording_and_adding_lines_changes_no_visit_or_score() {
    let extra = "<exchange kind='gossip'><opening>New.</opening><talk>A.</talk><ignore>B.</ignore></exchange></colleague>";
    let text = include_str!("../../../scenarios/office.xml")
        .replace("<opening>", "<opening>Well. ")
        .replace("</colleague>", extra);
    let reworded = &Arc::new(load_office(&decode(text.as_bytes().into()).unwrap()).unwrap());
    for seed in [0, 1, 2, 7, 42] {
        let play = |office| -> Vec<_> {
            let (day, _) = visits(office, roof_terrace().start, seed, 30, Response::Talk);
            day.into_iter()
                .map(|(call, answer)| (call, answer.effects, answer.revealed.is_some()))
                .collect()
        };
        assert_eq!(play(reworded), play(library::office()));
    }
}
