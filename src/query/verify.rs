//! Checks a list of terms, and explains the first wrong one.

use core::fmt;

use super::lookup::{attackers_in, term};
use super::stream::{Shared, Terms};
use crate::automaton::tree::{STANDARD, Tree};
use crate::{Error, Line, MAX_ROW, Queen};

/// Checks a list that starts at row 1, and returns how many terms it has.
///
/// ```
/// use greedy_queens::verify;
///
/// assert_eq!(verify([1, 3, 5, 2]), Ok(4));
/// assert_eq!(
///     verify([1, 3, 4]).unwrap_err().to_string(),
///     "row 3 should be 5, not 4: the queen in row 2, column 3 attacks it along the diagonal",
/// );
/// ```
///
/// # Errors
///
/// A [`Mismatch`] for the first wrong term. Nothing after it is read.
pub fn verify(columns: impl IntoIterator<Item = u64>) -> Result<u64, Mismatch> {
    verify_in(None, 0, &mut columns.into_iter())
}

/// `columns` may be a [`Terms`] too. Both are only borrowed, since each move of one takes 9 KB of
/// stack.
pub(crate) fn verify_in(
    tree: Option<Shared<Tree>>,
    opening_len: usize,
    columns: &mut impl Iterator<Item = u64>,
) -> Result<u64, Mismatch> {
    let mut terms = Terms::over(tree.clone(), 1..MAX_ROW + 1);
    let mut row = 0;
    for (found, expected) in columns.zip(&mut terms) {
        row += 1;
        if found == expected {
            continue;
        }
        if row <= opening_len as u64 {
            return Err(Mismatch { row, found, expected, reason: Reason::Opening });
        }
        let tree = tree.as_deref().unwrap_or(&STANDARD);
        return Err(Mismatch::explain(tree, row, found, expected));
    }
    Ok(row)
}

/// A wrong term, and why it is wrong when all earlier rows are right.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("row {row} should be {expected}, not {found}: {reason}")]
pub struct Mismatch {
    row: u64,
    found: u64,
    expected: u64,
    reason: Reason,
}

/// Why a queen cannot stand where a [`Mismatch`] has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// Columns start at 1. The list may be zero-based.
    ColumnZero,
    /// An earlier queen attacks the square. If several do, this is the earliest.
    #[non_exhaustive]
    Attacked {
        /// The attacker's row.
        row: u64,
        /// The attacker's column.
        column: u64,
        /// The line along which it attacks.
        line: Line,
    },
    /// The square is free, but so is one in a smaller column.
    #[non_exhaustive]
    SmallerColumnFree {
        /// The least free column.
        column: u64,
    },
    /// The row is in a [`Continuation`](crate::Continuation)'s opening, which has another column.
    Opening,
}

impl Mismatch {
    /// What is wrong with `column` as the term of any one `row`, or `None` if it is right.
    ///
    /// ```
    /// let mismatch = greedy_queens::Mismatch::at(1_000_000_000, 7)?.unwrap();
    /// assert_eq!(mismatch.expected(), 1_618_033_988);
    /// # Ok::<(), greedy_queens::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::RowZero`], or [`Error::RowTooLarge`] past [`MAX_ROW`](crate::MAX_ROW).
    pub fn at(row: u64, column: u64) -> Result<Option<Self>, Error> {
        let expected = term(row)?;
        Ok((column != expected).then(|| Self::explain(&STANDARD, row, column, expected)))
    }

    fn explain(tree: &Tree, row: u64, found: u64, expected: u64) -> Self {
        let reason = match attackers_in(tree, row, found).map(|mut attackers| attackers.next()) {
            Ok(Some((line, Queen { row, column }))) => Reason::Attacked { row, column, line },
            Ok(None) => Reason::SmallerColumnFree { column: expected },
            // The row has a term, so it is the column that was refused.
            Err(_) => Reason::ColumnZero,
        };
        Self { row, found, expected, reason }
    }

    /// The row of the wrong term.
    pub fn row(&self) -> u64 {
        self.row
    }

    /// The wrong term.
    pub fn found(&self) -> u64 {
        self.found
    }

    /// The right term.
    pub fn expected(&self) -> u64 {
        self.expected
    }

    /// Why the wrong term breaks the rule.
    pub fn reason(&self) -> Reason {
        self.reason
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ColumnZero => write!(f, "columns start at 1"),
            Self::Attacked { row, column, line } => {
                write!(f, "the queen in row {row}, column {column} attacks it along the {line}")
            }
            Self::SmallerColumnFree { column } => write!(f, "the smaller column {column} is free"),
            Self::Opening => write!(f, "the opening says so"),
        }
    }
}
