//! The manual of lint's codes. `charrette explain` and `docs/rules.md` both come from here.

pub use super::entry::Entry;
use super::errors::ERRORS;
use super::example::whole_scenario;
use super::rules::{RULES, Rule};
use crate::diagnostic::Severity;

/// Each severity, with its heading and what it means.
pub const SECTIONS: [(Severity, &str, &str); 3] = [
    (Severity::Error, "Errors", "A scenario with an error doesn't play."),
    (
        Severity::Warning,
        "Warnings",
        "A scenario with a warning plays, but probably not as you meant.",
    ),
    (Severity::Note, "Notes", "A note never makes lint fail."),
];

/// In the order of the codes.
pub fn entries() -> Vec<Entry> {
    let rules = RULES.iter().map(|&Rule { code, finds, why, bad, good, .. }| Entry {
        code,
        finds,
        why,
        bad,
        good,
    });
    let mut entries: Vec<_> = ERRORS.iter().copied().chain(rules).collect();
    entries.sort_by_key(|entry| entry.code);
    entries
}

/// Each code with its bad and its good example, as whole scenarios.
pub fn rule_examples() -> Vec<(&'static str, String, String)> {
    entries()
        .iter()
        .map(|entry| (entry.code.name(), whole_scenario(entry.bad), whole_scenario(entry.good)))
        .collect()
}

const INTRODUCTION: &str = "\
# What lint checks

<!-- Generated from src/lint. To regenerate: CHARRETTE_REGENERATE=1 cargo test --test core explain -->

Every code that [`charrette lint`](commands.md#lint) can report. `charrette explain CODE` prints the same entries.

An example shows only the part of a file that matters. Play starts at its first node, `end` is an ending, and a
comment stands for what is left out. Unless it has a client of its own, the client wants `finance` at 70 or more.
";

/// The text of `docs/rules.md`.
pub fn rules_page() -> String {
    let entries = entries();
    let of = |severity| entries.iter().filter(move |entry| entry.code.severity() == severity);
    let mut page = String::from(INTRODUCTION);
    for (severity, ..) in SECTIONS {
        page += &format!("\n| {} | what it finds |\n| --- | --- |\n", severity.name());
        for entry in of(severity) {
            page += &format!("| [`{0}`](#{0}) | {1} |\n", entry.code.name(), entry.finds);
        }
    }
    for (severity, heading, meaning) in SECTIONS {
        page += &format!("\n## {heading}\n\n{meaning}\n");
        for Entry { code, finds, why, bad, good } in of(severity) {
            let (name, bad, good) = (code.name(), bad.trim(), good.trim());
            page += &format!("\n### {name}\n\n{finds}\n\n{why}\n\n");
            page += &format!("Bad:\n\n```xml\n{bad}\n```\n\nGood:\n\n```xml\n{good}\n```\n");
        }
    }
    page
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::Code;

    #[test]
    fn every_code_has_exactly_one_entry() {
        assert_eq!(
            entries().iter().map(|entry| entry.code).collect::<Vec<_>>(),
            Code::all().collect::<Vec<_>>()
        );
    }
}
