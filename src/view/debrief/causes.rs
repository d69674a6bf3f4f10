//! What was luck and what came back, as sentences.

use super::names::{Names, capitalized, chance, short_list};
use crate::analysis::debrief::{Consequence, ConsequenceKind, Luck, MoveKind, PlayerMove};
use crate::diagnostic::list;

pub fn luck(luck: &Luck, names: Names) -> String {
    let when = match luck.decisions {
        0 => "Before your first decision".into(),
        count => format!("After decision {count}"),
    };
    let own_chance = chance(luck.chance);
    let Some(led_to) = luck.led_to else {
        return format!(
            "{when}, luck decided something that you didn’t see: the chance of your result was \
             {own_chance}."
        );
    };
    let mut others = Vec::new();
    for other in &luck.otherwise {
        let title = names.title(other.to).unwrap_or_else(|| "another way".into());
        others.push(format!("{title} ({})", chance(other.chance)));
    }
    let page = match (names.title(led_to), names.scenario.node(led_to).scene()) {
        (None, None) => "what happened next".into(),
        _ => names.page(led_to, luck.decisions),
    };
    format!(
        "{when}, luck led to {page}: the chance of that was {own_chance}. It could have been {}.",
        list(others, "or")
    )
}

pub fn consequence(consequence: &Consequence, names: Names) -> String {
    let &Consequence { ref causes, decisions, node, ref kind } = consequence;
    // A subject may end in a comma of its own.
    let subjects = short_list(causes.iter().map(|&cause| names.subject(cause)));
    let subject = capitalized(&subjects.replace("”,, ", "”, "));
    let later = match causes[..] {
        [PlayerMove { decision, kind: MoveKind::Choose(_) }] => match decisions - decision - 1 {
            1 => Some("one decision later".into()),
            count => Some(format!("{count} decisions later")),
        },
        _ => None,
    };
    let came_back = match &later {
        Some(later) => format!("{subject} came back {later}, in"),
        None => format!("{subject} came back in"),
    };
    let (page, next) = (names.page(node, decisions), decisions + 1);
    let visit_of = |visit| format!("{}’s visit before decision {next}", names.visitor(node, visit));
    match *kind {
        ConsequenceKind::Route => match later {
            Some(later) => format!("{subject} set up {page}, which came {later}."),
            None => format!("{subject} set up {page}."),
        },
        ConsequenceKind::Text(ref text) => format!("{came_back} {page}: “{text}”"),
        ConsequenceKind::Outcome(ref text) => {
            format!("{came_back} the outcome of decision {decisions}: “{text}”")
        }
        ConsequenceKind::Visit(visit) => format!("{subject} led to {}.", visit_of(visit)),
        ConsequenceKind::Reply(visit, ref text) => {
            format!("{came_back} {}: “{text}”", visit_of(visit))
        }
        ConsequenceKind::Exhibit(exhibit) => {
            let title = names.exhibit(node, exhibit);
            format!("{subject} put {title} on your desk at decision {next}.")
        }
        ConsequenceKind::ExhibitText(exhibit, ref text) => {
            format!("{came_back} {} at decision {next}: “{text}”", names.exhibit(node, exhibit))
        }
        ConsequenceKind::Offer(choice) => {
            let label = names.choice(node, choice);
            format!("{subject} gave you the choice {label} at decision {next}.")
        }
        ConsequenceKind::ChoiceEffects => {
            format!("{subject} changed the effects of decision {decisions}.")
        }
        ConsequenceKind::EventEffects => format!("{subject} changed the effects of {page}."),
        ConsequenceKind::ReplyEffects(visit) => {
            format!("{subject} changed the effects of {}.", visit_of(visit))
        }
    }
}
