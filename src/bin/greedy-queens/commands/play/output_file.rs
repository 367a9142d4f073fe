//! The file of `--output`, which is kept in step with the checkpoint.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::{GreedyQueens, Terms};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::{files, lock::Lock, run::CHUNK_ROWS};
use crate::output::encode::{Encoder, Format};
use crate::output::{note, progress::Progress};

/// A file that this run may write, whether it exists yet or not.
pub struct OutputFile {
    path: PathBuf,
    /// The file of a resumed run, which has been checked and cut back.
    resumed: Option<File>,
    pub lock: Option<Lock>,
}

impl OutputFile {
    /// `saved_rows` is `None` if there is no checkpoint to resume from. The file must then be new.
    pub fn claim(path: PathBuf, opening: &[u64], saved_rows: Option<u64>) -> Result<Self> {
        let lock = Lock::take(&path)?;
        let resumed = match saved_rows {
            Some(rows) => Some(resume(&path, opening, rows)?),
            None if path.try_exists()? => bail!("it exists, and there is no checkpoint for it"),
            None => None,
        };
        Ok(Self { path, resumed, lock })
    }

    /// The file, ready for the next term. Call this once.
    pub fn open(&mut self) -> Result<File> {
        self.resumed.take().map_or_else(|| create(&self.path), Ok)
    }
}

/// Creates the file, which must not exist.
fn create(path: &Path) -> Result<File> {
    let file = File::create_new(path)?;
    files::sync_name(path);
    Ok(file)
}

/// Opens the file of a run that has saved `rows`, checks all of it, and cuts it back to those.
fn resume(path: &Path, opening: &[u64], rows: u64) -> Result<File> {
    if !path.try_exists()? {
        ensure!(rows == 0, "it does not exist, but the checkpoint has {rows} rows");
        return create(path);
    }
    let mut file = File::options().read(true).write(true).open(path)?;
    let saved_len = match opening {
        [] => check(&mut file, Terms::new().map(Ok), rows)?,
        _ => {
            let mut board = GreedyQueens::from_opening(opening)?;
            check(&mut file, std::iter::repeat_with(|| Ok(board.try_next()?)), rows)?
        }
    };
    if file.metadata()?.len() > saved_len {
        note(format_args!("cutting the output back to the {rows} rows that are saved"));
    }
    file.set_len(saved_len)?;
    file.seek(SeekFrom::End(0))?;
    Ok(file)
}

/// Returns the length of the first `rows` lines, if the file is what a run of `terms` could leave.
fn check(file: &mut File, mut terms: impl Iterator<Item = Result<u64>>, rows: u64) -> Result<u64> {
    let mut encoder = Encoder::new(Format::Lines, CHUNK_ROWS)?;
    let progress = Progress::of(rows, "checked");
    let mut found = Vec::new();
    let mut saved_len = 0;
    // With no rows saved, compare the first chunk all the same, to see that the file is this run's.
    // It may stop short of that chunk's end.
    let compared_rows = if rows == 0 { CHUNK_ROWS as u64 } else { rows };
    for done in (0..compared_rows).step_by(CHUNK_ROWS) {
        let len = (compared_rows - done).min(CHUNK_ROWS as u64) as usize;
        encoder.push_all(done + 1, &terms.by_ref().take(len).collect::<Result<Vec<_>>>()?);
        let expected = encoder.take();
        found.clear();
        file.by_ref().take(expected.len() as u64).read_to_end(&mut found)?;
        if found != expected {
            // A power cut can leave zeros in place of bytes that were not yet saved.
            let may_have_zeros = rows == 0;
            let agrees = |&(&found, &expected): &(&u8, &u8)| {
                found == expected || (may_have_zeros && found == 0)
            };
            let agreed = found.iter().zip(expected).take_while(agrees).count();
            let lines = done + found[..agreed].iter().filter(|&&byte| byte == b'\n').count() as u64;
            ensure!(
                agreed == found.len(),
                "it is not this run's output: line {} differs",
                lines + 1
            );
            ensure!(
                rows == 0,
                "it is too short: it has {lines} lines, and the checkpoint has {rows} rows"
            );
        }
        saved_len += expected.len() as u64;
        progress.set(done);
    }
    // What follows is about to be cut off, so it must be only terms, or a power cut's zeros.
    for byte in std::io::BufReader::new(file).bytes() {
        if !matches!(byte.context("cannot read it")?, b'0'..=b'9' | b'\n' | 0) {
            bail!("it is not this run's output: other text follows line {compared_rows}");
        }
    }
    Ok(if rows == 0 { 0 } else { saved_len })
}
