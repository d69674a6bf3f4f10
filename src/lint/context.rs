//! What each rule is given: the scenario, the options, and analyses that rules share.

use std::cell::OnceCell;

use super::LintOptions;
use crate::analysis::offers::{SceneOffers, offers};
use crate::analysis::proof::{Moment, Proof, Question, QuestionKind};
use crate::analysis::topology::Topology;
use crate::diagnostic::{Span, quoted};
use crate::library;
use crate::scenario::{Condition, Kind, Measure, NodeId, Scenario, Term, Test};

pub struct LintContext<'a> {
    pub scenario: &'a Scenario,
    pub options: &'a LintOptions,
    topology: OnceCell<Topology>,
    proof: OnceCell<Proof<'a>>,
    offers: OnceCell<Vec<SceneOffers<'a>>>,
}

impl<'a> LintContext<'a> {
    pub fn new(scenario: &'a Scenario, options: &'a LintOptions) -> Self {
        Self {
            scenario,
            options,
            topology: OnceCell::new(),
            proof: OnceCell::new(),
            offers: OnceCell::new(),
        }
    }

    pub fn topology(&self) -> &Topology {
        self.topology.get_or_init(|| Topology::of(self.scenario))
    }

    /// Worked out once, and only if a rule asks.
    pub fn proof(&self) -> &Proof<'a> {
        self.proof.get_or_init(|| {
            // The edition of new games, which is the one that `play` replays a witness under.
            let edition = library::office().latest();
            Proof::of(self.scenario, self.topology(), edition, &self.options.cancel)
        })
    }

    /// What each scene offers, in the states that reach it.
    pub fn offers(&self) -> &[SceneOffers<'a>] {
        self.offers.get_or_init(|| offers(self.scenario, self.topology(), &self.options.cancel))
    }

    pub fn name(&self, node: NodeId) -> String {
        quoted(&self.scenario.node(node).id)
    }

    /// Why `condition` never holds when `question` is judged, as the end of a sentence that begins
    /// with "it".
    pub fn why_never(&self, question: &Question, condition: &Condition) -> String {
        self.too_much_to_ask(question, condition).unwrap_or_else(|| {
            format!("needs {}, and no game arrives like that", self.wording(condition))
        })
    }

    /// The reason, if `condition` needs a score or a counter that no game has there.
    pub fn too_much_to_ask(&self, question: &Question, condition: &Condition) -> Option<String> {
        let required = match &condition.test {
            Test::All(parts) => &parts[..],
            single => std::slice::from_ref(single),
        };
        let ranges = self.proof().ranges(question.node, question.moment)?;
        let of_counter = |counter, wanted| {
            let (low, high) = ranges.counters.of(self.scenario, counter);
            let name = quoted(&self.scenario.counter(counter).id);
            out_of_reach(&name, (low.into(), high.into()), wanted)
        };
        let of_measure = |measure: Measure, wanted| {
            out_of_reach(measure.name(), ranges.scores.of(measure), wanted)
        };
        required.iter().find_map(|part| match *part {
            Test::Term(Term::AtLeast(measure, bound)) => of_measure(measure, (bound, 100)),
            Test::Term(Term::Below(measure, bound)) => of_measure(measure, (0, bound - 1)),
            Test::Term(Term::CounterAtLeast(counter, bound)) => {
                of_counter(counter, (bound.into(), 100))
            }
            Test::Term(Term::CounterBelow(counter, bound)) => {
                of_counter(counter, (0, i16::from(bound) - 1))
            }
            _ => None,
        })
    }

    /// The reason, if no game arrives at `node` with a satisfaction in the `wanted` range.
    pub fn satisfaction_out_of_reach(&self, node: NodeId, wanted: (i16, i16)) -> Option<String> {
        let ranges = self.proof().ranges(node, Moment::Arrival)?;
        out_of_reach("satisfaction", ranges.scores.of(Measure::Satisfaction), wanted)
    }

    /// Where a diagnostic about `question` points.
    pub fn span(&self, question: &Question) -> Span {
        let node = self.scenario.node(question.node);
        match (question.kind, &node.kind, question.condition(self.scenario)) {
            (QuestionKind::RouteTaken(index), Kind::Fork { routes, .. }, _) => routes[index].span,
            (_, _, Some(condition)) => condition.span,
            (QuestionKind::VisitComes(index), Kind::Scene(scene), _) => scene.visits[index].span,
            (QuestionKind::ChoiceOffered(index), Kind::Scene(scene), _) => {
                scene.choices[index].span
            }
            _ => node.span,
        }
    }

    pub fn wording(&self, condition: &Condition) -> String {
        quoted(&condition.test.in_words(self.scenario))
    }
}

/// "needs satisfaction 70, and no game arrives with more than 64", if that is so.
fn out_of_reach(name: &str, (low, high): (i16, i16), (least, most): (i16, i16)) -> Option<String> {
    if high < least {
        Some(format!("needs {name} {least}, and no game arrives with more than {high}"))
    } else if low > most {
        Some(format!("needs {name} below {}, and no game arrives with less than {low}", most + 1))
    } else {
        None
    }
}
