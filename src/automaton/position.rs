//! Where a row stands: its number, and the two golden lines there.

use super::label::Label;
use crate::golden::{FIBONACCI, over_phi};
use crate::limits::MAX_ROW;
use crate::queen::Side;

/// The Fibonacci digits in the last row.
pub(crate) const ROW_DIGITS: usize = 91;
const _: () = assert!(FIBONACCI[ROW_DIGITS + 1] < MAX_ROW && MAX_ROW < FIBONACCI[ROW_DIGITS + 2]);

/// A number m, along with its *base*, S(m) − m.
///
/// Both add up over Fibonacci digits. For 11 = 8 + 3, the base of 8 is 5 and that of 3 is 2, so
/// that of 11 is 7. Hence a number's position is the position of the start of its subtree, plus its
/// position within the subtree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Position {
    pub m: u64,
    /// S(m) − m, which is about m/φ: the zero-based column of the lower golden line.
    pub base: u64,
}

impl Position {
    pub const ZERO: Self = Self { m: 0, base: 0 };

    #[inline]
    pub fn of(m: u64) -> Self {
        debug_assert!(m + 1 < FIBONACCI[ROW_DIGITS + 2]);
        Self { m, base: over_phi(u128::from(m) + 1) as u64 }
    }

    /// The position of m + 1. `branches` says whether m has two children.
    #[inline]
    pub const fn next(self, branches: bool) -> Self {
        // S rises by the number of children, so S(m) − m rises by one less.
        let rise = if branches { 1 } else { 0 };
        Self { m: self.m + 1, base: self.base + rise }
    }

    /// The position of the number whose digits are a 1 and then `zeros` zeros.
    #[inline]
    pub const fn digit(zeros: usize) -> Self {
        Self { m: FIBONACCI[zeros + 2], base: FIBONACCI[zeros + 1] }
    }

    #[inline]
    pub const fn plus(self, other: Self) -> Self {
        Self { m: self.m + other.m, base: self.base + other.base }
    }

    /// The zero-based column from which the offsets of `side` are measured.
    #[inline]
    pub const fn golden(self, side: Side) -> u64 {
        match side {
            Side::Upper => self.m + self.base,
            Side::Lower => self.base,
        }
    }

    /// The one-based column of the queen here.
    #[inline]
    pub const fn column(self, label: Label) -> u64 {
        (self.golden(label.side) + 1).wrapping_add_signed(label.offset as i64)
    }
}

/// S(m): the first child of m.
#[inline]
pub(crate) fn shift(m: u64) -> u64 {
    Position::of(m).golden(Side::Upper)
}

/// m without its last digit.
#[inline]
pub(crate) fn parent(m: u64) -> u64 {
    Position::of(m + 1).base - 1
}
