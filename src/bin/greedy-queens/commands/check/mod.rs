//! `check`: compares a list or a b-file with the sequence.

mod diagnosis;

use anyhow::{Context, Result, bail, ensure};
use std::{path::PathBuf, process::ExitCode};

use crate::commands::subject::{Subject, SubjectArgs, limit};
use crate::input::lexer::Lexer;
use crate::input::list::choice::{Expected, choose};
use crate::input::list::{ListReader, numbers::TRIAL_LEN};
use crate::output::{emit, progress::Progress};
use diagnosis::Fault;

/// Check a list or a b-file, and explain its first wrong term
#[derive(clap::Args)]
#[command(after_help = "\
Symbols, and a word that stands before every item, as in a(1) = 1, only separate the numbers. Prompts \
and headings before the data are skipped, and so is text after the bracket that closes it, but only \
on lines that have a word. Any other word is an error, but for # comments and a final ellipsis.

The data is a list from the first term, or a b-file: pairs of an index and a term, which may start at \
any index and may skip none. Of all the ways to read it, the one with most right terms is taken. If \
that is doubtful, there is no verdict.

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
        let (name, subject) = (lexer.name.clone(), Subject::new(&self.subject)?);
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
    let offset = subject.entry.offset();
    let terms_from = |index: i128| {
        let values = u64::try_from(index).ok().and_then(|index| subject.values_from(index).ok());
        values.into_iter().flatten().take(TRIAL_LEN).collect()
    };
    let expected = Expected { offset: offset.into(), terms_from: &terms_from };
    let mut list = ListReader::open(lexer, |head| choose(head, &expected))?;
    let first = list.reading.first_index.unwrap_or(offset.into());
    let out_of_range = || format!("line {}: index {first} is out of range", list.first.line);
    let first = u64::try_from(first).ok().with_context(out_of_range)?;
    let mut values = subject.values_from(first.max(offset))?;

    let (mut count, mut had_empty_cell, progress) = (0u64, false, Progress::counting("checked"));
    while let Some((found, number)) = list.next_term()? {
        let line = number.line;
        let end = || format!("line {line}: {}", limit(subject.entry));
        let expected = (first >= offset).then(|| values.next().with_context(end)).transpose()?;
        if expected != Some(found) {
            // A table may have empty columns throughout.
            let is_new = |&empty: &u64| count > 0 && (empty < line || !had_empty_cell);
            if let Some(line) = number.gap.empty_cell().filter(is_new) {
                bail!("line {line}: a cell is empty");
            }
            let fault = Fault { subject, first, count, found, number, expected };
            let (terms, reading) = (right(count), list.description());
            let before = format!("{terms} before it, as terms of {subject} ({reading})");
            let (hints, reason) = (fault.look_further(&mut list)?, fault.explain()?);
            return Ok(Verdict::Wrong(format!("line {line}: {reason}\n{before}{hints}")));
        }
        (count, had_empty_cell) = (count + 1, number.gap.empty_cell().is_some());
        if count % 65536 == 0 {
            progress.set(count);
        }
    }
    ensure!(count > 0, "it is empty: there are no terms");
    let span = format!("{subject} from index {first} to {}", first + count - 1);
    Ok(Verdict::Right(format!("{}: {span} ({})", right(count), list.description())))
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
