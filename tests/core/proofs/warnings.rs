//! Lint's proven warnings against brute force.

use std::collections::{BTreeMap, BTreeSet};

use charrette::{Diagnostic, LintOptions};

use super::brute_force::StateGraph;
use super::story::Line;
use super::{Arrival, Case, cases};

const NEVER: [&str; 3] = ["unreachable", "dead-route", "dead-text"];

impl Case {
    fn lint(&self) -> Vec<Diagnostic> {
        charrette::lint(self.story.xml.as_bytes(), &LintOptions::default()).diagnostics().to_vec()
    }

    fn assert_witness_shows(&self, fault: &Diagnostic) {
        let (story, witness) = (&self.story, fault.witness().unwrap());
        self.replay(witness);
        let shows_it = |arrival: &Arrival| {
            story.nodes[arrival.state.node].line == fault.line()
                && arrival.ways.iter().all(|way| match fault.code() {
                    "trap" => !StateGraph::from(story, way.state).can_end()[0],
                    _ => way.breaks_assumption,
                })
        };
        assert!(self.follow(witness).iter().any(shows_it), "{fault} {witness:?}\n{}", story.xml);
    }
}

fn on_lines(found: &[Diagnostic], code: &str) -> BTreeSet<Line> {
    found.iter().filter(|fault| fault.code() == code).map(Diagnostic::line).collect()
}

#[test]
fn each_proven_warning_agrees_with_brute_force() {
    let mut seen = BTreeMap::<&str, usize>::new();
    for case in cases(600) {
        let (story, xml, found) = (&case.story, &case.story.xml, case.lint());
        let (all, undecided) =
            (StateGraph::from(story, story.start()), on_lines(&found, "undecided"));
        assert!(story.reads_time || undecided.is_empty(), "{undecided:?}\n{xml}");

        for code in NEVER {
            let mut warned = on_lines(&found, code);
            for element in story.elements.iter().filter(|element| element.code() == code) {
                let line = element.line;
                let is_dead = !all.happened.contains(&line)
                    && element.within.is_none_or(|outer| all.happened.contains(&outer));
                if warned.remove(&line) {
                    assert!(is_dead, "a false {code} on line {line}\n{xml}");
                    *seen.entry(element.name).or_default() += 1;
                } else {
                    // Random visits might bring it about.
                    assert!(!is_dead || undecided.contains(&line), "no {code} on {line}\n{xml}");
                }
            }
            assert!(warned.is_empty(), "{code} on {warned:?}\n{xml}");
        }
        assert_eq!(on_lines(&found, "broken-assumption"), all.broken, "{xml}");

        let trapped = all.can_end().contains(&false);
        let warned = !on_lines(&found, "trap").is_empty();
        assert!(warned == trapped || (trapped && !undecided.is_empty()), "trap: {trapped}\n{xml}");

        for code in ["broken-assumption", "trap"] {
            for fault in found.iter().filter(|fault| fault.code() == code) {
                case.assert_witness_shows(fault);
                *seen.entry(code).or_default() += 1;
            }
        }
    }
    let elements = ["ending", "route", "text", "outcome", "exhibit", "choice", "effects", "visit"];
    for kind in elements.into_iter().chain(["broken-assumption", "trap"]) {
        assert!(seen.get(kind).is_some_and(|&count| count >= 3), "too few of {kind}: {seen:?}");
    }
}

#[test]
fn with_the_office_on_nothing_happens_that_lint_called_impossible() {
    let mut only_with_visits = 0;
    for case in cases(600).filter(|case| case.story.reads_time) {
        let (story, xml, found) = (&case.story, &case.story.xml, case.lint());
        let never: BTreeSet<_> = NEVER.iter().flat_map(|code| on_lines(&found, code)).collect();
        let may_break = &on_lines(&found, "undecided") | &on_lines(&found, "broken-assumption");
        let without_visits = StateGraph::from(story, story.start()).happened;
        for seed in 0..20 {
            let played = case.play_both(seed, true);
            assert!(played.happened.is_disjoint(&never), "seed {seed}\n{xml}");
            assert!(played.broken.is_subset(&may_break), "seed {seed}\n{xml}");
            only_with_visits += played.happened.difference(&without_visits).count();
        }
    }
    assert!(only_with_visits > 0, "no visit ever tipped a condition");
}
