use super::{LintContext, Rule};
use crate::analysis::proof::Reachability;
use crate::diagnostic::{Code, Diagnostic};

pub const RULE: Rule = Rule {
    code: Code::Trap,
    finds: "A player can get to a scene in a state from which no ending can be reached.",
    why: "The links lead out of the loop, but the way out asks for scores or flags that this player can no longer \
          get. They would go round for ever. The warning gives the choices that lead there, once for each loop.",
    bad: r#"<scene id="counter">
  <text>The clerk has your file.</text>
  <choice id="wait" next="stamp"><label>Wait.</label></choice>
  <choice id="ask" next="stamp"><label>Ask how long.</label></choice>
  <choice id="shout" next="stamp" sets="barred"><label>Call her manager.</label></choice>
</scene>
<fork id="stamp">
  <route if="barred" to="counter"/>
  <route to="end"/>
</fork>"#,
    good: r#"<scene id="counter">
  <text>The clerk has your file.</text>
  <choice id="wait" next="stamp" clears="barred"><label>Wait.</label></choice>
  <choice id="ask" next="stamp"><label>Ask how long.</label></choice>
  <choice id="shout" next="stamp" sets="barred"><label>Call her manager.</label></choice>
</scene>
<fork id="stamp">
  <route if="barred" to="counter"/>
  <route to="end"/>
</fork>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    for trap in &context.proof().traps {
        let Reachability::Happens(witness) = &trap.answer else { continue };
        let visit_witness = trap.evidence.as_ref().and_then(|found| found.visit_witness.clone());
        let message = format!(
            "{}a player can be stuck at {} for ever: whatever they then choose, no ending can be reached",
            if visit_witness.is_some() { "after colleagues' visits, " } else { "" },
            context.name(trap.scene)
        );
        let help = if witness.is_some() || visit_witness.is_some() {
            "give the loop a way out that needs no score or flag, or a way to regain what it needs"
        } else {
            "fix the other traps first; there are too many to give a game for each"
        };
        let mut fault =
            Diagnostic::new(Code::Trap, context.scenario.node(trap.scene).span, message, help);
        fault.witness.clone_from(witness);
        fault.visit_witness = visit_witness.map(Box::new);
        faults.push(fault);
    }
}
