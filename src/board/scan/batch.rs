//! Rows that are worked out ahead, and marked in the bitsets all at once.
//!
//! The plain loop finds a queen, marks its lines and hands it out, so each row must wait until the
//! row before has written to the bitsets. A batch does each step for up to 32 *rounds*, of 32 rows
//! each, before it goes on to the next step:
//!
//! 1. Find the queens. [`Watch`] finds the lower ones, and [`UpperQueens`] gives the other rows
//!    theirs. Each row's column is noted as one byte, its *slot*. On a large board, a [`Forecast`]
//!    has usually found the lower ones already.
//! 2. Widen the slots into columns, with vector instructions.
//! 3. Hand the columns out. `GreedyQueens` does that.
//! 4. Mark the queens' lines in the bitsets, 64 lines at a time. That is [`Batch::flush`].
//!
//! Step 1 takes shortcuts that are right only if the board is *settled*, with its free lower
//! squares within a few columns, and if its next upper squares are free. It checks both, and a
//! batch ends before the first round that fails a check.
//!
//! The rows that are not played in rounds are batches too, so that all terms are handed out in one
//! way: the start of an empty board is one batch, and any other row is a batch of one.

use super::forecast::{Forecast, Foreseen};
use super::start::{self, START_ROWS};
use super::upper::{CORNER_SLOT, Corner, UpperQueens};
use super::watch::{ROUND, Slots, WIDTH, Watch};
use crate::board::{bitsets::Bitsets, view::Spans};
use crate::simd::{COMPILER_VECTORIZES, CacheAligned, dispatched, vectorized};
use crate::{Error, queen::BySide};

/// The next rows' queens. The bitsets learn of them only once they have been handed out, so that
/// a checkpoint or a change of scan never has anything to undo.
#[derive(Clone)]
pub(in crate::board) struct Batch {
    /// Its last `len` places hold the columns.
    buffer: CacheAligned<[u64; Self::ROOM]>,
    len: usize,
    spans: Spans,
    /// Only the first `played` of these are in use. That is none for the start, or for a single
    /// row.
    rounds: [Round; Self::MAX_ROUNDS],
    played: usize,
    /// The watch after the last round.
    watch: Watch,
    /// After a round has failed, how many rows must be on the board before another is tried.
    retry_at: u64,
}

/// The derived one may build the arrays item by item and copy them, which slows a small board.
impl Default for Batch {
    #[inline]
    fn default() -> Self {
        Self {
            buffer: CacheAligned([0; Self::ROOM]),
            len: 0,
            spans: Spans::default(),
            rounds: [Round::default(); Self::MAX_ROUNDS],
            played: 0,
            watch: Watch::default(),
            retry_at: 0,
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Round {
    slots: Slots,
    /// What to add to a slot, read as an `i8`, to make it a column.
    origins: BySide<u64>,
    upper_queens: UpperQueens,
}

impl Round {
    /// Completes a round whose slots have its lower queens, counted from column `left`.
    #[inline(always)]
    fn add_upper_queens(&mut self, left: u64, corner: Corner) {
        self.upper_queens = UpperQueens::place(&mut self.slots);
        let upper = corner.column().wrapping_add_signed(-i64::from(CORNER_SLOT));
        self.origins = BySide { lower: left, upper };
    }
}

impl Batch {
    pub const MAX_ROUNDS: usize = 32;
    /// The most columns that it holds.
    pub const ROOM: usize = Self::MAX_ROUNDS * ROUND;

    #[inline]
    pub fn columns(&self) -> &[u64] {
        &self.buffer()[Self::ROOM - self.len..]
    }

    /// The columns are at its end, so that whoever hands them out has only one limit to check.
    #[inline]
    pub fn buffer(&self) -> &[u64] {
        &self.buffer.0
    }

    #[inline]
    pub fn spans(&self) -> &Spans {
        &self.spans
    }

    /// After a flush, makes `column` the whole batch.
    pub fn plan_one(&mut self, board: &mut Bitsets, column: u64) -> Result<(), Error> {
        debug_assert_eq!(self.len, 0);
        board.reserve(column)?;
        self.buffer.0[Self::ROOM - 1] = column;
        self.len = 1;
        self.spans = Spans::from_fn(|_| column..column + 1);
        Ok(())
    }

    /// On an empty board, works out the first rows.
    pub fn plan_start(&mut self, board: &mut Bitsets) -> Result<(), Error> {
        const { assert!(START_ROWS <= Self::ROOM) };
        debug_assert!(self.len == 0 && board.rows == 0);
        let rows = START_ROWS as u64;
        board.reserve_rows(rows)?;
        start::play(&mut self.buffer.0[Self::ROOM - START_ROWS..]);
        self.len = START_ROWS;
        self.spans = Spans { lower: 1..rows, upper: 1..2 * rows };
        Ok(())
    }

    /// After a flush, works out as many rounds as the board is settled enough for, up to
    /// `max_rounds`. That may be none.
    pub fn plan_rounds(
        &mut self,
        board: &mut Bitsets,
        forecast: &mut Forecast,
        max_rounds: usize,
    ) -> Result<(), Error> {
        debug_assert_eq!(self.len, 0);
        if board.rows < self.retry_at {
            return Ok(());
        }
        let (watch, mut rounds) = Watch::load(board, max_rounds).unwrap_or_default();
        if rounds > 0 {
            board.reserve_rows((rounds * ROUND) as u64)?;
            // Lanes that are played one after another cost more than plain rounds do.
            if COMPILER_VECTORIZES {
                forecast.renew(board);
            }
            if let Some(foreseen) = forecast.next_rounds(board, rounds) {
                rounds = foreseen.len();
                vectorized(
                    #[inline(always)]
                    || self.read_rounds(board, foreseen),
                );
            } else {
                // Each row waits for the one before, and newer bit instructions shorten that wait.
                // So this loop has its copies even in a build for size.
                dispatched(
                    #[inline(always)]
                    || self.play_rounds(board, watch, rounds),
                );
            }
        }
        // Whatever stopped a round would stop it again, so its rows are played one by one.
        let a_round_failed = rounds == 0 || self.played < rounds;
        if a_round_failed {
            self.retry_at = board.rows + (self.len + ROUND) as u64;
        }
        Ok(())
    }

    /// Steps 1 and 2, with no forecast. It ends early if a round fails a check.
    #[inline(always)]
    fn play_rounds(&mut self, board: &Bitsets, mut watch: Watch, rounds: usize) {
        let mut corner = Corner::of(board);
        let has_room = corner.has_room(board, (rounds * ROUND) as u64);
        for round in &mut self.rounds[..rounds] {
            let Some(next_watch) = watch.play(board, &mut round.slots) else { break };
            debug_assert!(next_watch.end_antidiagonal() <= Corner::of(board).antidiagonal());
            round.add_upper_queens(next_watch.left, corner);
            if !has_room && round.upper_queens.are_attacked(board, corner) {
                break;
            }
            watch = next_watch;
            corner = corner.after(round.upper_queens);
        }
        self.finish(board, watch, corner);
    }

    /// The same, with the lower queens of a forecast.
    #[inline(always)]
    fn read_rounds(&mut self, board: &Bitsets, foreseen: Foreseen<'_>) {
        let mut corner = Corner::of(board);
        let has_room = corner.has_room(board, (foreseen.len() * ROUND) as u64);
        let mut last_round = None;
        for (index, round) in self.rounds[..foreseen.len()].iter_mut().enumerate() {
            round.slots = foreseen.slots(index);
            round.add_upper_queens(foreseen.watch_after(index).left, corner);
            if !has_room && round.upper_queens.are_attacked(board, corner) {
                break;
            }
            last_round = Some(index);
            corner = corner.after(round.upper_queens);
        }
        if let Some(index) = last_round {
            self.finish(board, foreseen.watch_after(index), corner);
        }
    }

    /// Ends step 1, given the watch and the corner after the last round that passed its checks.
    #[inline(always)]
    fn finish(&mut self, board: &Bitsets, watch: Watch, corner: Corner) {
        self.len = (watch.row - 1 - board.rows) as usize;
        self.played = self.len / ROUND;
        self.watch = watch;
        self.spans = Spans {
            lower: board.columns.floor()..watch.left + WIDTH,
            upper: Corner::of(board).column()..corner.column(),
        };
        self.widen_slots();
    }

    /// Step 2. It is a pass of its own, so that the compiler vectorizes it.
    #[inline(always)]
    fn widen_slots(&mut self) {
        let end_of_buffer =
            &mut self.buffer.0.as_chunks_mut::<ROUND>().0[Self::MAX_ROUNDS - self.played..];
        for (columns, round) in end_of_buffer.iter_mut().zip(&self.rounds) {
            let Round { slots, origins: BySide { upper, lower }, .. } = *round;
            let gap = upper - lower;
            debug_assert!(gap < 1 << 56);
            for (column, &slot) in columns.iter_mut().zip(slots.as_flattened()) {
                // This is `slot + if slot < 0 { upper } else { lower }`, in fewer instructions.
                // Only an upper slot is negative, so its sign fills the 56 new bits with ones.
                let slot = slot as i8 as u64;
                let origin = lower + (gap & (slot >> 8));
                *column = origin.wrapping_add(slot);
            }
        }
    }

    /// Step 4: marks the first `handed_out` queens in the bitsets, and forgets the others.
    pub fn flush(&mut self, board: &mut Bitsets, handed_out: usize) {
        // Only the watch after the last round is kept. So a part of a batch is marked queen by
        // queen.
        let can_use_masks = self.played > 0 && handed_out == self.len;
        if can_use_masks {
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
        self.len = 0;
        self.played = 0;
    }
}

#[cfg(test)]
mod tests;
