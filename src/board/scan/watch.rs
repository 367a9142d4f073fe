//! Finds the lower queens of a *round* of 32 rows, in three words and with no branch.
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
//! Here bit j of each word stands for the line through column `left + j`. The least free square is
//! the lowest bit that is clear in all three, and moving down a row is two shifts:
//!
//! ```text
//! bit             0 1 2 3 4           0 1 2 3 4
//! columns         x . x . .           x . x Q .     stay
//! diagonals       . x . . x    ==>    . . x . Q     move right
//! antidiagonals   . . x . .           . x Q . .     move left
//! the queen             Q
//! ```

use crate::board::occupancy::Occupancy;

/// Rows that are played between two visits to the bitsets.
pub(super) const ROUND: usize = 32;
/// The slot of a row that has no free lower square: the trailing zeros of an empty word.
pub(super) const UPPER: u8 = u64::BITS as u8;
/// The columns that a round watches. The rest of a word holds the lines that slide over them.
const WATCHED: u64 = u64::MAX >> ROUND;
/// Taken columns that the words start with, since taken diagonals can slide in from there.
const MARGIN: u64 = 8;

/// For each row of a round, in groups of eight, a small number that stands for its column.
pub(super) type Slots = [[u8; 8]; ROUND / 8];

/// Bit j of each word tells whether its line through column `left + j` of `row` is taken.
///
/// Before `left` all columns are taken and all diagonals free; from the end of the words to the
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
    /// played before the words could reach the lines of those rounds' own upper queens.
    pub fn load(board: &Occupancy, max_rounds: usize) -> Option<(Self, usize)> {
        let row = board.rows + 1;
        let left = board.columns.floor().checked_sub(MARGIN)?;
        let last_diagonal = (row - left).checked_sub(63)?;
        // The words move up at most two antidiagonals a row.
        let headroom = (row + board.upper.floor()).checked_sub(left + 64)?;
        let rounds = (headroom / (2 * ROUND as u64)).min(max_rounds as u64);
        let holds_every_hole = last_diagonal <= board.lower.floor()
            && board.lower.is_clear(row - left + 1, rounds * ROUND as u64);
        holds_every_hole.then(|| {
            let columns = board.columns.window(left);
            let diagonals = board.lower.window(last_diagonal).reverse_bits();
            (Self { row, left, columns, antidiagonals: 0, diagonals }, rounds as usize)
        })
    }

    /// Plays a round, and returns the watch after it. Each row's slot is its column less that
    /// watch's `left`, or [`UPPER`].
    ///
    /// Returns `None` if a free square may have lain outside the watch.
    #[inline(always)]
    pub fn play(self, board: &Occupancy, slots: &mut Slots) -> Option<Self> {
        let slack = (!self.columns | self.diagonals).trailing_zeros();
        debug_assert!(slack <= ROUND as u32 || self.antidiagonals == 0);
        let left = self.left + u64::from(slack);
        // What lies under the floors is in columns that the watch knows to be taken.
        let mut free_columns =
            !(self.columns >> slack | board.columns.stored_window(left)) & WATCHED;
        let mut free_antidiagonals =
            !(self.antidiagonals >> slack | board.antidiagonals.stored_window(left + self.row));
        let mut ever_free = !self.diagonals >> slack;
        let mut diagonals = !ever_free & WATCHED;

        // Each row waits for the one before. These forms keep that wait to four instructions:
        // with plain shifts and ORs, the compiler regroups them into five.
        for eight_rows in slots {
            ever_free |= !diagonals & WATCHED;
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
        // Eight rows move a free diagonal up eight bits.
        let (row, columns) = (self.row + ROUND as u64, free_columns ^ WATCHED);
        (ever_free <= WATCHED >> 8).then_some(Self { row, left, columns, antidiagonals, diagonals })
    }

    /// Marks the lower queens' lines. Those that have left the words go under the floors.
    pub fn store(&self, board: &mut Occupancy) {
        let last_diagonal = self.row - self.left - 63;
        board.columns.raise_floor(self.left);
        board.columns.mark(self.left, self.columns);
        board.antidiagonals.mark(self.left + self.row, self.antidiagonals);
        board.lower.raise_floor(last_diagonal);
        board.lower.mark(last_diagonal, self.diagonals.reverse_bits());
    }
}
