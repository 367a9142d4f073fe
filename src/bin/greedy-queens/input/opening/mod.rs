//! Reads an opening from a file.
//!
//! An opening has no known answer, so nothing would show a misreading. Whatever could be read in
//! two ways is refused: `start` looks at where it starts, `shape` at whether it is one list, and
//! `spelling` at how its numbers are written.

mod shape;
mod spelling;
mod start;

use anyhow::{Context, Result, bail, ensure};
use greedy_queens::GreedyQueens;

use super::list::ListReader;
use super::list::numbers::Number;
use super::list::reading::{Form, Role};
use super::{lexer::Lexer, mark::Mark};

/// The columns, and how they were read if any text was skipped.
pub fn read(lexer: Lexer) -> Result<(Vec<u64>, Option<String>)> {
    let mut list = ListReader::open(lexer, start::choose)?;
    let is_pairs = list.reading.is_pairs();
    let mut columns = Vec::new();
    // The terms as they were written. Indices are kept too, since the pair `1,100` may mean 1100.
    let mut numbers = Vec::new();
    loop {
        match list.advance()? {
            Role::Index if is_pairs => numbers.push(list.number().clone()),
            Role::Index => {}
            Role::Term(term) => {
                let number = list.number();
                // Where there are indices, they show a term that is missing.
                if !is_pairs {
                    check_nothing_missing(number, columns.is_empty())?;
                }
                columns.push(column(term, number, columns.len())?);
                numbers.push(number.clone());
            }
            Role::PastTheEnd => break,
        }
    }

    spelling::check_thousands(&numbers, is_pairs)?;
    match (list.reading.first_index, &columns[..]) {
        (None, _) if list.reading.form == Form::Terms => shape::check_one_list(&numbers)?,
        (None, _) | (Some(1), [_, _, ..]) => {}
        (Some(1), [column]) => {
            bail!("\"1 {column}\" could be one term or two; write \"{column}\" or \"1, {column}\"")
        }
        (Some(first), _) => {
            bail!("it reads as a b-file from index {first}, but an opening starts at index 1")
        }
    }
    let has_heading = list.first.line_count > 1;
    let has_skipped = has_heading || list.reading.has_label || list.lines_after.is_some();
    Ok((columns, has_skipped.then(|| list.description())))
}

/// A term as a column, if the opening has room for one after `count` others.
fn column(term: i128, number: &Number, count: usize) -> Result<u64> {
    let line = number.line;
    let limit = GreedyQueens::MAX_OPENING_LEN;
    ensure!(count < limit, "line {line}: the opening has too many terms; the limit is {limit}");
    spelling::check_digits(number)?;
    u64::try_from(term).ok().with_context(|| format!("line {line}: {term} cannot be a column"))
}

/// Refuses an empty cell or a symbol where the term before this one could have been.
fn check_nothing_missing(term: &Number, is_first: bool) -> Result<()> {
    if let Some(line) = term.gap.empty_cells.line() {
        bail!("line {line}: a cell is empty");
    }
    // Before the first term a symbol may be a bullet, but not in `-, 4, 1`.
    let is_cell = term.gap.blank.is_some_and(|blank| blank.line == term.line)
        && term.gap.leading.has(Mark::Comma);
    ensure!(
        !term.gap.has(Mark::Symbol) || is_first && !is_cell,
        "line {}: a symbol stands between the terms, and may be arithmetic or a missing term",
        term.line
    );
    Ok(())
}
