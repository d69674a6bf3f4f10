//! Every public item, used as a released program would use it. Lines are added here, never changed.

use std::collections::HashSet;
use std::error::Error;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use charrette::{
    AllowError, Analysis, AnalyzeOptions, Category, Count, Diagnostic, EndingAnalysis, Game,
    GameOptions, LintOptions, Manner, PlayError, Player, Pose, Report, Response, Scenario,
    Severity, SimulateOptions, Simulation, Visit, Witness, analyze, lint, load, simulate,
};

const ROOF: &[u8] = include_bytes!("../cases/roof-terrace.xml");

fn roof() -> Scenario {
    load(ROOF).unwrap()
}

/// These compile only while the types keep their traits.
#[allow(dead_code)]
fn traits() {
    fn shared<T: Debug + Send + Sync + Unpin + 'static>() {}
    fn cloned<T: Clone + Debug + Send + Sync + Unpin + 'static>() {}
    fn compared<T: Clone + Debug + Eq + Send + Sync>() {}
    fn key<T: Copy + Debug + Eq + Hash + Send + Sync>() {}
    fn ordered<T: Ord>() {}
    fn default<T: Default>() {}
    fn error<T: Error + Clone + Send + Sync + 'static>() {}
    fn unwinds<T: UnwindSafe + RefUnwindSafe>() {}

    shared::<Scenario>();
    cloned::<(Game, GameOptions, Visit, Analysis, EndingAnalysis, AnalyzeOptions)>();
    cloned::<(LintOptions, SimulateOptions, Simulation, Report)>();
    compared::<(Count, Diagnostic, Witness, PlayError, AllowError, Severity)>();
    key::<(Category, Pose, Response, Player, Manner)>();
    ordered::<Category>();
    default::<(GameOptions, AnalyzeOptions, LintOptions, SimulateOptions, Witness)>();
    default::<(Player, Manner)>();
    error::<PlayError>();
    error::<AllowError>();
    error::<Report>();
    unwinds::<(Scenario, Game, GameOptions, Visit, Analysis, Simulation)>();
}

#[test]
fn a_scenario_and_its_categories() {
    let scenario = roof();
    let (id, title): (&str, &str) = (scenario.id(), scenario.title());
    let (summary, notice): (Option<&str>, Option<&str>) = (scenario.summary(), scenario.notice());
    assert_eq!((id, title), ("roof-terrace", "The Roof Terrace"));
    assert_eq!((summary.is_some(), notice), (true, None));

    let named = [
        (Category::Finance, "finance"),
        (Category::Ethics, "ethics"),
        (Category::Environment, "environment"),
        (Category::Communication, "communication"),
        (Category::PublicRelations, "public-relations"),
        (Category::TimeManagement, "time-management"),
        (Category::OfficeRelations, "office-relations"),
    ];
    let all: Vec<(Category, &'static str)> = Category::all().map(|it| (it, it.name())).collect();
    assert_eq!(all, named);
}

#[test]
fn a_game_with_the_office_off() {
    let mut options = GameOptions::default();
    options.seed = 7;
    options.rolls = vec![true];
    let mut game = Game::new(roof(), options);
    let choices: Vec<(&str, &str)> = game.choices().collect();
    assert_eq!((choices.len(), choices[0].0), (3, "survey"));
    assert_eq!((game.at(), game.ending()), (Some("kickoff"), None));
    assert_eq!((game.seed(), game.office()), (7u64, None::<u32>));

    let refused: PlayError = game.choose("nothing").unwrap_err();
    assert!(refused.to_string().contains("nothing"));
    game.choose("survey").unwrap();
    game.choose("phase").unwrap();
    assert_eq!((game.at(), game.ending()), (None, Some("signed-off")));
    assert_eq!(game.score(Category::Ethics), 65u8);
    assert!(game.satisfaction() <= 100u8);
    assert_eq!(game.flags(), vec!["surveyed"]);
    assert!(game.shown().next().is_some_and(|text: &str| text.contains("1926")));

    let shared: &Arc<Scenario> = game.scenario();
    assert_eq!(Game::new(shared.clone(), GameOptions::seeded(1)).at(), Some("kickoff"));
}

#[test]
fn a_game_with_visits() {
    let scenario = Arc::new(roof());
    let mut poses = HashSet::new();
    for seed in 0..40 {
        let mut game = Game::new(scenario.clone(), GameOptions::seeded(seed).with_office());
        assert_eq!(game.office(), Some(1));
        game.choose("survey").unwrap();
        let Some(visit): Option<&Visit> = game.visit() else { continue };
        let (colleague, opening): (&str, &str) = (visit.colleague(), visit.opening());
        assert!(!colleague.is_empty() && !opening.is_empty());
        poses.insert((visit.pose(), visit.pose().name()));
        game.respond(if seed % 2 == 0 { Response::Talk } else { Response::Ignore });
        assert!(game.visit().is_none());
    }
    let all = [(Pose::Advice, "advice"), (Pose::Help, "help"), (Pose::Gossip, "gossip")];
    assert_eq!(poses, all.into());
    assert_eq!([Response::Talk.name(), Response::Ignore.name()], ["talk", "ignore"]);
}

#[test]
fn errors_and_warnings() {
    let report: Report = load(b"<scenario").unwrap_err();
    assert!(report.has_errors() && !report.to_string().is_empty());
    let faults: &[Diagnostic] = report.diagnostics();
    let (line, column): (usize, usize) = (faults[0].line(), faults[0].column());
    assert_eq!((faults[0].severity(), line), (Severity::Error, 1));
    let words: [&str; 3] = [faults[0].code(), faults[0].message(), faults[0].help()];
    assert!(column >= 1 && words.iter().all(|part| faults[0].to_string().contains(part)));
    assert_eq!(faults[0].witness(), None::<&Witness>);
    let names = [Severity::Error, Severity::Warning, Severity::Note].map(Severity::name);
    assert_eq!(names, ["error", "warning", "note"]);

    let options = LintOptions::default().allow("dead-text").unwrap();
    assert!(!lint(ROOF, &options).has_errors());
    let refused: AllowError = options.allow("no-such-code").unwrap_err();
    assert!(refused.to_string().contains("no-such-code"));
}

#[test]
fn an_analysis_whose_witnesses_replay() {
    let scenario = Arc::new(roof());
    let analysis: Analysis = analyze(&scenario, &AnalyzeOptions::default());
    let count: &Count = analysis.playthroughs().unwrap();
    assert_eq!((count.to_string().as_str(), count.is_infinite()), ("19", false));
    let endings: &[EndingAnalysis] = analysis.endings();
    assert!(!endings.is_empty());
    for ending in endings {
        assert!(ending.reachable() == Some(true) && ending.playthroughs().is_some());
        let (odds, margin): (f64, f64) = (ending.odds(), ending.odds_margin());
        assert!(odds > 0.0 && odds < 1.0 && margin == 0.0);
        let Witness { choices, rolls, .. } = ending.witness().unwrap().clone();
        let mut options = GameOptions::default();
        options.rolls = rolls;
        let mut game = Game::new(scenario.clone(), options);
        for choice in &choices {
            game.choose(choice).unwrap();
        }
        assert_eq!(game.ending(), Some(ending.id()));
        let (least, most): (u8, u8) = ending.range(Category::Finance).unwrap();
        assert!((least..=most).contains(&game.score(Category::Finance)));
        let (least, most): (u8, u8) = ending.satisfaction().unwrap();
        assert!((least..=most).contains(&game.satisfaction()));
    }
}

#[test]
fn a_simulation_of_each_player_and_manner() {
    let players = [Player::Random, Player::ClientFirst, Player::Principled, Player::Balanced];
    let manners = [Manner::Random, Manner::Talk, Manner::Ignore, Manner::Off];
    for (player, manner) in players.into_iter().zip(manners) {
        let mut options = SimulateOptions::default();
        options.runs = 50u64;
        options.seed = 1u64;
        options.player = player;
        options.office = manner;
        let result: Simulation = simulate(&roof(), &options);
        assert!(result == simulate(&roof(), &options));
        assert_eq!((result.runs(), result.unfinished()), (50, 0));
        let endings: Vec<(&str, u64)> = result.endings().collect();
        assert_eq!(endings.iter().map(|(_, games)| games).sum::<u64>(), 50);
        assert_eq!(result.ending(endings[0].0), Some(endings[0].1));
        let means: [Option<f64>; 2] = [result.mean(Category::Ethics), result.mean_satisfaction()];
        assert!(means.iter().all(|mean| (0.0..=100.0).contains(&mean.unwrap())));
    }
}
