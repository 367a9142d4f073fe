//! Falling back to single rows gives the same terms, so these look at the batches themselves.

use core::cell::Cell;
use proptest::{prelude::*, test_runner::TestRunner};

use super::*;
use crate::board::{checkpoint::Snapshot, line_set::LineSet};
use crate::{GreedyQueens, Scan, seeded};

fn board_after(rows: usize) -> Bitsets {
    let mut queens = GreedyQueens::new();
    queens.nth(rows - 1);
    queens.checkpoint().board
}

/// Plans a batch, and compares it and the board that it leaves with a scan of single rows.
fn check_batch(board: &mut Bitsets) -> usize {
    let (mut expected, mut batch) = (board.clone(), Batch::default());
    batch.plan_rounds(board).unwrap();
    for &column in batch.columns() {
        assert_eq!(column, Scan::Frontier.least_free_column(&expected));
        expected.reserve(column).unwrap();
        expected.place(&[column]);
    }
    let len = batch.len;
    batch.flush(board, len);
    assert!(Snapshot::new(board, &[]).to_board() == Snapshot::new(&expected, &[]).to_board());
    len
}

#[test]
fn a_settled_board_is_played_in_full_batches() {
    assert!(check_batch(&mut board_after(200)) > 0);
    let mut board = board_after(2200);
    assert!((0..100).all(|_| check_batch(&mut board) == MAX_ROUNDS * ROUND));
}

#[cfg(feature = "std")]
#[test]
fn every_instruction_set_plays_the_same() {
    crate::simd::paths::for_each(|| assert!(check_batch(&mut board_after(5000)) > 0));
}

/// Openings seldom put a line just where one of the batch's conditions looks; this does.
#[test]
fn lines_taken_in_a_batchs_way_are_respected() {
    type Place = fn(&mut Bitsets, u64, u64) -> (&mut LineSet, u64);
    let places: [Place; 6] = [
        |board, row, diagonal| (&mut board.columns, row + diagonal),
        |board, row, diagonal| (&mut board.antidiagonals, 2 * row + diagonal),
        |board, _, _| (&mut board.upper, 0),
        |board, _, _| (&mut board.lower, 0),
        |board, _, _| (&mut board.columns, 0),
        |board, _, _| (&mut board.antidiagonals, 0),
    ];
    let cases = (
        prop_oneof![100..400usize, 400..6000usize],
        0..places.len(),
        prop_oneof![0..70u64, 0..3200u64],
        prop_oneof![1..2u64, 1..60u64, 1..2000u64],
    );
    let [refused, cut_short, full] = [const { Cell::new(0) }; 3];
    let outcome = TestRunner::new(seeded(3000)).run(&cases, |(rows, place, distance, len)| {
        let mut board = board_after(rows);
        let (row, diagonal) = (board.rows + 1, board.upper.floor());
        let (set, start) = places[place](&mut board, row, diagonal);
        let start = start.max(set.floor()) + distance;
        // No more lines than a real board of this size could have.
        for line in start..start + len.min(row / 4) {
            set.reserve(line).unwrap();
            set.insert(line);
        }
        board.advance(0);
        for _ in 0..3 {
            let tally = match check_batch(&mut board) / ROUND {
                0 => &refused,
                MAX_ROUNDS => &full,
                _ => &cut_short,
            };
            tally.update(|count| count + 1);
            for _ in 0..len % 97 {
                let column = Scan::Frontier.least_free_column(&board);
                board.reserve(column).unwrap();
                board.place(&[column]);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    assert!([refused, cut_short, full].iter().all(|tally| tally.get() > 500));
}

#[test]
fn scattered_far_queens_leave_most_rows_to_batches() {
    let opening: std::vec::Vec<u64> = (1..=300).map(|row| 700 * row).collect();
    let mut queens = GreedyQueens::from_opening(&opening).unwrap();
    queens.nth(30_000);
    let (mut board, mut batch, mut batched) = (queens.checkpoint().board, Batch::default(), 0);
    while board.rows < 130_000 {
        batch.plan_rounds(&mut board).unwrap();
        batched += batch.len;
        if batch.len == 0 {
            let column = Scan::Frontier.least_free_column(&board);
            batch.plan_one(&mut board, column).unwrap();
        }
        batch.flush(&mut board, batch.len);
    }
    assert!(batched > 80_000, "{batched}");
}
