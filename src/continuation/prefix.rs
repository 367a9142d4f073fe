//! Step 1: the *prefix*, which is played on the board, and the check that the board has settled.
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
use crate::automaton::label::{Label, MAX_SETTLED_OFFSET};
use crate::automaton::position::{Position, parent, shift};
use crate::queen::{Queen, Side};

/// The prefix to try first. After 300 rows every grandparent is at least 114, so the window around it
/// starts at m ≥ 100, as the proof's windows do.
pub(super) fn first_len(opening: &[u64]) -> u64 {
    let greatest = opening.iter().copied().max().unwrap_or(0);
    (3 * (greatest + opening.len() as u64)).max(300)
}

/// The prefix to try after a check has failed at m: one that leaves m out of view.
pub(super) fn longer_len(len: u64, m: u64, margins: &Margins) -> u64 {
    (2 * len).max(shift(shift(m + margins.near_grandparents + 1)))
}

/// The history whose prefix has these columns, if stretches can be played after it.
pub(super) fn history_if_settled(columns: &[u64], margins: &Margins) -> Result<History, Stop> {
    let end = Position::of(columns.len() as u64);
    let first_in_view = parent(parent(end.m)) - margins.near_grandparents;
    let columns_before_band = end.base - MAX_SETTLED_OFFSET as u64;
    let diagonals_after_band = end.m - end.base - MAX_SETTLED_OFFSET as u64;

    let irregular: Vec<_> = (0..).zip(columns).map(wild_record).collect();
    let is_in_the_way = |&&(m, record): &&(u64, Record)| match m < first_in_view {
        true => columns[m as usize] > columns_before_band,
        false => record.label.offset.abs() > MAX_SETTLED_OFFSET,
    };
    if let Some(&(m, _)) = irregular.iter().rfind(is_in_the_way) {
        return Err(Stop::Unsettled { m });
    }

    let queens = || (1..).zip(columns).map(|(row, &column)| Queen { row, column });
    let lower_diagonals = queens().filter_map(|queen| queen.row.checked_sub(queen.column));
    let upper_diagonals = || queens().filter(|q| q.side() == Side::Upper).map(Queen::height);
    // The upper queens have the diagonals 0 to t, and the latest of them has t.
    let upper_count = upper_diagonals().count() as u64;
    let is_settled = covers(queens().map(|queen| queen.column - 1), columns_before_band)
        && covers(lower_diagonals, diagonals_after_band)
        && covers(upper_diagonals(), upper_count)
        && upper_diagonals().last().is_some_and(|latest| latest + 1 == upper_count);
    if is_settled { Ok(History { irregular }) } else { Err(Stop::Unsettled { m: first_in_view }) }
}

fn wild_record((m, &column): (u64, &u64)) -> (u64, Record) {
    let (position, side) = (Position::of(m), Queen { row: m + 1, column }.side());
    let offset = i32::try_from(column as i64 - 1 - position.golden(side) as i64);
    let label = Label { side, offset: offset.expect("the budget bounds the columns") };
    (m, Record { label, branches: Position::of(m + 1).base > position.base, state: None })
}

/// Whether `lines` include all those from 0 to just before `end`.
fn covers(lines: impl Iterator<Item = u64>, end: u64) -> bool {
    let mut taken = vec![false; end as usize];
    lines.filter(|&line| line < end).for_each(|line| taken[line as usize] = true);
    !taken.contains(&false)
}
