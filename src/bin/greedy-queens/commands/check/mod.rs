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
use crate::output::{emit, fail, note, progress::Progress};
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
numbers. Such lines may also follow a list's closing bracket. Any other text is refused, with its line, and with what is known of the terms before it.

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
    /// With the lines that say what was known of the terms by then.
    Refused(Error, Vec<String>),
}

impl Check {
    pub fn run(self) -> Result<ExitCode> {
        let is_input_shared =
            self.subject.opening.takes_standard_input() && self.file.as_os_str() == "-";
        ensure!(!is_input_shared, "standard input cannot hold both the opening and the terms");
        let source = Source::open(&self.file)?;
        let name = source.name.clone();
        let subject = Subject::new(&self.subject)?;
        match judge(&subject, source).context(name.clone())? {
            Verdict::Right(report) => emit(report + "\n").map(|()| ExitCode::SUCCESS),
            Verdict::Wrong(report) => {
                // The status must say "wrong" even if nobody reads the report.
                let _ = emit(report + "\n");
                Ok(ExitCode::FAILURE)
            }
            Verdict::Refused(refusal, known) => {
                let status = fail(&refusal.context(name));
                known.iter().for_each(note);
                Ok(status)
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
        return report(&fault, &first_item, &mut reader);
    }

    let progress = Progress::counting("checked");
    let mut count: u64 = 1;
    loop {
        let item = match reader.next_item() {
            Ok(Some(item)) => item,
            Ok(None) => break,
            Err(refusal) => return Ok(refused_after(count, refusal, subject, &reader)),
        };
        let Some(expected) = values.next() else {
            return Ok(refused_after(count, past_the_limit(item.line, subject), subject, &reader));
        };
        if expected != item.term {
            let fault = Fault { subject, first, count, item, expected: Some(expected) };
            return report(&fault, &first_item, &mut reader);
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

/// A refusal that came after `count` right terms, and no wrong one.
fn refused_after(count: u64, refusal: Error, subject: &Subject, reader: &Reader) -> Verdict {
    let terms = match count {
        0 => return Verdict::Refused(refusal, Vec::new()),
        1 => "the term before it is right".into(),
        _ => format!("the {count} terms before it are right"),
    };
    Verdict::Refused(refusal, vec![format!("{terms}, as {subject} ({})", reader.reading())])
}

/// The report on a wrong term. The rest of the text may turn it into a refusal.
fn report(fault: &Fault<'_>, first_item: &Item, reader: &mut Reader) -> Result<Verdict> {
    let Fault { subject, count, item, .. } = *fault;
    if let Err(refusal) = withhold::if_damaged_by_spreadsheet(fault, reader.line()) {
        return Ok(refused_after(count, refusal, subject, reader));
    }
    let mut hints = Hints::new(fault);
    let Rest { last_item, end } = read_on(reader, item, |item| hints.take(item));
    let is_whole = matches!(end, End::OfText);
    if is_whole && reader.has_two_lone_numbers() {
        withhold::if_right_the_other_way(subject, first_item, &last_item)?;
    }

    let wrong_term = format!("line {}: {}", item.line, fault.explain()?);
    let right_terms = format!("{} before it, as terms of {subject}", right(count));
    // The text is not one list, so the wrong term may be no term at all. That is why there is no verdict.
    if let End::Refusal(refusal) = end {
        let mut known = vec![
            format!("{}, the text before it has a wrong term:", reader.reading()),
            wrong_term,
            right_terms,
        ];
        known.extend(hints.lines(false));
        return Ok(Verdict::Refused(refusal, known));
    }
    let mut lines = vec![wrong_term, format!("{right_terms} ({})", reader.description())];
    lines.extend_from_slice(reader.quotations());
    lines.extend(hints.lines(is_whole));
    if !is_whole {
        lines.push(format!(
            "the text is long, so its terms were read only up to line {}",
            last_item.line
        ));
    }
    Ok(Verdict::Wrong(lines.join("\n")))
}

/// What was read after a wrong term.
struct Rest {
    last_item: Item,
    end: End,
}

/// What ended the reading.
enum End {
    OfText,
    Limit,
    Refusal(Error),
}

/// Reads on after the wrong item, and shows each later one to `visit`.
fn read_on(reader: &mut Reader, wrong: Item, mut visit: impl FnMut(&Item)) -> Rest {
    reader.allow_only(MAX_BYTES_AFTER_FAULT);
    let mut last_item = wrong;
    // One more turn than the limit, to find the end of a text that has just so many.
    for _ in 0..=MAX_TERMS_AFTER_FAULT {
        match reader.next_item() {
            Ok(Some(item)) => {
                visit(&item);
                last_item = item;
            }
            Ok(None) => return Rest { last_item, end: End::OfText },
            Err(error) if error.is::<PastAllowance>() => break,
            Err(refusal) => return Rest { last_item, end: End::Refusal(refusal) },
        }
    }
    Rest { last_item, end: End::Limit }
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
