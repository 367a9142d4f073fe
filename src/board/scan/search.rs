//! The search of one row, which both scans use. They differ only in which squares they give it.
//!
//! The plain way tests one square at a time, and goes on as soon as one of its lines is taken:
//!
//! ```text
//! (1..).find(|&k| !(columns[k] || diagonals[k - row] || antidiagonals[k + row]))
//! ```
//!
//! This does the same for 64 squares at a time. Neighbouring squares are on neighbouring lines of
//! each kind, so one mask from a bitset says which of them are attacked in that direction.

use core::ops::Range;

use crate::board::bitsets::Bitsets;
use crate::board::line_kind::LineKind::{self, Antidiagonal, Column, LowerDiagonal, UpperDiagonal};

/// The next row's least free square in the columns `lower`, or else from column `upper_start` on.
///
/// The caller may leave out only squares that are attacked. A mask may reach past the end of
/// `lower`, and a free square there would be returned.
#[inline(always)]
pub(super) fn least_free_column(board: &Bitsets, lower: Range<u64>, upper_start: u64) -> u64 {
    debug_assert!(lower.end <= board.rows + 1 && board.rows < upper_start);
    let upper = upper_start..3 * board.rows + 2;
    // Any order of the kinds is right. The one that most often attacks all 64 squares goes first.
    least_free(board, lower, [Column, LowerDiagonal, Antidiagonal])
        .or_else(|| least_free(board, upper, [UpperDiagonal, Column, Antidiagonal]))
        .expect("n queens attack at most 3n squares of a row, so one of 3n + 1 is free")
}

/// The first free square that a mask from one of `columns` finds. The masks are read in the order
/// of `kinds`, each only if those before it have left a square free.
#[inline(always)]
fn least_free(board: &Bitsets, columns: Range<u64>, kinds: [LineKind; 3]) -> Option<u64> {
    let [first, second, third] = kinds;
    let mut start = columns.start;
    while start < columns.end {
        let mut free = !attacked(board, first, start);
        if free != 0 {
            free &= !attacked(board, second, start);
        }
        if free != 0 {
            free &= !attacked(board, third, start);
        }
        if free != 0 {
            return Some(start + u64::from(free.trailing_zeros()));
        }
        start += 64;
    }
    None
}

/// Bit i says whether the next row's column `start + i` is attacked along this kind of line.
///
/// A line under its bitset's floor counts as taken, whether or not a queen is on it.
#[inline(always)]
fn attacked(board: &Bitsets, kind: LineKind, start: u64) -> u64 {
    let row = board.rows + 1;
    match kind {
        Column => board.columns.mask(start),
        Antidiagonal => board.antidiagonals.mask(start + row),
        UpperDiagonal => board.upper.mask(start - row),
        LowerDiagonal => lower_diagonals(board, row - start),
    }
}

/// Lower diagonals count down as columns count up, so bit i of this mask is diagonal `first - i`.
/// Here `first` is row − column for the mask's first square.
/// Squares from the main diagonal on are left to the search for an upper queen, and count as taken.
#[inline(always)]
fn lower_diagonals(board: &Bitsets, first: u64) -> u64 {
    match first.checked_sub(63) {
        Some(last) => board.lower.mask(last).reverse_bits(),
        None => (board.lower.mask(0).reverse_bits() >> (63 - first)) | (u64::MAX << first),
    }
}
