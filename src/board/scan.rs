//! The two ways to find the next queen.

use super::occupancy::Occupancy;

/// How [`GreedyQueens`](crate::GreedyQueens) looks for the least free column.
///
/// Both scans give the same terms and the same checkpoints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scan {
    /// Skips the squares that are known to be attacked and tests the others a word at a time:
    /// O(n) for n terms.
    #[default]
    Frontier,
    /// Tests columns 1, 2, 3, ... in every row, as the definition says: O(n²) for n terms.
    Quadratic,
}

impl Scan {
    /// The least column of the next row that no queen attacks.
    pub(super) fn least_free_column(self, board: &Occupancy) -> u64 {
        match self {
            Scan::Frontier => frontier(board),
            Scan::Quadratic => quadratic(board),
        }
    }
}

fn quadratic(board: &Occupancy) -> u64 {
    (1..=3 * board.rows + 1)
        .find(|&column| !board.attacks(column))
        .expect("n queens attack at most 3n squares of a row")
}

/// Skips the columns below the least free one, and the run of taken diagonals round the main one.
fn frontier(board: &Occupancy) -> u64 {
    let row = board.rows + 1;
    let crossed = |start| board.columns.window(start) | board.antidiagonals.window(start + row);

    let run_start = row + 1 - board.lower.floor();
    let mut start = board.columns.floor();
    while start < run_start {
        // Lower diagonals count down as columns count up. Squares past the main diagonal are
        // not this loop's business, and count as attacked.
        let attacked = crossed(start)
            | match (row - start).checked_sub(63) {
                Some(least) => board.lower.window(least).reverse_bits(),
                None => {
                    board.lower.window(0).reverse_bits() >> (63 - (row - start))
                        | u64::MAX << (row - start)
                }
            };
        if attacked != u64::MAX {
            return start + u64::from(attacked.trailing_ones());
        }
        start += 64;
    }

    let mut start = row + board.upper.floor();
    loop {
        let attacked = crossed(start) | board.upper.window(start - row);
        if attacked != u64::MAX {
            return start + u64::from(attacked.trailing_ones());
        }
        start += 64;
    }
}
