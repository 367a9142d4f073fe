//! Reads an opening from a file.
//!
//! An opening has no known answer, so nothing would show a misreading. So more is refused than the
//! reader refuses: `pairs` looks at whether the numbers are terms or pairs, `cells` at whether one
//! is missing, and `spelling` at how they are written.

mod cells;
mod pairs;
mod spelling;
mod term;

use anyhow::Result;
use greedy_queens::GreedyQueens;

use super::reader::{Item, Purpose, Reader};
use super::refusal::{quoted, refusal};
use super::source::Source;
use cells::Cells;
use term::Term;

/// How many terms the notice shows.
const SHOWN_TERMS: usize = 12;

pub struct Opening {
    pub columns: Vec<u64>,
    /// The lines of a report of what was read and what was skipped. Only the user can tell from it
    /// whether that is what was meant.
    pub notice: Vec<String>,
}

pub fn read(source: Source) -> Result<Opening> {
    let name = source.name.clone();
    let mut reader = Reader::open(source, Purpose::Opening)?;
    let mut terms: Vec<Term> = Vec::new();
    let mut cells = Cells::default();
    while let Some(item) = reader.next_item()? {
        let line = reader.line();
        spelling::refuse_inexact(line.tokens.text_of(item.position), &item)?;
        let before = line.number_before(item.position);
        terms.push(Term::new(column(&item, terms.len())?, &item, line, before.as_ref()));
        // Where there are indices, they show a term that is missing.
        if item.index.is_none() {
            cells.read(&item, before.as_ref(), &mut reader)?;
        }
    }
    if !terms[0].has_index {
        cells.finish(&reader)?;
    }
    spelling::refuse_thousands(&terms, &reader)?;
    pairs::refuse_terms_or_pairs(&terms, &reader)?;

    let columns: Vec<u64> = terms.iter().map(|term| term.column).collect();
    let mut notice = vec![format!("{name}: {} ({})", describe(&columns), reader.description())];
    if let Some(label) = reader.list().and_then(|list| list.label()) {
        notice.push(format!("skipped the label {}", quoted(label.text())));
    }
    notice.extend(reader.quotations());
    Ok(Opening { columns, notice })
}

fn describe(columns: &[u64]) -> String {
    let mut shown: Vec<String> = columns.iter().take(SHOWN_TERMS).map(u64::to_string).collect();
    if columns.len() > SHOWN_TERMS {
        shown.push("...".into());
    }
    let noun = if columns.len() == 1 { "term" } else { "terms" };
    format!("an opening of {} {noun}: {}", columns.len(), shown.join(", "))
}

/// An item's term as a column, if the opening has room for one after `count` others.
fn column(item: &Item, count: usize) -> Result<u64> {
    let limit = GreedyQueens::MAX_OPENING_LEN;
    if count == limit {
        let remedy = format_args!("shorten it, since the limit is {limit} terms");
        return Err(refusal(item.line, "one more term", "the end of the opening", remedy));
    }
    let not_a_column = |_| refusal(item.line, item.term, "a column", "count the columns from 1");
    u64::try_from(item.term).map_err(not_a_column)
}
