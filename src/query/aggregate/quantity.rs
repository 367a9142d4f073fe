//! Computes a quantity over a range of rows from its values on whole subtrees.
//!
//! A subtree's value depends only on its state and depth, up to a shift, and is joined from its
//! children's. So a table of all states is worked out a level at a time, and the range is put
//! together from the few subtrees that make it up.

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

    /// Appends actual terms, none of them an outlier. The result need not be fit to be a `right` part.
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
    let (mut reader, mut buffer, mut value) = (Reader::default(), [0; RUN_LEN], Q::EMPTY);
    for first_row in rows.clone().step_by(RUN_LEN) {
        let run = &mut buffer[..RUN_LEN.min((rows.end - first_row) as usize)];
        reader.write(tree, first_row, run);
        value.push_run(first_row, run);
    }
    value
}

fn over_pieces<Q: Quantity>(tree: &Tree, span: Range<u64>) -> Q {
    // The largest pieces that lie in the span: at most two of each depth.
    let mut pieces = Vec::new();
    let is_inside =
        |piece| span.start <= tree.span(piece).start && tree.span(piece).end <= span.end;
    tree.cover(span.clone(), is_inside, |piece| pieces.push((piece, Q::EMPTY)));

    // Every node's value at one depth, from the leaves up.
    let nodes = tree.all_nodes();
    let mut level: Vec<Q> = nodes.iter().map(|node| Q::leaf(node.label)).collect();
    let mut deeper = level.clone();
    for depth in 0..=pieces.iter().map(|(piece, _)| piece.depth).max().unwrap_or(0) {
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
