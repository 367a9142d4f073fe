//! Follows an entry's recipe, from any index.

use super::lengths::Measurer;
use super::order::{Ordered, count_before};
use super::words::row_of_run;
use crate::family::{Lengths, Order, Recipe, Sequence};
use crate::{Queen, Side};

impl Recipe {
    /// A jump costs about as much as this many steps.
    pub(super) fn steps_per_jump(self) -> u64 {
        match self {
            Recipe::Queens(..) | Recipe::Counts(_) | Recipe::Lengths(Lengths::Gaps(_)) => 100,
            // These need a table, which only `std` can keep.
            Recipe::Lengths(_) if cfg!(feature = "std") => 1000,
            Recipe::Lengths(_) => 200_000,
        }
    }
}

/// One term of an entry, at an index that it has.
///
/// A stream costs far more to set up than a lookup does, so only a recipe with no lookup uses one.
pub(super) fn look_up(sequence: Sequence, index: u64) -> i128 {
    let skip = index - sequence.offset();
    match sequence.definition().recipe {
        Recipe::Queens(order, value) => {
            let Queen { row, column } = order.queen_after(skip);
            value(row.into(), column.into())
        }
        Recipe::Counts(value) => {
            let rows = skip + 1;
            let upper_count = count_before(Side::Upper, rows + 1);
            value(upper_count.into(), (rows - upper_count).into())
        }
        Recipe::Lengths(Lengths::Gaps(Side::Upper)) => {
            let row_after = |skip| Order::Only(Side::Upper).queen_after(skip).row;
            (row_after(skip + 1) - row_after(skip)).into()
        }
        recipe @ Recipe::Lengths(_) => Values::new(recipe, skip).next(),
    }
}

/// A recipe's terms, up to its `max_len`.
#[derive(Clone)]
pub(super) struct Values {
    queens: Ordered,
    tally: Tally,
}

/// What turns the queens into terms.
#[derive(Clone)]
enum Tally {
    Queens(fn(i128, i128) -> i128),
    Counts { value: fn(i128, i128) -> i128, upper_count: u64 },
    Lengths(Measurer),
}

impl Values {
    /// The terms after the first `skip`.
    pub fn new(recipe: Recipe, skip: u64) -> Self {
        let (queens, tally) = match recipe {
            Recipe::Queens(order, value) => (order.start(skip), Tally::Queens(value)),
            Recipe::Counts(value) => {
                let upper_count = count_before(Side::Upper, skip + 1);
                (Order::ByRow.start(skip), Tally::Counts { value, upper_count })
            }
            Recipe::Lengths(gaps @ Lengths::Gaps(side)) => {
                (Order::Only(side).start(skip), Tally::Lengths(Measurer::new(gaps, None)))
            }
            Recipe::Lengths(runs) if skip > recipe.steps_per_jump() => {
                return Self::runs_from(runs, row_of_run(runs, skip));
            }
            Recipe::Lengths(runs) => {
                let mut values = Self::runs_from(runs, 1);
                values.skip(skip);
                return values;
            }
        };
        Self { queens, tally }
    }

    fn runs_from(runs: Lengths, row: u64) -> Self {
        let queens = Ordered::side_from(runs.marked_side(), row);
        Self { queens, tally: Tally::Lengths(Measurer::new(runs, Some(row))) }
    }

    #[inline]
    pub fn next(&mut self) -> i128 {
        match &mut self.tally {
            Tally::Queens(value) => {
                let Queen { row, column } = self.queens.next();
                value(row.into(), column.into())
            }
            Tally::Counts { value, upper_count } => {
                let queen = self.queens.next();
                if queen.side() == Side::Upper {
                    *upper_count += 1;
                }
                value((*upper_count).into(), (queen.row - *upper_count).into())
            }
            Tally::Lengths(measurer) => {
                let mut marks = core::iter::repeat_with(|| self.queens.next().row);
                measurer.next(&mut marks).expect("the marks do not end").value.into()
            }
        }
    }

    pub fn skip(&mut self, steps: u64) {
        for _ in 0..steps {
            self.next();
        }
    }
}
