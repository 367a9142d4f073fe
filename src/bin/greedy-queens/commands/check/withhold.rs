//! The cases in which a term gets no verdict, because the text is more likely at fault than the
//! term, or because the right term is not known. They look at the sequence, but none can make a
//! text pass.

use anyhow::{Error, Result};

use crate::commands::subject::{Subject, limit};
use crate::input::lex::Line;
use crate::input::number::unwritten_digits;
use crate::input::reader::{Item, Reader};
use crate::input::refusal::{quoted, refusal};
use crate::input::thousands;

/// Refuses the right term as a spreadsheet writes it: `1.61803E+10`, or `1,001`. `line` has the
/// term.
pub fn if_damaged_by_spreadsheet(item: &Item, expected: i128, line: &Line) -> Result<()> {
    let Item { term, position, .. } = *item;
    if term == expected {
        return Ok(());
    }
    let written = line.tokens.text_of(position);
    if is_rounded(expected, term, written) {
        let found = format_args!("{written}, which has been rounded");
        return Err(refusal(line.number, found, expected, "write every digit"));
    }
    let readings = thousands::readings(line.tokens.text_from(position));
    if let Some(grouped) = readings.iter().find(|grouped| grouped.value == expected) {
        let remedy = "leave out the separator between thousands";
        return Err(refusal(line.number, quoted(grouped.written), expected, remedy));
    }
    Ok(())
}

/// Whether a number with an exponent is `exact`, cut to the digits that were written or to an
/// `f64`.
fn is_rounded(exact: i128, found: i128, written: &str) -> bool {
    if !written.contains(['e', 'E']) {
        return false;
    }
    let last_place = 10_u128.pow(unwritten_digits(written, found) as u32);
    found.abs_diff(exact) <= last_place / 2 || found as f64 == exact as f64
}

/// Refuses two terms that may be a table of one pair, as `1,3` under a header may. `first` has the
/// first.
pub fn if_may_be_one_pair(first: &Item, second: i128, reader: &Reader) -> Result<()> {
    let Item { term, line, .. } = *first;
    if reader.may_be_one_pair(term) {
        let found =
            format_args!("the numbers {term} and {second}, which may be two terms or one pair");
        let remedy =
            format_args!("write [{term}, {second}] for terms, or {{{term}: {second}}} for a pair");
        return Err(refusal(line, found, "one meaning", remedy));
    }
    Ok(())
}

/// Refuses two lone numbers that are right if they are read the other way: `1 3` as two terms, or
/// `1000,618` as a pair. If they were read as a pair, `first` and `last` are the same item.
pub fn if_right_the_other_way(subject: &Subject, first: &Item, last: &Item) -> Result<()> {
    let starts_with = |index: i128, terms: &[i128]| {
        let values = u64::try_from(index).ok().and_then(|index| subject.values_from(index).ok());
        values.is_some_and(|values| values.take(terms.len()).eq(terms.iter().copied()))
    };
    let second = last.term;
    match first.index {
        Some(index) if starts_with(subject.entry.offset().into(), &[index, second]) => {
            let found = "two numbers that are wrong as a pair and right as two terms";
            let remedy = format_args!("write [{index}, {second}] if they are terms");
            Err(refusal(first.line, found, "one meaning", remedy))
        }
        None if starts_with(first.term, &[second]) => {
            let found = "two numbers that are wrong as two terms and right as a pair";
            let remedy = format_args!("write \"{} {second}\" if they are a pair", first.term);
            Err(refusal(first.line, found, "one meaning", remedy))
        }
        _ => Ok(()),
    }
}

/// The refusal of an item after the last index that this program can reach.
pub fn past_the_limit(item: &Item, subject: &Subject) -> Error {
    let remedy = format!("cut the text here, since {}", limit(subject.entry));
    refusal(item.line, "one more term", "the end of the text", remedy)
}
