//! New scenario files: the starter, and drafts from Twine.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::{Context, Result, bail};

use super::files::{self, quoted_path};
use super::output;
use crate::twine::{self, Summary, names, xml};

const STARTER: &str = include_str!("../../assets/starter.xml");

/// Writes the starter scenario, named after its file.
pub fn create(path: &Path, force: bool) -> Result<()> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let starter = STARTER
        .replacen("id=\"starter\"", &format!("id=\"{}\"", names::id_from(&name, "story")), 1)
        .replacen("<title>Starter<", &format!("<title>{}<", xml::text(&title_from(&name))), 1);
    write(path, &starter, force)
}

/// Converts a Twine story to a draft. A fault in the story is a [`twine::ImportError`].
pub fn import(from: &Path, to: &Path, story: Option<&str>, force: bool) -> Result<Summary> {
    let bytes = files::read(from)?;
    if files::is_same(from, to) {
        bail!("{} is the Twine story itself; give the draft another name", quoted_path(to));
    }
    let (draft, summary) = twine::import(&bytes, story)
        .with_context(|| format!("can't import {}", quoted_path(from)))?;
    write(to, &draft, force)?;
    Ok(summary)
}

/// `the-bike_shed` is “The bike shed”.
fn title_from(name: &str) -> String {
    let words = name.split(|c: char| c == '-' || c == '_' || c.is_whitespace() || c.is_control());
    let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let mut letters = title.chars();
    let Some(first) = letters.next() else { return "Untitled".into() };
    first.to_uppercase().chain(letters).collect()
}

fn write(path: &Path, text: &str, force: bool) -> Result<()> {
    let write = if force { output::replace } else { output::create };
    match write(path, text.as_bytes()) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            bail!("{error}, or replace it with --force")
        }
        written => Ok(written?),
    }
}
