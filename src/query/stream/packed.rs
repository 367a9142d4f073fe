//! Thousands of terms at two bytes each, which a fold decodes as it goes.
//!
//! The plain way to fold is to write 8-byte columns to a buffer and read them back. Storing them is
//! then the slowest step. Folding each block as it is decoded would store nothing, but the compiler
//! can keep a running value in a vector only through one long loop, and a block is short. So the
//! blocks' codes are joined into one long list, with one pair of origins, and that is folded.
//!
//! As in a block, a negative code is added to the lower origin, and any other to the upper one.
//! Here that choice takes just one AND. Let the *gap* be the lower origin less the upper one,
//! wrapping. The origins are picked so that it is a multiple of 2¹⁵. Then the low 15 bits of
//! gap − 1 are all ones:
//!
//! ```text
//!                            high 49 bits   low 15 bits    AND with gap − 1
//! gap − 1                    gap − 2¹⁵      1 ... 1
//! the code 5, in 64 bits     0 ... 0        5              5
//! the code −5, in 64 bits    1 ... 1        2¹⁵ − 5        gap − 5
//! ```
//!
//! Adding the upper origin to that gives the column in both cases.

use core::ops::Range;

use super::blocks::{COPY_LEN, Odometer};
use super::reader::{Reader, Sink};
use crate::automaton::{position::Position, tree::Tree};
use crate::queen::{BySide, Queen, Side};

/// The most terms that are packed at once.
pub(super) const PACKED_LEN: usize = 8192;
/// How many codes have each sign.
const SPAN: u64 = 1 << 15;
/// Where the origins start out, from the golden lines of the first row. The upper one is left of
/// all the upper queens, so none of their codes is negative. The lower one is right of all the
/// lower queens, since their golden line rises by under a column a row. So all of their codes are
/// negative.
const BIAS: BySide<i64> = BySide { upper: -(COPY_LEN as i64), lower: PACKED_LEN as i64 };
// The codes must fit. The upper golden line rises by under 5/3 columns a row. They may take only
// half of `SPAN`, since `read` moves each origin by up to the other half.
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
        // The gap must be a multiple of `SPAN`, and each origin takes half of the excess. The upper
        // one moves left and the lower one right, so that no code changes its sign.
        let excess = upper.wrapping_sub(lower) % SPAN;
        self.origins =
            BySide { upper: upper.wrapping_sub(excess / 2), lower: lower + excess.div_ceil(2) };
        self.first_row = rows.start;
        self.len = (rows.end - rows.start) as usize;
        reader.read(tree, rows, self);
    }

    #[inline(always)]
    pub fn queens(&self) -> impl DoubleEndedIterator<Item = Queen> {
        let codes = &self.codes[..self.len];
        let first_row = self.first_row;
        let decode = self.decoder();
        // By index: LLVM does not vectorize `f64::max` in a loop that steps a pointer.
        let queen = move |i: usize| Queen { row: first_row + i as u64, column: decode(codes[i]) };
        (0..codes.len()).map(queen)
    }

    /// The function from a code to its column, which the top of this file explains.
    #[inline(always)]
    fn decoder(&self) -> impl Fn(i16) -> u64 {
        let BySide { upper, lower } = self.origins;
        let gap = lower.wrapping_sub(upper);
        debug_assert!(gap.is_multiple_of(SPAN));
        let gap_less_one = gap.wrapping_sub(1);
        move |code| upper.wrapping_add(i64::from(code) as u64 & gap_less_one)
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
