//! What lies between neighbouring occurrences of a word, over all n.
//!
//! An *interval* runs from one occurrence to just before the next. Of each tile only two parts are
//! kept: its *head*, before its first occurrence, and its *tail*, from its last one on. Joining two
//! tiles shows one more interval: the first's tail and the second's head. For the word 3:
//!
//! ```text
//!                    head       between   tail
//! first tile         1 1        3 1 1 1   3 1      has the interval 3 1 1 1
//! second tile        1 2                  3 2
//! the two, joined    1 1        ...       3 2      adds the interval 3 1 1 2
//! ```
//!
//! So tiles are joined a level at a time. Once every tile holds an occurrence, an interval can span
//! no more than two neighbours, and joining each pair of those shows all that are left.

use alloc::vec::Vec;

use super::census::Census;
use super::tiles::{Children, Pair, UNIQUE_TILES};
use crate::numbering::Numbering;

/// Turns a list of terms into one number, its *measure*. For distances that is its [`Length`]. For
/// return words it is a number from which [`Ropes`] can spell the list out again.
pub(super) trait Measure<'a> {
    fn of(&mut self, terms: &'a [u8]) -> u64;
    /// The measure of one list followed by another, from the measures of the two.
    fn join(&mut self, first: u64, second: u64) -> u64;
}

pub(super) struct Intervals {
    /// The measure of what comes before the first occurrence, if there is one.
    pub head: Option<u64>,
    /// The measures of all intervals: sorted, with no repeats.
    pub measures: Vec<u64>,
}

/// The measures of a tile's terms.
#[derive(Clone, Copy)]
enum Content {
    /// It holds no occurrence, and this is the measure of all its terms.
    Blank(u64),
    /// It holds some. The head is the terms before the first, and the tail is those from the last
    /// on.
    Holds { head: u64, tail: u64 },
}
use Content::{Blank, Holds};

/// `starts` has, for each tile at the ground, the indices of its occurrences. `neighbours` are the
/// tiles that occur side by side.
pub(super) fn intervals<'a>(
    census: &'a Census,
    neighbours: &[Pair],
    starts: &[Vec<usize>],
    measure: &mut impl Measure<'a>,
) -> Intervals {
    // The measures of the intervals. A `BTreeSet` would do, but would be one more kind of map to
    // compile.
    let mut found = Numbering::<u128>::default();
    // The content of each tile at one level, starting with the ground.
    let mut level = Vec::with_capacity(starts.len());
    for (listing, starts) in census.listings.iter().zip(starts) {
        let terms = listing.own();
        for pair in starts.windows(2) {
            found.number(&u128::from(measure.of(&terms[pair[0]..pair[1]])));
        }
        level.push(match starts.first().zip(starts.last()) {
            Some((&first, &last)) => {
                Holds { head: measure.of(&terms[..first]), tail: measure.of(&terms[last..]) }
            }
            None => Blank(measure.of(terms)),
        });
    }

    let mut join = |first, second| match (first, second) {
        (Blank(first), Blank(second)) => Blank(measure.join(first, second)),
        (Blank(first), Holds { head, tail }) => Holds { head: measure.join(first, head), tail },
        (Holds { head, tail }, Blank(second)) => Holds { head, tail: measure.join(tail, second) },
        (Holds { head, tail: before }, Holds { head: after, tail }) => {
            found.number(&u128::from(measure.join(before, after)));
            Holds { head, tail }
        }
    };
    // If no recurring tile holds the word, only the tiles of rows 1 and 2 can. Those are the two
    // children of tile 0, so one level of joins shows every interval.
    let recurs = starts[UNIQUE_TILES..].iter().any(|starts| !starts.is_empty());
    loop {
        let joined = |&Children { first, second }: &Children| {
            second.map_or(level[first], |second| join(level[first], level[second]))
        };
        level = census.children.iter().map(joined).collect();
        if !recurs || level.iter().all(|content| matches!(content, Holds { .. })) {
            break;
        }
    }
    for &Pair { left, right } in neighbours {
        join(level[left], level[right]);
    }
    let head = if let Holds { head, .. } = level[0] { Some(head) } else { None };
    Intervals {
        head,
        measures: found.into_sorted().iter().map(|&(measure, _)| measure as u64).collect(),
    }
}

/// Keeps the number of terms.
pub(super) struct Length;

impl Measure<'_> for Length {
    fn of(&mut self, terms: &[u8]) -> u64 {
        terms.len() as u64
    }

    fn join(&mut self, first: u64, second: u64) -> u64 {
        first + second
    }
}

/// Keeps the terms themselves, as the number of a rope: a list of terms, or two other ropes joined.
/// Most are made many times over and few are ever spelled out, so each is stored once.
#[derive(Default)]
pub(super) struct Ropes<'a> {
    /// Rope 2i is list i, and rope 2i + 1 is pair i.
    lists: Vec<&'a [u8]>,
    pairs: Vec<[u64; 2]>,
    known_lists: Numbering<Vec<u8>>,
    known_pairs: Numbering<u128>,
}

impl Ropes<'_> {
    pub fn spell(&self, rope: u64, out: &mut Vec<u8>) {
        let index = rope as usize / 2;
        if rope.is_multiple_of(2) {
            out.extend_from_slice(self.lists[index]);
        } else {
            for half in self.pairs[index] {
                self.spell(half, out);
            }
        }
    }
}

impl<'a> Measure<'a> for Ropes<'a> {
    fn of(&mut self, terms: &'a [u8]) -> u64 {
        let (number, is_new) = self.known_lists.number(terms);
        if is_new {
            self.lists.push(terms);
        }
        2 * number as u64
    }

    fn join(&mut self, first: u64, second: u64) -> u64 {
        let key = (u128::from(first) << 64) | u128::from(second);
        let (number, is_new) = self.known_pairs.number(&key);
        if is_new {
            self.pairs.push([first, second]);
        }
        2 * number as u64 + 1
    }
}
