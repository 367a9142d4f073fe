//! All the places where one word occurs.

use alloc::vec::Vec;
use core::{fmt, ops::RangeBounds};

use super::census::{Census, Counts};
use super::intervals::{Intervals, Length, Ropes, intervals};
use super::tiles::TILES;
use crate::family::{Lengths, Sequence};
use crate::limits::MAX_RETURN_LEN;
use crate::{Error, numbering::Numbering, range};

/// Where a word occurs in an entry, over all n. Made by [`Sequence::find`].
///
/// An occurrence is known by the index of its first term, and those that overlap all count.
#[derive(Clone)]
pub struct Occurrences {
    sequence: Sequence,
    census: Census,
    /// For each tile at the ground, where the word starts among its terms.
    starts: Vec<Vec<usize>>,
    /// How many occurrences start under each tile, at each level.
    counts: Counts,
    first: Option<u64>,
    frequency: f64,
    distances: Vec<u64>,
}

impl Occurrences {
    pub(super) fn new(sequence: Sequence, lengths: Lengths, word: &[u8]) -> Self {
        let tiles = TILES.get();
        let census = Census::new(&tiles, lengths, word.len());
        let starts = census.listings.iter().map(|listing| {
            let words = listing.words(word.len()).enumerate();
            words.filter(|&(_, other)| other == word).map(|(index, _)| index).collect()
        });
        let starts: Vec<Vec<usize>> = starts.collect();
        let counts = census.add_up(starts.iter().map(Vec::len));
        let frequency = tiles.weigh(&counts[0]) / tiles.weigh(&census.terms[0]);
        let Intervals { head, measures: distances } =
            intervals(&census, &tiles.pairs, &starts, &mut Length);
        let first = head.map(|before| sequence.offset() + before);
        Self { sequence, census, starts, counts, first, frequency, distances }
    }

    /// The index of the first one, or `None` if the word never occurs.
    pub fn first(&self) -> Option<u64> {
        self.first
    }

    /// How many start at one of `indices`, in microseconds. Ranges are read as by
    /// [`Sequence::entries`].
    ///
    /// # Errors
    ///
    /// [`Error::IndexOutOfRange`] if the range holds an index that the entry does not reach.
    pub fn count(&self, indices: impl RangeBounds<u64>) -> Result<u64, Error> {
        // Those before an index are in the tiles that the walk to it passes, or earlier in its own
        // tile.
        let before = |index: u64| {
            let mut passed = 0;
            let skip = index - self.sequence.offset();
            let place = self.census.locate(skip, |level, tile| passed += self.counts[level][tile]);
            passed + self.starts[place.tile].partition_point(|&start| start < place.index) as u64
        };
        let indices = range::indices(self.sequence, indices)?;
        Ok(before(indices.end) - before(indices.start))
    }

    /// The limit of `count(..=n)` / n, to 12 places. Its inverse is the mean distance.
    ///
    /// It is exactly 0 if the word occurs only finitely often, and otherwise positive.
    pub fn frequency(&self) -> f64 {
        self.frequency
    }

    /// Every distance from one occurrence to the next that there ever is, in increasing order.
    pub fn distances(&self) -> &[u64] {
        &self.distances
    }

    /// The *return words*: every list of terms that ever runs from one occurrence to just before
    /// the next, sorted. Their lengths are the [`distances`](Self::distances).
    ///
    /// # Errors
    ///
    /// [`Error::ReturnsTooLong`], at once, if one has over 10⁵ terms.
    pub fn returns(&self) -> Result<Vec<Vec<u8>>, Error> {
        if let Some(&len) = self.distances.last().filter(|&&len| len > MAX_RETURN_LEN) {
            return Err(Error::ReturnsTooLong { len });
        }
        let mut ropes = Ropes::default();
        let found = intervals(&self.census, &TILES.get().pairs, &self.starts, &mut ropes);
        // Different ropes can spell the same word. This drops the repeats, and sorts the rest.
        let mut words = Numbering::default();
        let mut word = Vec::new();
        for rope in found.measures {
            word.clear();
            ropes.spell(rope, &mut word);
            words.number(&word[..]);
        }
        Ok(words.into_sorted().into_iter().map(|(word, _)| word).collect())
    }
}

impl fmt::Debug for Occurrences {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Occurrences")
            .field("sequence", &self.sequence)
            .field("first", &self.first)
            .field("frequency", &self.frequency)
            .finish_non_exhaustive()
    }
}
