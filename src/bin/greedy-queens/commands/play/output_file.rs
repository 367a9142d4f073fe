//! The file of `--output`, which is kept in step with the checkpoint.

use anyhow::{Result, bail};
use std::fs::File;
use std::io::{Seek, SeekFrom, Write};
use std::path::PathBuf;

use super::lock::{Lock, lock_under_any_name};
use super::replay::{Place, Replay};
use super::{compare::compare, files};
use crate::output::{note, progress::Progress};

/// A file that this run may write, whether it exists yet or not.
pub struct OutputFile {
    path: PathBuf,
    /// The file of a resumed run, which has been checked.
    resumed: Option<File>,
    found_len: u64,
    /// How far it may stay as it is.
    kept: Place,
    /// How many lines it must have before the run goes on.
    rows: u64,
    pub lock: Option<Lock>,
}

impl OutputFile {
    /// Checks the file, and changes nothing in it.
    ///
    /// `saved_rows` is `None` if there is no checkpoint to resume from. The file must then be new.
    pub fn claim(
        path: PathBuf,
        opening: &[u64],
        saved_rows: Option<u64>,
        count: u64,
    ) -> Result<Self> {
        let lock = Lock::take(&path)?;
        let rows = saved_rows.unwrap_or(0).min(count);
        let mut output =
            Self { path, resumed: None, found_len: 0, kept: Place::default(), rows, lock };
        match (output.path.try_exists()?, saved_rows) {
            (false, None | Some(0)) => {}
            // This is more likely a slip in the name than a wish to have all the terms again.
            (false, Some(rows)) => bail!("it does not exist, but the checkpoint has {rows} rows"),
            (true, None) => bail!("it exists, and there is no checkpoint for it"),
            (true, Some(_)) => {
                let file = File::options().read(true).write(true).open(&output.path)?;
                lock_under_any_name(&file)?;
                output.kept = compare(&file, opening, rows, count)?;
                output.found_len = file.metadata()?.len();
                output.resumed = Some(file);
            }
        }
        Ok(output)
    }

    /// Whether it has the saved rows, and nothing else.
    pub fn is_in_step(&self) -> bool {
        !self.is_short() && self.found_len == self.kept.bytes
    }

    fn is_short(&self) -> bool {
        self.kept.rows < self.rows
    }

    /// Makes the file end with the saved rows, and returns it ready for the next. Call this once.
    pub fn open(&mut self, opening: &[u64]) -> Result<File> {
        let Some(mut file) = self.resumed.take() else {
            let file = File::create_new(&self.path)?;
            lock_under_any_name(&file)?;
            files::sync_name(&self.path);
            return Ok(file);
        };
        file.seek(SeekFrom::Start(self.kept.bytes))?;
        if self.is_short() {
            self.complete(&mut file, opening)?;
        }
        let len = file.stream_position()?;
        if self.found_len > len {
            note(format_args!("cutting the output back to {} rows", self.rows));
            file.set_len(len)?;
        }
        Ok(file)
    }

    /// Writes the saved rows that the file lacks. Wherever this is stopped, it is left a short
    /// file.
    fn complete(&self, file: &mut File, opening: &[u64]) -> Result<()> {
        note(format_args!("the output is too short; completing it to {} rows", self.rows));
        let progress = Progress::of(self.rows - self.kept.rows, "written");
        let mut replay = Replay::new(opening)?;
        replay.skip_to(self.kept)?;
        // Each line end is held back until more follows. The last must reach the disk after all
        // the rest, because `compare` allows no zero of a power cut before it.
        let mut line_end: &[u8] = b"";
        while replay.place.rows < self.rows {
            let chunk = replay.next_chunk(self.rows)?;
            file.write_all(line_end)?;
            file.write_all(&chunk[..chunk.len() - 1])?;
            line_end = b"\n";
            progress.set(replay.place.rows - self.kept.rows);
        }
        files::sync(file)?;
        file.write_all(line_end)?;
        Ok(files::sync(file)?)
    }
}
