//! The sequence that a command is about: an OEIS entry, or the queens after an opening.

use anyhow::{Context, Result, anyhow, ensure};
use greedy_queens::oeis::{Entries, Sequence};
use greedy_queens::{Attackers, Continuation, Error, Fate, Queen, Summary, Terms};
use std::{fmt, ops::Range};

use super::opening::OpeningArgs;
use crate::output::progress;

const QUEENS: &str = "A065188";

#[derive(clap::Args)]
pub struct SubjectArgs {
    /// Which OEIS entry of the family; --help lists them
    #[arg(long, value_name = "A-NUMBER", default_value = QUEENS, long_help = family())]
    seq: Sequence,
    #[command(flatten)]
    pub opening: OpeningArgs,
}

fn family() -> String {
    let lines = Sequence::ALL.iter().map(|entry| format!("\n{entry}  {}", entry.description()));
    format!(
        "Which OEIS entry of the family; g(n) is the column of row n's queen\n{}",
        lines.collect::<String>()
    )
}

pub struct Subject {
    /// With an opening, this is the entry whose indices it has.
    pub entry: Sequence,
    /// If it is the columns of the queens.
    pub board: Option<Board>,
}

impl Subject {
    pub fn new(SubjectArgs { seq: entry, opening }: &SubjectArgs) -> Result<Self> {
        let is_queens = QUEENS.parse() == Ok(*entry);
        ensure!(
            is_queens || !opening.is_given(),
            "{} works only with {QUEENS}, not with --seq {entry}",
            opening.name()
        );
        Ok(Self { entry: *entry, board: is_queens.then(|| Board::new(opening)).transpose()? })
    }

    pub fn has_opening(&self) -> bool {
        self.board.as_ref().is_some_and(|board| board.0.is_some())
    }

    pub fn values(&self, indices: Range<u64>) -> Result<Values, Error> {
        Ok(match self.board.as_ref().map(|board| board.terms(indices.clone())) {
            Some(Ok(terms)) => Values::Columns(Box::new(terms)),
            // For rows that are out of range, the entry's error names both ends.
            _ => Values::Entries(Box::new(self.entry.entries(indices)?)),
        })
    }

    /// The values from `first` to the last index.
    pub fn values_from(&self, first: u64) -> Result<Values, Error> {
        self.values(first..self.entry.last_index().max(first).saturating_add(1))
    }
}

impl From<Sequence> for Subject {
    fn from(entry: Sequence) -> Self {
        Self { entry, board: None }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.has_opening() { f.write_str("the opening's sequence") } else { self.entry.fmt(f) }
    }
}

pub enum Values {
    /// These can be had in bulk.
    Columns(Box<Terms>),
    Entries(Box<Entries>),
}

impl Iterator for Values {
    type Item = i128;

    #[inline]
    fn next(&mut self) -> Option<i128> {
        match self {
            Self::Columns(terms) => terms.next().map(i128::from),
            Self::Entries(entries) => entries.next().map(|(_, value)| value),
        }
    }
}

/// The queens, after an opening or with none.
pub struct Board(Option<Continuation>);

/// Each of these is the method of a `Continuation`, or else the free function.
macro_rules! questions {
    ($($name:ident($($argument:ident: $type:ty),*) -> $answer:ty;)*) => {$(
        pub fn $name(&self, $($argument: $type),*) -> Result<$answer, Error> {
            match &self.0 {
                Some(continuation) => continuation.$name($($argument),*),
                None => greedy_queens::$name($($argument),*),
            }
        }
    )*};
}

impl Board {
    pub fn new(arguments: &OpeningArgs) -> Result<Self> {
        if !arguments.is_given() {
            return Ok(Self(None));
        }
        let opening = arguments.columns()?;
        let built = progress::spin_during("following the opening", || Continuation::new(&opening));
        let built = built.map_err(|error| match error {
            Error::ContinuationColumn { .. } | Error::ContinuationBudget => {
                anyhow!("{error}: use `greedy-queens play`")
            }
            _ => error.into(),
        });
        Ok(Self(Some(built.context(arguments.name())?)))
    }

    pub fn opening(&self) -> &[u64] {
        self.0.as_ref().map_or(&[], Continuation::opening)
    }

    pub fn fate(&self) -> Option<Fate> {
        self.0.as_ref().map(Continuation::fate)
    }

    questions! {
        queen(row: u64) -> Queen;
        row_of(column: u64) -> u64;
        attackers(row: u64, column: u64) -> Attackers;
        terms(rows: Range<u64>) -> Terms;
        summary(rows: Range<u64>) -> Summary;
        checksum(rows: Range<u64>) -> u64;
    }
}
