//! `charrette list`

use std::io::Write;

use anyhow::Result;

use crate::library::SCENARIOS;

pub fn run() -> Result<()> {
    let mut out = super::stdout();
    let width = SCENARIOS.iter().map(|(id, _)| id.len()).max().unwrap_or(0);
    for (id, source) in SCENARIOS {
        let scenario = crate::load(source.as_bytes())?;
        writeln!(out, "{id:width$}  {}", scenario.title())?;
    }
    Ok(out.flush()?)
}
