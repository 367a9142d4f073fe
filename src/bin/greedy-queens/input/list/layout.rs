//! What the layout of a text says, whatever its terms: where data could start, and in what form.

use super::caption::Caption;
use super::numbers::Number;
use super::reading::{Form, Reading};
use crate::input::mark::Mark::{Close, Comma, LineEnd, Open, Semicolon, Sign};

/// The places where something ends and a list could begin.
pub fn starts(head: &[Number]) -> impl Iterator<Item = usize> {
    (0..head.len() - 1).filter(|&at| {
        let number = &head[at];
        let next = &head[at + 1];
        let is_break =
            number.gap.has(LineEnd) || number.follows_word() || !number.gap.is_like(&next.gap);
        is_break && !is_within_list(head, at) && !ends_text_line(number, next)
    })
}

/// Such as the 3 of `[1 3 5]`, or the 5 of `1, 3, 5`.
fn is_within_list(head: &[Number], at: usize) -> bool {
    let gap = &head[at].gap;
    let follows_two_commas = at > 0 && gap.has(Comma) && head[at - 1].gap.has(Comma);
    !gap.has_words() && (gap.least_depth() > 0 || follows_two_commas)
}

/// Such as the 1 of `Table 1`, but not a number that has its line to itself.
fn ends_text_line(number: &Number, next: &Number) -> bool {
    let ends_line = next.gap.has(LineEnd) && !next.gap.has(Comma) && !next.gap.has_words();
    let is_last = next.is_end() || ends_line && !number.gap.marks.has_any(&[Sign, Open]);
    is_last && !number.starts_line()
}

/// Whether the data has begun before the reading's start: at the 2 of `a(1) = 1, a(2) = 3`, or of
/// the pairs `1 1 2 3 3 5`.
pub fn follows_item(head: &[Number], reading: &Reading) -> bool {
    let step = if reading.is_pairs() { 2 } else { 1 };
    let Some(before) = reading.start.checked_sub(step) else { return false };
    let first = &head[reading.start];
    let shares_line = !first.gap.has_words() && head[before].line == first.line;
    let follows_pair = reading.is_pairs() && shares_line && counts_up([&head[before], first]);
    // The command `a(1, 3)` is not written as the pair `a(1) = 1` is.
    let is_joined_alike =
        !reading.is_pairs() || head[before + 1].gap.trailing.is_like(reading.separator);
    follows_pair || is_joined_alike && !Caption::of_items(&head[before..], step).is_empty()
}

/// The last place where the data may start, since only lines with a word may be skipped.
pub fn last_start(head: &[Number]) -> usize {
    match groups(head)[..] {
        [names, row, ..] if are_column_numbers(names, row) => names.len(),
        _ => first_bare(head),
    }
}

/// Whether this is the head of a CSV file from pandas, such as `,0,1`: an empty cell, and then the
/// numbers of the columns.
fn are_column_numbers(names: &[Number], row: &[Number]) -> bool {
    let starts_empty = |group: &[Number]| group[0].gap.empty_cells.line().is_some();
    let count_from_zero = names[0].whole() == Some(0) && counts_up(names);
    starts_empty(names) && !starts_empty(row) && count_from_zero && row.len() == names.len() + 1
}

/// The place of the first *bare* number, one with no word on its line, or else of the last number.
pub fn first_bare(numbers: &[Number]) -> usize {
    let mut at = 0;
    for line in numbers.chunk_by(|number, next| number.line == next.line) {
        let after = at + line.len();
        let word_after = numbers.get(after).and_then(|next| next.gap.words.first());
        let ends_with_word = word_after.is_some_and(|word| word.line == line[0].line);
        if !ends_with_word && !line.iter().any(Number::follows_word) {
            return at;
        }
        at = after;
    }
    numbers.len() - 1
}

/// The numbers of the first line.
pub fn first_line(numbers: &[Number]) -> &[Number] {
    let on_line = |number: &&Number| number.line == numbers[0].line && !number.is_end();
    &numbers[..numbers.iter().take_while(on_line).count()]
}

/// The numbers of the first few lines or brackets, up to the next word.
pub fn groups(data: &[Number]) -> Vec<&[Number]> {
    let more = data[1..].iter().take_while(|next| !next.is_end() && !next.gap.has_words());
    data[..=more.count()].chunk_by(|_, next| !next.starts_group()).take(4).collect()
}

/// The form that the layout suggests.
pub fn form(data: &[Number]) -> Form {
    let groups = groups(data);
    if groups.len() > 1 && starts_with_position(data) {
        Form::NumberedTerms
    } else if is_numbered_table(&groups) {
        Form::Pairs
    } else if alternates(data) || is_plain_pair(data) {
        if groups[0].len() == 2 { Form::Pairs } else { Form::RunOnPairs }
    } else {
        Form::Terms
    }
}

/// As R's `[1] 1 3 5` does.
fn starts_with_position(data: &[Number]) -> bool {
    let after = data[1].gap.marks;
    let is_bracketed = data[0].gap.has(Open) && after.has(Close);
    let runs_into_terms = !after.has_any(&[Open, Comma, Semicolon, Sign, LineEnd]);
    data[0].whole() == Some(1) && is_bracketed && runs_into_terms
}

/// Whether the groups start with consecutive numbers and have a second column: `(1, 1), (2, 3)`.
fn is_numbered_table(groups: &[&[Number]]) -> bool {
    // In `1,⏎2,⏎3,` the second column is empty. Each comma is in the gap before the next line's number.
    let follows_empty_column = |group: &&[Number]| {
        group[0].gap.marks.has_any(&[Comma, Semicolon]) && group[0].depth() == 0
    };
    let has_columns =
        groups.iter().any(|group| group.len() > 1) || groups[1..].iter().all(follows_empty_column);
    // A long list over a line that starts with the next number is no table.
    let has_rows = matches!(groups, [first, second, ..] if first.len() <= second.len().max(3));
    has_rows && has_columns && counts_up(groups.iter().map(|group| &group[0]))
}

/// Whether what stands inside a pair is unlike what stands between pairs: `1: 1, 2: 3`.
fn alternates(data: &[Number]) -> bool {
    let [_, term, index, next_term, _, ..] = data else { return false };
    term.gap.is_like(&next_term.gap) && !term.gap.is_like(&index.gap)
}

/// Whether it starts as a b-file does: two numbers alone on a line, with no comma.
pub fn is_plain_pair(data: &[Number]) -> bool {
    let [_, term, next, ..] = data else { return false };
    !term.gap.marks.has_any(&[Comma, Semicolon, LineEnd])
        && term.gap.least_depth() == 0
        && (next.is_end() || next.gap.has(LineEnd))
}

pub fn counts_up<'a>(numbers: impl IntoIterator<Item = &'a Number>) -> bool {
    let next = |number: &Number| number.whole()?.checked_add(1);
    numbers.into_iter().is_sorted_by(|a, b| next(a).is_some() && next(a) == b.whole())
}
