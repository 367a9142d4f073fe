//! The iterator over one entry's terms.

use alloc::boxed::Box;
use core::{fmt, iter::FusedIterator, ops::Range};

use super::values::{Values, look_up};
use crate::family::Sequence;

/// An iterator over the pairs (n, a(n)) of a [`Sequence`]. Made by [`Sequence::entries`].
///
/// `nth` and `last` jump instead of stepping.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Entries {
    sequence: Sequence,
    indices: Range<u64>,
    /// The terms of `indices`. They cost more to set up than one term does to look up, so that
    /// waits until they are wanted in order. Boxed, so that an `Entries` is small until then.
    values: Option<Box<Values>>,
}

impl Entries {
    pub(super) fn new(sequence: Sequence, indices: Range<u64>) -> Self {
        Self { sequence, indices, values: None }
    }

    /// The stream of values, whose next one is that of `index`.
    #[inline]
    fn values_from(&mut self, index: u64) -> &mut Values {
        self.values.get_or_insert_with(|| start_values(self.sequence, index))
    }
}

#[cold]
fn start_values(sequence: Sequence, index: u64) -> Box<Values> {
    Box::new(Values::new(sequence.definition().recipe, index - sequence.offset()))
}

impl Iterator for Entries {
    type Item = (u64, i128);

    #[inline]
    fn next(&mut self) -> Option<(u64, i128)> {
        let index = self.indices.next()?;
        Some((index, self.values_from(index).next()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<(u64, i128)> {
        let index = self.indices.nth(n)?;
        let skipped = n as u64;
        if skipped > self.sequence.definition().recipe.steps_per_jump() {
            self.values = None;
            return Some((index, look_up(self.sequence, index)));
        }
        let values = self.values_from(index - skipped);
        values.skip(skipped);
        Some((index, values.next()))
    }

    fn last(mut self) -> Option<(u64, i128)> {
        let index = self.indices.next_back()?;
        Some((index, look_up(self.sequence, index)))
    }

    /// # Panics
    ///
    /// If more than `usize::MAX` terms are left.
    fn count(self) -> usize {
        self.indices.count()
    }
}

impl FusedIterator for Entries {}

impl fmt::Debug for Entries {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Entries")
            .field("sequence", &self.sequence)
            .field("indices", &self.indices)
            .finish_non_exhaustive()
    }
}
