//! Step 2 in docs/openings.md: plays a stretch of rows by the rule, on a board that holds only the
//! lines near it.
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
use crate::automaton::label::{LOWER_OFFSETS, Label, MAX_WIDE_OFFSET};
use crate::automaton::position::{Position, parent};
use crate::queen::Side;

/// From the golden line to either edge of the wide band.
const HALF: u64 = MAX_WIDE_OFFSET as u64;
/// A bit for each of the wide band's 17 columns.
const BAND: u32 = (1 << (2 * HALF + 1)) - 1;

pub(super) struct Played {
    /// The stretch as its parents predict it, with the rows before it.
    pub predicted: Records,
    /// What the rule gives in each row of the stretch.
    pub labels: Vec<Label>,
    /// Whether the row after the stretch can have a free lower square only in its *tight* band, at
    /// the offsets −3 to 4. The proof for a row that is not live needs that.
    pub ends_tight: bool,
}

/// Plays the rows whose m is in `span`.
///
/// In the first of them, every column left of the wide band must be taken. So must every diagonal
/// from the right of the band to the main one. Each row then checks that this stays so.
pub(super) fn play(history: &History, span: Range<u64>, margins: &Margins) -> Result<Played, Stop> {
    // These take in the row after the stretch too, since its band is checked at the end.
    let parents_of = |span: &Range<u64>| parent(span.start)..parent(span.end) + 1;
    let widen = |span: &Range<u64>, margin| span.start - margin..span.end + margin;
    let before = span.start - margins.before..span.start;
    let parents = widen(&parents_of(&span), margins.near_parents);
    let grandparents = widen(&parents_of(&parents_of(&span)), margins.near_grandparents);
    debug_assert!(parents.end <= span.start);

    // Looking rows up is slow, and finding their children is quick. So only the eldest generation
    // is looked up, with enough rows that their children hold `parents`, and their grandchildren
    // `before`.
    let middle_start = parents.start.min(parent(before.start));
    let eldest_start = grandparents.start.min(parent(middle_start));
    let eldest_end = grandparents.end.max(parent(parents.end) + 1);
    let eldest = history.rows(eldest_start..eldest_end);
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
        let label = board.choose(position).ok_or(Stop::CheckFailed { m: position.m })?;
        board.place(position, label);
        labels.push(label);
        position = position.next(row.branches);
    }
    Ok(Played { ends_tight: board.is_tight(position), predicted, labels })
}

/// The lines that cross the wide bands of one stretch.
///
/// Rows and columns count from 0 here. An antidiagonal is numbered column + row, and a diagonal
/// column − row. So along a row, the numbers of all three kinds of line rise with the column.
pub(super) struct SmallBoard {
    columns: Lines,
    antidiagonals: Lines,
    diagonals: Lines,
    /// The diagonal of the latest upper queen.
    upper_diagonal: Option<u64>,
}

impl SmallBoard {
    /// An empty board for `len` rows from a position on, and for the row after them.
    pub fn new(Position { m, base }: Position, len: u64) -> Self {
        // A row looks at its band, and at one more square on either side.
        let left = base - HALF - 1;
        let width = 2 * HALF + 3;
        // From one row to the next, the band's columns rise by 0 or 1. So its antidiagonals rise by
        // up to 2, and its diagonals fall by up to 1.
        Self {
            columns: Lines::new(left, width + len),
            antidiagonals: Lines::new(left.wrapping_add(m), width + 2 * len),
            diagonals: Lines::new(left.wrapping_sub(m + len), width + len),
            upper_diagonal: None,
        }
    }

    #[inline]
    pub fn place(&mut self, position: Position, label: Label) {
        let m = position.m;
        let column = position.column(label) - 1;
        self.columns.insert(column);
        self.antidiagonals.insert(column.wrapping_add(m));
        self.diagonals.insert(column.wrapping_sub(m));
        if label.side == Side::Upper {
            self.upper_diagonal = Some(column - m);
        }
    }

    /// The greedy choice in a row. `None` if its offset is too great, or if this board cannot tell
    /// it.
    #[inline]
    pub fn choose(&self, Position { m, base }: Position) -> Option<Label> {
        // Bit 0 is the square left of the band, bits 1 to 17 are the band, and bit 18 is right of
        // it.
        let left = base - HALF - 1;
        let columns = self.columns.bits_from(left);
        let diagonals = self.diagonals.bits_from(left.wrapping_sub(m));
        let antidiagonals = self.antidiagonals.bits_from(left.wrapping_add(m));

        // Columns leave the band on its left, and diagonals on its right. If one left while it was
        // free, a square outside the band might be the greedy choice.
        let left_column_is_taken = columns & 1 != 0;
        let right_diagonal_is_taken = diagonals & (1 << (2 * HALF + 2)) != 0;
        let nothing_slips_out = left_column_is_taken && right_diagonal_is_taken;

        let free = (!(columns | diagonals | antidiagonals) >> 1) & BAND;
        let label = if free == 0 {
            // The queen takes the next upper diagonal. The upper golden line is on diagonal `base`.
            let diagonal = self.upper_diagonal? + 1;
            Label { side: Side::Upper, offset: diagonal.wrapping_sub(base) as i32 }
        } else {
            Label { side: Side::Lower, offset: free.trailing_zeros() as i32 - HALF as i32 }
        };
        (nothing_slips_out && label.offset.abs() <= MAX_WIDE_OFFSET).then_some(label)
    }

    /// Whether the columns left of a row's tight band, and the diagonals right of it, are taken.
    pub fn is_tight(&self, Position { m, base }: Position) -> bool {
        let column = |offset: i32| base.wrapping_add_signed(offset.into());
        let mut before = -MAX_WIDE_OFFSET - 1..*LOWER_OFFSETS.start();
        let mut after = LOWER_OFFSETS.end() + 1..=MAX_WIDE_OFFSET + 1;
        before.all(|offset| self.columns.contains(column(offset)))
            && after.all(|offset| self.diagonals.contains(column(offset).wrapping_sub(m)))
    }
}

/// Which of some consecutive lines of one kind are taken. Their numbers wrap, since antidiagonals
/// pass 2⁶⁴ and diagonals go below 0.
struct Lines {
    first: u64,
    /// A bit for each line from `first` on, 32 to a group.
    groups: Vec<u32>,
}

impl Lines {
    fn new(first: u64, len: u64) -> Self {
        // One more group rounds up, and another is for `bits_from`, which always reads two.
        Self { first, groups: vec![0; len as usize / 32 + 2] }
    }

    /// Ignores a line that is out of range.
    #[inline]
    fn insert(&mut self, line: u64) {
        let index = line.wrapping_sub(self.first);
        // An upper queen's lines are out of range and a lower queen's are not, and the processor
        // cannot predict the side. So there is no branch: a line that is out of range ORs a 0 into
        // the first group.
        let in_range = index / 32 < self.groups.len() as u64;
        let group = if in_range { index as usize / 32 } else { 0 };
        let bit = u32::from(in_range);
        self.groups[group] |= bit << (index % 32);
    }

    fn contains(&self, line: u64) -> bool {
        self.bits_from(line) & 1 != 0
    }

    /// The 32 lines from `start`, the least in bit 0.
    #[inline]
    fn bits_from(&self, start: u64) -> u32 {
        let index = start.wrapping_sub(self.first) as usize;
        let low = u64::from(self.groups[index / 32]);
        let high = u64::from(self.groups[index / 32 + 1]);
        (((high << 32) | low) >> (index % 32)) as u32
    }
}
