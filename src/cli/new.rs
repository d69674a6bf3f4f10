//! `charrette new`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::diagnostic::printable;
use crate::host::drafts;

#[derive(clap::Args)]
pub struct Args {
    /// The file to write, such as my-story.xml
    file: PathBuf,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

pub fn run(args: &Args) -> Result<()> {
    drafts::create(&args.file, args.force)?;
    let mut out = super::stdout();
    writeln!(
        out,
        "Wrote `{}`. Its comments explain each part.",
        printable(&args.file.to_string_lossy())
    )?;
    writeln!(
        out,
        "Try it with `charrette play`, and make it yours with `charrette edit` or any text editor."
    )?;
    Ok(out.flush()?)
}
