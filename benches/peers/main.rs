//! Measures `simulate`, `analyze` and `lint` against their targets, and against inkjs and xmllint.
//! See `docs/performance.md`.
//!
//! An argument picks the groups whose names contain it.

mod chain;
mod measure;
mod simulate;
mod to_ink;

use std::path::PathBuf;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use chain::Variant;
use measure::{Table, charrette, last_json, medians, project, seconds_and_megabytes, write};

type Group = fn(&mut Table) -> Result<()>;

const GROUPS: [(&str, Group); 5] = [
    ("simulate", simulate::against_inkjs),
    ("analyze-exact", analyze_exact),
    ("analyze-vast", analyze_large),
    ("lint-large", lint_large),
    ("lint-growth", lint_growth),
];

fn main() -> ExitCode {
    let filter =
        std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    let groups: Vec<_> = GROUPS.iter().filter(|(name, _)| name.contains(&filter)).collect();
    if groups.is_empty() {
        println!(
            "No group has `{filter}` in its name. They are {}.",
            GROUPS.map(|(name, _)| name).join(", ")
        );
        return ExitCode::SUCCESS;
    }
    println!("{:<44} {:<34} {:<22} verdict", "work", "figure", "target");
    let mut table = Table::default();
    for (name, group) in groups {
        group(&mut table).unwrap_or_else(|error| table.unmeasured(name, &error));
    }
    ExitCode::from(u8::from(table.failures > 0))
}

fn story(name: &str, scenes: usize, variant: Variant) -> Result<PathBuf> {
    write(&format!("{name}-{scenes}.xml"), &chain::xml(scenes, variant))
}

fn nulls(value: &Value) -> usize {
    match value {
        Value::Array(items) => items.iter().map(nulls).sum(),
        Value::Object(entries) => entries.values().map(nulls).sum(),
        _ => usize::from(value.is_null()),
    }
}

fn analyze_exact(table: &mut Table) -> Result<()> {
    let [time] = medians([&mut charrette("analyze", &story("plain", 30, Variant::Plain)?)], 0, 3)?;
    let report = last_json()?;
    let endings = report["endings"].as_array().context("`analyze` listed no endings")?;
    let sum: Option<u64> =
        endings.iter().map(|ending| ending["playthroughs"].as_str()?.parse::<u64>().ok()).sum();
    let all = 3u64.pow(30);
    let exact = nulls(&report) == 0
        && sum == Some(all)
        && report["playthroughs"] == all.to_string().as_str();
    let figure = format!("{:.0} ms, {}", time * 1e3, if exact { "exact" } else { "not exact" });
    table.judge("analyze, 30 scenes", figure, "exact, < 1 s", exact && time < 1.0);
    Ok(())
}

fn analyze_large(table: &mut Table) -> Result<()> {
    for (work, story) in [
        ("analyze, 200 scenes, seven targets", story("vast", 200, Variant::Vast)?),
        ("analyze, 10,000 scenes", story("plain", 10_000, Variant::Plain)?),
    ] {
        let (time, megabytes) = seconds_and_megabytes(&charrette("analyze", &story))?;
        let nulls = nulls(&last_json()?);
        let figure = format!("{time:.1} s, {megabytes:.0} MB, {nulls} nulls");
        table.judge(work, figure, "< 1 GB, with nulls", megabytes < 1000.0 && nulls > 0);
    }
    Ok(())
}

fn last_diagnostics(code: &str) -> Result<usize> {
    let report = last_json()?;
    let diagnostics = report["diagnostics"].as_array().context("`lint` listed no diagnostics")?;
    Ok(diagnostics.iter().filter(|diagnostic| diagnostic["code"] == code).count())
}

fn lint_large(table: &mut Table) -> Result<()> {
    let story = story("plain", 10_000, Variant::Plain)?;
    let size = story.metadata()?.len() as f64 / 1e6;
    let mut lint = charrette("lint", &story);
    let (_, megabytes) = seconds_and_megabytes(&lint)?;
    let undecided = last_diagnostics("undecided")?;
    table.judge(
        "lint, 10,000 scenes: notes",
        format!("{undecided} undecided"),
        "none",
        undecided == 0,
    );
    let figure = format!("{megabytes:.0} MB, {:.1}× {size:.1} MB", megabytes / size);
    table.judge("lint, 10,000 scenes: memory", figure, "< 8× the file", megabytes < 8.0 * size);

    let mut xmllint = Command::new("xmllint");
    xmllint.args(["--noout", "--schema"]).arg(project("schemas/scenario.xsd")).arg(&story);
    let [ours, theirs] = medians([&mut lint, &mut xmllint], 0, 5)?;
    table.figure(
        "xmllint --schema",
        format!("{:.0} ms, {:.0} MB", theirs * 1e3, seconds_and_megabytes(&xmllint)?.1),
    );
    let figure = format!("{:.0} ms, {:.2}×", ours * 1e3, ours / theirs);
    table.judge("lint, 10,000 scenes: time", figure, "≤ 1× xmllint", ours <= theirs);
    Ok(())
}

fn lint_growth(table: &mut Table) -> Result<()> {
    for (name, variant) in
        [("plain", Variant::Plain), ("flags", Variant::Flags), ("broken", Variant::Broken)]
    {
        let mut small = charrette("lint", &story(name, 1000, variant)?);
        let mut large = charrette("lint", &story(name, 10_000, variant)?);
        let [small, large] =
            medians([&mut small, &mut large], i32::from(variant == Variant::Broken), 5)?;
        ensure!(
            variant != Variant::Broken || last_diagnostics("unknown-target")? == 10_000,
            "a broken link went unseen"
        );
        let figure = format!("{:.0} to {:.0} ms, {:.1}×", small * 1e3, large * 1e3, large / small);
        table.judge(
            &format!("lint, 1,000 to 10,000 scenes, {name}"),
            figure,
            "≤ 13×",
            large <= 13.0 * small,
        );
    }
    Ok(())
}
