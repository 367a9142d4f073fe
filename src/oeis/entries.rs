//! The iterator over one entry's terms.

use alloc::boxed::Box;
use core::{fmt, iter::FusedIterator, ops::Range};

use super::values::Values;
use crate::family::Sequence;

/// An iterator over the pairs (n, a(n)) of a [`Sequence`]. Made by [`Sequence::entries`].
///
/// `nth` and `last` jump instead of stepping.
#[derive(Clone)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Entries {
    sequence: Sequence,
    indices: Range<u64>,
    /// Boxed, since it holds the buffers of two [`Terms`](crate::Terms).
    values: Box<Values>,
}

impl Entries {
    pub(super) fn new(sequence: Sequence, indices: Range<u64>) -> Self {
        let values = Values::new(sequence.definition().recipe, indices.start - sequence.offset());
        Self { sequence, indices, values: Box::new(values) }
    }
}

impl Iterator for Entries {
    type Item = (u64, i128);

    #[inline]
    fn next(&mut self) -> Option<(u64, i128)> {
        Some((self.indices.next()?, self.values.next()))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.indices.size_hint()
    }

    fn nth(&mut self, n: usize) -> Option<(u64, i128)> {
        let index = self.indices.nth(n)?;
        if n as u64 > self.sequence.definition().recipe.steps_per_jump() {
            self.values = Self::new(self.sequence, index..index + 1).values;
        } else {
            self.values.skip(n as u64);
        }
        Some((index, self.values.next()))
    }

    fn last(mut self) -> Option<(u64, i128)> {
        let index = self.indices.next_back()?;
        Self::new(self.sequence, index..index + 1).next()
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
