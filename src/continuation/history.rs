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
    /// The row that follows from this one on a digit. A wild row says only whether that branches.
    #[inline]
    pub fn child(self, digit: bool) -> Self {
        let state = self.state.and_then(|state| state.next(digit));
        let label = state.map_or(Label { side: Side::Upper, offset: 0 }, State::label);
        Self { label, branches: !digit, state }
    }
}

/// Those of consecutive rows, from m = `first`.
pub(super) struct Records {
    pub first: u64,
    pub rows: Vec<Record>,
}

impl Records {
    pub fn get(&self, span: Range<u64>) -> &[Record] {
        &self.rows[(span.start - self.first) as usize..(span.end - self.first) as usize]
    }

    /// The rows of `span`, each with its position.
    #[inline]
    pub fn placed(&self, span: Range<u64>) -> impl Iterator<Item = (Position, &Record)> {
        self.get(span.clone()).iter().scan(Position::of(span.start), |position, row| {
            Some((core::mem::replace(position, position.next(row.branches)), row))
        })
    }
}

pub(super) struct History {
    /// By m, which rises. It starts with the whole prefix.
    pub irregular: Vec<(u64, Record)>,
}

impl History {
    /// The rows of `span`. Those that have not been reached yet are as their parents predict.
    pub fn rows(&self, span: Range<u64>) -> Records {
        let recorded = self.recorded(span.clone());
        if recorded.len() as u64 == span.end - span.start {
            return Records {
                first: span.start,
                rows: recorded.iter().map(|&(_, row)| row).collect(),
            };
        }
        let Records { first, mut rows } =
            self.children(&self.rows(parent(span.start)..parent(span.end - 1) + 1));
        rows.truncate((span.end - first) as usize);
        rows.drain(..(span.start - first) as usize);
        Records { first: span.start, rows }
    }

    pub fn children(&self, parents: &Records) -> Records {
        // Every second child is written, and the next row overwrites one that does not exist.
        let mut rows = vec![parents.rows[0]; 2 * parents.rows.len()];
        let mut len = 0;
        for parent in &parents.rows {
            rows[len..len + 2].copy_from_slice(&[parent.child(false), parent.child(true)]);
            len += 1 + usize::from(parent.branches);
        }
        rows.truncate(len);
        let first = shift(parents.first);
        for &(m, row) in self.recorded(first..first + len as u64) {
            rows[(m - first) as usize] = row;
        }
        Records { first, rows }
    }

    fn recorded(&self, span: Range<u64>) -> &[(u64, Record)] {
        let later = &self.irregular[self.irregular.partition_point(|&(m, _)| m < span.start)..];
        &later[..later.iter().take_while(|&&(m, _)| m < span.end).count()]
    }
}
