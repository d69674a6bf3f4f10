//! `charrette simulate`

use std::cmp::Reverse;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anstyle::Style;
use anyhow::Result;
use clap::ValueEnum;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};
use serde::{Serialize, Serializer};
use unicode_width::UnicodeWidthStr;

use super::{Format, load_scenario, print_json};
use crate::analysis::simulate::{
    Histogram, Manner, Player, Reading, SimulateOptions, Simulation, Tally,
};
use crate::diagnostic::printable;
use crate::host::cores;
use crate::play::luck::MAX_SEED;
use crate::scenario::{Category, Kind, Scenario, Tracks};

const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const BAR_WIDTH: usize = 30;
/// A longer list shows its most and its least frequent rows.
const MAX_ROWS: usize = 60;
const MAX_HISTOGRAMS: usize = 12;
/// A quicker simulation shows no progress bar.
pub(super) const PROGRESS_DELAY: Duration = Duration::from_millis(500);

#[derive(clap::Args)]
pub struct Args {
    /// A file, or a built-in scenario's id
    scenario: PathBuf,
    /// How many games to play
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..=MAX_SEED))]
    runs: u64,
    /// The random seed; the same seed gives the same figures
    #[arg(long, default_value_t = 0, value_parser = clap::value_parser!(u64).range(..=MAX_SEED))]
    seed: u64,
    /// Who makes the choices
    #[arg(long, value_enum, default_value = "random")]
    player: PlayerArg,
    /// How to answer visitors
    #[arg(long, value_enum, default_value = "random")]
    office: Office,
    /// Which exhibits with `sets` to open
    #[arg(long, value_enum, default_value = "random")]
    reads: Reads,
    /// How to print the figures
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, ValueEnum)]
enum Reads {
    /// Each at even odds
    Random,
    /// Every one that is on show
    All,
    /// None of them
    None,
}

#[derive(Clone, Copy, ValueEnum)]
enum PlayerArg {
    /// Takes any choice that is offered
    Random,
    /// Takes the choice that satisfies the client most
    ClientFirst,
    /// Takes the choice that is best for ethics plus environment
    Principled,
    /// Takes the choice that is best for the weakest score, counting satisfaction
    Balanced,
}

#[derive(Clone, Copy, ValueEnum)]
enum Office {
    /// Talks to every visitor
    Talk,
    /// Ignores every visitor
    Ignore,
    /// Talks or ignores, at even odds
    Random,
    /// Nobody comes at random; a written visit is answered at even odds
    Off,
}

pub fn run(args: &Args) -> Result<()> {
    let scenario = load_scenario(&args.scenario)?;
    let (player, who) = match args.player {
        PlayerArg::Random => (Player::Random, "a random"),
        PlayerArg::ClientFirst => (Player::ClientFirst, "a client-first"),
        PlayerArg::Principled => (Player::Principled, "a principled"),
        PlayerArg::Balanced => (Player::Balanced, "a balanced"),
    };
    let (office, how) = match args.office {
        Office::Talk => (Manner::Talk, "who talks to every colleague"),
        Office::Ignore => (Manner::Ignore, "who ignores every colleague"),
        Office::Random => (Manner::Random, "who answers colleagues at random"),
        Office::Off => (Manner::Off, "with the office off"),
    };
    let reading = match args.reads {
        Reads::Random => Reading::Random,
        Reads::All => Reading::All,
        Reads::None => Reading::None,
    };
    let options =
        SimulateOptions { runs: args.runs, seed: args.seed, player, office, reading, links: false };
    let tally = simulate_with_progress(&scenario, &options)?;
    let simulation = Simulation::of(&scenario, &tally);
    if args.format == Format::Json {
        return Ok(print_json(&Json::of(&simulation))?);
    }
    let mut out = super::stdout();
    writeln!(out, "{BOLD}{}{BOLD:#}", printable(scenario.title()))?;
    writeln!(out, "{} by {who} player {how}. Seed {}.", counted(args.runs, "game"), args.seed)?;
    write_visits_and_reading(&mut out, &scenario, args)?;
    write_report(&mut out, &scenario, &tally, &simulation)?;
    Ok(out.flush()?)
}

/// Says how the player treats written visits and exhibits with `sets`, if the story has any.
fn write_visits_and_reading(
    out: &mut impl Write,
    scenario: &Scenario,
    args: &Args,
) -> io::Result<()> {
    if scenario.scenes().any(|(_, scene)| !scene.visits.is_empty()) {
        let sentence = match args.office {
            Office::Talk => "The player talks at every written visit.",
            Office::Ignore => "The player ignores every written visit.",
            Office::Random => "The player answers written visits at even odds.",
            Office::Off => "Written visits still come, and the player answers them at even odds.",
        };
        writeln!(out, "{sentence}")?;
    }
    let mut exhibits = scenario.scenes().flat_map(|(_, scene)| &scene.exhibits);
    if exhibits.any(|exhibit| exhibit.reading.is_some()) {
        let sentence = match args.reads {
            Reads::Random => "The player opens each exhibit with `sets` at even odds.",
            Reads::All => "The player opens every exhibit with `sets`.",
            Reads::None => "The player opens no exhibit with `sets`.",
        };
        writeln!(out, "{sentence}")?;
    }
    Ok(())
}

fn simulate_with_progress(scenario: &Scenario, options: &SimulateOptions) -> Result<Tally> {
    let style =
        ProgressStyle::with_template("{wide_bar} {human_pos} of {human_len} games, {eta} left")?;
    let bar = ProgressBar::with_draw_target(Some(options.runs), ProgressDrawTarget::hidden())
        .with_style(style);
    let is_terminal = io::stderr().is_terminal();
    let show_bar = std::sync::Once::new();
    let progress = |runs| {
        if is_terminal {
            bar.inc(runs);
            if !show_bar.is_completed() && bar.elapsed() > PROGRESS_DELAY {
                show_bar.call_once(|| bar.set_draw_target(ProgressDrawTarget::stderr()));
            }
        }
    };
    let tally = cores::simulate(scenario, options, progress, &AtomicBool::new(false));
    bar.finish_and_clear();
    Ok(tally)
}

#[derive(Serialize)]
struct Json<'a> {
    runs: u64,
    #[serde(serialize_with = "in_order")]
    endings: Vec<(&'a str, u64)>,
    unfinished: u64,
    #[serde(serialize_with = "in_order")]
    mean: Vec<(&'a str, Option<f64>)>,
}

impl<'a> Json<'a> {
    fn of(simulation: &'a Simulation) -> Self {
        let scores = Category::all().map(|category| (category.name(), simulation.mean(category)));
        Self {
            runs: simulation.runs(),
            endings: simulation.endings().collect(),
            unfinished: simulation.unfinished(),
            mean: scores.chain([("satisfaction", simulation.mean_satisfaction())]).collect(),
        }
    }
}

fn in_order<S: Serializer>(
    pairs: &[(&str, impl Serialize)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().map(|(key, value)| (key, value)))
}

fn write_report(
    out: &mut impl Write,
    scenario: &Scenario,
    tally: &Tally,
    simulation: &Simulation,
) -> io::Result<()> {
    let unfinished = (tally.unfinished > 0).then_some(("(unfinished)", tally.unfinished));
    write_shares(out, "Endings", simulation.endings().chain(unfinished).collect(), tally.runs)?;
    let scenes = scenario.scenes().map(|(id, _)| (&*scenario.node(id).id, tally.seen(id)));
    write_shares(out, "Games that see each scene", scenes.collect(), tally.runs)?;

    writeln!(out, "\n{BOLD}Means at the ending{BOLD:#}")?;
    for (name, mean) in Json::of(simulation).mean {
        let Some(mean) = mean else {
            writeln!(out, "  No game finished.")?;
            break;
        };
        writeln!(out, "  {name:16} {} {mean:5.1}", bar(mean / 100.0))?;
    }

    let all_tracks = scenario.nodes().filter_map(|(id, node)| match &node.kind {
        Kind::Tracks(tracks) => Some((id, tracks)),
        _ => None,
    });
    let mut all_tracks: Vec<_> = all_tracks.collect();
    if all_tracks.len() > MAX_HISTOGRAMS {
        all_tracks.sort_by_key(|&(id, _)| Reverse(tally.seen(id)));
    }
    for &(id, tracks) in all_tracks.iter().take(MAX_HISTOGRAMS) {
        writeln!(
            out,
            "\n{BOLD}Satisfaction on arriving at `{}`{BOLD:#}",
            printable(&scenario.node(id).id)
        )?;
        match tally.histogram(id) {
            Some(histogram) => write_histogram(out, scenario, tracks, histogram)?,
            None => writeln!(out, "  No game arrived.")?,
        }
    }
    match all_tracks.len().saturating_sub(MAX_HISTOGRAMS) {
        0 => Ok(()),
        more => writeln!(
            out,
            "\n{DIM}Left out: {more} more `tracks`, none reached more often than these.{DIM:#}"
        ),
    }
}

fn write_shares(
    out: &mut impl Write,
    title: &str,
    mut rows: Vec<(&str, u64)>,
    runs: u64,
) -> io::Result<()> {
    writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
    let mut gap = None;
    if rows.len() > MAX_ROWS {
        rows.sort_by_key(|&(_, games)| Reverse(games));
        let left_out: Vec<_> = rows.drain(10..rows.len() - 10).map(|(_, games)| games).collect();
        let (most, least) =
            (percent(left_out[0], runs), percent(left_out[left_out.len() - 1], runs));
        let span = if most == least {
            format!("each at {most}")
        } else {
            format!("from {most} down to {least}")
        };
        gap = Some(format!("… {} more, {span}", with_commas(left_out.len() as u64)));
    }
    let width = rows.iter().map(|(id, _)| id.width()).max().unwrap_or(0).clamp(16, 28);
    for (row, &(id, games)) in rows.iter().enumerate() {
        if let (10, Some(gap)) = (row, &gap) {
            writeln!(out, "  {DIM}{gap}{DIM:#}")?;
        }
        let (padding, bar) =
            (" ".repeat(width.saturating_sub(id.width())), bar(games as f64 / runs as f64));
        writeln!(
            out,
            "  {}{padding} {bar} {:>6} {DIM}{:>9}{DIM:#}",
            printable(id),
            percent(games, runs),
            with_commas(games)
        )?;
    }
    Ok(())
}

fn write_histogram(
    out: &mut impl Write,
    scenario: &Scenario,
    tracks: &Tracks,
    arrivals: &Histogram,
) -> io::Result<()> {
    let (middle, high, total) = (tracks.middle_from, tracks.high_from, arrivals.within(0..101));
    let (lowest, highest) =
        (arrivals.values().min().unwrap_or(0), arrivals.values().max().unwrap_or(100));
    let step = if highest - lowest > 50 { 10 } else { 5 };
    let ends = [0, middle, high, 101];
    for (track, name) in
        ["low".into(), format!("middle-from {middle}"), format!("high-from {high}")]
            .iter()
            .enumerate()
    {
        let (from, to) = (ends[track], ends[track + 1]);
        let (share, next) =
            (percent(arrivals.within(from..to), total), &scenario.node(tracks.to[track]).id);
        writeln!(out, "  ── {name}: {share} go to `{}`", printable(next))?;
        // A band never straddles a threshold, and empty ones at either end are left out.
        let bands = (0..=100)
            .step_by(step as usize)
            .map(|start: i16| start.max(from)..(start + step).min(to));
        let tallest = (0..=100)
            .step_by(step as usize)
            .map(|start: i16| arrivals.within(start..(start + step).min(101)));
        let tallest = tallest.max().unwrap_or(total);
        for band in
            bands.filter(|band| !band.is_empty() && band.end > lowest && band.start <= highest)
        {
            let label = if band.len() == 1 {
                band.start.to_string()
            } else {
                format!("{}–{}", band.start, band.end - 1)
            };
            let count = arrivals.within(band);
            writeln!(
                out,
                "  {label:>16} {} {:>6}",
                bar(count as f64 / tallest as f64),
                percent(count, total)
            )?;
        }
    }
    let Some((middle, high)) = arrivals.thirds() else {
        let values: Vec<_> = arrivals.values().map(|value| value.to_string()).collect();
        return writeln!(
            out,
            "  Every game arrives with {}, so no thresholds make thirds.",
            values.join(" or ")
        );
    };
    let [low, mid, top] =
        [0..middle, middle..high, high..101].map(|part| percent(arrivals.within(part), total));
    writeln!(
        out,
        "  Nearest to thirds: middle-from=\"{middle}\" high-from=\"{high}\" ({low}, {mid}, {top})"
    )
}

/// Any share above zero fills at least one cell.
pub(super) fn bar(share: f64) -> String {
    let filled =
        ((share * BAR_WIDTH as f64).round() as usize).clamp(usize::from(share > 0.0), BAR_WIDTH);
    format!("{}{DIM}{}{DIM:#}", "█".repeat(filled), "░".repeat(BAR_WIDTH - filled))
}

/// Rounding never turns "rarely" into "never", or "nearly always" into "always".
fn percent(part: u64, whole: u64) -> String {
    match 100.0 * part as f64 / whole as f64 {
        _ if part == 0 => "0%".into(),
        _ if part == whole => "100%".into(),
        ..0.1 => "<0.1%".into(),
        99.9.. => ">99.9%".into(),
        share => format!("{share:.1}%"),
    }
}

fn with_commas(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}

pub(super) fn counted(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", with_commas(number), if number == 1 { "" } else { "s" })
}
