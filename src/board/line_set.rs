//! A bitset that grows at the top and forgets its bottom.
//!
//! bitvec reads, sets, counts and searches single lines. The scans' *windows* of 64 lines are raw
//! words, since its slice operators are too slow for those.

use alloc::vec::Vec;
use bitvec::{order::Lsb0, slice::BitSlice, vec::BitVec};

use crate::Error;

/// 64 lines, little-endian. bitvec has no `u64` store on 32-bit targets, and bytes are also what
/// a checkpoint holds.
pub(super) type Word = [u8; 8];

/// The taken lines of one direction, by number.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct LineSet {
    /// No queen can ever go on a line below this one, so those need no storage.
    floor: u64,
    /// The index of the first stored word. Lines past the last one are free.
    first_word: u64,
    bits: BitVec<u8, Lsb0>,
}

impl LineSet {
    /// A set whose `bytes` are whole words, starting with the one that holds `floor`.
    pub fn new(floor: u64, bytes: Vec<u8>) -> Self {
        let (first_word, bits) = (floor / 64, BitVec::from_vec(bytes));
        Self { floor, first_word, bits }
    }

    #[inline]
    pub fn floor(&self) -> u64 {
        self.floor
    }

    #[inline]
    pub fn raise_floor(&mut self, floor: u64) {
        self.floor = self.floor.max(floor);
    }

    /// Raises the floor to the least free line.
    #[inline]
    pub fn settle(&mut self) {
        loop {
            let taken = self.window(self.floor).trailing_ones();
            self.floor += u64::from(taken);
            if taken < 64 {
                return;
            }
        }
    }

    #[inline]
    pub fn contains(&self, line: u64) -> bool {
        line < self.floor || self.bits.get(self.index(line)).is_some_and(|taken| *taken)
    }

    /// Takes a line that has been reserved.
    #[inline]
    pub fn insert(&mut self, line: u64) {
        if line >= self.floor {
            let index = self.index(line);
            self.bits.set(index, true);
        }
    }

    /// How many lines from the floor up are taken.
    pub fn count_from_floor(&self) -> u64 {
        self.bits[self.index(self.floor)..].count_ones() as u64
    }

    /// Lines `64 * index` to `64 * index + 63` as stored, the least in bit 0. Bits under the
    /// floor mean nothing.
    #[inline]
    pub fn word(&self, index: u64) -> u64 {
        let offset = usize::try_from(index.wrapping_sub(self.first_word));
        let word = offset.ok().and_then(|offset| self.words().get(offset));
        word.map_or(0, |word| u64::from_le_bytes(*word))
    }

    /// Lines `start` to `start + 63`, the least in bit 0.
    #[inline]
    pub fn window(&self, start: u64) -> u64 {
        let under_floor = self.floor.saturating_sub(start).min(64) as u32;
        self.stored_window(start) | !u64::MAX.unbounded_shl(under_floor)
    }

    /// The same, but bits under the floor mean nothing.
    #[inline(always)]
    pub fn stored_window(&self, start: u64) -> u64 {
        let offset = usize::try_from((start / 64).wrapping_sub(self.first_word)).ok();
        let [low, high] = match offset.and_then(|offset| self.words().get(offset..)?.first_chunk())
        {
            Some(pair) => pair.map(u64::from_le_bytes),
            None => self.words_at_an_end(start / 64),
        };
        ((u128::from(high) << 64 | u128::from(low)) >> (start % 64)) as u64
    }

    #[cold]
    fn words_at_an_end(&self, index: u64) -> [u64; 2] {
        [self.word(index), self.word(index + 1)]
    }

    /// Whether the `len` lines from `start` are free. It looks at whole words, so a taken line
    /// just past them can make it say no.
    #[inline(always)]
    pub fn is_clear(&self, start: u64, len: u64) -> bool {
        if start < self.floor {
            return false;
        }
        let later = self.words().iter().skip((start / 64 + 1 - self.first_word) as usize);
        let later = later.take(len.div_ceil(64) as usize).map(|word| u64::from_le_bytes(*word));
        later.fold(self.word(start / 64) >> (start % 64), |taken, word| taken | word) == 0
    }

    /// The index of the word after the last one that holds a taken line.
    pub fn end_word(&self) -> u64 {
        self.first_word + self.bits.last_one().map_or(0, |last| last as u64 / 64 + 1)
    }

    /// For marking windows that have been reserved.
    #[inline(always)]
    pub fn marker(&mut self) -> Marker<'_> {
        Marker {
            words: self.bits.as_raw_mut_slice().as_chunks_mut().0,
            first_line: 64 * self.first_word,
        }
    }

    /// Marks one window, which may start under the floor.
    #[inline]
    pub fn mark(&mut self, start: u64, lines: u64) {
        let under_floor = self.floor.saturating_sub(start);
        if under_floor < 64 {
            self.marker().mark(start + under_floor, lines >> under_floor);
        }
    }

    /// Makes room to mark any window that starts at or below `start`. Changes no line.
    #[inline]
    pub fn reserve(&mut self, start: u64) -> Result<(), Error> {
        let end_word = start / 64 + 2;
        if end_word <= self.first_word + self.words().len() as u64 {
            return Ok(());
        }
        self.slide(end_word)
    }

    /// Drops the words under the floor and grows to `end_word` and a third more: enough to
    /// make the copying cheap, and less memory than doubling.
    #[cold]
    fn slide(&mut self, end_word: u64) -> Result<(), Error> {
        let first_word = self.floor / 64;
        let needed = end_word.saturating_sub(first_word);
        let mut bytes = core::mem::take(&mut self.bits).into_vec();
        let dead = (8 * (first_word - self.first_word)).min(bytes.len() as u64);
        bytes.drain(..dead as usize);
        let grown = grow(&mut bytes, needed + needed / 3 + 32);
        *self = Self::new(self.floor, bytes);
        grown
    }

    /// Where a line is in `bits`, or their length if it is past them.
    #[inline]
    fn index(&self, line: u64) -> usize {
        (line - 64 * self.first_word).min(self.bits.len() as u64) as usize
    }

    #[inline]
    fn words(&self) -> &[Word] {
        self.bits.as_raw_slice().as_chunks().0
    }
}

/// A set's words, looked up once for many marks.
pub(super) struct Marker<'a> {
    words: &'a mut [Word],
    first_line: u64,
}

impl Marker<'_> {
    /// Takes line `start + i` for each bit `i` of `lines`.
    #[inline(always)]
    pub fn mark(&mut self, start: u64, lines: u64) {
        let (index, shift) = (((start - self.first_line) / 64) as usize, start % 64);
        // One u128: two u64s get merged into a vector, whose load stalls on the mark before.
        let pair: &mut [u8; 16] =
            self.words[index..index + 2].as_flattened_mut().try_into().expect("two words");
        *pair = (u128::from_le_bytes(*pair) | u128::from(lines) << shift).to_le_bytes();
    }
}

/// Extends a bitset's `bytes` with zeros to `words` words, or leaves them as they are.
pub(super) fn grow(bytes: &mut Vec<u8>, words: u64) -> Result<(), Error> {
    let len = 8 * words;
    let indexable = words <= BitSlice::<u8, Lsb0>::MAX_BITS as u64 / 64;
    if !indexable || bytes.try_reserve_exact(len as usize - bytes.len()).is_err() {
        return Err(Error::OutOfMemory { bytes: len });
    }
    bytes.resize(len as usize, 0);
    Ok(())
}
