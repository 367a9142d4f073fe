//! Falling back to single rows gives the same terms, so these look at the batches themselves.

use proptest::prelude::*;

use super::*;
use crate::board::snapshot::Snapshot;
use crate::{GreedyQueens, Scan, seeded};

fn board_after(rows: usize) -> Occupancy {
    let mut queens = GreedyQueens::new();
    queens.nth(rows - 1);
    queens.checkpoint().board
}

/// Plans a batch, and compares it and the board that it leaves with a scan of single rows.
fn check_batch(board: &mut Occupancy) -> usize {
    let (mut expected, mut batch) = (board.clone(), Batch::default());
    batch.plan_rounds(board).unwrap();
    for &column in batch.columns() {
        assert_eq!(column, Scan::Frontier.least_free_column(&expected));
        expected.reserve(column).unwrap();
        expected.place(column);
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

proptest! {
    #![proptest_config(seeded(3000))]

    /// Openings seldom put a line just where one of the batch's conditions looks; this does.
    #[test]
    fn lines_taken_in_a_batchs_way_are_respected(
        rows in prop_oneof![100..400usize, 400..6000usize],
        place in 0..6,
        distance in prop_oneof![0..70u64, 0..3200u64],
        len in prop_oneof![1..2u64, 1..60u64, 1..2000u64],
    ) {
        let mut board = board_after(rows);
        let (row, diagonal) = (board.rows + 1, board.upper.floor());
        let (set, start) = match place {
            0 => (&mut board.columns, row + diagonal),
            1 => (&mut board.antidiagonals, 2 * row + diagonal),
            2 => (&mut board.upper, 0),
            3 => (&mut board.lower, 0),
            4 => (&mut board.columns, 0),
            _ => (&mut board.antidiagonals, 0),
        };
        let start = start.max(set.floor()) + distance;
        // No more lines than a real board of this size could have.
        for line in start..start + len.min(row / 4) {
            set.reserve(line).unwrap();
            set.mark(line, 1);
        }
        board.advance(0);
        for _ in 0..3 {
            check_batch(&mut board);
            for _ in 0..len % 97 {
                let column = Scan::Frontier.least_free_column(&board);
                board.reserve(column).unwrap();
                board.place(column);
            }
        }
    }
}
