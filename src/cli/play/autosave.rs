//! Keeps a terminal game's record up to date.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail};

use crate::classroom::record::{self, Cover, Record};
use crate::cli::faulty;
use crate::diagnostic::printable;
use crate::host::{files, output};
use crate::play::Game;

pub struct Autosave {
    path: PathBuf,
    cover: Cover,
    /// The record as it stands in the file.
    kept: Vec<u8>,
    /// Whether the player has been told that the last save failed.
    warned: bool,
    /// Whether the file holds another game, which one not yet begun must not replace.
    taken: bool,
}

pub fn resume(path: &Path) -> Result<(Game, Cover)> {
    let record = Record::read(&files::read(path)?);
    let resumed = record.and_then(|record| Ok((record.resume()?, record.cover)));
    resumed.map_err(|error| faulty(anyhow!("`{}` {error}", path.display())))
}

/// The record that saving to `path` would replace. Anything else there is refused, since it would be lost.
pub fn replaced(path: &Path) -> Result<Option<Record>> {
    let bytes = if path.is_file() { files::read(path)? } else { Vec::new() };
    let fault = match Record::read(&bytes) {
        _ if bytes.is_empty() => return Ok(None),
        Ok(record) if record.is_newer() => "is from a newer Charrette",
        Ok(record) => return Ok(Some(record)),
        Err(_) => "is not a whole record",
    };
    bail!("`{}` {fault}, so it was left as it is; give `--save` another name", path.display())
}

impl Autosave {
    pub fn new(path: &Path, cover: Cover) -> Self {
        Self { path: path.into(), cover, kept: Vec::new(), warned: false, taken: false }
    }

    /// Takes the file to hold this game already, so that only a change is written.
    pub fn holding(mut self, game: &Game, cover: &Cover) -> Self {
        self.kept = record::write(game, cover);
        self
    }

    /// Tells the player while they can still stop.
    pub fn over_a_game(self) -> io::Result<Self> {
        let path = self.path.to_string_lossy();
        let notice = "holds an earlier game, which the first decision of this one replaces. `--resume` goes on with it.";
        writeln!(io::stderr(), "note: `{}` {notice}", printable(&path))?;
        Ok(Self { taken: true, ..self })
    }

    pub fn save(&mut self, game: &Game) -> Result<()> {
        if self.taken && self.kept.is_empty() && game.moves().is_empty() {
            return Ok(());
        }
        let bytes = record::write(game, &self.cover);
        if bytes != self.kept {
            output::replace(&self.path, &bytes)?;
            self.kept = bytes;
        }
        Ok(())
    }

    /// In mid-game a failure is told once, and play goes on.
    pub fn save_or_warn(&mut self, game: &Game) -> io::Result<()> {
        let saved = self.save(game);
        if let (Err(error), false) = (&saved, self.warned) {
            let error = error.to_string();
            writeln!(
                io::stderr(),
                "warning: {}. Play on: each decision tries again.",
                printable(&error)
            )?;
        }
        self.warned = saved.is_err();
        Ok(())
    }
}
