//! The quantity that `summary` computes.

use super::quantity::{Quantity, RUN_LEN};
use crate::automaton::{label::Label, position::Position};
use crate::golden::{Convergent, scaled_deviation};
use crate::queen::{BySide, Queen, Side};
use crate::simd::vectorized;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Totals {
    pub sum: i128,
    pub sides: BySide<Spread>,
}

/// How many queens one side has, and the least and the greatest [`scaled_deviation`] among them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Spread {
    pub count: u64,
    pub min: i128,
    pub max: i128,
}

impl Spread {
    /// That of no queens. Its `min` and `max` are so far out that any real one replaces them, even
    /// after `then` has shifted them many times.
    const EMPTY: Self = Self { count: 0, min: 1 << 100, max: -(1 << 100) };

    /// Joins two spreads, after adding `shift` to the deviations of `right`.
    #[inline]
    fn then(self, right: Self, shift: i128) -> Self {
        Self {
            count: self.count + right.count,
            min: self.min.min(right.min + shift),
            max: self.max.max(right.max + shift),
        }
    }
}

impl Quantity for Totals {
    const EMPTY: Self =
        Self { sum: 0, sides: BySide { upper: Spread::EMPTY, lower: Spread::EMPTY } };

    fn leaf(Label { side, offset }: Label) -> Self {
        // At m = 0 the row is 1, and so is the column of both golden lines.
        let column = i128::from(offset) + 1;
        let height = if side == Side::Upper { column - 1 } else { column };
        let deviation = scaled_deviation(1, height);
        let mut sides = Self::EMPTY.sides;
        sides[side] = Spread { count: 1, min: deviation, max: deviation };
        Self { sum: column, sides }
    }

    #[inline]
    fn then(&self, right: &Self, start: Position) -> Self {
        let shift = scaled_deviation(start.m, start.base.into());
        let moved = |side| i128::from(right.sides[side].count) * i128::from(start.golden(side));
        Self {
            sum: self.sum + right.sum + moved(Side::Upper) + moved(Side::Lower),
            sides: BySide::from_fn(|side| self.sides[side].then(right.sides[side], shift)),
        }
    }

    fn push_run(&mut self, first_row: u64, columns: &[u64]) {
        let totals = vectorized(
            #[inline(always)]
            || Self::of_run(first_row, columns),
        );
        *self = self.then(&totals, Position::ZERO);
    }
}

/// A fraction near 1/φ that is small enough for 32 bits, yet orders the deviations of one run
/// exactly.
const RUN_SLOPE: Convergent = Convergent::exact_over(RUN_LEN as u64);
/// Adding this to a rank puts it above all others, and taking it off puts it below them. For that,
/// every rank must be within `SIDE_GAP / 2` of 0.
const SIDE_GAP: i32 = 1 << 30;
/// The ranks are that small if no two deviations in a run differ by more than this.
const MAX_SPREAD: i32 = SIDE_GAP / 2 / (RUN_SLOPE.denominator as i32 * RUN_LEN as i32) - 1;
const _: () = assert!(MAX_SPREAD > 2 * (crate::automaton::label::MAX_WIDE_OFFSET + 1));

impl Totals {
    /// The totals of the terms from `first_row` on.
    ///
    /// The plain loop asks which side each queen is on, and updates that side's 128-bit minimum and
    /// maximum. This one has no branch and works in 32 bits, so that it is vectorized:
    ///
    /// - Each queen gets a *rank*. Its high bits are the queen's deviation less the first queen's,
    ///   scaled to a whole number. Its low bits are the queen's index, so a rank tells whose it is.
    /// - With every upper queen's rank raised by `SIDE_GAP`, the least of all ranks is the lower
    ///   side's minimum, and the greatest is the upper side's maximum. With them sunk by as much,
    ///   the least and the greatest are the other two extremes.
    /// - Only those four queens' deviations are then worked out in full.
    #[inline(always)]
    fn of_run(first_row: u64, columns: &[u64]) -> Self {
        debug_assert!((1..=RUN_LEN).contains(&columns.len()));
        let queen = |index: usize| Queen { row: first_row + index as u64, column: columns[index] };
        let numerator = RUN_SLOPE.numerator as i32;
        let denominator = RUN_SLOPE.denominator as i32;
        let first_height = queen(0).height();
        let mut upper_count = 0;
        // A column is `first_height + rise`, plus `first_row + index` if it is upper. This adds up
        // the small parts, `rise` and `index`. The large ones are multiplied in at the end.
        let mut small_sum = 0;
        let mut upper_min = i32::MAX;
        let mut lower_min = i32::MAX;
        let mut upper_max = i32::MIN;
        let mut lower_max = i32::MIN;
        for (index, &column) in columns.iter().enumerate() {
            let queen = Queen { row: first_row + index as u64, column };
            // 1 for an upper queen and 0 for a lower one. Multiplying by it takes the place of a
            // branch.
            let upper_flag = i32::from(queen.side() == Side::Upper);
            let index = index as i32;
            let rise = queen.height().wrapping_sub(first_height) as i32;
            let rank = (rise * denominator - index * numerator) * RUN_LEN as i32 + index;
            debug_assert!(rank.abs() < SIDE_GAP / 2);
            upper_count += upper_flag;
            small_sum += rise + upper_flag * index;

            let raised = rank + upper_flag * SIDE_GAP;
            lower_min = lower_min.min(raised);
            upper_max = upper_max.max(raised);
            let sunk = rank - upper_flag * SIDE_GAP;
            upper_min = upper_min.min(sunk);
            lower_max = lower_max.max(sunk);
        }

        // Raising or sinking a rank leaves the index in its low bits.
        const { assert!(SIDE_GAP % RUN_LEN as i32 == 0) };
        let deviation = |rank: i32| {
            let winner = queen(rank.rem_euclid(RUN_LEN as i32) as usize);
            scaled_deviation(winner.row, winner.height().into())
        };
        let spread = |count, min, max| match count {
            0 => Spread::EMPTY,
            _ => Spread { count, min: deviation(min), max: deviation(max) },
        };
        let count = columns.len() as u64;
        let upper_count = upper_count as u64;
        Self {
            sum: i128::from(count) * i128::from(first_height)
                + i128::from(upper_count) * i128::from(first_row)
                + i128::from(small_sum),
            sides: BySide {
                upper: spread(upper_count, upper_min, upper_max),
                lower: spread(count - upper_count, lower_min, lower_max),
            },
        }
    }
}

// Only a release build is vectorized, so `.ci/run` runs this in one too.
#[cfg(all(test, feature = "std"))]
proptest::proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn every_instruction_set_totals_the_same(
        row in 0..1u64 << 63, shift in 0..64u64, len in 1..=RUN_LEN,
    ) {
        let first_row = (row >> shift) + 1;
        let mut expected = Totals::EMPTY;
        let mut columns = std::vec::Vec::new();
        for queen in (first_row..).take(len).map(|row| crate::queen(row).unwrap()) {
            let deviation = scaled_deviation(queen.row, queen.height().into());
            let spread = &mut expected.sides[queen.side()];
            spread.count += 1;
            spread.min = spread.min.min(deviation);
            spread.max = spread.max.max(deviation);
            expected.sum += i128::from(queen.column);
            columns.push(queen.column);
        }
        crate::simd::paths::for_each(|| {
            let mut totals = Totals::EMPTY;
            totals.push_run(first_row, &columns);
            assert_eq!(totals, expected);
        });
    }
}
