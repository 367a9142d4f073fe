//! Decides where the next terms come from: the opening, the start, rounds, or a scan of one row.

use alloc::vec::Vec;

use super::bitsets::Bitsets;
use super::pace::Pace;
use super::scan::{Batch, Forecast, Scan};
use crate::Error;

#[derive(Clone)]
pub(super) struct Player {
    /// Does not hold the queens of `batch`.
    pub board: Bitsets,
    pub batch: Batch,
    pub opening: Vec<u64>,
    pub scan: Scan,
    pub pace: Pace,
    forecast: Forecast,
}

impl Player {
    pub fn new(board: Bitsets, opening: Vec<u64>) -> Self {
        Self {
            board,
            batch: Batch::default(),
            opening,
            scan: Scan::default(),
            pace: Pace::new(),
            forecast: Forecast::default(),
        }
    }

    /// Marks the batch that has been handed out, plans the next one, and returns its length.
    #[cold]
    pub fn refill(&mut self) -> Result<usize, Error> {
        let Self { board, batch, opening, scan, pace, forecast } = self;
        batch.flush(board, batch.columns().len());
        if board.rows < opening.len() as u64 {
            batch.plan_one(board, opening[board.rows as usize])?;
        } else if *scan == Scan::Frontier && board.rows == 0 {
            batch.plan_start(board)?;
        } else if *scan == Scan::Frontier {
            batch.plan_rounds(board, forecast, pace.next_rounds())?;
        }
        // The scan is the quadratic one, or the board is not settled enough for a round.
        if batch.columns().is_empty() {
            batch.plan_one(board, scan.least_free_column(board))?;
        }
        Ok(batch.columns().len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_frontier_scan_plays_batches() {
        for scan in [Scan::Frontier, Scan::Quadratic] {
            let mut player = Player { scan, ..Player::new(Bitsets::new(), Vec::new()) };
            assert_eq!((0..300).any(|_| player.refill().unwrap() > 1), scan == Scan::Frontier);
        }
    }

    #[test]
    fn a_question_shortens_the_next_batch_and_then_batches_grow_again() {
        let mut player = Player::new(Bitsets::new(), Vec::new());
        while player.board.rows < 5000 {
            player.refill().unwrap();
        }
        assert_eq!(player.refill(), Ok(1024));
        player.pace.note_question();
        let lengths: Vec<usize> = (0..7).map(|_| player.refill().unwrap()).collect();
        assert_eq!(lengths, [32, 64, 128, 256, 512, 1024, 1024]);
    }
}
