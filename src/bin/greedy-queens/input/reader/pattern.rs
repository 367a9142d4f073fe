//! The *pattern* of a table: what every row is, but for its numbers.
//!
//! The pattern of `| 1 | 1 | upper |` is a number, a bar and a number. Separators at the ends of a
//! row are no part of it. Nor are *notes*, which follow a second number and hold none.

use std::ops::Range;

use crate::input::lex::Kind::{self, Close, Ellipsis, Name, Word};
use crate::input::lex::{Line, Tokens};

pub struct Pattern {
    tokens: Tokens,
    /// Where the numbers are among the tokens.
    pub index_at: Option<usize>,
    pub term_at: usize,
}

impl Pattern {
    /// The pattern of a line that has one number or two.
    pub fn of(line: &Line) -> Option<Self> {
        let Range { start, mut end } = without_end_separators(line.kinds());
        let numbers: Vec<usize> = line.tokens.numbers().take(3).collect();
        let (index_at, term_at) = match numbers[..] {
            _ if !line.is_whole() => return None,
            [term] => (None, term - start),
            [index, term] => {
                let closers = line.kinds()[term + 1..].iter().take_while(|&kind| is_closer(kind));
                end = term + 1 + closers.count();
                (Some(index - start), term - start)
            }
            _ => return None,
        };
        Some(Self { tokens: line.tokens.part(start..end), index_at, term_at })
    }

    pub fn kinds(&self) -> &[Kind] {
        &self.tokens.kinds
    }

    pub fn has_pairs(&self) -> bool {
        self.index_at.is_some()
    }

    pub fn matches(&self, line: &Line) -> bool {
        self.start_in(line).is_some()
    }

    /// Where the pattern starts among a line's tokens, if the line is a row.
    #[inline]
    pub fn start_in(&self, line: &Line) -> Option<usize> {
        let Range { start, end } = without_end_separators(line.kinds());
        let rest = line.kinds()[..end].get(start + self.tokens.len()..)?;
        (line.is_whole() && self.is_at(line, start) && self.may_follow(rest)).then_some(start)
    }

    /// Whether a line's tokens from `start` on begin with the pattern. There must be enough of
    /// them.
    #[inline]
    pub fn is_at(&self, line: &Line, start: usize) -> bool {
        (0..self.tokens.len()).all(|at| self.tokens.matches(at, &line.tokens, start + at))
    }

    #[inline]
    fn may_follow(&self, rest: &[Kind]) -> bool {
        match rest {
            [] | [Ellipsis] | [Kind::Separator(_), Ellipsis] => true,
            [Close(_), ..] => false,
            notes => self.has_pairs() && !notes.iter().any(|kind| kind.is_number()),
        }
    }

    /// Whether a line would be a row if at most half of its words were changed, as `column 4 upper`
    /// would be among rows like `column 1 lower`.
    pub fn nearly_matches(&self, line: &Line) -> bool {
        let Range { start, end } = without_end_separators(line.kinds());
        let len = self.tokens.len();
        if end - start < len {
            return false;
        }
        let mut words = 0;
        let mut changed_words = 0;
        for (at, &kind) in self.kinds().iter().enumerate() {
            let is_same = self.tokens.matches(at, &line.tokens, start + at);
            if matches!(kind, Word | Name) && kind == line.kinds()[start + at] {
                words += 1;
                changed_words += usize::from(!is_same);
            } else if !is_same {
                return false;
            }
        }
        2 * changed_words <= words && self.may_follow(&line.kinds()[start + len..end])
    }
}

fn is_closer(kind: &Kind) -> bool {
    matches!(kind, Close(_))
}

#[inline]
pub fn without_end_separators(kinds: &[Kind]) -> Range<usize> {
    let start = kinds.iter().take_while(|kind| kind.is_separator()).count();
    let at_end = kinds[start..].iter().rev().take_while(|kind| kind.is_separator()).count();
    start..kinds.len() - at_end
}
