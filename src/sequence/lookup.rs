//! Single queens, found by row or by line.

use super::{MAX_ROW, blocks::Blocks, resolve_rows};
use crate::automaton::{STATES, fibonacci::over_phi, stride};
use crate::{Error, Line};

/// The column of the queen in `row`, in constant time.
///
/// ```
/// assert_eq!(greedy_queens::term(6), Ok(9));
/// assert_eq!(greedy_queens::term(10_000_000_000), Ok(16_180_339_887));
/// ```
///
/// # Errors
///
/// [`Error::RowZero`], or [`Error::RowTooLarge`] past [`MAX_ROW`].
pub fn term(row: u64) -> Result<u64, Error> {
    resolve_rows(row..=row)?;
    let (state, position) = stride::read(row - 1, |_, _, _, _| {});
    Ok(position.column(STATES[usize::from(state)].label))
}

/// The row of the queen in `column`: the inverse of [`term`]. Every column has exactly one.
///
/// ```
/// assert_eq!(greedy_queens::row_of(9), Ok(6));
/// ```
///
/// # Errors
///
/// [`Error::ColumnZero`]; or [`Error::ColumnOutOfReach`] if the row is past [`MAX_ROW`], which
/// happens only to columns over 6.18·10¹⁸.
pub fn row_of(column: u64) -> Result<u64, Error> {
    if column == 0 {
        return Err(Error::ColumnZero);
    }
    let queen = queen_on(Line::Column, column.into());
    queen.map(|(row, _)| row).ok_or(Error::ColumnOutOfReach { column })
}

/// The labels keep a queen within 5 columns of a golden line. So a queen is within 5·φ² rows of
/// where any line through it crosses that golden line, and rounding adds less than 3.
pub(super) const RADIUS: u128 = 16;

/// The rows, give or take `RADIUS`, where a line crosses the upper and the lower golden line.
/// A diagonal crosses only one.
fn crossings(line: Line, number: i128) -> [u128; 2] {
    let size = number.unsigned_abs();
    let short = over_phi(size);
    match line {
        Line::Column => [short, size + short],
        Line::Antidiagonal => [size - short, short],
        Line::Diagonal if number < 0 => [2 * size + short; 2],
        Line::Diagonal => [size + short; 2],
    }
}

/// For the upper and for the lower queens, a row a little before they reach a line.
pub(crate) fn rows_near(line: Line, number: i128) -> [u64; 2] {
    crossings(line, number).map(|row| row.saturating_sub(RADIUS).clamp(1, MAX_ROW.into()) as u64)
}

/// The row and column of the queen on a line, if it has one up to `MAX_ROW`.
pub(super) fn queen_on(line: Line, number: i128) -> Option<(u64, u64)> {
    let mut nearby = rows_near(line, number).into_iter().flat_map(queens_from);
    nearby.find(|&(row, column)| line.through(row, column) == number)
}

/// The queens of `first` and the next 2·`RADIUS` rows.
fn queens_from(first: u64) -> impl Iterator<Item = (u64, u64)> {
    let mut columns = [0; 2 * RADIUS as usize + 1];
    Blocks::seek(first).write(&mut columns);
    (first..=MAX_ROW).zip(columns)
}

/// How many of the rows up to `last_row` have an upper queen. They take the diagonals 0, 1, 2, ...
/// in order, and are never `RADIUS` rows apart.
pub(crate) fn upper_count(last_row: u64) -> u64 {
    let queens = queens_from(last_row.saturating_sub(RADIUS as u64).max(1));
    let queens = queens.take_while(|&(row, _)| row <= last_row);
    queens.filter_map(|(row, column)| column.checked_sub(row)).last().map_or(0, |last| last + 1)
}
