use charrette::{Category, Manner, Player, SimulateOptions, Simulation};
use serde_json::json;

use crate::support::{Run, charrette, ending, project, read, scene, story};

const TERRACE: &str = "tests/cases/roof-terrace.xml";
const RUNS: u64 = 20_000;

fn simulate(source: impl AsRef<[u8]>, player: Player, office: Manner) -> Simulation {
    let mut options = SimulateOptions::default();
    (options.runs, options.player, options.office) = (RUNS, player, office);
    charrette::simulate(&charrette::load(source.as_ref()).unwrap(), &options)
}

fn run_on(source: &str, args: &[&str]) -> Run {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, source).unwrap();
    charrette(&[&["simulate", file.path().to_str().unwrap()], args].concat(), "")
}

/// Within four standard errors, which is exactly where a chance is 0 or 1.
#[track_caller]
fn assert_chances(simulation: &Simulation, chances: &[f64]) {
    assert_eq!(simulation.endings().count(), chances.len());
    for ((id, games), chance) in simulation.endings().zip(chances) {
        let error = (chance * (1.0 - chance) / RUNS as f64).sqrt();
        assert!(
            (games as f64 / RUNS as f64 - chance).abs() <= 4.0 * error,
            "{id}: {games} against {chance}"
        );
    }
}

/// One scene whose choices have these effects. Each leads to its own ending, the first only after a
/// roll of 30%.
fn scene_with_three_endings(effects: [&str; 3]) -> String {
    let choice = |(next, effects)| {
        format!("<choice id='{next}' next='{next}'><label>L</label><effects {effects}/></choice>")
    };
    let choices: String = ["roll", "b", "c"].into_iter().zip(effects).map(choice).collect();
    let fork = "<fork id='roll'><route chance='30' to='hit'/><route to='miss'/></fork>";
    story(&format!(
        "<scene id='s0'><text>T</text>{choices}</scene>{fork}{}",
        ["hit", "miss", "b", "c"].map(ending).concat()
    ))
}

#[test]
fn each_player_agrees_with_the_exact_chances() {
    // The first two tie for the client, the last two on principle, and the first and last leave the
    // lowest at 45.
    let doors = scene_with_three_endings([
        "finance='20' ethics='-5'",
        "finance='30' ethics='10' communication='-10'",
        "ethics='4' environment='6' office-relations='-5'",
    ]);
    for (player, chances, finance) in [
        (Player::Random, [0.1, 0.7 / 3.0, 1.0 / 3.0, 1.0 / 3.0], 200.0 / 3.0),
        (Player::ClientFirst, [0.15, 0.35, 0.5, 0.0], 75.0),
        (Player::Principled, [0.0, 0.0, 0.5, 0.5], 65.0),
        (Player::Balanced, [0.15, 0.35, 0.0, 0.5], 60.0),
    ] {
        let simulation = simulate(&doors, player, Manner::Off);
        assert_chances(&simulation, &chances);
        assert!((simulation.mean(Category::Finance).unwrap() - finance).abs() < 0.45);
    }
}

#[test]
fn a_balanced_player_counts_satisfaction_and_breaks_ties_at_random() {
    // Finance at 45 leaves satisfaction under 40.
    let doors = scene_with_three_endings([
        "finance='-5'",
        "finance='20' ethics='-10'",
        "finance='20' ethics='-11'",
    ]);
    assert_chances(&simulate(doors, Player::Balanced, Manner::Off), &[0.0, 0.0, 1.0, 0.0]);
}

#[test]
fn a_random_player_is_evacuated_as_often_as_the_tree_says() {
    // A third sign at `joists`. At `sag` two thirds overload, and the rest go on to `joists`.
    let (joists, sag): (f64, f64) = (1.0 / 3.0, 2.0 / 3.0 + 1.0 / 9.0);
    let chance = (joists + (0.6 * joists + 0.4 * sag) + (0.3 * joists + 0.7 * sag)) / 3.0;
    for office in [Manner::Off, Manner::Random] {
        let games = simulate(read(TERRACE), Player::Random, office).ending("evacuated").unwrap();
        assert!((games as f64 / RUNS as f64 - chance).abs() < 0.014, "{games} against {chance}");
    }
}

#[test]
fn talking_raises_office_relations_and_ignoring_lowers_them() {
    let source = story(&[scene("s0", "s1"), scene("s1", "end"), ending("end")].concat());
    let [talk, ignore, random, off] = [Manner::Talk, Manner::Ignore, Manner::Random, Manner::Off]
        .map(|office| {
            simulate(&source, Player::Random, office).mean(Category::OfficeRelations).unwrap()
        });
    assert!(ignore < 49.5 && off == 50.0 && talk > 51.0, "{ignore} {off} {talk}");
    assert!((random - (talk + ignore) / 2.0).abs() < 0.07);
}

#[test]
fn the_figures_depend_on_the_seed_and_not_on_the_threads() {
    let report = |threads, seed, format| {
        let mut command = assert_cmd::Command::new(env!("CARGO_BIN_EXE_charrette"));
        command.env("RAYON_NUM_THREADS", threads).arg("simulate").arg(project(TERRACE));
        command
            .args(["--runs", "20000", "--seed", seed, "--format", format])
            .assert()
            .success()
            .get_output()
            .stdout
            .clone()
    };
    assert_eq!(report("1", "0", "human"), report("2", "0", "human"));
    let json = report("2", "0", "json");
    assert_eq!(json, report("1", "0", "json"));
    assert_ne!(json, report("2", "1", "json"));
    let (json, library): (serde_json::Value, _) = (
        serde_json::from_slice(&json).unwrap(),
        simulate(read(TERRACE), Player::Random, Manner::Random),
    );
    assert!(library.endings().all(|(id, games)| json["endings"][id] == games));
}

#[test]
fn json_lists_every_ending_and_all_eight_means() {
    let doors = scene_with_three_endings(["finance='20'", "ethics='10'", "finance='-5'"]);
    let run = run_on(&doors, &["--player", "principled", "--runs", "7", "--format", "json"]);
    let mean = json!({"finance": 50.0, "ethics": 60.0, "environment": 50.0, "communication": 50.0,
        "public-relations": 50.0, "time-management": 50.0, "office-relations": 50.0, "satisfaction": 50.0});
    let endings = json!({"hit": 0, "miss": 0, "b": 7, "c": 0});
    assert_eq!(run.json(), json!({"runs": 7, "endings": endings, "unfinished": 0, "mean": mean}));
    assert_eq!((run.code, &*run.err), (0, ""));
}

#[test]
fn a_game_that_never_ends_is_unfinished_and_has_no_means() {
    let fork = "<fork id='gate'><route if='ethics below 10' to='end'/><route to='s0'/></fork>";
    let source = story(&[&scene("s0", "gate"), fork, &ending("end")].concat());
    let json = run_on(&source, &["--runs", "3", "--format", "json"]).json();
    assert_eq!((&json["unfinished"], &json["endings"]), (&json!(3), &json!({"end": 0})));
    assert_eq!(json["mean"].as_object().unwrap().values().filter(|mean| mean.is_null()).count(), 8);
    let report = run_on(&source, &["--runs", "3"]).out;
    assert!(report.contains("(unfinished)") && report.contains("No game finished."), "{report}");
}

#[test]
fn a_story_of_over_ten_thousand_scenes_finishes_and_its_report_stays_short() {
    let scenes: String =
        (0..10_001).map(|n| scene(&format!("s{n}"), &format!("s{}", n + 1))).collect();
    let report = run_on(&story(&(scenes + &ending("s10001"))), &["--runs", "2"]).out;
    assert!(
        report.contains("… 9,981 more, each at 100%") && !report.contains("unfinished"),
        "{report}"
    );
    assert!(report.lines().count() < 50);
}

#[test]
fn the_histogram_marks_the_thresholds_and_suggests_thirds() {
    // Satisfaction is 25, 50 or 75.
    let choice = |(id, finance)| {
        format!(
            "<choice id='{id}' next='mood'><label>L</label><effects finance='{finance}'/></choice>"
        )
    };
    let choices = [("a", -10), ("b", 0), ("c", 10)].map(choice).concat();
    let tracks =
        "<tracks id='mood' low='sad' middle='end' high='end' middle-from='12' high-from='90'/>";
    let source = story(&format!(
        "<scene id='s0'><text>T</text>{choices}</scene>{tracks}{}{}",
        ending("sad"),
        ending("end")
    ));
    let report = run_on(&source, &["--runs", "300"]).out;
    for words in [
        "low: 0% go to `sad`",
        "middle-from 12: 100% go to `end`",
        r#"middle-from="50" high-from="75""#,
    ] {
        assert!(report.contains(words), "{words} in {report}");
    }
    assert!(
        run_on(&source, &["--player", "client-first", "--runs", "9"])
            .out
            .contains("Every game arrives with 75,")
    );
}

#[test]
fn no_runs_is_a_wrong_call_and_a_faulty_file_is_faulty_input() {
    let run = charrette(&["simulate", TERRACE, "--runs", "0"], "");
    assert!(run.code == 2 && run.err.contains("--runs"), "{}", run.err);
    assert_eq!(charrette(&["simulate", "tests/faults/links.xml"], "").code, 1);
}

const MEMORY: &str = "tests/cases/memory.xml";

#[test]
fn the_shares_of_a_story_that_remembers_agree_with_its_exact_odds() {
    let case: serde_json::Value = serde_json::from_slice(&read("tests/cases/memory.json")).unwrap();
    let odds = ["fall", "cold", "warm"].map(|id| case["endings"][id]["odds"].as_f64().unwrap());
    // The story has `visits="no"`, so the office changes nothing.
    for office in [Manner::Off, Manner::Random] {
        assert_chances(&simulate(read(MEMORY), Player::Random, office), &odds);
    }
}

/// A written visit and two exhibits, of which `hidden` is never on show. The ending tells what the
/// player did.
fn story_with_a_visit_and_exhibits() -> String {
    let parts = "<visit who='gus' pose='help'><opening>O</opening>\
          <talk sets='talked'><text>T</text></talk><ignore><text>T</text></ignore></visit>\
        <text>T</text>\
        <exhibit id='memo' title='Memo' sets='read'><text>T</text></exhibit>\
        <exhibit id='hidden' title='Hidden' if='read' sets='pried'><text>T</text></exhibit>";
    let fork = "<fork id='did'><route if='pried' to='pried'/><route if='talked and read' to='both'/>\
        <route if='talked' to='talked'/><route if='read' to='read'/><route to='neither'/></fork>";
    let endings = ["pried", "both", "talked", "read", "neither"].map(ending).concat();
    story(&[&scene("s0", "did").replace("<text>T</text>", parts), fork, &endings].concat())
}

#[test]
fn the_office_flag_answers_written_visits_and_the_reads_flag_opens_exhibits() {
    let source = story_with_a_visit_and_exhibits();
    for (office, talks) in [("talk", 1.0), ("ignore", 0.0), ("random", 0.5), ("off", 0.5)] {
        for (reads, opens) in [("all", 1.0), ("none", 0.0), ("random", 0.5)] {
            let args = ["--office", office, "--reads", reads, "--runs", "2000", "--format", "json"];
            let json = run_on(&source, &args).json();
            for (id, chance) in [
                ("pried", 0.0),
                ("both", talks * opens),
                ("talked", talks * (1.0 - opens)),
                ("read", (1.0 - talks) * opens),
                ("neither", (1.0 - talks) * (1.0 - opens)),
            ] {
                let share = json["endings"][id].as_f64().unwrap() / 2000.0;
                let error = f64::sqrt(chance * (1.0 - chance) / 2000.0);
                assert!((share - chance).abs() <= 4.0 * error, "{office} {reads} {id}: {share}");
            }
        }
    }
}

#[test]
fn the_report_speaks_of_written_visits_and_reading_only_where_the_story_has_them() {
    let report = |path, flags: &[&str]| {
        charrette(&[&["simulate", path, "--runs", "9"], flags].concat(), "").out
    };
    let off = report(MEMORY, &["--office", "off"]);
    assert!(off.contains("Written visits still come") && off.contains("`sets` at even odds"));
    let keen = report(MEMORY, &["--office", "talk", "--reads", "all"]);
    assert!(keen.contains("talks at every written visit") && keen.contains("opens every exhibit"));
    let plain = report(TERRACE, &["--reads", "all"]);
    assert!(!plain.contains("written visit") && !plain.contains("exhibit"), "{plain}");
}

#[test]
fn players_judge_only_offered_choices_by_the_effects_that_apply() {
    // `hidden` and `fourth` are the best, but are not offered. `b` is the best of the others, and
    // `a` would be if every `effects` counted, or only those without an `if`.
    let best = "<effects finance='20' ethics='40'/>";
    let choice = |id: &str, condition: &str, effects: &str| {
        format!("<choice id='{id}' next='{id}' {condition}><label>L</label>{effects}</choice>")
    };
    let choices = [
        choice("hidden", "if='not known'", best),
        choice(
            "a",
            "",
            "<effects finance='2' ethics='2'/><effects if='not known' finance='15' ethics='30'/>",
        ),
        choice("b", "if='known'", "<effects if='known' finance='9' ethics='9'/>"),
        choice("c", "", "<effects finance='-9'/>"),
        choice("fourth", "", best),
    ];
    let source = story(&format!(
        "<event id='s0' next='desk' sets='known'><effects environment='20' communication='20' \
           ethics='-10' public-relations='20' time-management='20' office-relations='20'/></event>\
         <scene id='desk'><text>T</text>{}</scene>{}",
        choices.concat(),
        ["hidden", "a", "b", "c", "fourth"].map(ending).concat()
    ));
    for player in [Player::ClientFirst, Player::Principled, Player::Balanced] {
        assert_chances(&simulate(&source, player, Manner::Off), &[0.0, 0.0, 1.0, 0.0, 0.0]);
    }
    let third = 1.0 / 3.0;
    assert_chances(
        &simulate(source, Player::Random, Manner::Off),
        &[0.0, third, third, third, 0.0],
    );
}
