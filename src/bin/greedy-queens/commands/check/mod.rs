//! `check`: compares a list or a b-file with the sequence.

mod fault;
mod hints;
mod withhold;

use anyhow::{Context, Error, Result, ensure};
use std::{path::PathBuf, process::ExitCode};

use crate::commands::subject::{Subject, SubjectArgs, limit};
use crate::input::reader::{Item, Purpose, Reader};
use crate::input::refusal::refusal;
use crate::input::source::{PastAllowance, Source};
use crate::output::{emit, progress::Progress};
use fault::Fault;
use hints::Hints;

/// How far `check` reads on after a wrong term. There are limits so that an endless pipe still ends.
const MAX_TERMS_AFTER_FAULT: u64 = 1_000_000;
const MAX_BYTES_AFTER_FAULT: u64 = 50_000_000;

/// Check a list or a b-file, and explain its first wrong term
#[derive(clap::Args)]
#[command(after_help = "\
The text must hold one list, such as g = [1, 3, 5], or one table. A table's lines are all alike, and \
each has a term, or an index and a term. Indices may start anywhere, and count up by one.

Prompts, # comments and headings before it are skipped. A heading has a word between any two of its \
numbers. Such lines may also follow a list's closing bracket. Any other text is refused, with its line.

Exit status: 0 if every term is right, 1 if one is wrong, 2 if the text is refused.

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
        let source = Source::open(&self.file)?;
        let name = source.name.clone();
        let subject = Subject::new(&self.subject)?;
        match judge(&subject, source).context(name)? {
            Verdict::Right(report) => emit(report + "\n").map(|()| ExitCode::SUCCESS),
            Verdict::Wrong(report) => {
                // The status must say "wrong" even if nobody reads the report.
                let _ = emit(report + "\n");
                Ok(ExitCode::FAILURE)
            }
        }
    }
}

fn judge(subject: &Subject, source: Source) -> Result<Verdict> {
    let offset = subject.entry.offset();
    let mut reader = Reader::open(source, Purpose::Check { offset })?;
    let first_item = reader.next_item()?.expect("a body has an item");
    let first = first_index(&first_item, subject)?;
    let mut values = subject.values_from(first.max(offset))?;
    let expected = if first < offset { None } else { values.next() };
    if expected != Some(first_item.term) {
        let fault = Fault { subject, first, count: 0, item: first_item, expected };
        return report(&fault, &first_item, &mut reader).map(Verdict::Wrong);
    }

    let progress = Progress::counting("checked");
    let mut count: u64 = 1;
    while let Some(item) = reader.next_item()? {
        let Some(expected) = values.next() else { return Err(past_the_limit(item.line, subject)) };
        if expected != item.term {
            let fault = Fault { subject, first, count, item, expected: Some(expected) };
            return report(&fault, &first_item, &mut reader).map(Verdict::Wrong);
        }
        count += 1;
        if count.is_multiple_of(65536) {
            progress.set(count);
        }
    }
    let span = format!("{subject} from index {first} to {}", first + count - 1);
    let verdict = format!("{}: {span} ({})", right(count), reader.description());
    Ok(Verdict::Right([&[verdict], reader.quotations()].concat().join("\n")))
}

/// A list starts at the sequence's offset, and pairs start where they say.
fn first_index(item: &Item, subject: &Subject) -> Result<u64> {
    let (offset, last) = (subject.entry.offset(), subject.entry.last_index());
    let index = item.index.unwrap_or(offset.into());
    u64::try_from(index).ok().filter(|&index| index <= last).ok_or_else(|| {
        let expected = format_args!("one from {offset} to {last}");
        let remedy =
            "put each index before its term; if these are terms, write them as [a, b, ...]";
        refusal(item.line, format_args!("index {index}"), expected, remedy)
    })
}

fn past_the_limit(line: u64, subject: &Subject) -> Error {
    let remedy = format!("cut the text here, since {}", limit(subject.entry));
    refusal(line, "one more term", "the end of the text", remedy)
}

/// The report on a wrong term, unless the rest of the text shows that there should be no verdict.
fn report(fault: &Fault<'_>, first_item: &Item, reader: &mut Reader) -> Result<String> {
    let Fault { subject, count, item, .. } = *fault;
    withhold::if_damaged_by_spreadsheet(fault, reader.line())?;
    let mut hints = Hints::new(fault);
    let rest = read_on(reader, item, |item| hints.take(item))?;
    if rest.is_whole && reader.has_two_lone_numbers() {
        withhold::if_right_the_other_way(subject, first_item, &rest.last_item)?;
    }

    let mut lines = vec![
        format!("line {}: {}", item.line, fault.explain()?),
        format!("{} before it, as terms of {subject} ({})", right(count), reader.description()),
    ];
    lines.extend_from_slice(reader.quotations());
    lines.extend(hints.lines(rest.is_whole));
    if !rest.is_whole {
        lines.push(format!(
            "the text is long, so its terms were read only up to line {}",
            rest.last_item.line
        ));
    }
    Ok(lines.join("\n"))
}

/// What was read after a wrong term.
struct Rest {
    last_item: Item,
    /// Whether the text ended within the limits.
    is_whole: bool,
}

/// Reads on after the wrong item, and shows each later one to `visit`.
///
/// If the text turns out not to be one list, the wrong term may be no term at all. So a refusal that is
/// met on the way takes the place of the verdict.
fn read_on(reader: &mut Reader, wrong: Item, mut visit: impl FnMut(&Item)) -> Result<Rest> {
    reader.allow_only(MAX_BYTES_AFTER_FAULT);
    let mut last_item = wrong;
    // One more turn than the limit, to find the end of a text that has just so many.
    for _ in 0..=MAX_TERMS_AFTER_FAULT {
        match reader.next_item() {
            Ok(Some(item)) => {
                visit(&item);
                last_item = item;
            }
            Ok(None) => return Ok(Rest { last_item, is_whole: true }),
            Err(error) if error.is::<PastAllowance>() => break,
            Err(error) => return Err(error),
        }
    }
    Ok(Rest { last_item, is_whole: false })
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
