//! `summary` and `checksum`. The published extremes are from B. S. Ho, "Greedy Queens and the
//! Golden Ratio" (arXiv 2609.31336), and the checksums from Ho's program Spire, in
//! github.com/boonsuan/queens.

use crate::common::{rows, seeded};
use greedy_queens::{Error, Extreme, MAX_ROW, Summary, checksum, summary, term, terms};
use proptest::prelude::*;
use std::{cmp::Ordering, ops::Range};

const MULTIPLIER: u64 = 1_099_511_628_211;

/// The crate's own `Queen` cannot be made from a row and a column.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Queen {
    row: u64,
    column: u64,
}

impl Queen {
    fn is_upper(&self) -> bool {
        self.column >= self.row
    }
}

fn queens_of(rows: Range<u64>) -> Vec<Queen> {
    rows.clone().zip(terms(rows).unwrap()).map(|(row, column)| Queen { row, column }).collect()
}

fn extremes(summary: &Summary) -> [Option<Extreme>; 4] {
    [summary.upper_min(), summary.upper_max(), summary.lower_min(), summary.lower_max()]
}

fn extreme_queens(summary: &Summary) -> [Option<Queen>; 4] {
    let queen = |extreme: Extreme| Queen { row: extreme.row(), column: extreme.column() };
    extremes(summary).map(|extreme| extreme.map(queen))
}

/// Compares the deviations of two queens of one side, by another method than the crate's.
///
/// Their difference is x − y·φ, for whole x and y. For y > 0 and x ≥ 0, that has the sign of
/// x² − x·y − y².
fn by_deviation(a: &Queen, b: &Queen) -> Ordering {
    if a.row < b.row {
        return by_deviation(b, a).reverse();
    }
    let y = i128::from(a.row - b.row);
    let columns_apart = i128::from(a.column) - i128::from(b.column);
    // The lower golden line has the slope 1/φ, which is φ − 1.
    let x = if a.is_upper() { columns_apart } else { columns_apart + y };
    if x < 0 { Ordering::Less } else { (x * (x - y)).cmp(&(y * y)) }
}

/// In the order of [`extremes`].
fn extremes_among(queens: &[Queen]) -> [Option<Queen>; 4] {
    let upper = || queens.iter().copied().filter(Queen::is_upper);
    let lower = || queens.iter().copied().filter(|queen| !queen.is_upper());
    [
        upper().min_by(by_deviation),
        upper().max_by(by_deviation),
        lower().min_by(by_deviation),
        lower().max_by(by_deviation),
    ]
}

/// The multiplier to the power of `len`, and the checksum of `len` ones.
///
/// Each bit of `len`, from the highest, doubles the length so far. A bit that is set adds one more.
fn scale_and_ones(len: u64) -> (u64, u64) {
    let mut scale = 1u64;
    let mut ones = 0u64;
    for bit in (0..64).rev() {
        ones = ones.wrapping_mul(scale).wrapping_add(ones);
        scale = scale.wrapping_mul(scale);
        if (len >> bit) & 1 == 1 {
            ones = ones.wrapping_mul(MULTIPLIER).wrapping_add(1);
            scale = scale.wrapping_mul(MULTIPLIER);
        }
    }
    (scale, ones)
}

proptest! {
    #![proptest_config(seeded(150))]

    /// The longest ranges are put together from subtrees; the others are not.
    #[test]
    fn equal_a_direct_pass(
        first in rows(),
        len in prop_oneof![0..8u64, 0..5000u64, 262_100..300_000u64],
    ) {
        let range = first..(first + len).min(MAX_ROW + 1);
        let queens = queens_of(range.clone());
        let upper = queens.iter().filter(|queen| queen.is_upper()).count() as u64;
        let found = summary(range.clone()).unwrap();
        prop_assert_eq!(found.upper_count(), upper);
        prop_assert_eq!(found.lower_count(), queens.len() as u64 - upper);
        prop_assert_eq!(found.sum(), queens.iter().map(|queen| u128::from(queen.column)).sum());
        prop_assert_eq!(extreme_queens(&found), extremes_among(&queens));
        let hash = queens
            .iter()
            .fold(0u64, |h, queen| h.wrapping_mul(MULTIPLIER).wrapping_add(queen.column));
        prop_assert_eq!(checksum(range), Ok(hash));
    }

    #[test]
    fn split_ranges_add_up(mut cuts in [rows(), rows(), rows()]) {
        cuts.sort_unstable();
        let [a, b, c] = cuts;
        let [whole, left, right] = [a..c, a..b, b..c].map(|range| summary(range).unwrap());
        prop_assert_eq!(whole.upper_count(), left.upper_count() + right.upper_count());
        prop_assert_eq!(whole.upper_count() + whole.lower_count(), c - a);
        prop_assert_eq!(whole.sum(), left.sum() + right.sum());
        let candidates: Vec<Queen> =
            [left, right].iter().flat_map(extreme_queens).flatten().collect();
        prop_assert!(candidates.iter().all(|queen| term(queen.row) == Ok(queen.column)));
        prop_assert_eq!(extreme_queens(&whole), extremes_among(&candidates));

        let [whole, left, right] = [a..c, a..b, b..c].map(|range| checksum(range).unwrap());
        let (scale, _) = scale_and_ones(c - b);
        prop_assert_eq!(whole, left.wrapping_mul(scale).wrapping_add(right));
    }
}

/// Short ranges are read in runs of 1,024 rows. So these end in a run of one row, which has no
/// queen on one of the sides.
#[test]
fn a_last_run_of_one_row_counts_for_its_own_side() {
    for first in 1..400 {
        let range = first..first + 1025;
        let found = summary(range.clone()).unwrap();
        assert_eq!(extreme_queens(&found), extremes_among(&queens_of(range)));
    }
}

#[test]
fn reproduces_hos_extremes() {
    let found = summary(1..=10u64.pow(11)).unwrap();
    assert_eq!((found.upper_count(), found.lower_count()), (61803398875, 38196601125));
    let published = [
        (-1.380245390050, 8996671875, 14556920878),
        (0.614522185168, 38110513493, 61664106161),
        (-2.505950649811, 59215597931, 36597252183),
        (4.359904576102, 4273570418, 2641211776),
    ];
    for (extreme, (deviation, row, column)) in extremes(&found).into_iter().zip(published) {
        let extreme = extreme.unwrap();
        assert_eq!((extreme.row(), extreme.column()), (row, column));
        assert!((extreme.deviation() - deviation).abs() < 1e-12);
    }
}

/// Ho's terms are one less than ours, and Ho gives the low 63 bits.
#[test]
fn reproduces_hos_checksums() {
    for (power, published) in [(10, 0x268175a70febc7ec), (12, 0x74986f235efafcda)] {
        let len = 10u64.pow(power);
        let (_, ones) = scale_and_ones(len);
        let zero_based = checksum(..=len).unwrap().wrapping_sub(ones);
        assert_eq!(zero_based & (u64::MAX >> 1), published);
    }
}

/// φ = 1.6180339887498948482 045868343656381..., split here after 19 places.
#[test]
fn deviations_are_accurate_at_the_last_row() {
    let queen = extremes(&summary(MAX_ROW..).unwrap()).into_iter().flatten().next().unwrap();
    let whole = i128::from(queen.column() % MAX_ROW) - 6_180_339_887_498_948_482;
    assert!((queen.deviation() - (whole as f64 - 0.045_868_343_656_381)).abs() < 1e-14);
}

#[test]
fn empty_ranges_are_empty_and_bad_ones_refused() {
    let empty = summary(7..7).unwrap();
    assert_eq!((empty.upper_count(), empty.lower_count(), empty.sum()), (0, 0, 0));
    assert_eq!(extremes(&empty), [None; 4]);
    assert_eq!(checksum(7..7), Ok(0));
    assert_eq!(summary(0..5), Err(Error::RowZero));
    assert_eq!(checksum(0..5), Err(Error::RowZero));
    assert!(summary(..=MAX_ROW + 1).is_err() && checksum(..=MAX_ROW + 1).is_err());
    let all = summary(..).unwrap();
    assert_eq!(all.upper_count() + all.lower_count(), MAX_ROW);
}
