//! The frontier scan, one row at a time. It is right on any board.
//!
//! Two long parts of a row need no test: the columns before the least free one, and the squares on
//! the run of taken diagonals around the main one. The rest is tested 64 squares at a time:
//!
//! ```text
//! column 1        least free column         main diagonal
//! |-- columns taken --|?????????|------ diagonals taken ------|????...
//!                     lower queens                             upper queens
//! ```

use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    let row = board.rows + 1;
    // The columns in which this row meets the run of taken diagonals.
    let run_start = row + 1 - board.lower.floor();
    let run_end = row + board.upper.floor();

    for start in (board.columns.floor()..run_start).step_by(64) {
        if let Some(column) = least_free(board, start, lower_diagonals(board, row - start)) {
            return column;
        }
    }
    // This ends, since only finitely many squares are attacked.
    let mut start = run_end;
    loop {
        if let Some(column) = least_free(board, start, board.upper.mask(start - row)) {
            return column;
        }
        start += 64;
    }
}

/// The least free one of the next row's 64 squares from column `start`, given a mask of their diagonals.
#[inline(always)]
fn least_free(board: &Bitsets, start: u64, diagonals: u64) -> Option<u64> {
    let row = board.rows + 1;
    let attacked = board.columns.mask(start) | board.antidiagonals.mask(start + row) | diagonals;
    (attacked != u64::MAX).then(|| start + u64::from(attacked.trailing_ones()))
}

/// Lower diagonals count down as columns count up, so bit i of this mask is diagonal `first - i`.
/// Squares from the main diagonal on are left to the search for an upper queen, and count as taken.
#[inline(always)]
fn lower_diagonals(board: &Bitsets, first: u64) -> u64 {
    match first.checked_sub(63) {
        Some(last) => board.lower.mask(last).reverse_bits(),
        None => (board.lower.mask(0).reverse_bits() >> (63 - first)) | (u64::MAX << first),
    }
}
