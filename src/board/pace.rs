//! How long the next batch should be.
//!
//! Long batches are the quickest to play. But a question about the board must search the part of
//! the batch that has been handed out, so a caller who asks questions is better off with short
//! ones. After a question the next batch is as short as can be: one round. With no question, the
//! limit doubles with each batch.

use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::scan::Batch;

pub(super) struct Pace {
    rounds: usize,
    /// Atomic because a question has only `&self`, and a board may be shared between threads. It
    /// changes no answer, so no ordering is needed.
    was_asked: AtomicBool,
}

impl Pace {
    pub fn new() -> Self {
        Self { rounds: Batch::MAX_ROUNDS, was_asked: AtomicBool::new(false) }
    }

    #[inline]
    pub fn note_question(&self) {
        // Threads that share a board would slow each other down if they all wrote every time.
        if !self.was_asked.load(Relaxed) {
            self.was_asked.store(true, Relaxed);
        }
    }

    /// The most rounds that the next batch should have.
    pub fn next_rounds(&mut self) -> usize {
        let was_asked = core::mem::take(self.was_asked.get_mut());
        self.rounds = if was_asked { 1 } else { Batch::MAX_ROUNDS.min(2 * self.rounds) };
        self.rounds
    }
}

impl Clone for Pace {
    fn clone(&self) -> Self {
        Self { rounds: self.rounds, was_asked: AtomicBool::new(self.was_asked.load(Relaxed)) }
    }
}
