//! Finding and reading scenario files.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use crate::diagnostic::{closest, printable, quoted};
use crate::library;
use crate::load::MAX_BYTES;

/// The bytes of a scenario, and where they came from.
pub struct Found {
    /// The path as it was given, or the built-in scenario's id.
    pub name: String,
    /// None for a built-in scenario.
    pub path: Option<PathBuf>,
    pub bytes: Vec<u8>,
}

/// A file's path, or else a built-in scenario's id.
pub fn find_scenario(name: &Path) -> Result<Found> {
    let text = name.to_string_lossy().into_owned();
    if let Some(source) = library::source(&text).filter(|_| !name.is_file()) {
        return Ok(Found { name: text, path: None, bytes: source.into() });
    }
    if matches!(name.try_exists(), Ok(false)) {
        let cure = match closest(&text, library::SCENARIOS.iter().map(|(id, _)| *id)) {
            Some(id) => format!("did you mean {}?", quoted(id)),
            None => "check the path, or see `charrette list`".into(),
        };
        bail!("there is no file or built-in scenario `{}`; {cure}", printable(&text));
    }
    Ok(Found { bytes: read(name)?, name: text, path: Some(name.into()) })
}

/// A file's bytes. Of a file past the limit, the loader gets just enough to refuse it.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let attempt = || {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        if size > MAX_BYTES as u64 {
            // Zeroed pages cost nothing until they are touched, and the loader looks only at the length.
            return Ok(vec![0; MAX_BYTES + 1]);
        }
        let mut bytes = Vec::with_capacity(size as usize);
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    attempt().map_err(|error| unreadable(path, &error))
}

/// Writes a result for the user, atomically.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    super::data::write_atomically(path, bytes).map_err(|error| {
        let cure = match error.kind() {
            io::ErrorKind::NotFound => {
                "its folder doesn't exist; make it, or check the path".into()
            }
            io::ErrorKind::StorageFull => "the disk is full; free some space".into(),
            io::ErrorKind::IsADirectory => "it is a folder; name a file in it".into(),
            kind => format!("{kind}; close any program that has it open, or choose another place"),
        };
        anyhow!("can't write `{}`: {cure}", path.display())
    })
}

/// Whether two paths name one file that exists.
pub fn is_same(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// The files below `folder` that are `wanted`, sorted. Links to folders are followed once.
pub fn files_below(folder: &Path, wanted: impl Fn(&Path) -> bool) -> Vec<Result<PathBuf>> {
    let mut found = Vec::new();
    let mut seen = std::collections::HashSet::new();
    let mut pending = vec![folder.to_owned()];
    while let Some(path) = pending.pop() {
        if !path.is_dir() {
            found.extend(wanted(&path).then_some(Ok(path)));
        } else if seen.insert(path.canonicalize().unwrap_or_else(|_| path.clone())) {
            let listed = fs::read_dir(&path).and_then(|entries| {
                entries.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()
            });
            match listed {
                Ok(mut inside) => {
                    inside.sort_by(|a, b| b.cmp(a));
                    pending.extend(inside);
                }
                Err(error) => found.push(Err(unreadable(&path, &error))),
            }
        }
    }
    found
}

pub fn unreadable(path: &Path, error: &io::Error) -> anyhow::Error {
    let reason = match error.kind() {
        _ if path.is_dir() && error.kind() != io::ErrorKind::PermissionDenied => {
            "it is a folder; name a file in it".into()
        }
        io::ErrorKind::NotFound => "there is no such file; check the path".into(),
        io::ErrorKind::PermissionDenied => "permission is denied; ask its owner for a copy".into(),
        _ => error.to_string(),
    };
    anyhow!("can't read `{}`: {reason}", printable(&path.to_string_lossy()))
}
