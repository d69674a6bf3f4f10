use super::{LintContext, Rule};
use crate::analysis::proof::{QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic};

pub const RULE: Rule = Rule {
    code: Code::DeadText,
    finds: "A text, outcome, lesson or exhibit with an `if` is never shown.",
    why: "Its `if` holds in no game that gets there. A common cause is timing: a condition is tested when its node is \
          shown, before the effects and flags of the node itself or of the choice.",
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
        let QuestionKind::ElementShown { what, condition, within } = question.kind else {
            continue;
        };
        let what = what.name();
        let too = if within.is_some() { " and is offered the exhibit" } else { "" };
        let message = format!(
            "this {what} is never shown: it {}{too}",
            context.why_never(question.node, condition)
        );
        let help = format!(
            "change its `if`, or delete it; a condition is tested on arrival at {}, before any effects there",
            context.name(question.node)
        );
        faults.push(Diagnostic::new(Code::DeadText, condition.span, message, help));
    }
}
