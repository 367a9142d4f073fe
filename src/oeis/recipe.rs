//! The few ways in which the family's terms are made from queens.

use super::order::{Order, Ordered, count_before};
use crate::{Queen, Side};

#[derive(Clone, Copy)]
pub(super) enum Recipe {
    /// A function of each queen's row and column.
    Queens(Order, fn(i128, i128) -> i128),
    /// A function of the numbers of upper and of lower queens up to each row.
    Counts(fn(i128, i128) -> i128),
    /// The differences between the rows of one side.
    Gaps(Side),
    /// The lengths of the runs of rows of one side.
    Runs(Side),
    /// The lengths of the runs of equal terms in `Runs`.
    RunsOfRuns(Side),
}

/// Streaming this far takes hours.
const MAX_STREAMED_LEN: u64 = 1_000_000_000_000;

impl Recipe {
    fn order(self) -> Order {
        match self {
            Recipe::Queens(order, _) => order,
            Recipe::Counts(_) => Order::ByRow,
            Recipe::Gaps(side) => Order::Only(side),
            // The runs of one side are the holes in the other.
            Recipe::Runs(Side::Lower) | Recipe::RunsOfRuns(Side::Lower) => Order::Only(Side::Upper),
            Recipe::Runs(Side::Upper) | Recipe::RunsOfRuns(Side::Upper) => Order::Only(Side::Lower),
        }
    }

    pub fn starts_anywhere(self) -> bool {
        !matches!(self, Recipe::Runs(_) | Recipe::RunsOfRuns(_))
    }

    pub fn max_len(self) -> u64 {
        if self.starts_anywhere() { self.order().max_len() } else { MAX_STREAMED_LEN }
    }
}

/// A recipe's terms, up to its `max_len`.
#[derive(Clone)]
pub(super) struct Values {
    recipe: Recipe,
    queens: Ordered,
    upper_count: u64,
    last_row: u64,
    /// The first run of the next run of runs.
    next_run: u64,
}

impl Values {
    /// The terms after the first `skip`.
    pub fn new(recipe: Recipe, skip: u64) -> Self {
        let jump = if recipe.starts_anywhere() { skip } else { 0 };
        let queens = recipe.order().start(jump);
        let mut values = Self { recipe, queens, upper_count: 0, last_row: 0, next_run: 0 };
        match recipe {
            Recipe::Queens(..) | Recipe::Runs(_) => {}
            Recipe::Counts(_) => values.upper_count = count_before(Side::Upper, skip + 1),
            Recipe::Gaps(_) => values.last_row = values.queens.next().row,
            Recipe::RunsOfRuns(_) => values.next_run = values.run(),
        }
        for _ in jump..skip {
            values.next();
        }
        values
    }

    #[inline]
    pub fn next(&mut self) -> i128 {
        match self.recipe {
            Recipe::Queens(_, value) => {
                let Queen { row, column } = self.queens.next();
                value(row.into(), column.into())
            }
            Recipe::Counts(value) => {
                let queen = self.queens.next();
                self.upper_count += u64::from(queen.side() == Side::Upper);
                value(self.upper_count.into(), (queen.row - self.upper_count).into())
            }
            Recipe::Gaps(_) => self.gap().into(),
            Recipe::Runs(_) => self.run().into(),
            Recipe::RunsOfRuns(_) => {
                let (run, mut len) = (self.next_run, 0);
                while self.next_run == run {
                    self.next_run = self.run();
                    len += 1;
                }
                len
            }
        }
    }

    fn gap(&mut self) -> u64 {
        let row = self.queens.next().row;
        row - core::mem::replace(&mut self.last_row, row)
    }

    fn run(&mut self) -> u64 {
        loop {
            if let hole @ 1.. = self.gap() - 1 {
                return hole;
            }
        }
    }
}
