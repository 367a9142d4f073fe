//! `play`: runs the board, with a checkpoint file to stop and resume.

use anyhow::{Context, Result, ensure};
use atomic_write_file::AtomicWriteFile;
use greedy_queens::{Checkpoint, GreedyQueens};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs::File, io::ErrorKind, process::ExitCode};

use crate::encode::{Encoder, Format};
use crate::{emit, note, number, progress::Progress};

const CHUNK_ROWS: usize = 1 << 14;
/// What a shell reports for a command ended by Ctrl-C.
const INTERRUPTED: u8 = 130;

static STOP: AtomicBool = AtomicBool::new(false);

/// Play the rule on the board, from any opening, and write the terms
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  greedy-queens play 20 --opening 2,4
  greedy-queens play 1e9 --checkpoint run.checkpoint >> terms.txt")]
pub struct Play {
    /// Stop when this many rows are placed, counting those of earlier runs
    #[arg(value_parser = number::small, allow_negative_numbers = true)]
    count: u64,
    /// The first terms, with commas between them; no two may attack each other
    #[arg(long, value_name = "COLUMNS", value_delimiter = ',')]
    #[arg(value_parser = number::small, allow_hyphen_values = true)]
    opening: Vec<u64>,
    /// Resume from this file if it exists; save to it now and then, at the end and on Ctrl-C
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
}

impl Play {
    pub fn run(self) -> Result<ExitCode> {
        let mut queens = GreedyQueens::from_opening(&self.opening).context("--opening")?;
        let mut next_save = Instant::now();
        if let Some(path) = &self.checkpoint {
            if let Some(saved) = self.load(path)? {
                queens = GreedyQueens::resume(saved);
                let (rows, name) = (queens.rows_placed(), path.display());
                if rows >= self.count {
                    note(format_args!("{name} already has {rows} rows; there is nothing to do"));
                    return Ok(ExitCode::SUCCESS);
                }
                note(format_args!(
                    "resuming at row {} from {name}; keep only the first {rows} lines of earlier output",
                    rows + 1
                ));
            }
            ctrlc::set_handler(|| {
                // A second signal is for when the output is stuck.
                if STOP.swap(true, Relaxed) {
                    std::process::exit(INTERRUPTED.into());
                }
            })?;
            // Find out now, not after the work, if the file cannot be written.
            next_save = save(&queens, path)?;
        }

        let start = queens.rows_placed();
        let progress = Progress::writing(self.count - start);
        let (mut encoder, mut terms) = (Encoder::new(Format::Lines, CHUNK_ROWS), Vec::new());
        let mut played = Ok(());
        while queens.rows_placed() < self.count && played.is_ok() && !STOP.load(Relaxed) {
            if let Some(path) = self.checkpoint.as_ref().filter(|_| Instant::now() > next_save) {
                next_save = save(&queens, path)?;
            }
            let done = queens.rows_placed();
            let mut rows = (done..self.count).take(CHUNK_ROWS);
            terms.clear();
            played = rows.try_for_each(|_| queens.try_next().map(|term| terms.push(term)));
            encoder.push_all(done + 1, &terms);
            emit(encoder.take())?;
            progress.set(queens.rows_placed() - start);
        }
        drop(progress);

        let rows = queens.rows_placed();
        if let Some(path) = &self.checkpoint {
            save(&queens, path)?;
            if rows < self.count {
                note(format_args!("stopped after row {rows}, and saved to {}", path.display()));
            }
        }
        played?;
        Ok(if rows < self.count { INTERRUPTED.into() } else { ExitCode::SUCCESS })
    }

    /// `None` if there is no such file yet.
    fn load(&self, path: &Path) -> Result<Option<Checkpoint>> {
        let name = path.display();
        let saved = match File::open(path).and_then(Checkpoint::read_from) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            saved => saved
                .with_context(|| format!("cannot resume from {name}, which is left as it is"))?,
        };
        ensure!(
            saved.opening() == self.opening,
            "{name} is from another opening: it has {}, and this run has {}",
            describe(saved.opening()),
            describe(&self.opening),
        );
        Ok(Some(saved))
    }
}

/// Replaces the file atomically. Returns when to save next, so that saving takes about a
/// twentieth of the time at most.
fn save(queens: &GreedyQueens, path: &Path) -> Result<Instant> {
    let start = Instant::now();
    // Follow a symbolic link instead of replacing it.
    let target = path.canonicalize().unwrap_or(path.into());
    let saved = AtomicWriteFile::open(target).and_then(|mut file| {
        queens.write_checkpoint(&mut file)?;
        file.commit()
    });
    saved.with_context(|| format!("cannot save to {}", path.display()))?;
    Ok(Instant::now() + Duration::from_secs(1).max(20 * start.elapsed()))
}

fn describe(opening: &[u64]) -> String {
    let shown: Vec<String> = opening.iter().take(12).map(u64::to_string).collect();
    match opening.len() {
        0 => "no --opening".into(),
        1..=12 => format!("--opening {}", shown.join(",")),
        len => format!("--opening {},... ({len} terms)", shown.join(",")),
    }
}
