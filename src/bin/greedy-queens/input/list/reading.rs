//! A *reading* of a text is a start and a form for its data. It says what each number is.

use super::caption::Caption;
use super::numbers::{ELLIPSIS, Number, Value};
use crate::input::mark::{Mark, Marks};
use crate::input::{lexer::quoted, number, number::NotATerm};

pub const PAIR: &str = "a b-file's line must hold just an index and a term";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Terms,
    /// Terms as R prints them, with the position of each line's first in brackets.
    NumberedTerms,
    /// An index and a term to each line or bracket.
    Pairs,
    /// Pairs that share their lines.
    RunOnPairs,
}

#[derive(Clone, Copy)]
pub enum Role {
    Index,
    Term(i128),
    /// The text has ended, the bracket that holds the data has closed, or a prompt or a footer has come.
    PastTheEnd,
}

#[derive(Clone, Copy)]
struct Index {
    value: i128,
    line: u64,
}

#[derive(Clone)]
pub struct Reading {
    /// How many numbers it skips.
    pub start: usize,
    pub form: Form,
    /// If it is of pairs.
    pub first_index: Option<i128>,
    /// In `row 1: column 1`, these are `row` and `column`.
    pub item_caption: Caption,
    pub term_caption: Caption,
    /// The bracket that opened the first item, and the marks after the first number.
    pub opener: Option<char>,
    pub separator: Marks,
    /// Whether the data's first line has words before the data, as `g = [1, 3]` has.
    pub has_label: bool,
    /// How many terms it has taken.
    pub count: u64,
    /// How many brackets enclose all the data so far, and how many each term is in. In
    /// `[(1, 1), (2, 3)]` these are 1 and 2.
    pub data_depth: u8,
    pub term_depth: u8,
    /// An index that waits for its term.
    index: Option<Index>,
}

impl Reading {
    pub fn new(head: &[Number], start: usize, form: Form) -> Self {
        let first = &head[start];
        let is_pairs = matches!(form, Form::Pairs | Form::RunOnPairs);
        let step = if is_pairs { 2 } else { 1 };
        let mut same_line =
            head[..=start].iter().rev().take_while(|other| other.line == first.line);
        Self {
            start,
            form,
            first_index: first.whole().filter(|_| is_pairs),
            item_caption: Caption::of_items(&head[start..], step),
            term_caption: Caption::of(&head[start + 1..], step),
            opener: first.opener(),
            separator: head[start + 1].gap.trailing,
            has_label: same_line.any(Number::follows_word),
            count: 0,
            data_depth: 0,
            term_depth: 0,
            index: None,
        }
    }

    #[inline]
    pub fn is_pairs(&self) -> bool {
        self.first_index.is_some()
    }

    pub fn has_caption(&self) -> bool {
        !self.item_caption.is_empty() || self.is_pairs() && !self.term_caption.is_empty()
    }

    /// Takes the next number. The error is only a message, since most readings are dropped.
    #[inline(always)]
    pub fn take(&mut self, number: &Number) -> Result<Role, String> {
        match self.index.take() {
            None => self.begin_item(number),
            Some(index) => self.finish_item(index, number),
        }
    }

    /// Takes an index, a term that has none, or the end of the data.
    #[inline(always)]
    fn begin_item(&mut self, number: &Number) -> Result<Role, String> {
        let Number { line, gap, .. } = number;
        let is_first = self.count == 0;
        if !is_first {
            if self.has_closed(number) || self.is_footer(number) {
                return Ok(Role::PastTheEnd);
            }
            check_words(number, &self.item_caption)?;
        }
        let Some(value) = value_of(number)? else { return Ok(Role::PastTheEnd) };
        if self.form == Form::Pairs && !is_first && !number.starts_group() {
            return Err(format!("line {line}: {PAIR}"));
        }

        // `take_term` guesses the data's depth from the first term. But that term's bracket may have
        // been its own, as in f(1), f(3). So the second item replaces the guess, and later ones can
        // only lower it.
        self.data_depth = match self.count {
            1 => gap.least_depth(),
            _ => gap.least_depth().min(self.data_depth),
        };
        let is_position = self.form == Form::NumberedTerms && (is_first || gap.has(Mark::LineEnd));
        if is_position || self.is_pairs() {
            self.index = Some(Index { value, line: *line });
            return Ok(Role::Index);
        }
        self.take_term(value, number)
    }

    /// Takes the term that an index waits for.
    #[inline(always)]
    fn finish_item(&mut self, index: Index, number: &Number) -> Result<Role, String> {
        check_words(number, &self.term_caption)?;
        let is_apart = self.form == Form::Pairs && number.starts_group() && !number.is_end();
        let value = if is_apart { None } else { value_of(number)? };
        let Some(value) = value else {
            return Err(format!("line {} lacks a term: {PAIR}", index.line));
        };
        let expected = self.first_index.unwrap_or(1).saturating_add(self.count.into());
        if index.value != expected {
            return Err(misplaced(index, expected));
        }
        self.take_term(value, number)
    }

    #[inline(always)]
    fn take_term(&mut self, value: i128, number: &Number) -> Result<Role, String> {
        if self.count == 0 {
            self.term_depth = number.depth();
            self.data_depth = number.depth().min(1);
        } else if number.depth() != self.term_depth {
            let line = number.line;
            return Err(format!("line {line}: {value} is not in brackets like the first term's"));
        }
        self.count += 1;
        Ok(Role::Term(value))
    }

    /// Whether the data's bracket has closed for good. After `[1, 3]` the list may go on with
    /// `[5, 2]`, but not with `(2 rows)` or `in 2 ms`.
    #[inline]
    fn has_closed(&self, number: &Number) -> bool {
        let reopens = || {
            number.gap.has(Mark::Open)
                && !self.opens_other_bracket(number)
                && !has_stray_words(number, &self.item_caption)
        };
        number.gap.least_depth() < self.data_depth && !reopens()
    }

    /// Whether a new line has a bracket that is not the data's, as `(2 rows)` and `In [4]:` have,
    /// or is a final prompt.
    #[inline]
    fn is_footer(&self, number: &Number) -> bool {
        let has_other_bracket = self.opens_other_bracket(number) && number.gap.has(Mark::LineEnd);
        has_other_bracket || number.is_end() && number.gap.is_prompt()
    }

    #[inline]
    fn opens_other_bracket(&self, number: &Number) -> bool {
        number.opener().is_some() && number.opener() != self.opener
    }
}

/// Its value, or `None` at the end of the text.
#[inline(always)]
fn value_of(number: &Number) -> Result<Option<i128>, String> {
    match &number.value {
        Value::Whole(value) => Ok(Some(*value)),
        Value::End => Ok(None),
        Value::Damaged => Err(stray(&number.spelling, number.line)),
        Value::Unreadable(why) => Err(why.clone()),
    }
}

/// A word is *stray* unless it is the caption of a number.
#[inline]
fn has_stray_words(number: &Number, caption: &Caption) -> bool {
    number.gap.has_words() && (number.is_end() || caption.is_missed_by(&number.gap))
}

/// Refuses stray words before a number of the data. The text may end with an ellipsis.
#[inline(always)]
fn check_words(number: &Number, caption: &Caption) -> Result<(), String> {
    match &number.gap.words[..] {
        [] => Ok(()),
        [word] if number.is_end() && word.text == ELLIPSIS => Ok(()),
        [word, ..] if has_stray_words(number, caption) => Err(stray(&word.text, word.line)),
        _ => Ok(()),
    }
}

/// Why a word cannot stand among the terms.
#[cold]
pub fn stray(word: &str, line: u64) -> String {
    let shown = quoted(word);
    if word == ELLIPSIS {
        format!("line {line}: an ellipsis may only end the list")
    } else if word.ends_with('\\') {
        format!("line {line}: a backslash splits a word; join it up")
    } else if let Err(NotATerm::TooLarge) = number::term(word) {
        format!("line {line}: {shown} is too large to be a term")
    } else {
        format!("line {line}: the stray word {shown} is not a whole number")
    }
}

#[cold]
fn misplaced(Index { value, line }: Index, expected: i128) -> String {
    if value < expected {
        format!("line {line}: index {value} is repeated or out of order; expected {expected}")
    } else {
        let cause = "so the indices are out of order or have a gap";
        format!("line {line}: index {expected} is skipped; this line has {value}, {cause}")
    }
}
