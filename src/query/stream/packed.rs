//! Thousands of terms at two bytes each, which a fold decodes as it goes.
//!
//! The plain way to fold is to write 8-byte columns to a buffer and read them back, which is held
//! by the stores. Folding each block as it is decoded stores nothing, but the compiler can keep a
//! running value in a vector only through one long loop, and a block is short. So the blocks'
//! codes are joined into one long block, with one pair of origins, and that is folded.
//!
//! A code's sign says which origin it is added to. The origins are put a multiple of 2¹⁵ apart, so that
//! choosing takes one AND: a widened code has its sign in every high bit.
//!
//! ```text
//! widened code    s s s s s s s s s | 15 bits
//! mask                gap − 2¹⁵     | 1 ... 1        column = upper origin + (code & mask)
//! ```

use core::ops::Range;

use super::blocks::{COPY_LEN, Odometer};
use super::reader::{Reader, Sink};
use crate::automaton::{position::Position, tree::Tree};
use crate::queen::{BySide, Queen, Side};

/// The most terms that are packed at once.
pub(super) const PACKED_LEN: usize = 8192;
/// How many codes have each sign.
const SPAN: u64 = 1 << 15;
/// How far, at least, from the first row's golden lines the codes are measured. It gives each side
/// its sign, since the lower golden line rises by under a column a row.
const BIAS: BySide<i64> = BySide { upper: -(COPY_LEN as i64), lower: PACKED_LEN as i64 };
// The upper golden line rises by under 5/3, and spacing the origins out uses up to half of the codes.
const _: () = assert!(5 * (PACKED_LEN + 4 * COPY_LEN) / 3 < SPAN as usize / 2);

pub(super) struct Packed {
    codes: [i16; PACKED_LEN + COPY_LEN],
    first_row: u64,
    len: usize,
    /// What a code is added to: the lower origin if it is negative.
    origins: BySide<u64>,
}

impl Packed {
    pub fn new() -> Self {
        Self { codes: [0; PACKED_LEN + COPY_LEN], first_row: 0, len: 0, origins: BySide::default() }
    }

    /// Replaces the terms by those of `rows`.
    pub fn read(&mut self, reader: &mut Reader, tree: &Tree, rows: Range<u64>) {
        debug_assert!(
            rows.start > tree.last_outlier_row && rows.end - rows.start <= PACKED_LEN as u64
        );
        let start = Position::of(rows.start - 1);
        let BySide { upper, lower } =
            BySide::from_fn(|side| start.golden(side).wrapping_add_signed(BIAS[side]));
        // Each origin moves half the way to a whole number of spans, away from its own codes.
        let excess = upper.wrapping_sub(lower) % SPAN;
        self.origins =
            BySide { upper: upper.wrapping_sub(excess / 2), lower: lower + excess.div_ceil(2) };
        (self.first_row, self.len) = (rows.start, (rows.end - rows.start) as usize);
        reader.read(tree, rows, self);
    }

    #[inline(always)]
    pub fn queens(&self) -> impl DoubleEndedIterator<Item = Queen> {
        let (codes, first_row, decode) = (&self.codes[..self.len], self.first_row, self.decoder());
        // By index: LLVM does not vectorize `f64::max` in a loop that steps a pointer.
        let queen = move |i: usize| Queen { row: first_row + i as u64, column: decode(codes[i]) };
        (0..codes.len()).map(queen)
    }

    #[inline(always)]
    fn decoder(&self) -> impl Fn(i16) -> u64 {
        let BySide { upper, lower } = self.origins;
        debug_assert!(lower.wrapping_sub(upper).is_multiple_of(SPAN));
        // A negative code's low bits are SPAN too much, so this is gap − SPAN with those bits set.
        let mask = lower.wrapping_sub(upper).wrapping_sub(1);
        move |code| upper.wrapping_add(i64::from(code) as u64 & mask)
    }
}

impl Sink for Packed {
    #[inline]
    fn put_one(&mut self, index: usize, column: u64, side: Side) {
        self.codes[index] = column.wrapping_sub(self.origins[side]) as i16;
        debug_assert_eq!(self.decoder()(self.codes[index]), column);
    }

    #[inline]
    fn put_many(&mut self, indices: Range<usize>, odometer: &mut Odometer) {
        odometer.pack(self.origins, &mut self.codes[indices.start..indices.end + COPY_LEN]);
    }
}
