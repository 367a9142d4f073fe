//! The figures that docs/openings.md works out. It derives its table of how far a queen reaches
//! from inequalities; this finds it by trying queens and squares, with rows counted from 0.

use crate::pages::{OPENINGS, assert_says, with_minus_signs};
use greedy_queens::{Continuation, Fate, term, terms};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// The offsets of the squares that matter in one row, for each kind of line.
struct Band {
    columns: RangeInclusive<i64>,
    antidiagonals: RangeInclusive<i64>,
    diagonals: RangeInclusive<i64>,
}

const TIGHT: Band = Band { columns: -3..=4, antidiagonals: -3..=4, diagonals: -3..=4 };
const WIDE: Band = Band { columns: -9..=8, antidiagonals: -8..=8, diagonals: -8..=9 };

/// S(m).
fn shift(m: i64) -> i64 {
    let n = m + 1;
    (n + (5 * n * n).isqrt()) / 2 - 1
}

/// b(m).
fn base(m: i64) -> i64 {
    shift(m) - m
}

/// p(m).
fn parent(m: i64) -> i64 {
    base(m + 1) - 1
}

/// The distances at which a queen with an offset of at most 8 can attack a square with one of
/// these `offsets`. `gap(m, distance)` is the queen's line less that of a square of row m, when
/// both have offset 0.
fn reach(offsets: RangeInclusive<i64>, gap: fn(i64, i64) -> i64) -> RangeInclusive<i64> {
    let gaps_that_close = offsets.start() - 8..=offsets.end() + 8;
    let mut distances = BTreeSet::new();
    for m in 1000..2000 {
        distances
            .extend((-60..=60).filter(|&distance| gaps_that_close.contains(&gap(m, distance))));
    }
    *distances.first().unwrap()..=*distances.last().unwrap()
}

/// One column of the table, from top to bottom.
fn cells(band: Band) -> [String; 4] {
    // Lower queens, k rows back.
    let diagonal = reach(band.diagonals, |m, k| (base(m - k) - (m - k)) - (base(m) - m));
    let column = reach(band.columns.clone(), |m, k| base(m - k) - base(m));
    let antidiagonal = reach(band.antidiagonals.clone(), |m, k| shift(m - k) - shift(m));
    // Upper queens, j rows from the parent or from the grandparent.
    let near_parent =
        reach(band.antidiagonals, |m, j| (parent(m) + j) + shift(parent(m) + j) - shift(m));
    let near_grandparent = reach(band.columns, |m, j| shift(parent(parent(m)) + j) - base(m));

    let both_ends = |j: RangeInclusive<i64>| format!("{} ≤ j ≤ {}", j.start(), j.end());
    [
        format!("k ≤ {}", diagonal.end()),
        format!("k ≤ {}", column.end().max(antidiagonal.end())),
        both_ends(near_parent),
        both_ends(near_grandparent),
    ]
}

#[test]
fn the_table_gives_the_furthest_that_each_kind_of_queen_reaches() {
    for (tight, wide) in cells(TIGHT).into_iter().zip(cells(WIDE)) {
        assert_says(OPENINGS, &with_minus_signs(&format!("| {tight} | {wide} |")));
    }
}

/// The percentage of some scattered far terms that differ from the standard ones, after an opening
/// that heals.
fn percent_that_differ(opening: &[u64]) -> u64 {
    // Multiples of a large number, taken round the range, fall evenly all over it.
    let (first, len) = (10_u128.pow(18), 9 * 10_u128.pow(18));
    let rows = (1..=40_000).map(|index| (first + index * 3_141_592_653_589_793_239 % len) as u64);
    let own = Continuation::new(opening).unwrap();
    assert_eq!(own.fate(), Fate::Heals);
    let differing = rows.filter(|&row| own.term(row) != term(row)).count();
    (differing as f64 / 400.0).round() as u64
}

#[test]
fn the_share_of_terms_that_differ_depends_on_the_opening() {
    let late: Vec<u64> = terms(..=1000).unwrap().chain([1620]).collect();
    assert_says(OPENINGS, &format!("{}% after `2,7,9,6`", percent_that_differ(&[2, 7, 9, 6])));
    assert_says(OPENINGS, &format!("only {}% after the first 1,000", percent_that_differ(&late)));

    let mut percents: Vec<u64> = (4..=30).map(|column| percent_that_differ(&[column])).collect();
    percents.sort_unstable();
    let [least, median, greatest] = [0, 13, 26].map(|rank| percents[rank]);
    assert_says(
        OPENINGS,
        &format!("the median is {median}%, and the range {least}% to {greatest}%"),
    );
}

#[test]
fn the_share_of_terms_that_differ_varies_from_one_run_of_rows_to_another() {
    for (first_row, shown) in [(10_u64.pow(9), "10⁹"), (10_u64.pow(10), "10¹⁰")] {
        let rows = first_row..first_row + 1_000_000;
        let [after_4, after_6] = [4, 6].map(|first_column| {
            let own = Continuation::new(&[first_column]).unwrap().terms(rows.clone()).unwrap();
            let standard = terms(rows.clone()).unwrap();
            own.zip(standard).filter(|(own, standard)| own != standard).count() as f64 / 10_000.0
        });
        assert_says(OPENINGS, &format!("from row {shown} | {after_4:.0}% | {after_6:.0}% |"));
    }
}
