//! `GreedyQueens::occupancy` against the definition.

use crate::common::{openings, seeded};
use greedy_queens::{GreedyQueens, Scan};
use proptest::prelude::*;
use std::collections::HashSet;

/// Asks about every line near the queens, and about the given ones.
fn compare(queens: &GreedyQueens, terms: &[u64], column: u64, diagonal: i64) {
    let lines = |slope: i128| -> HashSet<i128> {
        (1..).zip(terms).map(|(row, &column)| i128::from(column) + slope * row).collect()
    };
    let [columns, diagonals, antidiagonals] = [0, -1, 1].map(lines);
    let (view, row) = (queens.occupancy(), terms.len() as i128 + 1);
    let far = terms.iter().max().unwrap_or(&0) + 2 * row as u64;

    for column in (0..far).chain([column, u64::MAX - row as u64, u64::MAX]) {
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
    let free = (1..far).filter(|&column| !columns.contains(&column.into()));
    assert!(view.free_columns().take_while(|&column| column < far).eq(free));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn it_answers_as_of_the_terms_yielded(
        opening in prop_oneof![Just(vec![]), openings()],
        scan in prop::sample::select(&[Scan::Frontier, Scan::Frontier, Scan::Quadratic]),
        steps in prop::collection::vec((0..5u8, prop_oneof![1..20usize, 1..1200usize]), 1..5),
        column: u64,
        diagonal: i64,
    ) {
        let mut queens = GreedyQueens::from_opening(&opening).unwrap();
        let terms: Vec<u64> = queens.clone().take(5000).collect();
        let mut rows = 0;
        queens = queens.with_scan(scan);
        compare(&queens, &[], column, diagonal);
        for (way, count) in steps {
            match way {
                0 => assert_eq!(queens.by_ref().take(count).count(), count),
                1 => assert_eq!(queens.fill(&mut vec![0; count]), count),
                2 => assert_eq!(queens.try_fill(&mut vec![0; count]), Ok(count)),
                _ => assert_eq!(queens.nth(count - 1), Some(terms[rows + count - 1])),
            }
            if way == 4 {
                queens = GreedyQueens::resume(queens.checkpoint()).with_scan(scan);
            }
            rows += count;
            compare(&queens, &terms[..rows], column, diagonal);
        }
    }
}
