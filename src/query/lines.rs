//! Finds the queen on a column, a diagonal or an antidiagonal.
//!
//! The queens keep close to the two golden lines. So a line's queen, if it has one, is in one of
//! the few rows near the places where the line crosses those.

use core::ops::Range;

use super::stream::Reader;
use crate::automaton::label::{MAX_GAP, MAX_OFFSET, MAX_WIDE_OFFSET};
use crate::automaton::tree::{STANDARD, Tree};
use crate::golden::{over_phi, times_phi_squared};
use crate::limits::MAX_ROW;
use crate::queen::{BySide, Line, Queen, Side};

/// How many rows a queen can be from the crossing of one of its lines, given a bound on offsets.
///
/// A queen is less than `max_offset + 1` columns from its golden line. The two lines that part most
/// slowly are a diagonal and the lower golden line: they take φ² rows to get one column further
/// apart. Rounding adds less than 3 rows.
pub(crate) const fn radius(max_offset: i32) -> u64 {
    times_phi_squared(max_offset as u64 + 1) + 3
}

/// The radius in the standard sequence.
pub(crate) const RADIUS: u64 = radius(MAX_OFFSET);

/// The most rows that are searched at once.
const SEARCH_ROOM: usize = 2 * radius(MAX_WIDE_OFFSET) as usize + 1;

/// For each side, the row where a line crosses its golden line. A diagonal crosses only one.
///
/// | The line numbered ±k | Crosses the upper one in row | And the lower one in row |
/// |---|---|---|
/// | column | k/φ | k·φ |
/// | antidiagonal | k/φ² = k − k/φ | k/φ |
/// | diagonal, under the main one | | k·φ² = k + k·φ |
/// | any other diagonal | k·φ | |
pub(crate) fn crossings(line: Line, number: i128) -> BySide<Option<u128>> {
    let size = number.unsigned_abs();
    let size_over_phi = over_phi(size);
    let size_times_phi = size + size_over_phi;
    match line {
        Line::Column => BySide { upper: Some(size_over_phi), lower: Some(size_times_phi) },
        Line::Antidiagonal => {
            BySide { upper: Some(size - size_over_phi), lower: Some(size_over_phi) }
        }
        Line::Diagonal if number < 0 => BySide { upper: None, lower: Some(size + size_times_phi) },
        Line::Diagonal => BySide { upper: Some(size_times_phi), lower: None },
    }
}

/// The valid rows within `radius` of a crossing.
pub(crate) fn rows_near(crossing: u128, radius: u64) -> Range<u64> {
    let valid = |row: u128| row.clamp(1, u128::from(MAX_ROW) + 1) as u64;
    valid(crossing.saturating_sub(radius.into()))..valid(crossing + u128::from(radius) + 1)
}

/// The queen on a line, if it has one up to `MAX_ROW`.
pub(crate) fn queen_on(tree: &Tree, line: Line, number: i128) -> Option<Queen> {
    let outlier = tree
        .outliers
        .binary_search_by_key(&(line, number), |taken| (taken.line, taken.number.into()));
    if let Ok(index) = outlier {
        return Some(tree.outliers[index].queen);
    }
    let crossings = crossings(line, number);
    Side::ALL.into_iter().filter_map(|side| crossings[side]).find_map(|crossing| {
        let rows = rows_near(crossing, radius(tree.max_offset));
        queens_of(tree, rows).find(|queen| queen.line(line) == number)
    })
}

/// How many of the standard sequence's rows up to `last_row` have an upper queen. They take the
/// diagonals 0, 1, 2, ... in order, so the latest one tells.
pub(crate) fn standard_upper_count(last_row: u64) -> u64 {
    let recent = queens_of(&STANDARD, last_row.saturating_sub(MAX_GAP) + 1..last_row + 1);
    let latest = recent.filter(|queen| queen.side() == Side::Upper).last();
    latest.map_or(0, |queen| queen.height() + 1)
}

#[inline]
fn queens_of(tree: &Tree, rows: Range<u64>) -> impl Iterator<Item = Queen> {
    let mut columns = [0; SEARCH_ROOM];
    Reader::default().write(tree, rows.start, &mut columns[..(rows.end - rows.start) as usize]);
    rows.zip(columns).map(|(row, column)| Queen { row, column })
}
