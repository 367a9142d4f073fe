//! Reads a list of terms, or pairs of an index and a term, as people's tools write them.
//!
//! `numbers` finds the numbers, `layout` says where among them the data could start, `choice` picks
//! one `reading` by trying each on the first numbers, and `List` follows that one to the end.

pub mod choice;
pub mod layout;
pub mod numbers;
pub mod reading;

use anyhow::{Error, Result, anyhow};
use std::collections::VecDeque;

use super::lexer::Lexer;
use layout::Layout;
use numbers::{Number, Numbers};
use reading::Reading;

/// The most numbers that headings may hold.
const MAX_HEAD_LEN: usize = 4096;

pub struct List {
    numbers: Numbers,
    /// The numbers that were read to choose the reading.
    head: VecDeque<Number>,
    /// What ended those. It waits its turn, since an earlier term may be wrong.
    error: Option<Error>,
    pub reading: Reading,
    /// The data's first number, which says what was skipped.
    pub first: Number,
}

impl List {
    pub fn open(
        lexer: Lexer,
        choose: impl FnOnce(&Layout<'_>) -> Result<Option<Reading>>,
    ) -> Result<Self> {
        let (mut numbers, mut head, mut error) = (Numbers::new(lexer), Vec::<Number>::new(), None);
        let mut since_words = 0;
        while head.last().is_none_or(|last| last.value.is_some())
            && since_words <= choice::TRIAL_LEN
            && head.len() < MAX_HEAD_LEN
        {
            let number = numbers.next().map_err(|found| error = Some(found)).unwrap_or_default();
            since_words = if number.words.text.is_empty() { since_words + 1 } else { 1 };
            head.push(number);
        }
        let reading = match choose(&Layout::of(&head)) {
            Ok(Some(reading)) => reading,
            Err(refusal) => return Err(error.unwrap_or(refusal)),
            Ok(None) => {
                return Err(error.unwrap_or_else(|| match head[head.len() - 1].lines_before {
                    0 => anyhow!("it is empty: there are no terms"),
                    lines => anyhow!("it has no terms, only {lines} line(s) of other words"),
                }));
            }
        };
        head.truncate(head.len() - usize::from(error.is_some()));
        let first = head[reading.start].clone();
        Ok(Self { numbers, head: head.split_off(reading.start).into(), error, reading, first })
    }

    /// The next term, and how it was written.
    #[inline]
    pub fn next_term(&mut self) -> Result<Option<(i128, Number)>> {
        loop {
            let number = self.next_number()?;
            match self.reading.take(&number).map_err(Error::msg)? {
                Some(term) => return Ok(Some((term, number))),
                None if number.value.is_none() => return Ok(None),
                None => {}
            }
        }
    }

    /// The number that will be read next, whatever it is, unless that will be an error.
    pub fn peek(&mut self) -> Option<&Number> {
        let number = self.next_number().map_err(|error| self.error = Some(error)).ok()?;
        self.head.push_front(number);
        self.head.front()
    }

    #[inline]
    fn next_number(&mut self) -> Result<Number> {
        self.head
            .pop_front()
            .map_or_else(|| self.error.take().map_or_else(|| self.numbers.next(), Err), Ok)
    }

    /// How it has been read, in words.
    pub fn description(&self) -> String {
        let form = if self.reading.first_index.is_some() { "b-file" } else { "list" };
        let skipped = |lines: u64, side| match lines {
            0 => format!("; words {side} it were skipped"),
            1 => format!("; 1 line {side} it was skipped"),
            _ => format!("; {lines} lines {side} it were skipped"),
        };
        let before =
            (self.first.lines_before > 0).then(|| skipped(self.first.lines_before, "before"));
        let after = self.reading.lines_after.map(|lines| skipped(lines, "after"));
        format!("read as a {form}{}{}", before.unwrap_or_default(), after.unwrap_or_default())
    }
}
