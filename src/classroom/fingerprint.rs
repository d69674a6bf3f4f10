//! A hash of all that decides play, and of nothing that only words it.
//!
//! Hand-ins depend on every byte of the encoding, so it never changes. `docs/records.md` states it.

use sha2::{Digest, Sha256};

use crate::scenario::{
    Category, Change, Condition, FlagUse, Kind, Node, Scenario, Term, WrittenChange,
};

/// 64 hexadecimal digits.
pub fn fingerprint(scenario: &Scenario) -> String {
    Sha256::digest(encoding(scenario)).iter().map(|byte| format!("{byte:02x}")).collect()
}

fn encoding(scenario: &Scenario) -> String {
    let client = &scenario.client;
    let targets = client.targets.iter().map(|target| {
        let (least, most) = target.range();
        format!("target {} {least} {most} {}\n", target.category.name(), target.weight)
    });
    let mut nodes: Vec<_> = scenario.nodes().map(|(_, node)| node).collect();
    nodes.sort_unstable_by_key(|node| &node.id);
    let mut text = format!(
        "start {}\ntolerance {}\n{}",
        scenario.node(scenario.start).id,
        client.tolerance,
        sorted(targets, "")
    );
    for node in nodes {
        text += &node_lines(scenario, node);
    }
    text
}

fn node_lines(scenario: &Scenario, node: &Node) -> String {
    let (id, name) = (&node.id, |node| &scenario.node(node).id);
    match &node.kind {
        Kind::Scene(scene) => {
            let choices = scene
                .choices
                .iter()
                .map(|one| format!("choice {} {}\n", one.id, change(scenario, &one.change)));
            format!("scene {id}\n{}", sorted(choices, ""))
        }
        Kind::Event(event) => format!("event {id} {}\n", change(scenario, &event.change)),
        // The first route that passes is taken, so their order counts.
        Kind::Fork(routes) => {
            let mut text = format!("fork {id}\n");
            for route in routes {
                let test = route
                    .condition
                    .as_ref()
                    .map(|test| condition(scenario, test))
                    .unwrap_or_default();
                let chance = route.chance.unwrap_or(100);
                text += &format!("route {} {chance} ({test})\n", name(route.to));
            }
            text
        }
        Kind::Tracks(tracks) => {
            let [low, middle, high] = tracks.to.map(name);
            format!(
                "tracks {id} {low} {} {middle} {} {high}\n",
                tracks.middle_from, tracks.high_from
            )
        }
        Kind::Ending(_) => format!("ending {id}\n"),
    }
}

fn change(scenario: &Scenario, change: &Change) -> String {
    #[expect(clippy::disallowed_methods, reason = "every field of a change must be hashed")]
    let WrittenChange { effects, sets, clears } = change.written();
    let effects: Vec<_> = Category::all().map(|category| effects[category].to_string()).collect();
    let flags =
        |used: &[FlagUse]| sorted(used.iter().map(|one| scenario.flag_name(one.flag).into()), " ");
    let next = &scenario.node(change.next).id;
    format!("{next} {} ({}) ({})", effects.join(" "), flags(sets), flags(clears))
}

fn condition(scenario: &Scenario, condition: &Condition) -> String {
    let term = |term: &Term| match *term {
        Term::Set(flag) => scenario.flag_name(flag).into(),
        Term::Unset(flag) => format!("!{}", scenario.flag_name(flag)),
        Term::AtLeast(measure, bound) => format!("{}>={bound}", measure.name()),
        Term::Below(measure, bound) => format!("{}<{bound}", measure.name()),
    };
    sorted(condition.alternatives.iter().map(|terms| sorted(terms.iter().map(term), "&")), "|")
}

fn sorted(items: impl Iterator<Item = String>, between: &str) -> String {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.dedup();
    items.join(between)
}
