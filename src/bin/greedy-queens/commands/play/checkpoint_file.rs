//! A checkpoint file, which is always whole: a save writes a new file and renames it into place.

use anyhow::{Context, Result, ensure};
use greedy_queens::{Checkpoint, GreedyQueens};
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use super::{files, lock::Lock};

pub struct CheckpointFile {
    /// As the user gave it.
    pub name: String,
    pub path: PathBuf,
    lock: Option<Lock>,
}

impl CheckpointFile {
    pub fn new(path: &Path) -> Result<Self> {
        ensure!(path.as_os_str() != "-", "--checkpoint must be a file; for one named -, write ./-");
        let name = path.display().to_string();
        let path = files::resolve(path).with_context(|| format!("cannot save to {name}"))?;
        Ok(Self { name, path, lock: None })
    }

    /// `None` if there is no such file yet. With `needs_lock`, no other run can use it from now on.
    pub fn load(&mut self, needs_lock: bool) -> Result<Option<Checkpoint>> {
        self.try_load(needs_lock)
            .with_context(|| format!("cannot resume from {}, which is left as it is", self.name))
    }

    fn try_load(&mut self, needs_lock: bool) -> Result<Option<Checkpoint>> {
        if needs_lock {
            self.lock = Lock::take(&self.path)?;
        }
        match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            file => Ok(Some(Checkpoint::read_from(file?)?)),
        }
    }

    pub fn save(&self, queens: &GreedyQueens) -> Result<()> {
        self.try_save(queens).with_context(|| format!("cannot save to {}", self.name))
    }

    fn try_save(&self, queens: &GreedyQueens) -> Result<()> {
        // tempfile's own way to create a file would let only its owner read it.
        let create = |path: &Path| File::create_new(path);
        let new = tempfile::Builder::new()
            .prefix(".checkpoint")
            .make_in(files::folder_of(&self.path), create)?;
        let (file, new_path) = new.into_parts();
        if let Ok(old) = fs::metadata(&self.path) {
            files::precaution(
                "keep the checkpoint's permissions",
                file.set_permissions(old.permissions()),
            );
        }
        queens.write_checkpoint(&file)?;
        files::sync(&file)?;
        drop(file);
        rename_patiently(&new_path, &self.path)?;
        files::sync_name(&self.path);
        Ok(())
    }
}

/// Windows refuses a rename while another program has either file open, as a `play 0` or a virus
/// scanner may. So there it is tried again, for ten seconds.
fn rename_patiently(from: &Path, to: &Path) -> io::Result<()> {
    for _ in 0..100 {
        match fs::rename(from, to) {
            Err(error) if may_be_held_open(&error) => sleep(Duration::from_millis(100)),
            outcome => return outcome,
        }
    }
    fs::rename(from, to)
}

fn may_be_held_open(error: &io::Error) -> bool {
    // Windows's own codes, for which std has no `ErrorKind`.
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    let is_violation = matches!(error.raw_os_error(), Some(SHARING_VIOLATION | LOCK_VIOLATION));
    cfg!(windows) && (is_violation || error.kind() == ErrorKind::PermissionDenied)
}
