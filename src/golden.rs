//! Fibonacci numbers, and exact arithmetic with the golden ratio φ.

use crate::limits::{MAX_DEVIATION, MAX_ROW};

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

/// A ratio of neighbouring Fibonacci numbers, which stands in for 1/φ.
///
/// No fraction with a smaller denominator lies between it and 1/φ. So where the values of x differ
/// by less than the denominator, y − x·(the ratio) is in exactly the order of y − x/φ.
#[derive(Clone, Copy)]
pub(crate) struct Convergent {
    pub numerator: u64,
    pub denominator: u64,
}

impl Convergent {
    /// The simplest one that is exact where x varies by up to `span`.
    pub const fn exact_over(span: u64) -> Self {
        let mut k = 2;
        while FIBONACCI[k] <= span {
            k += 1;
        }
        Self { numerator: FIBONACCI[k - 1], denominator: FIBONACCI[k] }
    }
}

const FINEST: Convergent = Convergent::exact_over(MAX_ROW);
const NUMERATOR: i128 = FINEST.numerator as i128;
const DENOMINATOR: i128 = FINEST.denominator as i128;

/// ⌊x/φ⌋: exact under F(93), and to within 2 up to 2⁶⁵.
#[inline]
pub(crate) fn over_phi(x: u128) -> u128 {
    x * NUMERATOR as u128 / DENOMINATOR as u128
}

/// x·φ², rounded down, for a small x.
pub(crate) const fn times_phi_squared(x: u64) -> u64 {
    x * FIBONACCI[30] / FIBONACCI[28]
}

/// height − row/φ as a whole number of tiny units, in exactly the order of the true values.
///
/// It is linear, so moving a run of queens adds the same number to each.
#[inline]
pub(crate) fn scaled_deviation(row: u64, height: i128) -> i128 {
    height * DENOMINATOR - i128::from(row) * NUMERATOR
}

/// The row and the height that gave a [`scaled_deviation`].
pub(crate) fn unscale(scaled: i128) -> (u64, u64) {
    // Cassini's identity, which lets us divide by the numerator.
    const { assert!(NUMERATOR * NUMERATOR % DENOMINATOR == DENOMINATOR - 1) };
    let row = scaled.rem_euclid(DENOMINATOR) * NUMERATOR % DENOMINATOR;
    (row as u64, ((scaled + row * NUMERATOR) / DENOMINATOR) as u64)
}

/// height − row/φ, for a queen. Plain `f64` would lose it in the rounding of the row.
///
/// For Fibonacci numbers, F(k)/φ is F(k − 1) + φ⁻ᵏ if k is odd. So F(k) times the deviation is the
/// whole number height·F(k) − row·F(k − 1), less row·φ⁻ᵏ. The first is small, so wrapping arithmetic
/// gives it exactly, and the second is so small that its rounding costs under 10⁻²⁰ in the end.
#[inline(always)]
pub(crate) fn deviation(row: u64, height: u64) -> f64 {
    const K: usize = 57;
    const PHI: f64 = 1.618_033_988_749_895;
    const PHI_TO_K: f64 = FIBONACCI[K] as f64 * PHI + FIBONACCI[K - 1] as f64;
    debug_assert!(over_phi(row.into()).abs_diff(height.into()) < MAX_DEVIATION.into());
    const { assert!(K % 2 == 1 && MAX_DEVIATION < i64::MAX as u64 / FIBONACCI[K]) };
    let whole = height.wrapping_mul(FIBONACCI[K]).wrapping_sub(row.wrapping_mul(FIBONACCI[K - 1]));
    (to_float(whole) - row as f64 * (1.0 / PHI_TO_K)) * (1.0 / FIBONACCI[K] as f64)
}

/// `x as i64 as f64`, in steps that AVX2 can do on a vector.
///
/// Each half of x goes in the low bits of a float whose last place is worth 2³² or 1. Taking away what
/// those floats add is exact, so only the final sum is rounded.
#[inline(always)]
fn to_float(x: u64) -> f64 {
    // The top bit of `HIGH`'s half is set, so that the XOR adds 2⁶³ and leaves no negative number.
    const HIGH: f64 = ((1u128 << 84) + (1 << 63)) as f64;
    const LOW: f64 = (1u64 << 52) as f64;
    let high = f64::from_bits(HIGH.to_bits() ^ x >> 32);
    let low = f64::from_bits(LOW.to_bits() | x & u64::from(u32::MAX));
    (high - (HIGH + LOW)) + low
}
