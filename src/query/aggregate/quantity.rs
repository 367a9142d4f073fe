//! Computes a quantity over a range of rows from its values on whole subtrees.
//!
//! Take the sum of the terms. Subtrees with the same state and depth have the same labels, so it is
//! enough to know the sum of one that starts at m = 0: moving it adds a known amount to each term.
//! That sum comes from those of the state's children, one digit less deep. So the sums of all
//! states are worked out one depth at a time, and the range's is put together from the subtrees
//! that make it up. There are at most about 180.

use alloc::vec::Vec;
use core::ops::Range;

use crate::automaton::tree::{Link, Tree};
use crate::automaton::{label::Label, position::Position};
use crate::query::stream::Reader;

/// The most terms that [`Quantity::push_run`] is given at once.
pub(super) const RUN_LEN: usize = 1024;
/// Up to here, visiting the terms is quicker than working through the table.
const MAX_DIRECT_ROWS: u64 = 1 << 18;

/// A quantity of a run of rows that can be joined from its values on a left and a right part.
pub(super) trait Quantity: Copy {
    const EMPTY: Self;

    /// The value of one queen with this label, as if it stood at m = 0.
    fn leaf(label: Label) -> Self;

    /// The value of `self` followed by `right`, which was computed at m = 0 but starts at `start`.
    fn then(&self, right: &Self, start: Position) -> Self;

    /// Appends the terms of the rows from `first_row` on, none of them an outlier. The result is
    /// never moved by [`then`](Self::then), so what only that needs may be left out of date.
    fn push_run(&mut self, first_row: u64, columns: &[u64]);
}

pub(super) fn of_rows<Q: Quantity>(tree: &Tree, rows: Range<u64>) -> Q {
    if rows.end - rows.start <= MAX_DIRECT_ROWS && rows.start > tree.last_outlier_row {
        over_terms(tree, rows)
    } else {
        over_pieces(tree, rows.start - 1..rows.end - 1)
    }
}

fn over_terms<Q: Quantity>(tree: &Tree, rows: Range<u64>) -> Q {
    let mut reader = Reader::default();
    let mut buffer = [0; RUN_LEN];
    let mut value = Q::EMPTY;
    for first_row in rows.clone().step_by(RUN_LEN) {
        let run = &mut buffer[..RUN_LEN.min((rows.end - first_row) as usize)];
        reader.write(tree, first_row, run);
        value.push_run(first_row, run);
    }
    value
}

fn over_pieces<Q: Quantity>(tree: &Tree, span: Range<u64>) -> Q {
    // The largest pieces that lie in the span, each with room for its value. There are at most two
    // of each depth.
    let mut pieces = Vec::new();
    let is_inside =
        |piece| span.start <= tree.span(piece).start && tree.span(piece).end <= span.end;
    tree.cover(span.clone(), is_inside, |piece| pieces.push((piece, Q::EMPTY)));

    // `level` has the value of every state and node at one depth. Each depth is made from the one
    // before, and the pieces of that depth take their values from it.
    let nodes = tree.all_nodes();
    let mut level: Vec<Q> = nodes.iter().map(|node| Q::leaf(node.label)).collect();
    let mut deeper = level.clone();
    let greatest_depth = pieces.iter().map(|(piece, _)| piece.depth).max().unwrap_or(0);
    for depth in 0..=greatest_depth {
        if let Some(shallower) = depth.checked_sub(1) {
            for (value, node) in deeper.iter_mut().zip(&nodes) {
                *value = match node.children {
                    [only, Link::NONE] => level[only.number()],
                    [first, second] => level[first.number()]
                        .then(&level[second.number()], Position::digit(shallower)),
                };
            }
            core::mem::swap(&mut level, &mut deeper);
        }
        for (piece, value) in pieces.iter_mut().filter(|(piece, _)| piece.depth == depth) {
            *value = level[piece.link.number()];
        }
    }
    pieces.iter().fold(Q::EMPTY, |total, (piece, value)| total.then(value, piece.start))
}
