//! Finds the lower queens of a *round* of 32 rows, in three masks and with no branch.
//!
//! Once the board has settled, a lower queen can go only in the few columns just past the least
//! free one. The plain loop tests them in the bitsets, and marks the one that it finds:
//!
//! ```text
//! for row in round {
//!     let column = (left..left + 32).find(|&k| !board.attacks(row, k));
//!     if let Some(k) = column { board.place(row, k) }
//! }
//! ```
//!
//! Here bit j of each mask stands for the line through column `left + j`. The least free square is
//! the lowest bit that is clear in all three, and moving down a row is two shifts. Bit 0 is
//! drawn on the left, as on the board, so a move to the right is `<<`:
//!
//! ```text
//! bit             0 1 2 3 4           0 1 2 3 4
//! columns         x . x . .           x . x Q .     stay
//! diagonals       . x . . x    ==>    . . x . Q     move right
//! antidiagonals   . . x . .           . x Q . .     move left
//! the queen             Q
//! ```

use crate::board::bitsets::Bitsets;

/// Rows that are played between two visits to the bitsets.
pub(super) const ROUND: usize = 32;
/// The slot of a row that has no free lower square: the trailing zeros of an empty mask.
pub(super) const UPPER: u8 = u64::BITS as u8;
/// The columns that a round watches. The rest of a mask holds the lines that slide over them.
const WATCHED: u64 = u64::MAX >> ROUND;
/// Taken columns that the masks start with, since taken diagonals can slide in from there. Any
/// number is safe, since `load` checks it; with too few, fewer boards count as settled.
const MARGIN: u64 = 8;

/// For each row of a round, in groups of eight, a small number that stands for its column.
pub(super) type Slots = [[u8; 8]; ROUND / 8];

/// Bit j of each mask tells whether its line through column `left + j` of `row` is taken.
///
/// Before `left` all columns are taken and all diagonals free; from the end of the masks to the
/// main diagonal, all diagonals are taken. `columns` and `antidiagonals` may leave out what the
/// bitsets already hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Watch {
    row: u64,
    pub left: u64,
    columns: u64,
    antidiagonals: u64,
    diagonals: u64,
}

impl Watch {
    /// The watch of a board that has settled, and how many rounds, up to `max_rounds`, can be
    /// played before the masks could reach the lines of those rounds' own upper queens.
    pub fn load(board: &Bitsets, max_rounds: usize) -> Option<(Self, usize)> {
        let row = board.rows + 1;
        let left = board.columns.floor().checked_sub(MARGIN)?;
        let last_diagonal = (row - left).checked_sub(63)?;
        // The masks move up at most two antidiagonals a row.
        let headroom = (row + board.upper.floor()).checked_sub(left + 64)?;
        let rounds = (headroom / (2 * ROUND as u64)).min(max_rounds as u64);
        let holds_all_free_diagonals = last_diagonal <= board.lower.floor()
            && board.lower.is_clear(row - left + 1, rounds * ROUND as u64);
        holds_all_free_diagonals.then(|| {
            let columns = board.columns.mask(left);
            let diagonals = board.lower.mask(last_diagonal).reverse_bits();
            (Self { row, left, columns, antidiagonals: 0, diagonals }, rounds as usize)
        })
    }

    /// Plays a round, and returns the watch after it. Each row's slot is its column less that
    /// watch's `left`, or [`UPPER`].
    ///
    /// Returns `None` if a free square may have lain outside the watch.
    #[inline(always)]
    pub fn play(self, board: &Bitsets, slots: &mut Slots) -> Option<Self> {
        // Drop the columns on the left that are done with: taken, and with a free diagonal. With the
        // columns xxx.x. and the diagonals ..x..x, two go; the third's diagonal will slide right.
        let done = (!self.columns | self.diagonals).trailing_zeros();
        // After a round, only the watched bits are known.
        debug_assert!(done <= ROUND as u32 || self.antidiagonals == 0);
        let left = self.left + u64::from(done);
        // What lies under the floors is in columns that the watch knows to be taken.
        let mut free_columns = !(self.columns >> done | board.columns.stored_mask(left)) & WATCHED;
        let mut free_antidiagonals =
            !(self.antidiagonals >> done | board.antidiagonals.stored_mask(left + self.row));
        let mut diagonals = !(!self.diagonals >> done) & WATCHED;
        // Past the watched columns no square is tested, so no diagonal there may be free. A free one
        // moves right a bit a row: at bit 23 it is safe for eight rows more, and at bit 24 it is not.
        // So the free ones are collected every eight rows, and checked once, at the end.
        let mut free_diagonals_seen = !self.diagonals >> done;

        // Each row waits for the one before. These forms keep that wait to four instructions:
        // with plain shifts and ORs, the compiler regroups them into five.
        for eight_rows in slots {
            free_diagonals_seen |= !diagonals & WATCHED;
            for slot in eight_rows {
                let free = free_columns & !diagonals & free_antidiagonals;
                let queen = free & free.wrapping_neg();
                debug_assert!(diagonals >> 63 == 0);
                free_columns ^= queen;
                // What is rotated into the top does not come down to the watch within a round.
                free_antidiagonals = (free_antidiagonals ^ queen).rotate_right(1);
                diagonals = diagonals.rotate_left(1) + 2 * queen;
                *slot = free.trailing_zeros() as u8;
            }
        }
        let antidiagonals = !free_antidiagonals & WATCHED;
        let (row, columns) = (self.row + ROUND as u64, free_columns ^ WATCHED);
        let none_slipped_out = free_diagonals_seen <= WATCHED >> 8;
        none_slipped_out.then_some(Self { row, left, columns, antidiagonals, diagonals })
    }

    /// Marks the lower queens' lines. Those that have left the masks go under the floors.
    pub fn store(&self, board: &mut Bitsets) {
        let last_diagonal = self.row - self.left - 63;
        board.columns.raise_floor(self.left);
        board.columns.mark(self.left, self.columns);
        board.antidiagonals.mark(self.left + self.row, self.antidiagonals);
        board.lower.raise_floor(last_diagonal);
        board.lower.mark(last_diagonal, self.diagonals.reverse_bits());
    }
}
