//! Reads a list of terms, or pairs of an index and a term, as people's tools write them.
//!
//! Take this text on its way through `check`:
//!
//! ```text
//! >>> queens(4)
//! [1, 3, 6, 2]
//! Took 12 ms
//! ```
//!
//! 1. `numbers` turns it into the numbers 4, 1, 3, 6, 2 and 12, each with the gap before it. The
//!    first numbers of a text, its *head*, are held in memory. The rest will stream.
//! 2. `layout` finds the places where the *data*, the part that holds the terms, could start: here
//!    the 4 and the 1. It also suggests the *form* that the data has from there, terms or pairs.
//! 3. A start and a form make a `reading`. Each reading gets a `trial` on the head, which counts its
//!    right terms. From the 1, three of four are right.
//! 4. `heading` drops the readings that would take a heading's number for a term.
//! 5. `choice` takes the reading with most right terms. That alone could pass a wrong list by
//!    skipping it, so `skip` makes sure that nothing which the reading leaves out looks like data. Neither
//!    `heading` nor `skip` knows the sequence.
//! 6. `doubt` withholds the verdict if the text may mean something else.
//! 7. `ListReader` follows the reading through the whole text, and hands out its terms: 1, 3, 6, 2.
//!    At the closing bracket the data ends, and `skip` looks at what is left.
//!
//! An opening has no right terms to go by. It takes the same steps, except that no term counts as right,
//! and step 6 is left out.
//!
//! Here a *word* and a *line* are those of the text. An *item* is one term of the data, with its
//! index if it has one. A gap's `trailing` marks follow the earlier number on its line, and its
//! `leading` marks stand straight before the later number. In comments, ⏎ is a line end.

pub mod caption;
pub mod choice;
mod doubt;
pub mod heading;
pub mod layout;
pub mod numbers;
pub mod reading;
pub mod run;
mod skip;
#[cfg(test)]
mod tests;
pub mod trial;

use anyhow::{Error, Result, anyhow};

use super::lexer::Lexer;
use numbers::{Number, Numbers, Value};
use reading::{Reading, Role};

pub struct ListReader {
    pub numbers: Numbers,
    pub reading: Reading,
    /// The data's first number. Its `line_count` tells how many lines were skipped before it.
    pub first: Number,
    /// The `line_count` of the last term.
    line_count: u64,
    /// How many lines after the data were skipped, or `None` if no word follows the data.
    pub lines_after: Option<u64>,
}

impl ListReader {
    pub fn open(lexer: Lexer, choose: impl Fn(&[Number]) -> Result<Reading>) -> Result<Self> {
        let mut numbers = Numbers::new(lexer);
        let head = numbers.look_ahead();
        let reading = choose(head).map_err(|refusal| match &head[head.len() - 1].value {
            Value::Unreadable(why) => anyhow!("{why}"),
            _ => refusal,
        })?;
        let first = head[reading.start].clone();
        for _ in 0..reading.start {
            numbers.advance();
        }
        Ok(Self { numbers, reading, first, line_count: 0, lines_after: None })
    }

    /// The number that was read last, as it was written.
    #[inline]
    pub fn number(&self) -> &Number {
        &self.numbers.current
    }

    /// Goes to the next number, and says what it is.
    #[inline(always)]
    pub fn advance(&mut self) -> Result<Role> {
        self.numbers.advance();
        let role = self.reading.take(&self.numbers.current).map_err(Error::msg)?;
        match role {
            Role::Index => {}
            Role::Term(_) => self.line_count = self.number().line_count,
            Role::PastTheEnd => self.skip_rest()?,
        }
        Ok(role)
    }

    #[inline]
    pub fn next_term(&mut self) -> Result<Option<i128>> {
        loop {
            match self.advance()? {
                Role::Index => {}
                Role::Term(term) => return Ok(Some(term)),
                Role::PastTheEnd => return Ok(None),
            }
        }
    }

    #[cold]
    fn skip_rest(&mut self) -> Result<()> {
        self.numbers.put_back();
        let rest = self.numbers.look_ahead();
        skip::check_after(rest, &self.reading).map_err(Error::msg)?;
        let mut words = rest.iter().flat_map(|number| number.gap.texts());
        if words.any(|word| word.contains(char::is_alphanumeric)) {
            self.lines_after = Some(rest[rest.len() - 1].line_count - self.line_count);
        }
        Ok(())
    }

    /// How it has been read, in words.
    pub fn description(&self) -> String {
        let form = if self.reading.is_pairs() { "b-file" } else { "list" };
        let skipped = |lines: Option<u64>, side| match lines {
            None => String::new(),
            Some(0) => format!("; words {side} it were skipped"),
            Some(1) => format!("; 1 line {side} it was skipped"),
            Some(lines) => format!("; {lines} lines {side} it were skipped"),
        };
        let before = skipped(Some(self.first.line_count - 1).filter(|&lines| lines > 0), "before");
        format!("read as a {form}{before}{}", skipped(self.lines_after, "after"))
    }
}
