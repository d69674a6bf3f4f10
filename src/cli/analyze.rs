//! `charrette analyze`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Serialize, Serializer};

use super::replay;
use super::{Format, load_scenario, print_json};
use crate::analysis::{Analysis, AnalyzeOptions, Count, EndingAnalysis, analyze};
use crate::diagnostic::{WitnessJson, printable};
use crate::scenario::{Measure, Scenario};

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
    let analysis = analyze(&scenario, &AnalyzeOptions::default());
    match args.format {
        Format::Human => write_human(&mut super::stdout(), &args.scenario, &scenario, &analysis)?,
        Format::Json => print_json(&Json::of(&analysis))?,
    }
    Ok(())
}

fn write_human(
    out: &mut impl Write,
    file: &Path,
    scenario: &Scenario,
    analysis: &Analysis,
) -> io::Result<()> {
    let bold = anstyle::Style::new().bold();
    writeln!(
        out,
        "{bold}{}{bold:#}, with the office off: {}",
        printable(scenario.title()),
        playthroughs(analysis.playthroughs())
    )?;
    for ending in analysis.endings() {
        let title = printable(scenario.node(ending.node).title().unwrap_or_default());
        let verdict = match ending.reachable() {
            Some(true) => playthroughs(ending.playthroughs()),
            Some(false) => "no game ends here".into(),
            None => "not known to be reachable or unreachable".into(),
        };
        writeln!(out, "\n{bold}{}{bold:#} ({title}): {verdict}", ending.id())?;
        for (measure, (low, high)) in
            Measure::all().filter_map(|measure| Some((measure, ending.range_of(measure)?)))
        {
            let bar: String = (0..=20)
                .map(|cell| if (low / 5..=high / 5).contains(&cell) { '█' } else { '·' })
                .collect();
            writeln!(out, "  {:20}{low:3} to {high:<3} {bar}", measure.title())?;
        }
        if let Some(witness) = ending.witness() {
            writeln!(out, "  {}", replay::command(file, witness))?;
        }
    }
    let unproven = |ending: &EndingAnalysis| {
        ending.reachable() != Some(false)
            && (ending.playthroughs().is_none()
                || Measure::all().any(|measure| ending.range_of(measure).is_none()))
    };
    if analysis.endings().iter().any(unproven) {
        writeln!(
            out,
            "\nThe story has too many states to prove every figure; \
             `charrette simulate` can estimate them."
        )?;
        writeln!(out, "Fewer targets, and effects in steps of five, make fewer states.")?;
    }
    out.flush()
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
struct EndingJson<'a> {
    id: &'a str,
    reachable: &'static str,
    playthroughs: Option<String>,
    witness: Option<WitnessJson<'a>>,
    #[serde(serialize_with = "ranges")]
    ranges: &'a EndingAnalysis,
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
        };
        Self {
            playthroughs: analysis.playthroughs().map(Count::to_string),
            endings: analysis.endings().iter().map(ending).collect(),
        }
    }
}

fn ranges<S: Serializer>(ending: &EndingAnalysis, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(Measure::all().map(|measure| (measure.name(), ending.range_of(measure))))
}
