//! When a spreadsheet's error cell is refused, and when it is a comment.
//!
//! Indices would show a lost line, so a cell matters only in a body that has none. The exception is a
//! lost last row.

use anyhow::{Error, Result};

use super::purpose::Purpose;
use crate::input::lex::{Lines, Standing};

/// Forgets a cell that stands alone above the body, unless it may be the first term of a column.
pub fn forget_heading(lines: &mut Lines, is_table: bool) {
    // A spreadsheet writes no comments, so beside one a line of `#` is part of a banner.
    let has_comment = lines.has_comment();
    let is_heading = |standing: Standing| match standing {
        Standing::LikeComment => !is_table || has_comment,
        Standing::Alone => !is_table,
        Standing::InRow | Standing::StartsRow => false,
    };
    lines.error_cell.take_if(|cell| is_heading(cell.standing));
}

/// In a body with no indices, refuses a cell that came before line `end`.
#[inline]
pub fn refuse_lost_term(lines: &Lines, end: u64, is_table: bool, purpose: Purpose) -> Result<()> {
    let Some(cell) = lines.error_cell.as_ref().filter(|cell| cell.line < end) else {
        return Ok(());
    };
    // In `check`, a term that is lost between others shows as a wrong one, and a last one shows in the count.
    // Nothing would show it in an opening.
    let is_comment =
        cell.standing == Standing::LikeComment && !(is_table && purpose == Purpose::Opening);
    if is_comment { Ok(()) } else { Err(cell.refusal()) }
}

/// At the end of a body with indices, refuses a row that was dropped whole.
pub fn refuse_lost_row(lines: &Lines) -> Result<()> {
    match &lines.error_cell {
        Some(cell) if cell.standing == Standing::StartsRow => Err(cell.refusal()),
        _ => Ok(()),
    }
}

/// A line that is cut short at an error cell seldom parses. Then the cell is the better thing to name.
#[cold]
pub fn name_the_cause(lines: &Lines, refusal: Error) -> Error {
    match &lines.error_cell {
        Some(cell) if cell.line == lines.current().number => cell.refusal(),
        _ => refusal,
    }
}
