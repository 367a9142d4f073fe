//! Refuses an opening whose numbers may be terms, and may be pairs of a row and a column.

use anyhow::Result;

use super::term::Term;
use crate::input::lex::Kind::{Number, Separator};
use crate::input::reader::Reader;
use crate::input::refusal::refusal;

pub fn refuse_terms_or_pairs(terms: &[Term], reader: &Reader) -> Result<()> {
    let first = &terms[0];
    let last = &terms[terms.len() - 1];
    let is_one_pair = terms.len() == 1 && first.has_index;
    if is_one_pair || reader.may_be_one_pair(first.column.into()) {
        let column = last.column;
        let found = format_args!("the numbers 1 and {column}, which may be one term or two");
        let remedy = format_args!("write [{column}] or [1, {column}]");
        return Err(refusal(first.line, found, "one meaning", remedy));
    }
    if may_be_wrapped_list(first, last, reader) || has_rows_second(terms) {
        let found = "two numbers to a line, which may be terms or pairs";
        let remedy =
            "write [a, b, ...], or a row and then its column on each line, with no last comma";
        return Err(refusal(first.line, found, "one meaning", remedy));
    }
    Ok(())
}

/// `1, 5,⏎2, 9` is read as a table of two pairs, but its commas are those of a list that wraps.
fn may_be_wrapped_list(first: &Term, last: &Term, reader: &Reader) -> bool {
    let is_plain_table =
        reader.table().is_some_and(|table| table.kinds() == [Number, Separator(','), Number]);
    is_plain_table && first.is_on_open_line && !last.is_on_open_line
}

/// Whether each line has two terms, and the second ones count the lines, as in `10,1,⏎40,2,`.
fn has_rows_second(terms: &[Term]) -> bool {
    let lines = terms.chunk_by(|term, next| term.line == next.line);
    let is_row = |(row, line): (u64, &[Term])| matches!(line, [_, second] if second.column == row);
    terms.len() > 2 && !terms[0].has_index && (1..).zip(lines).all(is_row)
}
