//! The board in canonical form: what a checkpoint holds, whatever the scan and its storage.

use alloc::{vec, vec::Vec};
use bitvec::{order::Lsb0, view::BitView};
use core::{array, ops::Range};

use crate::board::bitsets::Bitsets;
use crate::board::line_set::{Limb, LineSet};

/// A view of a board together with some queens that are not yet in its bitsets.
pub(in crate::board) struct Snapshot<'a> {
    pub rows: u64,
    /// In the order of [`Bitsets::sets`].
    pub sections: [Section<'a>; 4],
}

/// The part of one bitset that still matters.
pub(in crate::board) struct Section<'a> {
    set: &'a LineSet,
    extra_lines: Vec<u64>,
    pub floor: u64,
    /// From the limb that holds the floor to the last that holds a taken line.
    pub limbs: Range<u64>,
}

/// The columns are padded to this many limbs, so that a file cannot claim more rows, and with
/// them more time and memory, than its size backs. Greedy play needs twice as many anyway.
pub(super) fn least_column_limbs(rows: u64) -> u64 {
    rows / 128
}

impl<'a> Snapshot<'a> {
    /// `board` with `next_columns` placed in the rows that follow.
    pub fn new(board: &'a Bitsets, next_columns: &[u64]) -> Self {
        let rows = board.rows + next_columns.len() as u64;
        let [columns, antidiagonals, upper, lower] = array::from_fn(|index| {
            let queens = (board.rows + 1..).zip(next_columns);
            let lines = queens.filter_map(|(row, &col)| Bitsets::lines_through(row, col)[index]);
            (board.sets()[index], lines.collect())
        });
        let [mut columns, upper, lower] = [columns, upper, lower].map(Section::from_least_free);
        let antidiagonals = Section::from_floor(antidiagonals, columns.floor + rows + 1);
        columns.limbs.end = columns.limbs.end.max(columns.limbs.start + least_column_limbs(rows));
        Self { rows, sections: [columns, antidiagonals, upper, lower] }
    }

    pub fn to_board(&self) -> Bitsets {
        let sets = self.sections.each_ref().map(|section| {
            let mut limbs = vec![[0; 8]; section.len() as usize];
            section.copy_limbs(section.limbs.start, &mut limbs);
            LineSet::new(section.floor, limbs.into_flattened())
        });
        Bitsets::from_sets(self.rows, sets)
    }
}

impl<'a> Section<'a> {
    fn from_least_free((set, extra_lines): (&'a LineSet, Vec<u64>)) -> Self {
        let mut floor = set.floor();
        while set.contains(floor) || extra_lines.contains(&floor) {
            floor += 1;
        }
        Self::from_floor((set, extra_lines), floor)
    }

    fn from_floor((set, extra_lines): (&'a LineSet, Vec<u64>), floor: u64) -> Self {
        let last_extra = extra_lines.iter().fold(floor, |last, &line| last.max(line));
        let limbs = floor / 64..set.end_limb().max(last_extra / 64 + 1);
        Self { set, extra_lines, floor, limbs }
    }

    /// The number of limbs.
    pub fn len(&self) -> u64 {
        self.limbs.end - self.limbs.start
    }

    /// Fills `out` with the limbs from index `start` on. Lines under the floor come out as taken.
    pub fn copy_limbs(&self, start: u64, out: &mut [Limb]) {
        for (index, limb) in (start..).zip(&mut *out) {
            *limb = self.set.limb(index).to_le_bytes();
        }
        let span = 64 * start..64 * (start + out.len() as u64);
        let under_floor = 64 * self.limbs.start..self.floor;
        let bits = out.as_flattened_mut().view_bits_mut::<Lsb0>();
        for line in under_floor.chain(self.extra_lines.iter().copied()) {
            if span.contains(&line) {
                bits.set((line - span.start) as usize, true);
            }
        }
    }
}
