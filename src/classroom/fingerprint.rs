//! A hash of all that decides play, and of nothing that only words it.
//!
//! Hand-ins depend on every byte of the encoding, so it never changes. `docs/records.md` states it.

#![expect(clippy::disallowed_methods, reason = "every field of a change must be hashed")]

use sha2::{Digest, Sha256};

use crate::scenario::{
    Category, Change, Condition, Effects, FlagUse, Guest, Kind, Node, Response, Scenario, Scene,
    Term, Test, WrittenChange,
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
    let counters = scenario.counters.iter();
    text +=
        &sorted(counters.map(|one| format!("counter {} {} {}\n", one.id, one.start, one.most)), "");
    for node in nodes {
        text += &node_lines(scenario, node);
    }
    text
}

fn node_lines(scenario: &Scenario, node: &Node) -> String {
    let (id, name) = (&node.id, |node| &scenario.node(node).id);
    match &node.kind {
        Kind::Scene(scene) => format!("scene {id}\n{}", scene_lines(scenario, scene)),
        Kind::Event(event) => {
            format!("event {id} {} {}", name(event.next), change_lines(scenario, &event.change))
        }
        // The first route that passes is taken, so their order counts.
        Kind::Fork { routes, .. } => {
            let mut text = format!("fork {id}\n");
            for route in routes {
                let test = condition(scenario, &route.condition);
                let chance = route.chance.unwrap_or(100);
                text += &format!("route {} {chance} ({test})\n", name(route.to));
                let sets = flags_set(scenario, &route.change);
                if !sets.is_empty() {
                    text += &format!("sets ({sets})\n");
                }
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

fn scene_lines(scenario: &Scenario, scene: &Scene) -> String {
    let choices = scene.choices.iter().map(|choice| {
        let next = &scenario.node(choice.next).id;
        format!("choice {} {next} {}", choice.id, change_lines(scenario, &choice.change))
    });
    let mut text = sorted(choices, "");
    // Their order decides which are offered.
    if scene.choices.iter().any(|choice| choice.condition.is_some()) {
        for choice in &scene.choices {
            text += &format!("offer {} ({})\n", choice.id, condition(scenario, &choice.condition));
        }
    }
    if !scene.random_visits {
        text += "visits no\n";
    }
    for visit in &scene.visits {
        let who = match visit.who {
            Guest::Colleague(id) => id,
            Guest::Person(index) => &scenario.people[index as usize].id,
        };
        let test = condition(scenario, &visit.condition);
        text += &format!("visit {who} {} ({test})\n", visit.pose.name());
        for (name, reply) in Response::NAMES.iter().zip(&visit.replies) {
            text += &format!("{name} {}", change_lines(scenario, &reply.change));
        }
    }
    let readings = scene.exhibits.iter().filter_map(|exhibit| {
        let sets = flags_set(scenario, exhibit.reading.as_ref()?);
        let test = condition(scenario, &exhibit.condition);
        Some(format!("exhibit {} ({test}) ({sets})\n", exhibit.id))
    });
    text + &sorted(readings, "")
}

/// The end of the owner's line, and then a line for each counter and each conditional `effects`.
fn change_lines(scenario: &Scenario, change: &Change) -> String {
    let WrittenChange { effects, conditional, sets, clears, counters } = change.written();
    let mut more = Vec::new();
    for step in counters.iter().filter(|step| step.amount != 0) {
        more.push(format!("count {} {}\n", scenario.counter(step.counter).id, step.amount));
    }
    for part in conditional {
        let test = test(scenario, &part.condition.test);
        more.push(format!("effects {} ({test})\n", amounts(part.effects)));
    }
    // Two equal lines both count, so none is dropped.
    more.sort_unstable();
    let (sets, clears) = (flags(scenario, sets), flags(scenario, clears));
    format!("{} ({sets}) ({clears})\n{}", amounts(*effects), more.concat())
}

fn amounts(effects: Effects) -> String {
    let amounts: Vec<_> = Category::all().map(|category| effects[category].to_string()).collect();
    amounts.join(" ")
}

fn flags_set(scenario: &Scenario, change: &Change) -> String {
    flags(scenario, &change.written().sets)
}

fn flags(scenario: &Scenario, used: &[FlagUse]) -> String {
    sorted(used.iter().map(|one| scenario.flag_name(one.flag).into()), " ")
}

fn condition(scenario: &Scenario, condition: &Option<Condition>) -> String {
    condition.as_ref().map(|condition| test(scenario, &condition.test)).unwrap_or_default()
}

fn test(scenario: &Scenario, whole: &Test) -> String {
    match whole {
        Test::Term(Term::Set(flag)) => scenario.flag_name(*flag).into(),
        Test::Term(Term::Unset(flag)) => format!("!{}", scenario.flag_name(*flag)),
        Test::Term(Term::AtLeast(measure, bound)) => format!("{}>={bound}", measure.name()),
        Test::Term(Term::Below(measure, bound)) => format!("{}<{bound}", measure.name()),
        Test::Term(Term::CounterAtLeast(counter, bound)) => {
            format!("{}>={bound}", scenario.counter(*counter).id)
        }
        Test::Term(Term::CounterBelow(counter, bound)) => {
            format!("{}<{bound}", scenario.counter(*counter).id)
        }
        Test::Any(parts) => sorted(parts.iter().map(|part| test(scenario, part)), "|"),
        Test::All(parts) => {
            let factor = |part: &Test| match part {
                Test::Any(_) => format!("({})", test(scenario, part)),
                _ => test(scenario, part),
            };
            sorted(parts.iter().map(factor), "&")
        }
    }
}

fn sorted(items: impl Iterator<Item = String>, between: &str) -> String {
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    items.dedup();
    items.join(between)
}
