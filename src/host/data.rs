//! Where the user's settings, games and downloads are kept.

use std::path::PathBuf;

/// `CHARRETTE_DATA`, or else the platform's data folder. None for a user without a home.
pub fn folder() -> Option<PathBuf> {
    let chosen =
        std::env::var_os("CHARRETTE_DATA").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "Charrette")?.data_dir().into()))
}

/// The Downloads folder, or else the home folder. A browser's upload dialog often starts there.
pub fn downloads() -> PathBuf {
    let user = directories::UserDirs::new();
    let places =
        user.iter().flat_map(|user| [user.download_dir(), Some(user.home_dir())]).flatten();
    places.map(PathBuf::from).find(|place| place.is_dir()).unwrap_or_else(|| ".".into())
}
