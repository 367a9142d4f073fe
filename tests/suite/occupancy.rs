//! `GreedyQueens::occupancy` against the definition.

use crate::common::{openings, oracle, seeded, size};
use greedy_queens::{GreedyQueens, Scan};
use proptest::{prelude::*, sample::select};
use std::collections::{BTreeSet, HashSet};

/// Asks about every line near the queens, and about the given ones.
fn compare(queens: &GreedyQueens, terms: &[u64], column: u64, diagonal: i64) {
    let lines = |slope: i128| -> HashSet<i128> {
        (1..).zip(terms).map(|(row, &column)| i128::from(column) + slope * row).collect()
    };
    let columns = lines(0);
    let diagonals = lines(-1);
    let antidiagonals = lines(1);
    let view = queens.occupancy();
    let row = terms.len() as i128 + 1;
    let far = terms.iter().max().unwrap_or(&0) + 2 * row as u64;

    for column in (0..far).chain([column, (1 << 63) - 1, u64::MAX - row as u64, u64::MAX]) {
        let k = i128::from(column);
        let is_attacked = columns.contains(&k)
            || diagonals.contains(&(k - row))
            || antidiagonals.contains(&(k + row));
        assert_eq!(view.has_column(column), columns.contains(&k), "column {k}");
        assert_eq!(view.is_free(column), k > 0 && !is_attacked, "column {k}");
    }
    for diagonal in (-2 * row as i64..far as i64).chain([diagonal, i64::MIN, i64::MAX]) {
        assert_eq!(view.has_diagonal(diagonal), diagonals.contains(&diagonal.into()));
    }
    let floor = (1..).find(|column| !columns.contains(column)).unwrap() + row;
    for line in (0..far + row as u64).chain([column, 1 << 63, u64::MAX - 1, u64::MAX]) {
        let expected = (i128::from(line) >= floor).then(|| antidiagonals.contains(&line.into()));
        assert_eq!(view.has_antidiagonal(line), expected, "antidiagonal {line}");
    }
    let free = (1..far).filter(|&column| !columns.contains(&column.into()));
    assert!(view.free_columns().take_while(|&column| column < far).eq(free));
}

#[derive(Clone, Copy, Debug)]
enum Step {
    Take,
    Fill,
    TryFill,
    Nth,
    NthAndResume,
}

const STEPS: [Step; 5] = [Step::Take, Step::Fill, Step::TryFill, Step::Nth, Step::NthAndResume];

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_answers_as_of_the_terms_yielded(
        opening in prop_oneof![Just(vec![]), openings()],
        scan in select(&[Scan::Frontier, Scan::Frontier, Scan::Quadratic]),
        steps in prop::collection::vec(
            (select(&STEPS), prop_oneof![1..20usize, 1..1200usize]),
            1..5,
        ),
        column: u64,
        diagonal: i64,
    ) {
        let mut queens = GreedyQueens::from_opening(&opening).unwrap();
        let terms = oracle(&opening, steps.iter().map(|(_, count)| count).sum());
        let mut rows = 0;
        queens = queens.with_scan(scan);
        compare(&queens, &[], column, diagonal);
        for (step, count) in steps {
            match step {
                Step::Take => assert_eq!(queens.by_ref().take(count).count(), count),
                Step::Fill => assert_eq!(queens.fill(&mut vec![0; count]), count),
                Step::TryFill => assert_eq!(queens.try_fill(&mut vec![0; count]), Ok(count)),
                Step::Nth => assert_eq!(queens.nth(count - 1), Some(terms[rows + count - 1])),
                Step::NthAndResume => {
                    queens.nth(count - 1);
                    queens = GreedyQueens::resume(queens.checkpoint()).with_scan(scan);
                }
            }
            rows += count;
            compare(&queens, &terms[..rows], column, diagonal);
        }
    }

    /// Questions shorten the batches, and that must change nothing else.
    #[test]
    fn asking_changes_no_term_and_no_checkpoint(
        opening in prop_oneof![Just(vec![]), openings()],
        rows_between in prop_oneof![Just(1usize), 1..100usize, 1..2000usize],
    ) {
        let mut unasked = GreedyQueens::from_opening(&opening).unwrap();
        let mut asked = unasked.clone();
        let mut free: BTreeSet<u64> = (1..10_000).collect();
        while asked.rows_placed() < 4000 {
            for column in asked.by_ref().take(rows_between) {
                prop_assert_eq!(unasked.next(), Some(column));
                free.remove(&column);
            }
            prop_assert_eq!(asked.occupancy().free_columns().next(), free.first().copied());
        }
        prop_assert_eq!(asked.checkpoint(), unasked.checkpoint());
    }
}

/// With no earlier question, up to a whole batch of queens is not yet in the bitsets.
#[test]
fn it_is_right_at_any_place_in_a_full_batch() {
    let terms = oracle(&[], 4100);
    for rows in (3000..terms.len()).step_by(size(61, 7)) {
        let mut queens = GreedyQueens::new();
        queens.nth(rows - 1);
        compare(&queens, &terms[..rows], 0, 0);
    }
}

/// The opening takes 601 columns in a row, past a free one.
#[test]
fn antidiagonals_are_remembered_behind_a_long_run_of_taken_columns() {
    let opening: Vec<u64> = (0..601).map(|row| 2 * row % 601 + 2).collect();
    let mut queens = GreedyQueens::from_opening(&opening).unwrap();
    queens.nth(600);
    compare(&queens, &opening, 0, 0);
}

#[test]
fn the_forgotten_antidiagonals_are_those_under_a_checkpoints_floor() {
    let mut queens = GreedyQueens::new();
    for rows in [1, 9, 150, 5000, 70_000] {
        queens.nth(rows - 1);
        let floor = u64::from_le_bytes(queens.checkpoint().to_bytes()[48..56].try_into().unwrap());
        assert_eq!(queens.occupancy().has_antidiagonal(floor - 1), None);
        assert!(queens.occupancy().has_antidiagonal(floor).is_some());
    }
}

#[test]
fn threads_can_share_a_board_and_copy_its_view() {
    let mut queens = GreedyQueens::new();
    let last = queens.nth(4999).unwrap();
    let view = queens.occupancy();
    std::thread::scope(|scope| {
        scope.spawn(move || assert!(view.has_column(last)));
        scope.spawn(|| assert!(queens.occupancy().has_column(last)));
    });
    assert!(!view.is_free(last));
}

#[test]
fn free_columns_can_be_cloned_and_shown() {
    let mut queens = GreedyQueens::new();
    queens.nth(2);
    let mut free = queens.occupancy().free_columns();
    assert_eq!(free.next(), Some(2));
    assert!(free.clone().take(3).eq([4, 6, 7]));
    assert_eq!(format!("{free:?}"), "FreeColumns { next: Some(4), .. }");
    assert_eq!(free.next(), Some(4));
}
