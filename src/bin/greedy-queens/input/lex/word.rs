//! Tells numbers, words, names and symbols apart.

use std::ops::Range;

use super::tokens::Kind;
use crate::input::characters::{is_apostrophe, is_letter_or_digit};

/// What programs and people write where a number is missing, besides question marks.
const MISSING: [&str; 13] = [
    "NA", "N/A", "n/a", "NaN", "nan", "NAN", "None", "null", "NULL", "nil", "inf", "Inf",
    "Infinity",
];

/// The kind of a token that is not punctuation, and where it is in `written` without its
/// apostrophes. `after` is the rest of its line.
pub fn classify(written: &str, after: &str) -> (Kind, Range<usize>) {
    if written.bytes().all(|byte| byte.is_ascii_digit()) {
        return (Kind::Number, 0..written.len());
    }
    let word = written.trim_matches(is_apostrophe);
    if word.is_empty() {
        return (Kind::Symbol, 0..written.len());
    }
    let start = written.len() - written.trim_start_matches(is_apostrophe).len();
    (kind_of(word, after), start..start + word.len())
}

fn kind_of(word: &str, after: &str) -> Kind {
    let unsigned = word.trim_start_matches(['+', '-']);
    let is_missing = MISSING.contains(&unsigned)
        || unsigned.starts_with('?') && unsigned.trim_matches('?').is_empty();
    if is_missing || looks_like_number(word) && !names_a_result(word, after) {
        Kind::Number
    } else if matches!(word, "-" | "−" | "–" | "—") {
        Kind::Dash
    } else if !word.contains(is_letter_or_digit) {
        Kind::Symbol
    } else if after.starts_with(['(', '[', '{', '<']) && !after.starts_with("<-") {
        Kind::Name
    } else {
        Kind::Word
    }
}

/// Whether a digit comes before any letter, and there is at most one letter. So `3e+00`, `4.5`,
/// `2'500` and the slip `1O` look like numbers. `1st`, `1-based`, `2026-05-04` and `1..8` do not.
fn looks_like_number(word: &str) -> bool {
    let first = word.chars().find(|character| character.is_alphanumeric());
    let letters = word.matches(char::is_alphabetic).count();
    let before_exponent = word.split(['e', 'E']).next().unwrap_or(word);
    let dividers = before_exponent.trim_start_matches('-').matches(['-', '/', '.']).count();
    first.is_some_and(char::is_numeric) && letters <= 1 && dividers <= 1
}

/// PARI writes `%1 =` before a result, and debuggers write `$1 =`.
fn names_a_result(word: &str, after: &str) -> bool {
    word.starts_with(['%', '$']) && after.trim_start().starts_with('=')
}
