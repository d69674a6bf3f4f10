use petgraph::Direction::Incoming;
use petgraph::visit::EdgeRef;

use super::{LintContext, Rule};
use crate::analysis::proof::{QuestionKind, Reachability};
use crate::diagnostic::{Code, Diagnostic};
use crate::scenario::{Kind, Link, NodeId};

pub const RULE: Rule = Rule {
    code: Code::Unreachable,
    finds: "No playthrough gets to this node, by links or because of scores and flags.",
    why: "No student will ever read it. A link may be missing, or the way there may ask for scores or flags that no \
          game can have. It is proven for every game, with or without colleagues' visits.",
    bad: r#"<scene id="bid">
  <text>The bids are in.</text>
  <choice id="trim" next="mood"><label>Trim the lobby.</label><effects finance="+5"/></choice>
  <!-- two more choices -->
</scene>
<tracks id="mood" low="end" middle="end" high="retained" high-from="70"/>
<ending id="retained" title="Retained"><text>Dana calls again.</text></ending>"#,
    good: r#"<scene id="bid">
  <text>The bids are in.</text>
  <choice id="trim" next="mood"><label>Trim the lobby.</label><effects finance="+5"/></choice>
  <!-- two more choices -->
</scene>
<tracks id="mood" low="end" middle="end" high="retained" high-from="60"/>
<ending id="retained" title="Retained"><text>Dana calls again.</text></ending>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    for question in context.proof().questions().filter(|question| {
        matches!(question.kind, QuestionKind::NodeReached) && question.answer == Reachability::Never
    }) {
        let (reason, help) = reason(context, question.node);
        let message = format!("{} {reason}", context.name(question.node));
        faults.push(Diagnostic::new(
            Code::Unreachable,
            context.scenario.node(question.node).span,
            message,
            help,
        ));
    }
}

fn reason(context: &LintContext, node: NodeId) -> (String, String) {
    let mut ways = context
        .scenario
        .graph
        .edges_directed(node, Incoming)
        .filter(|way| way.source() != node)
        .peekable();
    let Some(&any) = ways.peek() else {
        return (
            "is never reached: nothing leads to it".into(),
            "link to it from a choice, an event or a route, or delete it".into(),
        );
    };
    let Some(way) = ways.find(|way| *context.proof().reached(way.source()) != Reachability::Never)
    else {
        let from = context.name(any.source());
        return (
            format!("is reached only through {from}, or others that no game gets to"),
            format!("give {from} a way in first"),
        );
    };
    let from = way.source();
    let name = context.name(from);
    if let Kind::Tracks(tracks) = &context.scenario.node(from).kind
        && let Link::Track(track) = *way.weight()
    {
        let (low, high) = tracks.band(track);
        let needs = context.satisfaction_out_of_reach(from, (low, high)).unwrap_or_else(|| {
            format!("needs satisfaction from {low} to {high}, and no game arrives with that")
        });
        let help = format!(
            "move the thresholds of {name}, or change the effects before it; \
             `charrette simulate` shows the satisfaction that players arrive with"
        );
        return (needs, help);
    }
    if let Link::Choice(_) = way.weight() {
        let reason = format!("is never reached: {name} never offers the choice that leads to it");
        return (reason, format!("change the choices of {name}, or delete this node"));
    }
    let reason = format!("is never reached: no game takes the route to it at {name}");
    (reason, format!("change the routes of {name}, or delete this node"))
}
