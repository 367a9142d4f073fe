//! What the reader hands out.

use anyhow::{Error, Result};

use crate::input::lex::Kind::{self, Close, Number, Open, Separator, Sign, Word};
use crate::input::lex::Line;
use crate::input::number::{self, NotATerm};
use crate::input::refusal::{CORRECT_OR_COMMENT_OUT, quoted, refusal};
use crate::input::thousands;

/// A pair as JSON has it: `{"n": 4, "g": 2}`.
pub const RECORD: [Kind; 9] =
    [Open('{'), Word, Sign, Number, Separator(','), Word, Sign, Number, Close('{')];

/// A term, with its index if it has one. An item with an index is a *pair*.
#[derive(Clone, Copy)]
pub struct Item {
    pub index: Option<i128>,
    pub term: i128,
    /// The number of the line that the term is on.
    pub line: u64,
    /// The term's place among that line's tokens.
    pub position: usize,
}

impl Item {
    /// The item whose term is the number at `position`.
    #[inline(always)]
    pub fn new(index: Option<i128>, line: &Line, position: usize) -> Result<Self> {
        let term = whole_number(line, position)?;
        Ok(Self { index, term, line: line.number, position })
    }
}

/// The value of the number at `position`. This is where a bad number is refused.
#[inline(always)]
pub fn whole_number(line: &Line, position: usize) -> Result<i128> {
    line.tokens.value(position).ok_or_else(|| bad_number(line, position))
}

#[cold]
fn bad_number(line: &Line, position: usize) -> Error {
    let text = line.tokens.text_of(position);
    let expected = match number::term(text) {
        Err(NotATerm::TooLarge) => "a number that is not too large for 128 bits",
        _ => "a whole number",
    };
    let remedy = if !thousands::readings(text).is_empty() {
        "leave out any separator between thousands"
    } else {
        CORRECT_OR_COMMENT_OUT
    };
    refusal(line.number, quoted(text), expected, remedy)
}
