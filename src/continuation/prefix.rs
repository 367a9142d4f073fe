//! Step 1 in docs/openings.md: the *prefix*, which is the first rows as the board plays them, and
//! the check that it is long enough.
//!
//! Later rows are played in the wide band, 17 columns, with only the queens near them in view. That
//! is right only if nothing else matters: no square outside the band is free, and no queen that is
//! out of view attacks one inside it.
//!
//! Take a prefix of 300 rows. The next row's band is the columns 179 to 195. So columns 1 to 178
//! must be taken, and so must the diagonals that cross that row from 196 to the main one. Rows 1 to
//! 98 will never be in view again, so their queens must stand before column 179.

use alloc::{vec, vec::Vec};

use super::history::{History, Record};
use super::margins::{Margins, Stop};
use crate::automaton::label::{Label, MAX_WIDE_OFFSET};
use crate::automaton::position::{Position, parent, shift};
use crate::queen::{Queen, Side};

/// The prefix to try first. After 300 rows every grandparent is at least 114, so the window around
/// it starts at m ≥ 100, as the proof's windows do.
pub(super) fn first_len(opening: &[u64]) -> u64 {
    let greatest = opening.iter().copied().max().unwrap_or(0);
    (3 * (greatest + opening.len() as u64)).max(300)
}

/// The prefix to try after a check has failed at m: one that leaves m out of view.
pub(super) fn longer_len(len: u64, m: u64, margins: &Margins) -> u64 {
    (2 * len).max(shift(shift(m + margins.near_grandparents + 1)))
}

/// The history that starts with a prefix of these columns, if it passes the checks at the top of
/// this file.
pub(super) fn checked_history(columns: &[u64], margins: &Margins) -> Result<History, Stop> {
    let end = Position::of(columns.len() as u64);
    // No stretch is played on the lines of an earlier m than this.
    let first_in_view = parent(parent(end.m)) - margins.near_grandparents;
    // How many columns, and how many diagonals from the main one down, the next row's band has
    // passed.
    let columns_before_band = end.base - MAX_WIDE_OFFSET as u64;
    let diagonals_after_band = end.m - end.base - MAX_WIDE_OFFSET as u64;

    let irregular: Vec<_> =
        (0..).zip(columns).map(|(m, &column)| (m, wild_record(m, column))).collect();
    // A queen that is out of view must be left of every band. One that is in view must be no
    // outlier.
    let is_in_the_way = |&&(m, record): &&(u64, Record)| {
        if m < first_in_view {
            columns[m as usize] > columns_before_band
        } else {
            record.label.offset.abs() > MAX_WIDE_OFFSET
        }
    };
    if let Some(&(m, _)) = irregular.iter().rfind(is_in_the_way) {
        return Err(Stop::CheckFailed { m });
    }

    let queens = || (1..).zip(columns).map(|(row, &column)| Queen { row, column });
    let lower_diagonals = queens().filter_map(|queen| queen.row.checked_sub(queen.column));
    let upper_diagonals = || queens().filter(|q| q.side() == Side::Upper).map(Queen::height);
    let upper_count = upper_diagonals().count() as u64;
    let passed_lines_are_taken =
        covers(queens().map(|queen| queen.column - 1), columns_before_band)
            && covers(lower_diagonals, diagonals_after_band);
    // The upper queens must have the diagonals 0 to t, and the latest of them must have t.
    let upper_queens_are_in_step = covers(upper_diagonals(), upper_count)
        && upper_diagonals().last().is_some_and(|latest| latest + 1 == upper_count);
    if passed_lines_are_taken && upper_queens_are_in_step {
        Ok(History { irregular })
    } else {
        Err(Stop::CheckFailed { m: first_in_view })
    }
}

/// The record of a row of the prefix, from its one-based column.
fn wild_record(m: u64, column: u64) -> Record {
    let position = Position::of(m);
    let side = Queen { row: m + 1, column }.side();
    let offset = i32::try_from(column as i64 - 1 - position.golden(side) as i64);
    let label = Label { side, offset: offset.expect("the budget bounds the columns") };
    let branches = Position::of(m + 1).base > position.base;
    Record { label, branches, state: None }
}

/// Whether `lines` include all those from 0 to just before `end`.
fn covers(lines: impl Iterator<Item = u64>, end: u64) -> bool {
    let mut taken = vec![false; end as usize];
    lines.filter(|&line| line < end).for_each(|line| taken[line as usize] = true);
    !taken.contains(&false)
}
