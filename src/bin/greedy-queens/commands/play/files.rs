//! What the checkpoint and the output file both need from the file system.

use anyhow::{Result, bail, ensure};
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The file that `path` names, whether it exists or not, with symbolic links followed.
pub fn resolve(path: &Path) -> Result<PathBuf> {
    match fs::metadata(path) {
        Ok(metadata) => ensure!(metadata.is_file(), "it is not a regular file"),
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
        // This includes a loop of links.
        Err(error) => bail!(error),
    }
    let mut path = path.to_owned();
    while let Ok(target) = fs::read_link(&path) {
        path = folder_of(&path).join(target);
    }
    let text = path.as_os_str().as_encoded_bytes();
    let name = path.file_name().filter(|name| text.ends_with(name.as_encoded_bytes()));
    let Some(name) = name else { bail!("it names a folder, not a file") };
    Ok(folder_of(&path).canonicalize()?.join(name))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Keeps other runs away while `file` is open. The system lets go however this process ends.
pub fn lock(file: &File) -> Result<()> {
    // A file system that has no locks is used without.
    ensure!(!matches!(file.try_lock(), Err(TryLockError::WouldBlock)), IN_USE);
    Ok(())
}

pub const IN_USE: &str = "another run is using it";

/// Makes a file's new name survive a power cut.
pub fn sync_name(path: &Path) -> Result<()> {
    if cfg!(unix) {
        File::open(folder_of(path))?.sync_all()?;
    }
    Ok(())
}
