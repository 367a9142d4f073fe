//! Reads a list of terms, or pairs of an index and a term, as people's tools write them.

mod form;
mod title;
mod tokens;

use anyhow::{Context, Result, bail, ensure};

use super::words::Words;
pub use form::Expected;
use form::{Form, are_grouped, form_of};
pub use tokens::{LOOKAHEAD, Number};
use tokens::{Skipped, Tokens};

/// The rule, for `--help`.
pub const RULE: &str = "\
Titles and headings before the numbers are skipped, and so is a name in front of them, as in \
List([1, 3, 5]) or the OEIS's own layouts. From there on every word must be a whole number, such as \
3, \"3\", 3.0 or 3e+00, but for # comments and a final ellipsis. Any white space, commas, semicolons \
and brackets may separate them.

Numbers that come two to a line or a bracket are a b-file, of indices and terms, which may start at \
any index and may skip none. Anything else is a list from the first term, and so are pairs with \
commas that start as the list should.";

pub struct List {
    tokens: Tokens,
    form: Form,
    /// In a b-file, its first index.
    pub first_index: Option<u64>,
    count: u64,
    /// The last number that was read.
    last: Option<Number>,
}

impl List {
    pub fn open(words: Words, expected: &Expected) -> Result<Self> {
        let mut tokens = Tokens::new(words)?;
        let numbers = tokens.peek();
        if numbers.is_empty() && tokens.next()?.is_none() {
            match tokens.skipped.lines {
                0 => bail!("it is empty: there are no terms"),
                lines => bail!("it has no terms, only {lines} line(s) of other words"),
            }
        }
        let form = form_of(&numbers, expected)?;
        let mut list = Self { tokens, form, first_index: None, count: 0, last: None };
        if matches!(form, Form::Pairs | Form::RunOnPairs) {
            let Number { value, line, .. } = numbers[0];
            let index = u64::try_from(value).ok();
            list.first_index =
                Some(index.with_context(|| format!("line {line}: index {value} is out of range"))?);
        }
        Ok(list)
    }

    pub fn skipped(&self) -> Skipped {
        self.tokens.skipped
    }

    /// How it is being read, in words.
    pub fn description(&self) -> String {
        let form = if self.first_index.is_some() { "b-file" } else { "list" };
        match self.skipped().lines {
            0 => format!("read as a {form}"),
            1 => format!("read as a {form}; 1 line before it was skipped"),
            lines => format!("read as a {form}; {lines} lines before it were skipped"),
        }
    }

    #[inline]
    pub fn next_term(&mut self) -> Result<Option<Number>> {
        let Some(mut number) = self.tokens.next()? else { return Ok(None) };
        if let Some(first_index) = self.first_index {
            number = self.term_after(number, i128::from(first_index) + i128::from(self.count))?;
        } else if self.form == Form::LabelledList
            && self.last.is_none_or(|last| last.line < number.line)
        {
            number = self.term_after(number, i128::from(self.count) + 1)?;
        }
        (self.count, self.last) = (self.count + 1, Some(number));
        Ok(Some(number))
    }

    /// The number that follows the last term, whatever it is.
    pub fn next_number(&mut self) -> Result<Option<Number>> {
        self.tokens.next()
    }

    fn term_after(&mut self, index: Number, expected: i128) -> Result<Number> {
        let (line, found) = (index.line, index.value);
        let is_extra =
            self.form == Form::Pairs && self.last.is_some_and(|last| are_grouped(&last, &index));
        ensure!(!is_extra, "line {line}: a b-file's line must hold just an index and a term");
        let term =
            self.tokens.next()?.filter(|term| term.line == line || self.form == Form::RunOnPairs);
        let term = term.with_context(|| {
            format!("line {line} lacks a term: a b-file's line must hold an index and a term")
        })?;
        ensure!(
            found <= expected,
            "line {line}: index {expected} is skipped; this line has {found}"
        );
        ensure!(
            found == expected,
            "line {line}: index {found} is repeated or out of order; expected {expected}"
        );
        Ok(term)
    }
}
