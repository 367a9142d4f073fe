//! A spreadsheet's error cell, such as `#N/A`, starts as a comment does. Each program has its own,
//! so any `#` is taken for one unless it surely starts a comment. The reader decides where that
//! matters.

use anyhow::Error;

use crate::input::characters::is_space;
use crate::input::refusal::{quoted, refusal};

#[derive(Clone)]
pub struct ErrorCell {
    pub line: u64,
    /// The rest of its line, in quotes.
    pub quotation: String,
    pub starts_line: bool,
}

impl ErrorCell {
    /// The cell that starts with the `#` at `start` in a line's text, or `None` for a sure comment.
    pub fn at(text: &str, start: usize, line: u64) -> Option<Self> {
        let rest = &text[start..];
        let after_marks = rest.strip_prefix("##").unwrap_or(&rest[1..]);
        // A tab is no space here, since it ends a cell.
        let has_space = after_marks.starts_with(|it: char| it.is_whitespace() && it != '\t');
        (!has_space && rest != "#").then(|| {
            let starts_line = text[..start].chars().all(is_space);
            Self { line, quotation: quoted(rest), starts_line }
        })
    }

    /// Takes a `later` cell, and keeps it if it is the first.
    #[inline(always)]
    pub fn keep_first(kept: &mut Option<Self>, later: &mut Option<Self>) {
        if later.is_some() {
            *kept = kept.take().or(later.take());
        }
    }

    #[cold]
    pub fn refusal(&self) -> Error {
        let found = format_args!("{}, which may be a spreadsheet's error cell", self.quotation);
        let remedy = "correct it, or remove the # if it is part of a label; \
            if all this is a comment, with no term, put a space after the first #";
        refusal(self.line, found, "a number", remedy)
    }
}
