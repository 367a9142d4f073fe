//! *Tiles*: the lists of three states that neighbouring rows have.
//!
//! A tile's children are the tiles centred on its middle state's children. So the tiles of all
//! rows make a tree just as the states do, and each knows a little of what lies on either side.

use alloc::{vec, vec::Vec};

use crate::{automaton::State, cache::Cache, numbering::Numbering};

pub(super) static TILES: Cache<Tiles> = Cache::new(Tiles::new);

/// The tiles of rows 1 and 2 come first, and are those of no other row. Every tile has all the
/// others among its descendants at some depth.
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

pub(super) struct Tiles {
    /// Numbered in the order of the least row that has each.
    pub tiles: Vec<Tile>,
    pub children: Vec<Children>,
    /// Every two tiles that neighbouring rows have.
    pub pairs: Vec<[usize; 2]>,
    /// In the limit, the rows that have each tile are in proportion to these.
    pub shares: Vec<f64>,
}

impl Tiles {
    fn new() -> Self {
        let last_child = |state: State| state.on_one().unwrap_or(state.on_zero());
        let mut tiles =
            vec![Tile { left: None, middle: State::START, right: last_child(State::START) }];
        let (mut known, mut children) = (Numbering::default(), Vec::new());
        known.number_parts(tiles[0].key());
        while let Some(&Tile { left, middle, right }) = tiles.get(children.len()) {
            let mut number = |tile: Tile| {
                let (number, is_new) = known.number_parts(tile.key());
                if is_new {
                    tiles.push(tile);
                }
                number
            };
            let (left, zero, one, right) =
                (left.map(last_child), middle.on_zero(), middle.on_one(), right.on_zero());
            let first = number(Tile { left, middle: zero, right: one.unwrap_or(right) });
            let second = one.map(|one| number(Tile { left: Some(zero), middle: one, right }));
            children.push(Children { first, second });
        }
        Self { pairs: pairs(&children), shares: shares(&children), tiles, children }
    }

    /// In the limit, in proportion to the total of something that each tile has `counts` of.
    pub fn weigh(&self, counts: &[u64]) -> f64 {
        self.shares.iter().zip(counts).map(|(share, &count)| share * count as f64).sum()
    }
}

/// Neighbours are either siblings, or the inner children of neighbours.
fn pairs(children: &[Children]) -> Vec<[usize; 2]> {
    let (mut pairs, mut known) = (Vec::new(), Numbering::default());
    for mut pair in children.iter().filter_map(|both| Some([both.first, both.second?])) {
        while let (_, true) = known.number_parts([pair[0] as u32, pair[1] as u32, 0, 0]) {
            pairs.push(pair);
            pair = [children[pair[0]].last(), children[pair[1]].first];
        }
    }
    pairs
}

/// How often each tile occurs far down under one that recurs.
fn shares(children: &[Children]) -> Vec<f64> {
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
