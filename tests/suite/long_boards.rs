//! Boards that are long enough for forecasts, which start near row 33,000, against Knuth's plain
//! method.

use crate::common::{baseline, openings, seeded, without_attacks};
use greedy_queens::{Checkpoint, GreedyQueens, Scan};
use proptest::collection::vec;
use proptest::{prelude::*, sample::select};

/// Something that a user may do between two terms.
#[derive(Clone, Copy, Debug)]
enum Interruption {
    Clone,
    Question,
    Resume,
    /// Choosing the same scan again ends the batch, and plays no row outside a round.
    SameScan,
    /// A whole round of the other scan leaves the board in step with its forecast.
    QuadraticRows(usize),
}

/// Each is a number of rows to play, and what to do after them.
fn steps() -> impl Strategy<Value = Vec<(usize, Interruption)>> {
    use Interruption::*;
    let rows = prop_oneof![0..100usize, 0..5000usize, 17_000..70_000usize];
    let interruptions = &[Clone, Question, Resume, SameScan, QuadraticRows(1), QuadraticRows(32)];
    vec((rows, select(interruptions)), 1..10)
}

/// Plays `first_rows`, then the steps, and then enough rows for some more forecasts.
fn check(opening: &[u64], first_rows: usize, steps: &[(usize, Interruption)]) {
    const LAST_ROWS: usize = 50_000;
    let most_rows = first_rows + steps.iter().map(|(rows, _)| rows + 32).sum::<usize>() + LAST_ROWS;
    let mut expected = baseline::terms_after(opening, most_rows);
    let mut compare = |queens: &mut GreedyQueens, rows: usize| {
        for _ in 0..rows {
            assert_eq!(queens.next(), expected.next(), "row {}", queens.rows_placed());
        }
    };

    let mut queens = GreedyQueens::from_opening(opening).unwrap();
    compare(&mut queens, first_rows);
    for &(rows, interruption) in steps {
        compare(&mut queens, rows);
        match interruption {
            Interruption::Clone => queens = queens.clone(),
            Interruption::Question => {
                let free_column = queens.occupancy().free_columns().next().unwrap();
                let next_term = queens.clone().next().unwrap();
                assert!(free_column <= next_term && queens.occupancy().is_free(next_term));
            }
            Interruption::Resume => {
                let bytes = queens.checkpoint().to_bytes();
                queens = GreedyQueens::resume(Checkpoint::from_bytes(&bytes).unwrap());
            }
            Interruption::SameScan => queens = queens.with_scan(Scan::Frontier),
            Interruption::QuadraticRows(rows) => {
                queens = queens.with_scan(Scan::Quadratic);
                compare(&mut queens, rows);
                queens = queens.with_scan(Scan::Frontier);
            }
        }
    }
    compare(&mut queens, LAST_ROWS);

    let mut uninterrupted = GreedyQueens::from_opening(opening).unwrap();
    uninterrupted.nth(queens.rows_placed() as usize - 1);
    assert_eq!(queens.checkpoint(), uninterrupted.checkpoint());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn near_openings_equal_the_plain_method(opening in openings(), steps in steps()) {
        check(&opening, 35_000, &steps);
    }

    /// These queens stop many rounds, and change the lower queens of many lanes.
    #[test]
    fn scattered_openings_equal_the_plain_method(
        columns in vec(20_000..200_000u64, 1..200),
        steps in steps(),
    ) {
        check(&without_attacks(columns), 35_000, &steps);
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    /// The lower queens reach these antidiagonals near row 618,000, and these columns near row
    /// 1,618,000.
    #[test]
    fn far_openings_equal_the_plain_method(
        columns in prop_oneof![
            vec(999_960..1_000_040u64, 2..12),
            vec(990_000..1_010_000u64, 2..12),
        ],
        steps in steps(),
    ) {
        check(&without_attacks(columns), 1_590_000, &steps);
    }
}
