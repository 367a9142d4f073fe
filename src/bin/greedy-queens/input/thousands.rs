//! What a number with separators between its thousands looks like: `1,001`, `2'500` or `40.000`.
//!
//! No such number is ever read, since each could mean something else. Callers only want to refuse
//! it.

use super::characters::{is_apostrophe, is_space};

/// One way to read the start of a text as a number with separators.
pub struct Grouped<'a> {
    pub written: &'a str,
    pub separator: char,
    pub value: i128,
}

/// Each such reading of the start of `text`, the shortest first. Those of `1,001,619, 7` are 1001
/// and 1001619.
///
/// It has one to three digits that are not all 0, and then groups of just three, with the same
/// separator before each.
pub fn readings(text: &str) -> Vec<Grouped<'_>> {
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    let (first_group, mut rest) = split_digits(unsigned);
    let mut readings = Vec::new();
    let separator = rest.chars().next().filter(|&separator| may_separate(separator));
    let is_first_group = first_group.len() <= 3 && first_group.contains(|digit| digit != '0');
    let Some(separator) = separator.filter(|_| is_first_group) else { return readings };

    while let Some((group, after)) = rest.strip_prefix(separator).map(split_digits) {
        let written = &text[..text.len() - after.len()];
        let (3, Ok(value)) = (group.len(), written.replace(separator, "").parse()) else { break };
        readings.push(Grouped { written, separator, value });
        rest = after;
    }
    readings
}

/// The reading of all of `text` with points between its thousands. Such a point could also mark
/// decimals.
pub fn with_points(text: &str) -> Option<Grouped<'_>> {
    readings(text).pop().filter(|grouped| grouped.written == text && grouped.separator == '.')
}

fn may_separate(character: char) -> bool {
    matches!(character, ',' | '.')
        || is_apostrophe(character)
        || is_space(character) && character != '\t'
}

/// The digits that `text` starts with, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
