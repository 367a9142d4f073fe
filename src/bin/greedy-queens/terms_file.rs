//! Reads a list of terms or a b-file.

use anyhow::{Context, Result, bail, ensure};
use std::collections::VecDeque;
use std::num::IntErrorKind::{NegOverflow, PosOverflow};

use crate::words::Words;

#[derive(Clone, Copy)]
pub struct Number {
    pub value: i128,
    pub line: u64,
    after_punctuation: bool,
}

pub struct TermsFile {
    words: Words,
    /// Numbers that were read to tell the two forms apart.
    ahead: VecDeque<Number>,
    /// In a b-file, the index of its first line.
    pub first_index: Option<u64>,
    count: u64,
    last_line: u64,
}

impl TermsFile {
    pub fn open(words: Words) -> Result<Self> {
        let mut file =
            Self { words, ahead: VecDeque::new(), first_index: None, count: 0, last_line: 0 };
        let start = [file.number()?, file.number()?, file.number()?];
        let first = start[0].context("it is empty: there are no terms to check")?;
        if is_b_file(first, start[1], start[2]) {
            let Number { value, line, .. } = first;
            let index = u64::try_from(value).ok();
            file.first_index =
                Some(index.with_context(|| format!("line {line}: index {value} is out of range"))?);
        }
        file.ahead.extend(start.into_iter().flatten());
        Ok(file)
    }

    pub fn next_term(&mut self) -> Result<Option<Number>> {
        let Some(number) = self.number()? else { return Ok(None) };
        let Some(first_index) = self.first_index else { return Ok(Some(number)) };

        let Number { value: index, line, .. } = number;
        let term = self.number()?.filter(|term| term.line == line && line != self.last_line);
        ensure!(term.is_some(), "line {line}: a b-file's line must hold just an index and a term");
        let expected = i128::from(first_index) + i128::from(self.count);
        ensure!(
            index <= expected,
            "line {line}: index {expected} is skipped; this line has {index}"
        );
        ensure!(
            index == expected,
            "line {line}: index {index} is repeated or out of order; expected {expected}"
        );
        (self.count, self.last_line) = (self.count + 1, line);
        Ok(term)
    }

    fn number(&mut self) -> Result<Option<Number>> {
        if let Some(number) = self.ahead.pop_front() {
            return Ok(Some(number));
        }
        let Some(word) = self.words.next()? else { return Ok(None) };
        let (line, after_punctuation) = (word.line, word.after_punctuation);
        match word.text.parse::<i128>() {
            Ok(value) => Ok(Some(Number { value, line, after_punctuation })),
            Err(error) if matches!(error.kind(), PosOverflow | NegOverflow) => {
                bail!("line {line}: {} is too large to be a term", word.quoted())
            }
            Err(_) => bail!("line {line}: the stray word {} is not a whole number", word.quoted()),
        }
    }
}

/// The rule in `check --help`.
fn is_b_file(first: Number, second: Option<Number>, third: Option<Number>) -> bool {
    let Some(second) = second.filter(|second| second.line == first.line) else { return false };
    let next_index_follows =
        |third: Number| !third.after_punctuation && first.value.checked_add(1) == Some(third.value);
    !first.after_punctuation
        && third.is_none_or(|third| third.line > first.line)
        && (!second.after_punctuation || third.is_some_and(next_index_follows))
}
