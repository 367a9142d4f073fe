//! Refuses an opening with a cell that holds no term, since later terms would move up a row.
//!
//! The reader has checked the tokens between the terms. This checks what the lexer drops, of which
//! only the following may stand between two terms, or anywhere inside the brackets:
//!
//! - white space, with at most one tab between two terms of a line;
//! - quotes that belong to a token, as [`LooseQuotes`] defines that;
//! - the quotes of one string around all the terms;
//! - an empty cell beside a column, called a *note*, if every row has one: `20,""` over `45,""`.
//!
//! Each gap is judged as it is read. Only a few verdicts have to wait for the end.

use anyhow::{Error, Result};

use crate::input::characters::is_gap;
use crate::input::lex::{Dropped, LooseQuotes, NumberBefore};
use crate::input::reader::{Item, Reader};
use crate::input::refusal::refusal;

#[derive(Default)]
pub struct Cells {
    /// What was dropped before the first term, back to its bracket or to the start of its line.
    before_first: Dropped,
    /// The line of the last term that was read.
    last_line: Option<u64>,
    has_tab_between_terms: bool,
    /// The first line that starts with a tab. That only indents it, unless tabs divide the terms.
    indented_line: Option<u64>,
    /// The first row of a column that has an empty note, and a term under it.
    noted_line: Option<u64>,
    has_row_without_note: bool,
}

impl Cells {
    /// Judges what stands before the item that the reader has just read. `before` is the last
    /// number before it on its line.
    pub fn read(
        &mut self,
        item: &Item,
        before: Option<&NumberBefore>,
        reader: &mut Reader,
    ) -> Result<()> {
        let dropped = reader.dropped_before(item);
        refuse_at(dropped.punctuation_line)?;
        self.read_lead(item, before, reader)?;

        let is_column = reader.table().is_some();
        match (self.last_line, dropped.loose_quotes) {
            (None, _) => self.before_first = dropped,
            (Some(above), Some(loose)) if is_column && loose.line == above => {
                self.noted_line.get_or_insert(above);
            }
            (Some(_), loose) => refuse_at(loose.map(|loose| loose.line))?,
        }
        if is_column {
            self.has_row_without_note |=
                reader.line().dropped_after(item.position).loose_quotes.is_none();
        }
        self.last_line = Some(item.line);
        Ok(())
    }

    /// Judges the tabs and the first separator of the term's own line.
    fn read_lead(
        &mut self,
        item: &Item,
        before: Option<&NumberBefore>,
        reader: &Reader,
    ) -> Result<()> {
        let line = reader.line();
        let line_start = &line.tokens.text[..line.tokens.spans[item.position].start];
        let lead = before.map_or(line_start, |before| &before.between);
        // Other punctuation may stand above the terms, but not a spreadsheet's empty row or cell.
        if self.last_line.is_none() {
            refuse_at(line.empty_row_above.filter(|_| before.is_none()))?;
            refuse_at(has_empty_string(lead).then_some(item.line))?;
        }

        if before.is_some() {
            self.has_tab_between_terms |= lead.contains('\t');
            return refuse_at((lead.matches('\t').count() > 1).then_some(item.line));
        }
        // Tabs cut the lead into cells. The last is the term's own, so only the others count.
        if lead.rsplit('\t').skip(1).any(|cell| cell.chars().all(is_gap)) {
            self.indented_line.get_or_insert(item.line);
        }
        // Inside brackets, some people start each line with its comma.
        let is_separated = lead.trim_start_matches(is_gap).starts_with([',', ';']);
        refuse_at((is_separated && !reader.has_brackets()).then_some(item.line))
    }

    /// Gives the verdicts that had to wait, once the reader has come to the end.
    pub fn finish(self, reader: &Reader) -> Result<()> {
        let is_spaced = reader.list().is_some_and(|list| !list.has_separators());
        refuse_at(self.indented_line.filter(|_| is_spaced && self.has_tab_between_terms))?;
        refuse_at(self.noted_line.filter(|_| self.has_row_without_note))?;

        // With no brackets, whatever is dropped after the last term can move none.
        let after_last = reader.list().and_then(|list| list.dropped_before_bracket());
        refuse_at(after_last.and_then(|dropped| dropped.punctuation_line))?;
        let is_balanced = after_last.is_none_or(|after| after.quotes == self.before_first.quotes);
        let is_cell = |loose: &LooseQuotes| !(loose.may_enclose && is_balanced);
        let ends = [Some(self.before_first), after_last].into_iter().flatten();
        refuse_at(ends.filter_map(|end| end.loose_quotes).find(is_cell).map(|loose| loose.line))
    }
}

/// Three quotes start a string of Python's.
fn has_empty_string(text: &str) -> bool {
    text.replace("\"\"\"", "").contains("\"\"")
}

/// Refuses the line, if one is given.
fn refuse_at(line: Option<u64>) -> Result<()> {
    line.map(empty_cell).map_or(Ok(()), Err)
}

fn empty_cell(line: u64) -> Error {
    let remedy = "fill it in, or remove the tab, the quotes or the other marks that make it";
    refusal(line, "an empty cell", "a term", remedy)
}
