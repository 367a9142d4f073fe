//! `check`: compares a list or a b-file with the sequence.

mod diagnosis;

use anyhow::{Context, Result, ensure};
use std::{path::PathBuf, process::ExitCode};

use crate::input::list::{self, Expected, LOOKAHEAD, List, Number};
use crate::input::subject::{Subject, SubjectArgs};
use crate::input::words::Words;
use crate::output::{emit, progress::Progress};
use diagnosis::Fault;

/// Check a list or a b-file, and explain its first wrong term
#[derive(clap::Args)]
#[command(after_help = format!("{}

Exit status: 0 if every term is right, 1 if one is wrong, 2 if the input cannot be read.

Examples:
  greedy-queens check b065188.txt
  echo '[1, 3, 5, 2, 4]' | greedy-queens check
  greedy-queens check --seq A275895 zero_based.txt", list::RULE))]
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
        let subject = Subject::new(&self.subject)?;
        let words = Words::open(&self.file)?;
        let name = words.name.clone();
        match judge(&subject, words).context(name)? {
            Verdict::Right(report) => emit(report + "\n").map(|()| ExitCode::SUCCESS),
            Verdict::Wrong(report) => {
                // The status must say "wrong" even if nobody reads the report.
                let _ = emit(report + "\n");
                Ok(ExitCode::FAILURE)
            }
        }
    }
}

fn judge(subject: &Subject, words: Words) -> Result<Verdict> {
    let offset = subject.entry.offset();
    let first_terms = subject.values_from(offset)?.take(LOOKAHEAD).collect();
    let mut list = List::open(words, &Expected { offset: offset.into(), first_terms })?;
    let first = list.first_index.unwrap_or(offset);
    let mut values = subject.values_from(first.max(offset))?;
    if let Some(Number { value, line, .. }) = list.skipped().last_number.filter(|_| first > offset)
    {
        let is_term = subject.values_from(first - 1)?.next() == Some(value);
        ensure!(
            !is_term,
            "line {line}: it ends with term {}, but does not start with that index",
            first - 1
        );
    }

    let (mut count, progress) = (0u64, Progress::counting("checked"));
    while let Some(found) = list.next_term()? {
        let end = || {
            format!("line {}: {subject} ends at index {}", found.line, subject.entry.last_index())
        };
        let expected = (first >= offset).then(|| values.next().with_context(end)).transpose()?;
        if expected != Some(found.value) {
            let fault = Fault { subject, first, count, found, expected };
            let before = format!(
                "{} before it, as terms of {subject} ({})",
                right(count),
                list.description()
            );
            let hints = fault.look_further(&mut list)?;
            return Ok(Verdict::Wrong(format!(
                "line {}: {}\n{before}{hints}",
                found.line,
                fault.explain()?
            )));
        }
        count += 1;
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
