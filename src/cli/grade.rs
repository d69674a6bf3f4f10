//! `charrette grade`

use std::collections::HashSet;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use super::load_scenario;
use super::terminal::pen::{BOLD, DIM, Pen};
use crate::classroom::seminar::Seminar;
use crate::classroom::{Class, Grader, Member, Status, sheet};
use crate::diagnostic::printable;
use crate::host::output::ReportFile;
use crate::host::{files, hand_ins};
use crate::pages::class_page;

#[derive(clap::Args)]
pub struct Args {
    /// The instructor's copy: a file, or a built-in scenario's id
    scenario: PathBuf,
    /// Hand-ins, and folders and zip files of them
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// An earlier copy of the scenario, whose games count the same
    #[arg(long, value_name = "FILE")]
    also: Vec<PathBuf>,
    /// The class list, as CSV, to tell who is missing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,
    /// Write a row for each file, for a spreadsheet
    #[arg(long, value_name = "OUT")]
    csv: Option<PathBuf>,
    /// Write the class report, for a projector or for print
    #[arg(long, value_name = "OUT")]
    html: Option<PathBuf>,
    /// Show students' names in the class report
    #[arg(long)]
    names: bool,
}

pub fn run(args: &Args) -> Result<()> {
    let inputs: Vec<&Path> = [&args.scenario]
        .into_iter()
        .chain(&args.also)
        .chain(&args.roster)
        .map(|path| &**path)
        .collect();
    let outputs: Vec<&Path> = args.csv.iter().chain(&args.html).map(|path| &**path).collect();
    if matches!(outputs[..], [csv, html] if files::is_same(csv, html)) {
        bail!("`--csv` and `--html` name one file; give each its own");
    }
    let protected = inputs.iter().copied().chain(args.paths.iter().map(|path| &**path));
    let report_file = |path| ReportFile::new(path, protected.clone());
    let csv = args.csv.as_deref().map(report_file).transpose()?;
    let html = args.html.as_deref().map(report_file).transpose()?;
    let mut grader = Grader::new(load_scenario(&args.scenario)?.into());
    for earlier in &args.also {
        grader
            .also(load_scenario(earlier)?.into())
            .map_err(|fault| anyhow!("`{}` {fault}", earlier.display()))?;
    }
    let roster = args
        .roster
        .as_deref()
        .map(|path| files::read(path).map(|bytes| (path, bytes)))
        .transpose()?;
    let roster = roster
        .map(|(path, bytes)| hand_ins::roster(path, &bytes).map_err(super::faulty))
        .transpose()?;
    let gathered = hand_ins::grade(&grader, &args.paths, &[inputs, outputs].concat())?;
    let class = Class::of(grader, gathered.found, roster);
    let seminar = Seminar::of(&class);
    // Before the summary, which a closed pipe cuts short.
    if let Some(csv) = csv {
        csv.write(&sheet(&class)?)?;
    }
    if let Some(html) = html {
        html.write(class_page(&class, &seminar, args.names)?.as_bytes())?;
    }
    let mut pen = Pen::new(Box::new(super::stdout()));
    tell(&mut pen, &class, &seminar, gathered.passed_over)?;
    if args.csv.is_none() && args.html.is_none() {
        pen.say(DIM, "", "Add --csv OUT for a spreadsheet, and --html OUT for the class report.")?;
    }
    Ok(pen.out.flush()?)
}

fn tell(pen: &mut Pen, class: &Class, seminar: &Seminar, passed_over: usize) -> io::Result<()> {
    pen.paragraph(BOLD, class.grader.scenario().title())?;
    writeln!(pen.out, "{}\n", class.tell_files(passed_over))?;
    let flawed = class.rows.iter().filter(|row| row.status != Status::Complete);
    list(
        pen,
        "Files to look at",
        flawed.map(|row| format!("{}: {} {}", row.status.name(), row.file, row.note)),
    )?;
    // The first of a group names the second, which names it back.
    let mut earlier = HashSet::new();
    let twins = class.rows.iter().filter_map(|row| {
        let first = row.same_as.as_ref()?;
        earlier.insert(&row.file);
        earlier.contains(first).then(|| format!("{first} and {}", row.file))
    });
    list(pen, "The same seed and decisions", twins)?;
    list(pen, "Missing", class.missing().into_iter().map(|student| student.label()))?;
    let with_files = |member: &Member| {
        let files: Vec<_> = member.files.iter().map(|&row| &*class.rows[row].file).collect();
        format!("{}: {}", member.student.label(), files.join(", "))
    };
    list(pen, "Handed in twice or more", class.repeated().map(with_files))?;
    list(pen, "Not on the roster", class.strangers().map(with_files))?;
    let reached = seminar.endings.iter().filter(|ending| ending.students > 0);
    list(
        pen,
        "Endings, one game for each student",
        reached.map(|one| format!("{}: {}", one.title, one.students)),
    )
}

/// An item keeps to one line, so that a file's name can be copied and searched for.
fn list(pen: &mut Pen, heading: &str, items: impl Iterator<Item = String>) -> io::Result<()> {
    let lines: String = items.map(|item| format!("  • {}\n", printable(&item))).collect();
    if lines.is_empty() {
        return Ok(());
    }
    pen.heading(heading)?;
    writeln!(pen.out, "{lines}")
}
