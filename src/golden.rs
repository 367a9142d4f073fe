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
/// It is used to compare numbers of the form y − x/φ, for whole x and y. Putting the ratio in place
/// of 1/φ never changes which of two is greater, if their x differ by less than the denominator. So
/// 8/13 is exact for x from 0 to 12. The reason is that no fraction with a smaller denominator lies
/// between the ratio and 1/φ.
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

/// The deviation, height − row/φ, scaled up to a whole number. It is not exact, but two of them
/// compare exactly as the true deviations do.
///
/// It is linear, so moving a run of queens adds the same number to each.
#[inline]
pub(crate) fn scaled_deviation(row: u64, height: i128) -> i128 {
    height * DENOMINATOR - i128::from(row) * NUMERATOR
}

/// The row and the height that gave a [`scaled_deviation`].
pub(crate) fn unscale(scaled: i128) -> (u64, u64) {
    // Modulo the denominator, `scaled` is −row·NUMERATOR, and NUMERATOR² is −1 (Cassini's
    // identity). So multiplying by the numerator once more leaves the row.
    const { assert!(NUMERATOR * NUMERATOR % DENOMINATOR == DENOMINATOR - 1) };
    let row = scaled.rem_euclid(DENOMINATOR) * NUMERATOR % DENOMINATOR;
    let height = (scaled + row * NUMERATOR) / DENOMINATOR;
    (row as u64, height as u64)
}

/// height − row/φ, for a queen. Plain `f64` would lose it in the rounding of the row.
///
/// If k is odd, F(k)/φ = F(k − 1) + φ⁻ᵏ. For example, 5/φ = 3 + 0.09. So
///
/// ```text
/// F(k)·deviation = (height·F(k) − row·F(k − 1)) − row·φ⁻ᵏ
/// ```
///
/// The part in brackets is a whole number. Its two products overflow, but their difference fits in
/// an `i64`, so wrapping arithmetic gives it exactly. The last part is so small that rounding it
/// changes the deviation by under 10⁻²⁰.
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
/// The last bit of the float 2⁵² is worth 1. So writing a 32-bit number n into its low bits makes
/// the float 2⁵² + n, with no conversion. That is done with the low half of x. The high half goes
/// into 2⁸⁴, whose last bit is worth 2³². Taking the two constants off again is exact, so only the
/// sum of the halves is rounded.
#[inline(always)]
fn to_float(x: u64) -> f64 {
    // The high half has a sign. The 2⁶³ in `HIGH` lies on its sign bit, so the XOR flips that bit.
    // That adds 2⁶³ to x, which leaves it never negative, and is taken off with the rest of `HIGH`.
    const HIGH: f64 = ((1u128 << 84) + (1 << 63)) as f64;
    const LOW: f64 = (1u64 << 52) as f64;
    let high = f64::from_bits(HIGH.to_bits() ^ (x >> 32));
    let low = f64::from_bits(LOW.to_bits() | (x & u64::from(u32::MAX)));
    (high - (HIGH + LOW)) + low
}
