//! The loop that plays, writes and saves.
//!
//! The terms are synced before each save, so the output never falls short of the checkpoint.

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
    pub is_on_disk: bool,
    /// Taken when the play starts, so that it is cleared before any message.
    pub progress: Option<Progress>,
}

impl Run {
    /// Plays until there are `count` rows or it `must_stop`, and saves.
    pub fn play(&mut self, count: u64, must_stop: impl Fn() -> bool) -> Result<()> {
        let (start, progress) = (self.queens.rows_placed(), self.progress.take());
        let (mut encoder, mut terms) = (Encoder::new(Format::Lines, self.chunk_rows)?, Vec::new());
        let (mut played, mut next_save) = (Ok(()), Instant::now() + LEAST_SAVE_INTERVAL);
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
            progress.iter().for_each(|progress| progress.set(self.queens.rows_placed() - start));
        }
        // A board that ran out of memory is whole, so it is saved too.
        self.save()?;
        Ok(played?)
    }

    /// Returns when to save next, so that the checkpoint takes about a twentieth of the time at most.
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
