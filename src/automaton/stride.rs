//! Runs the automaton eight digits at a time. The tables are built by the compiler.

use core::hint::select_unpredictable;

use super::fibonacci::{FIBONACCI, Position, ROW_DIGITS};
use super::{STATE_COUNT, STATES};

/// Digits in a stride.
pub(crate) const DIGITS: usize = 8;
/// The values that a stride can have.
pub(crate) const VALUES: usize = FIBONACCI[DIGITS + 2] as usize;
/// Strides in the last row.
pub(crate) const STRIDES: usize = ROW_DIGITS.div_ceil(DIGITS);
/// Marks the values that a state cannot read.
pub(crate) const NO_STATE: u16 = u16::MAX;

/// `DESCENDANTS[state][value]` is the state after one more stride. Every list ends in `NO_STATE`.
pub(crate) static DESCENDANTS: [[u16; VALUES + 1]; STATE_COUNT] = {
    let mut lists = [[NO_STATE; VALUES + 1]; STATE_COUNT];
    let mut state = 0;
    while state < STATE_COUNT {
        lists[state][0] = state as u16;
        state += 1;
    }
    let mut depth = 0;
    while depth < DIGITS {
        let shallower = lists;
        let (left, right) = (FIBONACCI[depth + 2] as usize, FIBONACCI[depth + 1] as usize);
        let mut state = 0;
        while state < STATE_COUNT {
            lists[state] = shallower[STATES[state].on_zero as usize];
            if let Some(child) = STATES[state].on_one {
                let room = lists[state].split_at_mut(left).1.split_at_mut(right).0;
                room.copy_from_slice(shallower[child as usize].split_at(right).0);
            }
            state += 1;
        }
        depth += 1;
    }
    lists
};

/// What each value of one stride is worth.
pub(crate) struct Place {
    /// m is `u64::MAX` for what lies past the last value, or past the last row's digits.
    pub positions: [Position; VALUES + 1],
    /// The stride's value in `rest` is `guesses[rest >> bucket_bits]`, or one more.
    guesses: [u8; BUCKETS],
    /// The m of those two values, so that the next stride waits for only one lookup.
    worths: [[u64; 2]; BUCKETS],
    bucket_bits: u32,
}

/// A stride spans about φ⁹ < 77 of the least gaps between values, and a bucket at least half a gap.
const BUCKETS: usize = 154;

/// The least significant stride comes first.
pub(crate) static PLACES: [Place; STRIDES] = {
    let mut places = [const { Place::new(0) }; STRIDES];
    let mut stride = 1;
    while stride < STRIDES {
        places[stride] = Place::new(DIGITS * stride);
        stride += 1;
    }
    places
};

impl Place {
    /// The stride that has `zeros` digits after it.
    const fn new(zeros: usize) -> Self {
        let mut positions = [Position { m: u64::MAX, base: 0 }; VALUES + 1];
        positions[0].m = 0;
        let (mut value, mut top_digit) = (1, 0);
        while value < VALUES {
            if value == FIBONACCI[top_digit + 3] as usize {
                top_digit += 1;
            }
            if zeros + top_digit < ROW_DIGITS {
                let rest = positions[value - FIBONACCI[top_digit + 2] as usize];
                positions[value] = rest.plus(Position::digit(zeros + top_digit));
            }
            value += 1;
        }

        // Values are at least F(zeros + 1) apart, so no two start in one bucket.
        let bucket_bits = FIBONACCI[zeros + 1].ilog2();
        let (mut guesses, mut worths) = ([0; BUCKETS], [[0; 2]; BUCKETS]);
        let (mut bucket, mut value) = (0, 0);
        while bucket < BUCKETS {
            if positions[value + 1].m < (bucket as u64).saturating_mul(1 << bucket_bits) {
                value += 1;
            }
            guesses[bucket] = value as u8;
            worths[bucket] = [positions[value].m, positions[value + 1].m];
            bucket += 1;
        }
        Self { positions, guesses, worths, bucket_bits }
    }
}

/// Reads m, which must be under F(93), and returns its state and position. `visit` sees each
/// stride's number and value, the state that reads it, and the position of the digits before it.
#[inline(always)]
pub(crate) fn read(m: u64, mut visit: impl FnMut(usize, usize, u16, Position)) -> (u16, Position) {
    let (mut state, mut rest, mut base) = (0, m, 0);
    for (stride, place) in PLACES.iter().enumerate().rev() {
        let bucket = (rest >> place.bucket_bits) as usize;
        let [less, more] = place.worths[bucket];
        let value = usize::from(place.guesses[bucket]) + usize::from(rest >= more);
        visit(stride, value, state, Position { m: m - rest, base });
        rest -= select_unpredictable(rest >= more, more, less);
        state = DESCENDANTS[usize::from(state)][value];
        base += place.positions[value].base;
    }
    (state, Position { m, base })
}
