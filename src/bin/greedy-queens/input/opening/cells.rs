//! Refuses an opening with an empty cell before a term, since that term would move up a row.
//!
//! The reader has already refused two separators in a row, as in `9,,4`.

use anyhow::Result;

use super::term::Term;
use crate::input::characters::is_gap;
use crate::input::reader::Reader;
use crate::input::refusal::refusal;

pub fn refuse_empty_cell(terms: &[Term], reader: &Reader) -> Result<()> {
    // Unless tabs divide the terms, one at the start of a line only indents it.
    let tabs_divide: bool = reader.list().is_some_and(|list| !list.has_separators())
        && terms.iter().any(|term| !term.is_first_on_line && term.lead.contains('\t'));
    let last_line: u64 = terms[terms.len() - 1].line;
    let remedy: &str = "fill it in, or remove the tab or the marks that make it";
    let refuse = |line: u64| Err(refusal(line, "an empty cell", "a term", remedy));
    for (at, term) in terms.iter().enumerate() {
        // A line such as `""` or `***`. Before the first term, `---` may just underline a heading.
        if let Some(blank) = term.blank_above.filter(|blank| blank.is_empty_row || at > 0) {
            return refuse(blank.line);
        }
        // Beside a column, such a cell is only an empty note.
        let ends_empty: bool =
            term.line_ends_empty && reader.list().is_some() && term.line < last_line;
        if ends_empty || follows_empty_cell(term, tabs_divide, reader) {
            return refuse(term.line);
        }
    }
    Ok(())
}

fn follows_empty_cell(term: &Term, tabs_divide: bool, reader: &Reader) -> bool {
    let lead: &str = &term.lead;
    if !term.is_first_on_line {
        return lead.contains("\"\"") || lead.matches('\t').count() > 1;
    }
    // Inside brackets, some people start each line with its comma.
    let is_separated: bool = lead.trim_start_matches(is_gap).starts_with([',', ';']);
    // What follows the last tab is the term's own cell.
    let mut cells_before = lead.rsplit('\t').skip(1);
    // Three quotes start a string of Python's.
    lead.replace("\"\"\"", "").contains("\"\"")
        || is_separated && !reader.has_brackets()
        || tabs_divide && cells_before.any(|cell| cell.chars().all(is_gap))
}
