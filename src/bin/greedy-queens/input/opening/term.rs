//! A term of an opening, with what is needed of how it was written. That is of constant size.

use crate::input::characters::is_space;
use crate::input::lex::{Kind, Line, NumberBefore};
use crate::input::number::in_ascii;
use crate::input::reader::Item;
use crate::input::refusal::quoted;
use crate::input::thousands;

pub struct Term {
    pub column: u64,
    pub line: u64,
    pub has_index: bool,
    /// Whether its line ends with a comma.
    pub is_on_open_line: bool,
    /// Whether just a comma and a space stand between it and a number before it.
    pub follows_comma_and_space: bool,
    pub joint: Option<Joint>,
}

/// A lone comma or space that joins a term to the number before it, as in `2,400` or `3 12`.
pub struct Joint {
    pub mark: char,
    /// The two numbers and the mark, in ASCII, for a message.
    pub quotation: String,
    /// Whether the term starts with a 0.
    pub has_leading_zero: bool,
    pub may_be_one_number: bool,
    /// Whether a quote stands straight before both, as in `"2,400"`.
    pub is_quoted: bool,
}

impl Term {
    /// `before` is the last number before it on its line.
    pub fn new(column: u64, item: &Item, line: &Line, before: Option<&NumberBefore>) -> Self {
        Self {
            column,
            line: item.line,
            has_index: item.index.is_some(),
            is_on_open_line: line.kinds().last() == Some(&Kind::Separator(',')),
            follows_comma_and_space: before.is_some_and(|before| before.between == ", "),
            joint: before.and_then(|before| joint(before, line.tokens.text_of(item.position))),
        }
    }
}

fn joint(before: &NumberBefore, term: &str) -> Option<Joint> {
    let is_mark = |&mark: &char| mark == ',' || mark != '\t' && is_space(mark);
    let mark: char = before.between.parse().ok().filter(is_mark)?;
    let written = in_ascii(&format!("{}{mark}{term}", before.written));
    let may_be_one_number =
        thousands::readings(&written).iter().any(|grouped| grouped.separator == mark);
    let has_leading_zero = written.contains(&format!("{mark}0"));
    Some(Joint {
        mark,
        quotation: quoted(&written),
        has_leading_zero,
        may_be_one_number,
        is_quoted: before.follows_quote,
    })
}
