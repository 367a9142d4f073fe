//! Computes a quantity over a range of rows from its values on whole subtrees.

use alloc::vec::Vec;
use core::ops::Range;

use super::blocks::Blocks;
use crate::automaton::fibonacci::{Position, ROW_DIGITS};
use crate::automaton::{STATES, state::Label};

/// The most terms that [`Fold::push_run`] is given at once.
pub(super) const RUN_LEN: usize = 1024;
/// Up to here, visiting the terms is quicker than working through the table.
const MAX_DIRECT_ROWS: u64 = 1 << 18;

/// A quantity of a run of rows that can be joined from its values on a left and a right part.
pub(super) trait Fold: Copy {
    const EMPTY: Self;

    /// The value of one queen with this label, as if it stood at m = 0.
    fn leaf(label: Label) -> Self;

    /// The value of `self` followed by `right`, which was computed at m = 0 but starts at `start`.
    fn then(&self, right: &Self, start: Position) -> Self;

    /// Appends actual terms. The result need not be fit to be a `right` part.
    fn push_run(&mut self, first_row: u64, columns: &[u64]);
}

pub(super) fn fold<F: Fold>(first_row: u64, count: u64) -> F {
    if count <= MAX_DIRECT_ROWS {
        over_terms(first_row, count)
    } else {
        over_subtrees(first_row - 1..first_row - 1 + count)
    }
}

fn over_terms<F: Fold>(first_row: u64, count: u64) -> F {
    let (mut blocks, mut buffer, mut value) = (Blocks::seek(first_row), [0; RUN_LEN], F::EMPTY);
    for done in (0..count).step_by(RUN_LEN) {
        let run = &mut buffer[..RUN_LEN.min((count - done) as usize)];
        blocks.write(run);
        value.push_run(first_row + done, run);
    }
    value
}

/// The rows `depth` digits under `state`.
#[derive(Clone, Copy)]
struct Subtree {
    state: u16,
    depth: usize,
    start: Position,
}

fn over_subtrees<F: Fold>(range: Range<u64>) -> F {
    let mut parts = Vec::new();
    let root = Subtree { state: 0, depth: ROW_DIGITS, start: Position::default() };
    cover(root, &range, &mut |subtree| parts.push((subtree, F::EMPTY)));

    // Every state's value at one depth, from the leaves up.
    let mut level: Vec<F> = STATES.iter().map(|state| F::leaf(state.label)).collect();
    let mut deeper = level.clone();
    for depth in 0..=parts.iter().map(|(subtree, _)| subtree.depth).max().unwrap_or(0) {
        for (subtree, value) in parts.iter_mut().filter(|(subtree, _)| subtree.depth == depth) {
            *value = level[usize::from(subtree.state)];
        }
        let right_start = Position::digit(depth);
        for (value, state) in deeper.iter_mut().zip(&STATES) {
            let left = &level[usize::from(state.on_zero)];
            *value = match state.on_one {
                Some(right) => left.then(&level[usize::from(right)], right_start),
                None => *left,
            };
        }
        core::mem::swap(&mut level, &mut deeper);
    }
    parts.iter().fold(F::EMPTY, |total, (subtree, value)| total.then(value, subtree.start))
}

/// Visits, in order, the largest subtrees that lie in `range`: at most two of each depth.
fn cover(subtree: Subtree, range: &Range<u64>, visit: &mut impl FnMut(Subtree)) {
    let Subtree { state, depth, start } = subtree;
    let state = STATES[usize::from(state)];
    let size = Position::digit(depth);
    let end = start.m + if state.on_one.is_some() { size.m } else { size.base };
    if range.start <= start.m && end <= range.end {
        visit(subtree);
    } else if range.start < end && start.m < range.end {
        let depth = depth - 1;
        cover(Subtree { state: state.on_zero, depth, start }, range, visit);
        if let Some(state) = state.on_one {
            cover(
                Subtree { state, depth, start: start.plus(Position::digit(depth)) },
                range,
                visit,
            );
        }
    }
}
