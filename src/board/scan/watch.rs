//! Finds the lower queens of a *round* of 32 rows, in three masks and with no branch.
//!
//! Once the board has settled, a lower queen can go only in the few columns just past the least
//! free one. So a round *watches* 32 columns, from column `left` on. The plain loop tests them in
//! the bitsets, and marks the one that it finds:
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
//!                 this row            the next row
//! bit             0 1 2 3 4           0 1 2 3 4
//! columns         x . x . .           x . x Q .     stay
//! diagonals       . x . . x    ==>    . . x . Q     move right
//! antidiagonals   . . x . .           . x Q . .     move left
//! the queen             Q
//! ```
//!
//! That is right as long as no free lower square lies outside the watched columns:
//!
//! - To the left, all columns are taken.
//! - To the right, up to the main diagonal, all diagonals are taken. [`Watch::load`] checks that
//!   at the start, and [`Watch::play`] checks that it stayed so.

use crate::board::bitsets::Bitsets;

/// Rows that are played between two visits to the bitsets.
pub(super) const ROUND: usize = 32;
/// How many columns a round watches. Lines slide one place a row, so the other bits of a mask are
/// needed for those that slide over the watched columns during a round.
pub(super) const WIDTH: u64 = 64 - ROUND as u64;
/// The bits of the watched columns.
pub(super) const WATCHED: u64 = (1 << WIDTH) - 1;
/// A new watch starts this many columns left of the least free one. Taken diagonals that cross
/// those columns will slide right into the free ones, so the watch must know of them. `load`
/// refuses if a taken diagonal is further left, and near enough to slide in during the batch.
const MARGIN: u64 = 8;
const _: () = assert!(MARGIN <= WIDTH);

/// Rows are taken in groups of eight, since eight bytes make a `u64`.
pub(super) const GROUP: usize = 8;
/// Before each group of rows, the free diagonals must be in this many first places of the watch.
///
/// Past the watched columns no square is tested, so no diagonal there may be free. A free one moves
/// one place right in each row. So to be still watched after a group of 8 rows, it must start the
/// group in the first 32 − 8 = 24 places.
pub(super) const FREE_DIAGONAL_PLACES: u64 = WIDTH - GROUP as u64;
/// For each row of a round, its *slot*: a byte that stands for its queen's column.
pub(super) type Slots = [[u8; GROUP]; ROUND / GROUP];
/// The slot of a row that has no free lower square: the trailing zeros of an empty mask.
pub(super) const UPPER: u8 = u64::BITS as u8;

/// Bit j of each mask tells whether its line through column `left + j` of `row` is taken.
///
/// `columns` and `antidiagonals` may leave out lines that the bitsets have, since each round ORs
/// those in. `diagonals` is loaded only at the start of a batch. That is enough, since all that
/// will slide in from the left are free, and all to its right are taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Watch {
    pub row: u64,
    pub left: u64,
    pub columns: u64,
    pub antidiagonals: u64,
    pub diagonals: u64,
}

impl Watch {
    /// The watch of a board that has settled, and how many rounds, up to `max_rounds`, it can play.
    pub fn load(board: &Bitsets, max_rounds: usize) -> Option<(Self, usize)> {
        let row = board.rows + 1;
        let left = board.columns.floor().checked_sub(MARGIN)?;
        // Lower diagonals count down as columns count up. These are at bit 0 and at bit 63.
        let first_diagonal = row - left;
        let last_diagonal = first_diagonal.checked_sub(63)?;
        let rounds = Self::rounds_before_upper_queens(board, left)?.min(max_rounds as u64);

        let all_taken_to_the_right = last_diagonal <= board.lower.floor();
        // One new diagonal slides in from the left in each row.
        let all_free_to_the_left = board.lower.is_clear(first_diagonal + 1, rounds * ROUND as u64);
        (all_taken_to_the_right && all_free_to_the_left).then(|| {
            let columns = board.columns.mask(left);
            let diagonals = board.lower.mask(last_diagonal).reverse_bits();
            (Self { row, left, columns, antidiagonals: 0, diagonals }, rounds as usize)
        })
    }

    /// The batch's own upper queens are not marked until it ends, so the watch would not see their
    /// lines. This many rounds end before the masks can reach one.
    ///
    /// The first that they would reach is the antidiagonal of the first upper queen. On a standard
    /// board at row 1000, the masks end near column 674, and that queen is near column 1618. The
    /// 944 antidiagonals between them last for 14 rounds.
    fn rounds_before_upper_queens(board: &Bitsets, left: u64) -> Option<u64> {
        /// A round moves the masks down by its rows, and right by at most the watch's width.
        const ANTIDIAGONALS_A_ROUND: u64 = ROUND as u64 + WIDTH;
        let least_upper_column = board.rows + 1 + board.upper.floor();
        let headroom = least_upper_column.checked_sub(left + 64)?;
        Some(headroom / ANTIDIAGONALS_A_ROUND)
    }

    /// The watch as a round needs it: moved right as far as it can go, with the bitsets' lines ORed
    /// in.
    #[inline(always)]
    pub fn moved(self, board: &Bitsets) -> Self {
        // Move past the taken columns. But stop at a taken diagonal: it will slide into
        // the free columns, so it must not be forgotten. With the columns xxx.x. and the diagonals
        // ..x..x, the watch moves by two.
        let done = (!self.columns | self.diagonals).trailing_zeros();
        // `done` is at most `WIDTH`, because `self.columns` has a clear bit at or before bit
        // `WIDTH`. In a new watch bit `MARGIN` is clear, and after a round bit `WIDTH` is.
        debug_assert!(u64::from(done) <= WIDTH);
        let left = self.left + u64::from(done);

        // `stored_mask` is quicker than `mask`, but gives any bits for lines under the floor. That
        // does no harm. Say the least free column was 100, so a new watch starts at 92. Only
        // columns 92 to 99 are under the floor, and `self.columns` has them as taken. And the
        // antidiagonals under their own floor cross this row, and all later ones, only in those
        // taken columns, so it does not matter what bits they have.
        let columns = (self.columns >> done) | board.columns.stored_mask(left);
        let antidiagonals =
            (self.antidiagonals >> done) | board.antidiagonals.stored_mask(left + self.row);
        // Shifting the free diagonals, and not the taken ones, brings in taken ones from the right.
        let diagonals = !(!self.diagonals >> done);
        Self { row: self.row, left, columns, antidiagonals, diagonals }
    }

    /// Plays a round, and returns the watch after it. Each row's slot is its column less that
    /// watch's `left`, or [`UPPER`].
    ///
    /// Returns `None` if a free lower square may have lain outside the watch.
    #[inline(always)]
    pub fn play(self, board: &Bitsets, slots: &mut Slots) -> Option<Self> {
        let Self { row, left, columns, antidiagonals, diagonals } = self.moved(board);
        let mut free_columns = !columns & WATCHED;
        let mut free_antidiagonals = !antidiagonals;
        let mut free_diagonals_seen = !diagonals;
        let mut diagonals = diagonals & WATCHED;

        // Each row waits for the one before. These forms keep that wait to four instructions:
        // with plain shifts and ORs, the compiler regroups them into five.
        for group in slots {
            free_diagonals_seen |= !diagonals & WATCHED;
            for slot in group {
                let free = free_columns & !diagonals & free_antidiagonals;
                // The lowest bit of `free`, or 0 if the row has no free lower square.
                let queen = free & free.wrapping_neg();
                free_columns ^= queen;
                // The rotation moves bit 0 to bit 63. That is harmless: the round ends before that
                // bit reaches the watched ones.
                free_antidiagonals = (free_antidiagonals ^ queen).rotate_right(1);
                // This is `(diagonals | queen) << 1`, as `diagonals` has neither bit 63 nor the
                // queen's.
                debug_assert!(diagonals >> 63 == 0);
                diagonals = diagonals.rotate_left(1) + 2 * queen;
                *slot = free.trailing_zeros() as u8;
            }
        }
        Self::none_slipped_out(free_diagonals_seen).then_some(Self {
            row: row + ROUND as u64,
            left,
            columns: free_columns ^ WATCHED,
            antidiagonals: !free_antidiagonals & WATCHED,
            diagonals,
        })
    }

    /// Whether all the free diagonals stayed watched, given the OR of them before each group of
    /// rows.
    #[inline(always)]
    pub fn none_slipped_out(free_diagonals_seen: u64) -> bool {
        free_diagonals_seen < 1 << FREE_DIAGONAL_PLACES
    }

    /// How many of the lower diagonals up to that of bit 0 are taken. Each has one lower queen.
    #[inline(always)]
    pub fn lower_queens(self) -> u64 {
        self.row - self.left - u64::from(self.diagonals.count_zeros())
    }

    /// All the antidiagonals that the last round tested were below this one.
    pub fn end_antidiagonal(&self) -> u64 {
        self.left + WIDTH + self.row
    }

    /// Marks the lower queens' lines. Lines that have slid out of the masks need no marks, since
    /// the floors rise past them.
    ///
    /// It only takes lines and raises floors, so the watch may have been loaded from older bitsets.
    ///
    /// The further left the watch is, the higher the lower diagonals that it marks. The batch has
    /// reserved enough if `left` is at most 62 under the column that was the least free one when
    /// the batch began. A loaded watch starts [`MARGIN`] under it. A lane's is less than [`WIDTH`]
    /// under it, since its last round put a queen in a watched column. For a free diagonal enters
    /// from the left in each row, and in a round with no lower queen it would slide past
    /// [`FREE_DIAGONAL_PLACES`], so that the lane would not be kept.
    pub fn store(&self, board: &mut Bitsets) {
        let last_diagonal = self.row - self.left - 63;
        board.columns.raise_floor(self.left);
        board.columns.mark(self.left, self.columns);
        board.antidiagonals.mark(self.left + self.row, self.antidiagonals);
        board.lower.raise_floor(last_diagonal);
        board.lower.mark(last_diagonal, self.diagonals.reverse_bits());
    }
}
