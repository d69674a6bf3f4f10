//! Keeps a terminal game's record up to date.

use std::fs::{File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, anyhow, bail};

use super::pipes;
use crate::classroom::record::{self, Cover, Record};
use crate::cli::faulty;
use crate::diagnostic::printable;
use crate::host::files::{self, quoted_path};
use crate::host::output;
use crate::play::Game;

/// The file of `--save` or `--resume`, as we last read or wrote it.
pub struct SaveFile {
    path: PathBuf,
    /// Empty if there was no file.
    bytes: Vec<u8>,
}

impl SaveFile {
    /// The file of `--resume`, with the game that it holds.
    pub fn resume(path: &Path) -> Result<(Self, Game, Cover)> {
        let bytes = files::read(path)?;
        let failed = |error| faulty(anyhow!("{} {error}", quoted_path(path)));
        let record = Record::read(&bytes).map_err(failed)?;
        let game = record.resume().map_err(failed)?;
        Ok((Self { path: path.into(), bytes }, game, record.cover))
    }

    /// The file of `--save`, with the record that saving would replace. Any other kind of file is
    /// refused, since it would be lost.
    pub fn to_replace(path: &Path) -> Result<(Self, Option<Record>)> {
        if path.is_dir() {
            bail!("{} is a folder; give `--save` the name of a file in it", quoted_path(path));
        }
        let file = Self { path: path.into(), bytes: read_if_present(path)? };
        if file.bytes.is_empty() {
            return Ok((file, None));
        }
        let problem = match Record::read(&file.bytes) {
            Ok(record) if record.is_newer() => "is from a newer Charrette",
            Ok(record) => return Ok((file, Some(record))),
            Err(_) => "is not a record, or is damaged",
        };
        bail!(
            "{} {problem}, so it was left as it is; give `--save` another name",
            quoted_path(path)
        )
    }
}

pub struct Autosave {
    file: SaveFile,
    cover: Cover,
    /// The record of the game as it was last saved. Only a change is written.
    last_saved: Option<Vec<u8>>,
    /// Whether the player has been told that the last save failed.
    warned: bool,
    /// Whether the file holds an earlier game, which stays until this one has a decision.
    holds_earlier_game: bool,
}

impl Autosave {
    pub fn new(file: SaveFile, cover: Cover) -> Self {
        Self { file, cover, last_saved: None, warned: false, holds_earlier_game: false }
    }

    /// For a file that holds this game already, under `cover`.
    pub fn already_saved(mut self, game: &Game, cover: &Cover) -> Self {
        self.last_saved = Some(record::write(game, cover));
        self
    }

    /// For a file that holds an earlier game. It tells the player while they can still stop.
    pub fn replacing_a_game(self) -> io::Result<Self> {
        writeln!(
            pipes::stderr(),
            "note: {} holds an earlier game, which the first decision of this one replaces. \
             To continue that game, quit and use `--resume`.",
            quoted_path(&self.file.path)
        )?;
        Ok(Self { holds_earlier_game: true, ..self })
    }

    pub fn save(&mut self, game: &Game) -> Result<()> {
        if self.holds_earlier_game && game.moves().is_empty() {
            return Ok(());
        }
        let bytes = record::write(game, &self.cover);
        if self.last_saved.as_ref() == Some(&bytes) {
            return Ok(());
        }
        let _lock = lock_folder_of(&self.file.path);
        let on_disk = read_if_present(&self.file.path)?;
        let changed_elsewhere = !on_disk.is_empty() && on_disk != self.file.bytes;
        if changed_elsewhere && on_disk != bytes {
            self.save_as_new_attempt(game)?;
        } else {
            output::replace(&self.file.path, &bytes)?;
            self.file.bytes = bytes;
        }
        self.last_saved = Some(self.file.bytes.clone());
        self.holds_earlier_game = false;
        Ok(())
    }

    /// In mid-game a failure is reported once, and play goes on.
    pub fn save_or_warn(&mut self, game: &Game) -> io::Result<()> {
        let saved = self.save(game);
        if let Err(error) = &saved
            && !self.warned
        {
            writeln!(
                pipes::stderr(),
                "warning: {}. You can keep playing: each decision tries to save again.",
                printable(&error.to_string())
            )?;
        }
        self.warned = saved.is_err();
        Ok(())
    }

    /// Another terminal or window has changed the file, so this game moves to one of its own.
    fn save_as_new_attempt(&mut self, game: &Game) -> Result<()> {
        let cover = Cover { attempt: self.cover.attempt.saturating_add(1), ..self.cover.clone() };
        let bytes = record::write(game, &cover);
        let mut number = 2;
        while files::numbered(&self.file.path, number).symlink_metadata().is_ok() {
            number += 1;
        }
        let path = files::numbered(&self.file.path, number);
        output::create(&path, &bytes)?;
        let (old, new) = (quoted_path(&self.file.path), quoted_path(&path));
        self.file = SaveFile { path, bytes };
        self.cover = cover;
        writeln!(
            pipes::stderr(),
            "note: another terminal or window has changed {old}, so it was left as it is. \
             This game is saved in {new}, as a new attempt."
        )?;
        Ok(())
    }
}

fn read_if_present(path: &Path) -> Result<Vec<u8>> {
    if path.is_file() { files::read(path) } else { Ok(Vec::new()) }
}

/// Keeps another terminal from saving between our check and our write. It locks the folder itself,
/// so as to leave no lock file among the user's. Windows can't do that, and goes without.
fn lock_folder_of(path: &Path) -> Option<File> {
    let path = files::follow_links(path);
    let folder = Some(files::folder_of(&path)).filter(|folder| folder.is_dir())?;
    let folder = File::open(folder).ok()?;
    // The wait is limited, since any program may hold a lock on a folder.
    for _ in 0..200 {
        match folder.try_lock() {
            Ok(()) => return Some(folder),
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(10)),
            Err(TryLockError::Error(_)) => break,
        }
    }
    None
}
