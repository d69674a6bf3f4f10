//! `charrette explain`

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use anyhow::{Result, bail};
use textwrap::{Options, WordSplitter, fill};

use crate::diagnostic::{Code, closest, quoted};
use crate::lint::manual::{Entry, SECTIONS, entries};

#[derive(clap::Args)]
pub struct Args {
    /// A code that lint prints, such as unknown-target [default: list them all]
    code: Option<String>,
}

const BOLD: Style = Style::new().bold();

pub fn run(args: &Args) -> Result<()> {
    let mut out = super::stdout();
    let entries = entries();
    match &args.code {
        None => list(&mut out, &entries)?,
        Some(code) => match entries.iter().find(|entry| entry.code.name() == code) {
            Some(entry) => explain(&mut out, entry)?,
            None => match closest(code, Code::all().map(Code::name)) {
                Some(meant) => bail!("lint has no code {}; did you mean {meant}?", quoted(code)),
                None => bail!("lint has no code {}; `charrette explain` lists them", quoted(code)),
            },
        },
    }
    Ok(out.flush()?)
}

fn list(out: &mut impl Write, entries: &[Entry]) -> io::Result<()> {
    let width = entries.iter().map(|entry| entry.code.name().len()).max().unwrap_or(0);
    let indent = " ".repeat(width + 4);
    for (severity, heading, meaning) in SECTIONS {
        writeln!(out, "{BOLD}{heading}.{BOLD:#} {meaning}")?;
        for entry in entries.iter().filter(|entry| entry.code.severity() == severity) {
            let name = format!("  {:width$}  ", entry.code.name());
            writeln!(
                out,
                "{}",
                fill(entry.finds, wrapping().initial_indent(&name).subsequent_indent(&indent))
            )?;
        }
        writeln!(out)?;
    }
    writeln!(out, "For the reasons and examples, run `charrette explain CODE`.")
}

fn explain(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} ({})", entry.code.name(), entry.code.severity().name())?;
    writeln!(out, "\n{}\n\n{}", fill(entry.finds, wrapping()), fill(entry.why, wrapping()))?;
    for (heading, colour, example) in
        [("Bad", AnsiColor::Red, entry.bad), ("Good", AnsiColor::Green, entry.good)]
    {
        let style = colour.on_default().bold();
        writeln!(
            out,
            "\n{style}{heading}:{style:#}\n\n{}",
            textwrap::indent(example.trim(), "    ")
        )?;
    }
    Ok(())
}

/// Wraps only at spaces, so that codes and attributes are not split at their hyphens.
fn wrapping<'a>() -> Options<'a> {
    Options::new(textwrap::termwidth().clamp(50, 100))
        .word_separator(textwrap::WordSeparator::AsciiSpace)
        .word_splitter(WordSplitter::NoHyphenation)
}
