use super::{LintContext, Rule};
use crate::analysis::proof::{ConditionalElement, Question, QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic, Span};

pub const RULE: Rule = Rule {
    code: Code::Undecided,
    finds: "Lint could not settle a question, and says so instead of guessing.",
    why: "Before each scene but the first, a colleague's visit may move `time-management` and `office-relations` by \
          up to 5, and satisfaction with them. Where only that could make the difference, lint gives this note \
          instead of a warning. To be sure of something at a later scene, set a flag in an event and test the flag.\n\n\
          The other cause is size. Lint's budget covers any story with under 100,000 states, a state being a node \
          with the flags and scores that can still be read, and it settles most questions in far larger ones.",
    bad: r#"<scene id="monday">
  <text>The set is due.</text>
  <choice id="stay" next="friday"><label>Stay late.</label><effects time-management="+10"/></choice>
  <!-- two more choices -->
</scene>
<scene id="friday" assumes="time-management at-least 60">
  <text>You are a day ahead.</text>
  <!-- three choices -->
</scene>"#,
    good: r#"<scene id="monday">
  <text>The set is due.</text>
  <choice id="stay" next="friday" sets="ahead"><label>Stay late.</label><effects time-management="+10"/></choice>
  <!-- two more choices -->
</scene>
<scene id="friday" assumes="ahead">
  <text>You are a day ahead.</text>
  <!-- three choices -->
</scene>"#,
    check,
};

/// A question that lint could not answer.
struct OpenQuestion<'a> {
    /// The warning that depends on the answer.
    warning: Code,
    span: Span,
    /// The question, as words that follow "whether".
    whether: String,
    answer: &'a Reachability,
}

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let proof = context.proof();
    let mut open = Vec::new();
    for question in proof.questions().filter(|question| question.answer.is_unsettled()) {
        open.push(describe(context, question));
    }
    for trap in proof.traps.iter().filter(|trap| trap.answer.is_unsettled()) {
        open.push(OpenQuestion {
            warning: Code::Trap,
            span: context.scenario.node(trap.scene).span,
            whether: format!("a player can be stuck for ever at {}", context.name(trap.scene)),
            answer: &trap.answer,
        });
    }
    for OpenQuestion { warning, span, whether, answer } in open {
        if context.options.allows(warning) {
            continue;
        }
        let (message, help) = match answer {
            Reachability::NotWithoutVisits => (
                format!("only colleagues' visits could decide whether {whether}"),
                "leave 5 points of room for each scene on the way, or set a flag and test that instead",
            ),
            _ => (
                format!("the story is too complex for lint to tell whether {whether}"),
                "test fewer flags and scores late in the story, and keep effects in steps of five",
            ),
        };
        faults.push(Diagnostic::new(Code::Undecided, span, message, help));
    }
}

fn describe<'a>(context: &LintContext, question: &'a Question) -> OpenQuestion<'a> {
    let name = context.name(question.node);
    let (warning, whether) = match question.kind {
        QuestionKind::NodeReached => (Code::Unreachable, format!("any game gets to {name}")),
        QuestionKind::RouteTaken(_) => (Code::DeadRoute, "this route is ever taken".into()),
        QuestionKind::VisitComes(_) => (Code::DeadText, "this visit ever comes".into()),
        QuestionKind::ChoiceOffered(_) => (Code::DeadText, "this choice is ever offered".into()),
        QuestionKind::ElementShown { what: ConditionalElement::Effects, .. } => {
            (Code::DeadText, "this `effects` ever applies".into())
        }
        QuestionKind::ElementShown { what, .. } => {
            (Code::DeadText, format!("this {} is ever shown", what.name()))
        }
        QuestionKind::AssumptionBroken(_) => {
            (Code::BrokenAssumption, format!("what {name} assumes always holds"))
        }
    };
    OpenQuestion { warning, span: context.span(question), whether, answer: &question.answer }
}
