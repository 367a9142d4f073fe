//! The questions that users can ask about the bitsets.

use core::fmt;

use super::line_kind::LineKind;
use super::view::View;

/// Which lines are taken, as of the terms yielded so far. Made by
/// [`GreedyQueens::occupancy`](crate::GreedyQueens::occupancy).
///
/// A question takes nanoseconds, so you can ask after every term.
#[derive(Clone, Copy)]
pub struct Occupancy<'a> {
    pub(super) view: View<'a>,
    /// The next row's least free column, if the board has worked it out already.
    pub(super) next_term: Option<u64>,
}

impl<'a> Occupancy<'a> {
    /// Whether a queen is in `column`. Column 0 is off the board, and has none.
    #[inline]
    pub fn has_column(&self, column: u64) -> bool {
        column > 0 && self.view.contains(LineKind::Column, column)
    }

    /// Whether a queen has this column − row.
    #[inline]
    pub fn has_diagonal(&self, column_less_row: i64) -> bool {
        let line = column_less_row.unsigned_abs();
        if column_less_row < 0 {
            self.view.contains(LineKind::LowerDiagonal, line)
        } else {
            self.view.contains(LineKind::UpperDiagonal, line)
        }
    }

    /// Whether a queen has this column + row, or `None` if the board has forgotten.
    ///
    /// It forgets exactly those antidiagonals that pass left of the least free column in the next
    /// row, since no later queen can stand on one. That can include the last queen's own. The
    /// answer depends only on the queens placed.
    ///
    /// ```
    /// let mut queens = greedy_queens::GreedyQueens::new();
    /// assert!(queens.by_ref().take(3).eq([1, 3, 5]));
    ///
    /// // The next row is 4, and the least free column is 2. They cross on antidiagonal 6.
    /// let board = queens.occupancy();
    /// assert_eq!(board.has_antidiagonal(5), None);
    /// assert_eq!(board.has_antidiagonal(6), Some(false));
    /// assert_eq!(board.has_antidiagonal(5 + 3), Some(true));
    /// ```
    #[inline(always)]
    pub fn has_antidiagonal(&self, column_plus_row: u64) -> Option<bool> {
        let column_in_next_row = column_plus_row.checked_sub(self.view.rows() + 1)?;
        // The bitset's own floor would not do, since it rises only between batches.
        if !self.view.has_free_column_up_to(column_in_next_row) {
            return None;
        }
        Some(self.view.contains(LineKind::Antidiagonal, column_plus_row))
    }

    /// Whether no queen attacks that square of the next row. Column 0 is not free.
    #[inline]
    pub fn is_free(&self, column: u64) -> bool {
        /// No board that fits in memory attacks a square this far out, where sums could overflow.
        const OUT_OF_REACH: u64 = 1 << 63;
        match self.next_term {
            // By the greedy rule, every square before the next queen's is attacked.
            Some(next_term) if column <= next_term => column == next_term,
            _ => column >= OUT_OF_REACH || (column > 0 && !self.view.attacks(column)),
        }
    }

    /// The columns that have no queen yet, in ascending order, up to `u64::MAX`.
    #[inline]
    pub fn free_columns(&self) -> impl Iterator<Item = u64> + Clone + fmt::Debug + use<'a> {
        let floor = self.view.board.columns.floor();
        FreeColumns { view: self.view, start: floor, free: 0, next_start: Some(floor) }
    }
}

impl fmt::Debug for Occupancy<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Occupancy").field("rows_placed", &self.view.rows()).finish_non_exhaustive()
    }
}

/// Reads the columns 64 at a time.
#[derive(Clone)]
struct FreeColumns<'a> {
    view: View<'a>,
    start: u64,
    /// Bit i is set if column `start + i` is free, and has not been yielded yet.
    free: u64,
    /// `None` once the last column has been read.
    next_start: Option<u64>,
}

impl Iterator for FreeColumns<'_> {
    type Item = u64;

    #[inline(always)]
    fn next(&mut self) -> Option<u64> {
        while self.free == 0 {
            self.start = self.next_start?;
            self.free = !self.view.mask(LineKind::Column, self.start);
            self.next_start = self.start.checked_add(64);
        }
        let place = self.free.trailing_zeros();
        self.free &= self.free - 1;
        self.start.checked_add(place.into())
    }
}

impl fmt::Debug for FreeColumns<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("FreeColumns").field("next", &self.clone().next()).finish_non_exhaustive()
    }
}
