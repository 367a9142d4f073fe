//! Writes the terms of any rows of a tree, and is quickest at going on where it left off.

use core::ops::Range;

use super::{blocks::Odometer, packed::Packed};
use crate::automaton::stride;
use crate::automaton::tree::{Piece, Tree};

/// How an iterator holds on to a tree. A target without atomics has no `Arc`, and copies it.
#[cfg(target_has_atomic = "ptr")]
pub(crate) type Shared<T> = alloc::sync::Arc<T>;
#[cfg(not(target_has_atomic = "ptr"))]
pub(crate) type Shared<T> = alloc::boxed::Box<T>;

/// It must always be given the same tree.
#[derive(Clone, Default)]
pub(super) struct Reader {
    odometer: Odometer,
    /// The values of m from the odometer's to the end of its subtree.
    ahead: Range<u64>,
}

impl Reader {
    /// Fills `out` with the terms from `first_row` on. They may run a little past the last row.
    pub fn write(&mut self, tree: &Tree, first_row: u64, out: &mut [u64]) {
        let span = first_row - 1..first_row - 1 + out.len() as u64;
        if span.start == self.ahead.start && span.end <= self.ahead.end {
            self.ahead.start = span.end;
            return self.odometer.write(out);
        }
        let index = |m: u64| (m - span.start) as usize;
        tree.cover(span.clone(), stride::can_read, |piece| match piece {
            Piece::Row(label, position) => out[index(position.m)] = position.column(label),
            Piece::Subtree(subtree) => {
                let whole = subtree.span();
                let (start, end) = (whole.start.max(span.start), whole.end.min(span.end));
                self.odometer.seek(subtree, start);
                self.odometer.write(&mut out[index(start)..index(end)]);
                self.ahead = end..whole.end;
            }
        });
    }

    /// Packs the terms of `rows` if they all lie in one subtree, and says whether they do.
    pub fn pack(&mut self, tree: &Tree, rows: Range<u64>, out: &mut Packed) -> bool {
        let span = rows.start - 1..rows.end - 1;
        if span.start != self.ahead.start {
            tree.cover(span.start..span.start + 1, stride::can_read, |piece| {
                if let Piece::Subtree(subtree) = piece {
                    self.odometer.seek(subtree, span.start);
                    self.ahead = span.start..subtree.span().end;
                }
            });
        }
        let fits = span.start == self.ahead.start && span.end <= self.ahead.end;
        if fits {
            self.odometer.pack((span.end - span.start) as usize, out);
            self.ahead.start = span.end;
        }
        fits
    }
}
