//! `check`: compares a list or a b-file with the sequence.

mod diagnosis;

use anyhow::{Context, Result, bail, ensure};
use std::{path::PathBuf, process::ExitCode};

use crate::commands::subject::{Subject, SubjectArgs, limit};
use crate::input::lexer::Lexer;
use crate::input::list::numbers::{Number, TRIAL_LEN};
use crate::input::list::{ListReader, choice::choose, trial::Expected};
use crate::output::{emit, progress::Progress};
use diagnosis::Fault;

/// Check a list or a b-file, and explain its first wrong term
#[derive(clap::Args)]
#[command(after_help = "\
The data is a list from the first term, or a b-file: pairs of an index and a term, which may start at \
any index and may skip none. Punctuation only separates the numbers, and so do words that stand before \
every item, as in a(1) = 1. Any other word among the terms is an error.

Headings, prompts and # comments around the data are skipped. Where the data could start in several \
places, the start that gives most right terms is taken. But a heading's number is never taken for a \
term, and nothing is skipped that looks like data: a line of numbers alone, four numbers in a row, three after : or =, or a word in \
the place of a term. If the text has two meanings, there is no verdict.

Exit status: 0 if every term is right, 1 if one is wrong, 2 if the input cannot be read.

Examples:
  greedy-queens check b065188.txt
  echo '[1, 3, 5, 2, 4]' | greedy-queens check
  greedy-queens check --seq A275895 zero_based.txt")]
pub struct Check {
    /// The file to check, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    subject: SubjectArgs,
}

enum Verdict {
    Right(String),
    Wrong(String),
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let is_input_shared =
            self.subject.opening.takes_standard_input() && self.file.as_os_str() == "-";
        ensure!(!is_input_shared, "standard input cannot hold both the opening and the terms");
        let lexer = Lexer::open(&self.file)?;
        let name = lexer.name.clone();
        let subject = Subject::new(&self.subject)?;
        match judge(&subject, lexer).context(name)? {
            Verdict::Right(report) => emit(report + "\n").map(|()| ExitCode::SUCCESS),
            Verdict::Wrong(report) => {
                // The status must say "wrong" even if nobody reads the report.
                let _ = emit(report + "\n");
                Ok(ExitCode::FAILURE)
            }
        }
    }
}

fn judge(subject: &Subject, lexer: Lexer) -> Result<Verdict> {
    let mut list = open_list(subject, lexer)?;
    let offset = subject.entry.offset();
    let first = list.reading.first_index.unwrap_or(offset.into());
    let out_of_range = || format!("line {}: index {first} is out of range", list.first.line);
    let first = u64::try_from(first).ok().with_context(out_of_range)?;
    let mut values = subject.values_from(first.max(offset))?;

    let progress = Progress::counting("checked");
    let mut count = 0u64;
    let mut had_empty_cell = false;
    while let Some(found) = list.next_term()? {
        let number = list.number();
        let expected = if first < offset {
            None
        } else {
            let past_the_limit = || format!("line {}: {}", number.line, limit(subject.entry));
            Some(values.next().with_context(past_the_limit)?)
        };
        if expected != Some(found) {
            if count > 0 {
                refuse_empty_cell(number, had_empty_cell)?;
            }
            let fault = Fault { subject, first, count, found, number: number.clone(), expected };
            return report(&fault, &mut list).map(Verdict::Wrong);
        }
        had_empty_cell = number.gap.empty_cells.line().is_some();
        count += 1;
        if count.is_multiple_of(65536) {
            progress.set(count);
        }
    }
    ensure!(count > 0, "it is empty: there are no terms");
    let span = format!("{subject} from index {first} to {}", first + count - 1);
    Ok(Verdict::Right(format!("{}: {span} ({})", right(count), list.description())))
}

/// Finds the data, with the help of the subject's terms.
fn open_list(subject: &Subject, lexer: Lexer) -> Result<ListReader> {
    let terms_from = |index: i128| {
        let values = u64::try_from(index).ok().and_then(|index| subject.values_from(index).ok());
        values.into_iter().flatten().take(TRIAL_LEN).collect()
    };
    let expected = Expected { offset: subject.entry.offset().into(), terms_from: &terms_from };
    ListReader::open(lexer, |head| choose(head, &expected))
}

/// A term after an empty cell is not called wrong, since it may belong to the next row. There is
/// one exception: if the term before also followed an empty cell, the table just has an empty column.
fn refuse_empty_cell(term: &Number, had_empty_cell: bool) -> Result<()> {
    match term.gap.empty_cells.line() {
        Some(line) if line < term.line || !had_empty_cell => bail!("line {line}: a cell is empty"),
        _ => Ok(()),
    }
}

fn report(fault: &Fault<'_>, list: &mut ListReader) -> Result<String> {
    let Fault { subject, count, .. } = *fault;
    let before =
        format!("{} before it, as terms of {subject} ({})", right(count), list.description());
    let hints = fault.look_further(list)?;
    Ok(format!("line {}: {}\n{before}{hints}", fault.number.line, fault.explain()?))
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
