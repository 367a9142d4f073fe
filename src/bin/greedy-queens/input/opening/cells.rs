//! Refuses an opening with an empty cell, since every term after it would move up a row.
//!
//! The reader has already refused two separators in a row, as in `9,,4`.

use anyhow::Result;

use crate::input::lex::Kind::Separator;
use crate::input::lex::NumberBefore;
use crate::input::reader::Reader;
use crate::input::refusal::refusal;

/// `before` is the number before the term on its line, if there is one.
pub fn refuse_empty_cell(
    reader: &Reader,
    before: Option<&NumberBefore>,
    is_first: bool,
) -> Result<()> {
    let line = reader.line();
    let empty_cell = match before {
        // `9⇥⇥4` and `9 "" 4`
        Some(NumberBefore { between, .. }) => {
            (between.matches('\t').count() > 1 || between.contains("\"\"")).then_some(line.number)
        }
        None if starts_with_empty_cell(reader) => Some(line.number),
        // A line such as `""` or `***`. Before the first term, `---` may just underline a heading.
        None => {
            line.blank_above.filter(|blank| blank.is_empty_row || !is_first).map(|blank| blank.line)
        }
    };
    match empty_cell {
        Some(line) => Err(refusal(line, "an empty cell", "a term", "fill it in, or remove it")),
        None => Ok(()),
    }
}

/// Whether the current line starts as `,7` does. Inside brackets, some people start each line so.
fn starts_with_empty_cell(reader: &Reader) -> bool {
    let line = reader.line();
    let is_in_brackets = reader.list().is_some_and(|list| list.has_brackets());
    matches!(line.kinds()[0], Separator(',' | ';')) && !line.lacks_start && !is_in_brackets
}
