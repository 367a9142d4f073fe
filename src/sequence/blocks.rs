//! Terms in blocks: the 55 or 34 rows that differ only in their last eight digits.
//!
//! Within a block, each column is a fixed small number plus one of two bases, so writing a block
//! takes a few vector instructions.

use crate::automaton::fibonacci::Position;
use crate::automaton::stride::{self, DESCENDANTS, DIGITS, NO_STATE, PLACES, STRIDES, VALUES};
use crate::automaton::{STATE_COUNT, STATES, state::Label};
use crate::simd::vectorized;

/// The words that writing any block overwrites: a whole number of vectors.
pub(super) const BLOCK_ROOM: usize = VALUES + 1;

/// Makes the codes of lower queens negative.
const LOWER_BIAS: i8 = 64;

/// For each state, its block's columns: an upper one less S(m) of the block's first row, or a
/// lower one less S(m) − m and `LOWER_BIAS`.
static CODES: [[i8; BLOCK_ROOM]; STATE_COUNT] = {
    let mut codes = [[0; BLOCK_ROOM]; STATE_COUNT];
    let mut value = 0;
    while value < VALUES {
        let Position { m, base } = PLACES[0].positions[value];
        let (upper, lower) = ((m + base + 1) as i8, base as i8 + 1 - LOWER_BIAS);
        let mut state = 0;
        while state < STATE_COUNT {
            let descendant = DESCENDANTS[state][value];
            if descendant != NO_STATE {
                codes[state][value] = match STATES[descendant as usize].label {
                    Label::Upper(offset) => upper + offset,
                    Label::Lower(offset) => lower + offset,
                };
            }
            state += 1;
        }
        value += 1;
    }
    codes
};

/// By the value of the stride before a block's own, its size: short after a digit 1.
static SIZES: [Position; VALUES] = {
    let mut sizes = [Position::digit(DIGITS); VALUES];
    let mut value = 0;
    while value < VALUES - 1 {
        let (here, next) = (PLACES[1].positions[value], PLACES[1].positions[value + 1]);
        sizes[value] = Position { m: next.m - here.m, base: next.base - here.base };
        value += 1;
    }
    sizes
};

/// An odometer over the blocks, with a wheel for each stride but the last.
#[derive(Clone)]
pub(super) struct Blocks {
    wheels: [Wheel; STRIDES],
    start: Position,
}

/// A stride's value, and the state that reads it.
#[derive(Clone, Copy, Default)]
struct Wheel {
    state: u16,
    value: u8,
}

impl Wheel {
    #[inline(always)]
    fn next_state(self) -> u16 {
        DESCENDANTS[usize::from(self.state)][usize::from(self.value)]
    }
}

impl Blocks {
    /// The blocks from the one that holds `row` on, and the index of `row` in it.
    pub fn seek(row: u64) -> (Self, usize) {
        let mut blocks = Self { wheels: [Wheel::default(); STRIDES], start: Position::default() };
        stride::read(row - 1, |stride, value, state, before| {
            blocks.wheels[stride] = Wheel { state, value: value as u8 };
            blocks.start = before;
        });
        let index = blocks.wheels[0].value.into();
        (blocks, index)
    }

    /// Writes whole blocks while `BLOCK_ROOM` words of `out` are left, and returns how many terms
    /// that was. It may overwrite the rest of `out` too.
    pub fn write(&mut self, out: &mut [u64]) -> usize {
        vectorized(
            #[inline(always)]
            || self.write_inlined(out),
        )
    }

    #[inline(always)]
    fn write_inlined(&mut self, out: &mut [u64]) -> usize {
        let (mut wheel, mut start, mut written) = (self.wheels[1], self.start, 0);
        while let Some(room) = out[written..].first_chunk_mut::<BLOCK_ROOM>() {
            if wheel.next_state() == NO_STATE {
                wheel = self.carry(2);
            }
            decode(&CODES[usize::from(wheel.next_state())], start, room);
            let size = SIZES[usize::from(wheel.value)];
            written += size.m as usize;
            start = start.plus(size);
            wheel.value += 1;
        }
        (self.wheels[1], self.start) = (wheel, start);
        written
    }

    /// Turns a wheel, and returns the fresh wheel that follows it.
    #[cold]
    fn carry(&mut self, stride: usize) -> Wheel {
        self.wheels[stride].value += 1;
        if self.wheels[stride].next_state() == NO_STATE {
            self.wheels[stride] = self.carry(stride + 1);
        }
        Wheel { state: self.wheels[stride].next_state(), value: 0 }
    }
}

#[inline(always)]
fn decode(codes: &[i8; BLOCK_ROOM], start: Position, out: &mut [u64; BLOCK_ROOM]) {
    let (upper, lower) = (start.m + start.base, start.base + LOWER_BIAS as u64);
    for (column, &code) in out.iter_mut().zip(codes) {
        let code = i64::from(code);
        *column = if code < 0 { lower } else { upper }.wrapping_add_signed(code);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_stay_under_512_kb() {
        let automaton = size_of_val(&STATES) + size_of_val(&DESCENDANTS) + size_of_val(&PLACES);
        assert!(automaton + size_of_val(&CODES) + size_of_val(&SIZES) < 512_000);
    }
}
