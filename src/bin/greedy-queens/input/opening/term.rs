//! A term of an opening, with what is needed of how it was written.

use crate::input::characters::is_space;
use crate::input::lex::{Blank, Kind, Line, NumberBefore};
use crate::input::number::in_ascii;
use crate::input::reader::Item;
use crate::input::thousands;

pub struct Term {
    pub column: u64,
    pub line: u64,
    pub has_index: bool,
    /// Whether its line ends with a comma.
    pub is_on_open_line: bool,
    /// Whether its line ends with `""`.
    pub line_ends_empty: bool,
    pub is_first_on_line: bool,
    /// What stands before it on its line, back to the last number.
    pub lead: String,
    pub blank_above: Option<Blank>,
    pub joint: Option<Joint>,
}

/// A lone comma or space that joins a term to the number before it, as in `2,400` or `3 12`.
pub struct Joint {
    pub mark: char,
    /// The two numbers and the mark, as they were written, in ASCII.
    pub written: String,
    pub may_be_one_number: bool,
    /// Whether a quote stands straight before both, as in `"2,400"`.
    pub is_quoted: bool,
}

impl Term {
    pub fn new(column: u64, item: &Item, line: &Line) -> Self {
        let before: Option<NumberBefore> = line.number_before(item.position);
        let line_start: &str = &line.tokens.text[..line.tokens.spans[item.position].start];
        Self {
            column,
            line: item.line,
            has_index: item.index.is_some(),
            is_on_open_line: line.kinds().last() == Some(&Kind::Separator(',')),
            line_ends_empty: line.text().ends_with("\"\""),
            is_first_on_line: before.is_none(),
            lead: before.as_ref().map_or(line_start, |before| &before.between).into(),
            blank_above: line.blank_above.filter(|_| before.is_none()),
            joint: before.and_then(|before| joint(&before, line.tokens.text_of(item.position))),
        }
    }
}

fn joint(before: &NumberBefore, term: &str) -> Option<Joint> {
    let is_mark = |&mark: &char| mark == ',' || mark != '\t' && is_space(mark);
    let mark: char = before.between.parse().ok().filter(is_mark)?;
    let written = in_ascii(&format!("{}{mark}{term}", before.written));
    let may_be_one_number =
        thousands::readings(&written).iter().any(|grouped| grouped.separator == mark);
    Some(Joint { mark, written, may_be_one_number, is_quoted: before.follows_quote })
}
