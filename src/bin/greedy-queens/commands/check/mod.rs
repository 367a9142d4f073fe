//! `check`: compares a list or a b-file with the sequence.

mod fault;
mod guess;
mod hints;
mod refused;
mod rest;
mod withhold;

use anyhow::{Context, Error, Result, ensure};
use std::{path::PathBuf, process::ExitCode};

use crate::commands::subject::{Subject, SubjectArgs, TermStream};
use crate::input::reader::{Item, Purpose, Reader};
use crate::input::refusal::refusal;
use crate::input::source::Source;
use crate::output::{emit, fail, note, progress::Progress};
use fault::Fault;
use hints::CUT_OFF;
use refused::{LastItem, Refused};
use rest::{End, Rest};

/// Check a list or a b-file, explain its first wrong term, and count the wrong ones
#[derive(clap::Args)]
#[command(after_help = "\
The text must hold one list, such as g = [1, 3, 5], or one table. A table's lines are all alike, \
and each has a term, or an index and a term. Indices may start anywhere, and count up by one.

Comments, which start with # and a space, are skipped. So are prompts and headings before the \
terms. A heading has a word between any two of its numbers. Such lines may also follow a list's \
closing bracket. Any other text is refused, with its line, and with what is known of the terms by \
then.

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
        return report(&fault, &first_item, values, &mut reader);
    }

    let progress = Progress::counting("checked");
    let mut count: u64 = 1;
    let mut last = LastItem::of(&first_item);
    loop {
        let item = match reader.next_item() {
            Ok(Some(item)) => item,
            Ok(None) => break,
            Err(error) => {
                let refused = Refused::after(last, error);
                let judged = count - u64::from(refused.unjudged.is_some());
                return Ok(refused_after(judged, refused, subject, &reader));
            }
        };
        let Some(expected) = values.next() else {
            let refused = Refused::of_item(withhold::past_the_limit(&item, subject));
            return Ok(refused_after(count, refused, subject, &reader));
        };
        if expected != item.term {
            let fault = Fault { subject, first, count, item, expected: Some(expected) };
            return report(&fault, &first_item, values, &mut reader);
        }
        last = LastItem::of(&item);
        count += 1;
        if count.is_multiple_of(65536) {
            progress.set(count);
        }
    }
    withhold::if_may_be_one_pair(&first_item, last.term, &reader)?;
    let span = format!("{subject} from index {first} to {}", first + count - 1);
    let verdict = format!("{}: {span} ({})", right(count), reader.description());
    Ok(Verdict::Right([vec![verdict], reader.quotations()].concat().join("\n")))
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

/// A refusal that came after `count` terms were judged, and all found right.
#[cold]
fn refused_after(count: u64, refused: Refused, subject: &Subject, reader: &Reader) -> Verdict {
    let mut known = Vec::from_iter(refused.unjudged_note());
    let terms = match count {
        0 => None,
        1 => Some("the term before it is right".into()),
        _ => Some(format!("the {count} terms before it are right")),
    };
    known.extend(terms.map(|terms| format!("{terms}, as {subject} ({})", reader.reading())));
    Verdict::Refused(refused.error, known)
}

/// The report on a term that differs. The rest of the text may turn it into a refusal. `values` has
/// the right terms after it.
#[cold]
fn report(
    fault: &Fault<'_>,
    first_item: &Item,
    values: TermStream,
    reader: &mut Reader,
) -> Result<Verdict> {
    let Fault { subject, count, item, .. } = *fault;
    if let Some(expected) = fault.expected
        && let Err(error) = withhold::if_damaged_by_spreadsheet(&item, expected, reader.line())
    {
        return Ok(refused_after(count, Refused::of_item(error), subject, reader));
    }
    let is_cut_off = fault.seems_cut_off(reader.line());
    let rest = Rest::read(fault, values, reader);
    let is_whole = matches!(rest.end, End::OfText);
    if is_whole && reader.has_two_lone_numbers() {
        withhold::if_may_be_one_pair(first_item, rest.last_item.term, reader)?;
        withhold::if_right_the_other_way(subject, first_item, &rest.last_item)?;
    }

    let wrong_term = format!("line {}: {}", item.line, fault.explain()?);
    let right_terms = format!("{} before it, as terms of {subject}", right(count));
    let tally = rest.tally();
    let hints = if is_cut_off { vec![CUT_OFF.into()] } else { rest.hints.lines(is_whole) };
    match rest.end {
        End::Refusal(refused) if rest.wrong == 0 => {
            Ok(refused_after(count, refused, subject, reader))
        }
        // The text is not one list, so the wrong term may be no term at all. That is why there is
        // no verdict.
        End::Refusal(refused) => {
            let mut known = Vec::from_iter(refused.unjudged_note());
            known.push(format!("{}, the text before it has a wrong term:", reader.reading()));
            known.extend([wrong_term, right_terms].into_iter().chain(tally).chain(hints));
            Ok(Verdict::Refused(refused.error, known))
        }
        End::OfText | End::Limit => {
            let mut lines: Vec<String> =
                vec![wrong_term, format!("{right_terms} ({})", reader.description())];
            lines.extend(tally);
            lines.extend(reader.quotations());
            lines.extend(hints);
            if !is_whole {
                let place = format!("term {}, on line {}", rest.judged, rest.last_item.line);
                lines.push(format!("the text is long, so it was read only as far as {place}"));
            }
            Ok(Verdict::Wrong(lines.join("\n")))
        }
    }
}

fn right(count: u64) -> String {
    if count == 1 { "1 term is right".into() } else { format!("{count} terms are right") }
}
