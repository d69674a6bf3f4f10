use super::{LintContext, Rule};
use crate::analysis::proof::{ConditionalElement, Moment, Question, QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic};
use crate::scenario::Condition;

pub const RULE: Rule = Rule {
    code: Code::DeadText,
    finds: "A text, outcome, lesson or exhibit is never shown, a choice is never offered, a visit never comes, or \
            effects never apply.",
    why: "Its `if` holds in no game that gets there. A common cause is timing: a condition is tested before the \
          effects and flags of its own event, choice or answer. A visit's `if` is tested on arrival, texts and exhibits \
          after the visit, and choices after any reading.\n\n\
          The other cause is order. Only the first visit whose `if` holds comes, and only the first three such choices \
          are offered.",
    bad: r#"<event id="survey" next="end" sets="measured">
  <text if="measured">The joists are two inches short.</text>
</event>"#,
    good: r#"<event id="survey" next="report" sets="measured"/>
<event id="report" next="end">
  <text if="measured">The joists are two inches short.</text>
</event>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    for question in
        context.proof().questions().filter(|question| question.answer == Reachability::Never)
    {
        let (message, help) = match question.kind {
            QuestionKind::ElementShown { what, condition, within } => {
                dead_element(context, question, what, condition, within.is_some())
            }
            QuestionKind::ChoiceOffered(index) => dead_choice(context, question, index),
            QuestionKind::VisitComes(index) => dead_visit(context, question, index),
            _ => continue,
        };
        faults.push(Diagnostic::new(Code::DeadText, context.span(question), message, help));
    }
}

fn dead_element(
    context: &LintContext,
    question: &Question,
    what: ConditionalElement,
    condition: &Condition,
    is_in_exhibit: bool,
) -> (String, String) {
    let subject = match what {
        ConditionalElement::Effects => "this `effects` never applies".into(),
        _ => format!("this {} is never shown", what.name()),
    };
    let scene = context.scenario.node(question.node).scene();
    let has_if = |index: usize| scene.is_some_and(|scene| scene.choices[index].condition.is_some());
    let too = match question.moment {
        _ if is_in_exhibit => " and is offered the exhibit",
        Moment::Visit(_) => " and gets this visit",
        Moment::Choice(index) if index >= 3 || has_if(index) => " and is offered this choice",
        _ => "",
    };
    let reason = context.why_never(question, condition);
    (format!("{subject}: it {reason}{too}"), change_the_condition(context, question))
}

fn dead_choice(context: &LintContext, question: &Question, index: usize) -> (String, String) {
    let (reason, help) = match question.condition(context.scenario) {
        None => (
            "three of the choices above it always are".into(),
            "move it up, or narrow the `if` of a choice above it".into(),
        ),
        Some(condition) if index >= 3 && context.too_much_to_ask(question, condition).is_none() => (
            format!(
                "it {} with under three of the choices above it on offer",
                context.why_never(question, condition)
            ),
            "change its `if`, move it up, or delete it; only the first three choices that hold \
             are offered"
                .into(),
        ),
        Some(condition) => (
            format!("it {}", context.why_never(question, condition)),
            change_the_condition(context, question),
        ),
    };
    (format!("this choice is never offered: {reason}"), help)
}

fn dead_visit(context: &LintContext, question: &Question, index: usize) -> (String, String) {
    let (reason, help) = match question.condition(context.scenario) {
        None => (
            "one of the visits above it always does".into(),
            "narrow the `if` of a visit above it, or delete it".into(),
        ),
        Some(condition) if index > 0 && context.too_much_to_ask(question, condition).is_none() => (
            format!("it {} and gets past the visits above", context.why_never(question, condition)),
            "change its `if`, move it up, or delete it; only the first visit that holds comes"
                .into(),
        ),
        Some(condition) => (
            format!("it {}", context.why_never(question, condition)),
            change_the_condition(context, question),
        ),
    };
    (format!("this visit never comes: {reason}"), help)
}

/// The cure, with when the condition is tested.
fn change_the_condition(context: &LintContext, question: &Question) -> String {
    let name = context.name(question.node);
    let scene = context.scenario.node(question.node).scene();
    let has_visits = scene.is_some_and(|scene| !scene.visits.is_empty());
    let changes_first = scene.is_some_and(|scene| scene.changes_before_choosing().next().is_some());
    let when = match question.moment {
        Moment::Shown if has_visits => {
            format!("after the visit at {name}, before any reading or choice")
        }
        Moment::Choice(_) if changes_first => {
            format!("after any visit and reading at {name}, before the choice's own changes")
        }
        _ => format!("on arrival at {name}, before any effects there"),
    };
    format!("change its `if`, or delete it; a condition is tested {when}")
}
