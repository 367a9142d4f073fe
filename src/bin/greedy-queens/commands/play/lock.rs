//! Keeps other runs away from a file, by a lock on a hidden one beside it.
//!
//! A lock on the file itself would not do on Windows, where that stops it being read or replaced.

use anyhow::{Result, bail};
use same_file::Handle;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::files::precaution;

/// The system lets go of a lock however the process ends. So a lock file that a kill leaves behind
/// keeps nobody out.
pub struct Lock {
    path: PathBuf,
    _file: Handle,
}

impl Lock {
    /// `None`, after a warning, where the file system has no locks.
    pub fn take(guarded: &Path) -> Result<Option<Self>> {
        let mut name = std::ffi::OsString::from(".");
        name.extend([guarded.file_name().unwrap_or_default(), ".lock".as_ref()]);
        match Self::try_take(guarded.with_file_name(name)) {
            Ok(lock) => return Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => bail!("another run is using it"),
            Err(TryLockError::Error(error)) => precaution("lock the run's files", Err(error)),
        }
        Ok(None)
    }

    fn try_take(path: PathBuf) -> Result<Self, TryLockError> {
        // Over NFS, only a file that is open for writing can be locked.
        let file = File::options()
            .append(true)
            .read(true)
            .create(true)
            .open(&path)
            .map_err(TryLockError::Error)?;
        if let Err(refusal) = file.try_lock() {
            // Where there are no locks the file is of no use. Otherwise it belongs to the other
            // run.
            if matches!(refusal, TryLockError::Error(_)) {
                remove_if_empty(&path);
            }
            return Err(refusal);
        }
        let file = Handle::from_file(file).map_err(TryLockError::Error)?;
        // A run that was just ending may have removed the file since it was opened here. A lock on
        // a removed file would keep nobody out.
        let is_current = Handle::from_path(&path).is_ok_and(|current| current == file);
        if is_current { Ok(Self { path, _file: file }) } else { Err(TryLockError::WouldBlock) }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        remove_if_empty(&self.path);
    }
}

/// Keeps away a run that knows `file` by another name, as through a hard link. It lasts while the
/// file is open. Where there are no locks, [`Lock::take`] has warned already.
pub fn lock_under_any_name(file: &File) -> Result<()> {
    if cfg!(unix) && matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        bail!("another run is using it");
    }
    Ok(())
}

/// No run writes to a lock file. One that holds anything is some other file with the same name.
fn remove_if_empty(path: &Path) {
    if fs::symlink_metadata(path).is_ok_and(|metadata| metadata.len() == 0) {
        let _ = fs::remove_file(path);
    }
}
