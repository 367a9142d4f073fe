//! The frontier scan, one row at a time. It is right on any board.
//!
//! Two long stretches of a row need no test. The rest is tested 64 squares at a time:
//!
//! ```text
//! column 1        least free column         main diagonal
//! |-- columns taken --|?????????|------ diagonals taken ------|????...
//!                     lower queens                             upper queens
//! ```

use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    let row = board.rows + 1;
    let crossed = |start| board.columns.mask(start) | board.antidiagonals.mask(start + row);
    let first_free = |start: u64, attacked: u64| {
        (attacked != u64::MAX).then(|| start + u64::from(attacked.trailing_ones()))
    };

    let run_start = row + 1 - board.lower.floor();
    let lower = (board.columns.floor()..run_start).step_by(64).find_map(|start| {
        // Lower diagonals count down as columns count up. Squares from the main diagonal on are
        // not this search's business, and count as attacked.
        let diagonal = row - start;
        let diagonals = match diagonal.checked_sub(63) {
            Some(least) => board.lower.mask(least).reverse_bits(),
            None => board.lower.mask(0).reverse_bits() >> (63 - diagonal) | u64::MAX << diagonal,
        };
        first_free(start, crossed(start) | diagonals)
    });
    let upper = || {
        let mut starts = (row + board.upper.floor()..).step_by(64);
        starts.find_map(|start| first_free(start, crossed(start) | board.upper.mask(start - row)))
    };
    lower.or_else(upper).expect("finitely many squares are attacked")
}
