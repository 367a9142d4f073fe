//! Which columns, diagonals and antidiagonals hold a queen.

use alloc::vec::Vec;

use super::line_set::LineSet;
use crate::Error;

/// Places in [`Bitsets::sets`].
pub(super) const COLUMNS: usize = 0;
pub(super) const UPPER: usize = 2;
pub(super) const LOWER: usize = 3;

/// The lines taken by the queens of rows 1 to `rows`.
///
/// The floors of `columns`, `upper` and `lower` are their least free lines. The floor of
/// `antidiagonals` is the one through the next row's least free column: later rows meet the
/// antidiagonals under it only in taken columns.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Bitsets {
    pub rows: u64,
    pub columns: LineSet,
    /// By column + row.
    pub antidiagonals: LineSet,
    /// The main diagonal and those above it, by column − row.
    pub upper: LineSet,
    /// The diagonals below the main one, by row − column.
    pub lower: LineSet,
}

impl Bitsets {
    pub fn new() -> Self {
        let from = |floor| LineSet::new(floor, Vec::new());
        Self { rows: 0, columns: from(1), antidiagonals: from(2), upper: from(0), lower: from(1) }
    }

    pub fn from_sets(rows: u64, [columns, antidiagonals, upper, lower]: [LineSet; 4]) -> Self {
        Self { rows, columns, antidiagonals, upper, lower }
    }

    pub fn sets(&self) -> [&LineSet; 4] {
        [&self.columns, &self.antidiagonals, &self.upper, &self.lower]
    }

    fn sets_mut(&mut self) -> [&mut LineSet; 4] {
        [&mut self.columns, &mut self.antidiagonals, &mut self.upper, &mut self.lower]
    }

    /// The line through a square in each of [`Self::sets`], where it has one.
    pub fn lines_through(row: u64, column: u64) -> [Option<u64>; 4] {
        let lower = (column < row).then(|| row - column);
        [Some(column), Some(column + row), column.checked_sub(row), lower]
    }

    /// Whether a queen attacks `column` in the next row.
    #[inline]
    pub fn attacks(&self, column: u64) -> bool {
        let row = self.rows + 1;
        self.columns.contains(column)
            || self.antidiagonals.contains(column + row)
            || match column.checked_sub(row) {
                Some(diagonal) => self.upper.contains(diagonal),
                None => self.lower.contains(row - column),
            }
    }

    /// Makes room for the next row's queen.
    pub fn reserve(&mut self, column: u64) -> Result<(), Error> {
        let lines = Self::lines_through(self.rows + 1, column);
        for (set, line) in self.sets_mut().into_iter().zip(lines) {
            line.map_or(Ok(()), |line| set.reserve(line))?;
        }
        Ok(())
    }

    /// Makes room for the next `rows` queens, if each upper one takes the next diagonal.
    pub fn reserve_rows(&mut self, rows: u64) -> Result<(), Error> {
        let (end_row, end_diagonal) = (self.rows + rows, self.upper.floor() + rows);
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
            if column < row { &mut self.lower } else { &mut self.upper }
                .insert(column.abs_diff(row));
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
