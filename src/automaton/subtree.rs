//! The rows that share their leading digits.

use core::ops::Range;

use super::State;
use super::position::{Position, ROW_DIGITS};
use crate::golden::FIBONACCI;

/// The consecutive rows that are reached by reading `depth` more digits from `state`.
///
/// Two subtrees with the same state and depth have the same labels, row for row. Only their golden
/// lines differ, each by a fixed number of columns. So what is known of one is known of the other.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Subtree {
    pub state: State,
    pub depth: usize,
    /// The first of its rows.
    pub start: Position,
}

impl Subtree {
    /// Every row of the standard sequence, and a few past the last.
    pub const ALL_ROWS: Self =
        Self { state: State::START, depth: ROW_DIGITS, start: Position::ZERO };

    /// The values of m in it.
    #[inline]
    pub fn span(self) -> Range<u64> {
        self.start.m..self.start.m + size(self.state.branches(), self.depth)
    }
}

/// How many rows lie `depth` digits under a number. From depth 0 on, that is 1, 2, 3, 5, ... if the
/// number `branches` into two children, and 1, 1, 2, 3, ... if it has only one.
#[inline]
pub(crate) const fn size(branches: bool, depth: usize) -> u64 {
    let index_at_depth_0 = if branches { 2 } else { 1 };
    FIBONACCI[index_at_depth_0 + depth]
}
