//! A polynomial hash of a range of terms.

use core::num::Wrapping;
use core::ops::RangeBounds;

use super::quantity::{Quantity, of_rows};
use crate::automaton::tree::{STANDARD, Tree};
use crate::automaton::{label::Label, position::Position};
use crate::{Error, Side, range};

const MULTIPLIER: Wrapping<u64> = Wrapping(1_099_511_628_211);

/// A hash of the terms of `rows`, to compare with another program's: from h = 0, each term g in
/// turn makes h·1099511628211 + g mod 2⁶⁴. It is not cryptographic.
///
/// Any range takes about a millisecond at most. Ranges are read as by [`terms`](crate::terms).
///
/// ```
/// assert_eq!(greedy_queens::checksum(1..=2), Ok(1_099_511_628_211 + 3));
/// ```
///
/// # Errors
///
/// [`Error::RowZero`] or [`Error::RowTooLarge`] if the range holds row 0 or a row past
/// [`MAX_ROW`](crate::MAX_ROW).
pub fn checksum(rows: impl RangeBounds<u64>) -> Result<u64, Error> {
    checksum_in(&STANDARD, rows)
}

pub(crate) fn checksum_in(tree: &Tree, rows: impl RangeBounds<u64>) -> Result<u64, Error> {
    Ok(of_rows::<Checksums>(tree, range::rows(rows)?).of_terms.0)
}

/// The hash of a run of terms, and what it takes to move that run down the board.
///
/// Moving it from m = 0 to a position `start` adds `start.base` to every term, and `start.m` as
/// well to each upper one. The hash is linear, so it grows by `start.base` times the hash of a list
/// of ones, and by `start.m` times the hash of a list that marks the upper queens.
#[derive(Clone, Copy)]
struct Checksums {
    of_terms: Wrapping<u64>,
    /// Of a 1 for each queen.
    of_ones: Wrapping<u64>,
    /// Of a 1 for each upper queen and a 0 for each lower one.
    of_upper_flags: Wrapping<u64>,
    /// The multiplier to the power of the length.
    scale: Wrapping<u64>,
}

impl Quantity for Checksums {
    const EMPTY: Self = Self {
        of_terms: Wrapping(0),
        of_ones: Wrapping(0),
        of_upper_flags: Wrapping(0),
        scale: Wrapping(1),
    };

    fn leaf(label: Label) -> Self {
        let upper_flag = if label.side == Side::Upper { 1 } else { 0 };
        Self {
            of_terms: Wrapping(Position::ZERO.column(label)),
            of_ones: Wrapping(1),
            of_upper_flags: Wrapping(upper_flag),
            scale: MULTIPLIER,
        }
    }

    #[inline]
    fn then(&self, right: &Self, start: Position) -> Self {
        let moved = right.of_ones * Wrapping(start.base) + right.of_upper_flags * Wrapping(start.m);
        Self {
            of_terms: self.of_terms * right.scale + right.of_terms + moved,
            of_ones: self.of_ones * right.scale + right.of_ones,
            of_upper_flags: self.of_upper_flags * right.scale + right.of_upper_flags,
            scale: self.scale * right.scale,
        }
    }

    fn push_run(&mut self, _: u64, columns: &[u64]) {
        self.of_terms = columns.iter().fold(self.of_terms, |h, &g| h * MULTIPLIER + Wrapping(g));
    }
}
