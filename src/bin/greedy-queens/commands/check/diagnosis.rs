//! Why a term differs: the rule, the shape of the file, or another sequence that was meant.

use anyhow::{Result, bail, ensure};
use greedy_queens::oeis::Sequence;

use crate::input::list::{List, Number};
use crate::input::subject::{Subject, Values};

pub struct Fault<'a> {
    pub subject: &'a Subject,
    /// The file's first index, and how many right terms come before this one.
    pub first: u64,
    pub count: u64,
    pub found: Number,
    /// `None` if the sequence starts after that index.
    pub expected: Option<i128>,
}

/// Another way to take the whole file.
#[derive(Clone, Copy, PartialEq)]
enum Reading {
    Entry(Sequence),
    /// The same sequence, from one index later.
    Later,
    Earlier,
}

impl Fault<'_> {
    pub fn explain(&self) -> Result<String> {
        let Self { subject, found: Number { value: found, .. }, .. } = *self;
        let (entry, index) = (subject.entry, self.first + self.count);
        let Some(expected) = self.expected else {
            return Ok(format!(
                "the first index is {index}, but {subject} starts at {}",
                entry.offset()
            ));
        };
        let (Some(board), Ok(column)) = (&subject.board, u64::try_from(found)) else {
            return Ok(format!(
                "term {index} should be {expected}, not {found}: {entry} is {}",
                entry.description()
            ));
        };
        let reason = if index <= board.opening().len() as u64 {
            "the opening says so".into()
        } else if column == 0 {
            "columns start at 1".into()
        } else if let Some((line, queen)) = board.attackers(index, column)?.next() {
            format!(
                "the queen in row {}, column {} attacks it along the {line}",
                queen.row(),
                queen.column()
            )
        } else {
            format!("the smaller column {expected} is free")
        };
        Ok(format!("row {index} should be {expected}, not {found}: {reason}"))
    }

    /// Reads on, for as long as that can tell anything. Returns a line for each other reading under
    /// which the whole file is right, or an error if the fault is the file's and not the term's.
    pub fn look_further(&self, list: &mut List) -> Result<String> {
        self.check_spelling(list)?;
        let mut readings = self.readings(list.first_index);
        readings.retain_mut(|(_, values)| values.next() == Some(self.found.value));
        // A b-file's second line can show that its first was misread.
        let mut must_read = self.count == 0 && list.first_index.is_some();
        while must_read || !readings.is_empty() {
            match list.next_term() {
                Ok(Some(term)) => {
                    readings.retain_mut(|(_, values)| values.next() == Some(term.value))
                }
                Ok(None) => break,
                Err(error) if must_read => return Err(error),
                Err(_) => readings.clear(),
            }
            must_read = false;
        }

        let is_list = list.first_index.is_none();
        let follows_text =
            list.skipped().lines > 0 || list.skipped().has_name && !self.found.gap.opens;
        let lacks_first = is_list && readings.iter().any(|(reading, _)| *reading == Reading::Later);
        ensure!(
            !lacks_first || !follows_text,
            "line {}: the list starts with the second term, so the first may be damaged in the text that was skipped",
            self.found.line
        );
        let hint = |(reading, _): &(Reading, Values)| match reading {
            Reading::Entry(entry) => {
                format!("\nhint: it is right with --seq {entry}: {}", entry.description())
            }
            Reading::Later if is_list => {
                "\nhint: it is right but for its first term, which is missing".into()
            }
            Reading::Later => {
                "\nhint: the terms are right, but the indices are one too small".into()
            }
            Reading::Earlier => {
                "\nhint: the terms are right, but the indices are one too large".into()
            }
        };
        // Right terms under wrong indices may be some other entry by chance.
        if readings.first().is_some_and(|(reading, _)| !matches!(reading, Reading::Entry(_))) {
            readings.truncate(1);
        }
        Ok(readings.iter().map(hint).collect())
    }

    /// The readings that agree with the terms that were right, each at the term that was not.
    fn readings(&self, first_index: Option<u64>) -> Vec<(Reading, Values)> {
        let later = (Reading::Later, self.subject.values_from(self.first + 1));
        let earlier = first_index.and_then(|first| {
            Some((Reading::Earlier, self.subject.values_from(first.checked_sub(1)?)))
        });
        let entries = Sequence::ALL.iter().filter(|_| !self.subject.has_opening()).map(|&entry| {
            (
                Reading::Entry(entry),
                Subject::from(entry).values_from(first_index.unwrap_or(entry.offset())),
            )
        });
        let agrees = |(reading, values): (Reading, Result<Values, _>)| {
            let (mut values, mut right) =
                (values.ok()?, self.subject.values(self.first..self.first + self.count).ok()?);
            let is_itself = reading == Reading::Entry(self.subject.entry);
            (!is_itself && right.all(|term| values.next() == Some(term)))
                .then_some((reading, values))
        };
        [later].into_iter().chain(earlier).chain(entries).filter_map(agrees).collect()
    }

    /// Refuses a term that a spreadsheet left out, rounded or split up.
    fn check_spelling(&self, list: &mut List) -> Result<()> {
        let Number { value, line, gap, is_scientific } = self.found;
        let Some(expected) = self.expected else { return Ok(()) };
        ensure!(self.count == 0 || gap.separators < 2, "line {line}: a cell is empty");

        let (found_text, expected_text) = (value.to_string(), expected.to_string());
        let zeros = found_text.len() - found_text.trim_end_matches('0').len();
        let is_near =
            value.abs_diff(expected) < 10u128.pow(zeros as u32) || value as f64 == expected as f64;
        ensure!(
            !is_scientific || value == 0 || !is_near,
            "line {line}: {expected} has been rounded to {value}; write every digit"
        );

        let rest = expected_text
            .strip_prefix(&found_text)
            .filter(|rest| value != 0 && rest.len().is_multiple_of(3));
        if let Some(rest) = rest
            && list.next_number().is_ok_and(|next| {
                next.is_some_and(|next| next.line == line && rest[..3].parse() == Ok(next.value))
            })
        {
            bail!(
                "line {line}: {expected} is written with a separator between thousands; leave it out"
            );
        }
        Ok(())
    }
}
