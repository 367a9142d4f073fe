//! A state of the automaton.

use super::{label::Label, table::TABLE};
use crate::queen::Side;

/// One of the automaton's 1,632 states.
///
/// The queen of row n is in column ⌊n·φ⌋ + [`offset`](Self::offset) if its state is upper, and in
/// column ⌊n/φ⌋ + 1 + `offset` if it is lower.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State(pub(crate) u16);

impl State {
    /// The state before any digit, and so that of row 1. Leading zeros do not leave it.
    pub const START: State = State(0);

    pub(crate) const COUNT: usize = TABLE.len();

    /// Every state, in the order of their numbers.
    pub fn all() -> impl DoubleEndedIterator<Item = State> + ExactSizeIterator + Clone {
        (0..Self::COUNT).map(Self::numbered)
    }

    /// Its number, from 0. States are numbered in the order of the least row that has each.
    #[inline]
    pub const fn number(self) -> usize {
        self.0 as usize
    }

    /// The side that the queen is on, in the rows that have this state.
    #[inline]
    pub const fn side(self) -> Side {
        let (side, ..) = TABLE[self.number()];
        side
    }

    /// The queen's offset from its golden line: −1 to 1 if it is upper, and −3 to 4 if it is lower.
    #[inline]
    pub const fn offset(self) -> i8 {
        let (_, offset, ..) = TABLE[self.number()];
        offset
    }

    /// The state after one more digit, where `true` is 1. `None` for a 1 that follows a 1.
    #[inline]
    pub const fn next(self, digit: bool) -> Option<State> {
        if digit { self.on_one() } else { Some(self.on_zero()) }
    }

    pub(crate) const fn numbered(number: usize) -> Self {
        debug_assert!(number < Self::COUNT);
        Self(number as u16)
    }

    #[inline]
    pub(crate) const fn label(self) -> Label {
        Label { side: self.side(), offset: self.offset() as i32 }
    }

    #[inline]
    pub(crate) const fn on_zero(self) -> State {
        let (.., on_zero, _) = TABLE[self.number()];
        Self(on_zero)
    }

    #[inline]
    pub(crate) const fn on_one(self) -> Option<State> {
        let (.., on_one) = TABLE[self.number()];
        match on_one {
            Some(number) => Some(Self(number)),
            None => None,
        }
    }

    /// Whether it has two children, as the rows whose last digit is 0 do.
    #[inline]
    pub(crate) const fn branches(self) -> bool {
        self.on_one().is_some()
    }
}
