use std::collections::BTreeSet;

use super::{LintContext, Rule};
use crate::diagnostic::{Code, Diagnostic, list, quoted};
use crate::play::effects;
use crate::scenario::{Category, Change, Client, Flag};

pub const RULE: Rule = Rule {
    code: Code::DominatedChoice,
    finds: "Another choice with the same `next` and flags is at least as good in all seven categories, and better \
            in one.",
    why: "A choice with nothing in its favour is not a decision, and students soon stop weighing it. Even a bad \
          choice tempts for a reason: it saves time, or money, or a hard conversation. Give it that gain, or a \
          consequence of its own.\n\n\
          Where the client has an `at-most`, more may be worse, so in that category only an equal effect counts as \
          good.",
    bad: r#"
<scene id="deadline">
  <text>The drawings are due, and unchecked.</text>
  <choice id="check" next="end">
    <label>Check them.</label>
    <effects ethics="+10"/>
  </choice>
  <choice id="send" next="end">
    <label>Send them.</label>
    <effects ethics="-10"/>
  </choice>
  <!-- one more choice -->
</scene>"#,
    good: r#"
<scene id="deadline">
  <text>The drawings are due, and unchecked.</text>
  <choice id="check" next="end">
    <label>Check them.</label>
    <effects ethics="+10" time-management="-10"/>
  </choice>
  <choice id="send" next="end">
    <label>Send them.</label>
    <effects ethics="-10" time-management="+10"/>
  </choice>
  <!-- one more choice -->
</scene>"#,
    check,
};

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let client = &context.scenario.client;
    for (_, scene) in context.scenario.scenes() {
        for worse in &scene.choices {
            let Some(better) = scene.choices.iter().find(|other| {
                other.next == worse.next && dominates(&other.change, &worse.change, client)
            }) else {
                continue;
            };
            let least = effects::bounds(&better.change).least;
            let most = effects::bounds(&worse.change).most;
            let gains = Category::all().filter(|&category| least[category] > most[category]);
            let (better_id, worse_id) = (quoted(&better.id), quoted(&worse.id));
            let message = format!(
                "there is no reason to choose {worse_id}: {better_id} leads the same way, is better for {}, and is no worse \
                 for anything",
                list(gains.map(Category::name), "and")
            );
            let help = format!(
                "give {worse_id} a gain or a consequence of its own, or give {better_id} a cost"
            );
            let fault = Diagnostic::new(Code::DominatedChoice, worse.span, message, help);
            faults.push(fault.with_related(better.span, "the better choice"));
        }
    }
}

/// Whether `better` leads the same way as `worse` and does more for the scores, in every state.
fn dominates(better: &Change, worse: &Change, client: &Client) -> bool {
    let (high, low) = (effects::bounds(better), effects::bounds(worse));
    // Where the client has an upper limit, a higher score may be worse.
    let mut capped = client.targets.iter().filter(|target| target.at_most.is_some());
    high.least != low.most
        && Category::all().all(|category| high.least[category] >= low.most[category])
        && capped.all(|target| high.most[target.category] == low.least[target.category])
        && flag_writes(better) == flag_writes(worse)
}

fn flag_writes(change: &Change) -> BTreeSet<(Flag, bool)> {
    effects::flag_writes(change).map(|write| (write.flag, write.value)).collect()
}
