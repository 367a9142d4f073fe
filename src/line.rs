//! The three lines along which queens in different rows attack.

use core::fmt;

/// A line along which one queen attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Line {
    /// The two queens have the same column.
    Column,
    /// The two queens have the same column − row.
    Diagonal,
    /// The two queens have the same column + row.
    Antidiagonal,
}

impl Line {
    pub(crate) const ALL: [Line; 3] = [Line::Column, Line::Diagonal, Line::Antidiagonal];

    /// The number shared by all squares on the line of this kind through a square.
    pub(crate) fn through(self, row: u64, column: u64) -> i128 {
        let (row, column) = (i128::from(row), i128::from(column));
        match self {
            Line::Column => column,
            Line::Diagonal => column - row,
            Line::Antidiagonal => column + row,
        }
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Line::Column => "column",
            Line::Diagonal => "diagonal",
            Line::Antidiagonal => "antidiagonal",
        })
    }
}
