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
    /// The standard sequence has none. Otherwise the first is that of m = 0, which is its own first
    /// child.
    pub nodes: Vec<Node>,
    /// Bounds the offsets of all queens but the `outliers`.
    pub max_offset: i32,
    /// The queens that are further from their golden line. Each is here three times, once for each
    /// line that it takes. They are sorted by the kind of line, and then by its number.
    pub outliers: Vec<TakenLine>,
    /// No later row has an outlier.
    pub last_outlier_row: u64,
}

pub(crate) static STANDARD: Tree =
    Tree { nodes: Vec::new(), max_offset: MAX_OFFSET, outliers: Vec::new(), last_outlier_row: 0 };

/// A line, and the queen on it.
#[derive(Clone, Copy)]
pub(crate) struct TakenLine {
    pub line: Line,
    pub number: i64,
    pub queen: Queen,
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// Indexed by the next digit, so that a walk picks a child with no branch.
    pub children: [Link; 2],
    pub label: Label,
}

/// Leads to a state or to a node. The numbers 0 to 1,631 are the states, and 1,632 is the first
/// node.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Link(u32);

impl Link {
    /// In place of the second child of a row that has only one.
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
    /// The piece as a subtree of the table. `None` if it is under a node, or has depth 0.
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
        // The standard sequence has an arm of its own, where the compiler knows the number of
        // strides.
        if self.nodes.is_empty() { read(Subtree::ALL_ROWS, row - 1) } else { self.walk_to(row - 1) }
    }

    /// The column of m. It reads a digit at a time while it is among the nodes, and then strides.
    fn walk_to(&self, m: u64) -> u64 {
        let Piece { mut link, mut depth, mut start } = self.root(m);
        while let Some(node) = link.node_index().map(|index| &self.nodes[index]) {
            let Some(shallower) = depth.checked_sub(1) else { return start.column(node.label) };
            let second_start = start.plus(Position::digit(shallower));
            // The processor cannot predict a digit, so nothing branches on it.
            let digit = m >= second_start.m;
            link = node.children[usize::from(digit)];
            start = select_unpredictable(digit, second_start, start);
            depth = shallower;
        }
        let state = link.state().expect("a digit 1 does not follow a 1");
        read(stride::in_whole_strides(Subtree { state, depth, start }), m)
    }

    /// Visits, in order, pieces that together hold every m of `span`.
    ///
    /// It starts with one piece that holds them all. A piece is split into its children until
    /// `is_whole` accepts it or its depth is 0. Children that lie outside the span are dropped.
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
        // A stack of the second children that were passed on the way down, and are still to be
        // visited.
        let mut waiting = [piece; ROW_DIGITS];
        let mut waiting_len = 0;
        loop {
            while piece.depth > 0 && !is_whole(piece) {
                let [on_zero, on_one] = self.node(piece.link).children;
                let depth = piece.depth - 1;
                let second =
                    Piece { link: on_one, depth, start: piece.start.plus(Position::digit(depth)) };
                if second.start.m <= span.start {
                    // The first child ends before the span.
                    piece = second;
                } else {
                    piece = Piece { link: on_zero, depth, ..piece };
                    // A push with no branch: it is always written, and counted only if it is
                    // needed.
                    waiting[waiting_len] = second;
                    let is_needed = on_one != Link::NONE && second.start.m < span.end;
                    waiting_len += usize::from(is_needed);
                }
            }
            visit(piece);
            if waiting_len == 0 {
                return;
            }
            waiting_len -= 1;
            piece = waiting[waiting_len];
        }
    }

    /// A piece that holds all the numbers up to `last`.
    #[inline]
    fn root(&self, last: u64) -> Piece {
        debug_assert!(last < size(true, ROW_DIGITS));
        if self.nodes.is_empty() {
            Piece { link: Link::to_state(State::START), depth: ROW_DIGITS, start: Position::ZERO }
        } else {
            // Nodes are read a digit at a time, so leading zeros are left out.
            let digits = FIBONACCI[2..].partition_point(|&place| place <= last);
            Piece { link: Link::to_node(0), depth: digits, start: Position::ZERO }
        }
    }

    /// The values of m in a piece.
    pub fn span(&self, Piece { link, depth, start }: Piece) -> Range<u64> {
        let [_, on_one] = self.node(link).children;
        let branches = on_one != Link::NONE;
        start.m..start.m + size(branches, depth)
    }

    /// What a link leads to. A state is given as a node too.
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

/// The column of m, which lies in a subtree that strides can read.
#[inline(always)]
fn read(subtree: Subtree, m: u64) -> u64 {
    let (state, position) = stride::read(subtree, m, |_| {});
    position.column(state.label())
}
