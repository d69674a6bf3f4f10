//! `charrette new`

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use crate::host::drafts;
use crate::host::files::quoted_path;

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
    writeln!(out, "Wrote {}. Its comments explain each part.", quoted_path(&args.file))?;
    writeln!(
        out,
        "Try it with `charrette play`, and change it with `charrette edit` or any text editor."
    )?;
    Ok(out.flush()?)
}
