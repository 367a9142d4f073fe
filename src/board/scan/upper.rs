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
//! of the 256 cases gives them as bit patterns. Lines are counted from the square that an upper
//! queen would take in the first of the eight rows:
//!
//! ```text
//! row             0  1  2  3  4  5  6  7
//! upper?          x  x  .  x  .  .  x  .
//! diagonal        0  1     2        3
//! column          0  2     5        9        row + diagonal
//! antidiagonal    0  3     8       15        row + column
//! ```

use super::watch::{GROUP, ROUND, Slots, UPPER, WIDTH};
use crate::board::bitsets::Bitsets;

/// The square that an upper queen would take in the first row of a round: the first one past the
/// run of taken diagonals.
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
    pub fn antidiagonal(self) -> u64 {
        self.row + self.column()
    }

    /// Whether all the lines that `rows` more upper queens could take are free. From one row to the
    /// next, the diagonal grows by at most one, so the column by two and the antidiagonal by three.
    ///
    /// Usually they are, and then no round needs [`UpperQueens::are_attacked`].
    #[inline(always)]
    pub fn has_room(self, board: &Bitsets, rows: u64) -> bool {
        board.upper.is_clear(self.diagonal, rows)
            && board.columns.is_clear(self.column(), 2 * rows)
            && board.antidiagonals.is_clear(self.antidiagonal(), 3 * rows)
    }

    /// The corner of the next round.
    #[inline(always)]
    pub fn after(self, queens: UpperQueens) -> Self {
        Self { row: self.row + ROUND as u64, diagonal: self.diagonal + queens.count }
    }
}

/// The lines that a round's upper queens take, as masks that start at its [`Corner`].
#[derive(Clone, Copy, Default)]
pub(super) struct UpperQueens {
    columns: u64,
    /// The antidiagonals of the round's first 16 rows. Those of a whole round can be 96 lines
    /// apart, which is too far for one mask.
    near_antidiagonals: u64,
    /// The second half's mask, which starts [`FAR_START`] lines later.
    far_antidiagonals: u64,
    count: u64,
}

/// The corner's antidiagonal grows by 2 in each row, or by 3 after an upper queen. So the second
/// half of a round starts at least this many lines on.
const FAR_START: u64 = 2 * (ROUND as u64 / 2);
// The masks are long enough even if every row has an upper queen.
const _: () = assert!(2 * ROUND as u64 <= 64 && 3 * ROUND as u64 - FAR_START <= 64);

/// The slot of an upper queen in the corner's column. So all upper slots are negative, read as
/// `i8`.
pub(super) const CORNER_SLOT: i8 = i8::MIN;

impl UpperQueens {
    /// Gives a queen to each row whose slot is [`UPPER`]. That slot becomes [`CORNER_SLOT`] plus
    /// how many columns the queen is past the corner.
    #[inline(always)]
    pub fn place(slots: &mut Slots) -> Self {
        let mut round = Self::default();
        for (row, group) in (0..).step_by(GROUP).zip(slots) {
            debug_assert!(group.iter().all(|&slot| slot == UPPER || u64::from(slot) < WIDTH));
            // The eight slots are worked on together, as the bytes of one number.
            let bytes = u64::from_le_bytes(*group);
            // Each byte of this is 1 if its slot is `UPPER`, and otherwise 0.
            let is_upper = (bytes / u64::from(UPPER)) & 0x0101_0101_0101_0101;
            let pattern = &PATTERNS[bytes_to_bits(is_upper)];

            // How far this group's own corner is past that of the round.
            let column = row + round.count;
            let antidiagonal = row + column;
            // Each upper slot gains its queen's distance from the group's corner, and that corner's
            // distance from the round's. No sum passes 255, so no byte carries into the next.
            *group = (bytes + pattern.slots + is_upper * column).to_le_bytes();
            round.columns += u64::from(pattern.columns) << column;
            let antidiagonals = u64::from(pattern.antidiagonals);
            if row < ROUND as u64 / 2 {
                round.near_antidiagonals += antidiagonals << antidiagonal;
            } else {
                round.far_antidiagonals += antidiagonals << (antidiagonal - FAR_START);
            }
            round.count += u64::from(pattern.count);
        }
        debug_assert_eq!(u64::from(round.columns.count_ones()), round.count);
        round
    }

    /// Whether one of these lines is taken already, as by a far queen of an opening.
    #[inline(always)]
    pub fn are_attacked(self, board: &Bitsets, corner: Corner) -> bool {
        let diagonals = !(u64::MAX << self.count);
        let near_start = corner.antidiagonal();
        let far_start = near_start + FAR_START;
        let clashes = (board.upper.stored_mask(corner.diagonal) & diagonals)
            | (board.columns.stored_mask(corner.column()) & self.columns)
            | (board.antidiagonals.stored_mask(near_start) & self.near_antidiagonals)
            | (board.antidiagonals.stored_mask(far_start) & self.far_antidiagonals);
        clashes != 0
    }

    /// Marks the lines of the board's next `rounds`.
    #[inline(always)]
    pub fn mark(board: &mut Bitsets, rounds: impl Iterator<Item = Self>) {
        let mut corner = Corner::of(board);
        let mut columns = board.columns.marker();
        let mut antidiagonals = board.antidiagonals.marker();
        for round in rounds {
            columns.mark(corner.column(), round.columns);
            antidiagonals.mark(corner.antidiagonal(), round.near_antidiagonals);
            antidiagonals.mark(corner.antidiagonal() + FAR_START, round.far_antidiagonals);
            corner = corner.after(round);
        }
        // The diagonals were taken in order, so they need no marks.
        board.upper.raise_floor(corner.diagonal);
    }
}

/// Turns eight bytes that are each 0 or 1 into eight bits. The product has byte i in bit 56 + i.
#[inline(always)]
fn bytes_to_bits(bytes: u64) -> usize {
    (bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56) as usize
}

/// [`UpperQueens`] for eight rows.
#[derive(Clone, Copy)]
struct Pattern {
    /// A byte for each row. Added to [`UPPER`], it makes [`CORNER_SLOT`] plus the queen's column.
    slots: u64,
    columns: u16,
    antidiagonals: u32,
    count: u8,
}

/// Indexed by which of the eight rows have an upper queen, the earliest in bit 0.
static PATTERNS: [Pattern; 256] = {
    let mut table = [Pattern { slots: 0, columns: 0, antidiagonals: 0, count: 0 }; 256];
    let mut upper_rows: usize = 1;
    while upper_rows < 256 {
        // Each pattern is an earlier one with one more queen, in its last upper row.
        let row = upper_rows.ilog2() as u8;
        let mut pattern = table[upper_rows - (1 << row)];
        let column = row + pattern.count;
        pattern.slots += ((CORNER_SLOT as u8 - UPPER + column) as u64) << (8 * row);
        pattern.columns += 1 << column;
        pattern.antidiagonals += 1 << (column + row);
        pattern.count += 1;
        table[upper_rows] = pattern;
        upper_rows += 1;
    }
    table
};
