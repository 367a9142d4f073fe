//! A short cut for nearly all the lines of a long table: plain digits, read straight from the bytes.
//!
//! Making tokens of such lines would take most of `check`'s time. The short cut only ever reads a line
//! that the tokens would read in the same way, and leaves any other to them.

use super::tokens::Kind::{self, Number, Separator};

/// So many digits always fit in 64 bits.
const MAX_DIGITS: usize = u64::MAX.ilog10() as usize;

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

    /// The row that `bytes` starts with, and the bytes after it.
    #[inline(always)]
    pub fn read(self, bytes: &[u8]) -> Option<(PlainRow, &[u8])> {
        let (first, rest) = digits(after_spaces(bytes))?;
        let rest = match self {
            Self::Term => return Some((PlainRow { index: None, term: first }, rest)),
            Self::SpacedPair => rest,
            Self::SeparatedPair(mark) => rest.strip_prefix(&[u8::try_from(mark).ok()?])?,
        };
        let (term, rest) = digits(after_spaces(rest))?;
        Some((PlainRow { index: Some(first), term }, rest))
    }
}

/// The value of all the digits that `bytes` starts with, and the bytes after them.
#[inline(always)]
pub fn digits(bytes: &[u8]) -> Option<(u64, &[u8])> {
    let mut value: u64 = 0;
    let mut rest = bytes;
    while let [digit @ b'0'..=b'9', later @ ..] = rest {
        // If this wraps round, there are too many digits, and the value is not used.
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        rest = later;
    }
    (1..=MAX_DIGITS).contains(&(bytes.len() - rest.len())).then_some((value, rest))
}

#[inline(always)]
fn after_spaces(mut bytes: &[u8]) -> &[u8] {
    while let [b' ' | b'\t', rest @ ..] = bytes {
        bytes = rest;
    }
    bytes
}
