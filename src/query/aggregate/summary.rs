//! Counts, the sum and the extreme deviations of a range of rows.

use core::ops::RangeBounds;

use super::quantity::of_rows;
use super::totals::{Spread, Totals};
use crate::automaton::tree::{STANDARD, Tree};
use crate::{Error, Queen, Side, golden, range};

/// The counts, the sum and the extreme deviations of `rows`, all exact.
///
/// Any range takes a few milliseconds at most, since a long one is put together from subtrees of
/// the automaton without visiting its terms; that takes a table of 400 KB. Ranges are read as by
/// [`terms`](crate::terms).
///
/// ```
/// let summary = greedy_queens::summary(1..=100_000_000_000)?;
/// assert_eq!(summary.upper_count(), 61_803_398_875);
///
/// let highest = summary.lower_max().unwrap();
/// assert_eq!((highest.row(), highest.column()), (4_273_570_418, 2_641_211_776));
/// assert!((highest.deviation() - 4.359904576102).abs() < 1e-12);
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::RowZero`] or [`Error::RowTooLarge`] if the range holds row 0 or a row past
/// [`MAX_ROW`](crate::MAX_ROW).
pub fn summary(rows: impl RangeBounds<u64>) -> Result<Summary, Error> {
    summary_in(&STANDARD, rows)
}

pub(crate) fn summary_in(tree: &Tree, rows: impl RangeBounds<u64>) -> Result<Summary, Error> {
    let Totals { sum, sides } = of_rows(tree, range::rows(rows)?);
    let extremes = |side: Side| {
        let Spread { count, min, max } = sides[side];
        (count > 0).then(|| Extremes {
            min: Extreme::unscale(min, side),
            max: Extreme::unscale(max, side),
        })
    };
    Ok(Summary {
        sum: sum as u128,
        upper_count: sides.upper.count,
        lower_count: sides.lower.count,
        upper_extremes: extremes(Side::Upper),
        lower_extremes: extremes(Side::Lower),
    })
}

/// What [`summary`] found. A queen is *upper* if g(n) ≥ n, and otherwise *lower*.
///
/// An extreme is `None` when the range has no queen of its kind. There are never ties.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Summary {
    sum: u128,
    upper_count: u64,
    lower_count: u64,
    upper_extremes: Option<Extremes>,
    lower_extremes: Option<Extremes>,
}

/// The queens of one side with the least and the greatest deviation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Extremes {
    min: Extreme,
    max: Extreme,
}

impl Summary {
    /// How many queens are upper. Row 1 is.
    pub fn upper_count(&self) -> u64 {
        self.upper_count
    }

    /// How many queens are lower.
    pub fn lower_count(&self) -> u64 {
        self.lower_count
    }

    /// The sum of the terms.
    pub fn sum(&self) -> u128 {
        self.sum
    }

    /// The upper queen with the least g(n) − n·φ.
    pub fn upper_min(&self) -> Option<Extreme> {
        self.upper_extremes.map(|extremes| extremes.min)
    }

    /// The upper queen with the greatest g(n) − n·φ.
    pub fn upper_max(&self) -> Option<Extreme> {
        self.upper_extremes.map(|extremes| extremes.max)
    }

    /// The lower queen with the least g(n) − n/φ.
    pub fn lower_min(&self) -> Option<Extreme> {
        self.lower_extremes.map(|extremes| extremes.min)
    }

    /// The lower queen with the greatest g(n) − n/φ.
    pub fn lower_max(&self) -> Option<Extreme> {
        self.lower_extremes.map(|extremes| extremes.max)
    }
}

/// A queen with the least or the greatest deviation in a [`Summary`]. It converts into a [`Queen`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extreme {
    row: u64,
    column: u64,
}

impl Extreme {
    fn unscale(deviation: i128, side: Side) -> Self {
        let (row, height) = golden::unscale(deviation);
        Self { row, column: if side == Side::Upper { height + row } else { height } }
    }

    /// The queen's row n.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// The queen's column g(n).
    pub fn column(&self) -> u64 {
        self.column
    }

    /// The queen's [`deviation`](Queen::deviation) from its golden line.
    pub fn deviation(&self) -> f64 {
        Queen::from(*self).deviation()
    }
}

impl From<Extreme> for Queen {
    fn from(Extreme { row, column }: Extreme) -> Self {
        Self { row, column }
    }
}
