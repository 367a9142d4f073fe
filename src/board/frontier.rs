//! The frontier scan's fast path: the few squares where lower queens go, held in three words.
//!
//! Once the board has settled, a row's queen either takes one of a few columns just past the
//! least free one, or else the first square past the run of taken diagonals. Finding it then
//! needs no branch, and moving down a row is a shift.

use super::occupancy::Occupancy;

/// Rows that are played between two visits to the bitsets.
pub(super) const ROUND: usize = 32;
/// The choice of a row that has no free lower square.
pub(super) const UPPER: u8 = 64;
/// The columns that a round watches. The rest of a word holds the lines that slide over them.
const WATCHED: u64 = u64::MAX >> ROUND;
/// Taken columns that the words start with, since taken diagonals can slide in from there.
const MARGIN: u64 = 8;

/// A byte for each row of a round, in groups of eight.
pub(super) type Choices = [[u8; 8]; ROUND / 8];

/// Bit j of each word tells whether its line through column `base + j` of `row` is taken.
///
/// Left of `base` all columns are taken and all diagonals free; from the end of the words to the
/// main diagonal, all diagonals are taken. `columns` and `antidiagonals` may leave out what the
/// bitsets already hold.
#[derive(Clone, Copy, Default)]
pub(super) struct Frontier {
    row: u64,
    base: u64,
    columns: u64,
    antidiagonals: u64,
    diagonals: u64,
}

impl Frontier {
    /// The frontier of a board that has one, and how many rounds, up to `max_rounds`, can be
    /// played before the words could reach the lines of those rounds' own upper queens.
    pub fn load(board: &Occupancy, max_rounds: usize) -> Option<(Self, usize)> {
        let row = board.rows + 1;
        let base = board.columns.floor().checked_sub(MARGIN)?;
        let last_diagonal = (row - base).checked_sub(63)?;
        // The words move up at most two antidiagonals a row.
        let headroom = (row + board.upper.floor()).checked_sub(base + 64)?;
        let rounds = (headroom / (2 * ROUND as u64)).min(max_rounds as u64);
        let holds_every_hole = last_diagonal <= board.lower.floor()
            && board.lower.is_clear(row - base + 1, rounds * ROUND as u64);
        holds_every_hole.then(|| {
            let columns = board.columns.window(base);
            let diagonals = board.lower.window(last_diagonal).reverse_bits();
            (Self { row, base, columns, antidiagonals: 0, diagonals }, rounds as usize)
        })
    }

    /// Plays a round. Each row's choice is its column less the base that is returned, or [`UPPER`].
    ///
    /// Returns `None`, and stays as it was, if a free square may have lain outside the watch.
    #[inline(always)]
    pub fn play(&mut self, board: &Occupancy, choices: &mut Choices) -> Option<u64> {
        let slack = (!self.columns | self.diagonals).trailing_zeros();
        let base = self.base + u64::from(slack);
        let mut free_columns = !(self.columns >> slack | board.columns.window(base)) & WATCHED;
        let mut antidiagonals =
            self.antidiagonals >> slack | board.antidiagonals.window(base + self.row);
        let mut ever_free = !self.diagonals >> slack;
        let mut diagonals = !ever_free & WATCHED;

        for eight in choices {
            ever_free |= !diagonals & WATCHED;
            for choice in eight {
                let free = free_columns & !diagonals & !antidiagonals;
                let queen = free & free.wrapping_neg();
                free_columns ^= queen;
                antidiagonals = (antidiagonals | queen) >> 1;
                // This is `(diagonals | queen) << 1`, in a form that waits less for `queen`.
                diagonals = diagonals.rotate_left(1) + 2 * queen;
                *choice = free.trailing_zeros() as u8;
            }
        }
        // Eight rows move a free diagonal up eight bits.
        if ever_free > WATCHED >> 8 {
            return None;
        }
        let (row, columns) = (self.row + ROUND as u64, free_columns ^ WATCHED);
        *self = Self { row, base, columns, antidiagonals, diagonals };
        Some(base)
    }

    /// Marks the lower queens' lines. Those that have left the words go under the floors.
    pub fn store(&self, board: &mut Occupancy) {
        let last_diagonal = self.row - self.base - 63;
        board.columns.raise_floor(self.base);
        board.columns.mark(self.base, self.columns);
        board.antidiagonals.mark(self.base + self.row, self.antidiagonals);
        board.lower.raise_floor(last_diagonal);
        board.lower.mark(last_diagonal, self.diagonals.reverse_bits());
    }
}
