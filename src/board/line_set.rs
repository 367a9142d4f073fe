//! A bitset that grows at the top and forgets its bottom.
//!
//! bitvec holds the lines, and reads single ones. The scans work on *masks*: any 64 consecutive
//! lines as a `u64`. Masks, counts, copies and comparisons use the raw bytes, since bitvec's own
//! methods would take them a byte at a time.

use alloc::vec::Vec;
use bitvec::{order::Lsb0, slice::BitSlice, vec::BitVec};

use crate::Error;

/// The 64 lines from a multiple of 64, little-endian. bitvec has no `u64` store on 32-bit targets,
/// and bytes are also what a checkpoint holds.
pub(super) type Limb = [u8; 8];

/// The taken lines of one direction, by number.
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
        Self { floor, first_limb: floor / 64, bits: BitVec::from_vec(bytes) }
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
        let end = 64 * self.end_limb();
        (self.floor..end).step_by(64).map(|start| u64::from(self.mask(start).count_ones())).sum()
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
    #[inline(always)]
    pub fn mask(&self, start: u64) -> u64 {
        match self.floor.saturating_sub(start) {
            0 => self.stored_mask(start),
            64.. => u64::MAX,
            under_floor => self.stored_mask(start) | ((1 << under_floor) - 1),
        }
    }

    /// The same, but bits under the floor mean nothing.
    #[inline(always)]
    pub fn stored_mask(&self, start: u64) -> u64 {
        let offset = usize::try_from((start / 64).wrapping_sub(self.first_limb)).ok();
        let stored_pair = offset.and_then(|offset| self.limbs().get(offset..)?.first_chunk());
        let [low, high] = match stored_pair {
            // A build for size would not inline `map`.
            Some(&[low, high]) => [u64::from_le_bytes(low), u64::from_le_bytes(high)],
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
        let rest_of_first_limb = self.limb(start / 64) >> (start % 64);
        let later_limbs = self.limbs().iter().skip((start / 64 + 1 - self.first_limb) as usize);
        let taken = later_limbs
            .take(len.div_ceil(64) as usize)
            .fold(rest_of_first_limb, |taken, limb| taken | u64::from_le_bytes(*limb));
        taken == 0
    }

    /// The index of the limb after the last one that holds a taken line.
    pub fn end_limb(&self) -> u64 {
        let last_used = self.limbs().iter().rposition(|limb| *limb != Limb::default());
        self.first_limb + last_used.map_or(0, |last| last as u64 + 1)
    }

    /// Fills `out` with the limbs from index `start` on, which must not be before the floor's limb.
    pub fn copy_limbs(&self, start: u64, out: &mut [Limb]) {
        let stored = self.limbs().get((start - self.first_limb) as usize..).unwrap_or_default();
        let (copied, past_the_end) = out.split_at_mut(stored.len().min(out.len()));
        copied.copy_from_slice(&stored[..copied.len()]);
        past_the_end.fill(Limb::default());
    }

    /// For marking many masks that have been reserved.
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
        // A mask can lie across two limbs.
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
        let bytes_under_floor = (8 * (first_limb - self.first_limb)).min(bytes.len() as u64);
        bytes.drain(..bytes_under_floor as usize);
        // The set gets its bytes back even if they cannot grow, so that no line is lost.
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

impl Clone for LineSet {
    fn clone(&self) -> Self {
        Self { bits: BitVec::from_vec(self.bits.as_raw_slice().to_vec()), ..*self }
    }
}

/// Compares what is stored, so it is of use only for sets in canonical form, as in a checkpoint.
impl PartialEq for LineSet {
    fn eq(&self, other: &Self) -> bool {
        self.floor == other.floor
            && self.first_limb == other.first_limb
            && self.limbs() == other.limbs()
    }
}

impl Eq for LineSet {}

/// A set's limbs, looked up once for many marks.
pub(super) struct Marker<'a> {
    limbs: &'a mut [Limb],
    first_line: u64,
}

impl Marker<'_> {
    /// Takes line `start + i` for each bit `i` of `lines`.
    #[inline(always)]
    pub fn mark(&mut self, start: u64, lines: u64) {
        let index = ((start - self.first_line) / 64) as usize;
        // One u128: two u64s get merged into a vector, whose load stalls on the mark before.
        let pair: &mut [u8; 16] =
            self.limbs[index..index + 2].as_flattened_mut().try_into().expect("two limbs");
        *pair = (u128::from_le_bytes(*pair) | (u128::from(lines) << (start % 64))).to_le_bytes();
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
