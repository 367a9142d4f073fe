//! Writes the terms of any rows of a tree, and is quickest at going on where it left off.

use core::ops::Range;

use super::blocks::Odometer;
use crate::Side;
use crate::automaton::stride;
use crate::automaton::tree::{Piece, Tree};

/// How an iterator holds on to a tree. A target without atomics has no `Arc`, and copies it.
#[cfg(target_has_atomic = "ptr")]
pub(crate) type Shared<T> = alloc::sync::Arc<T>;
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) type Shared<T> = alloc::boxed::Box<T>;

/// Remembers where its last terms ended, so every call must give it the same tree.
#[derive(Clone, Default)]
pub(crate) struct Reader {
    odometer: Odometer,
    /// The values of m that the odometer can write without seeking: the rest of its subtree.
    ahead: Range<u64>,
}

/// Where a reader puts terms. Index 0 is the first row that it was asked for.
pub(super) trait Sink {
    /// Takes the term of a single row.
    fn put_one(&mut self, index: usize, column: u64, side: Side);
    /// Takes the odometer's next terms, one for each of `indices`.
    fn put_many(&mut self, indices: Range<usize>, odometer: &mut Odometer);
}

impl Sink for [u64] {
    #[inline]
    fn put_one(&mut self, index: usize, column: u64, _: Side) {
        self[index] = column;
    }

    #[inline]
    fn put_many(&mut self, indices: Range<usize>, odometer: &mut Odometer) {
        odometer.write(&mut self[indices]);
    }
}

impl Reader {
    /// Fills `out` with the terms from `first_row` on.
    pub fn write(&mut self, tree: &Tree, first_row: u64, out: &mut [u64]) {
        self.read(tree, first_row..first_row + out.len() as u64, out);
    }

    #[inline]
    pub(super) fn read(&mut self, tree: &Tree, rows: Range<u64>, sink: &mut (impl Sink + ?Sized)) {
        let span = rows.start - 1..rows.end - 1;
        let index = |m: u64| (m - span.start) as usize;
        let needs_no_seek = span.start == self.ahead.start && span.end <= self.ahead.end;
        if needs_no_seek {
            self.ahead.start = span.end;
            return sink.put_many(0..index(span.end), &mut self.odometer);
        }
        let is_subtree = |piece: Piece| piece.subtree().is_some();
        tree.cover(span.clone(), is_subtree, |piece| {
            if let Some(subtree) = piece.subtree() {
                let whole = subtree.span();
                let start = whole.start.max(span.start);
                let end = whole.end.min(span.end);
                self.odometer.seek(stride::in_whole_strides(subtree), start);
                sink.put_many(index(start)..index(end), &mut self.odometer);
                self.ahead = end..whole.end;
            } else {
                let label = tree.node(piece.link).label;
                sink.put_one(index(piece.start.m), piece.start.column(label), label.side);
            }
        });
    }
}
