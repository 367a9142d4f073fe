//! A *run* is numbers in a row, as a list has them: `1 3 5` or `1, 3, 5`. A word in the place of
//! one number does not end it. The numbers of a date or a time are in no run.

use super::numbers::Number;
use crate::input::mark::Mark;

/// Cuts the numbers into runs. A number that belongs to no longer run is a run by itself.
pub fn runs(numbers: &[Number]) -> Vec<&[Number]> {
    let is_timestamp = timestamps(numbers);
    let mut runs = Vec::new();
    let mut start = 0;
    for at in 1..=numbers.len() {
        let goes_on = at < numbers.len()
            && !is_timestamp[at - 1]
            && !is_timestamp[at]
            && (is_next_in_row(&numbers[at]) || follows_lost_term(numbers, at));
        if !goes_on {
            runs.push(&numbers[start..at]);
            start = at;
        }
    }
    runs
}

/// The length of the run that the numbers start with.
pub fn first_len(numbers: &[Number]) -> usize {
    runs(numbers).first().map_or(0, |run| run.len())
}

/// Whether no word stands before it, nor the end of a line that no comma or bracket left open.
fn is_next_in_row(Number { gap, .. }: &Number) -> bool {
    let is_left_open = gap.has(Mark::Comma) || gap.least_depth() > 0;
    !gap.has_words() && (!gap.has(Mark::LineEnd) || is_left_open)
}

/// Whether the word before it is separated as the numbers around it are, like the `x` of `1 3 x 2`.
fn follows_lost_term(numbers: &[Number], at: usize) -> bool {
    let [word] = &numbers[at].gap.words[..] else { return false };
    let has_same_separator = |neighbour: &Number| {
        let marks = neighbour.gap.marks;
        !neighbour.gap.has_words() && marks.is_like(word.leading) && marks.is_like(word.trailing)
    };
    let before = numbers.get(at - 1).filter(|_| at > 1);
    let is_in_row = before.into_iter().chain(numbers.get(at + 1)).any(has_same_separator);
    // `1, x, 5` needs no neighbour, but `1 to 5` does.
    let is_between_commas = word.leading.has(Mark::Comma) && word.trailing.has(Mark::Comma);
    numbers[at].follows_word() && (is_in_row || is_between_commas)
}

/// For each number, whether it is part of a date or a time.
fn timestamps(numbers: &[Number]) -> Vec<bool> {
    let mut is_timestamp = vec![false; numbers.len()];
    for at in 0..numbers.len() {
        match &numbers[at..] {
            [_, second, ..] if is_minutes(second) => is_timestamp[at..at + 2].fill(true),
            [first, second, third, ..] if is_date(first, second, third) => {
                is_timestamp[at..at + 3].fill(true);
            }
            _ => {}
        }
    }
    is_timestamp
}

/// Such as the 05 of `9:05`.
pub fn is_minutes(number: &Number) -> bool {
    let gap = &number.gap;
    let follows_colon_alone = gap.len == 1 && gap.has(Mark::Sign) && !gap.has_words();
    follows_colon_alone && matches!(number.text().as_bytes(), [b'0'..=b'5', b'0'..=b'9', ..])
}

/// Such as `14 3 2026` or `2026, 3, 14`.
pub fn is_date(first: &Number, second: &Number, third: &Number) -> bool {
    let is_year = |number: &Number| is_year(number.whole());
    let is_day = |number: &Number| matches!(number.whole(), Some(0..=31));
    let has_one_year = is_year(first) && is_day(third) || is_day(first) && is_year(third);
    has_one_year && is_day(second) && is_next_in_row(second) && is_next_in_row(third)
}

/// Whether a number could be the year of a date in a heading.
pub fn is_year(value: Option<i128>) -> bool {
    matches!(value, Some(1900..2100))
}
