//! The sequence that a command is about: an OEIS entry, or the queens after an opening.

use anyhow::{Result, ensure};
use greedy_queens::oeis::{Entries, Sequence};
use greedy_queens::{Continuation, Error, Terms};
use std::{fmt, ops::Range};

use super::opening::OpeningArgs;

const QUEENS: &str = "A065188";
/// The same queens, with rows and columns counted from 0.
const ZERO_BASED: &str = "A275895";

#[derive(clap::Args)]
pub struct SubjectArgs {
    /// Which OEIS entry of the family; --help lists them
    #[arg(long, value_name = "A-NUMBER", default_value = QUEENS, long_help = family())]
    pub seq: Sequence,
    #[command(flatten)]
    pub opening: OpeningArgs,
}

pub fn is_queens(entry: Sequence) -> bool {
    QUEENS.parse() == Ok(entry)
}

fn family() -> String {
    let lines = Sequence::ALL.iter().map(|entry| format!("\n{entry}  {}", entry.description()));
    format!(
        "Which OEIS entry of the family; g(n) is the column of row n's queen\n{}",
        lines.collect::<String>()
    )
}

pub struct Subject {
    /// With an opening this is A065188, which gives the first and the last index.
    pub entry: Sequence,
    /// The columns of the queens, after the opening if there is one. `None` for any other entry.
    pub queens: Option<Continuation>,
}

impl Subject {
    pub fn new(SubjectArgs { seq: entry, opening }: &SubjectArgs) -> Result<Self> {
        let is_queens = is_queens(*entry);
        ensure!(
            is_queens || !opening.is_given(),
            "{} works only with {QUEENS}, not with --seq {entry}",
            opening.name()
        );
        Ok(Self { entry: *entry, queens: is_queens.then(|| opening.sequence()).transpose()? })
    }

    pub fn has_opening(&self) -> bool {
        self.queens.as_ref().is_some_and(|queens| !queens.opening().is_empty())
    }

    pub fn values(&self, indices: Range<u64>) -> Result<TermStream, Error> {
        // For indices that are out of range, the entry's error names both ends.
        let entries = self.entry.entries(indices.clone())?;
        Ok(match &self.queens {
            Some(queens) => TermStream::Columns(Box::new(queens.terms(indices)?)),
            None if ZERO_BASED.parse() == Ok(self.entry) => {
                let rows = indices.start + 1..indices.end + 1;
                TermStream::ColumnsLessOne(Box::new(greedy_queens::terms(rows)?))
            }
            None => TermStream::Entries(Box::new(entries)),
        })
    }

    /// The values from `first` to the last index.
    pub fn values_from(&self, first: u64) -> Result<TermStream, Error> {
        self.values(first..self.entry.last_index().max(first).saturating_add(1))
    }
}

/// Says that an index is past this program's reach.
pub fn limit(entry: Sequence) -> String {
    format!("this program follows {entry} only as far as index {}", entry.last_index())
}

impl From<Sequence> for Subject {
    fn from(entry: Sequence) -> Self {
        Self { entry, queens: None }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_opening() { f.write_str("the opening's sequence") } else { self.entry.fmt(f) }
    }
}

pub enum TermStream {
    /// These two are kept apart from the other entries because `Terms::fill` gives many terms at
    /// once.
    Columns(Box<Terms>),
    /// The zero-based sequence: each index is a row less one, and each term a column less one.
    ColumnsLessOne(Box<Terms>),
    Entries(Box<Entries>),
}

impl Iterator for TermStream {
    type Item = i128;

    #[inline(always)]
    fn next(&mut self) -> Option<i128> {
        match self {
            Self::Columns(terms) => terms.next().map(i128::from),
            Self::ColumnsLessOne(terms) => terms.next().map(|column| i128::from(column - 1)),
            Self::Entries(entries) => entries.next().map(|(_, value)| value),
        }
    }
}
