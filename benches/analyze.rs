//! Measures `analyze` against its targets. See `docs/performance.md`.
//!
//! `CHARRETTE_BEFORE` names an earlier build of the program, which `analyze` must not be slower
//! than. `CHARRETTE_SCENES` lists other sizes of story to try, such as `5,8`.

#[allow(dead_code, reason = "shared with another benchmark")]
#[path = "peers/measure.rs"]
mod measure;
#[path = "stories/real_shaped.rs"]
mod real_shaped;

use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use serde_json::Value;

use measure::{Table, charrette, last_json, medians, seconds_and_megabytes, write};
use real_shaped::Uses;

const SCENES: &str = "14,20,30,100,300";

fn main() -> ExitCode {
    println!("{:<44} {:<34} {:<22} verdict", "work", "figure", "target");
    let mut table = Table::default();
    built_in(&mut table).unwrap_or_else(|error| table.unmeasured("built-in scenarios", &error));
    let sizes = std::env::var("CHARRETTE_SCENES").unwrap_or(SCENES.into());
    for scenes in sizes.split(',') {
        for uses in [Uses::Basics, Uses::Memory] {
            let memory = if uses == Uses::Memory { " that remember" } else { "" };
            let work = format!("{scenes} scenes{memory}");
            generated(&mut table, &work, scenes, uses)
                .unwrap_or_else(|error| table.unmeasured(&work, &error));
        }
    }
    ExitCode::from(u8::from(table.failures > 0))
}

fn built_in(table: &mut Table) -> Result<()> {
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("scenarios"))?;
    let mut files = folder.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    files.sort();
    for file in files {
        let name = file.file_stem().context("a file has no name")?.to_string_lossy();
        if !file.is_file() || ["codes", "office"].contains(&&*name) {
            continue;
        }
        let [time] = medians([&mut charrette("analyze", &file)], 0, 3)?;
        let exact = reached_endings()?.iter().all(|ending| {
            let is_counted = ending["reachable"] == "yes" && ending["playthroughs"].is_string();
            is_counted && ending["odds-margin"] == 0.0 && ranges(ending, "ranges").is_some()
        });
        let figure = format!("{:.0} ms, {}", time * 1e3, if exact { "exact" } else { "not exact" });
        table.judge(&name, figure, "exact, < 1 s", exact && time < 1.0);
    }
    Ok(())
}

fn generated(table: &mut Table, work: &str, scenes: &str, uses: Uses) -> Result<()> {
    let story = write("real-shaped.xml", &real_shaped::xml(scenes.parse()?, 1, uses))?;
    let mut command = charrette("analyze", &story);
    let (time, megabytes) = seconds_and_megabytes(&command)?;
    let (mut margin, mut seen_width, mut within_width, mut nulls) = (0f64, 0, 0, 0);
    for ending in reached_endings()? {
        margin = margin.max(ending["odds-margin"].as_f64().context("no `odds-margin`")?);
        match (ranges(&ending, "seen"), ranges(&ending, "within")) {
            (Some(seen), Some(within)) => {
                seen_width += width(&seen);
                within_width += width(&within);
            }
            _ => nulls += 1,
        }
    }
    let figure = format!("± {margin:.4}, {nulls} endings with nulls");
    table.judge(
        &format!("{work}: answers"),
        figure,
        "± 0.005, none",
        margin <= 0.005 && nulls == 0,
    );
    let cover = 100.0 * seen_width as f64 / within_width as f64;
    table.figure(&format!("{work}: seen"), format!("{cover:.1}% of within"));
    let figure = format!("{time:.1} s, {megabytes:.0} MB");
    table.judge(&format!("{work}: cost"), figure, "< 1 GB", megabytes < 1000.0);

    // An earlier build may not read a story that remembers.
    if let (Some(program), Uses::Basics) = (std::env::var_os("CHARRETTE_BEFORE"), uses) {
        let mut earlier = Command::new(program);
        earlier.args(command.get_args());
        let [time, before] = medians([&mut command, &mut earlier], 0, 3)?;
        let figure = format!("{time:.2} s, and {before:.2} s before");
        table.judge(&format!("{work}: time"), figure, "no slower", time <= before);
    }
    Ok(())
}

/// The endings of the last report, but for those that are proven unreachable.
fn reached_endings() -> Result<Vec<Value>> {
    let mut endings: Vec<Value> = serde_json::from_value(last_json()?["endings"].take())?;
    endings.retain(|ending| ending["reachable"] != "no");
    Ok(endings)
}

/// None if any is null.
fn ranges(ending: &Value, key: &str) -> Option<Vec<(u64, u64)>> {
    let each = ending[key].as_object()?.values();
    each.map(|range| range[0].as_u64().zip(range[1].as_u64())).collect()
}

fn width(ranges: &[(u64, u64)]) -> u64 {
    ranges.iter().map(|(low, high)| high - low + 1).sum()
}
