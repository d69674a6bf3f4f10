//! `charrette analyze`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstyle::Style;
use anyhow::Result;
use indicatif::{HumanCount, ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::simulate::{PROGRESS_DELAY, bar, counted};
use super::{Format, load_scenario, print_json, replay};
use crate::analysis::{
    Analysis, AnalyzeOptions, Count, EndingAnalysis, Progress, Ranges, SampleSize,
    analyze_with_progress,
};
use crate::diagnostic::{WitnessJson, printable};
use crate::scenario::{Measure, Scenario};

const BOLD: Style = Style::new().bold();

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a built-in scenario's id
    scenario: PathBuf,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args) -> Result<()> {
    let scenario = load_scenario(&args.scenario)?;
    let analysis = analyze_with_spinner(&scenario)?;
    match args.format {
        Format::Human => write_human(&mut super::stdout(), &args.scenario, &scenario, &analysis)?,
        Format::Json => print_json(&Json::of(&analysis))?,
    }
    Ok(())
}

fn analyze_with_spinner(scenario: &Scenario) -> Result<Analysis> {
    let spinner = ProgressBar::with_draw_target(None, ProgressDrawTarget::hidden())
        .with_style(ProgressStyle::with_template("{spinner} {wide_msg}")?);
    let is_terminal = io::stderr().is_terminal();
    let show = std::sync::Once::new();
    let analysis = analyze_with_progress(scenario, &AnalyzeOptions::default(), &|progress| {
        if is_terminal && spinner.elapsed() > PROGRESS_DELAY {
            show.call_once(|| {
                spinner.set_draw_target(ProgressDrawTarget::stderr());
                spinner.enable_steady_tick(PROGRESS_DELAY / 5);
            });
            spinner.set_message(doing(progress));
        }
    });
    spinner.finish_and_clear();
    Ok(analysis)
}

fn doing(progress: Progress) -> String {
    match progress {
        Progress::Exploring { moves } => format!("Trying every move: {} so far", HumanCount(moves)),
        Progress::Solving => "Working out the odds and ranges".into(),
        Progress::Bounding => "Proving bounds on the scores".into(),
        Progress::Sampling { games, of } => {
            format!("Playing sample games: {} of {}", HumanCount(games), HumanCount(of))
        }
        Progress::Steering => "Looking for the highest and lowest scores".into(),
    }
}

fn write_human(
    out: &mut impl Write,
    file: &Path,
    scenario: &Scenario,
    analysis: &Analysis,
) -> io::Result<()> {
    let (title, all) = (printable(scenario.title()), playthroughs(analysis.playthroughs()));
    writeln!(out, "{BOLD}{title}{BOLD:#}, with the office off: {all}")?;
    write_odds(out, analysis)?;
    for ending in analysis.endings() {
        let title = printable(scenario.node(ending.node).title().unwrap_or_default());
        let verdict = match ending.reachable() {
            Some(true) => playthroughs(ending.playthroughs()),
            Some(false) => "no game ends here".into(),
            None => "not known to be reachable or unreachable".into(),
        };
        writeln!(out, "\n{BOLD}{}{BOLD:#} ({title}): {verdict}", ending.id())?;
        write_ranges(out, ending)?;
        if let Some(witness) = ending.witness() {
            writeln!(out, "  {}", replay::command(file, witness))?;
        }
    }
    if analysis.endings().iter().any(EndingAnalysis::lacks_a_range) {
        writeln!(
            out,
            "\nThe story has too many states to prove every range. Real games reach each figure \
             shown,\nand no game goes past the limits in brackets.\n\
             Fewer targets, and effects in steps of five, make fewer states."
        )?;
    }
    out.flush()
}

fn write_odds(out: &mut impl Write, analysis: &Analysis) -> io::Result<()> {
    let source = match analysis.sample {
        None => "exact".into(),
        Some(sample) => format!("from {}, at 99% confidence", counted(sample.games, "game")),
    };
    writeln!(out, "\n{BOLD}Odds for a random player{BOLD:#} ({source})")?;
    let endings = analysis.endings();
    let width = endings.iter().map(|ending| ending.id().width()).max().unwrap_or(0).clamp(16, 28);
    let mut row = |name: &str, odds: f64, figure: String| {
        let padding = " ".repeat(width.saturating_sub(name.width()));
        writeln!(out, "  {name}{padding} {} {figure}", bar(odds))
    };
    for ending in endings {
        let figure = match (ending.reachable(), ending.odds_margin()) {
            (Some(false), _) => format!("{:>6}", "never"),
            (_, 0.0) => format!("{:>6}", percent(ending.odds())),
            (_, margin) => {
                let points = (1000.0 * margin).ceil() / 10.0;
                format!("{:5.1}% ± {points:.1}", 100.0 * ending.odds())
            }
        };
        row(ending.id(), ending.odds(), figure)?;
    }
    let endless = 1.0 - endings.iter().map(EndingAnalysis::odds).sum::<f64>();
    match analysis.sample {
        None if endless > 1e-9 => row("(never ends)", endless, format!("{:>6}", percent(endless))),
        Some(SampleSize { unfinished: games @ 1.., .. }) => {
            row("(unfinished)", endless, format!("{:>6}", percent(endless)))?;
            let games = counted(games, "game");
            writeln!(out, "  The margins allow for the {games} that ran too long to finish.")
        }
        _ => Ok(()),
    }
}

/// For something that can happen. Rounding never turns that into "never" or "always".
fn percent(odds: f64) -> String {
    match 100.0 * odds {
        ..0.1 => "<0.1%".into(),
        100.0.. => "100%".into(),
        99.9.. => ">99.9%".into(),
        share => format!("{share:.1}%"),
    }
}

fn write_ranges(out: &mut impl Write, ending: &EndingAnalysis) -> io::Result<()> {
    for measure in Measure::all() {
        let (Some(seen), Some(within)) = (ending.seen.of(measure), ending.within.of(measure))
        else {
            continue;
        };
        let covers = |(low, high): (u8, u8), cell| (low / 5..=high / 5).contains(&cell);
        let cell = |cell| match (covers(seen, cell), covers(within, cell)) {
            (true, _) => '█',
            (false, true) => '░',
            (false, false) => '·',
        };
        let cells: String = (0..=20).map(cell).collect();
        write!(out, "  {:20}{:3} to {:<3} {cells}", measure.title(), seen.0, seen.1)?;
        if seen != within {
            write!(out, " (within {} to {})", within.0, within.1)?;
        }
        writeln!(out)?;
    }
    Ok(())
}

fn playthroughs(count: Option<&Count>) -> String {
    match count.map(|count| (count.is_infinite(), count.to_string())) {
        None => "an unproven number of playthroughs".into(),
        Some((true, _)) => "infinitely many playthroughs".into(),
        Some((_, digits)) if digits == "1" => "1 playthrough".into(),
        Some((_, digits)) if digits.len() > 24 => {
            format!("a {}-digit number of playthroughs", digits.len())
        }
        Some((_, digits)) => {
            let groups: Vec<_> =
                digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
            format!("{} playthroughs", groups.join(","))
        }
    }
}

/// Scripts rely on these keys.
#[derive(Serialize)]
struct Json<'a> {
    playthroughs: Option<String>,
    endings: Vec<EndingJson<'a>>,
}

#[derive(Serialize)]
#[serde(rename_all = "kebab-case")]
struct EndingJson<'a> {
    id: &'a str,
    reachable: &'static str,
    playthroughs: Option<String>,
    witness: Option<WitnessJson<'a>>,
    #[serde(serialize_with = "proven_ranges")]
    ranges: &'a EndingAnalysis,
    odds: f64,
    odds_margin: f64,
    #[serde(serialize_with = "by_measure")]
    seen: Ranges,
    #[serde(serialize_with = "by_measure")]
    within: Ranges,
}

impl<'a> Json<'a> {
    fn of(analysis: &'a Analysis) -> Self {
        let ending = |ending: &'a EndingAnalysis| EndingJson {
            id: ending.id(),
            reachable: ending
                .reachable()
                .map_or("unknown", |reachable| if reachable { "yes" } else { "no" }),
            playthroughs: ending.playthroughs().map(Count::to_string),
            witness: ending.witness().map(WitnessJson),
            ranges: ending,
            odds: ending.odds(),
            odds_margin: ending.odds_margin(),
            seen: ending.seen,
            within: ending.within,
        };
        Self {
            playthroughs: analysis.playthroughs().map(Count::to_string),
            endings: analysis.endings().iter().map(ending).collect(),
        }
    }
}

fn proven_ranges<S: Serializer>(ending: &EndingAnalysis, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(Measure::all().map(|measure| (measure.name(), ending.range_of(measure))))
}

fn by_measure<S: Serializer>(ranges: &Ranges, to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(Measure::all().map(|measure| (measure.name(), ranges.of(measure))))
}
