//! A term of an opening, with what is needed of how it was written.

use crate::input::lex::{Kind, Line, is_quote, is_space};
use crate::input::number::in_ascii;
use crate::input::reader::Item;

pub struct Term {
    pub column: u64,
    pub line: u64,
    pub has_index: bool,
    /// Whether its line ends with a comma.
    pub is_on_open_line: bool,
    /// Whether a comma and a space stand before it.
    pub follows_spaced_comma: bool,
    pub joint: Option<Joint>,
}

/// A lone comma or space that joins a term to the number before it, as in `2,400` or `3 12`.
pub struct Joint {
    pub mark: char,
    /// The numbers on either side, as they were written, in ASCII.
    pub before: String,
    pub after: String,
    /// Whether a quote stands straight before both, as in `"2,400"`.
    pub is_quoted: bool,
}

impl Term {
    pub fn new(column: u64, item: &Item, line: &Line, position: usize) -> Self {
        Self {
            column,
            line: item.line,
            has_index: item.index.is_some(),
            is_on_open_line: line.kinds().last() == Some(&Kind::Separator(',')),
            follows_spaced_comma: number_before(line, position)
                .is_some_and(|(_, between)| between == ", "),
            joint: joint(line, position),
        }
    }
}

fn joint(line: &Line, position: usize) -> Option<Joint> {
    let (before, between) = number_before(line, position)?;
    let mark =
        between.parse().ok().filter(|&mark| mark == ',' || mark != '\t' && is_space(mark))?;
    Some(Joint {
        mark,
        before: in_ascii(line.tokens.text_of(before)),
        after: in_ascii(line.tokens.text_of(position)),
        is_quoted: line.gap_before(before).ends_with(is_quote),
    })
}

/// Where the line's last number before `position` is, and all that stands between the two.
pub fn number_before(line: &Line, position: usize) -> Option<(usize, &str)> {
    let before = line.kinds()[..position].iter().rposition(|kind| kind.is_number())?;
    let spans = &line.tokens.spans;
    Some((before, &line.tokens.text[spans[before].end..spans[position].start]))
}
