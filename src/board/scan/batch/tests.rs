//! Falling back to single rows gives the same terms, so these look at the batches themselves.
//!
//! An opening seldom puts a line just where one of a batch's checks looks. So most of these tests
//! take lines by hand, on a standard board, and compare the batch with a scan of single rows.

use alloc::vec::Vec;
use core::cell::Cell;
use proptest::{prelude::*, sample::select, test_runner::TestRunner};

use super::*;
use crate::board::scan::test_boards::{board_after, free_lower_diagonal, play_one_row, take_lines};
use crate::board::{checkpoint::Snapshot, line_kind::LineKind, view::View};
use crate::{GreedyQueens, Scan, seeded};

/// The line through the square that the next upper queen would take.
fn corner_line(board: &Bitsets, kind: LineKind) -> u64 {
    kind.through(board.rows + 1, Corner::of(board).column()).expect("an upper square's line")
}

/// Plans a batch, and compares it and the board that it leaves with a scan of single rows. Returns
/// how many rounds it had.
fn check_batch(board: &mut Bitsets, max_rounds: usize) -> usize {
    let mut expected = board.clone();
    let mut batch = Batch::default();
    batch.plan_rounds(board, &mut Forecast::default(), max_rounds).unwrap();
    for &column in batch.columns() {
        assert_eq!(column, play_one_row(&mut expected));
        let span = if column < expected.rows { &batch.spans.lower } else { &batch.spans.upper };
        assert!(span.contains(&column));
    }
    let rounds = batch.played;
    batch.flush(board, batch.len);
    let canonical = |board| Snapshot::new(View::of(board)).to_board();
    assert!(canonical(board) == canonical(&expected));
    rounds
}

#[test]
fn a_settled_board_is_played_in_full_batches() {
    assert!(check_batch(&mut board_after(START_ROWS), Batch::MAX_ROUNDS) > 0);
    let mut board = board_after(2200);
    assert!((0..100).all(|_| check_batch(&mut board, Batch::MAX_ROUNDS) == Batch::MAX_ROUNDS));
}

#[cfg(feature = "std")]
#[test]
fn every_instruction_set_plays_the_same() {
    crate::simd::paths::for_each(|| {
        assert!(check_batch(&mut board_after(5000), Batch::MAX_ROUNDS) > 0);
    });
}

/// Where to start taking lines.
#[derive(Clone, Copy, Debug)]
enum Place {
    Floor(LineKind),
    Corner(LineKind),
}

#[test]
fn lines_taken_in_a_batchs_way_are_respected() {
    const PLACES: [Place; 6] = [
        Place::Corner(LineKind::Column),
        Place::Corner(LineKind::Antidiagonal),
        Place::Floor(LineKind::Column),
        Place::Floor(LineKind::Antidiagonal),
        Place::Floor(LineKind::UpperDiagonal),
        Place::Floor(LineKind::LowerDiagonal),
    ];
    let rows = prop_oneof![100..400usize, 400..6000usize];
    let distance = prop_oneof![0..70u64, 0..3200u64];
    let len = prop_oneof![1..2u64, 1..60u64, 1..2000u64];
    let cases = (rows, select(&PLACES), distance, len, 0..97u32);

    let refused = Cell::new(0);
    let cut_short = Cell::new(0);
    let full = Cell::new(0);
    let mut runner = TestRunner::new(seeded(3000));
    let outcome = runner.run(&cases, |(rows, place, distance, len, rows_between)| {
        let mut board = board_after(rows);
        let (kind, start) = match place {
            Place::Floor(kind) => (kind, board[kind].floor() + distance),
            Place::Corner(kind) => (kind, corner_line(&board, kind) + distance),
        };
        // No more lines than a real board of this size could have.
        take_lines(&mut board, kind, start..start + len.min(rows as u64 / 4));
        for _ in 0..3 {
            let tally = match check_batch(&mut board, Batch::MAX_ROUNDS) {
                0 => &refused,
                Batch::MAX_ROUNDS => &full,
                _ => &cut_short,
            };
            tally.update(|count| count + 1);
            for _ in 0..rows_between {
                play_one_row(&mut board);
            }
        }
        Ok(())
    });
    outcome.unwrap();
    // Each outcome must be common, or the test shows little.
    let least = runner.config().cases / 20;
    assert!([refused, cut_short, full].iter().all(|tally| tally.get() >= least));
}

/// Takes the columns just past the least free one, so that no row has a lower queen. The watch then
/// moves right as fast as it can, and the upper queens spread as far as they can.
fn block_lower_queens(board: &mut Bitsets, columns: u64) {
    let start = board.columns.floor() + 3;
    take_lines(board, LineKind::Column, start..start + columns);
}

/// Where the taken columns end, the watch needs antidiagonals that the batch's own upper queens may
/// have taken. That is the worst case for `Watch::rounds_before_upper_queens`.
#[test]
fn the_watch_stops_short_of_the_batchs_own_upper_queens() {
    let mut longest = 0;
    for rows in (300..2200).step_by(23) {
        let standard = board_after(rows);
        for blocked in (rows as u64 / 3..rows as u64 * 2 / 3).step_by(7) {
            let mut board = standard.clone();
            block_lower_queens(&mut board, blocked);
            longest = longest.max(check_batch(&mut board, Batch::MAX_ROUNDS));
        }
    }
    assert_eq!(longest, Batch::MAX_ROUNDS);
}

/// The worst case for `Corner::has_room`: one line is in the way, as far out as a batch can reach.
#[test]
fn each_line_that_an_upper_queen_could_take_is_checked() {
    const ROUNDS: usize = 8;
    let mut all_upper = board_after(3000);
    block_lower_queens(&mut all_upper, 400);
    assert_eq!(check_batch(&mut all_upper.clone(), ROUNDS), ROUNDS);
    for kind in [LineKind::UpperDiagonal, LineKind::Column, LineKind::Antidiagonal] {
        for distance in 0..3 * (ROUNDS * ROUND) as u64 {
            let mut board = all_upper.clone();
            let line = corner_line(&board, kind) + distance;
            take_lines(&mut board, kind, line..line + 1);
            check_batch(&mut board, ROUNDS);
        }
    }
}

/// A taken diagonal, at each distance to the left of the watch.
#[test]
fn each_diagonal_that_could_slide_into_the_watch_is_checked() {
    for rows in 3000..3020 {
        let standard = board_after(rows);
        let floor = standard.lower.floor();
        for line in floor + 1..floor + 200 {
            let mut board = standard.clone();
            take_lines(&mut board, LineKind::LowerDiagonal, line..line + 1);
            check_batch(&mut board, 4);
        }
    }
}

/// A free diagonal, at each distance to the right. It may have a free square that is not watched.
#[test]
fn each_diagonal_that_could_slide_out_of_the_watch_is_checked() {
    for rows in 3000..3060 {
        let standard = board_after(rows);
        let floor = standard.lower.floor();
        for hole in floor - 80..floor {
            // With fewer lower queens, the hole is more likely to get one, and slides further.
            for blocked in [0, 20, 50] {
                let mut board = standard.clone();
                free_lower_diagonal(&mut board, hole);
                block_lower_queens(&mut board, blocked);
                check_batch(&mut board, 4);
            }
        }
    }
}

#[test]
fn a_failed_round_is_not_tried_again_until_its_rows_are_played() {
    let mut board = board_after(3000);
    let diagonal = board.upper.floor() + 1;
    take_lines(&mut board, LineKind::UpperDiagonal, diagonal..diagonal + 1);
    let mut batch = Batch::default();
    for _ in 0..ROUND {
        batch.plan_rounds(&mut board, &mut Forecast::default(), 1).unwrap();
        assert_eq!(batch.len, 0);
        play_one_row(&mut board);
    }
    batch.plan_rounds(&mut board, &mut Forecast::default(), 1).unwrap();
    assert_eq!(batch.len, ROUND);
}

#[test]
fn a_batch_can_be_flushed_in_part() {
    for handed_out in [0, 1, ROUND, Batch::ROOM - 1] {
        let mut board = board_after(3000);
        let mut batch = Batch::default();
        batch.plan_rounds(&mut board, &mut Forecast::default(), Batch::MAX_ROUNDS).unwrap();
        batch.flush(&mut board, handed_out);
        assert!(Snapshot::new(View::of(&board)).to_board() == board_after(3000 + handed_out));
    }
}

#[test]
fn scattered_far_queens_leave_most_rows_to_batches() {
    let opening: Vec<u64> = (1..=300).map(|row| 700 * row).collect();
    let mut queens = GreedyQueens::from_opening(&opening).unwrap();
    queens.nth(30_000);
    let mut board = queens.checkpoint().board;
    let mut batch = Batch::default();
    let mut batched = 0;
    while board.rows < 130_000 {
        batch.plan_rounds(&mut board, &mut Forecast::default(), Batch::MAX_ROUNDS).unwrap();
        batched += batch.len;
        if batch.len == 0 {
            let column = Scan::Frontier.least_free_column(&board);
            batch.plan_one(&mut board, column).unwrap();
        }
        batch.flush(&mut board, batch.len);
    }
    assert!(batched > 80_000, "{batched}");
}
