//! The rows that share their leading digits.

use core::ops::Range;

use super::State;
use super::position::{Position, ROW_DIGITS};
use crate::golden::FIBONACCI;

/// The consecutive rows that are reached by reading `depth` more digits from `state`.
///
/// Their terms depend on `start` only through a shift of each golden line, so whatever is known
/// about one subtree is known about all that have its state and depth.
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

/// How many rows lie `depth` digits under a number that has two children, or one.
#[inline]
pub(crate) const fn size(branches: bool, depth: usize) -> u64 {
    FIBONACCI[depth + 1 + branches as usize]
}
