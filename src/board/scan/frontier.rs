//! The frontier scan, one row at a time. It is right on any board.
//!
//! Two long parts of a row need no test: the columns before the least free one, and the squares on
//! the run of taken diagonals around the main one. Only the rest is searched:
//!
//! ```text
//! column 1        least free column         main diagonal
//! |-- columns taken --|?????????|------ diagonals taken ------|????...
//!                     lower queens                             upper queens
//! ```

use super::search;
use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    let row = board.rows + 1;
    // The columns in which this row meets the run of taken diagonals.
    let run_start = row + 1 - board.lower.floor();
    let run_end = row + board.upper.floor();
    search::least_free_column(board, board.columns.floor()..run_start, run_end)
}
