//! Runs a caller's closure over every term of a range, from either end.

use core::ops::Range;

use super::packed::{PACKED_LEN, Packed};
use super::reader::Reader;
use crate::{Queen, automaton::tree::Tree, simd::vectorized};

/// The end that a sweep starts from.
pub(super) const FRONT: bool = true;
pub(super) const BACK: bool = false;

/// Folds the queens of `rows`. `f` is compiled into the vector loop, so that it gets the same
/// instructions.
#[inline]
pub(super) fn sweep<const END: bool, B>(
    tree: &Tree,
    mut rows: Range<u64>,
    mut value: B,
    mut f: impl FnMut(B, Queen) -> B,
) -> B {
    let (mut reader, mut packed) = (Reader::default(), Packed::new());
    while !rows.is_empty() {
        let chunk;
        (chunk, rows) = split::<END>(rows, PACKED_LEN);
        if chunk.start <= tree.last_outlier_row {
            value = fold::<END, B>(chunk.map(|row| outlier(tree, row)), value, &mut f);
            continue;
        }
        packed.read(&mut reader, tree, chunk);
        let (packed, f) = (&packed, &mut f);
        value = vectorized(
            #[inline(always)]
            move || fold::<END, B>(packed.queens(), value, f),
        );
    }
    value
}

/// Not inlined, since every fold in a caller's program would get a copy.
#[inline(never)]
fn outlier(tree: &Tree, row: u64) -> Queen {
    Queen { row, column: tree.column(row) }
}

/// Up to `most` rows from one end, and the others.
#[inline]
fn split<const END: bool>(rows: Range<u64>, most: usize) -> (Range<u64>, Range<u64>) {
    let len = (rows.end - rows.start).min(most as u64);
    match END {
        FRONT => (rows.start..rows.start + len, rows.start + len..rows.end),
        BACK => (rows.end - len..rows.end, rows.start..rows.end - len),
    }
}

/// A plain loop, since `Iterator::fold` need not be inlined into the vector dispatch.
#[inline(always)]
fn fold<const END: bool, B>(
    mut queens: impl DoubleEndedIterator<Item = Queen>,
    mut value: B,
    f: &mut impl FnMut(B, Queen) -> B,
) -> B {
    while let Some(queen) = if END == FRONT { queens.next() } else { queens.next_back() } {
        value = f(value, queen);
    }
    value
}
