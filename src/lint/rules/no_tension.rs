use super::{LintContext, Rule};
use crate::analysis::offers::SceneOffers;
use crate::diagnostic::{Code, Diagnostic, list};
use crate::play::effects::{self, EffectBounds};
use crate::scenario::{Category, Client, Effects, Scores, WrittenVisit};

pub const RULE: Rule = Rule {
    code: Code::NoTension,
    finds: "In a story of 4 or more scenes, pleasing the client never costs ethics or environment.",
    why: "Judgement is needed where what the client wants and what is right pull apart. If they never do, a student \
          can win by pleasing the client, and learns that this is all there is to it.\n\n\
          One scene is enough: in it, from scores of 50, one choice gives more satisfaction than another, and less \
          ethics or less environment. The two must be offered together in some game, and are judged by their \
          effects in that game. The two answers to a written visit count too.",
    bad: r#"
<client name="Dana"><target category="finance" at-least="70"/></client>
<scene id="cladding">
  <text>A cheaper panel has no fire test.</text>
  <choice id="accept" next="end">
    <label>Accept it.</label>
    <effects finance="+10"/>
  </choice>
  <!-- two more choices -->
</scene>
<!-- and so on, for eight scenes -->"#,
    good: r#"
<client name="Dana"><target category="finance" at-least="70"/></client>
<scene id="cladding">
  <text>A cheaper panel has no fire test.</text>
  <choice id="accept" next="end">
    <label>Accept it.</label>
    <effects finance="+10" ethics="-10"/>
  </choice>
  <!-- two more choices -->
</scene>
<!-- and so on, for eight scenes -->"#,
    check,
};

const MIN_SCENES: usize = 4;
const PRINCIPLES: [Category; 2] = [Category::Ethics, Category::Environment];

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let scenario = context.scenario;
    if context.offers().iter().any(|scene| may_have_tension(&scenario.client, scene)) {
        return;
    }
    let scenes = scenario.scenes().count();
    if scenes >= MIN_SCENES {
        let message = format!(
            "in none of the {scenes} scenes does pleasing the client cost ethics or environment"
        );
        let wants = scenario
            .client
            .targets
            .iter()
            .map(|want| format!("{} {}", want.category.name(), want.wanted()));
        let help = format!(
            "write a choice that does more than another for what the client wants ({}), and less for one of those",
            list(wants, "and")
        );
        faults.push(Diagnostic::new(Code::NoTension, scenario.span, message, help));
    }
}

fn may_have_tension(client: &Client, scene: &SceneOffers) -> bool {
    for offer in &scene.offers {
        for one in offer {
            if offer.iter().any(|other| tempts(client, one.effects, other.effects)) {
                return true;
            }
        }
    }
    !scene.is_complete || scene.scene.visits.iter().any(|visit| visit_may_tempt(client, visit))
}

fn visit_may_tempt(client: &Client, visit: &WrittenVisit) -> bool {
    let [talk, ignore] = visit.replies.each_ref().map(|reply| effects::bounds(&reply.change));
    if talk.least == talk.most && ignore.least == ignore.most {
        return tempts(client, talk.least, ignore.least)
            || tempts(client, ignore.least, talk.least);
    }
    let may_cost = |one: EffectBounds, other: EffectBounds| {
        PRINCIPLES.into_iter().any(|category| one.least[category] < other.most[category])
    };
    may_cost(talk, ignore) || may_cost(ignore, talk)
}

/// Whether `one` pleases the client more than `other`, and costs ethics or environment.
fn tempts(client: &Client, one: Effects, other: Effects) -> bool {
    let (one, other) = (Scores::START.after(one), Scores::START.after(other));
    client.satisfaction(one) > client.satisfaction(other)
        && PRINCIPLES.into_iter().any(|category| one[category] < other[category])
}
