//! Thousands of terms at two bytes each, which a fold decodes as it goes.
//!
//! The plain way to fold is to write 8-byte columns to a buffer and read them back, which is held
//! by the stores. Folding each block as it is decoded stores nothing, but the compiler can keep a
//! running value in a vector only through one long loop, and a block is short. So the blocks'
//! codes are joined into one long block, with one pair of lines, and that is folded.

use crate::queen::BySide;

/// The most terms that are packed at once.
pub(super) const PACKED_LEN: usize = 4096;
/// The codes that copying any block overwrites: a whole number of vectors.
pub(super) const COPY_LEN: usize = 64;
/// Keeps the lower queens' codes negative, though their line rises by under a column a row.
pub(super) const PACKED_BIAS: i16 = PACKED_LEN as i16;
// The upper line rises by under two columns a row.
const _: () = assert!(2 * (PACKED_LEN + COPY_LEN) <= i16::MAX as usize);

pub(super) struct Packed {
    pub codes: [i16; PACKED_LEN + COPY_LEN],
    pub len: usize,
    /// What a code is added to: the lower line if it is negative.
    pub lines: BySide<u64>,
}

impl Packed {
    pub fn new() -> Self {
        Self { codes: [0; PACKED_LEN + COPY_LEN], len: 0, lines: BySide::default() }
    }

    #[inline(always)]
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = u64> {
        let lines = self.lines;
        self.codes[..self.len].iter().map(move |&code| decode(code.into(), lines))
    }
}

#[inline(always)]
pub(super) fn decode(code: i64, lines: BySide<u64>) -> u64 {
    if code < 0 { lines.lower } else { lines.upper }.wrapping_add_signed(code)
}
