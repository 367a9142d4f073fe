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
    let mut reader = Reader::default();
    let mut packed = Packed::new();
    while !rows.is_empty() {
        let chunk = split_off::<END>(&mut rows, PACKED_LEN);
        if chunk.start <= tree.last_outlier_row {
            // An outlier's code may not fit in two bytes, so these rows are looked up one by one.
            value = fold::<END, B>(chunk.map(|row| outlier(tree, row)), value, &mut f);
            continue;
        }
        packed.read(&mut reader, tree, chunk);
        // The closure must own `value`, but only borrow these.
        let packed = &packed;
        let f = &mut f;
        value = vectorized(
            #[inline(always)]
            move || fold::<END, B>(packed.queens(), value, f),
        );
    }
    value
}

/// The queen of a row that may hold an outlier. It is not inlined, since every fold in a caller's
/// program would get a copy.
#[inline(never)]
fn outlier(tree: &Tree, row: u64) -> Queen {
    Queen { row, column: tree.column(row) }
}

/// Removes up to `most` rows from one end of `rows`, and returns them.
#[inline]
fn split_off<const END: bool>(rows: &mut Range<u64>, most: usize) -> Range<u64> {
    let Range { start, end } = *rows;
    let len = (end - start).min(most as u64);
    match END {
        FRONT => {
            rows.start += len;
            start..rows.start
        }
        BACK => {
            rows.end -= len;
            rows.end..end
        }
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
