//! Where a settled board's upper queens go. Each takes the next diagonal, so knowing which rows
//! have one is enough.

use super::frontier::{Choices, ROUND, UPPER};
use super::occupancy::Occupancy;

/// The lines that a round's upper queens take, as windows that start at its first row's first
/// square past the run of taken diagonals.
#[derive(Clone, Copy, Default)]
pub(super) struct UpperQueens {
    columns: u64,
    antidiagonals: u128,
    pub count: u64,
}

impl UpperQueens {
    /// Whether the lines that `rows` more upper queens could take are all free.
    #[inline(always)]
    pub fn have_room(board: &Occupancy, rows: u64) -> bool {
        let (row, diagonal) = (board.rows + 1, board.upper.floor());
        board.upper.is_clear(diagonal, rows)
            && board.columns.is_clear(diagonal + row, 2 * rows)
            && board.antidiagonals.is_clear(diagonal + 2 * row, 3 * rows)
    }

    /// Adds to each [`UPPER`] choice its queen's place in the window of columns.
    #[inline(always)]
    pub fn place(choices: &mut Choices) -> Self {
        let mut round = Self::default();
        for (row, choices) in (0..).step_by(8).zip(choices) {
            let bytes = u64::from_le_bytes(*choices);
            let is_upper = (bytes / u64::from(UPPER)) & 0x0101_0101_0101_0101;
            // The product has byte i's flag in bit 56 + i.
            let eight = &EIGHTS[(is_upper.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize];
            let column = row + round.count;
            *choices = (bytes + eight.offsets + is_upper * column).to_le_bytes();
            round.columns += u64::from(eight.columns) << column;
            round.antidiagonals += u128::from(eight.antidiagonals) << (column + row);
            round.count += u64::from(eight.count);
        }
        round
    }

    /// Marks the lines of the board's next `rounds`.
    #[inline(always)]
    pub fn mark(board: &mut Occupancy, rounds: impl Iterator<Item = Self>) {
        let (mut row, mut diagonal) = (board.rows + 1, board.upper.floor());
        for round in rounds {
            board.columns.mark(diagonal + row, round.columns);
            board.antidiagonals.mark(diagonal + 2 * row, round.antidiagonals as u64);
            board.antidiagonals.mark(diagonal + 2 * row + 64, (round.antidiagonals >> 64) as u64);
            row += ROUND as u64;
            diagonal += round.count;
        }
        board.upper.raise_floor(diagonal);
    }
}

/// [`UpperQueens`] for eight rows, with a byte for each row that holds its queen's column.
#[derive(Clone, Copy)]
struct Eight {
    offsets: u64,
    columns: u16,
    antidiagonals: u32,
    count: u8,
}

/// Indexed by which of the eight rows have an upper queen, the earliest in bit 0.
static EIGHTS: [Eight; 256] = {
    let mut table = [Eight { offsets: 0, columns: 0, antidiagonals: 0, count: 0 }; 256];
    let mut rows: usize = 1;
    while rows < 256 {
        let last = rows.ilog2() as u8;
        let mut eight = table[rows - (1 << last)];
        let column = last + eight.count;
        eight.offsets += (column as u64) << (8 * last);
        eight.columns += 1 << column;
        eight.antidiagonals += 1 << (column + last);
        eight.count += 1;
        table[rows] = eight;
        rows += 1;
    }
    table
};
