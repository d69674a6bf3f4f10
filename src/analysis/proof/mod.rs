//! Settles what can and can't happen in a story, from cheap to dear, on a budget that grows in line with it.
//!
//! Real games show what can happen. An envelope shows what can't. What is left is explored state by state.

mod cloud;
mod envelope;
mod questions;
mod replay;
mod sweep;
mod traps;

pub use questions::{Answer, Asks, Question};
pub use traps::Trap;

use super::budget::{Budget, Cancel};
use super::exact::Exploration;
use super::reads::Reads;
use super::topology::Topology;
use crate::diagnostic::Witness;
use crate::scenario::{Measure, NodeId, Scenario, Scores};
use cloud::{Cloud, Ranges};
use envelope::{Envelope, Merge, Survey};
use questions::Questions;
use sweep::Sweeper;
use traps::Traps;

/// The promise is any story of 100,000 states. A fork that waits for a roll counts again here.
const STATES: usize = 250_000;

pub struct Proof<'s> {
    questions: Questions<'s>,
    pub traps: Vec<Trap>,
    ranges: Vec<Option<Ranges>>,
}

impl<'s> Proof<'s> {
    pub fn of(scenario: &'s Scenario, topology: &Topology, cancel: &Cancel) -> Self {
        let mut proof = Prover::new(
            Questions::every(scenario),
            topology,
            topology.risky_scenes(scenario),
            cancel,
        )
        .prove();
        replay::check_witnesses(&mut proof);
        proof
    }

    /// The questions that arise. Those inside a node or an exhibit that is never seen don't.
    pub fn questions(&self) -> impl Iterator<Item = &Question<'s>> {
        let mut seen = true;
        let mut exhibit_seen = true;
        self.questions.all.iter().filter(move |question| {
            let happens = matches!(question.answer, Answer::Happens(_));
            match question.asks {
                Asks::Reached => {
                    seen = happens;
                    return true;
                }
                Asks::Shown { what: "exhibit", .. } => exhibit_seen = happens,
                Asks::Shown { within: Some(_), .. } if !exhibit_seen => return false,
                _ => {}
            }
            seen
        })
    }

    /// Whether any game gets to `node`.
    pub fn reached(&self, node: NodeId) -> &Answer {
        &self.questions.all[self.questions.at(node).start].answer
    }

    /// Bounds on `measure` in every game that is shown `node`, if they were needed for a proof.
    pub fn range(&self, node: NodeId, measure: Measure) -> Option<(i16, i16)> {
        Some(self.ranges.get(node.index())?.as_ref()?.of(measure))
    }
}

/// Whether each ending can be reached.
pub fn endings(scenario: &Scenario, topology: &Topology, cancel: &Cancel) -> Vec<(NodeId, Answer)> {
    let proof = Prover::new(Questions::endings(scenario), topology, Vec::new(), cancel).prove();
    proof.questions.all.into_iter().map(|question| (question.node, question.answer)).collect()
}

/// A game that arrives at `node` with the office off: a shortest one, if that is quick to find.
pub fn way_to(scenario: &Scenario, node: NodeId, cancel: &Cancel) -> Option<Witness> {
    let topology = Topology::of(scenario);
    let mut prover = Prover::new(Questions::arrival(scenario, node), &topology, Vec::new(), cancel);
    let reads = prover.reads(Answer::is_unsettled, &[]);
    Exploration::run(
        scenario,
        &reads,
        &mut Budget::new(500_000, STATES, cancel),
        &mut prover.questions,
    );
    match prover.prove().questions.all.pop()?.answer {
        Answer::Happens(witness) => witness,
        _ => None,
    }
}

struct Prover<'a, 's> {
    questions: Questions<'s>,
    topology: &'a Topology,
    risky: Vec<NodeId>,
    traps: Traps,
    ranges: Vec<Option<Ranges>>,
    cancel: &'a Cancel,
}

impl<'a, 's> Prover<'a, 's> {
    fn new(
        questions: Questions<'s>,
        topology: &'a Topology,
        risky: Vec<NodeId>,
        cancel: &'a Cancel,
    ) -> Self {
        Self {
            questions,
            topology,
            traps: Traps::suspected(&risky, topology),
            risky,
            ranges: Vec::new(),
            cancel,
        }
    }

    fn prove(mut self) -> Proof<'s> {
        let mut sweeper = Sweeper::new(self.topology);
        let mut budget = self.budget(200_000, 300);
        sweeper.roam(&mut self.questions, &mut budget);
        self.bound(Merge::All);
        budget = self.budget(500_000, 300);
        sweeper.hunt(&mut self.questions, &mut budget);
        self.explore();
        self.sharpen_ranges();
        Proof { questions: self.questions, traps: self.traps.into_vec(), ranges: self.ranges }
    }

    /// Each stage has its own, so that a hopeless one starves no other.
    fn budget(&self, steps: usize, per_question: usize) -> Budget {
        let size = self.questions.all.len().max(self.questions.scenario.graph.node_count());
        Budget::new(steps + per_question * size, STATES + 4 * size, self.cancel)
    }

    fn reads(&self, wanted: impl Fn(&Answer) -> bool, also: &[NodeId]) -> Reads {
        let mut interest = self.questions.interest(wanted);
        also.iter().for_each(|&node| interest.node(node));
        interest.reads(self.topology, &mut self.budget(20_000_000, 200))
    }

    fn envelope(&self, reads: &Reads, merge: Merge) -> Option<Envelope> {
        let survey = Survey { questions: &self.questions, topology: self.topology, reads };
        survey.from(
            self.questions.scenario.start,
            Cloud::at(Scores::START, &[], false),
            merge,
            &mut self.budget(20_000_000, 500),
        )
    }

    /// Rules out the questions that lie outside an envelope. False if it could not be drawn.
    fn bound(&mut self, merge: Merge) -> bool {
        if !self.questions.all.iter().any(|question| question.answer.is_unsettled()) {
            return true;
        }
        let Some(envelope) = self.envelope(&self.reads(Answer::is_unsettled, &[]), merge) else {
            return false;
        };
        for (index, possible) in envelope.possible.into_iter().enumerate() {
            if !possible && self.questions.all[index].answer.is_unsettled() {
                self.questions.settle(index, Answer::Never);
            }
        }
        if merge == Merge::All {
            self.ranges = envelope.ranges;
        }
        true
    }

    fn explore(&mut self) {
        if self.questions.open == 0 && self.risky.is_empty() {
            return;
        }
        let scenario = self.questions.scenario;
        let reads = self.reads(Answer::is_unsettled, &self.risky);
        self.questions.impatient = self.risky.is_empty();
        let mut budget = self.budget(40_000_000, 500);
        let found = Exploration::run(scenario, &reads, &mut budget, &mut self.questions);
        if !self.risky.is_empty() {
            let survey =
                Survey { questions: &self.questions, topology: self.topology, reads: &reads };
            let mut budget = self.budget(5_000_000, 500);
            self.traps.search(&found, &survey, &mut budget);
        }
        if !found.complete {
            self.bound(Merge::Visits);
            return;
        }
        if self.traps.any_open() {
            let with_visits =
                reads.feel_visits().then(|| self.envelope(&reads, Merge::Visits)).flatten();
            self.traps.close(with_visits.as_ref(), self.topology);
        }
        let answer = if reads.feel_visits() { Answer::NotWithoutVisits } else { Answer::Never };
        for index in 0..self.questions.all.len() {
            if self.questions.is_open(index) {
                self.questions.settle(index, answer.clone());
            }
        }
        self.bound(Merge::Visits);
        self.bound(Merge::Nothing);
    }

    /// A "never" is explained by the scores with which games arrive, and the first envelope's are loose.
    fn sharpen_ranges(&mut self) {
        let mut interest = self.questions.interest(|_| false);
        let mut any = false;
        for question in
            self.questions.all.iter().filter(|question| question.answer == Answer::Never)
        {
            any |= question.add_reasons(self.questions.scenario, &mut interest);
        }
        if any {
            let reads = interest.reads(self.topology, &mut self.budget(1_000_000, 20));
            if let Some(envelope) = self.envelope(&reads, Merge::Visits) {
                self.ranges = envelope.ranges;
            }
        }
    }
}
