//! The file of `--output`, which is kept in step with the checkpoint.

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::{GreedyQueens, Terms};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use super::{files, run::CHUNK_ROWS};
use crate::output::encode::{Encoder, Format};
use crate::output::{note, progress::Progress};

/// Creates the file, which must not exist.
pub fn create(path: &Path) -> Result<File> {
    let file = File::create_new(path)?;
    files::sync_name(path);
    Ok(file)
}

/// Opens the file of a run that has saved `rows`, checks all of it, and cuts it back to those.
pub fn resume(path: &Path, opening: &[u64], rows: u64) -> Result<File> {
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
    let (mut encoder, progress) =
        (Encoder::new(Format::Lines, CHUNK_ROWS)?, Progress::of(rows, "checked"));
    let (mut found, mut saved_len) = (Vec::new(), 0);
    // With nothing saved, only the first unsaved terms can show whose file it is.
    let compared_rows = if rows == 0 { CHUNK_ROWS as u64 } else { rows };
    for done in (0..compared_rows).step_by(CHUNK_ROWS) {
        let len = (compared_rows - done).min(CHUNK_ROWS as u64) as usize;
        encoder.push_all(done + 1, &terms.by_ref().take(len).collect::<Result<Vec<_>>>()?);
        let expected = encoder.take();
        found.clear();
        file.by_ref().take(expected.len() as u64).read_to_end(&mut found)?;
        if found != expected {
            // A power cut can leave zeros where bytes were not yet synced.
            let agrees =
                |&(&found, &expected): &(&u8, &u8)| found == expected || rows == 0 && found == 0;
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
    for byte in std::io::BufReader::new(file).bytes() {
        if !matches!(byte.context("cannot read it")?, b'0'..=b'9' | b'\n' | 0) {
            bail!("it is not this run's output: other text follows line {compared_rows}");
        }
    }
    Ok(if rows == 0 { 0 } else { saved_len })
}
