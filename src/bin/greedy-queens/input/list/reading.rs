//! A *reading* of a text: where its data starts, and in what form. It says what each number is.

use super::numbers::{ELLIPSIS, Number, stray};
use crate::input::{lexer::quoted, number::NotATerm};

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Terms,
    /// Terms as R prints them, with the position of each line's first in brackets.
    NumberedTerms,
    /// An index and a term to each line or bracket.
    Pairs,
    /// Pairs that share their lines.
    RunOnPairs,
}

#[derive(Clone)]
pub struct Reading {
    /// How many numbers it skips.
    pub start: usize,
    pub form: Form,
    /// If it is of pairs.
    pub first_index: Option<i128>,
    /// The words that stand before every index or lone term, and before the term of every pair.
    labels: [String; 2],
    /// The terms so far, and the `lines_before` of the last.
    pub count: u64,
    last_line: u64,
    /// An index that waits for its term, and its line.
    index: Option<(i128, u64)>,
    /// How many brackets enclose all the data so far.
    depth: u8,
    /// Once the data has ended: the line of a number that has as yet no word beside it.
    ended: Option<Option<u64>>,
    /// How many lines after the data were skipped, if any word was.
    pub lines_after: Option<u64>,
}

impl Reading {
    pub fn new(head: &[Number], start: usize, form: Form) -> Self {
        let words = |index: usize| head.get(start + index).map_or("", |number| &number.words.text);
        let is_pairs = matches!(form, Form::Pairs | Form::RunOnPairs);
        let step = 1 + usize::from(is_pairs);
        // The first item may have more words before it.
        let label = |first: usize| {
            let third = head.get(start + first + 2 * step).filter(|third| third.value.is_some());
            let goes_on = third.is_none_or(|third| !third.words.text.is_empty());
            if words(first).ends_with(words(first + step)) && goes_on {
                words(first + step)
            } else {
                ""
            }
        };
        let labels = [label(0), label(1)];
        let (first_index, labels) =
            (head[start].whole().filter(|_| is_pairs), labels.map(String::from));
        let (count, last_line, index, depth, ended, lines_after) = Default::default();
        Self {
            start,
            form,
            first_index,
            labels,
            count,
            last_line,
            index,
            depth,
            ended,
            lines_after,
        }
    }

    /// Takes the next number, and returns it if it is a term. The error is only a message, since
    /// most readings are tried and dropped.
    #[inline]
    pub fn take(&mut self, number: &Number) -> Result<Option<i128>, String> {
        let Number { line, gap, words, .. } = number;
        let is_first = self.count == 0 && self.index.is_none();
        let label = &self.labels[usize::from(self.index.is_some())];
        let has_words =
            !is_first && !words.text.is_empty() && (words.text != *label || number.value.is_none());
        let is_closed = match has_words {
            true => words.depth < self.depth,
            false => gap.least_depth < self.depth && !gap.has("("),
        };
        if self.ended.is_some() || is_closed && self.index.is_none() {
            return self.skip_after(number).map(|()| None);
        }
        if has_words && (number.value.is_some() || words.text.trim_end() != ELLIPSIS) {
            return Err(words.complaint());
        }
        let is_apart = self.form == Form::Pairs && is_between_groups(number);
        if let Some((_, line)) = self.index.filter(|_| number.value.is_none() || is_apart) {
            return Err(format!(
                "line {line} lacks a term: a b-file's line must hold an index and a term"
            ));
        }
        let value = match number.value {
            None => return Ok(None),
            Some(Ok(value)) => value,
            Some(Err(NotATerm::Malformed)) => return Err(stray(&number.spelling, *line)),
            Some(Err(NotATerm::TooLarge)) => {
                return Err(format!(
                    "line {line}: {} is too large to be a term",
                    quoted(&number.spelling)
                ));
            }
        };

        if self.index.is_none() {
            self.depth =
                if self.count == 1 { gap.least_depth } else { self.depth.min(gap.least_depth) };
            if self.form == Form::Pairs && !is_first && !is_apart {
                return Err(format!(
                    "line {line}: a b-file's line must hold just an index and a term"
                ));
            }
            if self.first_index.is_some()
                || self.form == Form::NumberedTerms && (is_first || gap.has("\n"))
            {
                self.index = Some((value, *line));
                return Ok(None);
            }
        }
        self.check_index()?;
        if self.count == 0 {
            self.depth = gap.depth.min(1);
        }
        (self.count, self.last_line) = (self.count + 1, number.lines_before);
        Ok(Some(value))
    }

    #[inline]
    fn check_index(&mut self) -> Result<(), String> {
        let expected = self.first_index.unwrap_or(1).saturating_add(self.count.into());
        match self.index.take() {
            Some((found, line)) if found > expected => Err(format!(
                "line {line}: index {expected} is skipped; this line has {found}, so the indices are out of order or have a gap"
            )),
            Some((found, line)) if found < expected => Err(format!(
                "line {line}: index {found} is repeated or out of order; expected {expected}"
            )),
            _ => Ok(()),
        }
    }

    /// After the bracket that closes the data, only lines that have a word may be skipped.
    fn skip_after(&mut self, number: &Number) -> Result<(), String> {
        let Number { line, words, .. } = number;
        let is_end = number.value.is_none();
        let bare_line = self.ended.flatten().filter(|&bare| bare != words.lines[0]);
        if let Some(bare) = bare_line.filter(|bare| bare != line || is_end) {
            return Err(format!("line {bare}: a number follows the bracket that closes the list"));
        }
        if !is_end && number.run >= self.count.min(LEAST_LIST) {
            return Err(second_list(number));
        }
        let starts_line = number.gap.has("\n") || self.ended.is_none();
        self.ended = Some(
            if starts_line { Some(*line) } else { bare_line }
                .filter(|&line| line != words.lines[1]),
        );
        if !words.text.is_empty() || self.lines_after.is_some() {
            self.lines_after = Some(number.lines_before.saturating_sub(self.last_line + 1));
        }
        Ok(())
    }
}

/// So many numbers with commas between them are a list, and are never skipped.
pub const LEAST_LIST: u64 = 4;

pub fn second_list(number: &Number) -> String {
    format!(
        "line {}: these numbers may be terms too; give one list, and put # before other lines",
        number.line
    )
}

/// Whether a number starts a new bracket, or outside brackets a new line.
pub fn is_between_groups(number: &Number) -> bool {
    number.gap.has("()") || number.gap.has("\n") && number.gap.depth == 0
}
