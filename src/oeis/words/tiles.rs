//! *Tiles*: the lists of three states that neighbouring rows have.
//!
//! A tile's children are the tiles centred on its middle state's children. So the tiles of all
//! rows make a tree just as the states do, and each knows a little of what lies on either side.

use alloc::{vec, vec::Vec};

use crate::{automaton::State, cache::Cache, numbering::Numbering};

pub(super) static TILES: Cache<Tiles> = Cache::new(Tiles::new);

/// The tiles of rows 1 and 2 come first, and no other row has either. All the rest *recur*: each of
/// them is among the descendants of every tile.
pub(super) const UNIQUE_TILES: usize = 2;

/// Enough levels for the shares to converge to the last bit.
const SHARE_LEVELS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Tile {
    /// `None` in row 1.
    pub left: Option<State>,
    pub middle: State,
    pub right: State,
}

impl Tile {
    fn key(self) -> [u32; 4] {
        let number = |state: State| state.number() as u32;
        [self.left.map_or(u32::MAX, number), number(self.middle), number(self.right), 0]
    }
}

/// The numbers of a tile's children.
#[derive(Clone, Copy)]
pub(super) struct Children {
    pub first: usize,
    pub second: Option<usize>,
}

impl Children {
    fn last(self) -> usize {
        self.second.unwrap_or(self.first)
    }
}

/// The numbers of the tiles of two neighbouring rows.
#[derive(Clone, Copy)]
pub(super) struct Pair {
    pub left: usize,
    pub right: usize,
}

pub(super) struct Tiles {
    /// Numbered in the order of the least row that has each.
    pub tiles: Vec<Tile>,
    pub children: Vec<Children>,
    /// Every two tiles that neighbouring rows have.
    pub pairs: Vec<Pair>,
    /// How common each tile is in the long run. A tile with twice the share is in twice as many
    /// rows. Only the ratios mean anything: the shares do not add up to 1.
    pub shares: Vec<f64>,
}

impl Tiles {
    fn new() -> Self {
        let last_child = |state: State| state.on_one().unwrap_or(state.on_zero());
        let mut tiles =
            vec![Tile { left: None, middle: State::START, right: last_child(State::START) }];
        let mut children = Vec::new();
        let mut known = Numbering::default();
        known.number_parts(tiles[0].key());
        // Each tile in turn gets its children, and those that are new join the end of `tiles`.
        while let Some(&Tile { left, middle, right }) = tiles.get(children.len()) {
            let mut number = |tile: Tile| {
                let (number, is_new) = known.number_parts(tile.key());
                if is_new {
                    tiles.push(tile);
                }
                number
            };
            // One digit down, the rows have the states `before`, `zero`, `one` if there is one, and
            // `after`.
            let before = left.map(last_child);
            let zero = middle.on_zero();
            let one = middle.on_one();
            let after = right.on_zero();
            let first = number(Tile { left: before, middle: zero, right: one.unwrap_or(after) });
            let second =
                one.map(|one| number(Tile { left: Some(zero), middle: one, right: after }));
            children.push(Children { first, second });
        }
        Self { pairs: pairs(&children), shares: shares(&children), tiles, children }
    }

    /// How common something is in the long run, given how many of it each tile holds.
    ///
    /// Say `counts` has, for each tile, the occurrences of a word that start under it. If two tiles
    /// have the shares 3 and 1, and hold 2 and 5 occurrences, they weigh 3·2 + 1·5 = 11. As with
    /// the shares, only a ratio means anything: that weight, divided by the weight of all terms, is
    /// the word's frequency.
    pub fn weigh(&self, counts: &[u64]) -> f64 {
        self.shares.iter().zip(counts).map(|(share, &count)| share * count as f64).sum()
    }
}

/// Every two tiles that neighbouring rows have.
///
/// Two neighbouring rows may have the same parent. If not, their parents are neighbours, and they
/// are the last child of one and the first child of the other. So this starts from each two
/// siblings, and follows the place where they meet downward, until it comes to a pair that it
/// knows.
fn pairs(children: &[Children]) -> Vec<Pair> {
    let mut pairs = Vec::new();
    let mut known = Numbering::default();
    for &Children { first, second } in children {
        let Some(second) = second else { continue };
        let mut pair = Pair { left: first, right: second };
        loop {
            let (_, is_new) = known.number_parts([pair.left as u32, pair.right as u32, 0, 0]);
            if !is_new {
                break;
            }
            pairs.push(pair);
            pair = Pair { left: children[pair.left].last(), right: children[pair.right].first };
        }
    }
    pairs
}

/// How many rows have each tile, `SHARE_LEVELS` digits under one row whose tile recurs. That far
/// down, the ratios no longer depend on which row it was.
fn shares(children: &[Children]) -> Vec<f64> {
    // For each tile, how many rows of the current level have it.
    let mut counts = vec![0.0; children.len()];
    counts[UNIQUE_TILES] = 1.0;
    for _ in 0..SHARE_LEVELS {
        let parents = core::mem::replace(&mut counts, vec![0.0; children.len()]);
        for (&Children { first, second }, count) in children.iter().zip(parents) {
            counts[first] += count;
            if let Some(second) = second {
                counts[second] += count;
            }
        }
    }
    counts
}

#[cfg(test)]
mod tests {
    use super::*;
    use bitvec::{bitvec, vec::BitVec};

    #[test]
    fn every_tile_leads_to_all_that_recur_within_35_levels() {
        let Tiles { tiles, children, pairs, .. } = Tiles::new();
        assert_eq!((tiles.len(), pairs.len()), (3504, 4464));
        let only = |tile| (0..tiles.len()).map(|other| other == tile).collect::<BitVec>();
        // After k steps, `under[tile]` is the set of the tiles that lie exactly k levels under it.
        let mut under: Vec<BitVec> = (0..tiles.len()).map(only).collect();
        for _ in 0..35 {
            under = children
                .iter()
                .map(|both| under[both.first].clone() | &under[both.last()])
                .collect();
        }
        let mut recurring = bitvec![1; tiles.len()];
        recurring[..UNIQUE_TILES].fill(false);
        assert!(under[0].all() && under[1..].iter().all(|found| *found == recurring));
    }
}
