//! The board in canonical form: what a checkpoint holds, whatever the scan and its storage.
//!
//! Two boards with the same queens can differ in what they store: one may have recent queens that
//! are not yet marked, spare room, or stale bits under a floor. A snapshot reads all such boards
//! alike, and copies nothing until it is asked for limbs.

use alloc::vec;
use core::ops::Range;

use crate::board::line_set::{Limb, LineSet};
use crate::board::{bitsets::Bitsets, line_kind::LineKind, view::View};

#[derive(PartialEq)]
pub(in crate::board) struct Snapshot<'a> {
    pub rows: u64,
    /// In the order of [`LineKind::ALL`].
    pub sections: [Section<'a>; 4],
}

/// The part of one bitset that still matters.
pub(in crate::board) struct Section<'a> {
    view: View<'a>,
    kind: LineKind,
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
    pub fn new(view: View<'a>) -> Self {
        let rows = view.rows();
        let from_least_free = |kind| Section::new(view, kind, view.least_free(kind));
        let mut columns = from_least_free(LineKind::Column);
        columns.limbs.end = columns.limbs.end.max(columns.limbs.start + least_column_limbs(rows));
        let antidiagonals = Section::new(view, LineKind::Antidiagonal, columns.floor + rows + 1);
        let upper = from_least_free(LineKind::UpperDiagonal);
        let lower = from_least_free(LineKind::LowerDiagonal);
        Self { rows, sections: [columns, antidiagonals, upper, lower] }
    }

    pub fn to_board(&self) -> Bitsets {
        let [columns, antidiagonals, upper, lower] = self.sections.each_ref().map(Section::to_set);
        Bitsets { rows: self.rows, columns, antidiagonals, upper, lower }
    }
}

impl<'a> Section<'a> {
    fn new(view: View<'a>, kind: LineKind, floor: u64) -> Self {
        let last_recent = view.recent_lines(kind).fold(floor as i64, i64::max) as u64;
        let end_limb = view.board[kind].end_limb().max(last_recent / 64 + 1);
        Self { view, kind, floor, limbs: floor / 64..end_limb }
    }

    /// The number of limbs.
    pub fn len(&self) -> u64 {
        self.limbs.end - self.limbs.start
    }

    /// Cuts the limbs into chunks of at most `max_len`, and gives the start and length of each.
    pub fn chunks(&self, max_len: usize) -> impl Iterator<Item = (u64, usize)> {
        let len_from = move |start: u64| (self.limbs.end - start).min(max_len as u64) as usize;
        self.limbs.clone().step_by(max_len).map(move |start| (start, len_from(start)))
    }

    /// Fills `out` with the limbs from index `start` on. Lines under the floor come out as taken.
    pub fn copy_limbs(&self, start: u64, out: &mut [Limb]) {
        self.view.board[self.kind].copy_limbs(start, out);
        if start == self.limbs.start {
            let under_floor = (1 << (self.floor % 64)) - 1;
            out[0] = (u64::from_le_bytes(out[0]) | under_floor).to_le_bytes();
        }
        let bytes = out.as_flattened_mut();
        self.view.for_recent_lines(self.kind, 64 * start, 8 * bytes.len(), |place| {
            bytes[place / 8] |= 1 << (place % 8);
        });
    }

    fn to_set(&self) -> LineSet {
        let mut limbs = vec![Limb::default(); self.len() as usize];
        self.copy_limbs(self.limbs.start, &mut limbs);
        LineSet::new(self.floor, limbs.into_flattened())
    }
}

/// Compares the limbs a chunk at a time, since a large board may have no room for a copy.
impl PartialEq for Section<'_> {
    fn eq(&self, other: &Self) -> bool {
        const CHUNK_LIMBS: usize = 512;
        let mut ours = [Limb::default(); CHUNK_LIMBS];
        let mut theirs = ours;
        let is_same_chunk = |(start, len): (u64, usize)| {
            self.copy_limbs(start, &mut ours[..len]);
            other.copy_limbs(start, &mut theirs[..len]);
            ours[..len] == theirs[..len]
        };
        self.floor == other.floor
            && self.limbs == other.limbs
            && self.chunks(CHUNK_LIMBS).all(is_same_chunk)
    }
}
