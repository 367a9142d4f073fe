//! A view of the bitsets for users.

use core::fmt;

use super::bitsets::{Bitsets, COLUMNS, LOWER, UPPER};

/// Which lines are taken, as of the terms yielded so far. Made by
/// [`GreedyQueens::occupancy`](crate::GreedyQueens::occupancy).
///
/// A question reads the bitsets, and up to 1,024 recent terms that are not yet marked in them.
/// There is none about antidiagonals, since the board forgets those that can no longer matter.
#[derive(Clone, Copy)]
pub struct Occupancy<'a> {
    pub(super) board: &'a Bitsets,
    /// The terms that have been yielded since the rows of `board`.
    pub(super) recent: &'a [u64],
}

impl<'a> Occupancy<'a> {
    /// Whether a queen is in `column`. Column 0 is off the board, and has none.
    pub fn has_column(&self, column: u64) -> bool {
        column > 0 && self.has(COLUMNS, column)
    }

    /// Whether a queen has this column − row.
    pub fn has_diagonal(&self, column_less_row: i64) -> bool {
        self.has(if column_less_row < 0 { LOWER } else { UPPER }, column_less_row.unsigned_abs())
    }

    /// Whether no queen attacks that square of the next row. Column 0 is not free.
    pub fn is_free(&self, column: u64) -> bool {
        let row = self.rows() + 1;
        // No board comes near the last columns, whose antidiagonals have no number.
        let lines = Bitsets::lines_through(row, column.min(u64::MAX - row));
        let is_taken = |set: usize| lines[set].is_some_and(|line| self.has(set, line));
        column > 0 && !(0..lines.len()).any(is_taken)
    }

    /// The columns that have no queen yet, in ascending order, up to `u64::MAX`.
    pub fn free_columns(&self) -> impl Iterator<Item = u64> + use<'a> {
        let view = *self;
        (view.board.columns.floor()..=u64::MAX).filter(move |&column| !view.has_column(column))
    }

    /// Whether a line is taken in one of [`Bitsets::sets`].
    fn has(&self, set: usize, line: u64) -> bool {
        let mut recent = (self.board.rows + 1..).zip(self.recent);
        self.board.sets()[set].contains(line)
            || recent.any(|(row, &column)| Bitsets::lines_through(row, column)[set] == Some(line))
    }

    fn rows(&self) -> u64 {
        self.board.rows + self.recent.len() as u64
    }
}

impl fmt::Debug for Occupancy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Occupancy").field("rows_placed", &self.rows()).finish_non_exhaustive()
    }
}
