//! Makes one word of each date and time, so that its numbers do not look like a list.
//!
//! `2026-05-04` is one word already. The forms here are those that hold spaces or colons.

use std::ops::RangeInclusive;

use super::tokens::Kind::{Number, Separator, Sign, Word};
use super::tokens::Tokens;

const MONTHS: [&str; 12] = [
    "January",
    "February",
    "March",
    "April",
    "May",
    "June",
    "July",
    "August",
    "September",
    "October",
    "November",
    "December",
];
const YEARS: RangeInclusive<i128> = 1900..=2199;

#[inline]
pub fn join_dates_and_times(tokens: &mut Tokens) {
    // A date has a month's name, and a time has a colon. Most lines of a long file have neither.
    if !tokens.kinds.iter().any(|kind| matches!(kind, Word | Sign)) {
        return;
    }
    let mut at = 0;
    while at < tokens.len() {
        if let Some(len) = date_len(tokens, at).or_else(|| time_len(tokens, at)) {
            let span = tokens.spans[at].start..tokens.spans[at + len - 1].end;
            tokens.kinds.splice(at..at + len, [Word]);
            tokens.spans.splice(at..at + len, [span]);
        }
        at += 1;
    }
}

/// The number of tokens in `May 4, 2026` or `Oct 4 2026`, if such a date starts at `at`.
fn date_len(tokens: &Tokens, at: usize) -> Option<usize> {
    let len = match tokens.kinds[at..] {
        [Word, Number, Separator(','), Number, ..] => 4,
        [Word, Number, Number, ..] => 3,
        _ => return None,
    };
    let word = tokens.text_of(at).trim_end_matches('.');
    let is_date = MONTHS.iter().any(|month| word.len() >= 3 && month.starts_with(word))
        && (1..=31).contains(&tokens.value(at + 1)?)
        && YEARS.contains(&tokens.value(at + len - 1)?);
    is_date.then_some(len)
}

/// The number of tokens in `09:05:01`, if such a time starts at `at`. Without its seconds, a time
/// counts only after a date, since `12:19` is also a pair.
fn time_len(tokens: &Tokens, at: usize) -> Option<usize> {
    // The hour is a word in `2026-05-04T09:05:01`, and the seconds are one in `09:05:01pm`.
    let len = match tokens.kinds[at..] {
        [Number | Word, Sign, Number, Sign, Number | Word, ..] => 5,
        [Number, Sign, Number, ..] if follows_date(tokens, at) => 3,
        _ => return None,
    };
    let text = &tokens.text[tokens.spans[at].start..tokens.spans[at + len - 1].end];
    let (hour, rest) = text.split_once(':')?;
    let has_two_digits = |part: &str| part.bytes().take_while(u8::is_ascii_digit).count() == 2;
    let colons = len / 2;
    let is_time = hour.ends_with(|last: char| last.is_ascii_digit())
        && rest.split(':').filter(|part| has_two_digits(part)).count() == colons;
    is_time.then_some(len)
}

/// Whether the token before is a word that has a year in it.
fn follows_date(tokens: &Tokens, at: usize) -> bool {
    let is_year = |digits: &str| digits.parse().is_ok_and(|year| YEARS.contains(&year));
    at > 0
        && tokens.kinds[at - 1] == Word
        && tokens.text_of(at - 1).split(|character: char| !character.is_ascii_digit()).any(is_year)
}
