//! Compares `analyze` and the proven warnings with brute force, on small random stories.

mod brute_force;
mod random_story;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use brute_force::{START, State};
use charrette::{
    AnalyzeOptions, Category, Diagnostic, Game, GameOptions, LintOptions, Response, Scenario,
    Witness,
};
use random_story::{Kind, Lines, RandomStory};

const SCORES: [Category; 3] = [Category::Finance, Category::Ethics, Category::TimeManagement];

struct Case {
    story: RandomStory,
    xml: String,
    lines: Lines,
    scenario: Arc<Scenario>,
}

/// The random stories of the first `seeds` that have no errors, which is about two in three.
fn cases(seeds: u64) -> impl Iterator<Item = Case> {
    let seeds = std::env::var("CHARRETTE_STORIES").map_or(seeds, |more| more.parse().unwrap());
    (0..seeds).map(RandomStory::new).filter_map(|story| {
        let (xml, lines) = story.xml();
        Some(Case { scenario: charrette::load(xml.as_bytes()).ok()?.into(), story, xml, lines })
    })
}

impl Case {
    fn lint(&self) -> Vec<Diagnostic> {
        charrette::lint(self.xml.as_bytes(), &LintOptions::default()).diagnostics().to_vec()
    }

    fn replay(&self, witness: &Witness) -> Game {
        let mut options = GameOptions::default();
        options.rolls = witness.rolls.clone();
        let mut game = Game::new(self.scenario.clone(), options);
        witness.choices.iter().for_each(|id| game.choose(id).unwrap());
        game
    }

    /// Each state that a witness passes through, by the brute force's rules.
    fn follow(&self, witness: &Witness) -> Vec<State> {
        let (mut choices, mut rolls) = (witness.choices.iter(), witness.rolls.iter());
        let mut path = vec![START];
        loop {
            let state = path[path.len() - 1];
            let ways = self.story.after(&state);
            let way = match self.story.nodes[state.node].kind {
                Kind::Scene(_) => choices.next().map(|id| usize::from(id.as_bytes()[0] - b'a')),
                Kind::Ending => None,
                _ => (0..ways.len())
                    .find_map(|way| {
                        if way + 1 == ways.len() {
                            Some(Some(way))
                        } else {
                            rolls.next().map_or(Some(None), |&hit| hit.then_some(Some(way)))
                        }
                    })
                    .flatten(),
            };
            let Some(way) = way else { return path };
            path.push(ways[way].1);
        }
    }
}

fn on_lines(found: &[Diagnostic], code: &str) -> BTreeSet<usize> {
    found.iter().filter(|fault| fault.code() == code).map(Diagnostic::line).collect()
}

#[test]
fn analyze_agrees_with_brute_force() {
    let mut infinite = 0;
    for case in cases(600) {
        let (all, analysis) = (
            case.story.state_graph(START),
            charrette::analyze(&case.scenario, &AnalyzeOptions::default()),
        );
        let shown =
            |count: Option<u64>| Some(count.map_or("infinite".into(), |count| count.to_string()));
        let mut total = Some(0);
        for ending in analysis.endings() {
            let node: usize = ending.id()[1..].parse().unwrap();
            let range = |measure| {
                let values = || all.at(node).map(|state| case.story.read(state, measure) as u8);
                values().min().zip(values().max())
            };
            let paths = all.paths(node);
            total = total.zip(paths).map(|(total, paths)| total + paths);
            assert_eq!(
                ending.playthroughs().map(ToString::to_string),
                shown(paths),
                "{}",
                case.xml
            );
            assert_eq!(ending.reachable(), Some(paths != Some(0)), "{}", case.xml);
            assert_eq!(
                (SCORES.map(|score| ending.range(score)), ending.satisfaction()),
                ([0, 1, 2].map(range), range(3)),
                "{}",
                case.xml
            );
            let replayed = ending.witness().map(|witness| case.replay(witness));
            assert_eq!(
                replayed.as_ref().map(Game::ending),
                (paths != Some(0)).then_some(Some(ending.id())),
                "{}",
                case.xml
            );
        }
        assert_eq!(analysis.playthroughs().map(ToString::to_string), shown(total));
        infinite += usize::from(total.is_none());
    }
    assert!(infinite > 20);
}

#[test]
fn each_proven_warning_agrees_with_brute_force() {
    let mut seen = BTreeMap::<String, usize>::new();
    for case in cases(1500) {
        let (story, lines, found) = (&case.story, &case.lines, case.lint());
        let (all, undecided) = (story.state_graph(START), on_lines(&found, "undecided"));
        assert!(story.reads_time || undecided.is_empty(), "{}", case.xml);
        found.iter().for_each(|fault| *seen.entry(fault.code().into()).or_default() += 1);

        let (mut unreachable, mut dead_routes, mut dead_texts, mut broken) = Default::default();
        for (index, node) in story.nodes.iter().enumerate() {
            let add = |set: &mut BTreeSet<usize>, line, is: bool| set.extend(is.then_some(line));
            let reached = all.at(index).next().is_some();
            add(&mut unreachable, lines.nodes[index], !reached);
            add(
                &mut dead_texts,
                lines.texts[index],
                reached && !all.at(index).any(|state| story.holds(state, &node.text)),
            );
            add(
                &mut broken,
                lines.nodes[index],
                all.at(index).any(|state| !story.holds(state, &node.assumes)),
            );
            if let Kind::Fork(routes) = &node.kind {
                (0..routes.len()).for_each(|route| {
                    add(
                        &mut dead_routes,
                        lines.routes[index] + route,
                        reached && !all.taken.contains(&(index, route)),
                    )
                });
            }
        }
        // What never happens without visits is a warning, or else a note that visits might bring it
        // about.
        for (code, truth) in
            [("unreachable", unreachable), ("dead-route", dead_routes), ("dead-text", dead_texts)]
        {
            let warned = on_lines(&found, code);
            assert!(
                warned.is_subset(&truth)
                    && truth.difference(&warned).all(|line| undecided.contains(line)),
                "{code}\n{}",
                case.xml
            );
        }
        assert_eq!(on_lines(&found, "broken-assumption"), broken, "{}", case.xml);

        let trapped = all.leading_to(|state| all.next[state].is_empty()).contains(&false);
        let warned = !on_lines(&found, "trap").is_empty();
        assert!(warned == trapped || (trapped && !undecided.is_empty()), "{}", case.xml);

        for fault in
            found.iter().filter(|fault| ["broken-assumption", "trap"].contains(&fault.code()))
        {
            let node = lines.nodes.iter().position(|&line| line == fault.line()).unwrap();
            let (game, path) =
                (case.replay(fault.witness().unwrap()), case.follow(fault.witness().unwrap()));
            assert!(game.shown().any(|text| text == format!("at {node}")), "{}", case.xml);
            let proves = |state: &State| match fault.code() {
                "trap" => story.state_graph(*state).next.iter().all(|next| !next.is_empty()),
                _ => !story.holds(state, &story.nodes[node].assumes),
            };
            assert!(path.iter().filter(|state| state.node == node).any(proves), "{}", case.xml);
        }
    }
    for code in ["unreachable", "dead-route", "dead-text", "broken-assumption", "trap", "undecided"]
    {
        assert!(
            seen.get(code).is_some_and(|&count| count >= 5),
            "too few cases of {code}: {seen:?}"
        );
    }
}

#[test]
fn with_the_office_on_nothing_happens_that_lint_called_impossible() {
    let mut only_with_visits = 0;
    for case in cases(500).filter(|case| case.story.reads_time) {
        let (found, lines) = (case.lint(), &case.lines);
        let (unreachable, dead_texts, undecided) = (
            on_lines(&found, "unreachable"),
            on_lines(&found, "dead-text"),
            on_lines(&found, "undecided"),
        );
        let may_break = |node: usize| {
            undecided.contains(&lines.nodes[node])
                || on_lines(&found, "broken-assumption").contains(&lines.nodes[node])
        };
        for seed in 0..60 {
            let mut random = fastrand::Rng::with_seed(seed);
            let mut game =
                Game::new(case.scenario.clone(), GameOptions::seeded(seed).with_office());
            for _ in 0..25 {
                game.respond(if random.u64(..3) < seed % 4 {
                    Response::Talk
                } else {
                    Response::Ignore
                });
                let node: usize = game.at().or(game.ending()).unwrap()[1..].parse().unwrap();
                let flags =
                    [0, 1, 2].map(|flag| game.flags().contains(&format!("f{flag}").as_str()));
                let state =
                    State { node, scores: SCORES.map(|score| game.score(score).into()), flags };
                assert!(
                    case.story.holds(&state, &case.story.nodes[node].assumes) || may_break(node),
                    "{}",
                    case.xml
                );
                if game.choose(["a", "b", "c"][random.usize(..3)]).is_err() {
                    break;
                }
            }
            for (kind, node) in game.shown().filter_map(|text| text.split_once(' ')) {
                let node: usize = node.parse().unwrap();
                let (line, never) = if kind == "at" {
                    (lines.nodes[node], &unreachable)
                } else {
                    (lines.texts[node], &dead_texts)
                };
                assert!(!never.contains(&line), "line {line}, seed {seed}\n{}", case.xml);
                only_with_visits += usize::from(kind == "if" && undecided.contains(&line));
            }
        }
    }
    assert!(only_with_visits > 0, "no visit ever tipped a condition");
}
