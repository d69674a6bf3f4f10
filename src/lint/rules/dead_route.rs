use super::{LintContext, Rule};
use crate::analysis::proof::{QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic};
use crate::scenario::Kind;

pub const RULE: Rule = Rule {
    code: Code::DeadRoute,
    finds: "A route of a fork is never taken.",
    why: "Routes are tried in order, so one is dead if its `if` never holds there, or if an earlier route is always \
          taken first. Put the narrower test first.",
    bad: r#"<scene id="bid">
  <text>The bids are in.</text>
  <choice id="top" next="budget"><label>Take the highest.</label><effects finance="-30" ethics="+10"/></choice>
  <choice id="mid" next="budget"><label>Take the middle one.</label><effects finance="-15" ethics="+5"/></choice>
  <choice id="low" next="budget"><label>Take the lowest.</label><effects ethics="-5"/></choice>
</scene>
<fork id="budget">
  <route if="finance below 40" to="end"/>
  <route if="finance below 25" to="end"/>
  <route to="end"/>
</fork>"#,
    good: r#"<scene id="bid">
  <text>The bids are in.</text>
  <choice id="top" next="budget"><label>Take the highest.</label><effects finance="-30" ethics="+10"/></choice>
  <choice id="mid" next="budget"><label>Take the middle one.</label><effects finance="-15" ethics="+5"/></choice>
  <choice id="low" next="budget"><label>Take the lowest.</label><effects ethics="-5"/></choice>
</scene>
<fork id="budget">
  <route if="finance below 25" to="end"/>
  <route if="finance below 40" to="end"/>
  <route to="end"/>
</fork>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    for question in
        context.proof().questions().filter(|question| question.answer == Reachability::Never)
    {
        let (QuestionKind::RouteTaken(index), Kind::Fork { routes, .. }) =
            (question.kind, &context.scenario.node(question.node).kind)
        else {
            continue;
        };
        let route = &routes[index];
        let (reason, help) = match &route.condition {
            Some(condition) if index == 0 => (
                format!("it {}", context.why_never(question, condition)),
                "loosen its `if`, or delete the route",
            ),
            Some(condition) => (
                format!(
                    "it {} and gets past the routes above",
                    context.why_never(question, condition)
                ),
                "loosen its `if`, move it above the route that is taken instead, or delete it",
            ),
            None => (
                "every game takes one of the routes above it".into(),
                "narrow a test above it, or make the route that is always taken the last",
            ),
        };
        let message = format!("the route to {} is never taken: {reason}", context.name(route.to));
        faults.push(Diagnostic::new(Code::DeadRoute, route.span, message, help));
    }
}
