//! Exact deviations from the golden lines.

use crate::automaton::fibonacci::FIBONACCI;

const NUMERATOR: i128 = FIBONACCI[92] as i128;
const DENOMINATOR: i128 = FIBONACCI[93] as i128;

/// column − row for an upper queen, and column for a lower one. Either way, the queen's deviation
/// is height − row/φ.
#[inline(always)]
pub(super) fn height(row: u64, column: u64) -> u64 {
    column.checked_sub(row).unwrap_or(column)
}

/// The deviation in units of 1/F(93), with the convergent F(92)/F(93) for 1/φ.
///
/// Rows differ by less than F(93), and no fraction with a smaller denominator lies between a
/// convergent and its limit. So these integers are in exactly the order of the true deviations.
/// They are also linear, so moving a run of queens adds the same number to each.
#[inline]
pub(super) fn scaled(row: u64, height: i128) -> i128 {
    height * DENOMINATOR - i128::from(row) * NUMERATOR
}

/// A queen with the least or the greatest deviation in a [`Summary`](crate::Summary).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Extreme {
    row: u64,
    column: u64,
}

impl Extreme {
    /// The inverse of [`scaled`]: by Cassini's identity, F(92)² is −1 modulo F(93).
    pub(super) fn from_scaled(scaled: i128, is_upper: bool) -> Self {
        let row = scaled.rem_euclid(DENOMINATOR) * NUMERATOR % DENOMINATOR;
        let height = (scaled + row * NUMERATOR) / DENOMINATOR;
        Self { row: row as u64, column: if is_upper { height + row } else { height } as u64 }
    }

    /// The queen's row n.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// The queen's column g(n).
    pub fn column(&self) -> u64 {
        self.column
    }

    /// g(n) − n·φ for an upper queen, or g(n) − n/φ for a lower one, to within 10⁻¹⁴ at any row.
    pub fn deviation(&self) -> f64 {
        scaled(self.row, height(self.row, self.column).into()) as f64 / DENOMINATOR as f64
    }
}
