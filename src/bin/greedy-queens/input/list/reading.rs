//! A *reading* of a text: where its data starts, and in what form. It says what each number is.

use super::numbers::{ELLIPSIS, Number, Value};
use crate::input::{lexer::quoted, number, number::NotATerm};

pub const PAIR: &str = "a b-file's line must hold just an index and a term";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    Terms,
    /// Terms as R prints them, with the position of each line's first in brackets.
    NumberedTerms,
    /// An index and a term to each line or bracket.
    Pairs,
    /// Pairs that share their lines.
    RunOnPairs,
}

pub enum Role {
    Index,
    Term(i128),
    /// The text has ended, the bracket that holds the data has closed, or a prompt or a footer has come.
    PastTheEnd,
}

#[derive(Clone, Default)]
pub struct Reading {
    /// How many numbers it skips.
    pub start: usize,
    pub form: Form,
    /// If it is of pairs.
    pub first_index: Option<i128>,
    /// The words that stand before every index or lone term, and before the term of every pair.
    captions: [String; 2],
    /// How many terms it has taken.
    pub count: u64,
    /// An index that waits for its term, and its line.
    index: Option<(i128, u64)>,
    /// How many brackets enclose all the data so far.
    depth: u8,
    /// The bracket that opened the first item, and how many were open at the first term.
    opener: Option<char>,
    term_depth: u8,
}

impl Reading {
    pub fn new(head: &[Number], start: usize, form: Form) -> Self {
        let is_pairs = matches!(form, Form::Pairs | Form::RunOnPairs);
        let step = if is_pairs { 2 } else { 1 };
        let first_index = head[start].whole().filter(|_| is_pairs);
        let captions = [start, start + 1].map(|at| caption(&head[at..], step).into());
        Self {
            start,
            form,
            first_index,
            captions,
            opener: head[start].gap.opener,
            ..Self::default()
        }
    }

    /// Takes the next number. The error is only a message, since most readings are dropped.
    #[inline]
    pub fn take(&mut self, number: &Number) -> Result<Role, String> {
        let (Number { line, gap, .. }, index) = (number, self.index.take());
        let is_first = self.count == 0 && index.is_none();
        let caption =
            if number.is_end() { "" } else { &self.captions[usize::from(index.is_some())] };
        let is_stray = !is_first && !gap.words.is_empty() && gap.words != caption;
        // After "[1, 3]" the list may go on with "[5, 2]", but not with "(2 rows)".
        let is_foreign = gap.opener.is_some() && gap.opener != self.opener;
        let has_closed =
            gap.least_depth < self.depth && (is_stray || is_foreign || !gap.has_any("("));
        let is_footer = is_foreign && gap.has_any("\n") || number.is_end() && gap.is_prompt();
        if index.is_none() && (has_closed || is_footer) {
            return Ok(Role::PastTheEnd);
        }
        if is_stray && !(number.is_end() && gap.words.trim_end() == ELLIPSIS) {
            return Err(stray(&gap.words, gap.word_lines[0]));
        }
        let is_apart = number.is_end() || self.form == Form::Pairs && number.starts_group();
        let value = match (&number.value, index) {
            (Value::Unreadable(why), _) => return Err(why.clone()),
            (_, Some((_, line))) if is_apart => {
                return Err(format!("line {line} lacks a term: {PAIR}"));
            }
            (Value::Damaged, _) => return Err(stray(&number.spelling, *line)),
            (Value::End, _) => return Ok(Role::PastTheEnd),
            (&Value::Whole(value), _) => value,
        };

        if let Some((index, line)) = index {
            self.check_index(index, line)?;
        } else if self.form == Form::Pairs && !is_first && !is_apart {
            return Err(format!("line {line}: {PAIR}"));
        } else {
            // The first term's bracket may have been its own, as in f(1), f(3).
            self.depth = gap.least_depth.min(if self.count == 1 { u8::MAX } else { self.depth });
            let is_position = self.form == Form::NumberedTerms && (is_first || gap.has_any("\n"));
            if is_position || self.first_index.is_some() {
                self.index = Some((value, *line));
                return Ok(Role::Index);
            }
        }
        if self.count == 0 {
            (self.depth, self.term_depth) = (gap.depth.min(1), gap.depth);
        } else if gap.depth != self.term_depth {
            return Err(format!("line {line}: {value} is not in brackets like the first term's"));
        }
        self.count += 1;
        Ok(Role::Term(value))
    }

    #[inline]
    fn check_index(&self, found: i128, line: u64) -> Result<(), String> {
        let expected = self.first_index.unwrap_or(1).saturating_add(self.count.into());
        if found < expected {
            Err(format!(
                "line {line}: index {found} is repeated or out of order; expected {expected}"
            ))
        } else if found > expected {
            let cause = "so the indices are out of order or have a gap";
            Err(format!("line {line}: index {expected} is skipped; this line has {found}, {cause}"))
        } else {
            Ok(())
        }
    }
}

/// Why the first of these words cannot stand among the terms.
fn stray(words: &str, line: u64) -> String {
    let word = words.split(' ').next().unwrap_or("");
    match (quoted(word), number::term(word)) {
        _ if word == ELLIPSIS => format!("line {line}: an ellipsis may only end the list"),
        _ if word.ends_with('\\') => format!("line {line}: a backslash splits a word; join it up"),
        (word, Err(NotATerm::TooLarge)) => format!("line {line}: {word} is too large to be a term"),
        (word, _) => format!("line {line}: the stray word {word} is not a whole number"),
    }
}

/// A *caption*: the words that stand before every `step`th number, as `a` does in a(1) = 1, a(2) = 3.
pub fn caption(numbers: &[Number], step: usize) -> &str {
    let items = numbers.iter().step_by(step).take_while(|number| !number.is_end());
    let mut words = items.map(|number| number.gap.words.as_str());
    let (Some(first), Some(second)) = (words.next(), words.next()) else { return "" };
    // The first may have a heading before it too.
    if first.ends_with(second) && words.next() != Some("") { second } else { "" }
}
