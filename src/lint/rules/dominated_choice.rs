use super::{Rule, Subject};
use crate::diagnostic::{Code, Diagnostic, list, quoted};
use crate::scenario::{Category, Change, Client, Flag, FlagUse};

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

fn check(subject: &Subject, faults: &mut Vec<Diagnostic>) {
    let client = &subject.scenario.client;
    for (_, scene) in subject.scenario.scenes() {
        for worse in &scene.choices {
            let Some(better) =
                scene.choices.iter().find(|other| dominates(&other.change, &worse.change, client))
            else {
                continue;
            };
            let gains = Category::all().filter(|&category| {
                better.change.effects[category] > worse.change.effects[category]
            });
            let (better_id, worse_id) = (quoted(&better.id), quoted(&worse.id));
            let message = format!(
                "nothing speaks for {worse_id}: {better_id} leads the same way, is better for {}, and is no worse \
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

fn dominates(better: &Change, worse: &Change, client: &Client) -> bool {
    let capped = || {
        client
            .targets
            .iter()
            .filter(|target| target.at_most.is_some())
            .map(|target| target.category)
    };
    better.next == worse.next
        && better.effects != worse.effects
        && Category::all().all(|category| better.effects[category] >= worse.effects[category])
        && capped().all(|category| better.effects[category] == worse.effects[category])
        && flags(&better.sets) == flags(&worse.sets)
        && flags(&better.clears) == flags(&worse.clears)
}

fn flags(written: &[FlagUse]) -> std::collections::BTreeSet<Flag> {
    written.iter().map(|written| written.flag).collect()
}
