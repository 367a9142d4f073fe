//! The rule itself, as properties of `GreedyQueens` after random openings.
//!
//! Each property gets 256 cases, the same ones on every run. To try more, or others:
//!
//! ```sh
//! PROPTEST_CASES=5000 PROPTEST_RNG_SEED=7 cargo test --test suite properties
//! ```

use crate::common::{attacked, config::seeded, openings, oracle, play, size};
use greedy_queens::{GreedyQueens, Scan};
use proptest::prelude::*;
use std::collections::HashSet;

fn assert_no_attack(terms: &[u64]) {
    let mut columns = HashSet::new();
    let mut diagonals = HashSet::new();
    let mut antidiagonals = HashSet::new();
    for (row, &column) in (1i64..).zip(terms) {
        let column = column as i64;
        assert!(columns.insert(column), "row {row} shares a column");
        assert!(diagonals.insert(column - row), "row {row} shares a diagonal");
        assert!(antidiagonals.insert(column + row), "row {row} shares an antidiagonal");
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn no_two_queens_attack(opening in openings(), rows in 0..size(8000, 20_000usize)) {
        assert_no_attack(&play(&opening, Scan::Frontier, rows));
    }

    #[test]
    fn no_two_queens_attack_with_the_quadratic_scan(opening in openings(), rows in 0..600usize) {
        assert_no_attack(&play(&opening, Scan::Quadratic, rows));
    }

    #[test]
    fn no_two_queens_attack_across_a_checkpoint(
        opening in openings(),
        rows_before in 0..3000usize,
        rows_after in 0..3000usize,
    ) {
        let mut queens = GreedyQueens::from_opening(&opening).unwrap();
        let mut terms: Vec<u64> = queens.by_ref().take(rows_before).collect();
        terms.extend(GreedyQueens::resume(queens.checkpoint()).take(rows_after));
        assert_no_attack(&terms);
    }

    #[test]
    fn every_smaller_column_is_attacked(opening in openings(), rows in 0..size(250, 400usize)) {
        let terms = play(&opening, Scan::Frontier, rows);
        for n in opening.len()..rows {
            prop_assert!((1..terms[n]).all(|column| attacked(&terms[..n], column)));
        }
    }

    #[test]
    fn the_term_after_n_is_at_most_3n_plus_1(opening in openings(), rows in 0..5000usize) {
        for (n, column) in (0..).zip(play(&opening, Scan::Frontier, rows)).skip(opening.len()) {
            prop_assert!(column <= 3 * n + 1);
        }
    }

    #[test]
    fn both_scans_equal_the_definition(opening in openings(), rows in 0..size(1500, 4000usize)) {
        let expected = oracle(&opening, rows);
        prop_assert_eq!(&play(&opening, Scan::Frontier, rows), &expected);
        prop_assert_eq!(&play(&opening, Scan::Quadratic, rows), &expected);
    }
}
