use super::{LintContext, Rule};
use crate::diagnostic::{Code, Diagnostic, list};
use crate::play::effects;
use crate::play::step::State;
use crate::scenario::{Category, Scenario, Scene, Scores};

pub const RULE: Rule = Rule {
    code: Code::NoTension,
    finds: "In a story of 4 or more scenes, pleasing the client never costs ethics or environment.",
    why: "Judgement is needed where what the client wants and what is right pull apart. If they never do, a student \
          can win by pleasing the client, and learns that this is all there is to it.\n\n\
          One scene is enough: in it, from scores of 50, one choice gives more satisfaction than another, and less \
          ethics or less environment.",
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

fn check(context: &LintContext, faults: &mut Vec<Diagnostic>) {
    let scenario = context.scenario;
    let start = State::start(scenario, false);
    if scenario.scenes().any(|(_, scene)| has_tension(scenario, scene, &start)) {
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

fn has_tension(scenario: &Scenario, scene: &Scene, state: &State) -> bool {
    let client = &scenario.client;
    let results: Vec<_> = scene
        .choices
        .iter()
        .map(|choice| effects::resolve(scenario, state, &choice.change).scores_after(state))
        .collect();
    let tempts = |one: Scores, other: Scores| {
        client.satisfaction(one) > client.satisfaction(other)
            && [Category::Ethics, Category::Environment]
                .into_iter()
                .any(|category| one[category] < other[category])
    };
    results.iter().any(|&one| results.iter().any(|&other| tempts(one, other)))
}
