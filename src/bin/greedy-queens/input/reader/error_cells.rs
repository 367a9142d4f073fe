//! An error cell may hide a term, so it is refused from the start of the body to its closing bracket, or
//! else to the end of the text. The exception is a b-file that `check` reads. Above the body, a cell is
//! judged by `refuse_above`, unless `Lines::take_passed_cell` has found it to be part of a banner.

use anyhow::{Error, Result};

use super::{Purpose, Reader};
use crate::input::lex::{ErrorCell, Lines};

#[inline(always)]
pub fn refuse(cell: &Option<ErrorCell>) -> Result<()> {
    cell.as_ref().map_or(Ok(()), |cell| Err(cell.refusal()))
}

/// Refuses the cell above the body, unless no term could be lost there unseen.
pub fn refuse_above(reader: &Reader) -> Result<()> {
    let is_harmless: bool = match reader.first_index {
        Some(index) => index <= reader.purpose.offset() || reader.lines.skips_error_cells,
        // A lost term shifts all the others, which only `check` can see.
        None => reader.purpose != Purpose::Opening,
    };
    if is_harmless || reader.has_brackets() { Ok(()) } else { refuse(&reader.cell_above_body) }
}

/// A line that is cut short at an error cell seldom parses. Then the cell is the better thing to name.
#[cold]
pub fn name_the_cause(lines: &Lines, refusal: Error) -> Error {
    let cell: Option<&ErrorCell> = lines.passed_cell.as_ref();
    cell.or(lines.current().error_cell.as_ref()).map_or(refusal, ErrorCell::refusal)
}
