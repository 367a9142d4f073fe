//! Finds the lower queens of the next 16,384 rows ahead of time, in 16 runs of rows side by side.
//!
//! A [`Watch`] is slow because each row waits for the one before. But the board forgets. A far
//! row's search sees upper queens, which were placed long ago, and only the last few lower queens.
//! Start from a *guess* at those few, and the mistake soon dies out. "The board forgets" in
//! docs/board.md works through an example.
//!
//! So the rows are cut into 16 runs, and each is played in one *lane* of a vector. The first lane
//! starts from the true watch. Each other lane starts from a guess, a little before its own rows:
//!
//! ```text
//! row       next        +1024       +2048       +3072             +16384
//! lane 0    |===========|
//! lane 1       guess ···|===========|
//! lane 2                   guess ···|===========|
//!  ...                                       ···|==== ... ========|
//!
//!           ··· the warm-up, which is thrown away     === the rows that are kept
//! ```
//!
//! No guess is trusted. A lane is kept only if all of this holds:
//!
//! 1. It *joins* the lane before, which was kept: its watch after the warm-up equals the one that
//!    the other ended with. From equal watches, the same rule gives the same queens. The first lane
//!    must join the true watch.
//! 2. No free diagonal slipped out of its watch.
//! 3. The bitsets had all the lines that it needed: it met no upper queen that is still to be
//!    placed, and no taken lower diagonal slid in from the left. [`Watch::load`] checks both, as
//!    for a batch, but for all of the forecast's rows. An empty board passes from about row 33,000
//!    on.
//!
//! The lanes that are kept are the *forecast*. All three checks read the same unchanged bitsets, so
//! its queens are exact. Three more things need a reason:
//!
//! - A lane states the rule a second time, and not quite as a [`Watch`] does: it gets its
//!   antidiagonals a *step* of four rows at a time. [`STEP_ROWS`] says why that changes no queen.
//! - A batch that reads the forecast also stores a lane's watch, in bitsets that may be 16,384 rows
//!   newer. `Player::refill` asks for no rounds until the opening is over, so the rows between have
//!   their greedy queens, however they were played. Those are the queens that the lanes found, so
//!   the watch is a true one. It also undoes nothing newer: taken lines stay taken, and floors only
//!   rise.
//! - That watch is stored in room that was reserved for one loaded afresh. [`Watch::store`] says
//!   why it fits.
//!
//! The board can always do without a forecast. It makes none in a build that does not vectorize.

use alloc::vec::Vec;
use core::array;

use super::watch::{FREE_DIAGONAL_PLACES, GROUP, ROUND, Slots, UPPER, WATCHED, WIDTH, Watch};
use crate::board::bitsets::Bitsets;
use crate::simd::{CacheAligned, vectorized};

/// This many `u32`s fill the widest vector, that of AVX-512.
const LANES: usize = 16;
/// The rounds that are kept of each lane.
const LANE_ROUNDS: usize = 32;
const LANE_ROWS: u64 = (LANE_ROUNDS * ROUND) as u64;
const FORECAST_ROUNDS: usize = LANES * LANE_ROUNDS;
const FORECAST_ROWS: u64 = (FORECAST_ROUNDS * ROUND) as u64;
/// The terms do not depend on it. With this many, nearly every lane joins.
const WARM_UP_ROUNDS: usize = 3;
// A guess can only be made for a row that is still to come.
const _: () = assert!(WARM_UP_ROUNDS <= LANE_ROUNDS);

/// A lane plays a *step* of this many rows at a time. Their slots fill a `u32`, which keeps all the
/// vectors to one width.
///
/// Antidiagonals slide into a lane from the right, but it is told of them only at the end of a
/// step. So after r rows of a step, its last r places look free, whatever their antidiagonals are.
/// That is exact only if their diagonals are taken. Check 2 keeps the free diagonals in the first
/// 24 places before each step, and they too slide one place a row. A step's last row comes after
/// three others:
///
/// ```text
/// place                        0 ... 23  24 25 26  27 28  29 30 31
/// its diagonal may be free     x ...  x   x  x  x   .  .   .  .  .
/// its antidiagonal is missing  . ...  .   .  .  .   .  .   x  x  x
/// ```
const STEP_ROWS: usize = size_of::<u32>();
const ROUND_STEPS: usize = ROUND / STEP_ROWS;
// The two lines of that picture must not overlap. It would not do to allow 32 − 4 = 28 places,
// although that would keep a free diagonal in the lane for a step.
const _: () = assert!(FREE_DIAGONAL_PLACES + 2 * (STEP_ROWS as u64 - 1) <= WIDTH);
// `set_slots` makes a group of two steps.
const _: () = assert!(GROUP == 2 * STEP_ROWS);

#[derive(Default)]
pub(in crate::board) struct Forecast {
    /// Item i has every lane as it is after its round i.
    rounds: Vec<CacheAligned<Lanes>>,
    /// How many rows the board had when this was made.
    made_at: u64,
    lanes_kept: usize,
    /// How many rows the board must have before another is made.
    due_at: Option<u64>,
}

/// A copy starts with no forecast, so that it is cheap to make.
impl Clone for Forecast {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Forecast {
    /// Makes a new forecast, if one is due.
    ///
    /// One that is not used costs time, so there is at most one for each [`FORECAST_ROWS`] rows. A
    /// board that was just resumed or cloned may be about to stop, so it first plays that many too.
    /// A failed try is cheap, so the next one comes after a batch's worth of rows.
    pub(super) fn renew(&mut self, board: &Bitsets) {
        if board.rows >= *self.due_at.get_or_insert(board.rows + FORECAST_ROWS) {
            let was_made = self.make(board, WARM_UP_ROUNDS).is_some();
            self.due_at = Some(board.rows + if was_made { FORECAST_ROWS } else { LANE_ROWS });
        }
    }

    /// What it knows of the board's next rounds, up to `max_rounds` and to the end of their lane.
    pub(super) fn next_rounds(&self, board: &Bitsets, max_rounds: usize) -> Option<Foreseen<'_>> {
        let rows_since = board.rows - self.made_at;
        // A change of scan can leave the board in the middle of one of the forecast's rounds. Then
        // the board does without, until the next forecast is due.
        let is_between_rounds = rows_since.is_multiple_of(ROUND as u64);
        (is_between_rounds && rows_since < self.lanes_kept as u64 * LANE_ROWS).then(|| {
            let rounds_since = rows_since as usize / ROUND;
            let rest = &self.rounds[rounds_since % LANE_ROUNDS..];
            Foreseen {
                rounds: &rest[..max_rounds.min(rest.len())],
                lane: rounds_since / LANE_ROUNDS,
            }
        })
    }

    /// Returns `None`, and changes nothing, if the board fails check 3 or memory is short.
    fn make(&mut self, board: &Bitsets, warm_up_rounds: usize) -> Option<()> {
        let (true_watch, safe_rounds) = Watch::load(board, FORECAST_ROUNDS)?;
        if safe_rounds < FORECAST_ROUNDS {
            return None;
        }
        self.rounds.try_reserve_exact(LANE_ROUNDS - self.rounds.len()).ok()?;
        self.rounds.clear();

        vectorized(
            #[inline(always)]
            || {
                let mut lanes = Lanes::guess(board, true_watch, warm_up_rounds);
                for _ in 0..warm_up_rounds {
                    lanes.play_round(board);
                }
                // The first lane needed no warm-up. It only went through the motions. It must still
                // pass check 1: a lane's masks are cut to 32 bits, which loses any free diagonal
                // past those.
                lanes.set_watch(0, true_watch);
                lanes.free_diagonals_seen = [0; LANES];
                let start = lanes;
                for _ in 0..LANE_ROUNDS {
                    lanes.play_round(board);
                    self.rounds.push(CacheAligned(lanes));
                }
                self.lanes_kept = count_true_lanes(board, true_watch, &start, &lanes);
            },
        );
        self.made_at = board.rows;
        Some(())
    }
}

/// Checks 1 and 2: how many lanes pass, before one fails.
fn count_true_lanes(board: &Bitsets, mut true_watch: Watch, start: &Lanes, end: &Lanes) -> usize {
    for lane in 0..LANES {
        // Two watches that stand for the same lines can start at different columns, until they are
        // moved.
        let joins = start.watch(lane).moved(board) == true_watch.moved(board);
        if !joins || !Watch::none_slipped_out(end.free_diagonals_seen[lane].into()) {
            return lane;
        }
        true_watch = end.watch(lane);
    }
    LANES
}

/// Some consecutive rounds of one lane of a forecast.
#[derive(Clone, Copy)]
pub(super) struct Foreseen<'a> {
    rounds: &'a [CacheAligned<Lanes>],
    lane: usize,
}

impl Foreseen<'_> {
    #[inline(always)]
    pub fn len(self) -> usize {
        self.rounds.len()
    }

    /// The slots of a round, as [`Watch::play`] would fill them.
    #[inline(always)]
    pub fn slots(self, round: usize) -> Slots {
        array::from_fn(|group| self.rounds[round].0.slots[group][self.lane])
    }

    /// The watch after a round, as [`Watch::play`] would return it.
    #[inline(always)]
    pub fn watch_after(self, round: usize) -> Watch {
        self.rounds[round].0.watch(self.lane)
    }
}

/// A [`Watch`] for each lane. Each field has an array of its own, so that it can be a vector.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Lanes {
    /// Those of the last round, by group of rows and then by lane.
    slots: [[[u8; GROUP]; LANES]; ROUND / GROUP],
    left: [u64; LANES],
    // The masks have only the watched bits.
    columns: [u32; LANES],
    antidiagonals: [u32; LANES],
    diagonals: [u32; LANES],
    /// For [`Watch::none_slipped_out`].
    free_diagonals_seen: [u32; LANES],
    /// The row of lane 0. Each other lane is [`LANE_ROWS`] past the one before.
    row: u64,
}

const _: () = assert!(WIDTH == u32::BITS as u64);

impl Lanes {
    /// The lanes at the start of their warm-up.
    ///
    /// A lower queen takes one free column and one free lower diagonal, both nearly in order. The
    /// guess is that they were taken exactly in order: all columns under `column`, and all
    /// diagonals under `diagonal`. Those two lines then cross in the row that the lower queens have
    /// reached, which is row `column + diagonal`.
    #[inline(always)]
    fn guess(board: &Bitsets, true_watch: Watch, warm_up_rounds: usize) -> Self {
        let mut lanes =
            Self { row: true_watch.row - (warm_up_rounds * ROUND) as u64, ..Self::default() };
        lanes.set_watch(0, true_watch);

        // The board never forgets a difference between the counts of the lower queens' columns and
        // of their diagonals. So both start from the truth, and each column that the upper queens
        // left free adds one diagonal.
        let mut column = board.columns.floor();
        let mut diagonal = true_watch.lower_queens() + 1;
        for lane in 1..LANES {
            let row = lanes.row + lane as u64 * LANE_ROWS;
            while column + diagonal < row {
                // Passing a column adds at most two to the sum, so this many do not go too far.
                let passed = (row - column - diagonal).div_ceil(2).min(64);
                let free_columns = !board.columns.stored_mask(column) << (64 - passed);
                column += passed;
                diagonal += u64::from(free_columns.count_ones());
            }
            // Bit 0 is diagonal `row - column`, which is either `diagonal` or the one under it. So
            // the shift is by 1 or 0.
            let diagonals = u64::MAX << (row + 1 - column - diagonal);
            lanes.set_watch(
                lane,
                Watch { row, left: column, columns: 0, antidiagonals: 0, diagonals },
            );
        }
        lanes
    }

    #[inline(always)]
    fn watch(&self, lane: usize) -> Watch {
        Watch {
            row: self.row + lane as u64 * LANE_ROWS,
            left: self.left[lane],
            columns: self.columns[lane].into(),
            antidiagonals: self.antidiagonals[lane].into(),
            // Right of the watched columns, all diagonals are taken.
            diagonals: u64::from(self.diagonals[lane]) | !WATCHED,
        }
    }

    #[inline(always)]
    fn set_watch(&mut self, lane: usize, watch: Watch) {
        self.left[lane] = watch.left;
        self.columns[lane] = watch.columns as u32;
        self.antidiagonals[lane] = watch.antidiagonals as u32;
        self.diagonals[lane] = watch.diagonals as u32;
    }

    /// [`Watch::play`] in every lane.
    #[inline(always)]
    fn play_round(&mut self, board: &Bitsets) {
        // The antidiagonals that will slide into the watch from the right during this round.
        let mut incoming = [0u32; LANES];
        for (lane, incoming) in incoming.iter_mut().enumerate() {
            let watch = self.watch(lane).moved(board);
            self.set_watch(lane, watch);
            *incoming = (watch.antidiagonals >> WIDTH) as u32;
        }

        let mut exponents = [[0u32; LANES]; ROUND_STEPS];
        for step in &mut exponents {
            // This is the loop that the compiler vectorizes. It unrolls the one inside.
            for lane in 0..LANES {
                self.free_diagonals_seen[lane] |= !self.diagonals[lane];
                for row in 0..STEP_ROWS {
                    step[lane] |= exponent(self.play_row(lane)) << (8 * row);
                }
                // The last places get their antidiagonals only now.
                self.antidiagonals[lane] |= incoming[lane] << (WIDTH - STEP_ROWS as u64);
                incoming[lane] >>= STEP_ROWS;
            }
        }
        self.set_slots(&exponents);
        self.row += ROUND as u64;
    }

    /// Returns the queen's bit, or 0 if the row has no free lower square.
    #[inline(always)]
    fn play_row(&mut self, lane: usize) -> u32 {
        let free = !(self.columns[lane] | self.diagonals[lane] | self.antidiagonals[lane]);
        let queen = free & free.wrapping_neg();
        self.columns[lane] |= queen;
        self.diagonals[lane] = (self.diagonals[lane] | queen) << 1;
        self.antidiagonals[lane] = (self.antidiagonals[lane] | queen) >> 1;
        queen
    }

    #[inline(always)]
    fn set_slots(&mut self, exponents: &[[u32; LANES]; ROUND_STEPS]) {
        for (group, [first, second]) in self.slots.iter_mut().zip(exponents.as_chunks().0) {
            for lane in 0..LANES {
                let eight_rows = u64::from(first[lane]) | u64::from(second[lane]) << 32;
                group[lane] = eight_rows.to_le_bytes();
            }
        }
        for slot in self.slots.as_flattened_mut().as_flattened_mut() {
            // For a row with no lower queen, this wraps round to a large number.
            let place = slot.wrapping_sub(EXPONENT_OF_ONE);
            *slot = place.min(UPPER);
        }
    }
}

/// What an `f32` adds to its exponent before it stores it.
const EXPONENT_OF_ONE: u8 = 127;

/// For bit j alone this is [`EXPONENT_OF_ONE`] + j, and for no bit it is 0.
///
/// It stands in for `trailing_zeros`, which most vector instruction sets lack. They can all turn an
/// `i32` into an `f32`, and the exponent of a power of two is the place of its bit.
#[inline(always)]
fn exponent(bit: u32) -> u32 {
    // Only in tests: it keeps the lanes from being vectorized, also in a user's optimized debug
    // build.
    #[cfg(test)]
    debug_assert!(bit.count_ones() <= 1);
    let bits = (bit as i32 as f32).to_bits();
    // The exponent is the 8 bits above the 23 of the fraction. Above it is the sign.
    (bits >> 23) & 0xff
}

#[cfg(test)]
mod tests;
