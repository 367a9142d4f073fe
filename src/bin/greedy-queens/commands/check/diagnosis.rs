//! Why a term differs: the rule, the shape of the file, or another sequence that was meant.

use anyhow::{Error, Result, bail};
use greedy_queens::{Reason, oeis::Sequence};
use std::iter;

use crate::commands::subject::{Subject, TermStream};
use crate::input::list::{ListReader, numbers::Number, reading::Reading};
use crate::input::mark::Mark;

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

const AS_ENTRY: &str = "it is right with --seq";
const LACKS_FIRST: &str = "it is right but for its first term, which is missing";

impl Fault<'_> {
    pub fn explain(&self) -> Result<String> {
        let Self { subject, found, .. } = *self;
        let entry = subject.entry;
        let index = self.first + self.count;
        let Some(expected) = self.expected else {
            let offset = entry.offset();
            return Ok(format!("the first index is {index}, but {subject} starts at {offset}"));
        };
        let mismatch = format!("{index} should be {expected}, not {found}");
        let (Some(queens), Ok(column)) = (&subject.queens, u64::try_from(found)) else {
            return Ok(format!("term {mismatch}: {entry} is {}", entry.description()));
        };
        // The last two branches copy the wording of `Reason`. To get those two from the library would
        // mean reading every earlier row, after an opening. A test keeps the copies equal.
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

    /// Reads on, for as long as that can tell anything. Returns a line for each other guess under
    /// which the whole file is right, or an error if the fault is the file's and not the term's.
    pub fn look_further(&self, list: &mut ListReader) -> Result<String> {
        let next = list.numbers.look_ahead()[0].clone();
        self.refuse_sentence(&next, &list.reading)?;
        self.refuse_spreadsheet_damage(&next)?;
        let mut guesses = self.guesses(list.reading.is_pairs());
        let before = self.subject.values(self.first..self.first + self.count).into_iter().flatten();
        // A term that cannot be read comes as `None`, and ends every guess.
        let after = iter::from_fn(|| list.next_term().transpose()).map(Result::ok);
        let mut terms = before.chain([self.found]).map(Some).chain(after);
        while !guesses.is_empty()
            && let Some(term) = terms.next()
        {
            guesses.retain_mut(|(_, values)| term.is_some() && values.next() == term);
        }

        let Number { gap, line, .. } = &list.first;
        // The `l` of `l, 3, 5` may be a damaged 1. In `g = 3, 5` and `g [3, 5]` no term can be lost.
        let starts_clearly = gap.has(Mark::Open) || gap.leading.has(Mark::Sign);
        let follows_text = !starts_clearly && (list.reading.start > 0 || gap.has_words());
        match guesses.first() {
            Some((hint, _)) if hint == LACKS_FIRST && follows_text => bail!(
                "line {line}: the list starts with the second term, so the first may be damaged in the text that was skipped"
            ),
            // Right terms under wrong indices may be some other entry by chance.
            Some((hint, _)) if !hint.starts_with(AS_ENTRY) => guesses.truncate(1),
            _ => {}
        }
        Ok(guesses.iter().map(|(hint, _)| format!("\nhint: {hint}")).collect())
    }

    /// Other ways to take the whole file, each as its hint and the terms that it would have.
    fn guesses(&self, has_indices: bool) -> Vec<(String, TermStream)> {
        let Self { subject, first, .. } = *self;
        let shifted = |way| format!("the terms are right, but the indices are one too {way}");
        let later = if has_indices { shifted("small") } else { LACKS_FIRST.into() };
        let mut guesses = vec![(later, subject.values_from(first + 1))];
        if has_indices && first > 0 {
            guesses.push((shifted("large"), subject.values_from(first - 1)));
        }
        for &entry in Sequence::ALL.iter().filter(|_| !subject.has_opening()) {
            let hint = format!("{AS_ENTRY} {entry}: {}", entry.description());
            let first = if has_indices { first } else { entry.offset() };
            guesses.push((hint, Subject::from(entry).values_from(first)));
        }
        guesses.into_iter().filter_map(|(hint, values)| Some((hint, values.ok()?))).collect()
    }

    /// Refuses a number that begins a line of text, as in `3 terms`. `next` is the number after it.
    fn refuse_sentence(&self, next: &Number, reading: &Reading) -> Result<()> {
        let precedes_word =
            next.gap.words.first().is_some_and(|word| word.line == self.number.line);
        if self.number.gap.has(Mark::LineEnd) && precedes_word {
            // The reading knows whether the word is a caption, and what to say if it is not.
            reading.clone().take(next).map_err(Error::msg)?;
        }
        Ok(())
    }

    /// Refuses the right term as a spreadsheet writes it: `1.61803E+10`, or `1,001`.
    fn refuse_spreadsheet_damage(&self, next: &Number) -> Result<()> {
        let found = self.found;
        let line = self.number.line;
        let Some(expected) = self.expected.filter(|_| found != 0) else { return Ok(()) };
        let digits = found.to_string();

        let final_zeros = digits.len() - digits.trim_end_matches('0').len();
        let is_near = found.abs_diff(expected) < 10u128.pow(final_zeros as u32)
            || found as f64 == expected as f64;
        if is_near && self.number.spelling.contains(['e', 'E']) {
            bail!("line {line}: {expected} has been rounded to {found}; write every digit");
        }

        let all_digits = expected.to_string();
        let rest = all_digits.strip_prefix(&digits).filter(|rest| rest.len().is_multiple_of(3));
        if rest.is_some_and(|rest| next.line == line && rest[..3].parse().ok() == next.whole()) {
            bail!(
                "line {line}: {expected} is written with a separator between thousands; leave it out"
            );
        }
        Ok(())
    }
}
