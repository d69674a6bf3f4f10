//! Runs whole programs, and prints each figure beside its target.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// A path in the benchmark's folder, below `target/tmp`.
pub fn scratch(name: &str) -> Result<PathBuf> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("peers");
    std::fs::create_dir_all(&folder)?;
    Ok(folder.join(name))
}

pub fn write(name: &str, text: &str) -> Result<PathBuf> {
    let path = scratch(name)?;
    std::fs::write(&path, text)?;
    Ok(path)
}

pub fn charrette(subcommand: &str, story: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_charrette"));
    command.arg(subcommand).arg(story).args(["--format", "json"]);
    command
}

/// Seconds from start to exit. The output goes to a file, for [`last_json`].
pub fn seconds(command: &mut Command, exit_code: i32) -> Result<f64> {
    let program = command.get_program().display().to_string();
    command.stdout(File::create(scratch("stdout")?)?).stderr(File::create(scratch("stderr")?)?);
    let start = Instant::now();
    let status = command.status().with_context(|| format!("can't run `{program}`; install it"))?;
    let seconds = start.elapsed().as_secs_f64();
    let complaint = std::fs::read_to_string(scratch("stderr")?)?;
    ensure!(status.code() == Some(exit_code), "`{program}` ended with {status}: {complaint:.400}");
    Ok(seconds)
}

/// The median seconds of each command. They take turns, so that a busy moment slows them all.
pub fn medians<const N: usize>(
    mut commands: [&mut Command; N],
    exit_code: i32,
    rounds: usize,
) -> Result<[f64; N]> {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (command, times) in commands.iter_mut().zip(&mut times) {
            times.push(seconds(command, exit_code)?);
        }
    }
    Ok(times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    }))
}

/// Seconds, and peak resident megabytes.
pub fn seconds_and_megabytes(command: &Command) -> Result<(f64, f64)> {
    let (seconds, kilobytes) = under_gnu_time(command, "%M")?;
    Ok((seconds, kilobytes * 1024.0 / 1e6))
}

/// Seconds of user CPU time, which other work on the machine disturbs less than the clock.
pub fn user_seconds(command: &Command) -> Result<f64> {
    Ok(under_gnu_time(command, "%U")?.1)
}

/// Seconds from start to exit, and the one figure that `format` asks for.
fn under_gnu_time(command: &Command, format: &str) -> Result<(f64, f64)> {
    let (mut timed, report) = (Command::new("time"), scratch("time")?);
    timed.args(["-f", format, "-o"]).arg(&report).arg(command.get_program());
    timed.args(command.get_args());
    timed.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let seconds = seconds(&mut timed, 0).context("this is measured by GNU time")?;
    Ok((seconds, std::fs::read_to_string(report)?.trim().parse()?))
}

/// What the last command printed.
pub fn last_json() -> Result<Value> {
    Ok(serde_json::from_slice(&std::fs::read(scratch("stdout")?)?)?)
}

#[derive(Default)]
pub struct Table {
    /// Targets that were missed, or could not be measured.
    pub failures: usize,
}

impl Table {
    pub fn figure(&self, work: &str, figure: String) {
        println!("{work:<44} {figure}");
    }

    pub fn judge(&mut self, work: &str, figure: String, target: &str, holds: bool) {
        self.failures += usize::from(!holds);
        println!("{work:<44} {figure:<34} {target:<22} {}", if holds { "holds" } else { "MISSED" });
    }

    pub fn unmeasured(&mut self, work: &str, error: &anyhow::Error) {
        self.failures += 1;
        println!("{work:<44} NOT MEASURED: {error:#}");
    }
}
