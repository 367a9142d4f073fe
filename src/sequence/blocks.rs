//! Terms in blocks: the 55 or 34 rows that differ only in their last eight digits.
//!
//! Within a block, each column is a fixed small number plus one of two bases, so writing a block
//! takes a few vector instructions.

use crate::automaton::fibonacci::Position;
use crate::automaton::stride::{self, DESCENDANTS, DIGITS, NO_STATE, PLACES, STRIDES, VALUES};
use crate::automaton::{STATE_COUNT, STATES, state::Label};
use crate::simd::vectorized;

/// The words that writing any block overwrites: a whole number of vectors.
const BLOCK_ROOM: usize = VALUES + 1;

/// Makes the codes of lower queens negative.
const LOWER_BIAS: i8 = 64;

/// For each state, its block's columns: an upper one less S(m) of the block's first row, or a
/// lower one less S(m) − m and `LOWER_BIAS`. A last row of padding lets any read run over.
static CODES: [[i8; BLOCK_ROOM]; STATE_COUNT + 1] = {
    let mut codes = [[0; BLOCK_ROOM]; STATE_COUNT + 1];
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

/// A block's size in rows, and how far it moves the two bases.
#[derive(Clone, Copy)]
struct Size {
    rows: usize,
    bases: Bases,
}

/// By the value of the stride before the block's own: a block is short after a digit 1.
static SIZES: [Size; VALUES] = {
    let mut sizes = [Size { rows: VALUES, bases: Bases::at(Position::digit(DIGITS)) }; VALUES];
    let mut value = 0;
    while value < VALUES - 1 {
        let (here, next) = (PLACES[1].positions[value], PLACES[1].positions[value + 1]);
        let size = Position { m: next.m - here.m, base: next.base - here.base };
        sizes[value] = Size { rows: size.m as usize, bases: Bases::at(size) };
        value += 1;
    }
    sizes
};

/// S(m) and S(m) − m.
#[derive(Clone, Copy)]
struct Bases {
    upper: u64,
    lower: u64,
}

impl Bases {
    const fn at(Position { m, base }: Position) -> Self {
        Self { upper: m + base, lower: base }
    }
}

/// A place in the sequence: an odometer with a wheel for each stride.
#[derive(Clone)]
pub(super) struct Blocks {
    /// The two least significant wheels are not used: `block` stands for them.
    wheels: [Wheel; STRIDES],
    block: Block,
}

/// What changes with every block, apart so that it can stay in registers.
#[derive(Clone, Copy)]
struct Block {
    /// Leads to the block's state.
    wheel: Wheel,
    /// At the block's first row, with `LOWER_BIAS` added.
    bases: Bases,
    /// How many of its terms have been written.
    done: usize,
}

/// A stride's value, and the state that reads it.
#[derive(Clone, Copy, Default)]
struct Wheel {
    state: u16,
    value: usize,
}

impl Wheel {
    #[inline(always)]
    fn next_state(self) -> u16 {
        DESCENDANTS[usize::from(self.state)][self.value]
    }
}

impl Blocks {
    pub fn seek(row: u64) -> Self {
        let (mut wheels, mut start) = ([Wheel::default(); STRIDES], Position::default());
        stride::read(row - 1, |stride, value, state, before| {
            wheels[stride] = Wheel { state, value };
            start = before;
        });
        let mut bases = Bases::at(start);
        bases.lower += LOWER_BIAS as u64;
        Self { wheels, block: Block { wheel: wheels[1], bases, done: wheels[0].value } }
    }

    /// Fills `out` with the next terms. The tables reach F(93), well past `MAX_ROW`.
    pub fn write(&mut self, out: &mut [u64]) {
        vectorized(
            #[inline(always)]
            || self.write_inlined(out),
        );
    }

    #[inline(always)]
    fn write_inlined(&mut self, mut out: &mut [u64]) {
        let mut block = self.block;
        // A block runs over its end, and the next one writes on top of that.
        while let Some(room) = out.first_chunk_mut() {
            let len = block.decode(room);
            out = &mut out[len..];
            self.advance(&mut block);
        }
        while !out.is_empty() {
            let mut spare = [0; BLOCK_ROOM];
            let len = block.decode(&mut spare);
            if len > out.len() {
                out.copy_from_slice(&spare[..out.len()]);
                block.done += out.len();
                break;
            }
            out[..len].copy_from_slice(&spare[..len]);
            out = &mut out[len..];
            self.advance(&mut block);
        }
        self.block = block;
    }

    #[inline(always)]
    fn advance(&mut self, block: &mut Block) {
        let step = SIZES[block.wheel.value].bases;
        block.bases.upper += step.upper;
        block.bases.lower += step.lower;
        block.done = 0;
        block.wheel.value += 1;
        if block.wheel.next_state() == NO_STATE {
            block.wheel = self.carry(2);
        }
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

impl Block {
    /// Writes the rest of the block to the start of `out`, and returns its length.
    #[inline(always)]
    fn decode(&self, out: &mut [u64; BLOCK_ROOM]) -> usize {
        let first = usize::from(self.wheel.next_state()) * BLOCK_ROOM + self.done;
        let Bases { upper, lower } = self.bases;
        for (column, &code) in out.iter_mut().zip(&CODES.as_flattened()[first..first + BLOCK_ROOM])
        {
            let code = i64::from(code);
            *column = if code < 0 { lower } else { upper }.wrapping_add_signed(code);
        }
        SIZES[self.wheel.value].rows - self.done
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
