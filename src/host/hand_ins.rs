//! Gathers hand-ins from files, folders and zip files, and grades them on every core.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Cursor, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use anyhow::{Result, anyhow};
use rayon::prelude::*;
use zip::ZipArchive;
use zip::result::ZipError;

use super::atomic::is_temporary;
use super::files::{files_below, unreadable};
use crate::classroom::{Grader, Roster, Row};

/// A hand-in, or anything inside a zip file. A built-in scenario's record is under 100 KB.
const MAX_ENTRY: u64 = 32 << 20;
const MAX_ZIP: u64 = 1 << 30;
/// All that is unpacked from the LMS's zip file, and from a student's inside it. Each has an allowance of its own,
/// so that one student's can't use up the class's.
const MAX_UNPACKED: [u64; 2] = [8 << 30, 256 << 20];

/// A file's bytes, or why there are none. The reason reads on from the file's name.
pub type Contents<'a> = Result<&'a [u8], String>;

pub struct Gathered<T> {
    /// One for each file, in the order of their names.
    pub found: Vec<T>,
    /// How many were the litter of an operating system, or among those to leave out.
    pub passed_over: usize,
}

/// A row for each file in or below `paths`. Only a path that isn't there is an error.
pub fn grade(grader: &Grader, paths: &[PathBuf], leave_out: &[&Path]) -> Result<Gathered<Row>> {
    let Gathered { found, passed_over } =
        gather(paths, leave_out, |file, contents| match contents {
            Ok(bytes) => (!is_export(bytes)).then(|| grader.grade(file, bytes)),
            Err(note) => Some(Row::unreadable(file, note)),
        })?;
    let exports = found.iter().filter(|row| row.is_none()).count();
    Ok(Gathered {
        found: found.into_iter().flatten().collect(),
        passed_over: passed_over + exports,
    })
}

/// Whether these are the bytes of a class's spreadsheet or report, from this day or another.
pub fn is_export(bytes: &[u8]) -> bool {
    let has = |words: &str| memchr::memmem::find(bytes, words.as_bytes()).is_some();
    let text = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
    text.starts_with(b"student,student-id,mode,attempt,file,status,")
        || (text.starts_with(b"<!") && has("<p class=\"eyebrow\">Charrette · class report</p>"))
}

pub fn roster(path: &Path, bytes: &[u8]) -> Result<Roster> {
    Roster::read(bytes).map_err(|fault| anyhow!("the roster `{}` {fault}", path.display()))
}

/// Calls `look` on each file. Nothing is unpacked to the disk.
pub fn gather<T: Send>(
    paths: &[PathBuf],
    leave_out: &[&Path],
    look: impl Fn(String, Contents) -> T + Sync,
) -> Result<Gathered<T>> {
    let walk = Walk { look, passed_over: AtomicUsize::new(0) };
    let left_out: HashSet<_> =
        leave_out.iter().filter_map(|path| path.canonicalize().ok()).collect();
    let (mut seen, mut listed) = (HashSet::new(), Vec::new());
    for given in paths {
        fs::metadata(given).map_err(|error| unreadable(given, &error))?;
        for file in files_below(given, |_| true) {
            let real = file.as_ref().ok().and_then(|file| file.canonicalize().ok());
            let inside = file.as_ref().ok().and_then(|file| file.strip_prefix(given).ok());
            if inside.is_some_and(|path| is_litter(&path.to_string_lossy()))
                || real.as_ref().is_some_and(|real| left_out.contains(real))
            {
                walk.passed_over.fetch_add(1, Relaxed);
            } else if real.is_none_or(|real| seen.insert(real)) {
                listed.push((given, file));
            }
        }
    }
    let found = listed.into_par_iter().flat_map_iter(|(given, file)| match file {
        Ok(file) => walk.file(&file, file == *given),
        Err(error) => vec![(walk.look)(
            given.to_string_lossy().into(),
            Err(format!("was not all read: {error}")),
        )],
    });
    Ok(Gathered { found: found.collect(), passed_over: walk.passed_over.into_inner() })
}

struct Walk<F> {
    look: F,
    passed_over: AtomicUsize,
}

impl<T: Send, F: Fn(String, Contents) -> T + Sync> Walk<F> {
    /// A file that the user named is a zip by its contents. In a folder, so would every Word document be.
    fn file(&self, path: &Path, named: bool) -> Vec<T> {
        let name = path.to_string_lossy().into_owned();
        let may_be_zip = is_zip(&name) || (named && path.extension().is_none());
        let read = || {
            // Opening a pipe that nobody writes to would wait for ever.
            if !named && !fs::metadata(path).map_err(cannot_read)?.is_file() {
                return Err("is not an ordinary file".into());
            }
            let file = File::open(path).map_err(cannot_read)?;
            let size = file.metadata().map_err(cannot_read)?.len();
            read_within(file, size, if may_be_zip { MAX_ZIP } else { MAX_ENTRY })
        };
        match read() {
            Ok(bytes) if is_zip(&name) || (may_be_zip && bytes.starts_with(b"PK")) => {
                self.zip(name, &bytes, 0)
            }
            Ok(bytes) => vec![(self.look)(name, Ok(&bytes))],
            Err(note) => vec![(self.look)(name, Err(note))],
        }
    }

    fn zip(&self, name: String, bytes: &[u8], depth: usize) -> Vec<T> {
        let archive = match ZipArchive::new(Cursor::new(bytes)) {
            _ if depth == MAX_UNPACKED.len() => {
                Err("is a zip file inside two others; unpack it".into())
            }
            Ok(archive) if archive.is_empty() => Err("is an empty zip file".into()),
            Ok(archive) => Ok(archive),
            Err(error) => Err(format!("is not a whole zip file ({error}); download it again")),
        };
        let archive = match archive {
            Ok(archive) => archive,
            Err(note) => return vec![(self.look)(name, Err(note))],
        };
        let names = archive.file_names_raw().zip(archive.file_names());
        let names = names.map(|(raw, name)| name.unwrap_or_else(|_| String::from_utf8_lossy(raw)));
        let mut entries: Vec<_> =
            names.zip(0..).filter(|(entry, _)| !entry.ends_with(['/', '\\'])).collect();
        let files = entries.len();
        entries.retain(|(entry, _)| !is_litter(entry));
        self.passed_over.fetch_add(files - entries.len(), Relaxed);
        entries.sort();
        let unpacked = AtomicU64::new(0);
        let open = |(entry, index): (_, usize)| {
            let name = format!("{name}/{entry}");
            match unpack(&mut archive.clone(), index, &unpacked, MAX_UNPACKED[depth]) {
                Ok(bytes) if is_zip(&name) => self.zip(name, &bytes, depth + 1),
                Ok(bytes) => vec![(self.look)(name, Ok(&bytes))],
                Err(note) => vec![(self.look)(name, Err(note))],
            }
        };
        let mut found: Vec<_> = entries.into_par_iter().flat_map_iter(open).collect();
        if archive.has_duplicate_names() {
            let note = "holds several files of one name, of which only the last was read; unpack it, and keep them all";
            found.push((self.look)(name.clone(), Err(note.into())));
        }
        found
    }
}

fn unpack(
    archive: &mut ZipArchive<Cursor<&[u8]>>,
    index: usize,
    unpacked: &AtomicU64,
    most: u64,
) -> Result<Vec<u8>, String> {
    if unpacked.load(Relaxed) > most {
        return Err(format!(
            "was not read, since its zip file holds over {} MiB; unpack it yourself",
            most >> 20
        ));
    }
    let entry = archive.by_index(index).map_err(|error| match error {
        ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => {
            "has a password; unpack it yourself".into()
        }
        error => format!("can't be unpacked ({error}); unpack it yourself"),
    })?;
    let size = entry.size();
    let bytes = read_within(entry, size, MAX_ENTRY);
    // The zip reader stops at the stated size, and an entry past the limit is not read at all.
    unpacked.fetch_add(if size > MAX_ENTRY { 0 } else { size }, Relaxed);
    bytes
}

/// `size` is only a claim, so the reading is limited too.
fn read_within(reader: impl Read, size: u64, limit: u64) -> Result<Vec<u8>, String> {
    let mut bytes = Vec::new();
    if size <= limit {
        bytes.reserve(size as usize + 1);
        reader.take(limit + 1).read_to_end(&mut bytes).map_err(cannot_read)?;
    }
    if size.max(bytes.len() as u64) > limit {
        return Err(format!(
            "is larger than {} MiB, and was refused; a hand-in is far smaller",
            limit >> 20
        ));
    }
    Ok(bytes)
}

fn cannot_read(error: io::Error) -> String {
    format!("can't be read ({error}); ask for another copy")
}

pub fn is_zip(name: impl AsRef<Path>) -> bool {
    name.as_ref().extension().is_some_and(|end| end.eq_ignore_ascii_case("zip"))
}

/// What macOS, Windows, Office and our own saving leave beside a user's files.
fn is_litter(path: &str) -> bool {
    path.split(['/', '\\']).any(|part| {
        matches!(part, "__MACOSX" | ".DS_Store" | "Thumbs.db" | "desktop.ini" | ".lock")
            || part.starts_with("._")
            || part.starts_with("~$")
            || is_temporary(part)
    })
}
