//! `analyze` and the proven warnings, on cases worked by hand.

use charrette::internal::{seen_and_within, within_states};
use charrette::{AnalyzeOptions, Category, LintOptions, Severity};
use serde_json::{Value, json};

use crate::support::{charrette, ending, read, scene, story};

fn analyzed(file: &str) -> Value {
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, file).unwrap();
    charrette(&["analyze", path.path().to_str().unwrap(), "--format", "json"], "").json()
}

/// The proven warnings and the notes, in print.
fn proven(file: &str) -> Vec<String> {
    let report = charrette::lint(file.as_bytes(), &LintOptions::default());
    assert!(
        report.diagnostics().iter().all(|fault| fault.severity() != Severity::Error),
        "{report}"
    );
    let codes = [
        "unreachable",
        "dead-route",
        "dead-text",
        "broken-assumption",
        "trap",
        "farmable-loop",
        "undecided",
    ];
    report
        .diagnostics()
        .iter()
        .filter(|fault| codes.contains(&fault.code()))
        .map(ToString::to_string)
        .collect()
}

#[track_caller]
fn assert_proven(file: &str, expected: &[&str]) {
    let found = proven(file);
    assert!(
        found.len() == expected.len()
            && found.iter().zip(expected).all(|(found, words)| found.contains(words)),
        "{found:#?}"
    );
}

/// A scene whose choices have these attributes and effects.
fn scene_of(id: &str, choices: [(&str, &str); 3]) -> String {
    let choice = |((attributes, effects), id): ((&str, &str), char)| {
        format!("<choice id='{id}' {attributes}><label>L</label><effects {effects}/></choice>")
    };
    format!(
        "<scene id='{id}'><text>T</text>{}</scene>\n",
        choices.into_iter().zip('a'..).map(choice).collect::<String>()
    )
}

#[test]
fn the_roof_terrace_has_its_19_playthroughs() {
    let cases: Vec<Value> = serde_json::from_slice(&read("tests/cases/roof-terrace.json")).unwrap();
    let analysis =
        charrette(&["analyze", "tests/cases/roof-terrace.xml", "--format", "json"], "").json();
    assert_eq!(analysis["playthroughs"], "19");
    for ending in analysis["endings"].as_array().unwrap() {
        let games: Vec<_> = cases.iter().filter(|case| case["ending"] == ending["id"]).collect();
        let satisfactions = || games.iter().map(|game| game["satisfaction"].as_u64().unwrap());
        assert_eq!(
            (&ending["reachable"], &ending["playthroughs"]),
            (&json!("yes"), &json!(games.len().to_string()))
        );
        assert_eq!(
            ending["ranges"]["satisfaction"],
            json!([satisfactions().min(), satisfactions().max()])
        );
        assert!(
            games.iter().any(|game| ending["witness"]
                == json!({"choices": game["choices"], "rolls": game["rolls"]}))
        );
    }
    let told = charrette(&["analyze", "tests/cases/roof-terrace.xml"], "").out;
    assert!(
        told.contains("19 playthroughs")
            && told.contains("charrette play tests/cases/roof-terrace.xml --choices survey,sign")
    );
}

#[test]
fn a_story_that_remembers_has_its_playthroughs_and_odds() {
    let stair = "tests/cases/memory.xml";
    let cases: Value = serde_json::from_slice(&read("tests/cases/memory.json")).unwrap();
    let analysis = charrette(&["analyze", stair, "--format", "json"], "").json();
    assert_eq!(analysis["playthroughs"], "195");
    for ending in analysis["endings"].as_array().unwrap() {
        let expected = &cases["endings"][ending["id"].as_str().unwrap()];
        assert_eq!(ending["playthroughs"], expected["playthroughs"]);
        let odds = |ending: &Value| ending["odds"].as_f64().unwrap();
        assert!((odds(ending) - odds(expected)).abs() < 1e-11, "{ending}");
        assert_eq!(ending["odds-margin"], 0.0);
        assert_eq!([&ending["seen"], &ending["within"]], [&ending["ranges"]; 2]);
    }
}

#[test]
fn a_witness_spells_out_its_answers_and_readings() {
    let before = "<visit who='gus' pose='help'><opening>O</opening><talk sets='told'/><ignore/>\
        </visit><exhibit id='plan' title='P' sets='seen'><text>T</text></exhibit><text>";
    let nodes = scene("s0", "k").replace("<text>", before)
        + "<fork id='k'><route if='told and seen' to='both'/><route to='other'/></fork>";
    let analysis = analyzed(&story(&(nodes + &ending("both") + &ending("other"))));
    let both = &analysis["endings"][0];
    assert_eq!(both["witness"]["choices"], json!(["visit:talk", "read:plan", "a"]));
    assert_eq!([&both["playthroughs"], &analysis["playthroughs"]], ["3", "12"]);
}

#[test]
fn counts_are_exact_past_64_bits_and_an_unreachable_ending_is_listed() {
    let chain: String =
        (0..50).map(|number| scene(&format!("s{number}"), &format!("s{}", number + 1))).collect();
    let analysis = analyzed(&story(&(chain + &ending("s50") + &ending("never"))));
    assert_eq!(analysis["playthroughs"], 3u128.pow(50).to_string());
    let never = &analysis["endings"][1];
    assert_eq!(
        [
            &never["reachable"],
            &never["playthroughs"],
            &never["witness"],
            &never["ranges"]["ethics"]
        ],
        [&json!("no"), &json!("0"), &json!(null), &json!(null)]
    );
}

#[test]
fn a_story_too_large_to_prove_gets_no_count_and_still_a_witness() {
    let sets = |number: usize| format!("next='s{}' sets='f{number}'", number + 1);
    let chain: String = (0..40)
        .map(|n| {
            scene_of(
                &format!("s{n}"),
                [(&sets(n), ""), (&format!("next='s{}'", n + 1), ""), (&sets(n), "")],
            )
        })
        .collect();
    let all = (0..40).map(|number| format!("f{number}")).collect::<Vec<_>>().join(" and ");
    let file = story(&format!(
        "{chain}<fork id='s40'><route if='{all}' to='all'/><route to='some'/></fork>{}{}",
        ending("all"),
        ending("some")
    ));
    let analysis =
        charrette::analyze(&charrette::load(file.as_bytes()).unwrap(), &within_states(2000));
    assert_eq!(analysis.playthroughs(), None);
    let all = &analysis.endings()[0];
    assert_eq!((all.reachable(), all.playthroughs()), (Some(true), None));
    // No sample game ends there, but the witness reaches both of the proven bounds.
    assert_eq!((all.odds(), all.satisfaction()), (0.0, Some((50, 50))));
    assert!(all.odds_margin() > 0.0);
    assert!(all.witness().unwrap().choices.iter().all(|id| id != "b"));
}

#[test]
fn the_report_leads_with_the_odds_and_says_which_games_never_end() {
    let first = scene_of("s0", [("next='end'", ""), ("next='end'", ""), ("next='s1'", "")]);
    let gate = "<fork id='k'><route if='finance below 50' to='lost'/><route to='s1'/></fork>";
    let nodes = first + &scene("s1", "k") + gate + &ending("end") + &ending("lost");
    let path = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&path, story(&nodes)).unwrap();
    let told =
        charrette(&["analyze", path.path().to_str().unwrap()], "").out.replace(['█', '░'], "");
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    assert_eq!(
        Vec::from_iter(told.lines().skip(2).take(4).map(words)),
        ["Odds for a random player (exact)", "end 66.7%", "lost never", "(never ends) 33.3%"]
    );
}

#[test]
fn a_slow_loop_has_exact_odds_and_its_unfinished_sample_games_widen_the_margin() {
    let scenario = charrette::load(&read("tests/cases/hard/slow-loop.xml")).unwrap();
    let exact = charrette::analyze(&scenario, &AnalyzeOptions::default());
    for (ending, odds) in exact.endings().iter().zip([2.0 / 3.0, 1.0 / 3.0]) {
        assert!((ending.odds() - odds).abs() < 1e-11 && ending.odds_margin() == 0.0, "{ending:?}");
    }
    let sampled = charrette::analyze(&scenario, &within_states(5000));
    // A game that is still in the loop can only go on to `win`.
    let [win, lose] = sampled.endings() else { panic!() };
    assert!(win.odds() < 0.5 && win.odds() + win.odds_margin() > 2.0 / 3.0, "{win:?}");
    assert!(lose.odds_margin() < win.odds_margin());
}

#[test]
fn fourteen_scenes_get_odds_and_both_ranges_for_each_ending() {
    let scenario = charrette::load(&read("tests/cases/hard/fourteen-scenes.xml")).unwrap();
    let analysis = charrette::analyze(&scenario, &within_states(30_000));
    let total: f64 = analysis.endings().iter().map(|ending| ending.odds()).sum();
    assert!((total - 1.0).abs() < 1e-9);
    for ending in analysis.endings() {
        assert_eq!(ending.reachable(), Some(true));
        assert!(ending.odds_margin() > 0.0 && ending.odds_margin() < 0.06, "{ending:?}");
        for name in Category::all().map(Category::name).chain(["satisfaction"]) {
            let [seen, within] = seen_and_within(ending, name).map(Option::unwrap);
            assert!([within.0, seen.0, seen.1, within.1].is_sorted(), "{ending:?}");
        }
    }
}

#[test]
fn steered_games_reach_extremes_that_random_games_never_would() {
    // One game in 3^45 has the highest finance. Every sample game ends near 50.
    let link = |n: usize| {
        let next = format!("next='s{}'", n + 1);
        scene_of(&format!("s{n}"), [(&next, "finance='1'"), (&next, "finance='-1'"), (&next, "")])
    };
    let tail =
        "<fork id='s45'><route if='finance at-least 40' to='rich'/><route to='poor'/></fork>";
    let nodes = (0..45).map(link).collect::<String>() + tail + &ending("rich") + &ending("poor");
    let scenario = charrette::load(story(&nodes).as_bytes()).unwrap();
    let analysis = charrette::analyze(&scenario, &within_states(1));
    let [rich, poor] = analysis.endings() else { panic!() };
    assert_eq!(analysis.playthroughs(), None);
    assert_eq!(rich.range(Category::Finance), Some((40, 95)));
    assert_eq!(poor.range(Category::Finance), Some((5, 39)));
}

#[test]
fn an_unreachable_ending_is_explained_by_the_range_of_satisfaction() {
    // Finance 55 leaves a miss of 15 in a tolerance of 40: satisfaction 63.
    let nodes = scene_of(
        "s0",
        [("next='mood'", "finance='5'"), ("next='mood'", "finance='-20'"), ("next='mood'", "")],
    ) + "<tracks id='mood' low='fired' middle='kept' high='retained'/>";
    let file = story(&(nodes + &ending("fired") + &ending("kept") + &ending("retained")));
    assert_proven(
        &file,
        &["`retained` needs satisfaction 70, and no game arrives with more than 63"],
    );
}

#[test]
fn what_a_visit_can_bring_about_is_no_fault() {
    let late = |bound| {
        story(&format!(
            "{}{}<ending id='end' title='E'><text if='time-management below {bound}'>Late.</text></ending>",
            scene("s0", "s1"),
            scene("s1", "end")
        ))
    };
    assert_proven(&late(46), &[]);
    // One visit can take 5 at the most.
    assert_proven(&late(45), &["warning[dead-text]"]);
}

#[test]
fn an_assumption_about_satisfaction_holds_straight_after_tracks() {
    let nodes = scene("s0", "s1")
        + &scene_of(
            "s1",
            [
                ("next='mood'", "time-management='20'"),
                ("next='mood'", "time-management='-20'"),
                ("next='mood'", ""),
            ],
        )
        + "<tracks id='mood' low='end' middle='end' high='glad'/><ending id='glad' title='G' assumes='satisfaction at-least 70'><text>T</text></ending>";
    assert_proven(
        &story(&(nodes + &ending("end")))
            .replace("category='finance'", "category='time-management'"),
        &[],
    );
}

#[test]
fn faults_inside_an_unreachable_node_or_exhibit_are_not_reported() {
    let exhibit = "<exhibit title='X' if='finance below 10'><text if='ethics below 10'>T</text></exhibit><text>";
    let nodes = scene("s0", "end").replace("<text>", exhibit)
        + "<ending id='lost' title='L'><text if='ethics below 10'>T</text></ending>";
    assert_proven(&story(&(nodes + &ending("end"))), &["this exhibit", "warning[unreachable]"]);
}

#[test]
fn a_loop_is_farmable_only_if_it_can_be_repeated_and_costs_nothing() {
    let lap = |effects, sets| {
        let hub = scene_of("s0", [("next='gate'", ""), ("next='end'", ""), ("next='end'", "")]);
        story(&format!(
            "{hub}<fork id='gate'><route if='done' to='end'/><route to='gift'/></fork><event id='gift' next='s0' {sets}><effects {effects}/></event>{}",
            ending("end")
        ))
    };
    let farms =
        |file: String| proven(&file).iter().filter(|fault| fault.contains("farmable-loop")).count();
    assert_eq!(farms(lap("ethics='5'", "")), 1);
    assert_eq!(farms(lap("ethics='5' finance='-5'", "")), 0);
    assert_eq!(farms(lap("ethics='5'", "sets='done'")), 0);
    assert_eq!(farms(lap("", "")), 0);
}

#[test]
fn a_long_story_with_a_flag_and_an_assumption_in_each_scene_is_settled() {
    let link = |n: usize| {
        let choice = format!("next='s{}' sets='f{n}'", n + 1);
        let choices = [
            (&*choice, "finance='10' ethics='-5'"),
            (&choice, "finance='-10' ethics='5'"),
            (&choice, "finance='1'"),
        ];
        scene_of(&format!("s{n}"), choices).replacen(
            '>',
            &if n == 0 { ">".into() } else { format!(" assumes='f{}'>", n - 1) },
            1,
        )
    };
    let tail = "<tracks id='s3000' low='a' middle='b' high='c' middle-from='60' high-from='64'/>"
        .to_owned()
        + &["a", "b", "c"].map(ending).concat();
    assert_proven(&story(&((0..3000).map(link).collect::<String>() + &tail)), &[]);
}
