//! What a game needs for a question to happen. Searches steer by it, and prove nothing with it.

use super::question::{Moment, Question, QuestionKind};
use crate::scenario::{Condition, Kind, Link, Measure, Node, Scenario, Term, Test};

/// Tests that should all pass at the question's node.
pub fn tests_for(scenario: &Scenario, question: &Question) -> Vec<Test> {
    let node = scenario.node(question.node);
    let mut tests = match (question.moment, node.scene()) {
        (Moment::Route(index), _) => tests_to_take(node, Link::Route(index as u32)),
        (Moment::Choice(index), _) => tests_to_take(node, Link::Choice(index as u32)),
        (Moment::Visit(index), Some(scene)) => {
            let earlier = scene.visits[..index].iter().flat_map(|visit| &visit.condition);
            first_to_hold(earlier, &scene.visits[index].condition)
        }
        _ => Vec::new(),
    };
    match question.kind {
        QuestionKind::ElementShown { condition, within, .. } => {
            tests.extend(within.into_iter().chain([condition]).map(|one| one.test.clone()));
        }
        QuestionKind::AssumptionBroken(condition) => tests.push(condition.test.negated()),
        _ => {}
    }
    tests
}

/// Tests that should all pass for play to leave `node` by `link`.
pub fn tests_to_take(node: &Node, link: Link) -> Vec<Test> {
    match (&node.kind, link) {
        (Kind::Tracks(tracks), Link::Track(track)) => {
            let (low, high) = tracks.band(track);
            vec![
                Test::Term(Term::AtLeast(Measure::Satisfaction, low)),
                Test::Term(Term::Below(Measure::Satisfaction, high + 1)),
            ]
        }
        (Kind::Fork { routes, .. }, Link::Route(index)) => {
            let earlier = routes[..index as usize].iter().filter(|route| route.chance.is_none());
            let conditions = earlier.flat_map(|route| &route.condition);
            first_to_hold(conditions, &routes[index as usize].condition)
        }
        (Kind::Scene(scene), Link::Choice(index)) => {
            // All but two of the choices above it must be left out.
            let index = index as usize;
            let earlier = scene.choices[..index].iter().flat_map(|choice| &choice.condition);
            first_to_hold(earlier.take(index.saturating_sub(2)), &scene.choices[index].condition)
        }
        _ => Vec::new(),
    }
}

fn first_to_hold<'a>(
    earlier: impl Iterator<Item = &'a Condition>,
    own: &Option<Condition>,
) -> Vec<Test> {
    let mut tests: Vec<_> = earlier.map(|condition| condition.test.negated()).collect();
    tests.extend(own.iter().map(|condition| condition.test.clone()));
    tests
}
