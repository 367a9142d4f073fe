//! A bitset that grows at the top and forgets its bottom.
//!
//! bitvec reads, counts and searches single lines. The scans work on *masks*: any 64
//! consecutive lines as a `u64`. Those come from the raw bytes, since bitvec's slice operators are
//! too slow for them.

use alloc::vec::Vec;
use bitvec::{order::Lsb0, slice::BitSlice, vec::BitVec};

use crate::Error;

/// The 64 lines from a multiple of 64, little-endian. bitvec has no `u64` store on 32-bit targets,
/// and bytes are also what a checkpoint holds.
pub(super) type Limb = [u8; 8];

/// The taken lines of one direction, by number.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct LineSet {
    /// No queen can ever go on a line below this one, so those need no storage.
    floor: u64,
    /// The index of the first stored limb. Lines past the last one are free.
    first_limb: u64,
    bits: BitVec<u8, Lsb0>,
}

impl LineSet {
    /// A set whose `bytes` are whole limbs, starting with the one that holds `floor`.
    pub fn new(floor: u64, bytes: Vec<u8>) -> Self {
        let (first_limb, bits) = (floor / 64, BitVec::from_vec(bytes));
        Self { floor, first_limb, bits }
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
    pub fn raise_floor_to_least_free(&mut self) {
        loop {
            let taken = self.mask(self.floor).trailing_ones();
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
            self.bits.as_raw_mut_slice()[index / 8] |= 1 << (index % 8);
        }
    }

    /// How many lines from the floor up are taken.
    pub fn count_from_floor(&self) -> u64 {
        self.bits[self.index(self.floor)..].count_ones() as u64
    }

    /// Lines `64 * index` to `64 * index + 63` as stored, the least in bit 0. Bits under the
    /// floor mean nothing.
    #[inline]
    pub fn limb(&self, index: u64) -> u64 {
        let offset = usize::try_from(index.wrapping_sub(self.first_limb));
        let limb = offset.ok().and_then(|offset| self.limbs().get(offset));
        limb.map_or(0, |limb| u64::from_le_bytes(*limb))
    }

    /// Lines `start` to `start + 63`, the least in bit 0.
    #[inline]
    pub fn mask(&self, start: u64) -> u64 {
        let under_floor = self.floor.saturating_sub(start).min(64) as u32;
        self.stored_mask(start) | !u64::MAX.unbounded_shl(under_floor)
    }

    /// The same, but bits under the floor mean nothing.
    #[inline(always)]
    pub fn stored_mask(&self, start: u64) -> u64 {
        let offset = usize::try_from((start / 64).wrapping_sub(self.first_limb)).ok();
        let [low, high] = match offset.and_then(|offset| self.limbs().get(offset..)?.first_chunk())
        {
            Some(pair) => pair.map(u64::from_le_bytes),
            None => self.limbs_at_an_end(start / 64),
        };
        ((u128::from(high) << 64 | u128::from(low)) >> (start % 64)) as u64
    }

    #[cold]
    fn limbs_at_an_end(&self, index: u64) -> [u64; 2] {
        [self.limb(index), self.limb(index + 1)]
    }

    /// Whether the `len` lines from `start` are free. It looks at whole limbs, so a taken line
    /// just past them can make it say no.
    #[inline(always)]
    pub fn is_clear(&self, start: u64, len: u64) -> bool {
        if start < self.floor {
            return false;
        }
        let later = self.limbs().iter().skip((start / 64 + 1 - self.first_limb) as usize);
        let later = later.take(len.div_ceil(64) as usize).map(|limb| u64::from_le_bytes(*limb));
        later.fold(self.limb(start / 64) >> (start % 64), |taken, limb| taken | limb) == 0
    }

    /// The index of the limb after the last one that holds a taken line.
    pub fn end_limb(&self) -> u64 {
        self.first_limb + self.bits.last_one().map_or(0, |last| last as u64 / 64 + 1)
    }

    /// For marking masks that have been reserved.
    #[inline(always)]
    pub fn marker(&mut self) -> Marker<'_> {
        Marker {
            limbs: self.bits.as_raw_mut_slice().as_chunks_mut().0,
            first_line: 64 * self.first_limb,
        }
    }

    /// Marks one mask, which may start under the floor.
    #[inline]
    pub fn mark(&mut self, start: u64, lines: u64) {
        let under_floor = self.floor.saturating_sub(start);
        if under_floor < 64 {
            self.marker().mark(start + under_floor, lines >> under_floor);
        }
    }

    /// Makes room to mark any mask that starts at or below `start`. Changes no line.
    #[inline]
    pub fn reserve(&mut self, start: u64) -> Result<(), Error> {
        let end_limb = start / 64 + 2;
        if end_limb <= self.first_limb + self.limbs().len() as u64 {
            return Ok(());
        }
        self.slide(end_limb)
    }

    /// Drops the limbs under the floor and grows to `end_limb` and a third more: enough to
    /// make the copying cheap, and less memory than doubling.
    #[cold]
    fn slide(&mut self, end_limb: u64) -> Result<(), Error> {
        let first_limb = self.floor / 64;
        let needed = end_limb.saturating_sub(first_limb);
        let mut bytes = core::mem::take(&mut self.bits).into_vec();
        let dead = (8 * (first_limb - self.first_limb)).min(bytes.len() as u64);
        bytes.drain(..dead as usize);
        let grown = grow(&mut bytes, needed + needed / 3 + 32);
        *self = Self::new(self.floor, bytes);
        grown
    }

    /// Where a line is in `bits`, or their length if it is past them.
    #[inline]
    fn index(&self, line: u64) -> usize {
        (line - 64 * self.first_limb).min(self.bits.len() as u64) as usize
    }

    #[inline]
    fn limbs(&self) -> &[Limb] {
        self.bits.as_raw_slice().as_chunks().0
    }
}

/// A set's limbs, looked up once for many marks.
pub(super) struct Marker<'a> {
    limbs: &'a mut [Limb],
    first_line: u64,
}

impl Marker<'_> {
    /// Takes line `start + i` for each bit `i` of `lines`.
    #[inline(always)]
    pub fn mark(&mut self, start: u64, lines: u64) {
        let (index, shift) = (((start - self.first_line) / 64) as usize, start % 64);
        // One u128: two u64s get merged into a vector, whose load stalls on the mark before.
        let pair: &mut [u8; 16] =
            self.limbs[index..index + 2].as_flattened_mut().try_into().expect("two limbs");
        *pair = (u128::from_le_bytes(*pair) | u128::from(lines) << shift).to_le_bytes();
    }
}

/// Extends a bitset's `bytes` with zeros to `limbs` limbs, or leaves them as they are.
pub(super) fn grow(bytes: &mut Vec<u8>, limbs: u64) -> Result<(), Error> {
    let len = 8 * limbs;
    let indexable = limbs <= BitSlice::<u8, Lsb0>::MAX_BITS as u64 / 64;
    if !indexable || bytes.try_reserve_exact(len as usize - bytes.len()).is_err() {
        return Err(Error::OutOfMemory { bytes: len });
    }
    bytes.resize(len as usize, 0);
    Ok(())
}
