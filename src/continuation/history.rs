//! The irregular rows found so far, from which all other rows follow.

use alloc::{collections::VecDeque, vec, vec::Vec};
use core::ops::Range;

use crate::automaton::State;
use crate::automaton::label::{Label, MAX_SETTLED_OFFSET};
use crate::automaton::position::{Position, parent, shift};
use crate::automaton::tree::{Link, Node, Tree};
use crate::queen::{Line, Queen, Side};

#[derive(Clone, Copy)]
pub(super) struct Row {
    pub label: Label,
    /// Whether it has two children.
    pub branches: bool,
    /// `None` if the row is wild.
    pub state: Option<State>,
}

impl Row {
    /// The row that follows from this one on a digit. A wild row says only whether that branches.
    #[inline]
    fn child(self, digit: bool) -> Self {
        let state = self.state.and_then(|state| state.next(digit));
        let label = state.map_or(Label { side: Side::Upper, offset: 0 }, State::label);
        Self { label, branches: !digit, state }
    }
}

/// Consecutive rows.
pub(super) struct Rows {
    pub first: u64,
    pub rows: Vec<Row>,
}

impl Rows {
    pub fn get(&self, span: Range<u64>) -> &[Row] {
        &self.rows[(span.start - self.first) as usize..(span.end - self.first) as usize]
    }

    /// The rows of `span`, each with its position.
    #[inline]
    pub fn placed(&self, span: Range<u64>) -> impl Iterator<Item = (Position, &Row)> {
        self.get(span.clone()).iter().scan(Position::of(span.start), |position, row| {
            Some((core::mem::replace(position, position.next(row.branches)), row))
        })
    }
}

#[derive(Default)]
pub(super) struct History {
    /// By m, which rises. It starts with the whole prefix.
    pub irregular: Vec<(u64, Row)>,
}

impl History {
    /// The rows of `span`. Those that have not been reached yet are as their parents predict.
    pub fn rows(&self, span: Range<u64>) -> Rows {
        let recorded = self.recorded(span.clone());
        if recorded.len() as u64 == span.end - span.start {
            return Rows {
                first: span.start,
                rows: recorded.iter().map(|&(_, row)| row).collect(),
            };
        }
        let Rows { first, mut rows } =
            self.children(&self.rows(parent(span.start)..parent(span.end - 1) + 1));
        rows.truncate((span.end - first) as usize);
        rows.drain(..(span.start - first) as usize);
        Rows { first: span.start, rows }
    }

    pub fn children(&self, parents: &Rows) -> Rows {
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
        Rows { first, rows }
    }

    fn recorded(&self, span: Range<u64>) -> &[(u64, Row)] {
        let later = &self.irregular[self.irregular.partition_point(|&(m, _)| m < span.start)..];
        &later[..later.iter().take_while(|&&(m, _)| m < span.end).count()]
    }

    /// The irregular rows and all their ancestors, in order.
    fn with_ancestors(&self) -> Vec<u64> {
        // Going down, the parents come in order too, so two queues are merged.
        let mut irregular = self.irregular.iter().rev().map(|&(m, _)| m).peekable();
        let (mut parents, mut members) = (VecDeque::new(), Vec::new());
        while let Some(&m) = irregular.peek().max(parents.front()) {
            irregular.next_if_eq(&m);
            while parents.front() == Some(&m) {
                parents.pop_front();
            }
            members.push(m);
            parents.extend((m > 0).then(|| parent(m)));
        }
        members.reverse();
        members
    }

    pub fn into_tree(self) -> Tree {
        let members = self.with_ancestors();
        let mut irregular = self.irregular.iter().peekable();
        let mut nodes = Vec::with_capacity(members.len());
        // What their parents predict for the members that come next. Row 0 is its own parent.
        let mut predicted = VecDeque::from([self.irregular[0].1]);
        let mut next_child = 0;
        for &m in &members {
            let prediction = predicted.pop_front().expect("a member's parent is an earlier one");
            let row = irregular.next_if(|entry| entry.0 == m).map_or(prediction, |entry| entry.1);
            let mut children = [Link::NONE; 2];
            for (digit, link) in children[..=row.branches.into()].iter_mut().enumerate() {
                let child = row.child(digit == 1);
                if members.get(next_child) == Some(&(shift(m) + digit as u64)) {
                    *link = Link::to_node(next_child);
                    predicted.extend((next_child > 0).then_some(child));
                    next_child += 1;
                } else {
                    // A wild row's children are irregular, unless they are past the last row.
                    *link = Link::to_state(child.state.unwrap_or(State::START));
                }
            }
            nodes.push(Node { label: row.label, children });
        }

        let strays =
            self.irregular.iter().filter(|(_, row)| row.label.offset.abs() > MAX_SETTLED_OFFSET);
        let strays =
            strays.map(|&(m, row)| Queen { row: m + 1, column: Position::of(m).column(row.label) });
        let last_stray_row = strays.clone().next_back().map_or(0, Queen::row);
        let lines = |queen: Queen| Line::ALL.map(|line| (line, queen.line(line) as i64, queen));
        let mut strays: Vec<_> = strays.flat_map(lines).collect();
        strays.sort_unstable();
        Tree { nodes, max_offset: MAX_SETTLED_OFFSET, strays, last_stray_row }
    }
}
