//! A short cut for nearly all the lines of a long table: plain digits, read straight from the text.
//!
//! It gives a line the tokens that `split` would, and its values too. It leaves any other line to
//! `split`.

use std::ops::Range;

use super::tokens::Kind::{self, Number, Separator};
use super::tokens::Tokens;
use crate::input::number::leading_digits;

/// The lines that the short cut can read.
#[derive(Clone, Copy, PartialEq)]
pub enum PlainShape {
    /// `7`
    Term,
    /// `4 2`, with spaces or tabs.
    SpacedPair,
    /// `4,2` or `4;2`
    SeparatedPair(char),
}

pub struct PlainRow {
    pub index: Option<u64>,
    pub term: u64,
}

impl PlainShape {
    pub fn of(kinds: &[Kind]) -> Option<Self> {
        match kinds {
            [Number] => Some(Self::Term),
            [Number, Number] => Some(Self::SpacedPair),
            [Number, Separator(mark), Number] => Some(Self::SeparatedPair(*mark)),
            _ => None,
        }
    }

    /// The row that `text` starts with, and its length. `tokens` become the row's. If there is
    /// none, they are left in no particular state.
    #[inline(always)]
    pub fn read(self, text: &str, tokens: &mut Tokens) -> Option<(PlainRow, usize)> {
        let bytes = text.as_bytes();
        let (first, first_span) = number_from(bytes, 0)?;
        let mut end = first_span.end;
        let mut row = PlainRow { index: None, term: first };
        tokens.kinds.clear();
        tokens.spans.clear();
        tokens.push(Number, first_span);
        if let Self::SeparatedPair(mark) = self {
            bytes.get(end).filter(|&&byte| char::from(byte) == mark)?;
            tokens.push(Separator(mark), end..end + 1);
            end += 1;
        }
        if self != Self::Term {
            let (term, span) = number_from(bytes, end)?;
            end = span.end;
            row = PlainRow { index: Some(first), term };
            tokens.push(Number, span);
        }
        tokens.text.clear();
        tokens.text.push_str(&text[..end]);
        Some((row, end))
    }
}

/// The number that comes next from `start` on, after any spaces, and where it is.
#[inline(always)]
fn number_from(bytes: &[u8], mut start: usize) -> Option<(u64, Range<usize>)> {
    while let Some(b' ' | b'\t') = bytes.get(start) {
        start += 1;
    }
    let (value, len) = leading_digits(&bytes[start..])?;
    Some((value, start..start + len))
}
