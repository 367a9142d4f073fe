//! The five entries with bounded terms, which are lengths in the pattern of upper and lower rows.
//!
//! Each is read from the rows of one side, its *marks*. With the upper rows as marks:
//!
//! ```text
//! rows 1 to 22         U U U l l U U U U l l U l U l U U U U l l U
//! gaps                 1 1 3     1 1 1 3     2   2   1 1 1 3
//! runs of lower rows         2           2     1   1         2
//! runs of those runs         2                 2
//! ```

use crate::{Side, family::Lengths};

impl Lengths {
    /// The side of its marks. Runs of one side are measured between rows of the other.
    pub(super) fn marked_side(self) -> Side {
        match self {
            Self::Gaps(side) => side,
            Self::Runs(Side::Upper) => Side::Lower,
            Self::Runs(Side::Lower) | Self::RunsOfLowerRuns => Side::Upper,
        }
    }
}

/// A term, and the row in which it starts.
#[derive(Clone, Copy)]
pub(super) struct Term {
    pub row: u64,
    pub value: u64,
}

/// Turns marks into terms.
#[derive(Clone)]
pub(super) struct Measurer {
    lengths: Lengths,
    last_mark: Option<u64>,
    /// The first run of the next run of runs.
    next_run: Option<Term>,
}

impl Measurer {
    /// With `first_row`, a run is taken to start there unless it is a mark. Otherwise the terms
    /// start with the first mark.
    pub fn new(lengths: Lengths, first_row: Option<u64>) -> Self {
        let last_mark =
            first_row.filter(|_| !matches!(lengths, Lengths::Gaps(_))).map(|row| row - 1);
        Self { lengths, last_mark, next_run: None }
    }

    /// `None` if the marks end before the term does.
    #[inline]
    pub fn next(&mut self, marks: &mut impl Iterator<Item = u64>) -> Option<Term> {
        match self.lengths {
            Lengths::Gaps(_) => self.gap(marks),
            Lengths::Runs(_) => self.run(marks),
            Lengths::RunsOfLowerRuns => self.run_of_runs(marks),
        }
    }

    /// Counts runs until one has another length. That one starts the next term, so it is kept.
    fn run_of_runs(&mut self, marks: &mut impl Iterator<Item = u64>) -> Option<Term> {
        let first = self.next_run.take().or_else(|| self.run(marks))?;
        let mut count = 1;
        loop {
            let run = self.run(marks)?;
            if run.value != first.value {
                self.next_run = Some(run);
                return Some(Term { row: first.row, value: count });
            }
            count += 1;
        }
    }

    #[inline]
    fn gap(&mut self, marks: &mut impl Iterator<Item = u64>) -> Option<Term> {
        let row = self.last_mark.or_else(|| marks.next())?;
        self.last_mark = marks.next();
        Some(Term { row, value: self.last_mark? - row })
    }

    #[inline]
    fn run(&mut self, marks: &mut impl Iterator<Item = u64>) -> Option<Term> {
        loop {
            if let Term { row, value: gap @ 2.. } = self.gap(marks)? {
                return Some(Term { row: row + 1, value: gap - 1 });
            }
        }
    }
}
