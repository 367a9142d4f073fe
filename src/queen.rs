//! A queen, the side of the board that it is on, and the lines along which it attacks.

use core::fmt;
use core::ops::{Index, IndexMut};

use crate::golden;

/// A queen on the board.
///
/// ```
/// use greedy_queens::{Side, queen};
///
/// let far = queen(10u64.pow(17) + 1)?;
/// assert_eq!((far.column(), far.side()), (161_803_398_874_989_486, Side::Upper));
/// assert_eq!(format!("{:.3}", far.deviation()), "-0.438");
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// Queens are ordered by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Queen {
    pub(crate) row: u64,
    pub(crate) column: u64,
}

impl Queen {
    /// Its row n.
    #[inline]
    pub fn row(self) -> u64 {
        self.row
    }

    /// Its column g(n).
    #[inline]
    pub fn column(self) -> u64 {
        self.column
    }

    /// Which side of the main diagonal it is on.
    #[inline]
    pub fn side(self) -> Side {
        if self.column >= self.row { Side::Upper } else { Side::Lower }
    }

    /// How far it is from its golden line: g(n) − n·φ for an upper queen, and g(n) − n/φ for a
    /// lower one.
    ///
    /// At any row it is right to 15 digits, or to 10⁻²⁰ if it is tiny. The same formula in `f64` is
    /// noise by row 10¹⁶.
    #[inline(always)]
    pub fn deviation(self) -> f64 {
        golden::deviation(self.row, self.height())
    }

    /// The number of the line of this kind that it takes.
    #[inline]
    pub(crate) fn line(self, line: Line) -> i128 {
        line.through(self.row, self.column)
    }

    /// column − row for an upper queen, and column for a lower one. Since φ − 1 = 1/φ, the
    /// deviation is height − row/φ on both sides.
    #[inline(always)]
    pub(crate) fn height(self) -> u64 {
        self.column.checked_sub(self.row).unwrap_or(self.column)
    }
}

/// A side of the main diagonal.
///
/// The names come from plotting g(n) against n, where the upper queens make the upper line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// The column is at least the row. These queens keep near column n·φ.
    Upper,
    /// The column is less than the row. These queens keep near column n/φ.
    Lower,
}

impl Side {
    pub(crate) const ALL: [Side; 2] = [Side::Upper, Side::Lower];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Side::Upper => "upper",
            Side::Lower => "lower",
        })
    }
}

/// A value for each [`Side`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct BySide<T> {
    pub upper: T,
    pub lower: T,
}

impl<T> BySide<T> {
    #[inline(always)]
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { upper: value(Side::Upper), lower: value(Side::Lower) }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, side: Side) -> &T {
        match side {
            Side::Upper => &self.upper,
            Side::Lower => &self.lower,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    #[inline(always)]
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Upper => &mut self.upper,
            Side::Lower => &mut self.lower,
        }
    }
}

/// A line along which one queen attacks another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
        let row = i128::from(row);
        let column = i128::from(column);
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
