//! How near a game comes to a target: first in links, and then in points.

use std::collections::VecDeque;

use petgraph::Direction::Incoming;
use petgraph::visit::EdgeRef;

use super::goal::{self, Target};
use super::question::{Moment, QuestionKind, Reachability};
use super::questions::Questions;
use crate::analysis::budget::Budget;
use crate::analysis::topology::Topology;
use crate::play::step::State;
use crate::scenario::{Link, NodeId, Scenario, Term, Test};

/// A wrong flag, or one step of a counter, counts for more than any scores.
const FLAG: u32 = 10_000;

/// Less is nearer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    links: u32,
    /// How far the tests at that node were from passing.
    gap: u32,
}

impl Distance {
    pub const FAR: Self = Self { links: u32::MAX, gap: 0 };
    pub const NONE: Self = Self { links: 0, gap: 0 };
}

pub struct Approach {
    /// The moment that matters at the target's own node.
    moment: Moment,
    /// The links that are left when only the target's own tests remain to be passed.
    last_links: u32,
    /// For each node from which the target can be reached.
    nodes: Vec<Option<Waypoint>>,
}

#[derive(Clone)]
struct Waypoint {
    links: u32,
    /// For each way of getting nearer, the tests that must all pass.
    ways: Vec<Vec<Test>>,
}

impl Approach {
    /// None if the budget runs out.
    pub fn to(
        target: Target,
        questions: &Questions,
        topology: &Topology,
        budget: &mut Budget,
    ) -> Option<Self> {
        let scenario = questions.scenario;
        budget.spend(2 * scenario.graph.edge_count())?;
        let (node, moment, tests, last_links) = match target {
            Target::Question(index) => {
                let question = &questions.all[index];
                let last_links = matches!(question.kind, QuestionKind::NodeReached).into();
                (question.node, question.moment, goal::tests_for(scenario, question), last_links)
            }
            Target::Trap(scene) => {
                (scene, Moment::Arrival, goal::tests_to_be_stuck(scenario, topology, scene), 0)
            }
        };
        let mut nodes = vec![None; scenario.graph.node_count()];
        nodes[node.index()] = Some(Waypoint { links: 0, ways: vec![tests] });
        let mut pending = VecDeque::from([(node, 1)]);
        while let Some((node, links)) = pending.pop_front() {
            for edge in scenario.graph.edges_directed(node, Incoming) {
                let (from, link) = (edge.source(), *edge.weight());
                if is_dead(questions, from, link) {
                    continue;
                }
                let waypoint = nodes[from.index()].get_or_insert_with(|| {
                    pending.push_back((from, links + 1));
                    Waypoint { links, ways: Vec::new() }
                });
                if waypoint.links == links {
                    let tests = goal::tests_to_take(scenario.node(from), link);
                    budget.spend(tests.len())?;
                    waypoint.ways.push(tests);
                }
            }
        }
        Some(Self { moment, last_links, nodes })
    }

    pub fn leads_on_from(&self, node: NodeId) -> bool {
        self.nodes[node.index()].is_some()
    }

    /// The distance in `state`, if the tests of its node are judged at this `moment`.
    pub fn distance(&self, scenario: &Scenario, moment: Moment, state: &State) -> Option<Distance> {
        let Waypoint { links, ways } = self.nodes[state.node.index()].as_ref()?;
        let judged = match links {
            0 => self.moment,
            _ if scenario.node(state.node).scene().is_some() => Moment::Choice(0),
            _ => Moment::Arrival,
        };
        let is_now = match judged {
            Moment::Arrival | Moment::Visit(_) | Moment::Route(_) => moment == Moment::Arrival,
            Moment::Shown => moment == Moment::Shown,
            Moment::Choice(_) => matches!(moment, Moment::Choice(_)),
        };
        let gaps = ways.iter().map(|tests| total_gap(scenario, state, tests));
        is_now.then(|| Distance { links: *links, gap: gaps.min().unwrap_or(0) })
    }

    /// How many points were missing at `distance`, if nothing else was.
    pub fn points_short(&self, distance: Distance) -> Option<u32> {
        let is_last = distance.links == self.last_links;
        (is_last && (1..FLAG).contains(&distance.gap)).then_some(distance.gap)
    }
}

fn is_dead(questions: &Questions, from: NodeId, link: Link) -> bool {
    let moment = match link {
        Link::Choice(index) => Moment::Choice(index as usize),
        Link::Route(index) => Moment::Route(index as usize),
        Link::Next | Link::Track(_) => Moment::Arrival,
    };
    questions.at_moment(from, moment).next().is_some_and(|first| {
        let question = &questions.all[first];
        let is_about_link = !matches!(question.kind, QuestionKind::ElementShown { .. });
        is_about_link && question.answer == Reachability::Never
    })
}

fn total_gap(scenario: &Scenario, state: &State, tests: &[Test]) -> u32 {
    tests.iter().map(|test| gap(scenario, state, test)).fold(0, u32::saturating_add)
}

fn gap(scenario: &Scenario, state: &State, test: &Test) -> u32 {
    let score = |measure| scenario.client.read(measure, state.scores);
    let points = |missing: i16| missing.max(0) as u32;
    match *test {
        Test::All(ref parts) => total_gap(scenario, state, parts),
        Test::Any(ref parts) => {
            parts.iter().map(|part| gap(scenario, state, part)).min().unwrap_or(0)
        }
        Test::Term(Term::AtLeast(measure, bound)) => points(bound - score(measure)),
        Test::Term(Term::Below(measure, bound)) => points(score(measure) + 1 - bound),
        Test::Term(Term::CounterAtLeast(counter, bound)) => {
            FLAG * u32::from(bound.saturating_sub(state.counters[counter.index()]))
        }
        Test::Term(Term::CounterBelow(counter, bound)) => {
            FLAG * u32::from((state.counters[counter.index()] + 1).saturating_sub(bound))
        }
        Test::Term(flag) => FLAG * u32::from(!state.has(scenario, flag)),
    }
}
