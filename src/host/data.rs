//! The folder of the user's settings and games, and writing that can't leave half a file.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// How the name of an unfinished file begins and ends.
const DRAFT: (&str, &str) = (".charrette-", ".tmp");

/// `CHARRETTE_DATA`, or else the platform's data folder. None for a user without a home.
pub fn folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("CHARRETTE_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "Charrette")?.data_dir().into()))
}

/// Where a browser's upload dialog is likeliest to look.
pub fn downloads() -> PathBuf {
    let user = directories::UserDirs::new();
    let places =
        user.iter().flat_map(|user| [user.download_dir(), Some(user.home_dir())]).flatten();
    places.map(PathBuf::from).find(|place| place.is_dir()).unwrap_or_else(|| ".".into())
}

/// Replaces `path` with `bytes`, so that a crash at any moment leaves the old file or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, it is the file that is replaced and not the link.
    let path = path.canonicalize().unwrap_or_else(|_| path.into());
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file() && !file.is_dir()) {
        // A device or a pipe, such as /dev/stdout, must not be renamed over.
        return fs::write(path, bytes);
    }
    if existing.as_ref().is_some_and(|file| file.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let draft = draft_beside(&path, bytes, existing.map(|file| file.permissions()))?;
    draft.persist(&path)?;
    Ok(())
}

/// Writes a new file, whole or not at all. It fails with `AlreadyExists` rather than replace one.
pub fn create_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    draft_beside(path, bytes, None)?.persist_noclobber(path)?;
    Ok(())
}

/// Whether this is the name of a write that a crash cut short, or that is under way.
pub fn is_draft(name: &str) -> bool {
    name.starts_with(DRAFT.0) && name.ends_with(DRAFT.1)
}

fn draft_beside(
    path: &Path,
    bytes: &[u8],
    permissions: Option<fs::Permissions>,
) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    // Created like any other file, since tempfile's own mode would hide it from other users.
    let mut draft = tempfile::Builder::new()
        .prefix(DRAFT.0)
        .suffix(DRAFT.1)
        .make_in(folder, |path| fs::File::create_new(path))?;
    if let Some(permissions) = permissions {
        draft.as_file().set_permissions(permissions)?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    Ok(draft)
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_link_and_the_files_permissions_survive() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        fs::write(&file, "old").unwrap();
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&file, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&file).unwrap(), b"new");
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}
