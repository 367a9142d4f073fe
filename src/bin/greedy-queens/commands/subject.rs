//! The sequence that a command is about: an OEIS entry, or the queens after an opening.

use anyhow::{Result, ensure};
use greedy_queens::oeis::{Entries, Sequence};
use greedy_queens::{Continuation, Error, Terms};
use std::{fmt, ops::Range};

use super::opening::OpeningArgs;

const QUEENS: &str = "A065188";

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
        Ok(match self.queens.as_ref().map(|queens| queens.terms(indices.clone())) {
            Some(Ok(terms)) => TermStream::Columns(Box::new(terms)),
            // For rows that are out of range, the entry's error names both ends.
            _ => TermStream::Entries(Box::new(self.entry.entries(indices)?)),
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
    /// Kept apart from the other entries because `Terms::fill` gives many terms at once.
    Columns(Box<Terms>),
    Entries(Box<Entries>),
}

impl Iterator for TermStream {
    type Item = i128;

    #[inline]
    fn next(&mut self) -> Option<i128> {
        match self {
            Self::Columns(terms) => terms.next().map(i128::from),
            Self::Entries(entries) => entries.next().map(|(_, value)| value),
        }
    }
}
