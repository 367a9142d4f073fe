//! Comments: what follows a `#`, and the lines of an OEIS entry that hold no terms.

use anyhow::Result;

use crate::input::refusal::refusal;

const ENGLISH_ERROR_CELLS: [&str; 8] =
    ["N/A", "REF!", "NUM!", "VALUE!", "DIV/0!", "NAME?", "NULL!", "SPILL!"];

/// Refuses a spreadsheet's error cell, which starts with `#` as a comment does. `comment` is the rest of
/// the line after the `#`.
///
/// Each language has its own error cells. So once the text `has_begun`, whatever has their shape is refused
/// too, unless prose follows it.
pub fn refuse_error_cell(comment: &str, line: u64, has_begun: bool) -> Result<()> {
    let cell = comment.split([',', ';', '\t', ' ', '"']).next().unwrap_or("");
    let rest = &comment[cell.len()..];
    // Such as `#NOTE! more to come`.
    let is_prose = rest.starts_with(' ') && rest.trim_start().starts_with(char::is_alphabetic);
    let is_foreign_error = has_begun && has_shape_of_error_cell(cell) && !is_prose;
    if ENGLISH_ERROR_CELLS.contains(&cell) || is_foreign_error {
        let found = format_args!("#{cell}, a spreadsheet's error cell");
        return Err(refusal(line, found, "a number", "correct the cell, and save the file again"));
    }
    Ok(())
}

/// They are in capitals, as #WERT!, #NV and #N/D are.
fn has_shape_of_error_cell(cell: &str) -> bool {
    let is_capitals = cell.contains(char::is_uppercase) && !cell.contains(char::is_lowercase);
    is_capitals && (cell.ends_with(['!', '?']) || cell == "NV" || cell.find('/') == Some(1))
}

/// Rewrites a line of the OEIS's internal format, where each line starts with a tag such as `%N`.
///
/// The lines `%S`, `%T` and `%U` hold the terms. They lose their tag, and their A-number if they have
/// one. Any other line of `%` and a letter becomes a comment.
#[inline]
pub fn drop_oeis_tag(line: &mut String) {
    let Some(tagged) = line.trim_ascii_start().strip_prefix('%') else { return };
    if let Some(rest) = tagged.strip_prefix(['S', 'T', 'U'])
        && rest.starts_with(char::is_whitespace)
    {
        let a_number = rest.trim_start().strip_prefix('A');
        let terms = a_number.map_or(rest, |rest| rest.trim_start_matches(char::is_numeric));
        *line = terms.into();
    } else if tagged.starts_with(|tag: char| tag.is_ascii_alphabetic()) {
        *line = "#".into();
    }
}
