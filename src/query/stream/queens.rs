//! The iterator that gives each term its row.

use core::iter::FusedIterator;

use super::sweep::{BACK, FRONT};
use super::terms::Terms;
use crate::Queen;

/// An iterator over the queens of a range of rows. Made by [`Terms::queens`]. As in [`Terms`],
/// `nth` and its kin jump instead of stepping.
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Queens(Terms);

impl Terms {
    /// Yields each term as a [`Queen`], which knows its row.
    ///
    /// ```
    /// use greedy_queens::{Side, terms};
    ///
    /// let lower = terms(..=12)?.queens().filter(|queen| queen.side() == Side::Lower);
    /// assert!(lower.map(|queen| queen.row()).eq([4, 5, 10, 11]));
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    pub fn queens(self) -> Queens {
        Queens(self)
    }
}

impl Iterator for Queens {
    type Item = Queen;

    #[inline]
    fn next(&mut self) -> Option<Queen> {
        self.0.next().map(|column| Queen { row: self.0.rows().start - 1, column })
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<Queen> {
        self.0.nth(n).map(|column| Queen { row: self.0.rows().start - 1, column })
    }

    fn last(mut self) -> Option<Queen> {
        self.next_back()
    }

    fn count(self) -> usize {
        self.0.count()
    }

    #[inline]
    fn fold<B, F: FnMut(B, Queen) -> B>(self, value: B, f: F) -> B {
        self.0.sweep::<FRONT, B>(value, f)
    }
}

impl DoubleEndedIterator for Queens {
    #[inline]
    fn next_back(&mut self) -> Option<Queen> {
        self.0.next_back().map(|column| Queen { row: self.0.rows().end, column })
    }

    fn nth_back(&mut self, n: usize) -> Option<Queen> {
        self.0.nth_back(n).map(|column| Queen { row: self.0.rows().end, column })
    }

    #[inline]
    fn rfold<B, F: FnMut(B, Queen) -> B>(self, value: B, f: F) -> B {
        self.0.sweep::<BACK, B>(value, f)
    }
}

impl FusedIterator for Queens {}
