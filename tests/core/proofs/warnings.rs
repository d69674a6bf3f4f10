//! Lint's proven warnings against brute force.

use std::collections::{BTreeMap, BTreeSet};

use charrette::internal::{games_with_visits, visit_witness};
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
        let story = &self.story;
        let arrivals = match visit_witness(fault) {
            Some((seed, moves)) => self.follow_seeded(seed, moves),
            None => {
                self.replay(fault.witness().unwrap());
                self.follow(fault.witness().unwrap())
            }
        };
        let shows_it = |arrival: &Arrival| {
            story.nodes[arrival.state.node].line == fault.line()
                && arrival.ways.iter().all(|way| match fault.code() {
                    "trap" => !StateGraph::from(story, way.state).can_end()[0],
                    _ => way.breaks_assumption,
                })
        };
        assert!(arrivals.iter().any(shows_it), "{fault:?}\n{}", story.xml);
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

        // What lint says that visits can bring about must happen in the games that it found.
        let mut happened = all.happened.clone();
        let never: BTreeSet<_> = NEVER.iter().flat_map(|code| on_lines(&found, code)).collect();
        let is_unexplained = story.elements.iter().any(|element| {
            let is_next = element.within.is_none_or(|outer| happened.contains(&outer));
            is_next && !happened.contains(&element.line) && !never.contains(&element.line)
        });
        if is_unexplained {
            for (seed, moves) in games_with_visits(&case.scenario) {
                for arrival in case.follow_seeded(seed, &moves) {
                    happened.extend(arrival.ways.into_iter().flat_map(|way| way.happened));
                }
                *seen.entry("game with visits").or_default() += 1;
            }
        }

        for code in NEVER {
            let mut warned = on_lines(&found, code);
            for element in story.elements.iter().filter(|element| element.code() == code) {
                let line = element.line;
                let is_dead = !happened.contains(&line)
                    && element.within.is_none_or(|outer| happened.contains(&outer));
                if warned.remove(&line) {
                    assert!(is_dead, "a false {code} on line {line}\n{xml}");
                    *seen.entry(element.name).or_default() += 1;
                } else {
                    // Random visits might bring it about.
                    let has_note =
                        element.within.iter().chain([&line]).any(|at| undecided.contains(at));
                    assert!(!is_dead || has_note, "no {code} on {line}\n{xml}");
                }
            }
            assert!(warned.is_empty(), "{code} on {warned:?}\n{xml}");
        }
        let mut office_off = found.clone();
        office_off.retain(|fault| fault.witness().is_some());
        assert_eq!(on_lines(&office_off, "broken-assumption"), all.broken, "{xml}");

        let trapped = all.can_end().contains(&false);
        let warned = !on_lines(&found, "trap").is_empty();
        assert!(trapped || on_lines(&office_off, "trap").is_empty(), "a false trap\n{xml}");
        assert!(!trapped || warned || !undecided.is_empty(), "no trap\n{xml}");

        for code in ["broken-assumption", "trap"] {
            for fault in found.iter().filter(|fault| fault.code() == code) {
                case.assert_witness_shows(fault);
                *seen.entry(code).or_default() += 1;
            }
        }
    }
    let elements = ["ending", "route", "text", "outcome", "exhibit", "choice", "effects", "visit"];
    for kind in elements.into_iter().chain(["broken-assumption", "trap", "game with visits"]) {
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
