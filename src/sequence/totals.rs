//! The quantity that `summary` folds.

use super::deviation::{Extreme, height, scaled};
use super::fold::{Fold, RUN_LEN};
use crate::automaton::{fibonacci::Position, state::Label};
use crate::simd::vectorized;

#[derive(Clone, Copy)]
pub(super) struct Totals {
    pub sum: i128,
    pub upper: Side,
    pub lower: Side,
}

/// The upper or the lower queens, with their [`scaled`] deviations.
#[derive(Clone, Copy)]
pub(super) struct Side {
    pub count: u64,
    min: i128,
    max: i128,
}

impl Side {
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

    pub fn extremes(self, is_upper: bool) -> Option<[Extreme; 2]> {
        (self.count > 0).then(|| [self.min, self.max].map(|x| Extreme::from_scaled(x, is_upper)))
    }
}

impl Fold for Totals {
    const EMPTY: Self = Self { sum: 0, upper: Side::EMPTY, lower: Side::EMPTY };

    fn leaf(label: Label) -> Self {
        let (Label::Upper(offset) | Label::Lower(offset)) = label;
        let column = i128::from(offset) + 1;
        let side = |height| Side { count: 1, min: scaled(1, height), max: scaled(1, height) };
        match label {
            Label::Upper(_) => Self { sum: column, upper: side(column - 1), ..Self::EMPTY },
            Label::Lower(_) => Self { sum: column, lower: side(column), ..Self::EMPTY },
        }
    }

    #[inline]
    fn then(&self, right: &Self, start: Position) -> Self {
        let shift = scaled(start.m, start.base.into());
        let moved = i128::from(right.upper.count) * i128::from(start.m + start.base)
            + i128::from(right.lower.count) * i128::from(start.base);
        Self {
            sum: self.sum + right.sum + moved,
            upper: self.upper.then(right.upper, shift),
            lower: self.lower.then(right.lower, shift),
        }
    }

    fn push_run(&mut self, first_row: u64, columns: &[u64]) {
        let totals = vectorized(
            #[inline(always)]
            || Self::of_run(first_row, columns),
        );
        *self = self.then(&totals, Position::default());
    }
}

impl Totals {
    /// Works in 32 bits, measuring from the first queen, so that the loop is vectorized. In a run
    /// this short the convergent 987/1597 orders deviations exactly, as [`scaled`] explains.
    #[inline(always)]
    fn of_run(first_row: u64, columns: &[u64]) -> Self {
        let first_height = height(first_row, columns[0]);
        let (mut upper_count, mut small_sum) = (0, 0);
        let [mut upper_min, mut lower_min] = [i32::MAX; 2];
        let [mut upper_max, mut lower_max] = [i32::MIN; 2];
        for (index, &column) in columns.iter().enumerate() {
            let row = first_row + index as u64;
            let (is_upper, index) = (i32::from(column >= row), index as i32);
            let rise = height(row, column).wrapping_sub(first_height) as i32;
            let rank = (rise * 1597 - index * 987) * RUN_LEN as i32 + index;
            upper_count += is_upper;
            small_sum += rise + is_upper * index;
            // Moving the upper queens far up, or far down, leaves one side at each end.
            let (up, down) = (rank + (is_upper << 30), rank - (is_upper << 30));
            (lower_min, upper_max) = (lower_min.min(up), upper_max.max(up));
            (upper_min, lower_max) = (upper_min.min(down), lower_max.max(down));
        }

        let deviation = |rank: i32| {
            let index = rank.rem_euclid(RUN_LEN as i32) as usize;
            let row = first_row + index as u64;
            scaled(row, height(row, columns[index]).into())
        };
        let side = |count, min, max| match count {
            0 => Side::EMPTY,
            _ => Side { count, min: deviation(min), max: deviation(max) },
        };
        let (count, upper_count) = (columns.len() as u64, upper_count as u64);
        Self {
            sum: i128::from(count) * i128::from(first_height)
                + i128::from(upper_count) * i128::from(first_row)
                + i128::from(small_sum),
            upper: side(upper_count, upper_min, upper_max),
            lower: side(count - upper_count, lower_min, lower_max),
        }
    }
}
