//! The two ways to find the next queen.

mod batch;
mod forecast;
mod frontier;
mod quadratic;
mod search;
mod start;
#[cfg(test)]
mod test_boards;
mod upper;
mod watch;

use super::bitsets::Bitsets;
pub(super) use batch::Batch;
pub(super) use forecast::Forecast;

/// How [`GreedyQueens`](crate::GreedyQueens) looks for the least free column.
///
/// Both scans give the same terms and the same checkpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scan {
    /// Skips the squares that are known to be attacked: O(n) for n terms.
    #[default]
    Frontier,
    /// Tests columns 1, 2, 3, ... in every row, as the definition says, 64 at a time: O(n²) for n
    /// terms.
    Quadratic,
}

impl Scan {
    /// The least column of the next row that no queen attacks.
    pub(super) fn least_free_column(self, board: &Bitsets) -> u64 {
        match self {
            Scan::Frontier => frontier::least_free_column(board),
            Scan::Quadratic => quadratic::least_free_column(board),
        }
    }
}
