//! Reads a list of terms, or pairs of an index and a term, as people's tools write them.
//!
//! `numbers` finds the numbers, `layout` says where among them the data could start, `choice` picks
//! one `reading` by trying each on the first numbers, the *head*, and `ListReader` follows it to the end.
//! `skip` says what may be left out. Here a *word* and a *line* are those of the text.

pub mod choice;
pub mod layout;
pub mod numbers;
pub mod reading;
pub mod skip;

use anyhow::{Error, Result, anyhow};

use super::lexer::Lexer;
use numbers::{Number, Numbers, Value};
use reading::{Reading, Role};

pub struct ListReader {
    pub numbers: Numbers,
    pub reading: Reading,
    /// The data's first number, which says what was skipped.
    pub first: Number,
    /// The last index, as it was written.
    pub index: Option<Number>,
    /// The `line_count` of the last term.
    line_count: u64,
    /// How many lines after the data were skipped, if any word was.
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
        numbers.ahead.drain(..reading.start);
        Ok(Self { numbers, reading, first, index: None, line_count: 0, lines_after: None })
    }

    /// The next term, and how it was written.
    #[inline]
    pub fn next_term(&mut self) -> Result<Option<(i128, Number)>> {
        loop {
            let number = self.numbers.next();
            match self.reading.take(&number).map_err(Error::msg)? {
                Role::Index => self.index = Some(number),
                Role::Term(term) => {
                    self.line_count = number.line_count;
                    return Ok(Some((term, number)));
                }
                Role::PastTheEnd => return self.skip_rest(number).map(|()| None),
            }
        }
    }

    fn skip_rest(&mut self, first: Number) -> Result<()> {
        self.numbers.ahead.push_front(first);
        let rest = self.numbers.look_ahead();
        skip::check_rest(rest, self.reading.count).map_err(Error::msg)?;
        let has_words = rest.iter().any(|number| number.gap.words.contains(char::is_alphanumeric));
        self.lines_after = has_words.then(|| rest[rest.len() - 1].line_count - self.line_count);
        Ok(())
    }

    /// How it has been read, in words.
    pub fn description(&self) -> String {
        let form = if self.reading.first_index.is_some() { "b-file" } else { "list" };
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
