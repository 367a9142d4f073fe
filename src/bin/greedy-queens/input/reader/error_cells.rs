//! An error cell may hide a term, so it is refused from the start of the body to its closing
//! bracket, or else to the end of the text. The exception is a b-file that `check` reads. Above a
//! body with no brackets, [`is_harmless_above`] decides. One that is skipped is always reported.

use anyhow::{Error, Result};

use super::purpose::Purpose;
use crate::input::lex::{ErrorCell, Lines};

#[inline(always)]
pub fn refuse(cell: &Option<ErrorCell>) -> Result<()> {
    cell.as_ref().map_or(Ok(()), |cell| Err(cell.refusal()))
}

/// Whether no term could be lost unseen above a body whose pairs, if any, start at `first_index`.
pub fn is_harmless_above(first_index: Option<i128>, purpose: Purpose) -> bool {
    match first_index {
        Some(index) => index <= purpose.offset(),
        // A lost term shifts all the others, which only `check` can see.
        None => purpose != Purpose::Opening,
    }
}

/// A line that is cut short at an error cell seldom parses. Then the cell is the better thing to
/// name.
#[cold]
pub fn name_the_cause(lines: &Lines, refusal: Error) -> Error {
    let cell = lines.passed_cell.as_ref();
    cell.or(lines.current().error_cell.as_ref()).map_or(refusal, ErrorCell::refusal)
}
