//! Thousands of terms at two bytes each, which a fold decodes as it goes.
//!
//! The plain way to fold is to write 8-byte columns to a buffer and read them back, which is held
//! by the stores. Folding each block as it is decoded stores nothing, but the compiler can keep a
//! running value in a vector only through one long loop, and a block is short. So the blocks'
//! codes are joined into one long block, with one pair of lines, and that is folded.

use core::ops::Range;

use super::blocks::{COPY_LEN, Odometer, decode};
use super::reader::{Reader, Sink};
use crate::automaton::{position::Position, tree::Tree};
use crate::queen::{BySide, Side};

/// The most terms that are packed at once.
pub(super) const PACKED_LEN: usize = 8192;
/// How far from the first row's golden lines the codes are measured. It gives each side its sign,
/// since the lower line rises by under a column a row.
const BIAS: BySide<i64> = BySide { upper: -(COPY_LEN as i64), lower: PACKED_LEN as i64 };
// The upper line rises by under two.
const _: () = assert!(2 * (PACKED_LEN + 2 * COPY_LEN) <= i16::MAX as usize);

pub(super) struct Packed {
    codes: [i16; PACKED_LEN + COPY_LEN],
    len: usize,
    /// What a code is added to: the lower line if it is negative.
    lines: BySide<u64>,
}

impl Packed {
    pub fn new() -> Self {
        Self { codes: [0; PACKED_LEN + COPY_LEN], len: 0, lines: BySide::default() }
    }

    /// Replaces the terms by those of `rows`.
    pub fn read(&mut self, reader: &mut Reader, tree: &Tree, rows: Range<u64>) {
        debug_assert!(
            rows.start > tree.last_stray_row && rows.end - rows.start <= PACKED_LEN as u64
        );
        let start = Position::of(rows.start - 1);
        self.lines = BySide::from_fn(|side| start.line(side).wrapping_add_signed(BIAS[side]));
        self.len = (rows.end - rows.start) as usize;
        reader.read(tree, rows, self);
    }

    #[inline(always)]
    pub fn columns(&self) -> impl DoubleEndedIterator<Item = u64> {
        let lines = self.lines;
        self.codes[..self.len].iter().map(move |&code| decode(code.into(), lines))
    }
}

impl Sink for Packed {
    #[inline]
    fn put_one(&mut self, index: usize, column: u64, side: Side) {
        self.codes[index] = column.wrapping_sub(self.lines[side]) as i16;
        debug_assert_eq!(decode(self.codes[index].into(), self.lines), column);
    }

    #[inline]
    fn put_many(&mut self, indices: Range<usize>, odometer: &mut Odometer) {
        odometer.pack(self.lines, &mut self.codes[indices.start..indices.end + COPY_LEN]);
    }
}
