use super::{LintContext, Rule};
use crate::analysis::proof::{QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic};

pub const RULE: Rule = Rule {
    code: Code::BrokenAssumption,
    finds: "Some way of arriving at a node breaks its `assumes`.",
    why: "`assumes` states what the prose takes for granted. A player who arrives without it reads something untrue, \
          such as the results of a survey that they never ordered. The warning gives the exact choices, as a command \
          to paste. If it takes colleagues' visits, the command has the seed that brings them.",
    bad: r#"<scene id="roof">
  <text>Nobody knows what the roof can carry.</text>
  <choice id="survey" next="report" sets="surveyed"><label>Have it measured.</label></choice>
  <choice id="guess" next="report"><label>Go by the building next door.</label></choice>
  <!-- one more choice -->
</scene>
<event id="report" next="end" assumes="surveyed"><text>The engineer's report arrives.</text></event>"#,
    good: r#"<scene id="roof">
  <text>Nobody knows what the roof can carry.</text>
  <choice id="survey" next="report" sets="surveyed"><label>Have it measured.</label></choice>
  <choice id="guess" next="end"><label>Go by the building next door.</label></choice>
  <!-- one more choice -->
</scene>
<event id="report" next="end" assumes="surveyed"><text>The engineer's report arrives.</text></event>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    for question in context.proof().questions() {
        let (QuestionKind::AssumptionBroken(assumption), Reachability::Happens(witness)) =
            (question.kind, &question.answer)
        else {
            continue;
        };
        let visit_witness = question.visit_witness();
        let message = format!(
            "{} assumes {}, and {}a player can arrive when that is not so",
            context.name(question.node),
            context.wording(assumption),
            if visit_witness.is_some() { "with colleagues' visits " } else { "" }
        );
        let help = match (witness, visit_witness) {
            (Some(_), _) => {
                "link that path to another node, or put `if` on the texts that depend on it"
            }
            (None, Some(_)) => {
                "put `if` on the texts that depend on it, assume a flag instead, or keep random \
                 visits away with `visits=\"no\"`"
            }
            (None, None) => {
                "fix the other broken assumptions first; there are too many to give a game for each"
            }
        };
        let mut fault = Diagnostic::new(Code::BrokenAssumption, assumption.span, message, help);
        fault.witness.clone_from(witness);
        fault.visit_witness = visit_witness.cloned().map(Box::new);
        faults.push(fault);
    }
}
