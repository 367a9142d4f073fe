//! `GreedyQueens`: its calls, hard openings and published values. properties.rs checks the rule
//! itself.

use crate::common::{
    KNUTH_FIRST_ROW, KNUTH_TERMS, PHI, attacked, baseline, oeis_listings, openings, oracle, play,
    seeded, size,
};
use greedy_queens::{Error, GreedyQueens, Line, Scan};
use proptest::prelude::*;

/// The slowest opening known.
fn staircase(len: u64) -> Vec<u64> {
    (1..=len).map(|row| 2 * row + 10 * len).collect()
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn fill_and_nth_equal_next(
        opening in openings(),
        steps in prop::collection::vec((0..3000usize, 0..3000usize), 1..5),
    ) {
        let mut stepped = GreedyQueens::from_opening(&opening).unwrap();
        let mut queens = stepped.clone();
        for (filled, skipped) in steps {
            let mut buffer = vec![0; filled];
            prop_assert_eq!(queens.fill(&mut buffer), filled);
            buffer.extend(queens.nth(skipped));
            let mut expected: Vec<u64> =
                (0..=filled + skipped).map(|_| stepped.next().unwrap()).collect();
            expected.drain(filled..filled + skipped);
            prop_assert_eq!(buffer, expected);
            prop_assert_eq!(queens.checkpoint(), stepped.checkpoint());
        }
    }

    #[test]
    fn scans_can_be_switched_at_any_point(
        opening in openings(),
        steps in prop::collection::vec((0..3000usize, 0..20usize), 1..5),
    ) {
        let mut queens = GreedyQueens::from_opening(&opening).unwrap();
        let mut terms = Vec::new();
        for (fast, slow) in steps {
            for (scan, rows) in [(Scan::Frontier, fast), (Scan::Quadratic, slow)] {
                queens = queens.with_scan(scan);
                prop_assert_eq!(queens.current_scan(), scan);
                terms.extend(queens.by_ref().take(rows));
                prop_assert_eq!(queens.rows_placed(), terms.len() as u64);
            }
        }
        prop_assert_eq!(baseline::terms_after(&opening, terms.len()).collect::<Vec<_>>(), terms);
    }
}

/// A settled board whose last given queen lies in the way of the batches that follow.
#[test]
fn one_far_queen_is_respected_at_any_distance() {
    let settled = play(&[], Scan::Frontier, 400);
    let mut tried = 0;
    for column in (240..2200).filter(|&column| !attacked(&settled, column)).step_by(size(17, 3)) {
        let opening = [&settled[..], &[column]].concat();
        assert_eq!(play(&opening, Scan::Frontier, 1800), oracle(&opening, 1800), "{column}");
        tried += 1;
    }
    assert!(tried > size(70, 400));
}

/// The opening packs several limbs of columns, which the upper queens later run into.
#[test]
fn many_attacked_squares_past_the_run_are_crossed() {
    let mut opening = play(&[], Scan::Frontier, 100);
    let mut wanted: Vec<u64> = (1000..1400).collect();
    while let Some(index) = wanted.iter().position(|&column| !attacked(&opening, column)) {
        opening.push(wanted.remove(index));
    }
    assert_eq!(play(&opening, Scan::Frontier, 2000), oracle(&opening, 2000));
}

#[test]
fn the_slowest_opening_equals_the_oracle() {
    for len in [30, 100, 300] {
        assert_eq!(play(&staircase(len), Scan::Frontier, 12_000), oracle(&staircase(len), 12_000));
    }
}

#[test]
fn scattered_far_queens_are_respected_by_the_batches() {
    for step in [37, 101, 700] {
        let opening: Vec<u64> = (1..=7000 / step + 10).map(|row| step * row).collect();
        assert_eq!(play(&opening, Scan::Frontier, 12_000), oracle(&opening, 12_000));
    }
}

/// A method of the board's own with this name would break one of these spellings.
#[test]
fn scan_is_the_iterators() {
    let total = |sum: &mut u64, column| Some(std::mem::replace(sum, *sum + column));
    assert!(GreedyQueens::new().scan(0, total).take(4).eq([0, 1, 4, 9]));
    assert!(GreedyQueens::scan(GreedyQueens::new(), 0, total).take(4).eq([0, 1, 4, 9]));
}

#[test]
fn starts_with_the_terms_listed_in_the_oeis() {
    let (.., listed) = oeis_listings().find(|(name, ..)| *name == "A065188").unwrap();
    assert!(GreedyQueens::default().map(i128::from).take(listed.len()).eq(listed));
}

/// Observed by Knuth and proved by Ho.
#[test]
fn terms_stay_near_the_golden_lines() {
    for (row, column) in (1..=1_000_000).zip(GreedyQueens::new()) {
        let (n, g) = (f64::from(row), column as f64);
        assert!((-3.0..=5.0).contains(&(g - n / PHI)) || (-2.0..=1.0).contains(&(g - n * PHI)));
    }
}

#[test]
fn every_column_gets_used() {
    let mut columns = play(&[], Scan::Frontier, 100_000);
    columns.sort_unstable();
    assert!(columns.into_iter().take(61_000).eq(1..=61_000));
}

#[test]
#[ignore = "10⁹ terms; run with --release"]
fn reaches_knuths_terms() {
    assert!(GreedyQueens::new().skip(KNUTH_FIRST_ROW as usize - 1).take(8).eq(KNUTH_TERMS));
}

#[test]
fn bad_openings_are_refused_with_their_cause() {
    let message = |opening: &[u64]| GreedyQueens::from_opening(opening).unwrap_err().to_string();
    let columns = "its columns must be from 1 to 100000000";
    assert_eq!(message(&[1, 0]), format!("row 2 of the opening has column 0; {columns}"));
    assert_eq!(
        message(&[100_000_001]),
        format!("row 1 of the opening has column 100000001; {columns}")
    );
    assert_eq!(message(&staircase(100_001)), "the opening has 100001 terms; the limit is 100000");
    for (last, line) in [(5, "column"), (7, "diagonal"), (3, "antidiagonal")] {
        assert_eq!(
            message(&[20, 5, 11, last]),
            format!("the queens in rows 2 and 4 of the opening are on the same {line}")
        );
    }
    assert!(matches!(
        GreedyQueens::from_opening(&[1, 2]),
        Err(Error::OpeningAttack { earlier_row: 1, row: 2, line: Line::Diagonal, .. })
    ));
}

#[test]
fn openings_at_the_limits_are_accepted() {
    assert_eq!(play(&[100_000_000], Scan::Frontier, 4), [100_000_000, 1, 3, 5]);
    let longest = staircase(100_000);
    assert_eq!(GreedyQueens::from_opening(&longest).unwrap().opening(), longest);
}

#[test]
#[should_panic(expected = "has no count; call take(n) first")]
fn count_panics_at_once() {
    GreedyQueens::new().count();
}

#[test]
#[should_panic(expected = "has no last term; call take(n) first")]
fn last_panics_at_once() {
    GreedyQueens::new().last();
}

#[test]
fn count_and_last_work_after_take() {
    assert_eq!(GreedyQueens::new().take(6).count(), 6);
    assert_eq!(GreedyQueens::new().skip(2).take(4).last(), Some(9));
}

#[test]
fn is_an_endless_iterator_that_can_be_cloned_and_shared() {
    fn check<T: Send + Sync + std::iter::FusedIterator>(queens: T) -> T {
        queens
    }
    let mut queens = check(GreedyQueens::from_opening(&[2, 4]).unwrap());
    queens.nth(4999);
    assert_eq!(queens.size_hint(), (usize::MAX, None));
    assert_eq!(
        format!("{queens:?}"),
        "GreedyQueens { rows_placed: 5000, opening_len: 2, scan: Frontier, .. }"
    );
    assert!(queens.clone().take(5000).eq(queens.take(5000)));
}
