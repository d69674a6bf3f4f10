//! New scenario files: the starter, and drafts from Twine.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};

use super::{data, files};
use crate::diagnostic::printable;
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

/// Writes the draft of a Twine story. If the story is the trouble, the error holds a [`twine::Refusal`].
pub fn import(from: &Path, to: &Path, story: Option<&str>, force: bool) -> Result<Summary> {
    let bytes = files::read(from)?;
    if from.canonicalize().is_ok_and(|from| to.canonicalize().is_ok_and(|to| from == to)) {
        bail!("{} is the Twine story itself; give the draft another name", shown(to));
    }
    let (draft, summary) =
        twine::import(&bytes, story).with_context(|| format!("can't import {}", shown(from)))?;
    write(to, &draft, force)?;
    Ok(summary)
}

/// `the-bike_shed` is “The bike shed”.
fn title_from(name: &str) -> String {
    let words = name.split(|c: char| c == '-' || c == '_' || c.is_whitespace() || c.is_control());
    let title = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let mut letters = title.chars();
    letters.next().map_or("Untitled".into(), |first| first.to_uppercase().chain(letters).collect())
}

fn write(path: &Path, text: &str, force: bool) -> Result<()> {
    let written = if force {
        data::write_atomically(path, text.as_bytes())
    } else {
        write_new(path, text.as_bytes())
    };
    written.map_err(|error| {
        let reason = match error.kind() {
            _ if path.is_dir() => "it is a folder; name a file in it".into(),
            ErrorKind::AlreadyExists => {
                "it exists already; choose another name, or replace it with --force".into()
            }
            ErrorKind::NotFound => "its folder doesn't exist; make that first".into(),
            ErrorKind::PermissionDenied => {
                "it or its folder is read-only; choose another place".into()
            }
            _ => error.to_string(),
        };
        anyhow!("can't write {}: {reason}", shown(path))
    })
}

/// One call both claims the name and creates the file, so nothing can come between.
fn write_new(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)
        .map(|mut file| file.write_all(bytes).and_then(|()| file.sync_all()))?;
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

fn shown(path: &Path) -> String {
    format!("`{}`", printable(&path.to_string_lossy()))
}
