//! The app's saved games: one record for each attempt, in the data folder's `games`. And handing one in.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use anyhow::{Context, Result, anyhow, bail};

use super::files;
use super::output::{self, WriteError};
use crate::classroom::record::{self, Cover, Record};
use crate::classroom::student::slug;
use crate::classroom::{Student, Version};
use crate::play::Game;
use crate::play::luck::place;

#[derive(Clone)]
pub struct Saves {
    folder: Option<PathBuf>,
}

/// Where one game is kept.
#[derive(Clone)]
pub struct Slot {
    saves: Saves,
    pub cover: Cover,
    /// The file, and what this window last saw in it. None until the first save.
    kept: Option<(PathBuf, Vec<u8>)>,
}

#[derive(Clone)]
pub struct SavedGame {
    pub game: Game,
    pub slot: Slot,
    pub modified: SystemTime,
}

#[derive(Default)]
pub struct SavedGames {
    /// The latest first.
    pub games: Vec<SavedGame>,
    /// Why each other file can't be opened. Those are left as they are.
    pub errors: Vec<String>,
}

/// What a save did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    InPlace,
    /// Another window had changed the file, so this game became an attempt of its own.
    NewAttempt,
}

impl Saves {
    pub fn in_folder(data: Option<&Path>) -> Self {
        Self { folder: data.map(|folder| folder.join("games")) }
    }

    /// For a new game. It takes its attempt's number at its first save.
    pub fn slot(&self, scenario_file: Option<&Path>) -> Slot {
        let path = scenario_file
            .map(|path| std::path::absolute(path).unwrap_or(path.into()).to_string_lossy().into());
        Slot {
            saves: self.clone(),
            cover: Cover { student: Student::default(), attempt: 1, path },
            kept: None,
        }
    }

    pub fn list(&self) -> SavedGames {
        let (mut list, mut loaded) = (SavedGames::default(), Vec::new());
        let Some(folder) = &self.folder else { return list };
        let names = match names_in(folder) {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
                ) =>
            {
                Vec::new()
            }
            Err(error) => {
                list.errors
                    .push(format!("can't list the saved games in `{}`: {error}", folder.display()));
                Vec::new()
            }
            Ok(names) => names,
        };
        for name in names.iter().filter(|name| name.ends_with(".json") && !name.starts_with('.')) {
            let path = folder.join(name);
            match files::refuse_pipe_or_device(&path).and_then(|()| self.open(path, &mut loaded)) {
                Ok(saved) => list.games.push(saved),
                Err(error) => list.errors.push(error.to_string()),
            }
        }
        list.games
            .sort_by_key(|saved| std::cmp::Reverse((saved.modified, saved.slot.cover.attempt)));
        list
    }

    /// A record from elsewhere, which is left as it is. From its next decision on, it is saved here.
    pub fn open_record(&self, path: &Path) -> Result<(Game, Slot)> {
        let SavedGame { game, slot, .. } = self.open(path.into(), &mut Vec::new())?;
        let is_ours = path
            .parent()
            .zip(self.folder.as_ref())
            .is_some_and(|(one, other)| files::is_same(one, other));
        Ok((
            game,
            if is_ours {
                slot
            } else {
                Slot { cover: Cover { path: None, ..slot.cover }, kept: None, ..slot }
            },
        ))
    }

    fn open(&self, path: PathBuf, loaded: &mut Vec<Version>) -> Result<SavedGame> {
        let bytes = files::read(&path)?;
        let resumed = Record::read(&bytes)
            .and_then(|record| Ok((record.resume_among(loaded)?, record.cover)));
        let (game, cover) = resumed.map_err(|error| anyhow!("`{}` {error}", path.display()))?;
        let modified =
            fs::metadata(&path).and_then(|file| file.modified()).unwrap_or(SystemTime::UNIX_EPOCH);
        Ok(SavedGame {
            game,
            slot: Slot { saves: self.clone(), cover, kept: Some((path, bytes)) },
            modified,
        })
    }
}

impl Slot {
    /// The record's file, once there is one.
    pub fn file(&self) -> Option<&Path> {
        self.kept.as_ref().map(|(path, _)| &**path)
    }

    /// Where the scenario was, for its pictures. None for a built-in one.
    pub fn scenario_file(&self) -> Option<&Path> {
        self.cover.path.as_ref().map(Path::new)
    }

    /// For another game of the same scenario.
    pub fn next(&self) -> Self {
        let cover = Cover { attempt: self.cover.attempt.saturating_add(1), ..self.cover.clone() };
        Self { saves: self.saves.clone(), cover, kept: None }
    }

    /// After a failure the last save is whole, and the next call tries again.
    pub fn save(&mut self, game: &Game) -> Result<SaveOutcome> {
        let folder = self.saves.folder.clone();
        let folder = folder
            .context("there is no data folder to save the game in; set CHARRETTE_DATA to one")?;
        self.save_in(&folder, game).map_err(|error| {
            let (folder, reason) = (folder.display(), error.reason());
            anyhow!("can't save the game in `{folder}`: {reason}. CHARRETTE_DATA sets the folder")
        })
    }

    fn save_in(&mut self, folder: &Path, game: &Game) -> Result<SaveOutcome, WriteError> {
        fs::create_dir_all(folder).map_err(|error| WriteError::new(folder, error))?;
        let _lock = lock_folder(folder);
        let Some((path, seen)) = &mut self.kept else {
            return self.save_as_new_attempt(folder, game).map(|()| SaveOutcome::InPlace);
        };
        let bytes = record::write(game, &self.cover);
        if files::is_pipe_or_device(path) {
            return self.save_as_new_attempt(folder, game).map(|()| SaveOutcome::NewAttempt);
        }
        match fs::read(&path) {
            Ok(now) if now == bytes => {}
            Ok(now) if now == *seen => output::replace(path, &bytes)?,
            // This window has nothing new to keep.
            Ok(_) if bytes == *seen => return Ok(SaveOutcome::InPlace),
            Ok(_) => {
                return self.save_as_new_attempt(folder, game).map(|()| SaveOutcome::NewAttempt);
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => output::create(path, &bytes)?,
            Err(error) => return Err(WriteError::new(path, error)),
        }
        *seen = bytes;
        Ok(SaveOutcome::InPlace)
    }

    /// Saves as the scenario's next attempt.
    fn save_as_new_attempt(&mut self, folder: &Path, game: &Game) -> Result<(), WriteError> {
        let stem = stem(game.scenario().id());
        let attempt = |name: &String| {
            name.strip_prefix(&stem)?.strip_prefix('.')?.strip_suffix(".json")?.parse().ok()
        };
        let last = names_in(folder)
            .map_err(|error| WriteError::new(folder, error))?
            .iter()
            .filter_map(attempt)
            .filter(|&number| number < u32::MAX / 2)
            .max();
        let mut cover = self.cover.clone();
        cover.attempt = cover.attempt.min(u32::MAX / 2).max(last.map_or(1, |last: u32| last + 1));
        if self.kept.is_none() {
            // A game that can't be saved can still be handed in, under its right number.
            self.cover.attempt = cover.attempt;
        }
        loop {
            let (path, bytes) = (
                folder.join(format!("{stem}.{}.json", cover.attempt)),
                record::write(game, &cover),
            );
            match output::create(&path, &bytes) {
                Err(_) if path.symlink_metadata().is_ok() => cover.attempt += 1,
                created => {
                    return created
                        .map(|()| (self.cover, self.kept) = (cover, Some((path, bytes))));
                }
            }
        }
    }
}

/// Writes a game's record into `folder`, and says where. It replaces nothing but an earlier hand-in of the same game.
pub fn hand_in(game: &Game, cover: &Cover, folder: &Path) -> Result<PathBuf> {
    if !folder.is_dir() {
        bail!("there is no folder `{}`; check the path, or browse for one", folder.display());
    }
    let is_free = |path: &Path| {
        let earlier = path.is_file().then(|| Record::read(&files::read(path).ok()?).ok()).flatten();
        let is_same = |record: Record| {
            record.seed == game.seed() && record.cover == *cover && !record.is_newer()
        };
        path.symlink_metadata().is_err() || earlier.is_some_and(is_same)
    };
    let name = cover.student.file_name(game.scenario().id(), cover.attempt);
    let (mut path, mut copy) = (folder.join(&name), 1);
    while !is_free(&path) {
        copy += 1;
        path = folder.join(name.replace(".json", &format!("_{copy}.json")));
    }
    output::replace(&path, &record::write(game, cover))?;
    Ok(path)
}

/// An id as any file system can hold it and tell it from another. Windows keeps `con` and the like for devices.
fn stem(id: &str) -> String {
    if slug(id) == id && id.len() > 4 {
        id.into()
    } else {
        format!("{}_{:08x}", slug(id), place(id) >> 32)
    }
}

/// Makes other windows wait, where the file system has locks.
fn lock_folder(folder: &Path) -> Option<fs::File> {
    let lock = fs::File::options()
        .create(true)
        .truncate(false)
        // Opened for writing alone, a named pipe of this name would wait for a reader.
        .read(true)
        .write(true)
        .open(folder.join(".lock"))
        .ok()?;
    lock.lock().ok()?;
    Some(lock)
}

fn names_in(folder: &Path) -> io::Result<Vec<String>> {
    let names =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned()));
    let mut names = names.collect::<io::Result<Vec<_>>>()?;
    names.sort();
    Ok(names)
}

#[cfg(test)]
mod tests;
