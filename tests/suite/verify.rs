//! `attackers`, and the explanations of `verify` that rest on it.

use crate::common::{rows, seeded};
use greedy_queens::{
    Error, GreedyQueens, Line, MAX_ROW, Mismatch, Reason, attackers, term, verify,
};
use proptest::prelude::*;

/// The line that two squares share, each given as its row and its column.
fn line_between((row, column): (u64, u64), (later_row, other): (u64, u64)) -> Option<Line> {
    match i128::from(other) - i128::from(column) {
        0 => Some(Line::Column),
        step if step == i128::from(later_row - row) => Some(Line::Diagonal),
        step if -step == i128::from(later_row - row) => Some(Line::Antidiagonal),
        _ => None,
    }
}

#[test]
fn counts_a_right_list() {
    assert_eq!(verify([]), Ok(0));
    assert_eq!(verify(GreedyQueens::new().take(5000)), Ok(5000));
}

#[test]
fn explains_every_wrong_square_of_the_first_rows() {
    let right: Vec<u64> = GreedyQueens::new().take(150).collect();
    for (row, &expected) in (1..).zip(&right) {
        let earlier = &right[..row as usize - 1];
        for found in (1..2 * row + 5).filter(|&found| found != expected) {
            let mismatch = verify(earlier.iter().copied().chain([found, 0])).unwrap_err();
            assert_eq!(
                (mismatch.row(), mismatch.found(), mismatch.expected()),
                (row, found, expected)
            );
            let all = (1..).zip(earlier.iter().copied()).filter_map(|queen| {
                line_between(queen, (row, found)).map(|line| (queen.0, queen.1, line))
            });
            let listed = attackers(row, found).unwrap();
            assert!(
                listed.map(|(line, queen)| (queen.row(), queen.column(), line)).eq(all.clone())
            );
            let attacker = all.min_by_key(|queen| queen.0);
            match mismatch.reason() {
                Reason::Attacked { row, column, line, .. } => {
                    assert_eq!(Some((row, column, line)), attacker);
                }
                Reason::SmallerColumnFree { column, .. } => {
                    assert_eq!((attacker, column), (None, expected));
                }
                other => panic!("{other:?}"),
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_smaller_column_of_a_far_row_has_an_attacker(
        row in rows(), pick: u64, near in 1..9u64,
    ) {
        let expected = term(row).unwrap();
        prop_assert_eq!(Mismatch::at(row, expected), Ok(None));
        for found in [pick % expected, expected.saturating_sub(near)].into_iter().filter(|&k| k > 0)
        {
            let reason = Mismatch::at(row, found).unwrap().unwrap().reason();
            let Reason::Attacked { row: earlier, column, line, .. } = reason else {
                panic!("{reason:?}");
            };
            prop_assert!(earlier < row && term(earlier) == Ok(column));
            prop_assert_eq!(line_between((earlier, column), (row, found)), Some(line));
        }
    }
}

#[test]
fn the_edges_are_explained() {
    let message = |list: &[u64]| verify(list.to_vec()).unwrap_err().to_string();
    assert_eq!(message(&[0, 2, 4]), "row 1 should be 1, not 0: columns start at 1");
    assert_eq!(message(&[1, 4]), "row 2 should be 3, not 4: the smaller column 3 is free");
    let far = Mismatch::at(MAX_ROW, u64::MAX).unwrap().unwrap();
    assert!(matches!(far.reason(), Reason::SmallerColumnFree { .. }));
    assert_eq!(
        [attackers(0, 1).err(), attackers(1, 0).err()],
        [Some(Error::RowZero), Some(Error::ColumnZero)]
    );
    assert_eq!(Mismatch::at(0, 1), Err(Error::RowZero));
}
