//! Fibonacci numbers, and arithmetic with the golden ratio.

use super::state::Label;

/// F(0) to F(93), the last that fits.
pub(crate) const FIBONACCI: [u64; 94] = {
    let mut numbers = [1; 94];
    numbers[0] = 0;
    let mut k = 3;
    while k < numbers.len() {
        numbers[k] = numbers[k - 1] + numbers[k - 2];
        k += 1;
    }
    numbers
};

/// The digits in the last row. Every row lies this deep under state 0.
pub(crate) const ROW_DIGITS: usize = 91;

/// x/φ, to within 2, for x up to 2⁶⁵.
pub(crate) fn over_phi(x: u128) -> u128 {
    x * u128::from(FIBONACCI[92]) / u128::from(FIBONACCI[93])
}

/// A number m along with S(m) − m. Both add up over Fibonacci digits, so a number's position is
/// that of the start of its subtree plus its position within the subtree.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Position {
    pub m: u64,
    /// S(m) − m, which is about m/φ.
    pub base: u64,
}

impl Position {
    /// A digit 1 followed by `zeros` zeros. It is also the size of the subtree of that depth
    /// under a state with two children.
    #[inline]
    pub const fn digit(zeros: usize) -> Self {
        Self { m: FIBONACCI[zeros + 2], base: FIBONACCI[zeros + 1] }
    }

    #[inline]
    pub const fn plus(self, other: Self) -> Self {
        Self { m: self.m + other.m, base: self.base + other.base }
    }

    /// The one-based column of the queen here.
    #[inline]
    pub fn column(self, label: Label) -> u64 {
        let (upper_part, offset) = match label {
            Label::Upper(offset) => (self.m, offset),
            Label::Lower(offset) => (0, offset),
        };
        (upper_part + self.base + 1).wrapping_add_signed(offset.into())
    }
}
