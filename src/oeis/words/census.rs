//! Which terms of an entry start under each tile, at every depth.
//!
//! The sides of the rows under a state depend only on that state. So a tile's three states decide
//! the terms that start under its middle one, provided that enough rows lie under the other two.
//! Take the gaps between upper rows, and the tile of row 2, three digits down:
//!
//! ```text
//!             left         middle   right
//! rows        1 2 3 4 5    6 7 8    9 10 11 12 13
//! sides       U U U l l    U U U    U l  l  U  l
//! its terms                1 1 1                     and the right state shows that 3 is next
//! ```
//!
//! The terms are listed at one depth, the *ground*: the least, from `LEAST_DEPTH` on, at which every
//! word that a question needs is seen whole. Deeper down a tile's terms are its children's, joined, and
//! are only counted.

use alloc::{vec, vec::Vec};

use super::tiles::{Children, Tile, Tiles};
use crate::automaton::position::{Position, ROW_DIGITS};
use crate::automaton::{State, label::MAX_GAP, subtree::size};
use crate::{family::Lengths, oeis::lengths::Measurer};

/// The rows since the run before a term began decide whether it starts. They are under twice
/// `MAX_GAP`, and hold at most this many marks.
const CONTEXT_MARKS: usize = MAX_GAP as usize + 1;
/// Deep enough for a tile's left state to hold those rows.
const LEAST_DEPTH: usize = 7;
const _: () = assert!(size(false, LEAST_DEPTH) >= 2 * MAX_GAP);

/// The terms of one tile at the ground.
#[derive(Clone)]
pub(super) struct Listing {
    /// Those that start under its middle state, and some that follow.
    pub values: Vec<u8>,
    /// Where each of the former starts, counted from the middle state's first row.
    pub rows: Vec<u32>,
}

impl Listing {
    /// The terms that start under its middle state.
    pub fn own(&self) -> &[u8] {
        &self.values[..self.rows.len()]
    }

    /// The words that start there.
    pub fn words(&self, len: usize) -> impl Iterator<Item = &[u8]> {
        self.values.windows(len).take(self.rows.len())
    }
}

#[derive(Clone)]
pub(super) struct Census {
    pub children: Vec<Children>,
    ground_depth: usize,
    pub listings: Vec<Listing>,
    pub terms: Counts,
}

/// By level, from 0 at the ground, and by tile, how many of something start under it.
pub(super) type Counts = Vec<Vec<u64>>;

/// Where a term lies at the ground.
pub(super) struct Location {
    pub tile: usize,
    /// Its index among that tile's terms.
    pub index: usize,
    pub row: u64,
}

impl Census {
    /// One that sees every word of `len` terms whole.
    pub fn new(tiles: &Tiles, lengths: Lengths, len: usize) -> Self {
        // For each state, which of its rows at this depth are marks.
        let is_mark = |state: State| state.side() == lengths.marked_side();
        let mut marks: Vec<Vec<u32>> =
            State::all().map(|state| vec![0; is_mark(state).into()]).collect();
        let mut depth = 0;
        let listings = loop {
            let list = |&tile| list(tile, lengths, len, depth, &marks);
            if depth >= LEAST_DEPTH
                && let Some(listings) = tiles.tiles.iter().map(list).collect::<Option<Vec<_>>>()
            {
                break listings;
            }
            let deepen = |state: State| {
                let second = state.on_one().map_or(&[][..], |child| &marks[child.number()]);
                let second = second.iter().map(|row| row + size(true, depth) as u32);
                marks[state.on_zero().number()].iter().copied().chain(second).collect()
            };
            (marks, depth) = (State::all().map(deepen).collect(), depth + 1);
        };
        let mut census = Self {
            children: tiles.children.clone(),
            ground_depth: depth,
            listings,
            terms: Vec::new(),
        };
        census.terms = census.add_up(census.listings.iter().map(|listing| listing.rows.len()));
        census
    }

    /// From the counts at the ground, those up to the tile that holds all rows.
    pub fn add_up(&self, ground: impl Iterator<Item = usize>) -> Counts {
        let mut levels: Counts = vec![ground.map(|count| count as u64).collect()];
        for level in 0..ROW_DIGITS - self.ground_depth {
            let below = &levels[level];
            let sum =
                |both: &Children| below[both.first] + both.second.map_or(0, |tile| below[tile]);
            levels.push(self.children.iter().map(sum).collect());
        }
        levels
    }

    /// Finds the term after the first `skip`. `pass` sees the level and the number of each tile
    /// that lies wholly before it.
    pub fn locate(&self, mut skip: u64, mut pass: impl FnMut(usize, usize)) -> Location {
        let (mut tile, mut m) = (0, 0);
        for (level, terms) in self.terms.iter().enumerate().rev().skip(1) {
            let Children { first, second } = self.children[tile];
            tile = first;
            if skip >= terms[first] {
                pass(level, first);
                skip -= terms[first];
                m += Position::digit(self.ground_depth + level).m;
                tile = second.expect("the entry's last index is within the rows");
            }
        }
        let index = skip as usize;
        Location { tile, index, row: m + 1 + u64::from(self.listings[tile].rows[index]) }
    }

    /// For each tile, how many terms come before the first place where it lies at the ground.
    pub fn first_places(&self) -> Vec<u64> {
        let mut before = vec![u64::MAX; self.children.len()];
        before[0] = 0;
        for terms in self.terms.iter().rev().skip(1) {
            let parents = core::mem::replace(&mut before, vec![u64::MAX; terms.len()]);
            for (&Children { first, second }, skip) in self.children.iter().zip(parents) {
                before[first] = before[first].min(skip);
                if let Some(second) = second {
                    before[second] = before[second].min(skip.saturating_add(terms[first]));
                }
            }
        }
        before
    }
}

/// `None` if the right state is too short to hold `len` more terms.
fn list(
    tile: Tile,
    lengths: Lengths,
    len: usize,
    depth: usize,
    marks: &[Vec<u32>],
) -> Option<Listing> {
    // Rows are numbered as if the left state began at row 1.
    let rows_of = |state: State| size(state.branches(), depth);
    let start = 1 + tile.left.map_or(0, rows_of);
    let end = start + rows_of(tile.middle);
    let context = tile.left.map_or(&[][..], |left| &marks[left.number()]);
    let context = &context[context.len().saturating_sub(CONTEXT_MARKS)..];
    let parts =
        [(context, 1), (&marks[tile.middle.number()], start), (&marks[tile.right.number()], end)];
    let [context, middle, right] =
        parts.map(|(marks, first)| marks.iter().map(move |&row| first + u64::from(row)));
    let room = middle.len();
    let mut marks = context.chain(middle).chain(right);

    let mut measurer = Measurer::new(lengths, tile.left.is_none().then_some(1));
    let mut listing =
        Listing { values: Vec::with_capacity(room + len), rows: Vec::with_capacity(room) };
    while listing.values.len() < listing.rows.len() + len {
        let term = measurer.next(&mut marks)?;
        if term.row >= start {
            listing.values.push(u8::try_from(term.value).expect("the terms are small"));
            listing.rows.extend((term.row < end).then_some((term.row - start) as u32));
        }
    }
    Some(listing)
}
