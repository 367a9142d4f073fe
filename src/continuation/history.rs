//! The irregular rows found so far, from which all other rows follow.

use alloc::{vec, vec::Vec};
use core::ops::Range;

use crate::automaton::State;
use crate::automaton::label::Label;
use crate::automaton::position::{Position, parent, shift};
use crate::queen::Side;

/// What is known of one row.
#[derive(Clone, Copy)]
pub(super) struct Record {
    pub label: Label,
    /// Whether it has two children.
    pub branches: bool,
    /// `None` if the row is *wild*: no state fits it, or it is in the prefix, where none is sought.
    pub state: Option<State>,
}

impl Record {
    /// What this row predicts for its child on a digit.
    ///
    /// A wild row cannot predict a state or a label. Its child then has no state, and a label that
    /// means nothing; only `branches` is right.
    #[inline]
    pub fn child(self, digit: bool) -> Self {
        let state = self.state.and_then(|state| state.next(digit));
        let label = state.map_or(Label { side: Side::Upper, offset: 0 }, State::label);
        Self { label, branches: !digit, state }
    }
}

/// The records of consecutive rows, from m = `first` on.
pub(super) struct Records {
    pub first: u64,
    pub rows: Vec<Record>,
}

impl Records {
    /// The rows whose m is in `span`.
    pub fn get(&self, span: Range<u64>) -> &[Record] {
        &self.rows[(span.start - self.first) as usize..(span.end - self.first) as usize]
    }

    /// The rows of `span`, each with its position.
    #[inline]
    pub fn placed(&self, span: Range<u64>) -> impl Iterator<Item = (Position, &Record)> {
        self.get(span.clone()).iter().scan(Position::of(span.start), |next, row| {
            let position = *next;
            *next = position.next(row.branches);
            Some((position, row))
        })
    }
}

pub(super) struct History {
    /// Each irregular row's m and record, in order. The list starts with the whole prefix.
    pub irregular: Vec<(u64, Record)>,
}

impl History {
    /// The rows of `span`. A row that is not recorded is worked out from its parent, and that from
    /// its own, back to the prefix if need be. For a row that is still to be played, that is only a
    /// prediction.
    pub fn rows(&self, span: Range<u64>) -> Records {
        let recorded = self.recorded(span.clone());
        if recorded.len() as u64 == span.end - span.start {
            return Records {
                first: span.start,
                rows: recorded.iter().map(|&(_, row)| row).collect(),
            };
        }
        let parents = self.rows(parent(span.start)..parent(span.end - 1) + 1);
        // The first and the last parent may each have a child outside the span.
        let Records { first, mut rows } = self.children(&parents);
        rows.truncate((span.end - first) as usize);
        rows.drain(..(span.start - first) as usize);
        Records { first: span.start, rows }
    }

    /// All the children of `parents`: as recorded if they are irregular, and otherwise as
    /// predicted.
    pub fn children(&self, parents: &Records) -> Records {
        // The processor cannot predict which rows have two children, so this loop has no branch. It
        // writes two for every row. If the second does not exist it is not counted, and the next
        // row overwrites it.
        let mut rows = vec![parents.rows[0]; 2 * parents.rows.len()];
        let mut len = 0;
        for parent in &parents.rows {
            rows[len..len + 2].copy_from_slice(&[parent.child(false), parent.child(true)]);
            len += if parent.branches { 2 } else { 1 };
        }
        rows.truncate(len);
        let first = shift(parents.first);
        for &(m, row) in self.recorded(first..first + len as u64) {
            rows[(m - first) as usize] = row;
        }
        Records { first, rows }
    }

    /// The irregular rows of `span`.
    fn recorded(&self, span: Range<u64>) -> &[(u64, Record)] {
        let start = self.irregular.partition_point(|&(m, _)| m < span.start);
        let later = &self.irregular[start..];
        let len = later.iter().take_while(|&&(m, _)| m < span.end).count();
        &later[..len]
    }
}
