//! Rows that are worked out ahead, and marked in the bitsets all at once.

use super::frontier::{Choices, Frontier, ROUND, UPPER};
use super::{occupancy::Occupancy, upper::UpperQueens};
use crate::{Error, simd::vectorized};

const MAX_ROUNDS: usize = 32;

/// The next rows' queens. The bitsets learn of them only once they have been handed out, so that
/// a checkpoint or a change of scan never has anything to undo.
#[derive(Clone, Default)]
pub(super) struct Batch {
    columns: [[u64; ROUND]; MAX_ROUNDS],
    len: usize,
    rounds: [Round; MAX_ROUNDS],
    /// After the last round.
    frontier: Frontier,
}

#[derive(Clone, Copy, Default)]
struct Round {
    choices: Choices,
    /// What to add to a lower or an upper choice to make it a column.
    lower_base: u64,
    upper_base: u64,
    upper_queens: UpperQueens,
}

impl Batch {
    pub fn columns(&self) -> &[u64] {
        &self.columns.as_flattened()[..self.len]
    }

    /// `self.columns()[index]`, without the bounds checks.
    #[inline]
    pub fn column(&self, index: usize) -> u64 {
        self.columns.as_flattened()[index % (MAX_ROUNDS * ROUND)]
    }

    /// After a flush, makes `column` the whole batch.
    pub fn plan_one(&mut self, board: &mut Occupancy, column: u64) -> Result<(), Error> {
        board.reserve(column)?;
        (self.columns[0][0], self.len) = (column, 1);
        Ok(())
    }

    /// After a flush, works out as many rounds as the board is settled enough for.
    pub fn plan_rounds(&mut self, board: &mut Occupancy) -> Result<(), Error> {
        let Some((frontier, rounds)) = Frontier::load(board, MAX_ROUNDS) else {
            return Ok(());
        };
        let rows = (rounds * ROUND) as u64;
        if !UpperQueens::have_room(board, rows) {
            return Ok(());
        }
        let (end_row, end_diagonal) = (board.rows + rows, board.upper.floor() + rows);
        board.upper.reserve(end_diagonal)?;
        board.columns.reserve(end_diagonal + end_row)?;
        board.antidiagonals.reserve(end_diagonal + 2 * end_row)?;
        board.lower.reserve(end_row - board.columns.floor())?;
        vectorized(
            #[inline(always)]
            || self.play(board, frontier, rounds),
        );
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, board: &Occupancy, mut frontier: Frontier, rounds: usize) {
        let mut past_run = board.rows + 1 + board.upper.floor();
        for round in &mut self.rounds[..rounds] {
            let Some(base) = frontier.play(board, &mut round.choices) else { break };
            round.upper_queens = UpperQueens::place(&mut round.choices);
            (round.lower_base, round.upper_base) = (base, past_run - u64::from(UPPER));
            past_run += ROUND as u64 + round.upper_queens.count;
            self.len += ROUND;
        }
        self.frontier = frontier;

        // A pass of its own, so that it is vectorized.
        for (columns, round) in self.columns.iter_mut().zip(&self.rounds[..self.len / ROUND]) {
            let Round { choices, lower_base, upper_base, .. } = *round;
            for (column, &choice) in columns.iter_mut().zip(choices.as_flattened()) {
                *column = u64::from(choice) + if choice < UPPER { lower_base } else { upper_base };
            }
        }
    }

    /// Puts the first `handed_out` queens on the board, and forgets the others.
    pub fn flush(&mut self, board: &mut Occupancy, handed_out: usize) {
        if handed_out == self.len && self.len >= ROUND {
            let rounds = self.rounds[..self.len / ROUND].iter().map(|round| round.upper_queens);
            vectorized(
                #[inline(always)]
                || UpperQueens::mark(board, rounds),
            );
            self.frontier.store(board);
            board.advance(self.len as u64);
        } else {
            self.columns()[..handed_out].iter().for_each(|&column| board.place(column));
        }
        self.len = 0;
    }
}

#[cfg(test)]
mod tests;
