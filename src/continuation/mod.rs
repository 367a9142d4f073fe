//! Any opening, read off the automaton. docs/openings.md has the method, and why it is exact.
//!
//! This is the one place that uses both the board and the automaton.

mod assemble;
mod fate;
mod history;
mod live;
mod margins;
mod matching;
mod play;
mod prefix;
mod search;
mod windows;

use core::{fmt, ops::RangeBounds};

use crate::automaton::tree::{STANDARD, Tree};
use crate::query::aggregate::{checksum::checksum_in, summary::summary_in};
use crate::query::{lookup, stream::Shared, verify::verify_in};
use crate::{Attackers, Error, Mismatch, Queen, Summary, Terms, board, limits, range};
pub use fate::Fate;
use margins::{BUDGET, MARGINS};

/// The sequence that follows your own opening, at any row up to [`MAX_ROW`](crate::MAX_ROW).
///
/// It gives the terms of [`GreedyQueens::from_opening`](crate::GreedyQueens::from_opening) without
/// playing the rows between. Build it once; its methods then work as the free functions of the
/// same names do. Its streams are as fast as theirs, and a single term takes 2 to 4 times as long.
/// Clones share their data.
///
/// ```
/// use greedy_queens::{Continuation, Fate};
///
/// // A solution of the eight queens puzzle, continued by the greedy rule.
/// let eight = Continuation::new(&[1, 5, 8, 6, 3, 7, 2, 4])?;
/// assert_eq!(eight.term(1_242_129_931_152_351_008), Ok(767_678_515_895_719_768));
/// assert_eq!(eight.fate(), Fate::Heals);
///
/// assert_eq!(Continuation::new(&[2])?.fate(), Fate::Rejoins { row: 6 });
/// # Ok::<(), greedy_queens::Error>(())
/// ```
///
/// Building one checks a proof for that opening, so every answer is exact.
/// [The manual](crate::manual::openings) has the argument.
#[derive(Clone)]
pub struct Continuation {
    /// This and `tree` are `None` in [`Continuation::standard`], so that it allocates nothing.
    opening: Option<Shared<[u64]>>,
    tree: Option<Shared<Tree>>,
    fate: Fate,
}

impl Continuation {
    /// The greatest column that its opening may have: 10⁵.
    pub const MAX_OPENING_COLUMN: u64 = limits::MAX_CONTINUATION_COLUMN;

    /// Works out what follows `opening`.
    ///
    /// Time and memory grow in proportion to the greatest column, from under a millisecond for a
    /// small one to seconds at the limit. Some openings of a few hundred terms cost far more. The
    /// first call also builds a table; without the `std` feature, every call does.
    /// docs/performance.md has the times, and how they were measured.
    ///
    /// # Errors
    ///
    /// - The error of [`GreedyQueens::from_opening`](crate::GreedyQueens::from_opening), if the
    ///   opening is not valid.
    /// - [`Error::ContinuationColumn`], at once, if a column is past [`Self::MAX_OPENING_COLUMN`].
    /// - [`Error::ContinuationBudget`], if the opening disturbs too many rows. Finding that out can
    ///   take about half a minute and a gigabyte.
    ///
    /// If the allocator refuses that memory, the process aborts, as it does for any Rust
    /// collection. Only the board's own bitsets give [`Error::OutOfMemory`].
    pub fn new(opening: &[u64]) -> Result<Self, Error> {
        board::opening::validate(opening)?;
        let mut queens = (1..).zip(opening.iter().copied());
        if let Some((row, column)) = queens.find(|&(_, column)| column > Self::MAX_OPENING_COLUMN) {
            return Err(Error::ContinuationColumn { row, column });
        }
        let (tree, fate) = search::search(opening, &MARGINS, BUDGET)?;
        Ok(Self { opening: Some(opening.into()), tree: Some(tree.into()), fate })
    }

    /// The standard sequence, for code that takes any `Continuation`. It costs nothing to make, and
    /// is as fast as the free functions.
    ///
    /// ```
    /// assert_eq!(greedy_queens::Continuation::standard().term(6), Ok(9));
    /// ```
    pub fn standard() -> Self {
        Self { opening: None, tree: None, fate: Fate::Rejoins { row: 1 } }
    }

    fn tree(&self) -> &Tree {
        self.tree.as_deref().unwrap_or(&STANDARD)
    }

    /// The opening that it was built from.
    pub fn opening(&self) -> &[u64] {
        self.opening.as_deref().unwrap_or(&[])
    }

    /// What becomes of the opening in the long run.
    pub fn fate(&self) -> Fate {
        self.fate
    }

    /// The column of the queen in `row`.
    ///
    /// # Errors
    ///
    /// As for [`term`](crate::term).
    pub fn term(&self, row: u64) -> Result<u64, Error> {
        self.queen(row).map(Queen::column)
    }

    /// The queen in `row`.
    ///
    /// # Errors
    ///
    /// As for [`term`](crate::term).
    pub fn queen(&self, row: u64) -> Result<Queen, Error> {
        lookup::queen_in(self.tree(), row)
    }

    /// The row of the queen in `column`. Every column has exactly one.
    ///
    /// # Errors
    ///
    /// As for [`row_of`](crate::row_of).
    pub fn row_of(&self, column: u64) -> Result<u64, Error> {
        lookup::row_in(self.tree(), column)
    }

    /// The queens of earlier rows that attack a square, earliest first.
    ///
    /// # Errors
    ///
    /// As for [`attackers`](crate::attackers).
    pub fn attackers(&self, row: u64, column: u64) -> Result<Attackers, Error> {
        lookup::attackers_in(self.tree(), row, column)
    }

    /// The terms of a range of rows. The iterator may outlive `self`.
    ///
    /// # Errors
    ///
    /// As for [`terms`](crate::terms).
    pub fn terms(&self, rows: impl RangeBounds<u64>) -> Result<Terms, Error> {
        Ok(Terms::over(self.tree.clone(), range::rows(rows)?))
    }

    /// The counts, the sum and the extreme deviations of `rows`, all exact.
    ///
    /// Any range takes milliseconds, or tenths of a second after the costliest openings.
    ///
    /// # Errors
    ///
    /// As for [`summary`](crate::summary).
    pub fn summary(&self, rows: impl RangeBounds<u64>) -> Result<Summary, Error> {
        summary_in(self.tree(), rows)
    }

    /// The hash of the terms of `rows` that [`checksum`](crate::checksum) defines.
    ///
    /// # Errors
    ///
    /// As for that function.
    pub fn checksum(&self, rows: impl RangeBounds<u64>) -> Result<u64, Error> {
        checksum_in(self.tree(), rows)
    }

    /// Checks a list that starts at row 1, with the opening, and returns how many terms it has.
    ///
    /// ```
    /// let sequence = greedy_queens::Continuation::new(&[2, 5])?;
    /// assert_eq!(sequence.verify([2, 5, 1, 4]), Ok(4));
    /// assert_eq!(
    ///     sequence.verify([2, 4]).unwrap_err().to_string(),
    ///     "row 2 should be 5, not 4: the opening says so",
    /// );
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`verify`](crate::verify).
    pub fn verify(&self, columns: impl IntoIterator<Item = u64>) -> Result<u64, Mismatch> {
        verify_in(self.tree.clone(), self.opening().len(), &mut columns.into_iter())
    }
}

impl fmt::Debug for Continuation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Continuation")
            .field("opening_len", &self.opening().len())
            .field("fate", &self.fate)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests;
