//! What a game needs for a question to happen. Searches steer by it, and prove nothing with it.

use super::question::{Moment, Question, QuestionKind};
use crate::analysis::topology::Topology;
use crate::scenario::{Condition, Kind, Link, Measure, Node, NodeId, Scenario, Term, Test, Track};

/// What one search looks for.
#[derive(Clone, Copy)]
pub enum Target {
    /// An index into the questions.
    Question(usize),
    /// A scene of a loop that may be a trap.
    Trap(NodeId),
}

impl Target {
    pub fn question(self) -> Option<usize> {
        match self {
            Self::Question(index) => Some(index),
            Self::Trap(_) => None,
        }
    }
}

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

/// The tests that decide whether play goes from `node` to `next`.
pub fn tests_to_get_to(node: &Node, next: NodeId) -> Vec<Test> {
    let links = node.links();
    let Some(last) = links.iter().rposition(|&(_, to)| to == next) else { return Vec::new() };
    let conditions: Vec<_> = match &node.kind {
        Kind::Fork { routes, .. } => {
            let matter =
                routes[..=last].iter().filter(|one| one.to == next || one.chance.is_none());
            matter.flat_map(|route| &route.condition).collect()
        }
        Kind::Scene(scene) => {
            let matter = scene.choices[..=last].iter().filter(|one| one.next == next || last >= 3);
            matter.flat_map(|choice| &choice.condition).collect()
        }
        _ => return tests_to_take(node, links[last].0),
    };
    conditions.into_iter().map(|condition| condition.test.clone()).collect()
}

/// Every test at `node` that can change where play goes, or its flags and counters.
pub fn steering_tests(node: &Node) -> Vec<Test> {
    let mut conditions = Vec::new();
    match &node.kind {
        Kind::Scene(scene) => {
            conditions.extend(scene.visits.iter().flat_map(|visit| &visit.condition));
            let readable = scene.exhibits.iter().filter(|exhibit| exhibit.reading.is_some());
            conditions.extend(readable.flat_map(|exhibit| &exhibit.condition));
            conditions.extend(scene.choices.iter().flat_map(|choice| &choice.condition));
        }
        Kind::Fork { routes, .. } => {
            conditions.extend(routes.iter().flat_map(|one| &one.condition))
        }
        Kind::Tracks(_) => return tests_to_take(node, Link::Track(Track::Middle)),
        Kind::Event(_) | Kind::Ending(_) => {}
    }
    conditions.into_iter().map(|condition| condition.test.clone()).collect()
}

/// Tests that pass when the ways out of the loop of `scene` are shut.
pub fn tests_to_be_stuck(scenario: &Scenario, topology: &Topology, scene: NodeId) -> Vec<Test> {
    let is_on_loop = |node| topology.rank(node) == topology.rank(scene);
    let mut tests = Vec::new();
    for (_, node) in scenario.nodes().filter(|&(id, _)| is_on_loop(id)) {
        for (link, _) in node.links().into_iter().filter(|&(_, to)| !is_on_loop(to)) {
            let to_leave = tests_to_take(node, link);
            if !to_leave.is_empty() {
                tests.push(Test::all(to_leave).negated());
            }
        }
    }
    tests
}

fn first_to_hold<'a>(
    earlier: impl Iterator<Item = &'a Condition>,
    own: &Option<Condition>,
) -> Vec<Test> {
    let mut tests: Vec<_> = earlier.map(|condition| condition.test.negated()).collect();
    tests.extend(own.iter().map(|condition| condition.test.clone()));
    tests
}
