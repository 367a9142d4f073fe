//! Jobs for `Continuation`. The far values are from two other programs, as in the tests.

use greedy_queens::{Continuation, GreedyQueens, MAX_ROW};
use std::hint::black_box;

use super::automaton::far_rows;
use super::job::{Job, for_loop};

/// Builds the opening of one term. Its irregular rows reach well past the row that is checked.
pub fn build(column: u64) -> Job {
    let row = 300 * column;
    let expected = GreedyQueens::from_opening(&[column]).unwrap().nth(row as usize - 1);
    Job::new(format!("Continuation::new(&[{column}])"), 1, expected, move || {
        Continuation::new(&[column]).unwrap().term(row).ok()
    })
}

pub fn questions() -> [Job; 4] {
    let eight = || Continuation::new(black_box(&[1, 5, 8, 6, 3, 7, 2, 4])).unwrap();
    let thousand = Continuation::new(&[1000]).unwrap();
    let scarred = Continuation::new(&[4, 9, 7, 2]).unwrap();

    // `terms` finds a row by another way than `term` does, and a stream by another than `summary`.
    let rows = far_rows();
    let sequence = thousand.clone();
    let far_sum = for_loop(rows.iter().map(|&row| thousand.terms(row..).unwrap().next().unwrap()));
    const STREAM_ROWS: u64 = 500_000_000;
    let stream_sum = scarred.summary(..=STREAM_ROWS).unwrap().sum() as u64;
    // The upper queens take the diagonals 0, 1, 2, ... so the last of them tells their number.
    let last_upper =
        thousand.terms(..).unwrap().queens().rev().find(|queen| queen.column() > queen.row());
    let upper_count = last_upper.map(|queen| queen.column() - queen.row() + 1);
    [
        Job::new("Continuation::new, eight queens", 1, Ok(767678515895719768), move || {
            eight().term(1242129931152351008)
        }),
        Job::new("term after 1000", rows.len() as u64, far_sum, move || {
            for_loop(rows.iter().map(|&row| sequence.term(row).unwrap()))
        }),
        Job::new("sum after 4,9,7,2", STREAM_ROWS, stream_sum, move || {
            scarred.terms(..=STREAM_ROWS).unwrap().sum()
        }),
        Job::new("summary after 1000", 1, upper_count, move || {
            Some(thousand.summary(..=black_box(MAX_ROW)).unwrap().upper_count())
        }),
    ]
}
