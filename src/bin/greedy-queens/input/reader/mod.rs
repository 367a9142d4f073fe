//! The list reader: a parser for the texts that `check` and `--opening-file` read.
//!
//! A text is some *text lines*, then one *body*, then perhaps more text. The body is a *table* or a
//! *list*.
//!
//! ```text
//! >>> queens(4)         a text line, which is skipped      text.rs
//! g = [1, 3, 6, 2]      the body: a list with a label      start.rs, list.rs
//! Took 12 ms            text after the body                text.rs
//! ```
//!
//! Whatever does not parse is refused, and so are the few texts in `two_meanings.rs` and
//! `error_cells.rs`. The reader never sees the sequence: all that it asks of the numbers is whether
//! they count up as indices do. The grammar is closed: each new case for a refused text would be a
//! new way to misread another.
//!
//! In comments, ⏎ is a line end.

mod error_cells;
mod item;
mod list;
mod pattern;
mod purpose;
mod skipped;
mod start;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod two_meanings;

use anyhow::{Error, Result};

use super::lex::{Dropped, ErrorCell, Kind, Line, Lines};
use super::refusal::refusal;
use super::source::Source;
pub use item::Item;
use list::List;
pub use purpose::Purpose;
use skipped::Skipped;
use table::Table;

pub struct Reader {
    lines: Lines,
    purpose: Purpose,
    body: Body,
    skipped: Skipped,
    /// The first item decides whether this matters.
    cell_above_body: Option<ErrorCell>,
    /// The index of the first item, if the items are pairs.
    first_index: Option<i128>,
    /// How many items have been read.
    count: u64,
}

enum Body {
    Table(Table),
    List(List),
}

impl Body {
    fn start(lines: &mut Lines, skipped: &Skipped, purpose: Purpose) -> Result<Self> {
        Ok(match Table::start(lines, skipped, purpose)? {
            Some(table) => Self::Table(table),
            None => Self::List(List::start(lines, purpose)?),
        })
    }
}

impl Reader {
    /// Reads up to the body.
    pub fn open(source: Source, purpose: Purpose) -> Result<Self> {
        let mut lines = Lines::new(source)?;
        let mut skipped = Skipped::default();
        text::skip_before_body(&mut lines, &mut skipped)?;
        let cell_above_body = lines.passed_cell.take();
        if purpose == Purpose::Opening {
            lines.start_tally();
        }
        let body = Body::start(&mut lines, &skipped, purpose)
            .map_err(|refusal| error_cells::name_the_cause(&lines, refusal))?;
        skipped.note_body(lines.current(), lines.rest_of_line().contains(&Kind::Number));
        // In the OEIS's format for a b-file, any `#` starts a comment.
        lines.skips_error_cells = purpose != Purpose::Opening
            && matches!(&body, Body::Table(table) if table.is_like_b_file());
        Ok(Self { lines, purpose, body, skipped, cell_above_body, first_index: None, count: 0 })
    }

    /// The next item. There is always a first. `None` means that the rest of the text has been read
    /// too, and found good; do not call again after that.
    #[inline(always)]
    pub fn next_item(&mut self) -> Result<Option<Item>> {
        let item = match &mut self.body {
            Body::Table(table) => table.next_row(&mut self.lines),
            Body::List(list) => list.next_item(&mut self.lines, self.purpose),
        };
        let item = item.map_err(|refusal| error_cells::name_the_cause(&self.lines, refusal))?;
        error_cells::refuse(&self.lines.passed_cell)?;
        let Some(item) = item else {
            self.finish()?;
            return Ok(None);
        };
        if self.count == 0 {
            self.check_first_item(item.index, item.line)?;
        } else if let (Some(first), Some(index)) = (self.first_index, item.index)
            && first.checked_add(self.count.into()) != Some(index)
        {
            return Err(self.index_out_of_order(index, first, item.line));
        }
        self.skipped.note_item(self.lines.current());
        self.count += 1;
        Ok(Some(item))
    }

    #[cold]
    fn index_out_of_order(&self, index: i128, first: i128, line: u64) -> Error {
        let due = first.saturating_add(self.count.into());
        let mut remedy = "put each index before its term, in order and with none left out; \
            if these are all terms, write them as [a, b, ...]"
            .to_owned();
        if index > due && self.purpose != Purpose::Opening {
            remedy += "; for spot checks, `greedy-queens at` gives the term at any index";
        }
        refusal(line, format_args!("index {index}"), format_args!("index {due}"), remedy)
    }

    #[cold]
    fn check_first_item(&mut self, index: Option<i128>, line: u64) -> Result<()> {
        self.first_index = index;
        let skips_cells_above = self.has_brackets()
            || self.lines.skips_error_cells
            || error_cells::is_harmless_above(index, self.purpose);
        if !skips_cells_above {
            error_cells::refuse(&self.cell_above_body)?;
        }
        let label = self.list().and_then(List::label);
        let start_is_marked = index.is_some() || label.is_some() || self.has_brackets();
        if self.purpose == Purpose::Opening && !start_is_marked {
            two_meanings::refuse_damaged_start(&self.skipped)?;
        }
        let Some(index) = index else { return Ok(()) };
        if self.purpose == Purpose::Opening && index != 1 {
            let found = format_args!("pairs that start at index {index}");
            let remedy =
                "number the rows from 1; if these are all terms, write them as [a, b, ...]";
            return Err(refusal(line, found, "an opening to start at index 1", remedy));
        }
        if index > self.purpose.offset() {
            two_meanings::refuse_lost_pair(label, &self.skipped, index)?;
        }
        Ok(())
    }

    /// Reads what follows the last item.
    #[cold]
    fn finish(&mut self) -> Result<()> {
        let has_brackets = self.has_brackets();
        text::skip_after_body(&mut self.lines, &mut self.skipped, has_brackets)?;
        if has_brackets { Ok(()) } else { error_cells::refuse(&self.lines.passed_cell) }
    }

    /// The line that has the last item's term.
    pub fn line(&self) -> &Line {
        self.lines.current()
    }

    /// What the lexer dropped between the item before and this one, which has just been read. Only
    /// an opening's reader knows.
    pub fn dropped_before(&mut self, item: &Item) -> Dropped {
        self.lines.take_dropped(item.position)
    }

    /// The last line before the body, unless there is none or it is a prompt.
    pub fn line_above(&self) -> Option<&Line> {
        self.skipped.line_above()
    }

    /// The body, if it is a table.
    pub fn table(&self) -> Option<&Table> {
        if let Body::Table(table) = &self.body { Some(table) } else { None }
    }

    /// The body, if it is a list.
    pub fn list(&self) -> Option<&List> {
        if let Body::List(list) = &self.body { Some(list) } else { None }
    }

    pub fn has_brackets(&self) -> bool {
        self.list().is_some_and(List::has_brackets)
    }

    /// Whether the body has just two numbers, and nothing that shows if they are two terms or one
    /// pair: `1 3`, `1,3` or `[[1, 3]]`. Ask it only after the last item.
    pub fn has_two_lone_numbers(&self) -> bool {
        match &self.body {
            Body::Table(table) => self.count == 1 && table.kinds() == [Kind::Number, Kind::Number],
            Body::List(list) => self.count == 2 && list.could_be_a_pair(),
        }
    }

    /// Whether two terms are written as one pair would be: `g: 1 4`, `[[1, 4]]`, or `1,4` under a
    /// header. An opening's `1,4` needs no header, since NumPy writes that as a comment. Ask this
    /// only after the last item.
    pub fn may_be_one_pair(&self, first_term: i128) -> bool {
        let Some(list) = self.list() else { return false };
        let may_have_header = self.line_above().is_some() || self.purpose == Purpose::Opening;
        let may_be_row = may_have_header && list.label().is_none();
        let is_like_pair = !list.has_separators() || list.has_brackets() || may_be_row;
        self.has_two_lone_numbers() && is_like_pair && self.purpose.may_start_at(first_term)
    }

    /// Makes it an error to read more than so many further bytes.
    pub fn allow_only(&mut self, bytes: u64) {
        self.lines.source().allow_only(bytes);
    }

    /// What the body has been taken for: "read as a list", or "read as a b-file".
    pub fn reading(&self) -> &'static str {
        if self.first_index.is_some() { "read as a b-file" } else { "read as a list" }
    }

    /// The same with what was skipped, such as "read as a list; 1 line before it was skipped".
    pub fn description(&self) -> String {
        format!("{}{}", self.reading(), self.skipped.counts())
    }

    /// A line of a report for each of the first few skipped lines with a number or an error cell.
    pub fn quotations(&self) -> Vec<String> {
        self.skipped.quotations(self.lines.first_cells())
    }
}
