//! A whole sequence, as the standard table with some rows of its own in front.
//!
//! The rows form a tree: the children of m are the numbers with one more digit. In the standard
//! sequence a row's state decides all that lies under it. After an opening, finitely many rows do
//! not follow their parents. Those, and their ancestors, are kept as *nodes*, and everything else
//! hangs off them as whole subtrees:
//!
//! ```text
//!            o               o    a node, with a label of its own
//!          /   \             /\   a subtree of the standard table
//!         o     o
//!        / \    |
//!      /\   o   /\
//!           |
//!           /\
//! ```
//!
//! So any range of rows is a list of [`Piece`]s, and streams and folds need know no more.

use alloc::vec::Vec;
use core::hint::select_unpredictable;
use core::ops::Range;

use super::label::{Label, MAX_OFFSET};
use super::position::{Position, ROW_DIGITS};
use super::subtree::{Subtree, size};
use super::{State, stride};
use crate::golden::FIBONACCI;
use crate::queen::{Line, Queen};

#[derive(Clone)]
pub(crate) struct Tree {
    /// The first is that of m = 0, which is its own first child.
    pub nodes: Vec<Node>,
    /// Bounds the offsets of all queens but the `strays`.
    pub max_offset: i32,
    /// The other queens, once for each of the lines that they take, sorted.
    pub strays: Vec<(Line, i64, Queen)>,
    /// No later row has a stray.
    pub last_stray_row: u64,
}

pub(crate) static STANDARD: Tree =
    Tree { nodes: Vec::new(), max_offset: MAX_OFFSET, strays: Vec::new(), last_stray_row: 0 };

#[derive(Clone, Copy)]
pub(crate) struct Node {
    pub label: Label,
    /// On a digit 0 and on a digit 1.
    pub children: [Link; 2],
}

/// A state's number, or a node's index after all of those.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Link(u32);

impl Link {
    pub const NONE: Self = Self(u32::MAX);

    #[inline]
    pub fn to_state(state: State) -> Self {
        Self(state.number() as u32)
    }

    pub fn to_node(index: usize) -> Self {
        Self(u32::try_from(State::COUNT + index).expect("the budget bounds the nodes"))
    }

    #[inline]
    pub fn state(self) -> Option<State> {
        (self.0 < State::COUNT as u32).then(|| State::numbered(self.0 as usize))
    }
}

/// Some consecutive rows.
#[derive(Clone, Copy)]
pub(crate) enum Piece {
    Row(Label, Position),
    Subtree(Subtree),
}

impl Piece {
    pub fn subtree(self) -> Option<Subtree> {
        if let Piece::Subtree(subtree) = self { Some(subtree) } else { None }
    }
}

impl Tree {
    #[inline]
    pub fn is_standard(&self) -> bool {
        self.nodes.is_empty()
    }

    /// The column of the queen in `row`, which must be valid.
    #[inline]
    pub fn column(&self, row: u64) -> u64 {
        // An arm of its own, in which the compiler knows the number of strides.
        if self.is_standard() { read(Subtree::ALL_ROWS, row - 1) } else { self.walk_to(row - 1) }
    }

    /// Reads a digit at a time until strides can take over.
    fn walk_to(&self, m: u64) -> u64 {
        let (mut link, mut depth) = self.root(m);
        let mut start = Position::ZERO;
        while depth > 0 {
            match link.state().map(|state| Subtree { state, depth, start }) {
                Some(subtree) if stride::can_read(subtree) => return read(subtree, m),
                _ => depth -= 1,
            }
            let second = start.plus(Position::digit(depth));
            link = self.node(link).children[usize::from(m >= second.m)];
            start = select_unpredictable(m >= second.m, second, start);
        }
        start.column(self.node(link).label)
    }

    /// Visits, in order, the pieces that meet `span`. A subtree is split until it `is_whole`.
    #[inline]
    pub fn cover(
        &self,
        span: Range<u64>,
        is_whole: impl Fn(Subtree) -> bool,
        mut visit: impl FnMut(Piece),
    ) {
        if span.is_empty() {
            return;
        }
        if self.is_standard() && is_whole(Subtree::ALL_ROWS) {
            return visit(Piece::Subtree(Subtree::ALL_ROWS));
        }
        let (root, depth) = self.root(span.end - 1);
        // The second children that were passed on the way down: at most one at each depth.
        let mut waiting = [(root, Position::ZERO); ROW_DIGITS + 1];
        let mut waiting_depths = 1u128 << depth;
        while waiting_depths != 0 {
            let mut depth = waiting_depths.trailing_zeros() as usize;
            waiting_depths &= waiting_depths - 1;
            let (mut link, mut start) = waiting[depth];
            visit(loop {
                match link.state().map(|state| Subtree { state, depth, start }) {
                    _ if depth == 0 => break Piece::Row(self.node(link).label, start),
                    Some(subtree) if is_whole(subtree) => break Piece::Subtree(subtree),
                    _ => depth -= 1,
                }
                let [on_zero, on_one] = self.node(link).children;
                let second = start.plus(Position::digit(depth));
                if second.m <= span.start {
                    (link, start) = (on_one, second);
                } else {
                    link = on_zero;
                    waiting[depth] = (on_one, second);
                    waiting_depths |=
                        u128::from(on_one != Link::NONE && second.m < span.end) << depth;
                }
            });
        }
    }

    /// Where to start reading numbers up to `last`, and how many digits to read.
    #[inline]
    fn root(&self, last: u64) -> (Link, usize) {
        debug_assert!(last < size(true, ROW_DIGITS));
        if self.is_standard() {
            return (Link::to_state(State::START), ROW_DIGITS);
        }
        (Link::to_node(0), FIBONACCI[2..].partition_point(|&place| place <= last))
    }

    #[inline]
    pub fn node(&self, link: Link) -> Node {
        match link.state() {
            Some(state) => Node {
                label: state.label(),
                children: [
                    Link::to_state(state.on_zero()),
                    state.on_one().map_or(Link::NONE, Link::to_state),
                ],
            },
            None => self.nodes[link.0 as usize - State::COUNT],
        }
    }
}

#[inline(always)]
fn read(subtree: Subtree, m: u64) -> u64 {
    let (state, position) = stride::read(subtree, m, |_| {});
    position.column(state.label())
}
