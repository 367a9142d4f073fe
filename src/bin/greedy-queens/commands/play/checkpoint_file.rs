//! A checkpoint file, which is always whole and which only one run can hold.
//!
//! A save writes a new file and renames it into place. The lock is on the file itself, so the new
//! one is locked before it is renamed, and the name is never without a lock.

use anyhow::{Context, Result, bail};
use greedy_queens::{Checkpoint, GreedyQueens};
use same_file::Handle;
use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::files::{self, IN_USE};

pub struct CheckpointFile {
    /// As the user gave it.
    pub name: String,
    pub path: PathBuf,
    /// `None` until the file exists.
    held: Option<File>,
}

impl CheckpointFile {
    pub fn new(path: &Path) -> Result<Self> {
        let name = path.display().to_string();
        let path = files::resolve(path).with_context(|| format!("cannot save to {name}"))?;
        Ok(Self { name, path, held: None })
    }

    /// `None` if there is no such file yet. With `hold`, no other run can use it from now on.
    pub fn load(&mut self, hold: bool) -> Result<Option<Checkpoint>> {
        self.try_load(hold)
            .with_context(|| format!("cannot resume from {}, which is left as it is", self.name))
    }

    fn try_load(&mut self, hold: bool) -> Result<Option<Checkpoint>> {
        let file = match File::open(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        if hold {
            files::lock(&file)?;
            // Another run may have replaced it since it was opened.
            if Handle::from_file(file.try_clone()?)? != Handle::from_path(&self.path)? {
                bail!(IN_USE);
            }
        }
        Ok(Some(Checkpoint::read_from(self.held.insert(file))?))
    }

    pub fn save(&mut self, queens: &GreedyQueens) -> Result<()> {
        self.try_save(queens).with_context(|| format!("cannot save to {}", self.name))
    }

    fn try_save(&mut self, queens: &GreedyQueens) -> Result<()> {
        let create = |path: &Path| File::create_new(path);
        let new = tempfile::Builder::new()
            .prefix(".checkpoint")
            .make_in(files::folder_of(&self.path), create)?;
        let (file, new_path) = new.into_parts();
        files::lock(&file)?;
        if let Some(old) = &self.held {
            file.set_permissions(old.metadata()?.permissions())?;
        }
        queens.write_checkpoint(&file)?;
        file.sync_all()?;
        if self.held.is_some() {
            fs::rename(&new_path, &self.path)?;
        } else if let Err(refusal) = new_path.persist_noclobber(&self.path) {
            match refusal.error.kind() {
                ErrorKind::AlreadyExists => bail!(IN_USE),
                _ => bail!(refusal.error),
            }
        }
        self.held = Some(file);
        files::sync_name(&self.path)
    }
}
