//! The four kinds of line that the board keeps a bitset for, and how each is numbered.

use core::ops::Range;

/// A bitset has no negative places, so the diagonals are split in two at the main one.
#[derive(Clone, Copy, Debug)]
pub(super) enum LineKind {
    Column,
    /// Numbered by column + row.
    Antidiagonal,
    /// The main diagonal and those above it, numbered by column − row.
    UpperDiagonal,
    /// The diagonals below the main one, numbered by row − column.
    LowerDiagonal,
}

impl LineKind {
    /// In the order in which a checkpoint holds their bitsets.
    pub const ALL: [Self; 4] =
        [Self::Column, Self::Antidiagonal, Self::UpperDiagonal, Self::LowerDiagonal];

    /// The line of this kind through a square. A square is on only one kind of diagonal.
    #[inline]
    pub fn through(self, row: u64, column: u64) -> Option<u64> {
        match self {
            Self::UpperDiagonal if column < row => None,
            Self::LowerDiagonal if column >= row => None,
            _ => Some(self.signed_number(row, column) as u64),
        }
    }

    /// The same with no branch, for searches. A square on the other kind of diagonal gets a number
    /// that no free line has: a negative one, or lower diagonal 0.
    #[inline]
    pub fn signed_number(self, row: u64, column: u64) -> i64 {
        let (row, column) = (row as i64, column as i64);
        match self {
            Self::Column => column,
            Self::Antidiagonal => column + row,
            Self::UpperDiagonal => column - row,
            Self::LowerDiagonal => row - column,
        }
    }

    /// A range that holds every line of this kind through a rectangle of squares.
    #[inline]
    pub fn across(self, rows: &Range<u64>, columns: &Range<u64>) -> Range<u64> {
        match self {
            Self::Column => columns.clone(),
            Self::Antidiagonal => columns.start + rows.start..columns.end + rows.end,
            Self::UpperDiagonal => {
                columns.start.saturating_sub(rows.end)..columns.end.saturating_sub(rows.start)
            }
            Self::LowerDiagonal => {
                rows.start.saturating_sub(columns.end)..rows.end.saturating_sub(columns.start)
            }
        }
    }
}
