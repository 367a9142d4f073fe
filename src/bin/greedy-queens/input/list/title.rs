//! Tells a title or a heading from the first line of data.

use super::tokens::{Number, Token};
use crate::input::number::in_ascii;

/// What programs write for a number that they do not have.
const MISSING: [&str; 6] = ["nan", "na", "n/a", "inf", "infinity", "null"];

/// Where the data starts in the first line of `tokens`, or `None` if that line is a title.
pub fn data_start(tokens: &[Token]) -> Option<usize> {
    let mut lines = tokens.chunk_by(|first, second| first.line() == second.line());
    let line = lines.next()?;
    if lines.next().is_some_and(|next| is_numbered_heading(line, next)) {
        return None;
    }
    // A line that starts with a number is data, damaged or not, unless it is mostly words.
    let prose = line.iter().filter(|token| is_prose(token)).count();
    if !is_prose(&line[0]) && (prose < 2 || 2 * prose <= line.len()) {
        return Some(0);
    }
    // After a name, it takes two numbers in a bracket, or three in a row that are not a time of day.
    (1..line.len()).find(|&start| {
        let run: Vec<Number> = tokens[start..].iter().take(3).map_while(Token::number).collect();
        match run[..] {
            [first, second, ..] if first.gap.opens => !second.gap.closes,
            [first, second, third] => {
                third.line == first.line
                    && !second.gap.closes
                    && !second.gap.has_colon
                    && !third.gap.has_colon
            }
            _ => false,
        }
    })
}

/// Whether it is a word or a date, and not a number that is damaged or missing.
fn is_prose(token: &Token) -> bool {
    let Token::Text { text, .. } = token else { return matches!(token, Token::Ellipsis { .. }) };
    let text = in_ascii(text).to_ascii_lowercase();
    let text = text.trim_start_matches(['+', '-', '.']);
    let is_date = text.matches(['-', '/', '.']).count() >= 2;
    is_date || !text.starts_with(char::is_numeric) && !MISSING.contains(&text)
}

/// pandas heads its index with an empty cell, and columns that have no names with 0, 1, ...
fn is_numbered_heading(line: &[Token], next: &[Token]) -> bool {
    let starts_empty =
        |line: &[Token]| line[0].number().is_some_and(|first| first.gap.separators > 0);
    let values = line.iter().map(|token| token.number().map(|number| number.value));
    starts_empty(line)
        && values.eq((0..line.len() as i128).map(Some))
        && next.len() == line.len() + 1
        && !starts_empty(next)
}
