//! Computes a quantity over a range of rows from its values on whole subtrees.
//!
//! A subtree's value depends only on its state and depth, up to a shift, and is joined from its
//! children's. So a table of all states is worked out a level at a time, and the range is put
//! together from the few subtrees that make it up.

use alloc::vec::Vec;
use core::ops::Range;

use super::reader::Reader;
use crate::automaton::tree::{Piece, Tree};
use crate::automaton::{State, label::Label, position::Position, subtree::Subtree};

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

    /// Appends actual terms, none of them a stray. The result need not be fit to be a `right` part.
    fn push_run(&mut self, first_row: u64, columns: &[u64]);
}

pub(super) fn fold<F: Fold>(tree: &Tree, rows: Range<u64>) -> F {
    if rows.end - rows.start <= MAX_DIRECT_ROWS && rows.start > tree.last_stray_row {
        return over_terms(tree, rows);
    }
    let span = rows.start - 1..rows.end - 1;
    let is_inside =
        |subtree: Subtree| span.start <= subtree.start.m && subtree.span().end <= span.end;
    let mut total = F::EMPTY;
    // The standard sequence has at most two subtrees at each depth, so it keeps only their values.
    let wanted = tree.is_standard().then(|| {
        let mut subtrees = Vec::new();
        tree.cover(span.clone(), is_inside, |piece| subtrees.extend(piece.subtree()));
        subtrees
    });
    let mut table = Table::new(wanted);
    tree.cover(span.clone(), is_inside, |piece| {
        total = match piece {
            Piece::Row(label, position) => total.then(&F::leaf(label), position),
            Piece::Subtree(subtree) => total.then(table.value(subtree), subtree.start),
        };
    });
    total
}

fn over_terms<F: Fold>(tree: &Tree, rows: Range<u64>) -> F {
    let (mut reader, mut buffer, mut value) = (Reader::default(), [0; RUN_LEN], F::EMPTY);
    for first_row in rows.clone().step_by(RUN_LEN) {
        let run = &mut buffer[..RUN_LEN.min((rows.end - first_row) as usize)];
        reader.write(tree, first_row, run);
        value.push_run(first_row, run);
    }
    value
}

/// The values of subtrees, worked out as deep as they are asked for.
struct Table<F> {
    /// If they are known beforehand, the only subtrees that will be asked for.
    wanted: Option<Vec<Subtree>>,
    /// By depth, the values of the `wanted` subtrees in their order, or else of all states.
    kept: Vec<Vec<F>>,
    /// Every state's value at the last depth that is kept, and room for the next.
    level: Vec<F>,
    spare: Vec<F>,
}

impl<F: Fold> Table<F> {
    fn new(wanted: Option<Vec<Subtree>>) -> Self {
        let level: Vec<F> = State::all().map(|state| F::leaf(state.label())).collect();
        // Single rows are never asked for.
        Self { wanted, kept: alloc::vec![Vec::new()], spare: level.clone(), level }
    }

    #[inline]
    fn value(&mut self, Subtree { state, depth, .. }: Subtree) -> &F {
        while self.kept.len() <= depth {
            self.deepen();
        }
        let index = match &self.wanted {
            Some(wanted) => states_at(wanted, depth).take_while(|&other| other != state).count(),
            None => state.number(),
        };
        &self.kept[depth][index]
    }

    #[cold]
    fn deepen(&mut self) {
        let Self { wanted, kept, level, spare } = self;
        let depth = kept.len();
        let second_start = Position::digit(depth - 1);
        for (value, state) in spare.iter_mut().zip(State::all()) {
            let first = &level[state.on_zero().number()];
            *value = match state.on_one() {
                Some(second) => first.then(&level[second.number()], second_start),
                None => *first,
            };
        }
        core::mem::swap(level, spare);
        kept.push(match wanted {
            Some(wanted) => states_at(wanted, depth).map(|state| level[state.number()]).collect(),
            None => level.clone(),
        });
    }
}

fn states_at(subtrees: &[Subtree], depth: usize) -> impl Iterator<Item = State> {
    subtrees.iter().filter(move |subtree| subtree.depth == depth).map(|subtree| subtree.state)
}
