//! The rule as it is stated: O(n) a row.

use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    let row = board.rows + 1;
    // An inclusive range would cost a second test for each column.
    (1..3 * row)
        .find(|&column| !board.attacks(row, column))
        .expect("each earlier queen attacks at most three squares of a row")
}
