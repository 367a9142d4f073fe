//! The family. Definitions and offsets follow the OEIS.

use super::lengths::Lengths::{Gaps, Runs, RunsOfLowerRuns};
use super::order::Order::*;
use super::recipe::Recipe::{self, *};
use crate::Side::{Lower, Upper};

pub(super) struct Definition {
    pub number: u32,
    pub offset: u64,
    pub recipe: Recipe,
    pub description: &'static str,
}

const fn a(number: u32, offset: u64, recipe: Recipe, description: &'static str) -> Definition {
    Definition { number, offset, recipe, description }
}

/// The number of a square when the board is read by antidiagonals, from 1.
fn cell(n: i128, g: i128) -> i128 {
    (n + g - 2) * (n + g - 1) / 2 + n
}

#[rustfmt::skip]
pub(super) static FAMILY: [Definition; 27] = [
    a( 65185, 1, Queens(ByRow, |n, g| g - n), "g(n) - n"),
    a( 65188, 1, Queens(ByRow, |_, g| g), "g(n), the greedy queens sequence"),
    a( 65189, 1, Queens(ByColumn, |n, _| n), "the row of the queen in each column: the inverse of g"),
    a(199134, 1, Queens(Only(Lower), |n, _| n), "the rows of the lower queens, g(n) < n"),
    a(275884, 1, Queens(Only(Upper), |n, _| n), "the rows of the upper queens, g(n) >= n"),
    a(275885, 1, Lengths(Runs(Lower)), "the lengths of the runs of lower queens"),
    a(275886, 1, Lengths(Runs(Upper)), "the lengths of the runs of upper queens"),
    a(275887, 1, Lengths(RunsOfLowerRuns), "the lengths of the runs of equal terms in A275885"),
    a(275888, 1, Lengths(Gaps(Upper)), "the gaps between the rows of the upper queens"),
    a(275889, 1, Lengths(Gaps(Lower)), "the gaps between the rows of the lower queens"),
    a(275890, 1, Counts(|upper, _| upper), "the number of upper queens in rows 1 to n"),
    a(275891, 1, Counts(|_, lower| lower), "the number of lower queens in rows 1 to n"),
    a(275892, 1, Counts(|upper, lower| upper - lower), "upper less lower queens in rows 1 to n"),
    a(275893, 0, Queens(Only(Lower), |n, _| n - 1), "the rows of the lower queens, zero-based"),
    a(275894, 0, Queens(Only(Upper), |n, _| n - 1), "the rows of the upper queens, zero-based"),
    a(275895, 0, Queens(ByRow, |_, g| g - 1), "the greedy queens sequence, zero-based"),
    a(275896, 0, Queens(ByColumn, |n, _| n - 1), "the inverse of g, zero-based"),
    a(275897, 1, Queens(ByAntidiagonal, |n, g| cell(n, g) - 1), "queens by antidiagonal: the square's number, zero-based"),
    a(275898, 1, Queens(ByAntidiagonal, cell), "queens by antidiagonal: the square's number"),
    a(275899, 1, Queens(ByAntidiagonal, |n, _| n), "queens by antidiagonal: the row"),
    a(275900, 1, Queens(ByAntidiagonal, |_, g| g), "queens by antidiagonal: the column"),
    a(275901, 0, Queens(ByAntidiagonal, |n, _| n - 1), "queens by antidiagonal: the row, zero-based"),
    a(275902, 0, Queens(ByAntidiagonal, |_, g| g - 1), "queens by antidiagonal: the column, zero-based"),
    a(276324, 1, Queens(ByAntidiagonal, |n, g| n + g - 1), "queens by antidiagonal: row + column - 1"),
    a(276325, 1, Queens(ByAntidiagonal, |n, g| n - g), "queens by antidiagonal: row - column"),
    a(276783, 0, Queens(ByAntidiagonal, |n, g| n + g - 2), "queens by antidiagonal: row + column - 2"),
    a(294428, 1, Queens(Only(Lower), |_, g| g), "the columns of the lower queens, by row"),
];
