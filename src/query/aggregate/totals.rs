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
    /// Its extremes lose every comparison, however often they are moved.
    const EMPTY: Self = Self { count: 0, min: 1 << 100, max: -(1 << 100) };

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
        let column = i128::from(offset) + 1;
        let deviation = scaled_deviation(1, column - i128::from(side == Side::Upper));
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

/// Orders the deviations within one run exactly.
const RUN_SLOPE: Convergent = Convergent::exact_over(RUN_LEN as u64);
/// Added to the upper queens' ranks, or taken off them, to put them all beyond the lower ones.
const SIDE_GAP: i32 = 1 << 30;
/// The greatest difference between two deviations that keeps the ranks within half of that.
const MAX_SPREAD: i32 = SIDE_GAP / 2 / (RUN_SLOPE.denominator as i32 * RUN_LEN as i32) - 1;
const _: () = assert!(MAX_SPREAD > 2 * (crate::automaton::label::MAX_SETTLED_OFFSET + 1));

impl Totals {
    /// The plain loop keeps a 128-bit minimum and maximum for whichever side each queen is on. This
    /// one has no branch and works in 32 bits, so it is vectorized. Each queen gets a *rank*: its
    /// deviation less the first queen's, with its index in the low bits. Only the four winners'
    /// deviations are worked out in full.
    #[inline(always)]
    fn of_run(first_row: u64, columns: &[u64]) -> Self {
        debug_assert!((1..=RUN_LEN).contains(&columns.len()));
        let queen = |index: usize| Queen { row: first_row + index as u64, column: columns[index] };
        let (numerator, denominator) = (RUN_SLOPE.numerator as i32, RUN_SLOPE.denominator as i32);
        let first_height = queen(0).height();
        let (mut upper_count, mut small_sum) = (0, 0);
        let [mut upper_min, mut lower_min] = [i32::MAX; 2];
        let [mut upper_max, mut lower_max] = [i32::MIN; 2];
        for (index, &column) in columns.iter().enumerate() {
            let queen = Queen { row: first_row + index as u64, column };
            let (is_upper, index) = (i32::from(queen.side() == Side::Upper), index as i32);
            let rise = queen.height().wrapping_sub(first_height) as i32;
            let rank = (rise * denominator - index * numerator) * RUN_LEN as i32 + index;
            debug_assert!(rank.abs() < SIDE_GAP / 2);
            upper_count += is_upper;
            small_sum += rise + is_upper * index;
            let (up, down) = (rank + is_upper * SIDE_GAP, rank - is_upper * SIDE_GAP);
            (lower_min, upper_max) = (lower_min.min(up), upper_max.max(up));
            (upper_min, lower_max) = (upper_min.min(down), lower_max.max(down));
        }

        const { assert!(SIDE_GAP % RUN_LEN as i32 == 0) };
        let deviation = |rank: i32| {
            let winner = queen(rank.rem_euclid(RUN_LEN as i32) as usize);
            scaled_deviation(winner.row, winner.height().into())
        };
        let spread = |count, min, max| match count {
            0 => Spread::EMPTY,
            _ => Spread { count, min: deviation(min), max: deviation(max) },
        };
        let (count, upper_count) = (columns.len() as u64, upper_count as u64);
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
    fn every_instruction_set_totals_the_same(row in 0..1u64 << 63, shift in 0..64u64, len in 1..=RUN_LEN) {
        let first_row = (row >> shift) + 1;
        let (mut expected, mut columns) = (Totals::EMPTY, std::vec::Vec::new());
        for queen in (first_row..).take(len).map(|row| crate::queen(row).unwrap()) {
            let deviation = scaled_deviation(queen.row, queen.height().into());
            let Spread { count, min, max } = &mut expected.sides[queen.side()];
            (*count, *min, *max) = (*count + 1, deviation.min(*min), deviation.max(*max));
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
