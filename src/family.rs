//! What each of the family's entries is. Definitions and offsets follow the OEIS.

use core::fmt;

use crate::limits::MAX_ROW;
use crate::queen::Side::{self, Lower, Upper};
use {
    Lengths::*,
    Order::*,
    Recipe::{Counts, Queens},
};

/// One entry of the family. Parse it from `A065189`, `a065189` or `65189`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sequence(usize);

impl Sequence {
    /// The whole family, by A-number.
    pub const ALL: &'static [Sequence] = &{
        let mut all = [Sequence(0); FAMILY.len()];
        let mut index = 0;
        while index < all.len() {
            all[index] = Sequence(index);
            index += 1;
        }
        all
    };

    pub(crate) fn definition(self) -> &'static Definition {
        &FAMILY[self.0]
    }

    /// Its A-number: 65189 for A065189.
    pub fn number(self) -> u32 {
        self.definition().number
    }

    /// The index of its first term: 0 or 1.
    pub fn offset(self) -> u64 {
        self.definition().offset
    }

    /// The last index that [`entries`](Self::entries) reaches: 10¹⁸ or more.
    pub fn last_index(self) -> u64 {
        self.definition().recipe.max_len() - 1 + self.offset()
    }

    /// What it lists, in one line, where g(n) is the column of the queen in row n.
    pub fn description(self) -> &'static str {
        self.definition().description
    }
}

impl fmt::Display for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&alloc::format!("A{:06}", self.number()))
    }
}

impl fmt::Debug for Sequence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// How an entry's terms are made from the queens.
#[derive(Clone, Copy)]
pub(crate) enum Recipe {
    /// A function of each queen's row and column.
    Queens(Order, fn(i128, i128) -> i128),
    /// A function of the numbers of upper and of lower queens up to each row.
    Counts(fn(i128, i128) -> i128),
    Lengths(Lengths),
}

/// An order in which to take the queens.
#[derive(Clone, Copy)]
pub(crate) enum Order {
    ByRow,
    /// By row, leaving out the other side.
    Only(Side),
    ByColumn,
    ByAntidiagonal,
}

/// Lengths in the pattern of upper and lower rows. These entries have bounded terms.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Lengths {
    /// The differences between the rows of one side.
    Gaps(Side),
    /// The lengths of the runs of rows of one side.
    Runs(Side),
    /// The lengths of the runs of equal terms in `Runs(Side::Lower)`.
    RunsOfLowerRuns,
}

impl Recipe {
    /// A number of terms that end well before `MAX_ROW`, or at it.
    fn max_len(self) -> u64 {
        let tenths = match self {
            Queens(ByRow, _) | Counts(_) => 10,
            Queens(Only(Lower), _) | Recipe::Lengths(Gaps(Lower)) => 3,
            Queens(..) | Recipe::Lengths(Gaps(Upper)) => 6,
            Recipe::Lengths(Runs(_)) => 2,
            Recipe::Lengths(RunsOfLowerRuns) => 1,
        };
        MAX_ROW / 10 * tenths
    }
}

pub(crate) struct Definition {
    pub number: u32,
    pub offset: u64,
    pub recipe: Recipe,
    pub description: &'static str,
}

const fn a(number: u32, offset: u64, recipe: Recipe, description: &'static str) -> Definition {
    Definition { number, offset, recipe, description }
}

/// The number of a square when the board is read by antidiagonals, from 1.
fn square(n: i128, g: i128) -> i128 {
    (n + g - 2) * (n + g - 1) / 2 + n
}

#[rustfmt::skip]
static FAMILY: [Definition; 27] = [
    a( 65185, 1, Queens(ByRow, |n, g| g - n), "g(n) - n"),
    a( 65188, 1, Queens(ByRow, |_, g| g), "g(n), the greedy queens sequence"),
    a( 65189, 1, Queens(ByColumn, |n, _| n), "the row of the queen in each column: the inverse of g"),
    a(199134, 1, Queens(Only(Lower), |n, _| n), "the rows of the lower queens, g(n) < n"),
    a(275884, 1, Queens(Only(Upper), |n, _| n), "the rows of the upper queens, g(n) >= n"),
    a(275885, 1, Recipe::Lengths(Runs(Lower)), "the lengths of the runs of lower queens"),
    a(275886, 1, Recipe::Lengths(Runs(Upper)), "the lengths of the runs of upper queens"),
    a(275887, 1, Recipe::Lengths(RunsOfLowerRuns), "the lengths of the runs of equal terms in A275885"),
    a(275888, 1, Recipe::Lengths(Gaps(Upper)), "the gaps between the rows of the upper queens"),
    a(275889, 1, Recipe::Lengths(Gaps(Lower)), "the gaps between the rows of the lower queens"),
    a(275890, 1, Counts(|upper, _| upper), "the number of upper queens in rows 1 to n"),
    a(275891, 1, Counts(|_, lower| lower), "the number of lower queens in rows 1 to n"),
    a(275892, 1, Counts(|upper, lower| upper - lower), "upper less lower queens in rows 1 to n"),
    a(275893, 0, Queens(Only(Lower), |n, _| n - 1), "the rows of the lower queens, zero-based"),
    a(275894, 0, Queens(Only(Upper), |n, _| n - 1), "the rows of the upper queens, zero-based"),
    a(275895, 0, Queens(ByRow, |_, g| g - 1), "the greedy queens sequence, zero-based"),
    a(275896, 0, Queens(ByColumn, |n, _| n - 1), "the inverse of g, zero-based"),
    a(275897, 1, Queens(ByAntidiagonal, |n, g| square(n, g) - 1), "queens by antidiagonal: the square's number, zero-based"),
    a(275898, 1, Queens(ByAntidiagonal, square), "queens by antidiagonal: the square's number"),
    a(275899, 1, Queens(ByAntidiagonal, |n, _| n), "queens by antidiagonal: the row"),
    a(275900, 1, Queens(ByAntidiagonal, |_, g| g), "queens by antidiagonal: the column"),
    a(275901, 0, Queens(ByAntidiagonal, |n, _| n - 1), "queens by antidiagonal: the row, zero-based"),
    a(275902, 0, Queens(ByAntidiagonal, |_, g| g - 1), "queens by antidiagonal: the column, zero-based"),
    a(276324, 1, Queens(ByAntidiagonal, |n, g| n + g - 1), "queens by antidiagonal: row + column - 1"),
    a(276325, 1, Queens(ByAntidiagonal, |n, g| n - g), "queens by antidiagonal: row - column"),
    a(276783, 0, Queens(ByAntidiagonal, |n, g| n + g - 2), "queens by antidiagonal: row + column - 2"),
    a(294428, 1, Queens(Only(Lower), |_, g| g), "the columns of the lower queens, by row"),
];
