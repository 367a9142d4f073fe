//! Which columns, diagonals and antidiagonals hold a queen.

use alloc::vec::Vec;
use core::ops::{Index, IndexMut};

use super::line_kind::LineKind;
use super::line_set::LineSet;
use crate::Error;

/// The lines taken by the queens of rows 1 to `rows`, numbered as [`LineKind`] says.
///
/// The floors of `columns`, `upper` and `lower` are their least free lines. The floor of
/// `antidiagonals` is the one through the next row's least free column. An antidiagonal under that
/// floor may be free, but later rows cross it only in taken columns, so it can count as taken.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Bitsets {
    pub rows: u64,
    pub columns: LineSet,
    pub antidiagonals: LineSet,
    /// The upper diagonals.
    pub upper: LineSet,
    /// The lower diagonals.
    pub lower: LineSet,
}

impl Bitsets {
    pub fn new() -> Self {
        let from = |floor| LineSet::new(floor, Vec::new());
        Self { rows: 0, columns: from(1), antidiagonals: from(2), upper: from(0), lower: from(1) }
    }

    /// Whether one of these queens attacks a square of a later row.
    #[inline(always)]
    pub fn attacks(&self, row: u64, column: u64) -> bool {
        debug_assert!(row > self.rows);
        let diagonal_is_taken = match column.checked_sub(row) {
            Some(diagonal) => self.upper.contains(diagonal),
            None => self.lower.contains(row - column),
        };
        // The diagonal goes first. Its answer seldom changes along a row, so the processor guesses
        // it.
        diagonal_is_taken
            || self.columns.contains(column)
            || self.antidiagonals.contains(column + row)
    }

    /// Makes room for the next row's queen.
    pub fn reserve(&mut self, column: u64) -> Result<(), Error> {
        let row = self.rows + 1;
        for kind in LineKind::ALL {
            if let Some(line) = kind.through(row, column) {
                self[kind].reserve(line)?;
            }
        }
        Ok(())
    }

    /// Makes room for the next `rows` queens, if each upper one takes the next diagonal.
    pub fn reserve_rows(&mut self, rows: u64) -> Result<(), Error> {
        let end_row = self.rows + rows;
        let end_diagonal = self.upper.floor() + rows;
        self.upper.reserve(end_diagonal)?;
        self.columns.reserve(end_diagonal + end_row)?;
        self.antidiagonals.reserve(end_diagonal + 2 * end_row)?;
        self.lower.reserve(end_row - self.columns.floor())
    }

    /// Places the next rows' queens on lines that have been reserved.
    pub fn place(&mut self, columns: &[u64]) {
        for (row, &column) in (self.rows + 1..).zip(columns) {
            self.columns.insert(column);
            self.antidiagonals.insert(column + row);
            let diagonals = if column < row { &mut self.lower } else { &mut self.upper };
            diagonals.insert(column.abs_diff(row));
        }
        self.advance(columns.len() as u64);
    }

    /// Moves on past `rows` rows whose lines have been marked.
    #[inline]
    pub fn advance(&mut self, rows: u64) {
        self.rows += rows;
        self.columns.raise_floor_to_least_free();
        self.upper.raise_floor_to_least_free();
        self.lower.raise_floor_to_least_free();
        self.antidiagonals.raise_floor(self.columns.floor() + self.rows + 1);
    }
}

impl Index<LineKind> for Bitsets {
    type Output = LineSet;

    #[inline]
    fn index(&self, kind: LineKind) -> &LineSet {
        match kind {
            LineKind::Column => &self.columns,
            LineKind::Antidiagonal => &self.antidiagonals,
            LineKind::UpperDiagonal => &self.upper,
            LineKind::LowerDiagonal => &self.lower,
        }
    }
}

impl IndexMut<LineKind> for Bitsets {
    #[inline]
    fn index_mut(&mut self, kind: LineKind) -> &mut LineSet {
        match kind {
            LineKind::Column => &mut self.columns,
            LineKind::Antidiagonal => &mut self.antidiagonals,
            LineKind::UpperDiagonal => &mut self.upper,
            LineKind::LowerDiagonal => &mut self.lower,
        }
    }
}
