//! Writes terms a *block* at a time: the 55 or 34 rows that differ only in their last stride.
//!
//! The plain loop reads every row from the top: `for m in rows { out.push(term(m + 1)) }`. But the
//! rows of a block share the state that reads the last stride, and S adds up over digits. So each
//! column is a small number that depends only on that state, plus an *origin*: where one of the
//! two golden lines is at the block's start. One byte, its *code*, holds the number, and its sign
//! says which origin:
//!
//! ```text
//! codes of state 0     1    3    5  -62  -60    9  ...
//! add               upper upper upper lower lower upper      upper = 0, lower = 0 + 64
//! columns              1    3    5    2    4    9  ...
//! ```
//!
//! That is a sign extension, a blend and an addition, on as many rows as a vector holds.
//!
//! The other strides change rarely, so they are not read again for each block. They turn like the
//! wheels of an odometer: when one has gone through all its values, the one before it moves on by
//! one. Strides are numbered from the last, which is 0.

use core::slice;

use crate::automaton::label::{LOWER_OFFSETS, UPPER_OFFSETS};
use crate::automaton::position::Position;
use crate::automaton::stride::{
    self, DESCENDANTS, DIGITS, STRIDES, VALUES, descendants, last_stride,
};
use crate::automaton::{State, subtree::Subtree, subtree::size, table::TABLE};
use crate::queen::{BySide, Side};
use crate::simd::{CacheAligned, vectorized};

/// Writing a block always overwrites this many columns, however few it has: a whole number of
/// vectors.
const BLOCK_ROOM: usize = VALUES.next_multiple_of(8);

/// The rows of a block whose state has one child.
const SHORT_LEN: usize = size(false, DIGITS) as usize;

/// Packing a block always overwrites this many codes, for the same reason.
pub(super) const COPY_LEN: usize = VALUES.next_multiple_of(32);

/// Taken off a lower queen's code to make it negative, and added to its origin instead.
const LOWER_BIAS: i64 = 64;

/// For each state, its block's codes, in one cache line. A read that starts in the middle of a
/// block runs into the next one, so there is a spare block at the end.
static CODES: CacheAligned<[[i8; COPY_LEN]; State::COUNT + 1]> = {
    // `on_golden[value][side]` is the code of a queen that has offset 0. A label's offset is added
    // to it.
    let mut on_golden = [[0; 2]; VALUES];
    let mut value = 0;
    while value < VALUES {
        let upper = last_stride(value).golden(Side::Upper) as i32 + 1;
        let lower = last_stride(value).golden(Side::Lower) as i32 + 1 - LOWER_BIAS as i32;
        assert!(upper + *UPPER_OFFSETS.start() >= 0 && upper <= i8::MAX as i32);
        assert!(lower + *LOWER_OFFSETS.end() < 0);
        on_golden[value][Side::Upper as usize] = upper as i8;
        on_golden[value][Side::Lower as usize] = lower as i8;
        value += 1;
    }
    // This calls nothing, since the compiler is slow to evaluate a call.
    let mut blocks = [[0; COPY_LEN]; State::COUNT + 1];
    let mut number = 0;
    while number < State::COUNT {
        let states = DESCENDANTS[number];
        let (.., on_one) = TABLE[number];
        let len = match on_one {
            Some(_) => VALUES,
            None => SHORT_LEN,
        };
        let mut codes = [0; COPY_LEN];
        let mut value = 0;
        while value < len {
            let (side, offset, ..) = TABLE[states[value].0 as usize];
            codes[value] = on_golden[value][side as usize] + offset;
            value += 1;
        }
        blocks[number] = codes;
        number += 1;
    }
    CacheAligned(blocks)
};

/// A place in a subtree, from which terms are written in order.
#[derive(Clone, Default)]
pub(super) struct Odometer {
    /// By stride. The first two are not used: `block.done` and `block.later` stand for them.
    wheels: [Wheel; STRIDES],
    block: Block,
}

/// The values that one stride has yet to take, each as the state that it leads to.
type Wheel = slice::Iter<'static, State>;

/// All that changes from one block to the next. It is kept apart from the wheels, so that a loop
/// can copy it into registers.
#[derive(Clone)]
struct Block {
    state: State,
    /// What its codes are added to.
    origins: BySide<u64>,
    /// How many of its terms have been written.
    done: usize,
    /// The wheel of stride 1: the states of the next blocks.
    later: Wheel,
}

impl Default for Block {
    fn default() -> Self {
        Self { state: State::START, origins: BySide::default(), done: 0, later: Wheel::default() }
    }
}

impl Odometer {
    /// Goes to m, in a subtree that is at least a stride deep and that strides can read.
    #[inline]
    pub fn seek(&mut self, subtree: Subtree, m: u64) {
        debug_assert!(subtree.depth >= DIGITS);
        let Self { wheels, block } = self;
        stride::read(subtree, m, |step| {
            let later = descendants(step.state)[step.value + 1..].iter();
            match step.stride {
                0 => {
                    block.origins = BySide::from_fn(|side| step.start.golden(side));
                    block.origins.lower += LOWER_BIAS as u64;
                    block.state = step.state;
                    block.done = step.value;
                }
                1 => block.later = later,
                stride => wheels[stride] = later,
            }
        });
    }

    /// Fills `out` with the next terms. Past the end of the subtree they mean nothing.
    pub fn write(&mut self, out: &mut [u64]) {
        vectorized(
            #[inline(always)]
            || self.write_inlined(out),
        );
    }

    #[inline(always)]
    fn write_inlined(&mut self, mut out: &mut [u64]) {
        let mut block = self.block.clone();
        // Each block writes rubbish past its own end, and the next one writes on top of that.
        while let Some(room) = out.first_chunk_mut() {
            block.decode(room);
            out = &mut out[block.rows_left()..];
            self.advance(&mut block);
        }
        // Near the end of `out` there is no room for the rubbish, so the terms go through a spare
        // buffer.
        while !out.is_empty() {
            let mut spare = [0; BLOCK_ROOM];
            let len = block.rows_left();
            block.decode(&mut spare);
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

    /// Writes the next terms as two-byte codes, which are all measured from the same `origins`.
    /// `out` must be `COPY_LEN` longer than the terms that are wanted, and that part gets rubbish.
    pub fn pack(&mut self, origins: BySide<u64>, out: &mut [i16]) {
        vectorized(
            #[inline(always)]
            || self.pack_inlined(origins, out),
        );
    }

    #[inline(always)]
    fn pack_inlined(&mut self, origins: BySide<u64>, out: &mut [i16]) {
        let mut block = self.block.clone();
        let len = out.len() - COPY_LEN;
        let mut packed = 0;
        // How far the block's own origins are past `origins`. The loop updates this in place of
        // them, because with only 16-bit numbers in it, a vector holds four times as many.
        let mut rise =
            BySide::from_fn(|side| block.origins[side].wrapping_sub(origins[side]) as i16);
        loop {
            let room = &mut out[packed..][..COPY_LEN];
            for (wide, &code) in room.iter_mut().zip(block.codes::<COPY_LEN>()) {
                *wide = i16::from(code) + if code < 0 { rise.lower } else { rise.upper };
            }
            if packed + block.rows_left() > len {
                break;
            }
            packed += block.rows_left();
            rise = BySide::from_fn(|side| rise[side] + block.size().golden(side) as i16);
            self.next_state(&mut block);
        }
        block.origins =
            BySide::from_fn(|side| origins[side].wrapping_add_signed(rise[side].into()));
        block.done += len - packed;
        self.block = block;
    }

    /// Moves to the start of the next block.
    #[inline(always)]
    fn advance(&mut self, block: &mut Block) {
        let size = block.size();
        block.origins.upper += size.golden(Side::Upper);
        block.origins.lower += size.golden(Side::Lower);
        self.next_state(block);
    }

    /// The same, but the caller must move the origins.
    #[inline(always)]
    fn next_state(&mut self, block: &mut Block) {
        block.done = 0;
        if block.later.len() == 0 {
            block.later = descendants(self.turn(2)).iter();
        }
        block.state = *block.later.next().expect("every state has descendants");
    }

    /// Takes the next state off the wheel of a stride. If that is empty, it first turns the wheel
    /// of the stride before, and refills this one with the descendants of the state there.
    #[cold]
    fn turn(&mut self, stride: usize) -> State {
        match self.wheels.get_mut(stride).map(Iterator::next) {
            Some(Some(&state)) => state,
            Some(None) => {
                self.wheels[stride] = descendants(self.turn(stride + 1)).iter();
                self.turn(stride)
            }
            // The subtree is used up, so any state will do.
            None => State::START,
        }
    }
}

impl Block {
    /// How far it is to the next block: m is the number of rows, 55 or 34.
    #[inline(always)]
    fn size(&self) -> Position {
        const LONG: Position = Position::digit(DIGITS);
        const SHORT: Position = Position::digit(DIGITS - 1);
        core::hint::select_unpredictable(self.state.branches(), LONG, SHORT)
    }

    #[inline(always)]
    fn rows_left(&self) -> usize {
        self.size().m as usize - self.done
    }

    /// The codes of the rest of the block, and rubbish after them.
    #[inline(always)]
    fn codes<const LEN: usize>(&self) -> &'static [i8; LEN] {
        debug_assert!(self.done < descendants(self.state).len() && VALUES <= LEN);
        let rest = &CODES.0.as_flattened()[self.state.number() * COPY_LEN + self.done..];
        rest.first_chunk().expect("the table is padded")
    }

    /// Writes the columns of the rest of the block, and rubbish after them.
    #[inline(always)]
    fn decode(&self, out: &mut [u64; BLOCK_ROOM]) {
        for (column, &code) in out.iter_mut().zip(self.codes::<BLOCK_ROOM>()) {
            let origin = if code < 0 { self.origins.lower } else { self.origins.upper };
            *column = origin.wrapping_add_signed(code.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_tables_have_their_documented_size() {
        assert_eq!((stride::TABLE_BYTES + size_of_val(&CODES)) / 10_000, 33);
    }
}
