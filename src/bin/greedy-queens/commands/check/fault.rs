//! The first wrong term, and why it is wrong.

use anyhow::Result;
use greedy_queens::Reason;

use crate::commands::subject::Subject;
use crate::input::lex::Line;
use crate::input::reader::Item;

pub struct Fault<'a> {
    pub subject: &'a Subject,
    /// The text's first index, and how many right terms come before this one.
    pub first: u64,
    pub count: u64,
    pub item: Item,
    /// `None` if the sequence starts after that index.
    pub expected: Option<i128>,
}

impl Fault<'_> {
    /// The index of the wrong term.
    pub fn index(&self) -> u64 {
        self.first + self.count
    }

    pub fn has_indices(&self) -> bool {
        self.item.index.is_some()
    }

    /// Whether the text ends with this term, which is the start of the right one. `line` has the
    /// term.
    pub fn seems_cut_off(&self, line: &Line) -> bool {
        let to_the_end = line.tokens.text_from(self.item.position);
        line.ends_text
            && self.expected.is_some_and(|right| right.to_string().starts_with(to_the_end))
    }

    pub fn explain(&self) -> Result<String> {
        let subject = self.subject;
        let found = self.item.term;
        let entry = subject.entry;
        let index = self.index();
        let Some(expected) = self.expected else {
            let offset = entry.offset();
            return Ok(format!("the first index is {index}, but {subject} starts at {offset}"));
        };
        let mismatch = format!("{index} should be {expected}, not {found}");
        // A negative column is wrong for the same reason as 0.
        let (Some(queens), Ok(column)) = (&subject.queens, u64::try_from(found.max(0))) else {
            return Ok(format!("term {mismatch}: {entry} is {}", entry.description()));
        };
        // The last two branches copy the wording of `Reason`. To get those two from the library
        // would mean reading every earlier row, after an opening. A test keeps the copies equal.
        let reason = if index <= queens.opening().len() as u64 {
            Reason::Opening.to_string()
        } else if column == 0 {
            Reason::ColumnZero.to_string()
        } else if let Some((line, queen)) = queens.attackers(index, column)?.next() {
            let place = format!("row {}, column {}", queen.row(), queen.column());
            format!("the queen in {place} attacks it along the {line}")
        } else {
            format!("the smaller column {expected} is free")
        };
        Ok(format!("row {mismatch}: {reason}"))
    }
}
