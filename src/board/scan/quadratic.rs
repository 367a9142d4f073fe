//! The rule as it is stated: every row is searched from column 1, so a row takes O(n).

use super::search;
use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    let row = board.rows + 1;
    search::least_free_column(board, 1..row, row)
}
