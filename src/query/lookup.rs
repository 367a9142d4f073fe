//! Single queens, asked for by row, by column or by a square that they attack.

use core::iter::FusedIterator;

use super::lines::queen_on;
use crate::automaton::tree::{STANDARD, Tree};
use crate::{Error, Line, Queen, range};

/// The column of the queen in `row`, in constant time.
///
/// ```
/// assert_eq!(greedy_queens::term(6), Ok(9));
/// assert_eq!(greedy_queens::term(10_000_000_000), Ok(16_180_339_887));
/// ```
///
/// # Errors
///
/// [`Error::RowZero`], or [`Error::RowTooLarge`] past [`MAX_ROW`](crate::MAX_ROW).
pub fn term(row: u64) -> Result<u64, Error> {
    queen_in(&STANDARD, row).map(Queen::column)
}

/// The queen in `row`: its [`term`], and with it its side and its deviation.
///
/// # Errors
///
/// As for [`term`].
pub fn queen(row: u64) -> Result<Queen, Error> {
    queen_in(&STANDARD, row)
}

#[inline]
pub(crate) fn queen_in(tree: &Tree, row: u64) -> Result<Queen, Error> {
    range::rows(row..=row)?;
    Ok(Queen { row, column: tree.column(row) })
}

/// The row of the queen in `column`: the inverse of [`term`]. Every column has exactly one.
///
/// ```
/// assert_eq!(greedy_queens::row_of(9), Ok(6));
/// ```
///
/// # Errors
///
/// [`Error::ColumnZero`]; or [`Error::ColumnOutOfReach`] if the row is past
/// [`MAX_ROW`](crate::MAX_ROW), which happens only to columns over 6.18·10¹⁸.
pub fn row_of(column: u64) -> Result<u64, Error> {
    row_in(&STANDARD, column)
}

pub(crate) fn row_in(tree: &Tree, column: u64) -> Result<u64, Error> {
    if column == 0 {
        return Err(Error::ColumnZero);
    }
    let queen = queen_on(tree, Line::Column, column.into());
    queen.map(Queen::row).ok_or(Error::ColumnOutOfReach { column })
}

/// The queens of earlier rows that attack a square, earliest first, each with the line along which
/// it does. There are at most three, and none if the square is free when its row is reached.
///
/// ```
/// use greedy_queens::{Line, attackers};
///
/// // Why does row 6 not take column 8?
/// let (line, queen) = attackers(6, 8)?.next().unwrap();
/// assert_eq!((line, queen.row(), queen.column()), (Line::Diagonal, 3, 5));
/// assert_eq!(attackers(6, 9)?.count(), 0);
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::RowZero`], [`Error::ColumnZero`], or [`Error::RowTooLarge`] past
/// [`MAX_ROW`](crate::MAX_ROW).
pub fn attackers(row: u64, column: u64) -> Result<Attackers, Error> {
    attackers_in(&STANDARD, row, column)
}

pub(crate) fn attackers_in(tree: &Tree, row: u64, column: u64) -> Result<Attackers, Error> {
    range::rows(row..=row)?;
    if column == 0 {
        return Err(Error::ColumnZero);
    }
    Ok(Attackers(Line::ALL.map(|line| {
        let queen = queen_on(tree, line, line.through(row, column))?;
        (queen.row < row).then_some((line, queen))
    })))
}

/// An iterator over the queens that attack a square. Made by [`attackers`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy and do nothing unless consumed"]
pub struct Attackers([Option<(Line, Queen)>; 3]);

impl Iterator for Attackers {
    type Item = (Line, Queen);

    fn next(&mut self) -> Option<(Line, Queen)> {
        let remaining = self.0.iter_mut().filter(|attacker| attacker.is_some());
        let earliest = remaining.min_by_key(|attacker| attacker.map(|(_, queen)| queen.row))?;
        earliest.take()
    }
}

impl FusedIterator for Attackers {}
