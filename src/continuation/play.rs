//! Step 2: plays a stretch of rows by the rule, on a board that holds only the lines near it.
//!
//! A row's *wide band* is the columns within 8 of the lower golden line. Three kinds of queen can
//! attack it, and all others are too far away:
//!
//! | Queens | Attack along |
//! |---|---|
//! | upper ones near the row's grandparent | columns |
//! | upper ones near its parent | antidiagonals |
//! | lower ones shortly before it | all three lines |

use alloc::{vec, vec::Vec};
use core::ops::Range;

use super::history::{History, Record, Records};
use super::margins::{Margins, Stop};
use crate::automaton::label::{LOWER_OFFSETS, Label, MAX_SETTLED_OFFSET};
use crate::automaton::position::{Position, parent};
use crate::queen::Side;

/// From the golden line to either edge of the wide band.
const HALF: u64 = MAX_SETTLED_OFFSET as u64;
/// The wide band, as the low bits of a limb.
const BAND: u32 = (1 << (2 * HALF + 1)) - 1;

pub(super) struct Played {
    /// The stretch as its parents predict it, with the rows before it.
    pub predicted: Records,
    pub labels: Vec<Label>,
    /// Whether all that is still free after the stretch lies in the *tight* band: the proof's own.
    pub ends_tight: bool,
}

/// Before the stretch, all lines that have left the wide band must be taken.
pub(super) fn play(history: &History, span: Range<u64>, margins: &Margins) -> Result<Played, Stop> {
    let parents_of = |span: &Range<u64>| parent(span.start)..parent(span.end) + 1;
    let widen = |span: &Range<u64>, margin| span.start - margin..span.end + margin;
    let before = span.start - margins.before..span.start;
    let parents = widen(&parents_of(&span), margins.near_parents);
    let grandparents = widen(&parents_of(&parents_of(&span)), margins.near_grandparents);
    debug_assert!(parents.end <= span.start);

    // One list of grandparents is wide enough to give all three generations.
    let first = grandparents.start.min(parent(parents.start.min(parent(before.start))));
    let eldest = history.rows(first..grandparents.end.max(parent(parents.end) + 1));
    let middle = history.children(&eldest);
    let predicted = history.children(&middle);

    let mut position = Position::of(span.start);
    let mut board = SmallBoard::new(position, span.end - span.start);
    let is_upper = |(_, row): &(Position, &Record)| row.label.side == Side::Upper;
    for (position, row) in eldest.placed(grandparents).filter(is_upper) {
        board.columns.insert(position.column(row.label) - 1);
    }
    for (position, row) in middle.placed(parents).filter(is_upper) {
        board.antidiagonals.insert(position.m.wrapping_add(position.column(row.label) - 1));
    }
    for (position, row) in predicted.placed(before) {
        board.place(position, row.label);
    }

    let mut labels = Vec::with_capacity((span.end - span.start) as usize);
    for row in predicted.get(span) {
        let label = board.choose(position).ok_or(Stop::Unsettled { m: position.m })?;
        board.place(position, label);
        labels.push(label);
        position = position.next(row.branches);
    }
    Ok(Played { ends_tight: board.is_tight(position), predicted, labels })
}

/// All numbers are zero-based. A diagonal's is column − row, so that it rises with the column.
pub(super) struct SmallBoard {
    columns: Lines,
    antidiagonals: Lines,
    diagonals: Lines,
    /// That of the latest upper queen.
    upper_diagonal: Option<u64>,
}

impl SmallBoard {
    /// With room for the bands of the `len` rows from `start`, and of the row after them.
    pub fn new(Position { m, base }: Position, len: u64) -> Self {
        let (left, width) = (base - HALF - 1, 2 * HALF + 3);
        Self {
            columns: Lines::new(left, width + len),
            antidiagonals: Lines::new(left.wrapping_add(m), width + 2 * len),
            diagonals: Lines::new(left.wrapping_sub(m + len), width + len),
            upper_diagonal: None,
        }
    }

    #[inline]
    pub fn place(&mut self, position: Position, label: Label) {
        let (m, column) = (position.m, position.column(label) - 1);
        self.columns.insert(column);
        self.antidiagonals.insert(column.wrapping_add(m));
        self.diagonals.insert(column.wrapping_sub(m));
        if label.side == Side::Upper {
            self.upper_diagonal = Some(column - m);
        }
    }

    /// The greedy choice, or `None` if it may be too far from the golden lines.
    #[inline]
    pub fn choose(&self, Position { m, base }: Position) -> Option<Label> {
        // These start one square before the band.
        let columns = self.columns.mask(base - HALF - 1);
        let diagonals = self.diagonals.mask((base - HALF - 1).wrapping_sub(m));
        let antidiagonals = self.antidiagonals.mask((base - HALF - 1).wrapping_add(m));
        let nothing_slips_out = columns & 1 == 1 && diagonals >> (2 * HALF + 2) & 1 == 1;

        let free = !(columns | diagonals | antidiagonals) >> 1 & BAND;
        let label = match free {
            0 => Label {
                side: Side::Upper,
                offset: (self.upper_diagonal? + 1).wrapping_sub(base) as i32,
            },
            _ => Label { side: Side::Lower, offset: free.trailing_zeros() as i32 - HALF as i32 },
        };
        (nothing_slips_out && label.offset.abs() <= MAX_SETTLED_OFFSET).then_some(label)
    }

    /// Whether the columns before the proof's band, and the diagonals after it, are taken.
    pub fn is_tight(&self, Position { m, base }: Position) -> bool {
        let column = |offset: i32| base.wrapping_add_signed(offset.into());
        let mut before = -MAX_SETTLED_OFFSET - 1..*LOWER_OFFSETS.start();
        let mut after = LOWER_OFFSETS.end() + 1..=MAX_SETTLED_OFFSET + 1;
        before.all(|offset| self.columns.mask(column(offset)) & 1 == 1)
            && after.all(|offset| self.diagonals.mask(column(offset).wrapping_sub(m)) & 1 == 1)
    }
}

/// Some consecutive lines of one direction. Their numbers wrap, since antidiagonals pass 2⁶⁴.
struct Lines {
    first: u64,
    limbs: Vec<u32>,
}

impl Lines {
    fn new(first: u64, len: u64) -> Self {
        Self { first, limbs: vec![0; len as usize / 32 + 2] }
    }

    /// Ignores a line that is out of range.
    #[inline]
    fn insert(&mut self, line: u64) {
        let index = line.wrapping_sub(self.first);
        let in_range = index / 32 < self.limbs.len() as u64;
        let limb = if in_range { index as usize / 32 } else { 0 };
        self.limbs[limb] |= u32::from(in_range) << (index % 32);
    }

    /// The 32 lines from `start`, the least in bit 0.
    #[inline]
    fn mask(&self, start: u64) -> u32 {
        let index = start.wrapping_sub(self.first) as usize;
        let [low, high] = [0, 1].map(|limb| u64::from(self.limbs[index / 32 + limb]));
        ((high << 32 | low) >> (index % 32)) as u32
    }
}
