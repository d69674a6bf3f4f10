//! Atomic writes: the bytes go to a temporary file, which is then renamed into place. A crash
//! leaves the old file or the new one. The rest of the program writes through [`super::output`].

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use same_file::Handle;
use tempfile::{NamedTempFile, PersistError};

use super::files;

const TEMPORARY_PREFIX: &str = ".charrette-";
const TEMPORARY_SUFFIX: &str = ".tmp";
/// Where a file system has no locks, a temporary file of this age counts as abandoned.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);
/// Milliseconds to wait before each new try at a rename: about a second in all.
const RETRY_PAUSES: [u64; 8] = [5, 10, 20, 40, 80, 160, 320, 400];

/// Writes `path`, replacing any file there.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if files::is_pipe_or_device(path) {
        // Such as /dev/stdout, which must not be renamed over. Its reader is free to stop early.
        return match fs::write(path, bytes) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(()),
            written => written,
        };
    }
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if is_redirected_log(path) {
        return io::stdout().write_all(bytes).and_then(|()| io::stdout().flush());
    }
    let permissions = fs::metadata(path).ok().map(|file| file.permissions());
    if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(ErrorKind::PermissionDenied.into());
    }
    // A symbolic link stays, and the file that it points to is replaced.
    let path = files::follow_links(path);
    let temporary = write_temporary(files::folder_of(&path), bytes, permissions)?;
    rename_with_retries(temporary, is_in_use, |temporary| temporary.persist(&path))
}

/// Writes a new file. It fails with `AlreadyExists` rather than replace one.
pub fn create(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if path.is_dir() {
        return Err(ErrorKind::IsADirectory.into());
    }
    if path.symlink_metadata().is_ok() {
        return Err(ErrorKind::AlreadyExists.into());
    }
    let temporary = write_temporary(files::folder_of(path), bytes, None)?;
    rename_with_retries(temporary, is_in_use, |temporary| {
        match temporary.persist_noclobber(path) {
            // Some USB sticks and network folders can't rename without replacing. There, an empty
            // file reserves the name first.
            Err(failed) if cfg!(unix) && File::create_new(path).is_ok() => {
                failed.file.persist(path)
            }
            renamed => renamed,
        }
    })
}

/// Whether a file of this name is a write in progress, or one that a crash cut short.
pub fn is_temporary(name: &str) -> bool {
    name.starts_with(TEMPORARY_PREFIX) && name.ends_with(TEMPORARY_SUFFIX)
}

/// Whether Windows may have refused because another program has the file open. Virus scanners
/// open each new file for a moment (tempfile#316).
pub fn is_in_use(error: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    cfg!(windows)
        && matches!(error.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
}

/// With `>> log`, /dev/stdout is a link to the log, and a rename would lose what that holds.
fn is_redirected_log(path: &Path) -> bool {
    path.is_symlink()
        && path.metadata().is_ok_and(|file| file.len() > 0)
        && Handle::from_path(path).is_ok_and(|file| Handle::stdout().is_ok_and(|out| out == file))
}

fn write_temporary(
    folder: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    remove_abandoned_files(folder);
    let mut temporary = create_locked_temporary(folder)?;
    if let Some(permissions) = permissions {
        temporary.as_file().set_permissions(permissions)?;
    }
    temporary.as_file_mut().write_all(bytes)?;
    temporary.as_file().sync_all()?;
    Ok(temporary)
}

/// The lock tells other processes that the file is in use. The system drops it if we are killed.
fn create_locked_temporary(folder: &Path) -> io::Result<NamedTempFile> {
    loop {
        // Created like any other file, since tempfile's own mode would hide it from other users.
        let temporary = tempfile::Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .suffix(TEMPORARY_SUFFIX)
            .make_in(folder, |path| File::create_new(path))?;
        let is_locked = temporary.as_file().lock().is_ok();
        // Another process may have removed it as abandoned, just before we locked it.
        if !is_locked || temporary.path().try_exists().unwrap_or(true) {
            return Ok(temporary);
        }
    }
}

/// Removes the temporary files of killed processes. A failure here doesn't stop the write.
fn remove_abandoned_files(folder: &Path) {
    for path in temporary_files(folder) {
        let Ok(file) = File::options().write(true).open(&path) else { continue };
        let is_abandoned = match file.try_lock() {
            Ok(()) => true,
            Err(TryLockError::WouldBlock) => false,
            Err(TryLockError::Error(_)) => age(&file).is_some_and(|age| age > ABANDONED_AFTER),
        };
        if is_abandoned {
            let _ = fs::remove_file(path);
        }
    }
}

fn temporary_files(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_temporary(&entry.file_name().to_string_lossy()))
        .filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()))
        .map(|entry| entry.path())
}

fn age(file: &File) -> Option<Duration> {
    file.metadata().ok()?.modified().ok()?.elapsed().ok()
}

fn rename_with_retries(
    mut temporary: NamedTempFile,
    may_pass: fn(&io::Error) -> bool,
    mut rename: impl FnMut(NamedTempFile) -> Result<File, PersistError>,
) -> io::Result<()> {
    for pause in RETRY_PAUSES {
        match rename(temporary) {
            Ok(_) => return Ok(()),
            Err(failed) if may_pass(&failed.error) => temporary = failed.file,
            Err(failed) => return Err(failed.error),
        }
        std::thread::sleep(Duration::from_millis(pause));
    }
    rename(temporary)?;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Saves `new` over `old`, with a rename that is refused `refusals` times. Returns the number
    /// of tries, and the text of each file that is left.
    fn save_despite(refusals: usize, kind: ErrorKind) -> (usize, Vec<String>) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        let temporary = write_temporary(folder.path(), b"new", None).unwrap();
        let mut tries = 0;
        let is_busy = |error: &io::Error| error.kind() == ErrorKind::ResourceBusy;
        let renamed = rename_with_retries(temporary, is_busy, |file| {
            tries += 1;
            if tries <= refusals {
                return Err(PersistError { error: kind.into(), file });
            }
            file.persist(&path)
        });
        assert_eq!(renamed.is_ok(), tries > refusals);
        let entries = fs::read_dir(folder.path()).unwrap();
        (tries, entries.map(|entry| fs::read_to_string(entry.unwrap().path()).unwrap()).collect())
    }

    #[test]
    fn a_rename_is_retried_for_a_while_if_the_file_is_in_use() {
        assert_eq!(save_despite(3, ErrorKind::ResourceBusy), (4, vec!["new".into()]));
        assert_eq!(save_despite(99, ErrorKind::ResourceBusy), (9, vec!["old".into()]));
        assert_eq!(save_despite(3, ErrorKind::StorageFull), (1, vec!["old".into()]));
    }

    #[test]
    fn a_write_removes_abandoned_temporary_files_but_not_those_in_use() {
        let folder = tempfile::tempdir().unwrap();
        let in_use = write_temporary(folder.path(), b"in use", None).unwrap();
        let abandoned = folder.path().join(".charrette-a1b2c3.tmp");
        let users_own = folder.path().join("notes.tmp");
        fs::write(&abandoned, "half").unwrap();
        fs::write(&users_own, "mine").unwrap();
        create(&folder.path().join("file"), b"new").unwrap();
        assert!(!abandoned.exists());
        assert!(in_use.path().exists() && users_own.exists());
    }

    #[test]
    fn writers_in_one_folder_never_remove_each_others_files() {
        let folder = tempfile::tempdir().unwrap();
        std::thread::scope(|scope| {
            for writer in 0..4 {
                let path = folder.path().join(writer.to_string());
                scope.spawn(move || {
                    for round in 0..25 {
                        replace(&path, &[round]).unwrap();
                    }
                });
            }
        });
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 4);
    }

    #[cfg(unix)]
    #[test]
    fn a_link_and_the_files_permissions_survive() {
        use std::os::unix::fs::{PermissionsExt, symlink};

        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        replace(&link, b"old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
