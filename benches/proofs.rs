//! Lint's proofs on large stories. Needs GNU time and xmllint.

#[path = "stories/loops.rs"]
mod loops;
#[path = "peers/measure.rs"]
#[allow(dead_code, reason = "shared with another benchmark")]
mod measure;
#[path = "stories/planted.rs"]
mod planted;
#[path = "stories/real_shaped.rs"]
mod real_shaped;

use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result};
use measure::{Table, charrette, last_json, medians, seconds_and_megabytes, write};
use real_shaped::Uses;

const ROUNDS: usize = 5;
const SEEDS: u64 = 5;
const MOST_GROWTH: f64 = 13.0;

fn main() -> Result<ExitCode> {
    let mut table = Table::default();
    for scenes in [100, 300] {
        planted_facts(&mut table, scenes, Uses::Basics, "flags")?;
        planted_facts(&mut table, scenes, Uses::Memory, "memory")?;
    }
    growth(&mut table, "traps", loops::traps)?;
    growth(&mut table, "hub-of-returns", loops::hub_of_returns)?;
    growth(&mut table, "hub-of-routes", loops::hub_of_routes)?;
    growth(&mut table, "hub-of-choices", loops::hub_of_choices)?;
    growth(&mut table, "memory", |scenes| real_shaped::xml(scenes, 1, Uses::Memory))?;
    if let Err(error) = against_xmllint(&mut table) {
        table.unmeasured("lint against xmllint", &error);
    }
    Ok(if table.failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// The slowest of several stories. Each must give the planted warnings, and no note.
fn planted_facts(table: &mut Table, scenes: usize, uses: Uses, name: &str) -> Result<()> {
    let (mut slowest, mut decided) = (0.0, 0);
    for seed in 1..=SEEDS {
        let story = planted::plant(&real_shaped::xml(scenes, seed, uses), scenes);
        let path = write(&format!("planted-{name}-{scenes}-{seed}.xml"), &story.xml)?;
        let [seconds] = medians([&mut charrette("lint", &path)], 0, ROUNDS)?;
        slowest = f64::max(slowest, seconds);
        let found = [count("dead-text", "told")?, count("broken-assumption", "")?];
        decided += u64::from(found == [story.facts, 1] && count("undecided", "")? == 0);
    }
    table.judge(
        &format!("lint, {scenes} scenes with {name}, planted"),
        format!("{slowest:.3} s, {decided} of {SEEDS} decided"),
        "under 1 s, all decided",
        slowest < 1.0 && decided == SEEDS,
    );
    Ok(())
}

fn growth(table: &mut Table, name: &str, story: impl Fn(usize) -> String) -> Result<()> {
    let mut small = charrette("lint", &write(&format!("{name}-1000.xml"), &story(1000))?);
    let mut large = charrette("lint", &write(&format!("{name}-10000.xml"), &story(10_000))?);
    let [short, long] = medians([&mut small, &mut large], 0, ROUNDS)?;
    let (_, little) = seconds_and_megabytes(&small)?;
    let small_notes = count("undecided", "")?;
    let (_, much) = seconds_and_megabytes(&large)?;
    let large_notes = count("undecided", "")?;
    let work = format!("lint, {name}, 1,000 to 10,000");
    let (time, memory) = (long / short, much / little);
    let target = format!("at most {MOST_GROWTH} times");
    table.judge(
        &work,
        format!("{short:.3} to {long:.3} s: {time:.1} times"),
        &target,
        time <= MOST_GROWTH,
    );
    table.judge(
        "",
        format!("{little:.0} to {much:.0} MB: {memory:.1} times"),
        &target,
        memory <= MOST_GROWTH,
    );
    table.figure("", format!("{small_notes} and {large_notes} notes"));
    Ok(())
}

fn against_xmllint(table: &mut Table) -> Result<()> {
    let path = write("memory-10000.xml", &real_shaped::xml(10_000, 1, Uses::Memory))?;
    let schema = Path::new(env!("CARGO_MANIFEST_DIR")).join("schemas/scenario.xsd");
    let mut xmllint = Command::new("xmllint");
    xmllint.args(["--noout", "--nonet", "--schema"]).arg(schema).arg(&path);
    let [ours, theirs] = medians([&mut charrette("lint", &path), &mut xmllint], 0, ROUNDS)?;
    let figure = format!("{ours:.3} s against {theirs:.3} s");
    table.judge(
        "lint, 10,000 scenes with memory",
        figure,
        "no slower than xmllint",
        ours <= theirs,
    );
    Ok(())
}

/// How many diagnostics of the last run have this code, and these words in their message.
fn count(code: &str, words: &str) -> Result<usize> {
    let report = last_json()?;
    let all = report["diagnostics"].as_array().context("lint printed no diagnostics")?;
    let has_words = |fault: &&serde_json::Value| {
        fault["message"].as_str().is_some_and(|message| message.contains(words))
    };
    Ok(all.iter().filter(|fault| fault["code"] == code).filter(has_words).count())
}
