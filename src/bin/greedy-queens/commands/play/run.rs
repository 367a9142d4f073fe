//! The loop that plays, writes and saves.
//!
//! The terms are synced before each save, so no run leaves its output short of its checkpoint.

use anyhow::{Context, Result};
use greedy_queens::GreedyQueens;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};
use std::{fs::File, io::Write};

use super::{checkpoint_file::CheckpointFile, files, lock::Lock};
use crate::output::encode::{Encoder, Format};
use crate::output::progress::Progress;

pub const CHUNK_ROWS: usize = 1 << 14;
const LEAST_SAVE_INTERVAL: Duration = Duration::from_secs(1);

pub struct Run {
    pub queens: GreedyQueens,
    pub chunk_rows: usize,
    pub checkpoint: Option<CheckpointFile>,
    /// Shared with the thread that reports a second signal.
    pub saved_rows: Arc<AtomicU64>,
    pub output: File,
    pub _output_lock: Option<Lock>,
    /// Whether the output is a regular file, not a pipe or a terminal.
    pub is_on_disk: bool,
    /// `play` takes this and drops it, which clears the bar before any message is written.
    pub progress: Option<Progress>,
}

impl Run {
    /// Plays until there are `count` rows or it `must_stop`, and saves.
    pub fn play(&mut self, count: u64, must_stop: impl Fn() -> bool) -> Result<()> {
        let start = self.queens.rows_placed();
        let progress = self.progress.take();
        let mut encoder = Encoder::new(Format::Lines, self.chunk_rows)?;
        let mut terms = Vec::new();
        let mut played = Ok(());
        let mut next_save = Instant::now() + LEAST_SAVE_INTERVAL;
        while self.queens.rows_placed() < count && played.is_ok() && !must_stop() {
            if Instant::now() > next_save {
                next_save = self.save()?;
            }
            let done = self.queens.rows_placed();
            terms.clear();
            played = (done..count)
                .take(self.chunk_rows)
                .try_for_each(|_| self.queens.try_next().map(|term| terms.push(term)));
            encoder.push_all(done + 1, &terms);
            self.output.write_all(encoder.take()).context("cannot write the output")?;
            if let Some(progress) = &progress {
                progress.set(self.queens.rows_placed() - start);
            }
        }
        // A board that ran out of memory is whole, so it is saved too.
        self.save()?;
        Ok(played?)
    }

    /// Saves, and returns when to save next: late enough that saving takes at most about a
    /// twentieth of the time.
    fn save(&mut self) -> Result<Instant> {
        let mut took = Duration::ZERO;
        if let Some(checkpoint) = &self.checkpoint {
            if self.is_on_disk {
                files::sync(&self.output).context("cannot write the output")?;
            }
            let start = Instant::now();
            checkpoint.save(&self.queens)?;
            self.saved_rows.store(self.queens.rows_placed(), Relaxed);
            took = start.elapsed();
        }
        Ok(Instant::now() + LEAST_SAVE_INTERVAL.max(20 * took))
    }
}
