//! Why a term differs: the rule, the shape of the file, or another sequence that was meant.

use anyhow::{Result, bail, ensure};
use greedy_queens::oeis::Sequence;

use crate::commands::subject::{Subject, Values};
use crate::input::list::{List, numbers::Number};

pub struct Fault<'a> {
    pub subject: &'a Subject,
    /// The file's first index, and how many right terms come before this one.
    pub first: u64,
    pub count: u64,
    pub found: i128,
    pub number: Number,
    /// `None` if the sequence starts after that index.
    pub expected: Option<i128>,
}

/// Another way to take the whole file.
#[derive(Clone, Copy, PartialEq)]
enum Guess {
    Entry(Sequence),
    /// The same sequence, from one index later.
    Later,
    Earlier,
}

impl Fault<'_> {
    pub fn explain(&self) -> Result<String> {
        let Self { subject, found, .. } = *self;
        let (entry, index) = (subject.entry, self.first + self.count);
        let Some(expected) = self.expected else {
            return Ok(format!(
                "the first index is {index}, but {subject} starts at {}",
                entry.offset()
            ));
        };
        let (Some(queens), Ok(column)) = (&subject.queens, u64::try_from(found)) else {
            return Ok(format!(
                "term {index} should be {expected}, not {found}: {entry} is {}",
                entry.description()
            ));
        };
        let reason = if index <= queens.opening().len() as u64 {
            "the opening says so".into()
        } else if column == 0 {
            "columns start at 1".into()
        } else if let Some((line, queen)) = queens.attackers(index, column)?.next() {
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

    /// Reads on, for as long as that can tell anything. Returns a line for each other guess under
    /// which the whole file is right, or an error if the fault is the file's and not the term's.
    pub fn look_further(&self, list: &mut List) -> Result<String> {
        self.check_spelling(list)?;
        let is_list = list.reading.first_index.is_none();
        let mut guesses = self.guesses((!is_list).then_some(self.first));
        let mut term = Ok(Some(self.found));
        while let (Ok(Some(found)), false) = (&term, guesses.is_empty()) {
            guesses.retain_mut(|(_, values)| values.next() == Some(*found));
            term = list.next_term().map(|next| next.map(|(term, _)| term));
        }
        guesses.retain(|_| term.is_ok());

        let lacks_first = is_list && guesses.iter().any(|(guess, _)| *guess == Guess::Later);
        let Number { words, gap, .. } = &list.first;
        if lacks_first && !gap.has("(") && (list.reading.start > 0 || !words.text.is_empty()) {
            bail!(
                "line {}: the list starts with the second term, so the first may be damaged in the text that was skipped",
                list.first.line
            );
        }
        let hint = |(guess, _): &(Guess, Values)| match guess {
            Guess::Entry(entry) => {
                format!("\nhint: it is right with --seq {entry}: {}", entry.description())
            }
            Guess::Later if is_list => {
                "\nhint: it is right but for its first term, which is missing".into()
            }
            Guess::Later => "\nhint: the terms are right, but the indices are one too small".into(),
            Guess::Earlier => {
                "\nhint: the terms are right, but the indices are one too large".into()
            }
        };
        // Right terms under wrong indices may be some other entry by chance.
        if guesses.first().is_some_and(|(guess, _)| !matches!(guess, Guess::Entry(_))) {
            guesses.truncate(1);
        }
        Ok(guesses.iter().map(hint).collect())
    }

    /// The guesses that agree with the terms that were right, each at the term that was not.
    fn guesses(&self, first_index: Option<u64>) -> Vec<(Guess, Values)> {
        let later = (Guess::Later, self.subject.values_from(self.first + 1));
        let earlier = first_index.and_then(|first| {
            Some((Guess::Earlier, self.subject.values_from(first.checked_sub(1)?)))
        });
        let entries = Sequence::ALL.iter().filter(|_| !self.subject.has_opening()).map(|&entry| {
            (
                Guess::Entry(entry),
                Subject::from(entry).values_from(first_index.unwrap_or(entry.offset())),
            )
        });
        let agrees = |(guess, values): (Guess, Result<Values, _>)| {
            let (mut values, mut right) =
                (values.ok()?, self.subject.values(self.first..self.first + self.count).ok()?);
            let is_itself = guess == Guess::Entry(self.subject.entry);
            (!is_itself && right.all(|term| values.next() == Some(term))).then_some((guess, values))
        };
        [later].into_iter().chain(earlier).chain(entries).filter_map(agrees).collect()
    }

    /// Refuses a number that a spreadsheet rounded or split up, or that begins a sentence.
    fn check_spelling(&self, list: &mut List) -> Result<()> {
        let (found, line, mut reading) = (self.found, self.number.line, list.reading.clone());
        let next = &list.peek().cloned().unwrap_or_default();
        let starts_sentence = self.number.gap.has("\n") && next.words.lines[0] == line;
        if starts_sentence && reading.take(next).is_err() {
            bail!(next.words.complaint());
        }

        let Some(expected) = self.expected else { return Ok(()) };
        let (found_text, expected_text) = (found.to_string(), expected.to_string());
        let zeros = found_text.len() - found_text.trim_end_matches('0').len();
        let is_near =
            found.abs_diff(expected) < 10u128.pow(zeros as u32) || found as f64 == expected as f64;
        let is_rounded = self.number.spelling.contains(['e', 'E']) && found != 0 && is_near;
        ensure!(
            !is_rounded,
            "line {line}: {expected} has been rounded to {found}; write every digit"
        );

        let rest = expected_text
            .strip_prefix(&found_text)
            .filter(|rest| found != 0 && rest.len().is_multiple_of(3));
        let is_split =
            rest.is_some_and(|rest| next.line == line && rest[..3].parse().ok() == next.whole());
        ensure!(
            !is_split,
            "line {line}: {expected} is written with a separator between thousands; leave it out"
        );
        Ok(())
    }
}
