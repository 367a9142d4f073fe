//! Rows that are worked out ahead, and marked in the bitsets all at once.
//!
//! The plain loop finds a queen, marks its lines and hands it out, so each row waits for the
//! stores of the one before. A batch does each step for up to 32 rounds before the next step:
//!
//! 1. [`Watch`] finds the lower queens, and [`UpperQueens`] the others, as a byte for each row.
//! 2. Vector instructions widen the bytes into columns.
//! 3. The columns are handed out.
//! 4. The lines are marked, a mask at a time.
//!
//! Nothing is assumed about the board. A batch ends before the first round that its shortcuts
//! might get wrong.

use super::start::{self, START_ROWS};
use super::upper::{Corner, UpperQueens};
use super::watch::{ROUND, Slots, UPPER, Watch};
use crate::board::bitsets::Bitsets;
use crate::simd::{CacheAligned, vectorized};
use crate::{Error, queen::BySide};

const MAX_ROUNDS: usize = 32;

/// The next rows' queens. The bitsets learn of them only once they have been handed out, so that
/// a checkpoint or a change of scan never has anything to undo.
#[derive(Clone, Default)]
pub(in crate::board) struct Batch {
    buffer: CacheAligned<[[u64; ROUND]; MAX_ROUNDS]>,
    len: usize,
    /// The first `played` of these made the columns, unless that is 0.
    rounds: [Round; MAX_ROUNDS],
    played: usize,
    /// After the last round.
    watch: Watch,
    /// The rows that must be on the board before rounds are tried again.
    retry_at: u64,
}

#[derive(Clone, Copy, Default)]
struct Round {
    slots: Slots,
    /// What to add to a slot to make it a column.
    origins: BySide<u64>,
    upper_queens: UpperQueens,
}

impl Batch {
    /// The most columns that it holds.
    pub const ROOM: usize = MAX_ROUNDS * ROUND;

    #[inline]
    pub fn columns(&self) -> &[u64] {
        &self.buffer()[Self::ROOM - self.len..]
    }

    /// The columns are at its end, so that whoever hands them out has only one limit to check.
    #[inline]
    pub fn buffer(&self) -> &[u64] {
        self.buffer.0.as_flattened()
    }

    /// After a flush, makes `column` the whole batch.
    pub fn plan_one(&mut self, board: &mut Bitsets, column: u64) -> Result<(), Error> {
        debug_assert_eq!(self.len, 0);
        board.reserve(column)?;
        (self.buffer.0[MAX_ROUNDS - 1][ROUND - 1], self.len) = (column, 1);
        Ok(())
    }

    /// On an empty board, works out the first rows.
    pub fn plan_start(&mut self, board: &mut Bitsets) -> Result<(), Error> {
        debug_assert_eq!((self.len, board.rows), (0, 0));
        board.reserve_rows(START_ROWS as u64)?;
        start::play(&mut self.buffer.0.as_flattened_mut()[Self::ROOM - START_ROWS..]);
        self.len = START_ROWS;
        Ok(())
    }

    /// After a flush, works out as many rounds as the board is settled enough for.
    pub fn plan_rounds(&mut self, board: &mut Bitsets) -> Result<(), Error> {
        debug_assert_eq!(self.len, 0);
        if board.rows < self.retry_at {
            return Ok(());
        }
        let (watch, rounds) = Watch::load(board, MAX_ROUNDS).unwrap_or_default();
        if rounds > 0 {
            board.reserve_rows((rounds * ROUND) as u64)?;
            vectorized(
                #[inline(always)]
                || self.play(board, watch, rounds),
            );
        }
        // Whatever stopped a round would stop it again, so its rows are played one by one.
        if self.len < rounds.max(1) * ROUND {
            self.retry_at = board.rows + (self.len + ROUND) as u64;
        }
        Ok(())
    }

    #[inline(always)]
    fn play(&mut self, board: &Bitsets, mut watch: Watch, rounds: usize) {
        let mut corner = Corner::of(board);
        let has_room = corner.has_room(board, (rounds * ROUND) as u64);
        for round in &mut self.rounds[..rounds] {
            let Some(next) = watch.play(board, &mut round.slots) else { break };
            round.upper_queens = UpperQueens::place(&mut round.slots);
            if !has_room && round.upper_queens.are_attacked(board, corner) {
                break;
            }
            round.origins = BySide { lower: next.left, upper: corner.column() - u64::from(UPPER) };
            (watch, corner) = (next, corner.after(round.upper_queens));
            self.len += ROUND;
        }
        (self.watch, self.played) = (watch, self.len / ROUND);

        // A pass of its own, so that it is vectorized.
        for (columns, round) in
            self.buffer.0[MAX_ROUNDS - self.played..].iter_mut().zip(&self.rounds)
        {
            let Round { slots, origins: BySide { upper, lower }, .. } = *round;
            for (column, &slot) in columns.iter_mut().zip(slots.as_flattened()) {
                *column = u64::from(slot) + if slot < UPPER { lower } else { upper };
            }
        }
    }

    /// Puts the first `handed_out` queens on the board, and forgets the others.
    pub fn flush(&mut self, board: &mut Bitsets, handed_out: usize) {
        if handed_out == self.len && self.played > 0 {
            let rounds = self.rounds[..self.played].iter().map(|round| round.upper_queens);
            vectorized(
                #[inline(always)]
                || UpperQueens::mark(board, rounds),
            );
            self.watch.store(board);
            board.advance(self.len as u64);
        } else {
            board.place(&self.columns()[..handed_out]);
        }
        (self.len, self.played) = (0, 0);
    }
}

#[cfg(test)]
mod tests;
