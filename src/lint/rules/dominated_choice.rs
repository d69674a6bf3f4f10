use std::collections::BTreeSet;

use super::{LintContext, Rule};
use crate::analysis::liveness::CategorySet;
use crate::analysis::offers::SceneOffers;
use crate::diagnostic::{Code, Diagnostic, list, quoted};
use crate::play::effects::{self, EffectBounds};
use crate::scenario::{Category, Choice, Client, Counter, Flag, NodeId};

pub const RULE: Rule = Rule {
    code: Code::DominatedChoice,
    finds: "Another choice with the same `next`, flags and counters is at least as good in all seven \
            categories, and better in one.",
    why: "A choice with nothing in its favour is not a decision, and students soon stop weighing it. Even a bad \
          choice tempts for a reason: it saves time, or money, or a hard conversation. Give it that gain, or a \
          consequence of its own.\n\n\
          Where the client has an `at-most`, more may be worse, so in that category only an equal effect counts as \
          good. Where choices or effects have an `if`, the better choice must be on offer, and no worse, in every \
          game that offers the other.",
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
    for scene in context.offers() {
        let choices = &scene.scene.choices;
        let mut consequences = None;
        let mut reported = None;
        for pair in pairs(scene, &context.scenario.client) {
            if !pair.is_no_worse || pair.sometimes_better == 0 || reported == Some(pair.worse) {
                continue;
            }
            let all: &Vec<_> =
                consequences.get_or_insert_with(|| choices.iter().map(Consequences::of).collect());
            if all[pair.better] == all[pair.worse] {
                reported = Some(pair.worse);
                faults.push(warning(&choices[pair.better], &choices[pair.worse], &pair));
            }
        }
    }
}

fn warning(better: &Choice, worse: &Choice, pair: &Pair) -> Diagnostic {
    let (how_often, gains) = match pair.always_better {
        0 => ("sometimes ", pair.sometimes_better),
        always => ("", always),
    };
    let gains = Category::all().filter(|&category| gains & (1 << category as u8) != 0);
    let (better_id, worse_id) = (quoted(&better.id), quoted(&worse.id));
    let message = format!(
        "there is no reason to choose {worse_id}: {better_id} leads the same way, is \
         {how_often}better for {}, and is no worse for anything",
        list(gains.map(Category::name), "and")
    );
    let help =
        format!("give {worse_id} a gain or a consequence of its own, or give {better_id} a cost");
    let fault = Diagnostic::new(Code::DominatedChoice, worse.span, message, help);
    fault.with_related(better.span, "the better choice")
}

/// How two choices compare, over all the games that offer `worse`.
struct Pair {
    better: usize,
    worse: usize,
    /// Whether `better` is on offer in all those games, and no worse for any score.
    is_no_worse: bool,
    always_better: CategorySet,
    sometimes_better: CategorySet,
}

impl Pair {
    fn new(better: usize, worse: usize) -> Self {
        Self { better, worse, is_no_worse: true, always_better: !0, sometimes_better: 0 }
    }

    fn compare(&mut self, high: EffectBounds, low: EffectBounds, client: &Client) {
        // Where the client has an upper limit, a higher score may be worse.
        let mut capped = client.targets.iter().filter(|target| target.at_most.is_some());
        self.is_no_worse &= Category::all().all(|each| high.least[each] >= low.most[each])
            && capped.all(|target| high.most[target.category] == low.least[target.category]);
        let gains = Category::all().filter(|&each| high.least[each] > low.most[each]);
        let gains: CategorySet = gains.map(|category| 1 << category as u8).sum();
        self.always_better &= gains;
        self.sometimes_better |= gains;
    }
}

/// Each choice with its possible betters, in the order of the file. A choice has at most three.
fn pairs(scene: &SceneOffers, client: &Client) -> Vec<Pair> {
    if !scene.is_complete {
        return pairs_in_any_state(&scene.scene.choices, client);
    }
    let exactly = |effects| EffectBounds { least: effects, most: effects };
    let mut by_worse: Vec<Option<Vec<Pair>>> = scene.scene.choices.iter().map(|_| None).collect();
    for offer in &scene.offers {
        for worse in offer {
            let pairs = by_worse[worse.index].get_or_insert_with(|| {
                let others = offer.iter().filter(|other| other.index != worse.index);
                others.map(|other| Pair::new(other.index, worse.index)).collect()
            });
            for pair in pairs {
                match offer.iter().find(|other| other.index == pair.better) {
                    Some(one) => pair.compare(exactly(one.effects), exactly(worse.effects), client),
                    None => pair.is_no_worse = false,
                }
            }
        }
    }
    by_worse.into_iter().flatten().flatten().collect()
}

/// For a scene whose offers are not all known. A choice without an `if` is offered if it is among
/// the first three, or if a later one is.
fn pairs_in_any_state(choices: &[Choice], client: &Client) -> Vec<Pair> {
    let bounds: Vec<_> = choices.iter().map(|choice| effects::bounds(&choice.change)).collect();
    let certain: Vec<_> =
        (0..choices.len()).filter(|&at| choices[at].condition.is_none()).collect();
    let mut pairs = Vec::new();
    for worse in 0..choices.len() {
        for &better in certain.iter().filter(|&&at| at != worse && at < worse.max(3)) {
            let mut pair = Pair::new(better, worse);
            pair.compare(bounds[better], bounds[worse], client);
            pairs.push(pair);
        }
    }
    pairs
}

/// All that a choice does, but for its effects on the scores.
#[derive(PartialEq)]
struct Consequences {
    next: NodeId,
    flags: BTreeSet<(Flag, bool)>,
    counters: BTreeSet<(Counter, i16)>,
}

impl Consequences {
    fn of(choice: &Choice) -> Self {
        let writes = effects::flag_writes(&choice.change);
        let steps = effects::counter_steps(&choice.change).iter().filter(|step| step.amount != 0);
        Self {
            next: choice.next,
            flags: writes.map(|write| (write.flag, write.value)).collect(),
            counters: steps.map(|step| (step.counter, step.amount)).collect(),
        }
    }
}
