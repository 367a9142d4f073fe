//! The rule as it is stated: O(n) a row.

use crate::board::bitsets::Bitsets;

pub(super) fn least_free_column(board: &Bitsets) -> u64 {
    (1..=3 * board.rows + 1)
        .find(|&column| !board.attacks(column))
        .expect("n queens attack at most 3n squares of a row")
}
