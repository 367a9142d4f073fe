//! The five entries with bounded terms, which are lengths in the pattern of upper and lower rows.

use crate::Side;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lengths {
    /// The differences between the rows of one side.
    Gaps(Side),
    /// The lengths of the runs of rows of one side.
    Runs(Side),
    /// The lengths of the runs of equal terms in `Runs(Side::Lower)`.
    RunsOfLowerRuns,
}

impl Lengths {
    /// The side whose rows, the *marks*, it is read from. A run is a hole between two marks.
    pub fn marked_side(self) -> Side {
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
            Lengths::RunsOfLowerRuns => {
                let first = self.next_run.or_else(|| self.run(marks))?;
                (1..).find_map(|value| {
                    self.next_run = self.run(marks);
                    let is_equal = self.next_run.is_some_and(|run| run.value == first.value);
                    (!is_equal).then(|| self.next_run.and(Some(Term { value, ..first })))
                })?
            }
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
