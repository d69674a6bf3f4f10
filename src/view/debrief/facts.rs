//! The facts of the player's case, and what would have told them.

use serde::Serialize;

use super::names::{Names, capitalized};
use crate::analysis::debrief::{Access, Evidence, Fact, MoveKind, Source, SourceKind};
use crate::diagnostic::list;
use crate::scenario::Kind;

/// The most papers and visits that are listed for one fact.
const MOST_SOURCES: usize = 8;

#[derive(Debug, Serialize)]
pub struct FactView {
    pub text: String,
    /// A sentence or two for each paper or visit that depends on it.
    pub sources: Vec<String>,
}

impl FactView {
    /// None if there is nothing to say: the writer gave it no words, and nothing depends on it.
    pub(super) fn of(fact: &Fact, names: Names) -> Option<Self> {
        let Kind::Fork { routes, .. } = &names.scenario.node(fact.fork).kind else { return None };
        let sources = match &fact.evidence {
            Some(evidence) => sources(evidence, names),
            None => vec!["Too many papers and visits depend on this to examine them.".into()],
        };
        let others = routes.iter().filter_map(|route| route.fact.as_ref());
        let others = list(others.map(|fact| format!("“{}”", fact.trim_end_matches('.'))), "or");
        let text = match &routes[fact.route].fact {
            Some(text) => text.to_string(),
            None if !others.is_empty() => format!("Your case was not the one in which {others}."),
            None if !sources.is_empty() => "One fact differs from case to case.".into(),
            None => return None,
        };
        Some(Self { text, sources })
    }
}

fn sources(evidence: &[Evidence], names: Names) -> Vec<String> {
    let listed = evidence.iter().take(MOST_SOURCES);
    let mut sentences: Vec<_> = listed.map(|one| capitalized(&sentence(one, names))).collect();
    match evidence.len().saturating_sub(MOST_SOURCES) {
        0 => {}
        1 => sentences.push("One more paper or visit depends on this.".into()),
        more => sentences.push(format!("{more} more papers or visits depend on this.")),
    }
    sentences
}

fn sentence(Evidence { source, access }: &Evidence, names: Names) -> String {
    let name = name(*source, names);
    match *access {
        Access::Told(made) | Access::PassedUp(made) => {
            let verb = if let Access::Told(_) = access { "told" } else { "would have told" };
            let (when, deed) = match made.kind {
                MoveKind::Talk(_) => ("before", "You stopped to talk."),
                MoveKind::Ignore(_) => ("before", "You kept working."),
                MoveKind::Read(_) => ("at", "You opened it."),
                MoveKind::LeaveUnread(_) | MoveKind::Choose(_) => ("at", "You didn’t open it."),
            };
            format!("{name} {verb} you, {when} decision {}. {deed}", made.decision + 1)
        }
        Access::OnDesk(decision) => format!(
            "{name} was there to tell you, at decision {}. The game doesn’t record whether you \
             read it.",
            decision + 1
        ),
        Access::UnlockedBy(other) => {
            format!("{name} could have told you, if you had {}.", names.move_not_made(other))
        }
        Access::Elsewhere => format!("{name} could have told you, but your game went another way."),
        Access::NotFound => format!("{name} depends on this, but gave no sign of it in your game."),
        Access::RuledOut => format!("{name} comes up only when the facts are otherwise."),
    }
}

fn name(Source { scene, kind }: Source, names: Names) -> String {
    match kind {
        SourceKind::Exhibit(exhibit) => names.exhibit(scene, exhibit),
        SourceKind::Visit(visit) => format!("a visit from {}", names.visitor(scene, visit)),
    }
}
