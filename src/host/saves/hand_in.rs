//! Writing the file that a student hands in.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};

use crate::classroom::record::{self, Cover, Record};
use crate::host::files::{self, quoted_path};
use crate::host::output;
use crate::play::Game;

/// Writes a game's record into `folder`, and returns its path. It replaces nothing but an earlier
/// hand-in of the same game.
pub fn hand_in(game: &Game, cover: &Cover, folder: &Path) -> Result<PathBuf> {
    if !folder.is_dir() {
        bail!("there is no folder {}; check the path, or browse for one", quoted_path(folder));
    }
    let bytes = record::write(game, cover);
    let first_choice = folder.join(cover.student.file_name(game.scenario().id(), cover.attempt));
    let mut path = first_choice.clone();
    let mut number = 1;
    while path.symlink_metadata().is_ok() {
        if holds_same_game(&path, game, cover) {
            output::replace(&path, &bytes)?;
            return Ok(path);
        }
        number += 1;
        path = files::numbered(&first_choice, number);
    }
    output::create(&path, &bytes)?;
    Ok(path)
}

fn holds_same_game(path: &Path, game: &Game, cover: &Cover) -> bool {
    if !path.is_file() {
        return false;
    }
    let Ok(bytes) = files::read(path) else { return false };
    let Ok(record) = Record::read(&bytes) else { return false };
    let is_same_attempt =
        (&record.cover.student, record.cover.attempt) == (&cover.student, cover.attempt);
    record.seed == game.seed() && is_same_attempt && !record.is_newer()
}
