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
//! The terms are listed at just one depth, the *ground*. A word that starts under a middle state
//! may run on under the right one, so the ground is the least depth, from `LEAST_DEPTH` on, at
//! which every right state has room for that.
//!
//! At a greater depth a tile's terms are those of its children, joined, so they are only counted. A
//! *level* is a depth less the ground's.

use alloc::{vec, vec::Vec};

use super::tiles::{Children, Tile, Tiles};
use crate::automaton::position::{Position, ROW_DIGITS};
use crate::automaton::{State, label::MAX_GAP, subtree::size};
use crate::{family::Lengths, oeis::lengths::Measurer};

/// Whether a term starts in some row depends on the rows before it. A run of runs looks back
/// furthest: over a run of upper rows, and the run of lower rows before that. Those are fewer than
/// twice `MAX_GAP` rows. To see them takes at most this many *marks*, the rows of the side that an
/// entry is measured from.
const CONTEXT_MARKS: usize = MAX_GAP as usize + 1;
/// Deep enough for a tile's left state to hold those rows.
const LEAST_DEPTH: usize = 7;
const _: () = assert!(size(false, LEAST_DEPTH) >= 2 * MAX_GAP);

/// The terms of one tile at the ground.
#[derive(Clone)]
pub(super) struct Listing {
    /// Its own terms, which start under its middle state, and then enough more to finish any word.
    pub values: Vec<u8>,
    /// The row in which each of its own terms starts. The middle state's first row is 0.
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
    /// By tile.
    pub listings: Vec<Listing>,
    /// How many terms start under each tile, at each level.
    pub terms: Counts,
}

/// `counts[level][tile]` is how many terms start under a tile at that level, or how many
/// occurrences of a word do.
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
        // For each state, which of the rows `depth` digits under it are marks, counted from 0. At
        // depth 0 it has just its own row.
        let own_mark =
            |state: State| if state.side() == lengths.marked_side() { vec![0] } else { Vec::new() };
        let mut marks: Vec<Vec<u32>> = State::all().map(own_mark).collect();
        let mut depth = 0;
        let listings = loop {
            let list = |&tile| list(tile, lengths, len, depth, &marks);
            if depth >= LEAST_DEPTH
                && let Some(listings) = tiles.tiles.iter().map(list).collect::<Option<Vec<_>>>()
            {
                break listings;
            }
            // One digit deeper, a state has its first child's marks, and then its second child's.
            let deepen = |state: State| {
                let second = state.on_one().map_or(&[][..], |child| &marks[child.number()]);
                let second = second.iter().map(|row| row + size(true, depth) as u32);
                marks[state.on_zero().number()].iter().copied().chain(second).collect()
            };
            marks = State::all().map(deepen).collect();
            depth += 1;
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

    /// The counts of every level, given each tile's at the ground. At the last level, tile 0 holds
    /// all rows.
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

    /// Finds the term after the first `skip`, by walking from tile 0 at the last level to the
    /// ground.
    ///
    /// Whenever the walk takes a second child, it calls `pass` with the level and the number of the
    /// first. Those tiles hold all the terms before the tile in which it ends.
    pub fn locate(&self, mut skip: u64, mut pass: impl FnMut(usize, usize)) -> Location {
        let mut tile = 0;
        // The first of the rows under that tile.
        let mut m = 0;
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

    /// For each tile, how many terms come before its first appearance at the ground.
    pub fn first_places(&self) -> Vec<u64> {
        // The same for each level in turn, from the last. `u64::MAX` is for a tile that does not
        // appear.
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

/// Lists a tile's own terms at `depth`, and `len` more. `None` if its right state has too few rows
/// for that.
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
    let context = rows_from(1, context);
    let middle = rows_from(start, &marks[tile.middle.number()]);
    let right = rows_from(end, &marks[tile.right.number()]);
    let room = middle.len();
    let mut marks = context.chain(middle).chain(right);

    // Only the tile of row 1 has no left state, and there a run starts with no mark before it.
    let mut measurer = Measurer::new(lengths, tile.left.is_none().then_some(1));
    let mut listing =
        Listing { values: Vec::with_capacity(room + len), rows: Vec::with_capacity(room) };
    while listing.values.len() < listing.rows.len() + len {
        let term = measurer.next(&mut marks)?;
        if term.row >= start {
            listing.values.push(u8::try_from(term.value).expect("the terms are small"));
            if term.row < end {
                listing.rows.push((term.row - start) as u32);
            }
        }
    }
    Some(listing)
}

/// The rows of a state's marks, if the rows under it start at `first`.
fn rows_from(first: u64, marks: &[u32]) -> impl ExactSizeIterator<Item = u64> {
    marks.iter().map(move |&row| first + u64::from(row))
}
