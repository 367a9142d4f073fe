//! Decides where the next terms come from: the opening, the start, rounds, or a scan of one row.

use alloc::vec::Vec;

use super::bitsets::Bitsets;
use super::scan::{Batch, Scan};
use crate::Error;

#[derive(Clone)]
pub(super) struct Player {
    /// Does not hold the queens of `batch`.
    pub board: Bitsets,
    pub batch: Batch,
    pub opening: Vec<u64>,
    pub scan: Scan,
}

impl Player {
    /// Follows a batch that has been handed out with a new one, and returns its length.
    #[cold]
    pub fn refill(&mut self) -> Result<usize, Error> {
        let Self { board, batch, opening, scan } = self;
        batch.flush(board, batch.columns().len());
        if board.rows < opening.len() as u64 {
            batch.plan_one(board, opening[board.rows as usize])?;
        } else if *scan == Scan::Frontier && board.rows == 0 {
            batch.plan_start(board)?;
        } else if *scan == Scan::Frontier {
            batch.plan_rounds(board)?;
        }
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
            let (board, batch) = (Bitsets::new(), Batch::default());
            let mut player = Player { board, batch, opening: Vec::new(), scan };
            assert_eq!((0..300).any(|_| player.refill().unwrap() > 1), scan == Scan::Frontier);
        }
    }
}
