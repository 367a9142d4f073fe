//! Words in the five entries with bounded terms, over all n. docs/results.md has the method.

mod census;
mod intervals;
mod occurrences;
mod tiles;

use alloc::vec::Vec;

use crate::family::{Lengths, Recipe, Sequence};
use crate::limits::{MAX_LISTED_WORD_LEN, MAX_WORD_LEN};
use crate::{Error, Side, cache::Cache, numbering::Numbering};
use census::Census;
pub use occurrences::Occurrences;
use tiles::TILES;

impl Sequence {
    /// Where `word`, a list of consecutive terms, occurs in this entry. The answers hold for all n.
    ///
    /// A word of ten terms takes milliseconds, and one of 1,000 under a second.
    ///
    /// ```
    /// let gaps: greedy_queens::oeis::Sequence = "A275888".parse()?;
    ///
    /// let fours = gaps.find(&[4])?;
    /// assert_eq!((fours.first(), fours.count(..=100_000_000)?), (Some(3073), 30_083));
    /// assert_eq!(fours.distances().last(), Some(&24_853));
    ///
    /// assert_eq!(gaps.find(&[3, 3])?.first(), None);
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::UnboundedSequence`] unless this is one of A275885 to A275889;
    /// [`Error::WordLength`] unless the word has 1 to 1,000 terms.
    pub fn find(self, word: &[u8]) -> Result<Occurrences, Error> {
        let lengths = self.lengths_for(word.len(), MAX_WORD_LEN)?;
        Ok(Occurrences::new(self, lengths, word))
    }

    /// All the words of `len` terms that ever occur in this entry, sorted.
    ///
    /// # Errors
    ///
    /// [`Error::UnboundedSequence`] unless this is one of A275885 to A275889;
    /// [`Error::WordLength`] unless `len` is from 1 to 100.
    pub fn words(self, len: usize) -> Result<Vec<Vec<u8>>, Error> {
        Ok(self.histogram(len)?.into_iter().map(|bar| bar.word).collect())
    }

    /// The [`words`](Self::words), each with its first index and its frequency. It is far quicker
    /// than to [`find`](Self::find) each.
    ///
    /// # Errors
    ///
    /// As for [`words`](Self::words).
    pub fn histogram(self, len: usize) -> Result<Vec<WordFrequency>, Error> {
        let lengths = self.lengths_for(len, MAX_LISTED_WORD_LEN)?;
        let tiles = TILES.get();
        let census = Census::new(&tiles, lengths, len);
        let mut words = Numbering::default();
        // By the word's number.
        let mut found = Vec::new();
        let places = census.first_places().into_iter().zip(&tiles.shares);
        for (listing, (before, share)) in census.listings.iter().zip(places) {
            for (index, word) in (self.offset() + before..).zip(listing.words(len)) {
                let (number, is_new) = words.number(word);
                if is_new {
                    found.push(Sightings { first: index, weight: 0.0 });
                }
                let sightings = &mut found[number];
                sightings.first = sightings.first.min(index);
                sightings.weight += share;
            }
        }
        let total = tiles.weigh(&census.terms[0]);
        let bar = |(word, number): (Vec<u8>, usize)| {
            let Sightings { first, weight } = found[number];
            WordFrequency { word, first, frequency: weight / total }
        };
        Ok(words.into_sorted().into_iter().map(bar).collect())
    }

    /// What this entry's terms are the lengths of, if it can be asked about words of `len` terms.
    fn lengths_for(self, len: usize, limit: usize) -> Result<Lengths, Error> {
        let Recipe::Lengths(lengths) = self.definition().recipe else {
            return Err(Error::UnboundedSequence { sequence: self });
        };
        if (1..=limit).contains(&len) { Ok(lengths) } else { Err(Error::WordLength { len, limit }) }
    }
}

/// What the tiles so far show of one word.
struct Sightings {
    /// The least index at which it starts.
    first: u64,
    /// The sum of the tiles' shares, each taken as often as the tile holds the word.
    weight: f64,
}

/// One word of a [`Sequence::histogram`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct WordFrequency {
    /// Its terms.
    pub word: Vec<u8>,
    /// As [`Occurrences::first`].
    pub first: u64,
    /// As [`Occurrences::frequency`].
    pub frequency: f64,
}

/// The row in which a run starts, given how many come before it.
pub(super) fn row_of_run(runs: Lengths, skip: u64) -> u64 {
    fn census(runs: Lengths) -> Census {
        Census::new(&TILES.get(), runs, 1)
    }
    static UPPER: Cache<Census> = Cache::new(|| census(Lengths::Runs(Side::Upper)));
    static LOWER: Cache<Census> = Cache::new(|| census(Lengths::Runs(Side::Lower)));
    static OF_RUNS: Cache<Census> = Cache::new(|| census(Lengths::RunsOfLowerRuns));
    let cache = match runs {
        Lengths::Runs(Side::Upper) => &UPPER,
        Lengths::Runs(Side::Lower) => &LOWER,
        Lengths::RunsOfLowerRuns => &OF_RUNS,
        Lengths::Gaps(_) => unreachable!("a gap is found by counting queens"),
    };
    cache.get().locate(skip, |_, _| {}).row
}
