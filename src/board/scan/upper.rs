//! Places the upper queens of a round, eight rows at a time.
//!
//! On a settled board each upper queen takes the next diagonal. The plain loop is:
//!
//! ```text
//! for row in round.filter(has_no_lower_square) {
//!     board.place(row, row + diagonal);
//!     diagonal += 1;
//! }
//! ```
//!
//! So the lines that eight rows take depend only on which of them have an upper queen, and a table
//! of the 256 cases gives them as bit patterns, measured from the first row's next diagonal:
//!
//! ```text
//! row             0  1  2  3  4  5  6  7
//! upper?          x  x  .  x  .  .  x  .
//! diagonal        0  1     2        3
//! column          0  2     5        9        row + diagonal
//! antidiagonal    0  3     8       15        row + column
//! ```

use super::watch::{ROUND, Slots, UPPER};
use crate::board::bitsets::Bitsets;

/// The first square past the run of taken diagonals, in the first row of a round.
#[derive(Clone, Copy)]
pub(super) struct Corner {
    row: u64,
    diagonal: u64,
}

impl Corner {
    #[inline(always)]
    pub fn of(board: &Bitsets) -> Self {
        Self { row: board.rows + 1, diagonal: board.upper.floor() }
    }

    #[inline(always)]
    pub fn column(self) -> u64 {
        self.row + self.diagonal
    }

    #[inline(always)]
    fn antidiagonal(self) -> u64 {
        self.row + self.column()
    }

    /// Whether all the lines that `rows` more upper queens could take are free.
    #[inline(always)]
    pub fn has_room(self, board: &Bitsets, rows: u64) -> bool {
        board.upper.is_clear(self.diagonal, rows)
            && board.columns.is_clear(self.column(), 2 * rows)
            && board.antidiagonals.is_clear(self.antidiagonal(), 3 * rows)
    }

    /// That of the next round.
    #[inline(always)]
    pub fn after(self, queens: UpperQueens) -> Self {
        Self { row: self.row + ROUND as u64, diagonal: self.diagonal + queens.count }
    }
}

/// The lines that a round's upper queens take, as masks that start at its [`Corner`].
#[derive(Clone, Copy, Default)]
pub(super) struct UpperQueens {
    columns: u64,
    /// Of the round's first half, and of its second, which starts `HALF_SPAN` lines later.
    antidiagonals: [u64; 2],
    count: u64,
}

// A row adds up to two to the column, and three to the antidiagonal.
const _: () = assert!(2 * ROUND as u64 <= 64 && 3 * ROUND as u64 - HALF_SPAN <= 64);
/// The antidiagonals that half a round passes even with no upper queen.
const HALF_SPAN: u64 = ROUND as u64;

impl UpperQueens {
    /// Adds to each [`UPPER`] slot its queen's place in the mask of columns.
    #[inline(always)]
    pub fn place(slots: &mut Slots) -> Self {
        let mut round = Self::default();
        for (row, slots) in (0..).step_by(8).zip(slots) {
            debug_assert!(slots.iter().all(|&slot| slot == UPPER || usize::from(slot) < ROUND));
            let bytes = u64::from_le_bytes(*slots);
            let is_upper = (bytes / u64::from(UPPER)) & 0x0101_0101_0101_0101;
            // The product has byte i's flag in bit 56 + i.
            let pattern = &PATTERNS[(is_upper.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize];
            let column = row + round.count;
            *slots = (bytes + pattern.slots + is_upper * column).to_le_bytes();
            round.columns += u64::from(pattern.columns) << column;
            let half = 2 * row / ROUND as u64;
            round.antidiagonals[half as usize] +=
                u64::from(pattern.antidiagonals) << (column + row - half * HALF_SPAN);
            round.count += u64::from(pattern.count);
        }
        debug_assert_eq!(u64::from(round.columns.count_ones()), round.count);
        round
    }

    /// Whether one of these lines is taken already, as by a far queen of an opening.
    #[inline(always)]
    pub fn are_attacked(self, board: &Bitsets, corner: Corner) -> bool {
        let [near, far] = self.antidiagonals;
        board.upper.stored_mask(corner.diagonal) & !(u64::MAX << self.count)
            | board.columns.stored_mask(corner.column()) & self.columns
            | board.antidiagonals.stored_mask(corner.antidiagonal()) & near
            | board.antidiagonals.stored_mask(corner.antidiagonal() + HALF_SPAN) & far
            != 0
    }

    /// Marks the lines of the board's next `rounds`.
    #[inline(always)]
    pub fn mark(board: &mut Bitsets, rounds: impl Iterator<Item = Self>) {
        let mut corner = Corner::of(board);
        let (mut columns, mut antidiagonals) =
            (board.columns.marker(), board.antidiagonals.marker());
        for round in rounds {
            let [near, far] = round.antidiagonals;
            columns.mark(corner.column(), round.columns);
            antidiagonals.mark(corner.antidiagonal(), near);
            antidiagonals.mark(corner.antidiagonal() + HALF_SPAN, far);
            corner = corner.after(round);
        }
        board.upper.raise_floor(corner.diagonal);
    }
}

/// [`UpperQueens`] for eight rows.
#[derive(Clone, Copy)]
struct Pattern {
    /// A byte for each row, which holds its queen's column.
    slots: u64,
    columns: u16,
    antidiagonals: u32,
    count: u8,
}

/// Indexed by which of the eight rows have an upper queen, the earliest in bit 0.
static PATTERNS: [Pattern; 256] = {
    let mut table = [Pattern { slots: 0, columns: 0, antidiagonals: 0, count: 0 }; 256];
    let mut rows: usize = 1;
    while rows < 256 {
        let last = rows.ilog2() as u8;
        let mut pattern = table[rows - (1 << last)];
        let column = last + pattern.count;
        pattern.slots += (column as u64) << (8 * last);
        pattern.columns += 1 << column;
        pattern.antidiagonals += 1 << (column + last);
        pattern.count += 1;
        table[rows] = pattern;
        rows += 1;
    }
    table
};
