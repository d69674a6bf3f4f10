//! What each rule is given: the scenario, the options, and analyses that rules share.

use std::cell::OnceCell;

use super::LintOptions;
use crate::analysis::proof::Proof;
use crate::analysis::topology::Topology;
use crate::diagnostic::quoted;
use crate::scenario::{Condition, Measure, NodeId, Scenario, Term, Test};

pub struct LintContext<'a> {
    pub scenario: &'a Scenario,
    pub options: &'a LintOptions,
    topology: OnceCell<Topology>,
    proof: OnceCell<Proof<'a>>,
}

impl<'a> LintContext<'a> {
    pub fn new(scenario: &'a Scenario, options: &'a LintOptions) -> Self {
        Self { scenario, options, topology: OnceCell::new(), proof: OnceCell::new() }
    }

    pub fn topology(&self) -> &Topology {
        self.topology.get_or_init(|| Topology::of(self.scenario))
    }

    /// Worked out once, and only if a rule asks.
    pub fn proof(&self) -> &Proof<'a> {
        self.proof.get_or_init(|| Proof::of(self.scenario, self.topology(), &self.options.cancel))
    }

    pub fn name(&self, node: NodeId) -> String {
        quoted(&self.scenario.node(node).id)
    }

    /// Why `condition` never holds at `node`, as the end of a sentence that begins with "it".
    pub fn why_never(&self, node: NodeId, condition: &Condition) -> String {
        let required = match &condition.test {
            Test::All(parts) => &parts[..],
            single => std::slice::from_ref(single),
        };
        let by_score = required.iter().find_map(|part| match *part {
            Test::Term(Term::AtLeast(measure, bound)) => {
                self.out_of_reach(node, measure, (bound, 100))
            }
            Test::Term(Term::Below(measure, bound)) => {
                self.out_of_reach(node, measure, (0, bound - 1))
            }
            _ => None,
        });
        by_score.unwrap_or_else(|| {
            format!("needs {}, and no game arrives like that", self.wording(condition))
        })
    }

    /// "needs satisfaction 70, and no game arrives with more than 64", if that is so.
    pub fn out_of_reach(
        &self,
        node: NodeId,
        measure: Measure,
        (least, most): (i16, i16),
    ) -> Option<String> {
        let ((low, high), name) = (self.proof().range(node, measure)?, measure.name());
        if high < least {
            Some(format!("needs {name} {least}, and no game arrives with more than {high}"))
        } else {
            (low > most).then(|| {
                format!("needs {name} below {}, and no game arrives with less than {low}", most + 1)
            })
        }
    }

    pub fn wording(&self, condition: &Condition) -> String {
        quoted(&condition.test.in_words(self.scenario))
    }
}
