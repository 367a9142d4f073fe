//! What the integration tests share.

#[path = "../../../benches/support/baseline.rs"]
#[allow(dead_code, reason = "the benchmarks use the rest")]
pub mod baseline;
pub mod config;
pub mod plain;

use greedy_queens::{GreedyQueens, Scan};
use proptest::prelude::*;

pub const PHI: f64 = 1.618_033_988_749_895;

/// Rows 999,999,997 to 1,000,000,004, from D. E. Knuth, TAOCP 7.2.2.1, exercise 38.
pub const KNUTH_FIRST_ROW: u64 = 999_999_997;
pub const KNUTH_TERMS: [u64; 8] =
    [618033989, 1618033985, 618033988, 1618033988, 1618033990, 1618033992, 1618033994, 618033991];

/// `cargo test` keeps to the `quick` size. A release build, as in `.ci/run`, takes the `full` one.
pub const fn size<T: Copy>(quick: T, full: T) -> T {
    if cfg!(debug_assertions) { quick } else { full }
}

/// A property test's settings: all of `cases` in a release build, and otherwise a fifth.
pub fn seeded(cases: u32) -> ProptestConfig {
    config::seeded(size(cases.div_ceil(5), cases))
}

/// The first `rows` terms that the board gives.
pub fn play(opening: &[u64], scan: Scan, rows: usize) -> Vec<u64> {
    GreedyQueens::from_opening(opening).unwrap().with_scan(scan).take(rows).collect()
}

/// The first `rows` terms by the definition, with no bitsets. For each row it works out afresh
/// which squares the earlier queens attack.
pub fn oracle(opening: &[u64], rows: usize) -> Vec<u64> {
    let mut terms = opening.to_vec();
    while terms.len() < rows {
        let mut forbidden = vec![false; 3 * terms.len() + 2];
        for (distance, &other) in (1..).zip(terms.iter().rev()) {
            for column in [other, other + distance, other.saturating_sub(distance)] {
                if let Some(square) = forbidden.get_mut(column as usize) {
                    *square = true;
                }
            }
        }
        terms.push((1..).find(|&column| !forbidden[column]).unwrap() as u64);
    }
    terms[..rows].to_vec()
}

/// Whether a queen of `earlier`, which starts at row 1, attacks `column` in the row after it.
pub fn attacked(earlier: &[u64], column: u64) -> bool {
    (1..)
        .zip(earlier.iter().rev())
        .any(|(distance, &other)| other == column || other.abs_diff(column) == distance)
}

/// Valid openings, short and long, with near and far queens.
pub fn openings() -> impl Strategy<Value = Vec<u64>> {
    let columns = prop_oneof![
        prop::collection::vec(1..12u64, 0..8),
        prop::collection::vec(1..300u64, 0..150),
        prop::collection::vec(1..6000u64, 0..40),
    ];
    columns.prop_map(without_attacks)
}

/// Makes an opening of `columns`, by leaving out each one that would be attacked.
pub fn without_attacks(columns: Vec<u64>) -> Vec<u64> {
    let mut opening = Vec::new();
    for column in columns {
        if !attacked(&opening, column) {
            opening.push(column);
        }
    }
    opening
}

/// Each entry's A-number, offset and listed terms.
pub fn oeis_listings() -> impl Iterator<Item = (&'static str, u64, Vec<i128>)> {
    let lines = include_str!("oeis_terms.txt").lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| {
        let mut words = line.split(' ');
        let (name, offset) = (words.next().unwrap(), words.next().unwrap().parse().unwrap());
        (name, offset, words.map(|term| term.parse().unwrap()).collect())
    })
}

/// Valid rows: of every size, at both ends, and near Fibonacci numbers, where digits carry.
pub fn rows() -> impl Strategy<Value = u64> {
    use greedy_queens::MAX_ROW;
    let fibonacci = |k| (0..k).fold((1u64, 1), |(a, b), _| (b, a + b)).1;
    prop_oneof![
        (1..=MAX_ROW, 0..64u32).prop_map(|(row, shift)| (row >> shift).max(1)),
        1..=MAX_ROW,
        1..200u64,
        MAX_ROW - 3000..=MAX_ROW,
        (0..=90, 0..120u64)
            .prop_map(move |(k, back)| (fibonacci(k) + 3).saturating_sub(back).max(1)),
    ]
}
