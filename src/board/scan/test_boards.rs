//! Boards for the tests of the batch and the forecast, with lines taken or freed by hand.

use alloc::vec::Vec;
use core::ops::Range;

use crate::board::{bitsets::Bitsets, line_kind::LineKind, line_set::LineSet};
use crate::{GreedyQueens, Scan};

pub fn board_after(rows: usize) -> Bitsets {
    let mut queens = GreedyQueens::new();
    queens.nth(rows - 1);
    queens.checkpoint().board
}

pub fn take_lines(board: &mut Bitsets, kind: LineKind, lines: Range<u64>) {
    for line in lines {
        board[kind].reserve(line).unwrap();
        board[kind].insert(line);
    }
    board.advance(0);
}

pub fn play_one_row(board: &mut Bitsets) -> u64 {
    let column = Scan::Frontier.least_free_column(board);
    board.reserve(column).unwrap();
    board.place(&[column]);
    column
}

/// Frees a lower diagonal that is under the floor.
pub fn free_lower_diagonal(board: &mut Bitsets, hole: u64) {
    let before = core::mem::replace(&mut board.lower, LineSet::new(hole, Vec::new()));
    for line in (hole + 1..before.floor() + 64).filter(|&line| before.contains(line)) {
        take_lines(board, LineKind::LowerDiagonal, line..line + 1);
    }
}
