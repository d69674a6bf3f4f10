use super::{LintContext, Rule};
use crate::analysis::farmable_loops::farmable_loops;
use crate::diagnostic::{Code, Diagnostic, list, quoted};
use crate::scenario::Category;

pub const RULE: Rule = Rule {
    code: Code::FarmableLoop,
    finds: "A player can loop back to the same scene, flags and counters, with effects that add up to raise a \
            score and lower none.",
    why: "Effects apply each time, so a student can go round until the meter is full, and the score then says nothing \
          about their judgement. Make the loop cost something, such as time, or set a flag that stops a second round.\n\n\
          A written visit comes on each return, so the effects of its answers count too.",
    bad: r#"<scene id="desk">
  <text>The client is waiting to hear.</text>
  <choice id="call" next="desk"><label>Call with an update.</label><effects communication="+5"/></choice>
  <!-- two more choices -->
</scene>"#,
    good: r#"<scene id="desk">
  <text>The client is waiting to hear.</text>
  <choice id="call" next="desk">
    <label>Call with an update.</label>
    <effects communication="+5" time-management="-5"/>
  </choice>
  <!-- two more choices -->
</scene>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    const SHOWN: usize = 8;
    for cycle in farmable_loops(context.scenario, context.topology(), &context.options.cancel) {
        let gains = Category::all()
            .filter(|&category| cycle.gain[category] > 0)
            .map(|category| format!("`{}` by {}", category.name(), cycle.gain[category]));
        let choices = cycle
            .moves
            .iter()
            .take(SHOWN)
            .map(|word| quoted(word))
            .chain((cycle.moves.len() > SHOWN).then(|| "so on".into()));
        let message = format!(
            "choosing {} leads back to {} and raises {} at no cost, again and again",
            list(choices, "and then"),
            context.name(cycle.scene),
            list(gains, "and")
        );
        faults.push(Diagnostic::new(
            Code::FarmableLoop,
            cycle.span,
            message,
            "give the loop a cost, or set a flag that stops a second round",
        ));
    }
}
