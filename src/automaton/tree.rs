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
//! Equal nodes are stored once, so they are in effect extra states of the automaton. Any range of
//! rows is a list of [`Piece`]s, and streams and aggregates need know no more.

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
    /// Bounds the offsets of all queens but the `outliers`.
    pub max_offset: i32,
    /// The queens that are further from their golden line, once for each of the lines that they take, sorted.
    pub outliers: Vec<(Line, i64, Queen)>,
    /// No later row has an outlier.
    pub last_outlier_row: u64,
}

pub(crate) static STANDARD: Tree =
    Tree { nodes: Vec::new(), max_offset: MAX_OFFSET, outliers: Vec::new(), last_outlier_row: 0 };

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// On a digit 0 and on a digit 1.
    pub children: [Link; 2],
    pub label: Label,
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

    /// Its place in [`Tree::all_nodes`].
    #[inline]
    pub fn number(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub fn state(self) -> Option<State> {
        (self.number() < State::COUNT).then(|| State::numbered(self.number()))
    }

    pub fn node_index(self) -> Option<usize> {
        self.number().checked_sub(State::COUNT).filter(|_| self != Self::NONE)
    }
}

/// The rows `depth` digits under a node or a state.
#[derive(Clone, Copy)]
pub(crate) struct Piece {
    pub link: Link,
    pub depth: usize,
    pub start: Position,
}

impl Piece {
    /// `None` for what is under a node, and for a single row.
    #[inline]
    pub fn subtree(self) -> Option<Subtree> {
        let Self { link, depth, start } = self;
        link.state().filter(|_| depth > 0).map(|state| Subtree { state, depth, start })
    }
}

impl Tree {
    /// The column of the queen in `row`, which must be valid.
    #[inline]
    pub fn column(&self, row: u64) -> u64 {
        // An arm of its own, in which the compiler knows the number of strides.
        if self.nodes.is_empty() { read(Subtree::ALL_ROWS, row - 1) } else { self.walk_to(row - 1) }
    }

    /// Reads a digit at a time until the nodes are left behind.
    fn walk_to(&self, m: u64) -> u64 {
        let Piece { mut link, mut depth, mut start } = self.root(m);
        while let Some(node) = link.node_index().map(|index| &self.nodes[index]) {
            let Some(shallower) = depth.checked_sub(1) else { return start.column(node.label) };
            let second = start.plus(Position::digit(shallower));
            (link, depth) = (node.children[usize::from(m >= second.m)], shallower);
            start = select_unpredictable(m >= second.m, second, start);
        }
        let state = link.state().expect("a digit 1 does not follow a 1");
        read(stride::in_whole_strides(Subtree { state, depth, start }), m)
    }

    /// Visits, in order, pieces that cover `span`. Each is split until it `is_whole` or one row.
    #[inline]
    pub fn cover(
        &self,
        span: Range<u64>,
        is_whole: impl Fn(Piece) -> bool,
        mut visit: impl FnMut(Piece),
    ) {
        if span.is_empty() {
            return;
        }
        let mut piece = self.root(span.end - 1);
        if is_whole(piece) {
            return visit(piece);
        }
        // The second children that were passed on the way down, the latest last.
        let (mut waiting, mut len) = ([piece; ROW_DIGITS], 0);
        loop {
            while piece.depth > 0 && !is_whole(piece) {
                let ([on_zero, on_one], depth) = (self.node(piece.link).children, piece.depth - 1);
                let second =
                    Piece { link: on_one, depth, start: piece.start.plus(Position::digit(depth)) };
                if second.start.m <= span.start {
                    piece = second;
                } else {
                    piece = Piece { link: on_zero, depth, ..piece };
                    waiting[len] = second;
                    len += usize::from(on_one != Link::NONE && second.start.m < span.end);
                }
            }
            visit(piece);
            let Some(latest) = len.checked_sub(1) else { return };
            (piece, len) = (waiting[latest], latest);
        }
    }

    /// A piece that holds all the numbers up to `last`.
    #[inline]
    fn root(&self, last: u64) -> Piece {
        debug_assert!(last < size(true, ROW_DIGITS));
        let (link, depth) = match self.nodes.is_empty() {
            true => (Link::to_state(State::START), ROW_DIGITS),
            false => (Link::to_node(0), FIBONACCI[2..].partition_point(|&place| place <= last)),
        };
        Piece { link, depth, start: Position::ZERO }
    }

    /// The values of m in a piece.
    pub fn span(&self, Piece { link, depth, start }: Piece) -> Range<u64> {
        start.m..start.m + size(self.node(link).children[1] != Link::NONE, depth)
    }

    #[inline]
    pub fn node(&self, link: Link) -> Node {
        link.state().map_or_else(|| self.nodes[link.number() - State::COUNT], Node::of_state)
    }

    /// The states, as nodes, and then the nodes.
    pub fn all_nodes(&self) -> Vec<Node> {
        State::all().map(Node::of_state).chain(self.nodes.iter().copied()).collect()
    }
}

impl Node {
    #[inline]
    fn of_state(state: State) -> Self {
        let children =
            [false, true].map(|digit| state.next(digit).map_or(Link::NONE, Link::to_state));
        Self { label: state.label(), children }
    }
}

#[inline(always)]
fn read(subtree: Subtree, m: u64) -> u64 {
    let (state, position) = stride::read(subtree, m, |_| {});
    position.column(state.label())
}
